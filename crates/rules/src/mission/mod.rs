//! Chronological Chaos.

mod fleet;

pub use fleet::{Fleet, MAX_SHIPS, Ship, Skill, Sp, Tokens};
