//! Carries out what was decided, and refuses only what no event can hold.

use std::{mem, rc::Rc};

use crate::{
    Action, Arrival, Desk, Forfeit, Pairing, Player, PlayerId, Report, Round, Status, Table, TableResult,
};
use crate::{Top, event::BattleRound, fleet::FleetList, prelude::*};

impl Desk {
    pub(super) fn carry_out(
        &mut self,
        action: &Action,
        pairing: Option<&Pairing>,
        stamp: Stamp,
    ) -> Result<()> {
        match action {
            Action::ChangePlan { plan } => {
                plan.event.check_size()?;
                self.plan = (**plan).clone();
                let tables = self.rounds.iter_mut().flat_map(|round| &mut round.tables);
                tables.for_each(|table| table.award(plan.scoring.bye_points));
            }
            Action::Enter { names } => self.enter(names)?,
            Action::CheckIn { who, fleet, alias } => {
                check_fleet(fleet.as_deref())?;
                let id = match who {
                    Arrival::Known(id) => *id,
                    Arrival::New(name) => {
                        self.enter(std::slice::from_ref(name))?;
                        PlayerId::clamped(self.players.len() as i64 - 1)
                    }
                };
                self.reinstate(id)?;
                let player = self.player_mut(id)?;
                player.checked_in = true;
                let alias = alias.clone().filter(|alias| player.is_new_alias(alias));
                player.former_names.extend(alias);
                player.forget_oldest_names();
                player.fleet = fleet.clone().or(player.fleet.take());
            }
            Action::CheckOut { player } => self.player_mut(*player)?.checked_in = false,
            Action::LeaveOut { players } => players.iter().try_for_each(|player| self.remove(*player))?,
            Action::FixTable { player, table } => {
                self.player_mut(*player)?.table = *table;
                // Once the room has seen the tables, they stay.
                if let Some((number, round)) =
                    self.latest_round().filter(|(number, _)| !self.is_shown(*number))
                {
                    let pairing = self.with_fixed_tables(round.pairing());
                    let moved = |game: &_| round.tables.iter().find(|table| table.players == *game).cloned();
                    let tables = pairing.tables.iter().filter_map(moved).collect();
                    self.reseat(number, |round| round.tables = tables)?;
                }
            }
            Action::SetGroup { player, group } => self.player_mut(*player)?.group = group.clone(),
            Action::Rename { player, name } => {
                let was_paired = self.was_paired(*player);
                let player = self.player_mut(*player)?;
                let former = mem::replace(&mut player.name, name.clone());
                if was_paired && !player.former_names.contains(&former) {
                    player.former_names.push(former);
                    player.forget_oldest_names();
                }
            }
            Action::Remove { player } => self.remove(*player)?,
            Action::Drop { player } => {
                self.set_status(*player, Status::Dropped)?;
                self.withhold_bye(pairing);
            }
            Action::Reinstate { player } => self.reinstate(*player)?,
            Action::AttachFleet { player, fleet } => {
                check_fleet(fleet.as_deref())?;
                self.player_mut(*player)?.fleet = fleet.clone();
            }
            Action::CorrectFleet { player, correction } => {
                let fleet = self.player_mut(*player)?.fleet.as_mut();
                let fleet = fleet.ok_or_else(|| refusal!("fleet", "tournament-no-fleet"))?;
                Rc::make_mut(fleet).apply(correction, None, stamp)?;
            }
            Action::RuleOn { card, allowed } => {
                self.plan.rule_on(card, *allowed);
                self.plan.event.check_size()?;
            }
            Action::Pair { round } => {
                let next = self.rounds.len() + 1;
                require!(usize::from(round.get()) == next, "round", "tournament-not-next", next, round);
                if self.rounds.is_empty() {
                    self.suggested_at_start = Some(BattleRound::clamped(self.rounds_for_field() as i64));
                }
                self.rounds.push(Round::default());
                self.clock_started = false;
                self.draw(*round, pairing)?;
            }
            Action::PairAgain { round } => self.draw(*round, pairing)?,
            Action::CancelRound { round } => {
                self.latest(*round)?;
                self.rounds.pop();
                self.clock_started = false;
            }
            Action::Swap { round, players: [one, other] } => {
                self.reseat(*round, |round| {
                    for seat in round.seats_mut().filter(|seat| [*one, *other].contains(seat)) {
                        *seat = if seat == one { *other } else { *one };
                    }
                })?;
                self.withhold_bye(pairing);
            }
            Action::Seat { round, player } => self.reseat(*round, |round| match round.bye.take() {
                Some(opponent) => round.tables.push(Table::new([opponent, *player])),
                None => round.bye = Some(*player),
            })?,
            Action::Show { round } => self.round_mut(*round)?.shown = true,
            Action::Announce { round, minutes } => {
                let time = stamp.time + Millis::from(minutes.get()) * MINUTE;
                self.start(*round, Stamp { time, ..stamp })?;
            }
            Action::StartClock { round } => self.start(*round, stamp)?,
            Action::GiveTime { round, players, minutes } => {
                self.table_mut(*round, *players)?.extra = *minutes;
                self.retimed_by = stamp.entry;
            }
            Action::NoteTable { round, players, note } => {
                self.table_mut(*round, *players)?.note = note.clone()
            }
            Action::Record(Report { round, outcome }) | Action::Correct(Report { round, outcome }) => {
                self.settle(*round, [outcome.winner, outcome.loser], Some(*outcome), None)?;
            }
            Action::Forfeit { round, players, forfeit } => {
                let is_theirs = forfeit.loser().is_none_or(|loser| players.contains(&loser));
                require!(is_theirs, "pairing", "tournament-forfeit-elsewhere");
                self.settle(*round, *players, None, Some(*forfeit))?;
                self.withhold_bye(pairing);
            }
            Action::ClearResult { round, players } => self.settle(*round, *players, None, None)?,
            Action::Finish => self.finished = true,
            Action::RollOff(roll_off) => self.keep_roll_off(roll_off)?,
            Action::TickPrize { player, picked } => self.tick_prize(*player, *picked),
            Action::Reopen => self.finished = false,
        }
        Ok(())
    }

