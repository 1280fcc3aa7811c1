//! A follower's copy of the host's game. It is in History under the host's id, and is never the live game.

use std::{cell::RefCell, rc::Rc};

use chaos_rules::prelude::*;

use crate::{Change, Library, Listing, LogEnd, Parts, keeper::log_end};

/// After storage has failed.
const REST: Millis = 5 * SECOND;

enum State {
    Unknown,
    Reading,
    Found(Option<Parts>),
    At(LogEnd),
    Failed(Millis),
    /// This device plays that game itself.
    Live,
}

pub struct Mirror {
    library: Rc<Library>,
    /// With the game's id.
    state: RefCell<(String, State)>,
}

impl Mirror {
    pub fn new(library: Rc<Library>) -> Rc<Self> {
        Rc::new(Self { library, state: RefCell::new((String::new(), State::Unknown)) })
    }

    /// Takes the next step towards storing the game as it stands. It is called often, and mostly does nothing.
    pub fn keep<R: Rules>(self: &Rc<Self>, game: &Game<R>) {
        let (id, before) = self.state.replace((String::new(), State::Unknown));
        let (end, now) = (log_end(game), self.library.device.now());
        let after = match if id == game.id() { before } else { State::Unknown } {
            State::Unknown if game.log().is_empty() => State::Unknown,
            State::Unknown => self.read(game.id()),
            State::Failed(at) if !(0..REST).contains(&(now - at)) => State::Unknown,
            State::Found(stored) => {
                let (entries, stored_entries) =
                    (game.entries_json(0), stored.as_ref().map_or(&[][..], |it| &it.entries));
                let shared =
                    entries.iter().zip(stored_entries).take_while(|(one, other)| one == other).count();
                // The host lost those entries, or somebody played on here. Either way they are not written over.
                let apart = stored.as_ref().filter(|_| shared < stored_entries.len());
                if let Some(copy) = apart.and_then(|it| it.open::<R>().ok()?.as_copy().ok()) {
                    self.library.add_past(copy);
                }
                self.write(game, shared, LogEnd::of(stored_entries))
            }
            State::At(stored) if stored == end => State::At(stored),
            State::At(stored)
                if game.entries_json(stored.count.saturating_sub(1)).first() == stored.last.as_ref() =>
            {
                self.write(game, stored.count, stored)
            }
            State::At(_) => self.read(game.id()),
            waiting @ (State::Reading | State::Failed(_) | State::Live) => waiting,
        };
        self.state.replace((game.id().into(), after));
    }

    fn read(self: &Rc<Self>, id: &str) -> State {
        let (mirror, id) = (Rc::clone(self), id.to_owned());
        self.library.spawn(|library| async move {
            let state = match (library.find(&id).await, library.parts(&id).await) {
                (Ok(Some(Listing { live: true, .. })), _) => State::Live,
                (Ok(_), Ok(found)) => State::Found(found.map(|(parts, _)| parts)),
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
        self.library.spawn(|library| async move {
            match library.import(change).await {
                Ok(true) => {}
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
