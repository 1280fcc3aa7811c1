//! The library, its viewers and its clocks, in several windows of one phone.
#![allow(clippy::unwrap_used, clippy::panic)]

mod alarms;
mod calls;
mod games;
mod healing;
mod joined;
mod jumps;
mod lists;
mod phone;
mod properties;
mod stale;
mod tab;
mod unsaved;
mod window;
