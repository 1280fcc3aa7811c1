//! A host and its followers, over a relay in memory that loses, delays, repeats and reorders.
#![allow(clippy::unwrap_used, clippy::panic)]

mod council;
mod guards;
mod line;
mod mission;
mod released;
mod room;
mod storm;
mod table;
mod touch;
