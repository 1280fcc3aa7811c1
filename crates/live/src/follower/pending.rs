//! A follower's own inputs, from the tap until each is in the host's log or refused.

use chaos_rules::{
    log::{Command, Control, Mark, Seat, Seated, read_json},
    prelude::*,
};

use super::{Follower, Joining};
use crate::{
    Invitation,
    wire::{Answer, Input, MAX_PROPOSALS, Proposal, Want},
};

/// All that wait go in one message.
const MAX_PENDING_BYTES: usize = 40_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pending {
    pub proposal: Proposal,
    /// By this phone's time.
    pub made: Millis,
    /// The host has it, and has yet to say whether it counts.
    pub is_late: bool,
    line: Message,
    /// The id of the game that it was made in.
    game: String,
}

impl Joining {
    /// What holds of it at this invitation's table.
    pub fn at(self, invitation: Invitation) -> Self {
        if self.link == invitation.link("") {
            return self;
        }
        let lines = self.pending.into_iter().map(|it| it.line).filter(|line| !line.is_empty());
        let told =
            lines.map(|line| say!("live-may-not-have-counted", line, cause = say!("live-other-table")));
        Self { left_behind: told.collect(), ..Self::default() }
    }
}

impl<R: Seated> Follower<R> {
    /// The inputs that the host has not taken yet, each with whether it waits at the review.
    pub fn pending(&self) -> Vec<(Message, bool)> {
        let inputs = self.kept.pending.iter().filter(|it| !matches!(it.proposal.want, Want::Sit(_)));
        inputs.map(|it| (it.line.clone(), it.is_late)).collect()
    }

    /// The seat that has been asked for, and not given yet.
    pub fn asked_seat(&self) -> Option<Seat> {
        self.kept
            .pending
            .iter()
            .rev()
            .find_map(|it| if let Want::Sit(seat) = it.proposal.want { Some(seat) } else { None })?
    }

    /// Takes a seat, or with `None` gives it up.
    pub fn sit(&mut self, seat: Option<Seat>, now: Millis) -> Result<()> {
        (self.kept.has_chosen, self.kept.is_watching) = (true, false);
        self.propose(Want::Sit(seat), Message::default(), now)
    }

    pub fn watch(&mut self, is_watching: bool) {
        (self.kept.has_chosen, self.kept.is_watching) = (true, is_watching);
    }

    /// Whether this is the seat's to enter, whatever the rules then say.
    pub fn may(&self, command: &Command<R::Action>) -> bool {
        let Some((game, seat)) = self.game().zip(self.seat()).filter(|_| !self.company().has_ended) else {
            return false;
        };
        match command {
            Command::Action(action) => game.state().seat_for(action) == Some(seat),
            Command::Control(Control::Undo) => self.own_last().is_some(),
            Command::Control(_) => false,
        }
    }

    fn own_last(&self) -> Option<u64> {
        self.game()?.to_undo()?.by().filter(|by| by.0 == self.phone()).map(|by| by.1)
    }

    /// Shows an input at once, and sends it until it is answered.
    pub fn run(&mut self, command: Command<R::Action>, now: Millis) -> Result<()> {
        require!(!self.company().has_ended, "seat", "live-has-ended");
        require!(self.seat().is_some(), "seat", "live-no-seat");
        let not_yours = || refusal!("seat", "live-not-yours");
        let (game, confirmed) =
            self.game().zip(self.confirmed()).filter(|_| self.may(&command)).ok_or_else(not_yours)?;
        let (want, line) = match &command {
            Command::Action(action) => {
                game.check(action, self.host_time(now))?;
                // What the host has not taken yet has no place in its game to be named by.
                let undoes =
                    |number: &u64| game.taking_back(Mark(self.phone(), *number)).as_ref() == Some(&command);
                let earlier = self.kept.pending.iter().map(|pending| pending.proposal.number).rfind(undoes);
                let input = Input::new(action, confirmed);
                (earlier.map_or(Want::Act(input), Want::TakeBack), game.state().describe(action, None))
            }
            Command::Control(_) => {
                let line = game.undo_label().cloned().unwrap_or_default();
                (Want::TakeBack(self.own_last().ok_or_else(not_yours)?), say!("log-undone", line))
            }
        };
        self.propose(want, line, now)?;
        self.hope();
        Ok(())
    }

