//! The rules of both games, with no browser, clock, storage or randomness.

#[doc(hidden)]
pub mod bounded;
#[doc(hidden)]
pub mod desk;
#[doc(hidden)]
pub mod event;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
pub mod mission;
mod refusal;
#[doc(hidden)]
pub mod text;

pub use refusal::Refusal;
