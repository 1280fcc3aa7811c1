//! What the ships and the players are called where there is little room.

use crate::{Mission, Ship, ShipId, Side, prelude::*, text::short_labels};

const ROOM: usize = 12;

/// A short label for each ship and each player. No two ships share one, on either side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    ships: [Vec<String>; 2],
    players: Vec<String>,
}

impl Labels {
    pub fn of(&self, id: ShipId) -> &str {
        self.ships[id.side].get(id.ship).map_or("", String::as_str)
    }

    pub fn player(&self, side: Side) -> &str {
        &self.players[side.index()]
    }

    /// For a sentence, where a name has no box of its own.
    pub fn shortened(&self, letters: usize) -> Self {
        let mut red = crate::text::short_labels(&self.ships.concat(), letters);
        let blue = red.split_off(self.ships[Side::Red].len());
        Self { ships: [red, blue], players: crate::text::short_labels(&self.players, letters) }
    }
}

impl Mission {
    /// `word` words the names of those that have none of their own.
    pub fn labels(&self, word: &dyn Fn(&Message) -> String) -> Labels {
        let name = |(id, ship): (ShipId, &Ship)| {
            if ship.name.is_empty() { word(&self.ship_name(id)) } else { ship.name.to_string() }
        };
        let mut red = short_labels(&self.all_ships().map(name).collect::<Vec<_>>(), ROOM);
        let blue = red.split_off(self.fleet(Side::Red).ships.len());
        let players = short_labels(&Side::BOTH.map(|side| word(&self.player(side))), ROOM);
        Labels { ships: [red, blue], players }
    }
}
