//! The save format.
#![allow(clippy::unwrap_used, clippy::panic)]

mod archives;
mod damage;
mod fixtures;
mod impossible;
mod json;
mod limits;
mod memory;
mod reading;
#[path = "../support/mod.rs"]
mod support;
mod work;
mod worth;
