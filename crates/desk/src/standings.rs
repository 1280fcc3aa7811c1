//! The ranking: Battle Points where an event uses them, then wins, then total Fleet Points.

use std::cmp::Reverse;

use crate::{Desk, PlayerId, Reach, Round, Status, TieBreak, mission::FleetPoints, prelude::*};

bounded!(BattleScore, 0..=99, "tournament-battle-score");

/// What a round is worth. No official values exist, so the organiser sets them. A bye is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattlePoints {
    pub win: BattleScore,
    pub loss: BattleScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Scoring {
    pub bye_points: FleetPoints,
    pub battle_points: Option<BattlePoints>,
}

impl Default for Scoring {
    fn default() -> Self {
        Self { bye_points: FleetPoints::clamped(60), battle_points: None }
    }
}

impl Scoring {
    pub fn lines(self) -> [Message; 2] {
        [
            say!("tournament-plan-bye", points = self.bye_points),
            match self.battle_points {
                Some(BattlePoints { win, loss }) => say!("tournament-plan-battle-points", win, loss),
                None => say!("tournament-plan-no-battle-points"),
            },
        ]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: PlayerId,
    pub name: Name,
    /// From 1. Players who tie share a rank, and the next ranks are skipped.
    pub rank: usize,
    pub tied: bool,
    pub reach: Option<Reach>,
    pub tie_break: Option<TieBreak>,
    pub battle_points: Option<u32>,
    /// Byes included.
    pub wins: u32,
    pub losses: u32,
    pub byes: u32,
    pub fleet_points: u32,
    pub dropped: bool,
    /// A no-show who is not back yet.
    pub absent: bool,
}

impl Standing {
    /// Players with one record form a group, within which pairing keeps them if it can.
    pub(super) fn record(&self) -> (Option<u32>, u32) {
        (self.battle_points, self.wins)
    }

    /// Why the rank is what it is, where the figures do not say.
    pub fn reason(&self) -> Option<Message> {
        let reach = self.reach.map(Reach::in_words);
        let reasons: Vec<_> = reach.into_iter().chain(self.tie_break.map(TieBreak::in_words)).collect();
        (!reasons.is_empty()).then(|| Message::joined(" · ", reasons))
    }

    pub(super) fn shares_rank(&self, other: &Self) -> bool {
        self.rank == other.rank
    }

    pub(super) fn merit(&self) -> impl Ord + use<> {
        (self.record(), self.fleet_points)
    }

    fn count(&mut self, round: &Round, scoring: Scoring) {
        if round.bye == Some(self.player) {
            self.byes += 1;
            self.wins += 1;
            self.fleet_points += u32::from(scoring.bye_points.get());
        }
        if let Some((won, points)) = round.tables.iter().find_map(|table| table.score_of(self.player)) {
            self.wins += u32::from(won);
            self.losses += u32::from(!won);
            self.fleet_points += u32::from(points.get());
        }
    }
}

impl Desk {
    /// From first to last. Players who tie are listed as they entered.
    pub(super) fn standings_after(&self, rounds: &[Round]) -> Vec<Standing> {
        let mut rows = Vec::new();
        for (player, entry) in self.players() {
            let (dropped, absent) = (entry.status == Status::Dropped, self.is_absent(player));
            let mut row =
                Standing { player, name: entry.name.clone(), dropped, absent, ..Standing::default() };
            rounds.iter().for_each(|round| row.count(round, self.plan.scoring));
            row.battle_points = self.plan.scoring.battle_points.map(|BattlePoints { win, loss }| {
                row.wins * u32::from(win.get()) + row.losses * u32::from(loss.get())
            });
            rows.push(row);
        }
        rank(&mut rows);
        rows
    }
}

/// Puts rows in the printed order and numbers them. Those who tie keep their order.
pub(super) fn rank(rows: &mut [Standing]) {
    rows.sort_by_cached_key(|row| Reverse(row.merit()));
    let mut rank = 1;
    for level in rows.chunk_by_mut(|a, b| a.merit() == b.merit()) {
        let count = level.len();
        level.iter_mut().for_each(|row| (row.rank, row.tied) = (rank, count > 1));
        rank += count;
    }
}
