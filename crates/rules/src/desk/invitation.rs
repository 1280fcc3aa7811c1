//! The link that opens a table's game.

use super::{Desk, PlayerId};
use crate::{
    event::{BattleRound, Event, TableNumber},
    log::{Game, Millis},
    mission::{Fleet, Invitation, Mission},
};

impl Game<Desk> {
    /// When time will be called in the latest round, if its clock is running.
    pub fn round_ends(&self, now: Millis) -> Option<Millis> {
        self.round_time(now).ends.filter(|ends| *ends > now)
    }
}

impl Desk {
    /// A table's game. Without `ends`, the table's own clock runs for the event's time limit.
    pub fn invitation(
        &self,
        round: BattleRound,
        table: TableNumber,
        players: [PlayerId; 2],
        ends: Option<Millis>,
    ) -> Invitation {
        let mut setup = Mission::default();
        setup.sides = players.map(|player| self.side_of(player));
        setup.settings = self.plan.settings;
        setup.event = Some(Event { round: Some(round), table: Some(table), ..self.plan.event.clone() });
        Invitation { setup, ends }
    }

    fn side_of(&self, id: PlayerId) -> Fleet {
        let Ok(player) = self.player(id) else { return Fleet::default() };
        let side = player.fleet.as_ref().map(|fleet| fleet.to_side(&self.plan.event.fleet_rules));
        let mut side = Fleet { name: player.name.clone(), ..side.unwrap_or_default() };
        side.leave_out_list();
        side
    }
}
