//! Keeps one game in step with its save. While a tab holds a game whole, it gets it stored whole.
//!
//! Each input is written at once, on the guess that storage ends where the last write left it. Whenever that guess
//! fails, or anything else is in doubt, the keeper does one thing: it reads the save, merges, and writes what is missing.

use std::cell::{Cell, Ref, RefCell};
use std::{any::Any, rc::Rc};

use chaos_rules::log::{Command, Control, ReadError, Slot};
use chaos_rules::prelude::*;

use crate::{Change, Failure, Library, Listing, LogEnd, Outcome, Parts, Signal, library::Unsaved};

/// What came of another tab's changes.
#[derive(Default)]
pub struct News {
    /// This tab's inputs that no longer meant the same.
    pub refusals: Vec<Refusal>,
    pub renumbered: bool,
    /// It was no tab, but a phone that has joined.
    pub is_from_afar: bool,
}

/// How much of a game storage has when a keeper takes it on.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Stored,
    /// None of it, and it is stored now.
    New,
    /// The same, but it stays out of History until something happens in it.
    Draft,
    /// None of it, and it is stored with its first input.
    StandIn,
    /// An unknown part, since it comes from an unsaved copy.
    Held,
}

pub struct Keeper<R: Rules> {
    library: Rc<Library>,
    game: RefCell<Game<R>>,
    start: Cell<Start>,
    /// The slot that the game takes back if storage forgets it.
    slot: Cell<Option<Slot>>,
    /// Where the stored log ends once the writes under way are done, unless that is in doubt.
    expected: RefCell<Option<LogEnd>>,
    /// Counts the reads. A write from before the last one has nothing to add to it.
    reads: Cell<u32>,
    reading: Cell<Reading>,
    safety: Cell<Safety>,
    /// Where the unsaved copy ended that was last made or taken in. Any other is another window's.
    held: RefCell<Option<LogEnd>>,
    /// When another phone's action last came in, by the steady clock, unless this one has acted since.
    from_afar: Cell<Option<Millis>>,
    pub news: Signal<News>,
}

/// From reading Undo's label until the finger has come down and lifted.
const TIME_TO_AIM: Millis = SECOND;

#[derive(Clone, Copy, PartialEq)]
enum Reading {
    No,
    Yes,
    /// Something changed while the read was under way.
    AndAgain,
}

#[derive(Clone, Copy, PartialEq)]
enum Safety {
    Stored,
    Writing,
    /// Storage failed, and the tab holds the game as it stands.
    Held,
}

impl<R: Rules> Keeper<R> {
    pub fn new(library: Rc<Library>, game: Game<R>, start: Start, slot: Option<Slot>) -> Rc<Self> {
        let expected = if start == Start::Stored { log_end(&game) } else { LogEnd::default() };
        let keeper = Rc::new(Self {
            library,
            game: RefCell::new(game),
            start: Cell::new(start),
            slot: Cell::new(slot),
            expected: RefCell::new(Some(expected)),
            reads: Cell::new(0),
            reading: Cell::new(Reading::No),
            safety: Cell::new(Safety::Stored),
            held: RefCell::default(),
            from_afar: Cell::default(),
            news: Signal::default(),
        });
        match start {
            Start::New | Start::Draft => keeper.save(),
            Start::Held => {
                keeper.safety.set(Safety::Writing);
                keeper.look();
            }
            Start::Stored | Start::StandIn => {}
        }
        keeper
    }

