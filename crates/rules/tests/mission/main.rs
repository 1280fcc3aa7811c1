//! Chronological Chaos, against its rules.
#![allow(clippy::unwrap_used, clippy::panic)]

mod anomalies;
mod corrections;
mod ending;
mod fleets;
mod labels;
mod languages;
mod objectives;
mod order;
mod points;
mod properties;
mod race;
mod story;
#[path = "../support/mod.rs"]
mod support;
mod universes;
