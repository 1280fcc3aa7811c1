//! A follower's copy of the host's game. It is in History under the host's id, and is never the live game.

use std::{cell::RefCell, rc::Rc};

use chaos_rules::{
    log::{Kinship, ReadError},
    prelude::*,
};

use crate::{Change, Library, Listing, LogEnd, Parts, keeper::log_end, library::Unsaved};

/// After storage has failed.
const REST: Millis = 5 * SECOND;

enum State {
    Unknown,
    Reading,
    Found(Option<Parts>),
    At(LogEnd),
    Failed(Millis),
    /// This device plays that game itself, or has another under its id that it cannot copy.
    Taken,
}

pub struct Mirror {
    library: Rc<Library>,
    /// With the game's id.
    state: RefCell<(String, State)>,
    /// Where the unsaved copy ends that it last made.
    held: RefCell<Option<LogEnd>>,
}

impl Mirror {
    pub fn new(library: Rc<Library>) -> Rc<Self> {
        Rc::new(Self {
            library,
            state: RefCell::new((String::new(), State::Unknown)),
            held: RefCell::default(),
        })
    }

    /// Takes the next step towards storing the game as it stands. It is called often, and mostly does nothing.
    pub fn keep<R: Rules>(self: &Rc<Self>, game: &Game<R>) {
        let (id, before) = self.state.replace((String::new(), State::Unknown));
        let (end, now) = (log_end(game), self.library.device.now());
        let after = match if id == game.id() { before } else { State::Unknown } {
            State::Unknown if game.log().is_empty() => State::Unknown,
            State::Unknown => self.read(game.id()),
            State::Failed(at) if !(0..REST).contains(&(now - at)) => State::Unknown,
            State::Found(None) => self.write(game, 0, LogEnd::default()),
            State::Found(Some(stored)) => self.replace(&stored, game),
            State::At(stored) if stored == end => State::At(stored),
            State::At(stored)
                if game.entries_json(stored.count.saturating_sub(1)).first() == stored.last.as_ref() =>
            {
                self.write(game, stored.count, stored)
            }
            State::At(_) => self.read(game.id()),
            waiting @ (State::Reading | State::Failed(_) | State::Taken) => waiting,
        };
        if matches!(after, State::Failed(_)) || self.library.is_stalled() && !matches!(after, State::Taken) {
            self.hold(game);
        }
        self.state.replace((game.id().into(), after));
    }

    fn replace<R: Rules>(self: &Rc<Self>, stored: &Parts, game: &Game<R>) -> State {
        match stored.open::<R>() {
            Ok(own) if matches!(game.kinship(&own), Kinship::Same | Kinship::Later) => {}
            // The host lost those entries, or somebody played on here. Either way they are not written over.
            Ok(own) => own.as_copy().into_iter().for_each(|copy| self.library.add_past(copy)),
            Err(ReadError::Damaged(_)) if stored.head == game.head_json() => {}
            Err(_) => {
                self.let_go(game.id(), usize::MAX);
                return State::Taken;
            }
        }
        let entries = game.entries_json(0);
        let shared = entries.iter().zip(&stored.entries).take_while(|(one, other)| one == other).count();
        self.write(game, shared, LogEnd::of(&stored.entries))
    }

    /// The library stores an unsaved copy once it can, also after this phone has left the table.
    fn hold<R: Rules>(&self, game: &Game<R>) {
        let (library, id, end) = (&self.library, game.id(), Some(log_end(game)));
        let is_live = || library.live_games().iter().any(|(_, live)| live.id == id);
        if game.log().is_empty() || *self.held.borrow() == end || is_live() {
            return;
        }
        let entries = game.entries_json(0);
        if library.unsaved(id).is_none_or(|it| self.is_own(&it) || entries.starts_with(&it.entries)) {
            self.held.replace(end);
            let is_safe = library.keep_unsaved(&Unsaved { listing: Listing::of(game, None), entries });
            library.note_unwritten(id, Some(is_safe));
        }
    }

    /// Drops its unsaved copy, unless that has more entries.
    fn let_go(&self, id: &str, entries: usize) {
        if self.library.unsaved(id).is_some_and(|it| self.is_own(&it) && it.entries.len() <= entries) {
            self.library.drop_unsaved(id);
        }
    }

    fn is_own(&self, unsaved: &Unsaved) -> bool {
        *self.held.borrow() == Some(LogEnd::of(&unsaved.entries))
    }

    fn read(self: &Rc<Self>, id: &str) -> State {
        let (mirror, id) = (Rc::clone(self), id.to_owned());
        self.library.spawn(|library| async move {
            let state = match (library.find(&id).await, library.read(&id).await) {
                (Ok(Some(Listing { live: true, .. })), _) => State::Taken,
                (Ok(_), Ok(found)) => State::Found(found),
                _ => State::Failed(library.device.now()),
            };
            mirror.note(&id, state);
        });
        State::Reading
    }

    fn write<R: Rules>(self: &Rc<Self>, game: &Game<R>, from: usize, expects: LogEnd) -> State {
        let change =
            Change { listing: Listing::of(game, None), expects, from, entries: game.entries_json(from) };
        let (mirror, id) = (Rc::clone(self), game.id().to_owned());
        let count = game.log().len();
        self.library.spawn(|library| async move {
            match library.import(change).await {
                Ok(true) => mirror.let_go(&id, count),
                Ok(false) => mirror.note(&id, State::Unknown),
                Err(_) => mirror.note(&id, State::Failed(library.device.now())),
            }
        });
        State::At(log_end(game))
    }

    fn note(&self, id: &str, state: State) {
        let mut own = self.state.borrow_mut();
        if own.0 == id {
            own.1 = state;
        }
    }
}
