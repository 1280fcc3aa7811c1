//! Finding, reading, importing and deleting stored games. A read that fails is never taken for an absence.

use std::{collections::HashMap, rc::Rc};

use chaos_rules::log::{Slot, Summary};
use chaos_rules::prelude::*;

use super::{Changed, Library};
use crate::{Change, Claim, Failure, Index, Listing, Outcome, Parts, Patch, Place, Start};

/// A deleted game can be brought back for this long.
const GRACE: Millis = 24 * 60 * MINUTE;

/// Storage did not answer, which says nothing about what it holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoAnswer;

/// Newest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Games {
    pub found: Vec<Listing>,
    /// Otherwise storage did not answer, and these are only the games that are yet to be saved.
    pub is_whole: bool,
}

impl Games {
    pub fn whole(self) -> Result<Vec<Listing>, NoAnswer> {
        if self.is_whole { Ok(self.found) } else { Err(NoAnswer) }
    }
}

impl Library {
    /// The disk's index with all that is unsaved laid over it, and whether the disk answered.
    pub(super) fn look_up(
        self: &Rc<Self>,
        others: Option<Vec<String>>,
    ) -> impl Future<Output = (Index, bool)> + use<> {
        let others = others.map(|ids| ids.into_iter().chain(self.wishes().into_values()).collect());
        let (library, answer) = (Rc::clone(self), self.ask(self.device.index(others)));
        async move {
            let answer = answer.await.ok();
            let is_whole = answer.is_some();
            let index = library.lay_over(answer);
            index.listings.iter().filter(|it| it.deleted).for_each(|it| library.close(&it.id));
            (index, is_whole)
        }
    }

    pub(super) fn lay_over(&self, stored: Option<Index>) -> Index {
        let Index { mut slots, mut listings } =
            stored.unwrap_or_else(|| Index { slots: self.last_known_slots(), listings: Vec::new() });
        for unsaved in self.all_unsaved() {
            listings.retain(|stored| stored.id != unsaved.listing.id);
            // An unsaved game takes its slot if that is empty, as it will on the disk.
            if let Some(slot) = unsaved.listing.slot.clone() {
                slots.entry(slot).or_insert_with(|| unsaved.listing.id.clone());
            }
            listings.push(unsaved.listing);
        }
        let is_known = |id: &String| self.is_open(id) || listings.iter().any(|listing| listing.id == *id);
        slots.extend(self.wishes().into_iter().filter(|(_, id)| is_known(id)));
        self.note_slots(&slots);
        for listing in &mut listings {
            listing.live = slots.values().any(|id| *id == listing.id);
        }
        Index { slots, listings }
    }

    /// A game that needs no disk to be shown, as it is unsaved or open. Only an unsaved one comes with its parts.
    pub(crate) fn at_hand(&self, place: &Place) -> Option<(Listing, Option<(Parts, Start)>)> {
        let Index { slots, .. } = self.lay_over(None);
        let id = &id_at(place, &slots)?;
        let (listing, parts) = match self.unsaved(id) {
            Some(unsaved) => (unsaved.listing.clone(), Some((unsaved.into_parts(), Start::Held))),
            None => (self.open_game(id)?.listing(), None),
        };
        (!listing.deleted)
            .then(|| (Listing { live: slots.values().any(|live| live == id), ..listing }, parts))
    }

    /// Every game but the drafts. Those that were deleted long enough ago go for good.
    pub async fn list(self: &Rc<Self>) -> Games {
        let (Index { mut listings, .. }, is_whole) = self.look_up(None).await;
        listings.retain(|listing| !self.expire(listing) && !listing.draft);
        listings.sort_unstable_by_key(|listing| std::cmp::Reverse(listing.updated_at));
        Games { found: listings, is_whole }
    }

    /// Whether a game is past bringing back. It is removed only if that still holds a day later, as the date may be wrong.
    fn expire(self: &Rc<Self>, listing: &Listing) -> bool {
        let (now, id) = (self.device.now(), &listing.id);
        let is_over = |since: Millis| now.saturating_sub(since) > GRACE;
        let is_expired = listing.deleted && is_over(listing.deleted_at.unwrap_or(listing.updated_at))
            || listing.draft && !listing.live && is_over(listing.updated_at);
        match (is_expired, listing.expired_at) {
            (true, since) if since == 0 || since > now => self.patch(id, &Patch::Expiry { expired_at: now }),
            (true, since) if is_over(since) => {
                let removed = self.ask(self.device.remove(id));
                self.spawn(|_| async { removed.await.unwrap_or(()) });
            }
            (false, 1..) => self.patch(id, &Patch::Expiry { expired_at: 0 }),
            _ => {}
        }
        is_expired
    }

