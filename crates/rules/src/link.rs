//! Links, described in `docs/links.md`. All their data is in the fragment, which no server sees.

mod draft;
pub mod handover;
pub mod progress;

pub use chaos_log::link::*;
pub use chaos_mission::{CODE_BYTES, Part, RoundCode, Seating};
pub use draft::MissionDraft;