    fn propose(&mut self, want: Want, line: Message, now: Millis) -> Result<()> {
        let size = |want: &Want| if let Want::Act(input) = want { input.action.len() } else { 0 };
        let bytes: usize = self.kept.pending.iter().map(|it| size(&it.proposal.want)).sum();
        let has_room = self.kept.pending.len() < MAX_PROPOSALS && bytes + size(&want) <= MAX_PENDING_BYTES;
        require!(has_room, "full", "live-too-many-waiting");
        // Going by the host's time, it also passes whatever is still on its way from before the phone last left.
        self.kept.number = self.kept.number.saturating_add(1).max(self.host_time(now).unsigned_abs());
        let proposal = Proposal { number: self.kept.number, want };
        self.kept.pending.push(Pending {
            proposal,
            made: now,
            is_late: false,
            line,
            game: self.kept.game.clone(),
        });
        self.speak(now);
        Ok(())
    }

    /// With the whole log in hand, a proposal that was handled and is not in it did not count.
    pub(super) fn take_answer(&mut self, answer: Option<&Answer>) {
        let (phone, log) = (self.phone(), self.game.as_ref().map(Game::log).unwrap_or_default());
        self.kept.number = self.kept.number.max(answer.map_or(0, |answer| answer.highest));
        self.kept.pending.retain_mut(|pending| {
            let number = pending.proposal.number;
            if log.iter().rev().any(|entry| entry.by() == Some(Mark(phone, number))) {
                return false;
            }
            let Some(answer) = answer.filter(|answer| number <= answer.handled) else { return true };
            pending.is_late = answer.late.contains(&number);
            let told =
                answer.reasons.iter().find(|(own, _)| *own == number).map(|(_, reason)| reason.clone());
            // An entry of the game before is not in this log.
            let is_lost = !pending.is_late && pending.game == self.kept.game;
            let reason = told.unwrap_or_else(|| is_lost.then(|| say!("live-host-lost-it")));
            self.refusals.extend(reason.map(|cause| pending.refused(cause)));
            pending.is_late
        });
    }

    /// Without the whole log there is no telling whether they are in it.
    pub(super) fn give_up_pending(&mut self, has_whole_log: bool) {
        for pending in self.kept.pending.drain(..) {
            let cause = say!("live-has-ended");
            self.refusals.push(match has_whole_log || pending.line.is_empty() {
                true => pending.refused(cause),
                false => say!("live-may-not-have-counted", line = pending.line, cause),
            });
        }
        self.hoped = None;
    }

    /// A host that was switched off may not have stored its last entries.
    pub(super) fn miss_lost_entries(&mut self, before: &Game<R>) {
        let Some(game) = self.game.as_ref().filter(|game| game.id() == before.id()) else { return };
        let phone = self.phone();
        for (entry, line) in before.log().iter().zip(before.lines()).skip(game.shared_with(before)) {
            if entry.by().is_some_and(|by| by.0 == phone)
                && game.log().iter().all(|kept| kept.by() != entry.by())
            {
                self.refusals.push(say!("live-did-not-count", line, cause = say!("live-host-lost-it")));
            }
        }
    }

    /// Lays the pending inputs over the host's game, each at the time when it was made.
    pub(super) fn hope(&mut self) {
        self.hoped = self.game.as_ref().filter(|_| !self.kept.pending.is_empty()).cloned();
        let (phone, offset) = (self.phone(), self.clock.offset);
        let Some(game) = &mut self.hoped else { return };
        for pending in self.kept.pending.iter().filter(|pending| !pending.is_late) {
            let command = match &pending.proposal.want {
                Want::Act(input) => {
                    let is_current = |action: &R::Action| input.still_means(action, game, phone);
                    read_json(&input.action).filter(is_current).map(Command::Action)
                }
                Want::TakeBack(number) => game.taking_back(Mark(phone, *number)),
                Want::Sit(_) => None,
            };
            // One that the game has moved on from is left out here, and the host will say why.
            let by = Some(Mark(phone, pending.proposal.number));
            if let Some(command) = command {
                game.run_for(by, command, pending.made.saturating_add(offset)).ok();
            }
        }
    }
}

impl Pending {
    fn refused(&self, cause: Message) -> Message {
        if self.line.is_empty() { cause } else { say!("live-did-not-count", line = self.line, cause) }
    }
}