    pub fn game(&self) -> Ref<'_, Game<R>> {
        self.game.borrow()
    }

    pub fn is_stand_in(&self) -> bool {
        self.start.get() == Start::StandIn
    }

    pub fn set_slot(&self, slot: Option<Slot>) {
        self.slot.set(slot);
    }

    pub fn run(self: &Rc<Self>, command: Command<R::Action>, now: Millis) -> Result<()> {
        let has_just_come =
            self.from_afar.get().is_some_and(|at| self.library.device.steady() - at < TIME_TO_AIM);
        if let (Command::Control(Control::Undo), Some(line)) = (&command, self.game().undo_label()) {
            require!(!has_just_come, "stale", "live-undo-crossed", line);
        }
        let is_action = matches!(command, Command::Action(_));
        self.game.borrow_mut().run(command, now)?;
        // Undo now names this device's own action.
        if is_action {
            self.from_afar.set(None);
        }
        self.start.set(Start::New);
        self.save();
        Ok(())
    }

    /// Lets other phones' inputs be entered, and stores those that were.
    pub fn open_to_phones<T>(self: &Rc<Self>, enter: impl FnOnce(&mut Game<R>) -> T) -> T {
        let before = self.game().log().len();
        let result = enter(&mut self.game.borrow_mut());
        if self.game().log().len() > before {
            if self.game().log()[before..].iter().any(|it| matches!(it.control, None | Some(Control::Undo))) {
                self.from_afar.set(Some(self.library.device.steady()));
            }
            let renumbered =
                self.game().log()[before..].iter().filter_map(|it| it.action.as_ref()).any(R::renumbers);
            self.start.set(Start::New);
            self.save();
            self.news.emit(&News { refusals: Vec::new(), renumbered, is_from_afar: true });
        }
        result
    }

    /// Writes the listing, and the entries that storage lacks.
    pub fn save(self: &Rc<Self>) {
        let was_held = self.safety.replace(Safety::Writing) == Safety::Held;
        if was_held {
            self.hold();
        }
        let expected = self.expected.borrow().clone();
        match expected {
            Some(end) => self.write(end.count, end),
            // The read that is under way ends in a write.
            None if self.reading.get() != Reading::No => {}
            None => self.look(),
        }
    }

    /// Compares the game with its save, which another tab or a failure may have changed, and mends what differs.
    pub fn look(self: &Rc<Self>) {
        if self.is_stand_in() {
            return;
        }
        self.take_in_held();
        if self.reading.replace(Reading::AndAgain) != Reading::No {
            return;
        }
        self.reading.set(Reading::Yes);
        self.doubt();
        let found = self.library.read(self.game().id());
        self.then(found, |keeper, found| {
            let again = keeper.reading.replace(Reading::No) == Reading::AndAgain;
            keeper.compare(found);
            if again {
                keeper.look();
            }
        });
    }

    fn then<T>(
        self: &Rc<Self>,
        answer: impl Future<Output = T> + 'static,
        hear: impl FnOnce(Rc<Self>, T) + 'static,
    ) {
        let keeper = Rc::clone(self);
        self.library.spawn(|_| async { hear(keeper, answer.await) });
    }

    fn compare(self: &Rc<Self>, found: Result<Option<Parts>, Failure>) {
        let parts = match found {
            Ok(Some(parts)) => parts,
            Ok(None) => return self.write(0, LogEnd::default()),
            Err(_) => return self.fail(),
        };
        let end = LogEnd::of(&parts.entries);
        match parts.open::<R>() {
            Ok(theirs) => self.merge(theirs, end),
            // A later release has played on, and this one cannot tell what it would overwrite.
            Err(ReadError::Newer(_)) => self.fail(),
            Err(_) => self.write(0, end),
        }
    }

    fn merge(self: &Rc<Self>, theirs: Game<R>, end: LogEnd) {
        let news = self.join(theirs);
        if news.is_some() && self.safety.get() == Safety::Held {
            self.safety.set(Safety::Writing);
        }
        if self.game().log().len() > end.count {
            self.write(end.count, end);
        } else {
            self.expected.replace(Some(end));
            self.settle();
        }
        news.iter().for_each(|news| self.news.emit(news));
    }

    /// Takes on whatever the other copy has more.
    fn join(&self, theirs: Game<R>) -> Option<News> {
        let shared = self.game().shared_with(&theirs);
        (shared < theirs.log().len()).then(|| {
            let merged = self.game().merged_into(theirs);
            self.game.replace(merged.game);
            News { refusals: merged.refusals, renumbered: merged.renumbered, is_from_afar: false }
        })
    }

    fn held_by_another(&self) -> Option<Parts> {
        let parts = self.library.unsaved(self.game().id()).map(Unsaved::into_parts);
        parts.filter(|parts| Some(LogEnd::of(&parts.entries)) != *self.held.borrow())
    }

    /// Play that another window could not store counts here at once, so that nobody enters it again.
    fn take_in_held(&self) {
        let Some(parts) = self.held_by_another() else { return };
        self.held.replace(Some(LogEnd::of(&parts.entries)));
        if let Some(news) = parts.open().ok().and_then(|theirs| self.join(theirs)) {
            self.doubt();
            self.safety.set(Safety::Writing);
            self.news.emit(&news);
        }
    }

    fn write(self: &Rc<Self>, from: usize, expects: LogEnd) {
        if self.is_settled() {
            self.safety.set(Safety::Writing);
        }
        let change =
            Change { listing: self.listing(), expects, from, entries: self.game().entries_json(from) };
        let (reads, count) = (self.reads.get(), self.game().log().len());
        self.expected.replace(Some(log_end(&self.game())));
        self.then(self.library.write(&change), move |keeper, written| match written {
            _ if keeper.reads.get() != reads => {}
            Ok(Outcome::Unexpected) => keeper.look(),
            Ok(_) if keeper.game().log().len() == count => keeper.settle(),
            Ok(_) => {}
            // Some browsers say this of a write that did reach the disk.
            Err(_) => keeper.fail(),
        });
    }

    fn settle(self: &Rc<Self>) {
        self.safety.set(Safety::Stored);
        if self.held_by_another().is_some() {
            return self.look();
        }
        let id = self.game().id().to_owned();
        self.held.take();
        self.library.drop_unsaved(&id);
    }

    /// Whatever the writes under way report, it says nothing about the game as it now stands.
    fn doubt(&self) {
        self.expected.take();
        self.reads.set(self.reads.get().wrapping_add(1));
    }

    /// Storage says when it is worth looking again.
    fn fail(&self) {
        self.doubt();
        if self.safety.get() == Safety::Writing {
            self.hold();
        }
    }

    fn hold(&self) {
        self.take_in_held();
        self.safety.set(Safety::Held);
        let (listing, is_safe) = (self.listing(), self.keep_copy());
        self.library.note_listing(&listing);
        self.library.note_unwritten(&listing.id, Some(is_safe));
    }

    /// Whether the copy outlasts the page.
    fn keep_copy(&self) -> bool {
        let entries = self.game().entries_json(0);
        self.held.replace(Some(LogEnd::of(&entries)));
        self.library.keep_unsaved(&Unsaved { listing: self.listing(), entries })
    }
}

