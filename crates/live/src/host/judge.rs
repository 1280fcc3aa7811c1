//! What becomes of each proposal: an entry, a wait at the review, or a refusal. None is judged twice.

use chaos_rules::{
    json,
    log::{Command, Mark, Seat, Seated, read_json, write_json},
    prelude::*,
};

use super::Host;
use crate::wire::{Answer, Input, MAX_PROPOSALS, Proposal, Want};

/// Of phones that have ever proposed anything. None is forgotten, or its old proposals could be played again.
const MAX_GUESTS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Guest {
    pub phone: u64,
    pub seat: Option<Seat>,
    handled: u64,
    /// The latest proposals that have no entry, in case the answer is lost.
    reasons: Vec<(u64, Option<Message>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Late {
    by: Mark,
    seat: Seat,
    input: Input,
}

/// It was made in time and arrived too late, so it waits for the host's word.
#[derive(Clone, Debug, PartialEq)]
pub struct LateInput {
    pub by: Mark,
    pub seat: Seat,
    pub line: Message,
}

enum Verdict<A> {
    Now(A),
    Late(A),
}

enum Outcome {
    Entered,
    Waits,
    Settled,
}

fn verdict<R: Seated>(
    game: &Game<R>,
    Late { by, seat, input }: &Late,
    now: Millis,
) -> Result<Verdict<R::Action>> {
    let action: R::Action =
        json::read(&input.action).map_err(|error| Refusal::new("action", error.reason()))?;
    if !input.still_means(&action, game, by.0) {
        // Both players may have entered one thing, and the rules say that better.
        let repeat = game.check(&action, now).err().filter(|refusal| refusal.code == "repeat");
        return Err(repeat.unwrap_or_else(|| refusal!("stale", "live-game-went-on")));
    }
    require!(game.state().seat_for(&action) == Some(*seat), "seat", "live-not-yours");
    let Err(refusal) = game.check(&action, now) else { return Ok(Verdict::Now(action)) };
    let late = R::as_late(&action).filter(|_| refusal.code == "closed").ok_or(refusal)?;
    game.check(&late, now).map(|()| Verdict::Late(late))
}

impl<R: Seated> Host<R> {
    /// The answer, and whether the log's new entries say it all.
    pub(super) fn judge(
        &mut self,
        phone: u64,
        proposals: &[Proposal],
        game: &mut Game<R>,
        now: Millis,
    ) -> (Answer, bool) {
        let Some(last) = proposals.last() else { return (self.answer(phone, proposals), true) };
        if self.guest(phone).is_none() && self.kept.guests.len() < MAX_GUESTS {
            self.kept.guests.push(Guest { phone, ..Guest::default() });
        }
        let Some(guest) = self.guest(phone) else {
            let reasons = vec![(last.number, Some(say!("live-too-many-phones")))];
            return (Answer { handled: last.number, reasons, ..Answer::default() }, false);
        };
        // The log may have outlasted what the host kept beside it.
        let logged = game.log().iter().filter_map(|entry| entry.by()).filter(|by| by.0 == phone);
        guest.handled = logged.fold(guest.handled, |handled, by| handled.max(by.1));
        let mut is_all_in_log = true;
        for Proposal { number, want } in proposals.iter().take(MAX_PROPOSALS) {
            let guest = self.kept.guests.iter_mut().find(|guest| guest.phone == phone);
            let Some(guest) = guest.filter(|guest| guest.handled < *number) else {
                is_all_in_log = false;
                continue;
            };
            // The rest stay pending, and come again.
            if !self.peers.may_propose(phone, now) {
                break;
            }
            guest.handled = *number;
            let (by, seat) = (Mark(phone, *number), guest.seat);
            let outcome = self.grant(by, seat, want, game, now);
            is_all_in_log &= matches!(outcome, Ok(Outcome::Entered));
            match outcome {
                Ok(Outcome::Entered | Outcome::Waits) => {}
                Ok(Outcome::Settled) => self.settle(by, None),
                Err(refusal) => self.settle(by, Some(refusal.reason)),
            }
        }
        (self.answer(phone, proposals), is_all_in_log)
    }

    fn grant(
        &mut self,
        by: Mark,
        seat: Option<Seat>,
        want: &Want,
        game: &mut Game<R>,
        now: Millis,
    ) -> Result<Outcome> {
        let seated = || seat.ok_or_else(|| refusal!("seat", "live-no-seat"));
        let command = match want {
            Want::Sit(wanted) => return self.seat(by.0, *wanted, game.state()).map(|()| Outcome::Settled),
            Want::Act(input) => {
                let mut late = Late { by, seat: seated()?, input: input.clone() };
                match verdict(game, &late, now)? {
                    Verdict::Now(action) => Command::Action(action),
                    Verdict::Late(_) => {
                        let waiting = self.kept.late.iter().filter(|other| other.seat == late.seat).count();
                        require!(waiting < MAX_PROPOSALS, "full", "live-too-many-waiting");
                        // It is kept without whatever it was padded with.
                        late.input.action = write_json(&read_json::<R::Action>(&input.action));
                        self.kept.late.push(late);
                        return Ok(Outcome::Waits);
                    }
                }
            }
            Want::TakeBack(number) => {
                let earlier = Mark(by.0, *number);
                if self.kept.late.iter().any(|late| late.by == earlier) {
                    self.settle(earlier, None);
                }
                if game.stamped().all(|(_, entry)| entry.by() != Some(earlier)) {
                    return Ok(Outcome::Settled);
                }
                let seat = seated()?;
                let is_theirs = |command: &Command<R::Action>| match command {
                    Command::Action(action) => game.state().seat_for(action) == Some(seat),
                    Command::Control(_) => true,
                };
                game.taking_back(earlier)
                    .filter(is_theirs)
                    .ok_or_else(|| refusal!("stale", "live-game-went-on"))?
            }
        };
        game.run_for(Some(by), command, now).map(|()| Outcome::Entered)
    }

    fn seat(&mut self, phone: u64, wanted: Option<Seat>, state: &R) -> Result<()> {
        if let Some(seat) = wanted {
            let named = state.named_seats().into_iter().find(|(own, _)| *own == seat);
            let (_, name) = named.ok_or_else(|| refusal!("seat", "live-game-went-on"))?;
            let holder = self.kept.guests.iter().find(|guest| guest.seat == wanted);
            let is_open = holder.map_or(self.own_seat != wanted, |holder| holder.phone == phone);
            require!(is_open, "seat", "live-seat-taken", name);
        }
        self.guest(phone).into_iter().for_each(|guest| guest.seat = wanted);
        Ok(())
    }

    /// The game may have moved on from a late input, or have opened for it again.
    pub(super) fn judge_late(&mut self, game: &mut Game<R>, now: Millis) {
        for late in self.kept.late.clone() {
            match verdict(game, &late, now) {
                _ if game.log().iter().any(|entry| entry.by() == Some(late.by)) => {
                    self.kept.late.retain(|it| *it != late)
                }
                Ok(Verdict::Late(_)) => {}
                Ok(Verdict::Now(_)) => self.admit(late.by, game, now),
                Err(refusal) => self.settle(late.by, Some(refusal.reason)),
            }
        }
    }

    pub fn late(&self, game: &Game<R>, now: Millis) -> Vec<LateInput> {
        let shown = |late: &Late| {
            let (Verdict::Now(action) | Verdict::Late(action)) = verdict(game, late, now).ok()?;
            Some(LateInput { by: late.by, seat: late.seat, line: game.state().describe(&action, None) })
        };
        self.kept.late.iter().filter_map(shown).collect()
    }

    pub fn admit(&mut self, by: Mark, game: &mut Game<R>, now: Millis) {
        let Some(at) = self.kept.late.iter().position(|late| late.by == by) else { return };
        let entered = verdict(game, &self.kept.late.remove(at), now).and_then(
            |(Verdict::Now(action) | Verdict::Late(action))| {
                game.run_for(Some(by), Command::Action(action), now)
            },
        );
        if let Err(refusal) = entered {
            self.settle(by, Some(refusal.reason));
        }
    }

    pub fn turn_down(&mut self, by: Mark) {
        if self.kept.late.iter().any(|late| late.by == by) {
            self.settle(by, Some(say!("live-turned-down")));
        }
    }

    fn settle(&mut self, by: Mark, reason: Option<Message>) {
        self.kept.late.retain(|late| late.by != by);
        if let Some(Guest { reasons, .. }) = self.guest(by.0) {
            reasons.insert(0, (by.1, reason));
            reasons.truncate(MAX_PROPOSALS);
        }
    }

    fn answer(&mut self, phone: u64, asked: &[Proposal]) -> Answer {
        let late = self.kept.late.iter().filter(|late| late.by.0 == phone).map(|late| late.by.1).collect();
        let Guest { handled, mut reasons, .. } = self.guest(phone).cloned().unwrap_or_default();
        reasons.retain(|(number, _)| asked.iter().any(|proposal| proposal.number == *number));
        let last_asked = asked.last().map_or(0, |last| last.number);
        Answer { echo: None, handled: handled.min(last_asked), highest: handled, late, reasons }
    }

    fn guest(&mut self, phone: u64) -> Option<&mut Guest> {
        self.kept.guests.iter_mut().find(|guest| guest.phone == phone)
    }
}
