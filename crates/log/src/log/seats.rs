//! What a phone that sits at a game may enter, and whether that still means the same when it reaches the host.

use super::{Command, Control, Entry, Mark, Since};
use crate::prelude::*;

/// A House or a side, by a number that stays its own.
pub type Seat = u8;

/// A game that several phones can share.
pub trait Seated: Rules {
    /// Each with its name, in the order in which they are shown.
    fn named_seats(&self) -> Vec<(Seat, Message)>;

    /// The seat that may enter this action. Only the host may enter the others.
    fn seat_for(&self, action: &Self::Action) -> Option<Seat>;

    /// What takes back the action that led to this state, and leaves all that comes after it.
    /// Without one, only Undo does.
    fn taking_back(&self, _action: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// How the host can still enter an action that was made in time.
    fn as_late(_action: &Self::Action) -> Option<Self::Action> {
        None
    }

    /// Who plays. An invitation lasts from one game to the next while this stays the same.
    fn company(&self) -> String;
}

impl<R: Seated> Game<R> {
    /// The entry that Undo would take back.
    pub fn to_undo(&self) -> Option<&Entry<R>> {
        self.standing().last()
    }

    /// What takes back a phone's entry, unless the game has moved on from it.
    pub fn taking_back(&self, by: Mark) -> Option<Command<R::Action>> {
        let (stamps, entries): (Vec<Stamp>, Vec<_>) = self.stamped().unzip();
        let at = entries.iter().rposition(|entry| entry.by() == Some(by))?;
        let then = self.state_after(&stamps[..=at], at + 1).ok()?;
        let actions: Vec<_> = entries[at + 1..].iter().filter_map(|entry| entry.action.clone()).collect();
        let back = then.taking_back(entries[at].action.as_ref()?);
        let back =
            back.filter(|back| self.state().still_means(back, &Since { then: &then, actions: &actions }));
        let undo = || (self.to_undo()?.by() == Some(by)).then_some(Command::Control(Control::Undo));
        back.map(Command::Action).or_else(undo)
    }

    /// Whether an action still means what it did on a phone that had `seen` so many entries, and its own since.
    pub fn still_means(&self, action: &R::Action, seen: usize, phone: u64) -> bool {
        if seen >= self.log().len() {
            return seen == self.log().len();
        }
        let (mut known, mut undone) = (Vec::new(), Vec::new());
        for (number, entry) in (1..).zip(self.log()) {
            match entry.control {
                _ if number > seen && entry.by().is_none_or(|by| by.0 != phone) => {}
                None => known.push(Stamp { entry: number, time: entry.at }),
                Some(Control::Undo) => undone.extend(known.pop()),
                Some(Control::Redo) => known.extend(undone.pop()),
                Some(_) => {}
            }
        }
        let standing: Vec<Stamp> = self.stamped().map(|(stamp, _)| stamp).collect();
        let shared = known.iter().zip(&standing).take_while(|(one, other)| one.entry == other.entry).count();
        let only_in = |one: &[Stamp], other: &[Stamp]| -> Vec<R::Action> {
            let is_own =
                |stamp: &&Stamp| other[shared..].binary_search_by_key(&stamp.entry, |it| it.entry).is_err();
            one[shared..]
                .iter()
                .filter(is_own)
                .filter_map(|stamp| self.log()[stamp.entry - 1].action.clone())
                .collect()
        };
        let actions = [only_in(&known, &standing), only_in(&standing, &known)].concat();
        if actions.is_empty() {
            return true;
        }
        // Its own entries may rest on one that the host entered in its place.
        let without_own = &known[..known.partition_point(|stamp| stamp.entry <= seen)];
        let then = self
            .state_after(&known, shared)
            .or_else(|_| self.state_after(without_own, shared.min(without_own.len())));
        then.is_ok_and(|then| self.state().still_means(action, &Since { then: &then, actions: &actions }))
    }
}
