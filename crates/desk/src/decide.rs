//! What the desk allows, and why not.

use crate::event::{BattleRound, TableNumber};
use crate::{Action, Desk, MAX_PLAYERS, PlayerId, Report, Round, Status, prelude::*};

impl Desk {
    /// The part of deciding that pairs nobody, so that a screen can ask freely. `carry_out` refuses the impossible.
    pub fn judge(&self, action: &Action) -> Result<()> {
        let is_amendment = matches!(
            action,
            Action::Reopen
                | Action::Correct(_)
                | Action::Record(_)
                | Action::Forfeit { .. }
                | Action::NoteTable { .. }
                | Action::RollOff(_)
                | Action::TickPrize { .. }
                | Action::Rename { .. }
                | Action::ChangePlan { .. }
        );
        require!(!self.finished || is_amendment, "finished", "tournament-finished");
        match action {
            Action::ChangePlan { plan } => {
                require!(**plan != self.plan, "unchanged", "tournament-unchanged");
                require!(plan.event.id == self.plan.event.id, "event", "tournament-keeps-id");
            }
            Action::Enter { names } => self.check_new_names(names)?,
            Action::CheckIn { who, fleet, alias } => {
                self.judge_check_in(who, fleet.as_ref(), alias.as_ref())?
            }
            Action::CheckOut { player } => {
                let player = self.player(*player)?;
                require!(player.checked_in, "unchanged", "tournament-not-checked-in", name = player.name);
            }
            Action::LeaveOut { players } => {
                require!(!players.is_empty(), "unchanged", "tournament-all-checked-in");
                for id in players {
                    let player = self.player(*id)?;
                    require!(!player.checked_in, "players", "tournament-has-checked-in", name = player.name);
                }
            }
            Action::FixTable { player, table } => self.judge_fixed_table(*player, *table)?,
            Action::SetGroup { player, group } => {
                require!(self.player(*player)?.group != *group, "unchanged", "tournament-unchanged");
            }
            Action::Rename { player, name } => self.judge_rename(*player, name)?,
            Action::Drop { player } => self.check_not_dropped(*player)?,
            Action::Reinstate { player } => {
                let name = &self.player(*player)?.name;
                require!(self.is_away(*player), "playing", "tournament-not-dropped", name);
            }
            Action::AttachFleet { player, fleet } => {
                require!(self.player(*player)?.fleet != *fleet, "unchanged", "tournament-unchanged");
            }
            Action::Remove { player } | Action::CorrectFleet { player, .. } => _ = self.player(*player)?,
            Action::RuleOn { card, allowed } => {
                let mut plan = self.plan.clone();
                plan.rule_on(card, *allowed);
                require!(!card.is_empty() && plan != self.plan, "unchanged", "tournament-unchanged");
            }
            Action::Pair { round } => {
                require!(self.round(*round).is_err(), "round", "tournament-already-paired", round);
                self.check_results_in()?;
                self.check_final_can_be_drawn(*round)?;
                self.check_enough_players()?;
            }
            Action::PairAgain { round } => {
                self.check_unplayed(*round)?;
                self.check_final_can_be_drawn(*round)?;
                self.check_enough_players()?;
            }
            Action::CancelRound { round } => self.check_unplayed(*round)?,
            Action::Swap { round, players } => self.judge_swap(*round, *players)?,
            Action::Seat { round, player } => {
                let bye = self.open_to_changes(*round)?.bye;
                self.check_playing(*player)?;
                bye.map_or(Ok(()), |opponent| self.check_playing(opponent))?;
            }
            Action::Show { round } => {
                self.latest(*round)?;
                require!(!self.is_shown(*round), "unchanged", "tournament-already-shown", round);
                self.check_ready(*round)?;
            }
            Action::Announce { round, .. } => self.check_ready(*round)?,
            Action::StartClock { round } => {
                self.check_ready(*round)?;
                require!(self.plan.settings.minutes.is_some(), "clock", "tournament-no-time-limit");
            }
            Action::GiveTime { round, players, minutes } => {
                self.judge_extra_time(*round, *players, *minutes)?
            }
            Action::NoteTable { round, players, note } => {
                require!(
                    self.meeting(*round, *players)?.1.note != *note,
                    "unchanged",
                    "tournament-unchanged"
                );
            }
            Action::Record(report) => self.judge_result(*report, false)?,
            Action::Correct(report) => self.judge_result(*report, true)?,
            Action::Forfeit { round, players, forfeit } => {
                let (_, table) = self.meeting(*round, *players)?;
                let result = self.forfeit_in_words(*players, *forfeit);
                require!(table.forfeit != Some(*forfeit), "counted", "tournament-already-counted", result);
                self.check_same_player_goes_on(*round, *players, forfeit.loser())?;
            }
            Action::ClearResult { round, players } => {
                self.latest(*round)?;
                let (number, table) = self.meeting(*round, *players)?;
                require!(!table.is_open(), "result", "tournament-no-result", table = number);
            }
            Action::Finish => {
                require!(!self.rounds.is_empty(), "round", "tournament-no-rounds");
                self.check_results_in()?;
            }
            Action::RollOff(roll_off) => self.judge_roll_off(roll_off)?,
            Action::TickPrize { player, picked } => self.judge_prize(*player, *picked)?,
            Action::Reopen => require!(self.finished, "finished", "tournament-not-finished"),
        }
        Ok(())
    }

