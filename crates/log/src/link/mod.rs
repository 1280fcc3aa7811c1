//! Links, described in `docs/links.md`. All their data is in the fragment, which no server sees.

mod calendar;
mod dates;
mod diary;
mod invitation;
mod occasion;
mod origin;
pub mod packed;
mod pasted;
mod query;
mod shared_clock;
pub mod time;
mod ways;

pub use calendar::CalendarWords;
pub use dates::Dates;
pub use diary::{Diary, Planned};
pub use invitation::digest;
pub use invitation::{Invitation, Invites};
pub use occasion::{Date, Occasion};
pub use origin::Origin;
pub use pasted::fragment_in;
pub use query::{MAX_LINK_BYTES, Query};
pub use query::{encode, wrong};
pub use shared_clock::KeptClock;
pub use ways::{Begun, Way};
