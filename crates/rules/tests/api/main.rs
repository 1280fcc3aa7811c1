//! The supported interface.
#![allow(clippy::unwrap_used, clippy::panic)]

mod games;
mod scoring;
#[path = "../support/mod.rs"]
mod support;
