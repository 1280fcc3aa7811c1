//! The rules of both of Chaos Companion's games, with no browser, clock, storage or randomness.
//!
//! What this page lists is supported in every later release. The modules that it hides serve the app, and change
//! with it.

mod api;
#[doc(hidden)]
pub mod archive;
#[doc(hidden)]
pub mod bounded;
#[doc(hidden)]
pub mod council;
#[doc(hidden)]
pub mod desk;
#[doc(hidden)]
pub mod encoding;
#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod fleet;
mod json;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
pub mod mission;
mod refusal;
#[doc(hidden)]
pub mod text;

pub use api::{Error, act, create_council, create_mission, replay, score_mission};
pub use event::Verdict;
pub use fleet::{Basis, Finding, FleetReport, Level, ShipReport, SkillQuestion, Source, check_fleet};
pub use refusal::Refusal;
