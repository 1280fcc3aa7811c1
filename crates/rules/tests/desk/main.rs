//! The organiser's desk.
#![allow(clippy::unwrap_used)]

mod absence;
mod cards;
mod check_in;
mod codes;
mod evening;
mod fleets;
mod groups;
mod judging;
mod knock_out;
mod latecomers;
mod no_shows;
mod pairing;
mod ranking;
mod result_entry;
mod roster;
mod roster_lists;
mod roster_preview;
mod roster_random;
mod rounds;
mod season;
mod standings;
mod starting;
mod ties;
mod tournaments;
