//! What the ships and the players are called where they stand side by side.

use crate::{
    Mission, Ship, ShipId, Side,
    prelude::*,
    text::{folded, labels, numbered},
};

/// A label for each ship and each player. No two ships share one, on either side.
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
    /// Ships that were typed with one name are numbered.
    pub fn ship_name(&self, id: ShipId) -> Message {
        let Ok(ship) = self.ship(id) else { return Message::default() };
        if ship.name.is_empty() {
            return ship.number_at(id.ship).name(id.side);
        }
        let key = folded(&ship.name);
        if !self.all_ships().any(|(other, twin)| other != id && folded(&twin.name) == key) {
            return Message::verbatim(&ship.name);
        }
        let names = numbered(&self.all_ships().map(|(_, ship)| ship.name.to_string()).collect::<Vec<_>>());
        let own = self.all_ships().zip(&names).find(|((other, _), _)| *other == id);
        own.map(|(_, name)| Message::verbatim(name)).unwrap_or_default()
    }

    /// `word` words the names of those that have none of their own.
    pub fn labels(&self, word: &dyn Fn(&Message) -> String) -> Labels {
        let name = |(id, ship): (ShipId, &Ship)| {
            if ship.name.is_empty() { word(&self.ship_name(id)) } else { ship.name.to_string() }
        };
        let mut red = labels(&self.all_ships().map(name).collect::<Vec<_>>());
        let blue = red.split_off(self.fleet(Side::Red).ships.len());
        let players = labels(&Side::BOTH.map(|side| word(&self.player(side))));
        Labels { ships: [red, blue], players }
    }
}
