//! The organiser's desk.
#![allow(clippy::unwrap_used)]

mod cards;
mod evening;
mod fleets;
mod pairing;
mod roster;
mod rounds;
mod standings;
mod tournaments;