    pub async fn find(self: &Rc<Self>, id: &str) -> Result<Option<Listing>, NoAnswer> {
        self.find_at(&Place::Id(id.into())).await
    }

    /// Those of the ids that no listing has. If storage does not answer, that is known of none.
    pub async fn unlisted(self: &Rc<Self>, mut ids: Vec<String>) -> Vec<String> {
        let (index, is_whole) = self.look_up(Some(ids.clone())).await;
        ids.retain(|id| is_whole && index.listings.iter().all(|listing| listing.id != *id));
        ids
    }

    /// The game that a slot points to, even if it was deleted.
    pub async fn find_live(self: &Rc<Self>, slot: Slot) -> Result<Option<Listing>, NoAnswer> {
        self.find_at(&Place::Slot(slot)).await
    }

    /// Storage is asked at once, before the answer is awaited.
    pub(crate) fn find_at(
        self: &Rc<Self>,
        place: &Place,
    ) -> impl Future<Output = Result<Option<Listing>, NoAnswer>> + use<> {
        let (place, by_id) = (place.clone(), id_at(place, &HashMap::new()));
        let found = self.look_up(Some(by_id.into_iter().collect()));
        async move {
            let (Index { slots, listings }, is_whole) = found.await;
            let id = id_at(&place, &slots);
            let found = listings.into_iter().find(|listing| Some(&listing.id) == id.as_ref());
            if found.is_some() || is_whole { Ok(found) } else { Err(NoAnswer) }
        }
    }

    /// The id of the game that was there when storage last answered.
    pub(crate) fn likely_at(&self, place: &Place) -> Option<String> {
        id_at(place, &self.last_known_slots())
    }

    pub(crate) fn read(
        self: &Rc<Self>,
        id: &str,
    ) -> impl Future<Output = Result<Option<Parts>, Failure>> + use<> {
        self.ask(self.device.read(id))
    }

    /// A game's parts, whether or not they can be read, and how much of them is on the disk.
    pub fn parts(
        self: &Rc<Self>,
        id: &str,
    ) -> impl Future<Output = Result<Option<(Parts, Start)>, NoAnswer>> + use<> {
        let (library, id, stored) = (Rc::clone(self), id.to_owned(), self.read(id));
        async move {
            let stored = stored.await;
            match library.unsaved(&id) {
                Some(unsaved) => Ok(Some((unsaved.into_parts(), Start::Held))),
                None => Ok(stored.map_err(|_| NoAnswer)?.map(|parts| (parts, Start::Stored))),
            }
        }
    }

    /// Writes a game out of a file, with no second try. False means that another window changed it meanwhile.
    pub async fn import(self: &Rc<Self>, change: Change) -> Result<bool, Failure> {
        let outcome = self.ask(self.device.write(&change, Claim::Never)).await?;
        let changed = Changed::Game(change.listing.id, None);
        self.device.tell_others(&changed);
        self.look_again(&changed);
        Ok(outcome != Outcome::Unexpected)
    }

    /// The game keeps its date, and so its place in the list.
    pub fn set_deleted(self: &Rc<Self>, id: &str, deleted: bool) {
        let deleted_at = self.device.now();
        if let Some(mut unsaved) = self.unsaved(id) {
            (unsaved.listing.deleted, unsaved.listing.deleted_at) = (deleted, Some(deleted_at));
            self.keep_unsaved(&unsaved);
        }
        let patched = self.ask(self.device.patch(id, &Patch::Deletion { deleted, deleted_at }));
        let changed = Changed::Game(id.into(), None);
        self.spawn(|library| async move {
            // After a failure too, the lists show how things stand.
            patched.await.ok();
            library.tell_everyone(&changed);
        });
    }

    /// Gives a listing the title and status that its game has today, unless it has been played since.
    pub fn relist(self: &Rc<Self>, listing: &Listing, Summary { title, status, .. }: Summary) {
        self.patch(&listing.id, &Patch::Words { title, status, facts: true, updated_at: listing.updated_at });
    }

    /// For tidying, which is done again the next time if it fails.
    fn patch(self: &Rc<Self>, id: &str, patch: &Patch) {
        let patched = self.ask(self.device.patch(id, patch));
        self.spawn(|_| async { patched.await.unwrap_or(()) });
    }
}

fn id_at(place: &Place, slots: &HashMap<String, String>) -> Option<String> {
    match place {
        Place::Slot(slot) => slots.get(slot.key()).cloned(),
        Place::Id(id) => Some(id.clone()),
    }
}
