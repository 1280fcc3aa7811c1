//! Every kind of link.
#![allow(clippy::unwrap_used, clippy::panic)]

mod calendar;
mod cards;
mod clocks;
mod damage;
mod diary;
mod digests;
mod drafts;
mod events;
mod fixtures;
mod handover;
mod junk;
mod occasion;
mod reported;
mod rounds;
#[path = "../support/mod.rs"]
mod support;
