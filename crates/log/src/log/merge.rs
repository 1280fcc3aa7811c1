//! Two copies of one game that went different ways, as in two tabs, become one again.

use super::{Command, Control, Entry};
use crate::prelude::*;

/// What the game was when an input was made, and what has been done or undone since.
pub struct Since<'a, R: Rules> {
    pub then: &'a R,
    pub actions: &'a [R::Action],
}

pub struct Merged<R: Rules> {
    pub game: Game<R>,
    /// Why each of our inputs that was left out no longer means the same.
    pub refusals: Vec<Refusal>,
    /// The other copy moved ships, Houses or cards, so a place that is open on screen may now be another's.
    pub renumbered: bool,
}

impl<R: Rules> Entry<R> {
    fn is_same_input(&self, other: &Self) -> bool {
        // Two windows may each have taken one proposal.
        let is_same_moment =
            self.by().zip(other.by()).map_or(self.at == other.at, |(one, other)| one == other);
        is_same_moment && self.action == other.action && self.control == other.control
    }
}

impl<R: Rules> Game<R> {
    /// How many entries both logs begin with.
    pub fn shared_with(&self, other: &Self) -> usize {
        self.log().iter().zip(other.log()).take_while(|(one, other)| one.is_same_input(other)).count()
    }

    /// Their log, and after it each input that only ours has, if it still means the same.
    pub fn merged_into(&self, mut theirs: Self) -> Merged<R> {
        let (start, their_end) = (self.shared_with(&theirs), theirs.log().len());
        let mut refusals = Vec::new();
        let renumbered = self.differences(&theirs).iter().any(R::renumbers);
        if start < self.log().len()
            && let Ok(mut then) = self.copy_up_to(self.id(), start)
        {
            let mut unmatched: Vec<Entry<R>> = theirs.log()[start..their_end].to_vec();
            for (entry, line) in self.log().iter().zip(self.lines()).skip(start) {
                // A third tab may have carried this very input over already, or have taken the proposal as late.
                let is_twin = |theirs: &Entry<R>| {
                    theirs.is_same_input(entry) || entry.by().is_some() && theirs.by() == entry.by()
                };
                if let Some(twin) = unmatched.iter().position(is_twin) {
                    unmatched.remove(twin);
                } else if let Err(refusal) = theirs.repeat(entry, &then) {
                    refusals.push(refusal!("stale", "log-other-tab-quicker", line, cause = refusal.reason));
                }
                // It was recorded once in just this order, so it is again.
                then.record(entry.clone()).ok();
            }
        }
        Merged { game: theirs, refusals, renumbered }
    }

    /// The actions that stand in one game and not in the other.
    fn differences(&self, other: &Self) -> Vec<R::Action> {
        let start = self.standing().zip(other.standing()).take_while(|(a, b)| a.is_same_input(b)).count();
        let only_in = |one: &Self, another: &Self| -> Vec<R::Action> {
            let others: Vec<_> = another.standing().skip(start).collect();
            let own =
                one.standing().skip(start).filter(|it| !others.iter().any(|other| other.is_same_input(it)));
            own.filter_map(|entry| entry.action.clone()).collect()
        };
        [only_in(self, other), only_in(other, self)].concat()
    }

    /// Decides again an input that was made on `then`.
    fn repeat(&mut self, entry: &Entry<R>, then: &Self) -> Result<()> {
        let is_same = |one: Option<&Entry<R>>, other: Option<&Entry<R>>| {
            one.zip(other).is_some_and(|(one, other)| one.is_same_input(other))
        };
        let (means_the_same, changed) = match (&entry.action, entry.control) {
            (Some(action), _) => {
                let since = Since { then: then.state(), actions: &then.differences(self) };
                (self.state().still_means(action, &since), say!("log-stale-game"))
            }
            (_, Some(Control::Undo)) => {
                (is_same(then.standing().last(), self.standing().last()), say!("log-stale-undo"))
            }
            (_, Some(Control::Redo)) => (is_same(then.to_redo(), self.to_redo()), say!("log-stale-redo")),
            // The time is anchored afresh whenever that is needed.
            (_, Some(Control::Anchor { .. }) | None) => return Ok(()),
            (_, Some(_)) => (self.has_the_clock_of(then, entry), say!("log-stale-clock")),
        };
        match (&entry.action, entry.control) {
            _ if !means_the_same => Err(Refusal::new("stale", changed)),
            (Some(action), _) => self.run_for(entry.by(), Command::Action(action.clone()), entry.at),
            (_, control) => control
                .map_or(Ok(()), |control| self.run_for(entry.by(), Command::Control(control), entry.at)),
        }
    }

    /// Whether both show the same clock, at the later of their times.
    fn has_the_clock_of(&self, other: &Self, entry: &Entry<R>) -> bool {
        let now = entry.at.max(self.last_played());
        let started = |game: &Self| game.state().timer().map(|timer| timer.started.time);
        started(self) == started(other)
            && self.clock(now) == other.clock(now)
            && self.added_time() == other.added_time()
    }
}
