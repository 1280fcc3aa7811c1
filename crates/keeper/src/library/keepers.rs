//! The open games. Each has one keeper, however many screens show it, and that outlasts them.

use std::{any::Any, cell::RefCell, rc::Rc};

use chaos_rules::{log::Slot, prelude::*};

use super::{Changed, Library};
use crate::keeper::{Keeper, Open};
use crate::{Change, Failure, Outcome, Start};

pub(super) type Keepers = RefCell<Vec<Rc<dyn Open>>>;

impl Library {
    /// Stores a new game, and makes it its slot's live one.
    pub fn add<R: Rules>(self: &Rc<Self>, game: Game<R>) {
        let slot = game.state().slot();
        self.keep(game, Start::New, slot);
    }

    /// Stores a game that was played elsewhere, and leaves the live one as it is.
    pub fn add_past<R: Rules>(self: &Rc<Self>, game: Game<R>) {
        self.keep(game, Start::New, None);
    }

    pub(crate) fn keep<R: Rules>(
        self: &Rc<Self>,
        game: Game<R>,
        start: Start,
        slot: Option<Slot>,
    ) -> Rc<Keeper<R>> {
        let id = game.id().to_owned();
        if let Some(slot) = slot.filter(|_| matches!(start, Start::New | Start::Draft)) {
            self.make_live(slot, &id);
        }
        let keeper = Keeper::new(Rc::clone(self), game, start, slot);
        let mut keepers = self.keepers.borrow_mut();
        // Each slot's game stays open, so that it is written again if storage is cleared.
        let is_live = |other: &Rc<dyn Open>| other.slot().is_some() && other.slot() != slot;
        keepers.retain(|other| other.id() != id && (is_live(other) || !is_resting(other)));
        keepers.push(Rc::clone(&keeper) as _);
        keeper
    }

    pub(crate) fn keeper<R: Rules>(&self, id: &str) -> Option<Rc<Keeper<R>>> {
        (self.open_game(id)? as Rc<dyn Any>).downcast().ok()
    }

    pub(super) fn open_game(&self, id: &str) -> Option<Rc<dyn Open>> {
        self.keepers.borrow().iter().find(|keeper| keeper.id() == id).cloned()
    }

    pub(crate) fn is_open(&self, id: &str) -> bool {
        self.open_game(id).is_some()
    }

    pub(super) fn open_games(&self) -> Vec<Rc<dyn Open>> {
        self.keepers.borrow().clone()
    }

    pub(super) fn look_again(&self, changed: &Changed) {
        match changed {
            Changed::Game(id, _) => self.open_game(id).into_iter().for_each(Open::look_again),
            Changed::Anything => self.open_games().into_iter().for_each(Open::look_again),
        }
    }

    /// For a deleted game, whose keeper would take its removal for a loss to mend.
    pub(super) fn close(&self, id: &str) {
        self.keepers.borrow_mut().retain(|keeper| keeper.id() != id || !keeper.is_settled());
    }

    /// Keeps a copy of each game whose write is still under way, as the page may be about to close.
    /// It gives their ids, each with whether the copy outlasts the page.
    pub fn copy_unsettled(&self) -> Vec<(String, bool)> {
        let unsettled = self.open_games().into_iter().filter(|keeper| !keeper.is_settled());
        unsettled.map(|keeper| (keeper.id(), keeper.copy())).collect()
    }

    pub(crate) fn write(
        self: &Rc<Self>,
        change: &Change,
    ) -> impl Future<Output = Result<Outcome, Failure>> + use<> {
        let Change { listing, from, .. } = change;
        let written = self.ask(self.device.write(change, self.claim_of(listing)));
        self.note_listing(listing);
        let (library, id, slot, is_new) = (Rc::clone(self), listing.id.clone(), listing.slot(), *from == 0);
        async move {
            let outcome = written.await?;
            let slot = slot.filter(|_| outcome == Outcome::TookSlot);
            if let Some(slot) = slot {
                library.forget_wish(slot, &id);
            }
            let changed = Changed::Game(id, slot);
            if outcome != Outcome::Unexpected {
                library.device.tell_others(&changed);
                // This window's other screens care about a game that has only now appeared.
                if is_new {
                    library.read_live_games();
                    library.changes.emit(&changed);
                }
            }
            Ok(outcome)
        }
    }
}

/// No screen shows it, and it has nothing to write.
fn is_resting(keeper: &Rc<dyn Open>) -> bool {
    Rc::strong_count(keeper) == 1 && keeper.is_settled()
}
