//! Which link began a stored game.

use crate::event::{BattleRound, Event};
use crate::log::{read_setup, write_json};
use crate::prelude::*;

/// As much of either game's set-up as says so. An event's page reads this alone, and so needs neither game's rules.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Origin {
    pub(super) event: Option<Event>,
    sides: Vec<Side>,
    houses: Vec<Name>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Side {
    name: Name,
}

impl Origin {
    /// Reads a save, or its head. One that cannot be read came from no link.
    pub fn of(save: &str) -> Self {
        read_setup(save).unwrap_or_default()
    }

    /// Text that is in the head of every game that this event's link can lead to. No other head need be read.
    pub fn mark(event: &Event) -> String {
        write_json(&if event.id.is_empty() { &*event.link } else { &*event.id })
    }

    /// Its round, if it was a game of this event.
    pub fn round_at(&self, event: &Event) -> Option<BattleRound> {
        self.event.as_ref().filter(|own| own.id == event.id)?.round
    }

    /// Whether it was a game of an earlier round of this event.
    pub fn is_before(&self, event: &Event) -> bool {
        self.round_at(event).zip(event.round).is_some_and(|(own, round)| own < round)
    }

    pub(super) fn players(&self) -> Vec<&Name> {
        self.sides.iter().map(|side| &side.name).chain(&self.houses).collect()
    }
}
