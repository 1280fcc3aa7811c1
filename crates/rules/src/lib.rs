//! The rules of both games, with no browser, clock, storage or randomness.

#[doc(hidden)]
pub mod bounded;
#[doc(hidden)]
pub mod council;
#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod fleet;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
pub mod mission;
mod refusal;
#[doc(hidden)]
pub mod text;

pub use event::Verdict;
pub use fleet::{Basis, Finding, FleetReport, Level, ShipReport, SkillQuestion, Source, check_fleet};
pub use refusal::Refusal;
