//! Which game is live in each slot.

use std::cell::{Cell, RefCell};
use std::{collections::HashMap, rc::Rc};

use chaos_rules::log::{Slot, read_json, write_json};

use super::{Changed, Library};
use crate::{Claim, Index, Listing};

/// The game that each slot should point to, until the disk has taken that.
const WISHES: &str = "unsaved-slots";
/// Each slot's unfinished game, which says that there is one while the disk does not answer.
const UNDER_WAY: &str = "under-way";

type BySlot<T = String> = HashMap<String, T>;

#[derive(Default)]
pub(super) struct Slots {
    /// As last seen, for what must be known at once: the clocks and the home screen.
    live: RefCell<BySlot<Listing>>,
    /// A slot gets this game back if storage is cleared.
    last: RefCell<BySlot>,
    /// Counts this window's changes to `live`, which a read that began before them must not undo.
    notes: Cell<u32>,
}

impl Library {
    pub fn live_games(&self) -> Vec<(Slot, Listing)> {
        let live = self.slots.live.borrow();
        live.iter().filter_map(|(key, listing)| Some((Slot::with_key(key)?, listing.clone()))).collect()
    }

    pub fn make_live(self: &Rc<Self>, slot: Slot, id: &str) {
        // A jump from before this game was live is none of its business.
        self.watch_time();
        self.keep_wish(slot, Some(id));
        let mut under_way = self.by_slot(UNDER_WAY);
        under_way.entry(slot.key().into()).and_modify(|live| *live = id.into());
        self.keep_by_slot(UNDER_WAY, &under_way);
        self.slots.last.borrow_mut().insert(slot.key().into(), id.into());
        self.store_slot(slot, id.into());
    }

    /// Whether the slot had an unfinished game when the disk last answered, perhaps before this page was loaded.
    pub fn was_under_way(&self, slot: Slot) -> bool {
        self.by_slot(UNDER_WAY).contains_key(slot.key())
    }

    pub(super) fn last_known_slots(&self) -> BySlot {
        self.slots.last.borrow().clone().into_iter().chain(self.by_slot(UNDER_WAY)).collect()
    }

    pub(super) fn wishes(&self) -> BySlot {
        self.by_slot(WISHES)
    }

    fn by_slot(&self, key: &str) -> BySlot {
        read_json(&self.device.get(key)).unwrap_or_default()
    }

    fn keep_by_slot(&self, key: &str, ids: &BySlot) {
        self.device.set(key, &if ids.is_empty() { String::new() } else { write_json(ids) });
    }

    fn keep_wish(&self, slot: Slot, id: Option<&str>) {
        let mut wishes = self.wishes();
        wishes.remove(slot.key());
        wishes.extend(id.map(|id| (slot.key().into(), id.into())));
        self.keep_by_slot(WISHES, &wishes);
    }

    pub(super) fn forget_wish(&self, slot: Slot, id: &str) {
        if self.wishes().get(slot.key()).is_some_and(|wished| wished == id) {
            self.keep_wish(slot, None);
        }
    }

    pub(super) fn store_slots(self: &Rc<Self>) {
        for (slot, id) in self.wishes().into_iter().filter_map(|(key, id)| Some((Slot::with_key(&key)?, id)))
        {
            self.store_slot(slot, id);
        }
    }

    /// A slot never points to a game that is not stored. That game's first write sets it instead.
    fn store_slot(self: &Rc<Self>, slot: Slot, id: String) {
        let is_set = self.ask(self.device.set_slot(slot, &id));
        self.spawn(|library| async move {
            match is_set.await {
                Ok(true) => library.forget_wish(slot, &id),
                Ok(false) if library.is_open(&id) => return,
                Ok(false) if library.unsaved(&id).is_none() => return library.forget_wish(slot, &id),
                Ok(false) | Err(_) => return library.hear(&Changed::Game(id, Some(slot))),
            }
            library.tell_everyone(&Changed::Game(id, Some(slot)));
        });
    }

    pub(super) fn claim_of(&self, listing: &Listing) -> Claim {
        let Some(slot) = &listing.slot else { return Claim::Never };
        match (self.wishes().get(slot), self.slots.last.borrow().get(slot)) {
            (Some(wished), _) if *wished == listing.id => Claim::Always,
            (None, last) if last.is_none_or(|last| *last == listing.id) => Claim::IfEmpty,
            _ => Claim::Never,
        }
    }

    pub(super) fn note_slots(&self, slots: &BySlot) {
        self.slots.last.borrow_mut().extend(slots.clone());
    }

    /// Takes in a change that this window is about to write.
    pub(crate) fn note_listing(&self, listing: &Listing) {
        let is_live = !listing.deleted && self.claim_of(listing) != Claim::Never;
        let Some(slot) = listing.slot.clone().filter(|_| is_live) else { return };
        self.slots.notes.set(self.slots.notes.get().wrapping_add(1));
        self.slots.live.borrow_mut().insert(slot, listing.clone());
        self.signs.emit(&());
    }

    pub(super) fn read_live_games(self: &Rc<Self>) {
        // Asking after the open games too closes those that were deleted.
        let open = self.open_games().iter().map(|keeper| keeper.id()).collect();
        let (notes, found) = (self.slots.notes.get(), self.look_up(Some(open)));
        self.spawn(|library| async move {
            let (Index { slots, listings }, is_whole) = found.await;
            if library.slots.notes.get() != notes {
                return library.read_live_games();
            }
            // Storage that does not answer has emptied no slot, and the clocks must run on.
            let before = library.slots.live.take().into_values().filter(|_| !is_whole);
            let known: Vec<Listing> = listings.into_iter().chain(before).collect();
            let listing_of = |id| known.iter().find(|it| it.id == id).filter(|it| !it.deleted).cloned();
            let live: BySlot<Listing> =
                slots.into_iter().filter_map(|(slot, id)| Some((slot, listing_of(id)?))).collect();
            let under_way = live.iter().filter(|(_, game)| !game.finished && !game.draft);
            let under_way = under_way.map(|(slot, game)| (slot.clone(), game.id.clone())).collect();
            library.slots.live.replace(live);
            if is_whole {
                library.keep_by_slot(UNDER_WAY, &under_way);
                library.carry_over_old_jumps();
            }
            library.signs.emit(&());
        });
    }
}
