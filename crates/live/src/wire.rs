//! What the phones say to each other, inside the ciphers.

use std::cmp::Ordering;

use chaos_rules::{
    log::{Seat, Seated, write_json},
    prelude::*,
};
use serde::de::DeserializeOwned;

use crate::transcript::{Piece, Position, tag};

/// The first byte of every message. It rises with any change to these types or to the save format.
const FORMAT: u8 = 1;
/// A relay must pass this much.
pub const MAX_POST_BYTES: usize = 60_000;
/// Of inputs that wait on one phone.
pub(crate) const MAX_PROPOSALS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum To {
    Host,
    All,
    Phone(u64),
}

/// A sealed message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Post {
    pub to: To,
    pub bytes: Vec<u8>,
}

/// All that a follower ever says. It says it again until it is answered, so any one may be lost.
#[derive(Serialize, Deserialize)]
pub(crate) struct Hello {
    /// The host's time, as far as the follower knows it. By this an old hello is known.
    pub time: Millis,
    /// The follower's own time, when it wants to measure the difference.
    pub asks: Option<Millis>,
    pub has: Position,
    pub proposals: Vec<Proposal>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    /// Each is higher than the last.
    pub number: u64,
    pub want: Want,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Want {
    Sit(Option<Seat>),
    Act(Input),
    /// By its number.
    TakeBack(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Input {
    /// The game that it was made in, and how many entries that had.
    pub game: u32,
    pub seen: usize,
    /// As in a save.
    pub action: String,
}

impl Input {
    pub fn new<R: Rules>(action: &R::Action, game: &Game<R>) -> Self {
        let seen = game.log().len();
        Self { game: tag(game, seen), seen, action: write_json(action) }
    }

    pub fn still_means<R: Seated>(&self, action: &R::Action, game: &Game<R>, phone: u64) -> bool {
        self.game == tag(game, self.seen) && game.still_means(action, self.seen, phone)
    }
}

/// All that the host ever says, to all or to one.
#[derive(Serialize, Deserialize)]
pub(crate) struct News {
    /// The host's time, and a count that orders what it said in one millisecond.
    pub said: (Millis, u32),
    pub whole: Position,
    pub piece: Option<Piece>,
    pub company: Option<Company>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub sitters: Vec<Sitter>,
    /// The seat of the player who holds the host's phone.
    pub host: Option<Seat>,
    pub watching: usize,
    pub has_ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub seat: Seat,
    pub(crate) phone: u64,
    pub is_in_touch: bool,
}

impl Company {
    pub fn at(&self, seat: Seat) -> Option<&Sitter> {
        self.sitters.iter().find(|sitter| sitter.seat == seat)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub echo: Option<Millis>,
    /// Every proposal up to this one is in the log, late or refused.
    pub handled: u64,
    /// A number that is no higher would be taken for a repeat.
    pub highest: u64,
    pub late: Vec<u64>,
    /// Why each had no entry. A seat that was given, and an input that its sender took back, need no words.
    pub reasons: Vec<(u64, Option<Message>)>,
}

pub(crate) fn write(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, vec![FORMAT]).unwrap_or_default()
}

/// It fails with how the sender's format compares with ours.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Ordering> {
    let (format, rest) = bytes.split_first().ok_or(Ordering::Equal)?;
    match format.cmp(&FORMAT) {
        Ordering::Equal => postcard::from_bytes(rest).map_err(|_| Ordering::Equal),
        other => Err(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_format_is_told_from_damage_and_says_which_is_newer() {
        let readings = [&[FORMAT + 1, 7][..], &[FORMAT - 1, 7], &[FORMAT], &write(&7_u8)].map(read::<u8>);
        assert_eq!(readings, [Err(Ordering::Greater), Err(Ordering::Less), Err(Ordering::Equal), Ok(7)]);
    }
}
