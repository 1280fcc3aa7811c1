//! What every game shares: undo, clocks and saving.
#![allow(clippy::unwrap_used, clippy::panic)]

mod clocks;
mod names;
mod properties;
#[path = "../support/mod.rs"]
mod support;
mod undo;
