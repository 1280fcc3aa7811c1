//! Tells level players apart. No official rule was found for that, so all of this is our ruling.

use std::cmp::Reverse;

use crate::{Desk, PlayerId, Round, Standing, prelude::*};

/// What placed a player among those with the same figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TieBreak {
    WonGame,
    LostGame,
    OpponentWins(u32),
    RollOff,
}

impl TieBreak {
    pub fn order_in_words() -> Message {
        say!("tournament-order-tie-breaks")
    }

    pub(super) fn in_words(self) -> Message {
        match self {
            Self::WonGame => say!("tournament-won-their-game"),
            Self::LostGame => say!("tournament-lost-their-game"),
            Self::OpponentWins(wins) => say!("tournament-opponent-wins", wins),
            Self::RollOff => say!("tournament-by-roll-off"),
        }
    }
}

impl Desk {
    /// A final needs a clear cut, so it brings the tie-breaks with it.
    pub fn breaks_ties(&self) -> bool {
        self.plan.tie_breaks == Some(true) || self.plan.finalists.is_some() || self.is_in_final()
    }

    /// The standings after these rounds, as far as the games themselves break the ties.
    pub(super) fn standings_by_games(&self, rounds: &[Round]) -> Vec<Standing> {
        let mut rows = self.standings_after(rounds);
        if !self.breaks_ties() {
            return rows;
        }
        let mut wins = vec![0; self.players.len()];
        rows.iter().for_each(|row| wins[usize::from(row.player.get())] = row.wins);
        let tables = || rounds.iter().flat_map(|round| &round.tables).filter(|table| !table.is_open());
        let opponent_wins = |row: &Standing| -> u32 {
            let opponents = tables().filter_map(|table| table.opponent_of(row.player));
            opponents.map(|opponent| wins[usize::from(opponent.get())]).sum()
        };
        for level in rows.chunk_by_mut(Standing::shares_rank).filter(|level| level.len() > 1) {
            if let [one, other] = level {
                let pair = [one.player, other.player];
                let games_won = |row: &Standing| {
                    let games = tables().filter_map(|table| table.outcome);
                    games.filter(|game| game.winner == row.player && pair.contains(&game.loser)).count()
                };
                if split(level, &games_won) {
                    level[0].tie_break = Some(TieBreak::WonGame);
                    level[1].tie_break = Some(TieBreak::LostGame);
                    continue;
                }
            }
            if split(level, &|row| opponent_wins(row) as usize) {
                level
                    .iter_mut()
                    .for_each(|row| row.tie_break = Some(TieBreak::OpponentWins(opponent_wins(row))));
            }
        }
        rows
    }
}

/// Ranks neighbouring rows anew, the highest score first. Says whether that told any of them apart.
pub(super) fn split(rows: &mut [Standing], score: &dyn Fn(&Standing) -> usize) -> bool {
    let Some(first) = rows.first().map(|row| row.rank) else { return false };
    let mut scored: Vec<_> = rows.iter().map(|row| (score(row), row.clone())).collect();
    scored.sort_by_cached_key(|(score, _)| Reverse(*score));
    let mut at = 0;
    for level in scored.chunk_by(|a, b| a.0 == b.0) {
        let (rank, tied) = (first + at, level.len() > 1);
        for (_, row) in level {
            rows[at] = Standing { rank, tied, ..row.clone() };
            at += 1;
        }
    }
    rows.last().is_some_and(|last| last.rank > first)
}

pub(super) fn players_of(rows: &[Standing]) -> Vec<PlayerId> {
    rows.iter().map(|row| row.player).collect()
}
