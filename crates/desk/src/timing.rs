//! When a round's pairings show, when it starts and when it ends.

use crate::log::{Control, SharedClock, check_time};
use crate::{Action, Desk, event::BattleRound, prelude::*};

bounded!(SetUpMinutes, 1..=60, "tournament-set-up-time");

impl Desk {
    /// Whether the room may see a round's pairings. Until then they are the organiser's to check.
    pub fn is_shown(&self, number: BattleRound) -> bool {
        let is_latest = usize::from(number.get()) == self.rounds.len();
        let is_held = |round: &super::Round| self.plan.check_pairings && is_latest && !round.shown;
        self.round(number).is_ok_and(|round| !is_held(round))
    }
}

/// The latest round's clock. It has no times before its start is announced and after its last result.
pub fn round_time(game: &Game<Desk>, now: Millis) -> SharedClock {
    // A screen that has joined keeps to the desk's.
    if let Some(clock) = game.shared_clock() {
        return clock;
    }
    let (desk, revision) = (game.state(), game.clock_revision());
    if !desk.clock_started || desk.rounds.last().is_none_or(|round| round.is_complete()) {
        return SharedClock { revision, ..SharedClock::default() };
    }
    let (ends, paused) = match game.clock(now) {
        None => (None, None),
        Some(clock) if clock.paused => (None, Some(clock.left)),
        Some(_) => (game.clock_deadline(), None),
    };
    // After a wild date on the desk's device either may be no time at all, which every phone would refuse.
    let [starts, ends] =
        [Some(now + desk.clock_stamp.time - game.time(now)), ends].map(|time| check_time(time?).ok());
    SharedClock { starts, ends, paused, revision }
}

/// When the round's clock last changed, if a code may have been scanned before that. A table that plays by codes must scan again.
pub fn clock_changed_at(game: &Game<Desk>, now: Millis) -> Option<Millis> {
    let (desk, clock) = (game.state(), round_time(game, now));
    let is_running = clock.paused.is_some() || clock.ends.is_some_and(|ends| ends > now);
    let (number, _) = desk.latest_round().filter(|_| is_running && !desk.is_finished())?;
    let mut is_out = game.setup().is_shown(number);
    let (mut minutes, mut last_set_it, mut changed) = (game.setup().plan.settings.minutes, false, None);
    for entry in game.log() {
        let was_out = is_out;
        match &entry.action {
            Some(Action::Pair { round }) if *round == number => {
                (is_out, last_set_it, changed) = (!desk.plan.check_pairings, false, None);
            }
            Some(Action::Announce { .. } | Action::StartClock { .. }) => (is_out, last_set_it) = (true, true),
            Some(Action::Show { .. }) => (is_out, last_set_it) = (true, false),
            Some(Action::ChangePlan { plan }) => {
                last_set_it = std::mem::replace(&mut minutes, plan.settings.minutes) != minutes;
            }
            Some(_) => last_set_it = false,
            None => {}
        }
        let changes = match entry.control {
            None | Some(Control::Undo | Control::Redo) => last_set_it,
            Some(control) => !matches!(control, Control::Anchor { .. }),
        };
        if was_out && changes {
            changed = Some(entry.at);
        }
    }
    changed
}
