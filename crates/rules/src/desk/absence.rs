//! Games that were not played out. No official rule was found for them, so all of this is our ruling.

use serde::{Deserialize, Serialize};

use super::{Desk, Pairing, PlayerId, Table, TableResult};
use crate::{mission::FleetPoints, say, words::Message};

/// Whoever stays wins with the bye's Fleet Points, and whoever is named here loses with none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Forfeit {
    NoShow(PlayerId),
    Concession(PlayerId),
    /// Both lose.
    BothAbsent,
}

impl Forfeit {
    pub(super) fn loser(self) -> Option<PlayerId> {
        match self {
            Self::NoShow(player) | Self::Concession(player) => Some(player),
            Self::BothAbsent => None,
        }
    }
}

impl Table {
    pub fn was_missed_by(&self, player: PlayerId) -> bool {
        let is_named = |forfeit| forfeit == Forfeit::BothAbsent || forfeit == Forfeit::NoShow(player);
        self.players.contains(&player) && self.forfeit.is_some_and(is_named)
    }

    /// Gives a forfeited table the result that follows from it.
    pub(super) fn award(&mut self, winner_points: FleetPoints) {
        let Some(forfeit) = self.forfeit else { return };
        self.outcome = forfeit.loser().and_then(|loser| {
            let winner = self.opponent_of(loser)?;
            Some(TableResult { winner, winner_points, loser, loser_points: FleetPoints::MIN })
        });
    }
}

impl Desk {
    /// What is on record for a table, whether it was played or not.
    pub fn result_in_words(&self, table: &Table) -> Option<Message> {
        let played = || table.outcome.map(|outcome| self.outcome_in_words(outcome));
        table.forfeit.map(|forfeit| self.forfeit_in_words(table.players, forfeit)).or_else(played)
    }

    pub(super) fn forfeit_in_words(&self, players: [PlayerId; 2], forfeit: Forfeit) -> Message {
        let [one, other] = players.map(|player| self.name(player));
        let (loser, winner) = if forfeit.loser() == Some(players[0]) { (one, other) } else { (other, one) };
        let points = self.plan.scoring.bye_points;
        match forfeit {
            Forfeit::NoShow(_) => say!("tournament-no-show", loser, winner, points),
            Forfeit::Concession(_) => say!("tournament-concession", loser, winner, points),
            Forfeit::BothAbsent => say!("tournament-both-absent", one, other),
        }
    }

    /// Those who missed their game in the latest round, and would still be paired in the next.
    pub fn missing(&self) -> Vec<PlayerId> {
        let tables = self.rounds.last().map_or(&[][..], |round| &round.tables);
        let absent =
            tables.iter().flat_map(|table| table.players.into_iter().filter(|it| table.was_missed_by(*it)));
        absent.filter(|player| !self.has_dropped(*player)).collect()
    }

    /// The round in play without its bye, if that is held by someone who has dropped.
    /// Once every result is in, the bye was sat out, and stays.
    pub(super) fn without_a_dropped_bye(&self) -> Option<Pairing> {
        let round = self.rounds.last().filter(|round| !round.is_complete())?;
        self.has_dropped(round.bye?).then(|| Pairing { bye: None, ..round.pairing() })
    }
}
