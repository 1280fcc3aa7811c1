//! The last tie-break. The players roll real dice, and the organiser enters who won.

use crate::tie_breaks::{players_of, split};
use crate::{Desk, MAX_PLAYERS, PlayerId, Round, Standing, TieBreak, knock_out::before_final, prelude::*};

/// It counts only while exactly these players are level, after exactly so many rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RollOff {
    /// A final's rounds are not counted.
    pub after: usize,
    /// In their order of entry.
    pub level: Vec<PlayerId>,
    /// Those who have won, from the first. The others are still level.
    pub ahead: Vec<PlayerId>,
}

impl RollOff {
    pub fn taken_back(&self) -> Self {
        Self { ahead: Vec::new(), ..self.clone() }
    }

    fn is_for(&self, other: &Self) -> bool {
        self.after == other.after && self.level == other.level
    }
}

/// Players who may roll off now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    pub rank: usize,
    pub players: Vec<PlayerId>,
    so_far: RollOff,
}

impl Tie {
    pub fn won_by(&self, winner: PlayerId) -> RollOff {
        let mut roll_off = self.so_far.clone();
        roll_off.ahead.push(winner);
        roll_off
    }
}

impl Desk {
    /// The standings with every tie-break, and a roll-off for each group that the games left level.
    pub(super) fn standings_by_dice(&self, rounds: &[Round]) -> (Vec<Standing>, Vec<RollOff>) {
        let (mut rows, mut roll_offs) = (self.standings_by_games(rounds), Vec::new());
        let levels = rows.chunk_by_mut(Standing::shares_rank);
        for level in levels.filter(|level| level.len() > 1 && self.breaks_ties()) {
            let blank = RollOff { after: rounds.len(), level: players_of(level), ahead: Vec::new() };
            let roll_off = self.roll_offs.iter().find(|it| it.is_for(&blank)).cloned().unwrap_or(blank);
            let lead = |row: &Standing| roll_off.ahead.iter().skip_while(|it| **it != row.player).count();
            if split(level, &lead) {
                level.iter_mut().for_each(|row| row.tie_break = Some(TieBreak::RollOff));
            }
            roll_offs.push(roll_off);
        }
        (rows, roll_offs)
    }

    /// The ties that matter now: all of them at the finish, and before a final those for its places and seeds.
    pub fn ties(&self) -> Vec<Tie> {
        let rounds = before_final(&self.rounds);
        let groups = if self.finished {
            self.placings(&self.rounds).chunk_by(Standing::shares_rank).map(<[_]>::to_vec).collect()
        } else if self.is_at_cut() {
            self.cut_after(rounds).ties(!self.is_in_final())
        } else {
            return Vec::new();
        };
        let (_, roll_offs) = self.standings_by_dice(rounds);
        let tie = |rows: &Vec<Standing>| {
            let so_far = roll_offs.iter().find(|it| it.level.contains(&rows[0].player))?.clone();
            Some(Tie { rank: rows[0].rank, players: players_of(rows), so_far })
        };
        groups.iter().filter(|rows| rows.len() > 1).filter_map(tie).collect()
    }

    /// Those that count, and that no final was drawn from.
    pub fn roll_offs_to_take_back(&self) -> Vec<RollOff> {
        if self.roll_offs.is_empty() || !(self.finished || self.is_at_cut()) {
            return Vec::new();
        }
        let seeds = self.rounds.last().map_or(&[][..], |round| &round.seeds);
        let (_, mut roll_offs) = self.standings_by_dice(before_final(&self.rounds));
        roll_offs.retain(|it| it.ahead.first().is_some_and(|winner| !seeds.contains(winner)));
        roll_offs
    }

    pub(super) fn judge_roll_off(&self, roll_off: &RollOff) -> Result<()> {
        let is_offered = match roll_off.ahead.last() {
            Some(winner) => {
                self.ties().iter().any(|tie| tie.players.contains(winner) && tie.won_by(*winner) == *roll_off)
            }
            None => self.roll_offs_to_take_back().iter().any(|it| it.is_for(roll_off)),
        };
        require!(is_offered, "tie", "tournament-no-such-tie");
        Ok(())
    }

    pub(super) fn keep_roll_off(&mut self, roll_off: &RollOff) -> Result<()> {
        self.roll_offs.retain(|it| !it.is_for(roll_off));
        self.roll_offs.extend((!roll_off.ahead.is_empty()).then(|| roll_off.clone()));
        self.check_roll_offs()
    }

    /// Enough for every player of the largest field to be in a tie, twice over.
    pub(super) fn check_roll_offs(&self) -> Result<()> {
        require!(
            self.roll_offs.len() <= MAX_PLAYERS,
            "full",
            "tournament-most-roll-offs",
            most = MAX_PLAYERS
        );
        Ok(())
    }
}
