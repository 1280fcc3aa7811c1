//! Which game a screen shows: the one in a slot, as that changes, or one by its id.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use chaos_rules::log::{Command, Slot};
use chaos_rules::prelude::*;

use crate::keeper::{Keeper, Open};
use crate::{Changed, Library, Listener, Listing, News, NoAnswer, Start};

#[derive(Clone, PartialEq)]
pub enum Place {
    Slot(Slot),
    Id(String),
}

/// How the game on screen stands to the device's others.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Standing {
    /// It takes input: a slot's live game, a stand-in for one, or a kept fleet.
    #[default]
    Open,
    /// The same, but a stored game that does not open is in its place.
    InsteadOf {
        id: String,
        cause: Message,
    },
    /// An old game, which is only looked at.
    Past,
    Deleted,
    /// No game has the id that was asked for.
    Missing,
    /// Storage does not answer, and the game that belongs here is there.
    Unanswered,
}

/// Why a screen has to be drawn again, other than for its own input.
pub enum Seen<'a> {
    /// It shows another game, or this one stands differently.
    Afresh,
    OtherWindow(&'a News),
}

type Shown<R> = (Rc<Keeper<R>>, Listener<News>);

pub struct Viewer<R: Rules> {
    library: Rc<Library>,
    place: Place,
    fresh: fn() -> R,
    tell: Box<dyn Fn(Seen)>,
    shown: RefCell<Option<Shown<R>>>,
    standing: RefCell<Standing>,
    /// Counts loads, so that only the newest lands.
    loads: Cell<u32>,
    _listeners: (Listener<Changed>, Listener),
}

impl<R: Rules> Viewer<R> {
    /// Where there is no game, `fresh` stands in. That is stored with its first action.
    pub fn open(library: &Rc<Library>, place: Place, fresh: fn() -> R, tell: Box<dyn Fn(Seen)>) -> Rc<Self> {
        let viewer = Rc::new_cyclic(|viewer: &Weak<Self>| {
            let (changed, stalled) = (viewer.clone(), viewer.clone());
            let changes = library.changes.listen(move |change| {
                changed.upgrade().iter().filter(|viewer| viewer.is_concerned(change)).for_each(Self::load);
            });
            let signs = library.signs.listen(move |()| {
                stalled.upgrade().iter().filter(|it| it.library.is_stalled()).for_each(Self::go_without);
            });
            let (library, (shown, standing, loads)) = (Rc::clone(library), Default::default());
            Self { library, place, fresh, tell, shown, standing, loads, _listeners: (changes, signs) }
        });
        viewer.load();
        viewer
    }

    fn keeper(&self) -> Option<Rc<Keeper<R>>> {
        self.shown.borrow().as_ref().map(|(keeper, _)| Rc::clone(keeper))
    }

    /// `None` while the game loads.
    pub fn with_game<T>(&self, read: impl FnOnce(&Game<R>) -> T) -> Option<T> {
        self.keeper().map(|keeper| read(&keeper.game()))
    }

    /// False for a stand-in that has had no action yet.
    pub fn is_saved(&self) -> bool {
        self.keeper().is_some_and(|keeper| !keeper.is_stand_in())
    }

    pub fn is_by_id(&self) -> bool {
        matches!(self.place, Place::Id(_))
    }

    pub fn standing(&self) -> Standing {
        self.standing.borrow().clone()
    }

    pub fn takes_input(&self) -> bool {
        matches!(*self.standing.borrow(), Standing::Open | Standing::InsteadOf { .. })
    }

    pub fn run(&self, command: Command<R::Action>) -> Result<()> {
        let keeper = self.keeper().filter(|_| self.takes_input()).ok_or_else(Refusal::only_looking)?;
        self.watch_time();
        let was_stand_in = keeper.is_stand_in();
        keeper.run(command, self.library.device.now())?;
        if was_stand_in && let Some(slot) = keeper.slot() {
            let id = keeper.game().id().to_owned();
            self.loads.set(self.loads.get() + 1);
            self.standing.take();
            self.library.make_live(slot, &id);
        }
        Ok(())
    }

    /// For the host of other phones. It is `None` unless the game is stored and takes input.
    pub fn open_to_phones<T>(&self, enter: impl FnOnce(&mut Game<R>, Millis) -> T) -> Option<T> {
        let keeper = self.keeper().filter(|keeper| self.takes_input() && !keeper.is_stand_in())?;
        self.library.watch_time();
        Some(keeper.open_to_phones(|game| enter(game, self.library.device.now())))
    }

    /// Shows a new game, and stores it as its slot's live one.
    pub fn begin(self: &Rc<Self>, game: Game<R>, start: Start) {
        let slot = game.state().slot();
        self.loads.set(self.loads.get() + 1);
        self.show(self.library.keep(game, start, slot), Standing::Open);
    }

    /// The table would rather begin a new game than wait for storage.
    pub fn stop_waiting(&self) {
        self.standing.take();
        (self.tell)(Seen::Afresh);
    }

    /// Keeps the clock running if the device's time was set back, also while the page was closed.
    pub fn watch_time(&self) {
        self.library.watch_time();
        let Some(keeper) = self.keeper().filter(|keeper| self.takes_input() && !keeper.is_stand_in()) else {
            return;
        };
        let now = self.library.device.now();
        let anchor = keeper.game().rewound(self.library.seen(&keeper.game()), now);
        if let Some(anchor) = anchor {
            // Only a full log refuses it, and that takes no play either.
            keeper.run(Command::Control(anchor), now).ok();
        }
        self.library.note_seen(&keeper.game(), now);
    }

