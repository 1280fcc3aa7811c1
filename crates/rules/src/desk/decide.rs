//! What the desk allows, and why not.

use super::{Action, Desk, MAX_PLAYERS, PlayerId, Report, Round, Status};
use crate::{
    event::{BattleRound, TableNumber},
    refusal::{Refusal, require},
    text::{Name, counted, listed},
};

impl Desk {
    /// The part of deciding that pairs nobody, so that a screen can ask freely. `carry_out` refuses the impossible.
    pub fn judge(&self, action: &Action) -> Result<(), Refusal> {
        let is_amendment = matches!(
            action,
            Action::Reopen
                | Action::Correct(_)
                | Action::Record(_)
                | Action::Forfeit { .. }
                | Action::Rename { .. }
                | Action::ChangePlan { .. }
        );
        require!(!self.finished || is_amendment, "finished", "The event is finished. Reopen it first.");
        match action {
            Action::ChangePlan { plan } => {
                require!(**plan != self.plan, "unchanged", "Nothing was changed.");
                require!(plan.event.id == self.plan.event.id, "event", "An event keeps its id.");
            }
            Action::Enter { names } => self.check_new_names(names)?,
            Action::CheckIn { who, fleet, alias } => {
                self.judge_check_in(who, fleet.as_ref(), alias.as_ref())?
            }
            Action::CheckOut { player } => {
                let player = self.player(*player)?;
                require!(player.checked_in, "unchanged", "{} has not checked in.", player.name);
            }
            Action::LeaveOut { players } => {
                require!(!players.is_empty(), "unchanged", "Everyone has checked in.");
                for id in players {
                    let player = self.player(*id)?;
                    require!(!player.checked_in, "players", "{} has checked in.", player.name);
                }
            }
            Action::FixTable { player, table } => self.judge_fixed_table(*player, *table)?,
            Action::Rename { player, name } => self.judge_rename(*player, name)?,
            Action::Drop { player } => self.check_playing(*player)?,
            Action::Reinstate { player } => {
                let player = self.player(*player)?;
                require!(player.status == Status::Dropped, "playing", "{} has not dropped.", player.name);
            }
            Action::AttachFleet { player, fleet } => {
                require!(self.player(*player)?.fleet != *fleet, "unchanged", "Nothing was changed.");
            }
            Action::Remove { player } | Action::CorrectFleet { player, .. } => _ = self.player(*player)?,
            Action::RuleOn { card, allowed } => {
                let mut plan = self.plan.clone();
                plan.rule_on(card, *allowed);
                require!(!card.is_empty() && plan != self.plan, "unchanged", "Nothing was changed.");
            }
            Action::Pair { round } => {
                require!(self.round(*round).is_err(), "round", "Round {round} is already paired.");
                self.check_results_in()?;
                self.check_enough_players()?;
            }
            Action::PairAgain { round } => {
                self.check_unplayed(*round)?;
                self.check_enough_players()?;
            }
            Action::CancelRound { round } => self.check_unplayed(*round)?,
            Action::Swap { round, players } => self.judge_swap(*round, *players)?,
            Action::Seat { round, player } => {
                let bye = self.latest(*round)?.bye;
                self.check_playing(*player)?;
                bye.map_or(Ok(()), |opponent| self.check_playing(opponent))?;
            }
            Action::Show { round } => {
                self.latest(*round)?;
                require!(!self.is_shown(*round), "unchanged", "Round {round}'s pairings are already shown.");
            }
            Action::Announce { round, .. } => self.check_in_play(*round)?,
            Action::StartClock { round } => {
                self.check_in_play(*round)?;
                require!(self.plan.settings.minutes.is_some(), "clock", "This event has no time limit.");
            }
            Action::Record(report) => self.judge_result(*report, false)?,
            Action::Correct(report) => self.judge_result(*report, true)?,
            Action::Forfeit { round, players, forfeit } => {
                let (_, table) = self.meeting(*round, *players)?;
                let words = self.forfeit_in_words(*players, *forfeit);
                require!(
                    table.forfeit != Some(*forfeit),
                    "counted",
                    "This result is already counted: {words}."
                );
            }
            Action::ClearResult { round, players } => {
                self.latest(*round)?;
                let (number, table) = self.meeting(*round, *players)?;
                require!(!table.is_open(), "result", "Table {number} has no result.");
            }
            Action::Finish => {
                require!(!self.rounds.is_empty(), "round", "No round has been played.");
                self.check_results_in()?;
            }
            Action::Reopen => {
                require!(self.finished, "finished", "The event is not finished.");
            }
        }
        Ok(())
    }