/// A keeper of any kind of game.
pub trait Open: Any {
    fn id(&self) -> String;
    fn slot(&self) -> Option<Slot>;
    /// Whether storage has confirmed all that there is to store.
    fn is_settled(&self) -> bool;
    fn look_again(self: Rc<Self>);
    fn listing(&self) -> Listing;
    /// Keeps a copy while the disk has yet to answer, and says whether that outlasts the page.
    fn copy(self: Rc<Self>) -> bool;
    /// The device's time has jumped from one to the other.
    fn carry_over(self: Rc<Self>, before: Millis, now: Millis);
}

impl<R: Rules> Open for Keeper<R> {
    fn id(&self) -> String {
        self.game().id().into()
    }

    fn slot(&self) -> Option<Slot> {
        self.slot.get()
    }

    fn is_settled(&self) -> bool {
        self.safety.get() == Safety::Stored
    }

    fn look_again(self: Rc<Self>) {
        self.look();
    }

    fn listing(&self) -> Listing {
        let listing =
            Listing { draft: self.start.get() == Start::Draft, ..Listing::of(&self.game(), self.slot.get()) };
        // It may have been deleted while it was unsaved.
        let Some(Unsaved { listing: copy, .. }) = self.library.unsaved(&listing.id) else { return listing };
        Listing { deleted: copy.deleted, deleted_at: copy.deleted_at, ..listing }
    }

    fn copy(self: Rc<Self>) -> bool {
        // It replaces any other window's copy, so it includes that.
        if self.held_by_another().is_some() {
            self.look();
        }
        self.keep_copy()
    }

    fn carry_over(self: Rc<Self>, before: Millis, now: Millis) {
        let time = self.game().time(before);
        // Only a full log refuses it, and that takes no play either.
        self.run(Command::Control(Control::Anchor { time }), now).ok();
    }
}

pub(crate) fn log_end<R: Rules>(game: &Game<R>) -> LogEnd {
    let count = game.log().len();
    LogEnd { count, last: game.entries_json(count.saturating_sub(1)).pop() }
}
