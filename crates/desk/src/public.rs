//! The event as the room may see it.

use crate::{Desk, Player, Round, Table, prelude::*};

impl Desk {
    /// No fleets, no notes, no draw that is not shown yet, and nothing that foretells the next.
    pub fn public(&self) -> Self {
        let player = |Player { name, former_names, status, checked_in, table, .. }: &Player| Player {
            name: if *status == crate::Status::Removed { Name::default() } else { name.clone() },
            // A game that began under one is still theirs.
            former_names: if *status == crate::Status::Removed { Vec::new() } else { former_names.clone() },
            status: *status,
            checked_in: *checked_in,
            table: *table,
            ..Player::default()
        };
        let table = |table: &Table| Table { note: Default::default(), ..table.clone() };
        let shown = self.rounds().filter(|(number, _)| self.is_shown(*number));
        let rounds = shown.map(|(_, round)| Round {
            tables: round.tables.iter().map(table).collect(),
            shown: true,
            ..round.clone()
        });
        Self {
            seed: 0,
            draws: 0,
            players: self.players.iter().map(player).collect(),
            rounds: rounds.collect(),
            ..self.clone()
        }
    }
}