    pub(super) fn latest(&self, number: BattleRound) -> Result<&Round, Refusal> {
        let round = self.round(number)?;
        require!(
            usize::from(number.get()) == self.rounds.len(),
            "round",
            "Round {number} was played. Its results can be corrected, and its pairings stay."
        );
        Ok(round)
    }

    fn check_in_play(&self, round: BattleRound) -> Result<(), Refusal> {
        require!(!self.latest(round)?.is_complete(), "clock", "Round {round} is over.");
        Ok(())
    }

    fn judge_fixed_table(&self, player: PlayerId, table: Option<TableNumber>) -> Result<(), Refusal> {
        require!(self.player(player)?.table != table, "unchanged", "Nothing was changed.");
        let Some(number) = table else { return Ok(()) };
        let most = MAX_PLAYERS / 2;
        require!(usize::from(number.get()) <= most, "table", "An event has at most {most} tables.");
        match self.players().find(|(_, other)| other.table == table && other.status == Status::Playing) {
            Some((_, other)) => {
                Err(Refusal::new("table", format!("{} is already fixed to table {number}.", other.name)))
            }
            None => Ok(()),
        }
    }

    fn check_playing(&self, id: PlayerId) -> Result<(), Refusal> {
        let player = self.player(id)?;
        require!(player.status == Status::Playing, "dropped", "{} has dropped.", player.name);
        Ok(())
    }

    fn check_enough_players(&self) -> Result<(), Refusal> {
        require!(self.playing().count() >= 2, "players", "A round needs at least 2 players.");
        Ok(())
    }

    fn check_results_in(&self) -> Result<(), Refusal> {
        let Some((number, round)) = self.latest_round() else { return Ok(()) };
        let open = round.numbered_tables().filter(|(_, table)| table.is_open());
        let open: Vec<String> = open.map(|(number, _)| number.to_string()).collect();
        let tables = match open.len() {
            0 => return Ok(()),
            1 => format!("table {}", open[0]),
            2..=5 => format!("tables {}", listed(&open)),
            many => counted(many, "table"),
        };
        Err(Refusal::new("results", format!("Round {number} is waiting for {tables}.")))
    }

    fn check_unplayed(&self, round: BattleRound) -> Result<(), Refusal> {
        let results = self.latest(round)?.results_in();
        require!(
            results == 0,
            "results",
            "Round {round} already has {}. Swap players instead, or clear what was entered.",
            counted(results, "result")
        );
        Ok(())
    }

    fn judge_rename(&self, player: PlayerId, name: &Name) -> Result<(), Refusal> {
        require!(self.player(player)?.name != *name, "unchanged", "Nothing was changed.");
        let mut others = self.clone();
        others.player_mut(player)?.status = Status::Removed;
        others.check_new_names(std::slice::from_ref(name))
    }

    fn judge_swap(&self, number: BattleRound, [one, other]: [PlayerId; 2]) -> Result<(), Refusal> {
        let round = self.latest(number)?;
        require!(one != other, "swap", "Choose two different players.");
        let is_seated = |player| round.seats().any(|seated| seated == player);
        require!(is_seated(one) || is_seated(other), "swap", "Neither player has a place in round {number}.");
        for (player, partner) in [(one, other), (other, one)] {
            match round.table_of(player) {
                Some((at, table)) => {
                    require!(table.is_open(), "swap", "Table {at} already has a result.");
                    require!(!table.players.contains(&partner), "swap", "Both players are at table {at}.");
                }
                None if is_seated(player) => {}
                None => self.check_playing(player)?,
            }
        }
        Ok(())
    }

    fn judge_result(&self, Report { round, outcome }: Report, corrects: bool) -> Result<(), Refusal> {
        let (number, table) = self.meeting(round, [outcome.winner, outcome.loser])?;
        let Some(words) = self.result_in_words(table) else {
            require!(!corrects, "result", "Table {number} has no result to correct.");
            return Ok(());
        };
        let is_same = table.outcome == Some(outcome) && !(corrects && table.forfeit.is_some());
        require!(!is_same, "counted", "This result is already counted: {words}.");
        require!(
            corrects,
            "contradiction",
            "Round {round}, table {number} already has another result: {words}."
        );
        Ok(())
    }
}
