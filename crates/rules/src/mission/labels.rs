//! What the ships and the players are called where there is little room.

use super::{Mission, ShipId, Side};
use crate::text::short_labels;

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
}

impl Mission {
    pub fn labels(&self) -> Labels {
        let names: Vec<String> = self.all_ships().map(|(id, _)| self.ship_name(id)).collect();
        let mut red = short_labels(&names, ROOM);
        let blue = red.split_off(self.fleet(Side::Red).ships.len());
        Labels { ships: [red, blue], players: short_labels(&Side::BOTH.map(|side| self.player(side)), ROOM) }
    }
}
