//! Links, described in `docs/links.md`. All their data is in the fragment, which no server sees.

pub mod handover;
mod invitation;
pub mod packed;
mod query;
mod time;

pub use invitation::{Invitation, Invites};
pub(crate) use query::wrong;
pub use query::{MAX_LINK_BYTES, Query, encode};
