//! What a judge does at one table: extra time, and a note that stays at the desk.

use crate::event::{BattleRound, TableNumber};
use crate::{Action, Desk, PlayerId, Table, log::SharedClock, mission::Minutes, prelude::*};

impl Table {
    /// This table's clock. The round's revision also rises when any table's extra time is changed, undone or redone.
    pub fn clock(&self, round_clock: SharedClock) -> SharedClock {
        round_clock.extended(self.extra.map_or(0, Minutes::get))
    }
}

impl Desk {
    pub(super) fn judge_extra_time(
        &self,
        round: BattleRound,
        players: [PlayerId; 2],
        minutes: Option<Minutes>,
    ) -> Result<()> {
        self.latest(round)?;
        let (number, table) = self.meeting(round, players)?;
        require!(table.is_open(), "result", "tournament-swap-played", table = number);
        require!(self.plan.settings.minutes.is_some(), "clock", "tournament-no-time-limit");
        require!(self.clock_started, "clock", "tournament-extra-needs-clock");
        require!(table.extra != minutes, "unchanged", "tournament-unchanged");
        Ok(())
    }

    pub(super) fn table_mut(&mut self, round: BattleRound, players: [PlayerId; 2]) -> Result<&mut Table> {
        let (number, _) = self.meeting(round, players)?;
        Ok(&mut self.round_mut(round)?.tables[usize::from(number.get()) - 1])
    }
}

/// The tables in play that have extra time, or had it. One that plays by codes must scan again for either.
pub fn retimed_tables(game: &Game<Desk>) -> Vec<(TableNumber, &Table)> {
    let latest = game.state().latest_round().filter(|_| game.state().timer().is_some());
    let Some((number, latest)) = latest else { return Vec::new() };
    let given = game.log().iter().filter_map(|entry| match &entry.action {
        Some(Action::GiveTime { round, players, .. }) if *round == number => Some(*players),
        _ => None,
    });
    let given: Vec<_> = given.collect();
    let was_given = |table: &Table| given.iter().any(|[one, other]| table.opponent_of(*one) == Some(*other));
    latest.numbered_tables().filter(|(_, it)| it.is_open() && (it.extra.is_some() || was_given(it))).collect()
}