    fn enter(&mut self, names: &[Name]) -> Result<()> {
        self.players.extend(names.iter().map(|name| Player { name: name.clone(), ..Player::default() }));
        self.check_field_size()
    }

    fn remove(&mut self, player: PlayerId) -> Result<()> {
        let name = &self.player(player)?.name;
        require!(!self.was_paired(player), "paired", "tournament-was-paired", name);
        self.set_status(player, Status::Removed)
    }

    fn reinstate(&mut self, player: PlayerId) -> Result<()> {
        self.welcome_back(player);
        self.set_status(player, Status::Playing)
    }

    /// Only a ruling takes the bye away, so that events from before this rule keep theirs.
    fn withhold_bye(&mut self, ruling: Option<&Pairing>) {
        if let (Some(round), Some(Pairing { bye: None, .. })) = (self.rounds.last_mut(), ruling) {
            round.bye = None;
        }
    }

    fn start(&mut self, round: BattleRound, stamp: Stamp) -> Result<()> {
        self.round_mut(round)?.shown = true;
        (self.clock_started, self.clock_stamp) = (true, stamp);
        Ok(())
    }

    fn set_status(&mut self, player: PlayerId, status: Status) -> Result<()> {
        self.player(player)?;
        self.player_mut(player)?.status = status;
        Ok(())
    }

    fn draw(&mut self, number: BattleRound, pairing: Option<&Pairing>) -> Result<()> {
        let pairing = pairing.ok_or_else(|| refusal!("pairing", "tournament-pairing-missing"))?;
        self.draws = self.draws.wrapping_add(1);
        self.reseat(number, |round| *round = Round { shown: round.shown, ..Round::new(pairing) })
    }

    fn reseat(&mut self, number: BattleRound, change: impl FnOnce(&mut Round)) -> Result<()> {
        change(self.round_mut(number)?);
        self.check_round(number)
    }

    fn settle(
        &mut self,
        round: BattleRound,
        players: [PlayerId; 2],
        outcome: Option<TableResult>,
        forfeit: Option<Forfeit>,
    ) -> Result<()> {
        let bye_points = self.plan.scoring.bye_points;
        let table = self.table_mut(round, players)?;
        table.settle(outcome, forfeit);
        table.award(bye_points);
        self.round_mut(round)?.shown = true;
        Ok(())
    }

    pub(super) fn check_position(&self) -> Result<()> {
        self.check_field_size()?;
        self.plan.event.check_size()?;
        self.check_roll_offs()?;
        self.players.iter().try_for_each(|player| check_fleet(player.fleet.as_deref()))?;
        let most = BattleRound::all().count();
        require!(self.rounds.len() <= most, "round", "tournament-most-rounds", most);
        self.rounds().try_for_each(|(number, _)| self.check_round(number))
    }

    fn check_round(&self, number: BattleRound) -> Result<()> {
        let round = self.round(number)?;
        let mut seen = vec![false; self.players.len()];
        for id in round.seats() {
            let name = &self.player(id)?.name;
            let is_twice = mem::replace(&mut seen[usize::from(id.get())], true);
            require!(!is_twice, "pairing", "tournament-seated-twice", name, round = number);
        }
        let (seeds, most) = (&round.seeds, Top::Eight.count());
        let are_sound = seeds.len() <= most && (0..seeds.len()).all(|at| !seeds[..at].contains(&seeds[at]));
        require!(are_sound, "pairing", "tournament-seeds", round = number, most);
        for (at, table) in round.numbered_tables() {
            let fits =
                table.outcome.is_none_or(|outcome| table.opponent_of(outcome.winner) == Some(outcome.loser));
            require!(fits, "pairing", "tournament-result-of-others", table = at, round = number);
        }
        Ok(())
    }
}

fn check_fleet(fleet: Option<&FleetList>) -> Result<()> {
    fleet.map_or(Ok(()), |fleet| fleet.clone().open(Stamp::default()))
}
