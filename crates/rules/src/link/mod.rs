//! Links, described in `docs/links.md`. All their data is in the fragment, which no server sees.

pub mod packed;
mod query;

pub use query::{MAX_LINK_BYTES, Query, encode};