    fn is_concerned(&self, changed: &Changed) -> bool {
        let Changed::Game(id, slot) = changed else { return true };
        // A game that is looked at may have gained or lost its slot, and an empty slot may have its game back.
        let may_follow = match &self.place {
            Place::Slot(own) => Some(*own) == *slot || !self.is_saved(),
            Place::Id(own) => own == id || slot.is_some(),
        };
        may_follow || self.with_game(|game| game.id() == id) == Some(true)
    }

    fn load(self: &Rc<Self>) {
        let (viewer, load) = (Rc::clone(self), self.loads.get() + 1);
        self.loads.set(load);
        self.library.spawn(|_| async move {
            if viewer.follow(load).await.is_err() && viewer.loads.get() == load {
                viewer.go_without();
            }
        });
    }

    /// Does without the disk. A table can at least begin a game, but displaces none unawares.
    fn go_without(self: &Rc<Self>) {
        match (self.library.at_hand(&self.place), &self.place) {
            (Some((listing, parts)), _) => self.show_stored(&listing, parts),
            _ if self.keeper().is_some() => {}
            (_, Place::Slot(slot)) if !self.library.was_under_way(*slot) => self.stand_in(None),
            _ => self.stand_in(Some(Standing::Unanswered)),
        }
    }

    async fn follow(self: &Rc<Self>, load: u32) -> Result<(), NoAnswer> {
        let found = self.library.find_at(&self.place);
        // The save that it will most likely be is read meanwhile, and not after.
        let likely = self.library.likely_at(&self.place).filter(|id| !self.library.is_open(id));
        let read_ahead = likely.map(|id| (self.library.parts(&id), id));
        let found = found.await;
        let read_ahead = match read_ahead {
            Some((parts, id)) => Some((parts.await, id)),
            None => None,
        };
        let found = found?;
        match found {
            _ if self.loads.get() != load => {}
            // Storage was cleared, and the keeper of what is on screen mends that.
            None if self.is_saved() => {}
            Some(listing) if !listing.deleted || matches!(self.place, Place::Id(_)) => {
                let stored = match (self.library.keeper::<R>(&listing.id), read_ahead) {
                    (Some(_), _) => None,
                    (None, Some((parts, id))) if id == listing.id => parts?,
                    (None, _) => self.library.parts(&listing.id).await?,
                };
                if self.loads.get() == load {
                    self.show_stored(&listing, stored);
                }
            }
            _ => self.stand_in(None),
        }
        Ok(())
    }

    fn show_stored(self: &Rc<Self>, listing: &Listing, stored: Option<(crate::Parts, Start)>) {
        let slot_of = |game: &Game<R>| game.state().slot().filter(|_| listing.live && !listing.deleted);
        let keeper = match (self.library.keeper::<R>(&listing.id), stored) {
            (Some(keeper), _) => keeper,
            (None, None) => return self.stand_in(None),
            (None, Some((parts, start))) => match parts.open() {
                Ok(game) => {
                    let slot = slot_of(&game);
                    self.library.keep(game, start, slot)
                }
                Err(error) => {
                    let (id, cause) = (listing.id.clone(), error.reason());
                    return self.stand_in(Some(Standing::InsteadOf { id, cause }));
                }
            },
        };
        let (own_slot, slot) = (keeper.game().state().slot(), slot_of(&keeper.game()));
        // Format 1 could leave a quick score in the mission's slot.
        if matches!(self.place, Place::Slot(wanted) if own_slot != Some(wanted)) {
            return self.stand_in(None);
        }
        keeper.set_slot(slot);
        // Format 1 stored no clock for the alarms to go by.
        if !listing.facts && slot.is_some() && keeper.game().clock_ends().is_some() {
            keeper.save();
        }
        let standing = if own_slot == slot { Standing::Open } else { Standing::Past };
        self.show(keeper, if listing.deleted { Standing::Deleted } else { standing });
    }

    fn stand_in(self: &Rc<Self>, standing: Option<Standing>) {
        let (slot, otherwise) = match self.place {
            Place::Slot(slot) => (Some(slot), Standing::Open),
            Place::Id(_) => (None, Standing::Missing),
        };
        let device = &self.library.device;
        let fresh = || Game::new(&device.new_id(), (self.fresh)(), device.now()).ok();
        let shown = self.keeper().filter(|keeper| keeper.is_stand_in());
        if let Some(keeper) = shown.or_else(|| Some(self.library.keep(fresh()?, Start::StandIn, slot))) {
            self.show(keeper, standing.unwrap_or(otherwise));
        }
    }

    fn show(self: &Rc<Self>, keeper: Rc<Keeper<R>>, standing: Standing) {
        if self.keeper().is_some_and(|shown| Rc::ptr_eq(&shown, &keeper)) && self.standing() == standing {
            return;
        }
        let viewer = Rc::downgrade(self);
        let news = keeper.news.listen(move |news| {
            if let Some(viewer) = viewer.upgrade() {
                (viewer.tell)(Seen::OtherWindow(news));
            }
        });
        self.shown.replace(Some((keeper, news)));
        self.standing.replace(standing);
        self.watch_time();
        (self.tell)(Seen::Afresh);
    }
}