    pub(super) fn latest(&self, number: BattleRound) -> Result<&Round> {
        let round = self.round(number)?;
        let is_latest = usize::from(number.get()) == self.rounds.len();
        require!(is_latest, "round", "tournament-round-played", round = number);
        Ok(round)
    }

    fn in_play(&self, number: BattleRound) -> Result<&Round> {
        let round = self.latest(number)?;
        require!(!round.is_complete(), "round", "tournament-round-over", round = number);
        Ok(round)
    }

    fn open_to_changes(&self, number: BattleRound) -> Result<&Round> {
        let round = self.in_play(number)?;
        require!(round.stage().is_none(), "final", "tournament-final-is-seeded");
        Ok(round)
    }

    /// A correction can make a no-show of someone who was paired already. The room is not shown such a draw.
    fn check_ready(&self, number: BattleRound) -> Result<()> {
        let round = self.in_play(number)?;
        match round.seats().find(|player| !self.is_shown(number) && self.is_absent(*player)) {
            Some(player) => Err(refusal!("absent", "tournament-absent-paired", name = self.name(player))),
            None => Ok(()),
        }
    }

    fn judge_fixed_table(&self, player: PlayerId, table: Option<TableNumber>) -> Result<()> {
        require!(self.player(player)?.table != table, "unchanged", "tournament-unchanged");
        let Some(number) = table else { return Ok(()) };
        let most = MAX_PLAYERS / 2;
        require!(usize::from(number.get()) <= most, "table", "tournament-most-tables", most);
        match self.players().find(|(_, other)| other.table == table && other.status == Status::Playing) {
            Some((_, other)) => {
                Err(refusal!("table", "tournament-table-taken", name = other.name, table = number))
            }
            None => Ok(()),
        }
    }

    fn check_playing(&self, id: PlayerId) -> Result<()> {
        require!(!self.is_absent(id), "absent", "tournament-is-absent", name = self.name(id));
        self.check_not_dropped(id)
    }

    fn check_not_dropped(&self, id: PlayerId) -> Result<()> {
        let player = self.player(id)?;
        require!(player.status == Status::Playing, "dropped", "tournament-has-dropped", name = player.name);
        Ok(())
    }

    fn check_enough_players(&self) -> Result<()> {
        let is_enough = self.playing().count() >= 2;
        require!(is_enough || self.absent().is_empty(), "players", "tournament-too-few-present");
        require!(is_enough, "players", "tournament-too-few");
        Ok(())
    }

    fn check_results_in(&self) -> Result<()> {
        const MOST_NAMED: usize = 5;
        let Some((number, round)) = self.latest_round() else { return Ok(()) };
        let open = round.numbered_tables().filter(|(_, table)| table.is_open());
        let open: Vec<TableNumber> = open.map(|(number, _)| number).collect();
        let (round, count) = (number, open.len());
        require!(count <= MOST_NAMED, "results", "tournament-waiting-for-many", round, count);
        require!(count == 0, "results", "tournament-waiting-for", round, count, tables = Message::and(open));
        Ok(())
    }

    fn check_unplayed(&self, round: BattleRound) -> Result<()> {
        let results = self.latest(round)?.results_in();
        require!(results == 0, "results", "tournament-has-results", round, results);
        Ok(())
    }

    fn judge_rename(&self, player: PlayerId, name: &Name) -> Result<()> {
        require!(self.player(player)?.name != *name, "unchanged", "tournament-unchanged");
        let mut others = self.clone();
        others.player_mut(player)?.status = Status::Removed;
        others.check_new_names(std::slice::from_ref(name))
    }

    fn judge_swap(&self, number: BattleRound, [one, other]: [PlayerId; 2]) -> Result<()> {
        let round = self.open_to_changes(number)?;
        require!(one != other, "swap", "tournament-swap-same");
        let is_seated = |player| round.seats().any(|seated| seated == player);
        require!(is_seated(one) || is_seated(other), "swap", "tournament-swap-unseated", round = number);
        for (player, partner) in [(one, other), (other, one)] {
            match round.table_of(player) {
                Some((at, table)) => {
                    require!(table.is_open(), "swap", "tournament-swap-played", table = at);
                    let are_opponents = table.players.contains(&partner);
                    require!(!are_opponents, "swap", "tournament-swap-opponents", table = at);
                }
                None => self.check_playing(player)?,
            }
        }
        Ok(())
    }

    fn judge_result(&self, Report { round, outcome }: Report, corrects: bool) -> Result<()> {
        let (number, table) = self.meeting(round, [outcome.winner, outcome.loser])?;
        let Some(result) = self.result_in_words(table) else {
            require!(!corrects, "result", "tournament-nothing-to-correct", table = number);
            return Ok(());
        };
        let is_same = table.outcome == Some(outcome) && !(corrects && table.forfeit.is_some());
        require!(!is_same, "counted", "tournament-already-counted", result);
        require!(corrects, "contradiction", "tournament-contradiction", round, table = number, result);
        self.check_same_player_goes_on(round, table.players, Some(outcome.loser))
    }
}
