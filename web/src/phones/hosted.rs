//! This device as the host of a slot's live game, whichever screen it shows.

use std::{
    cell::RefCell,
    cmp::Ordering,
    rc::{Rc, Weak},
};

use chaos_live::{Company, Host, Hosting, Invitation, LateInput, Post, To};
use chaos_rules::log::{Game, Millis, Seat, read_json, write_json};
use gloo_timers::callback::Timeout;
use keeper::{Listener, Place, Viewer};

use super::{
    Joins,
    farewell::see_off,
    link::{Link, State},
};
use crate::{
    kit::browser::{random, redraws},
    prelude::*,
};

/// All that the host's screens show of the other phones.
#[derive(Clone, Default, PartialEq)]
pub struct Facts {
    pub invitation: Option<Invitation>,
    pub game: String,
    pub seats: Vec<(Seat, Message)>,
    pub company: Company,
    pub late: Vec<LateInput>,
    pub is_on_line: bool,
    pub is_elsewhere: bool,
    pub other_format: Option<Ordering>,
}

pub struct Hosted<R: Joins> {
    viewer: Rc<Viewer<R>>,
    pub link: Rc<Link>,
    host: RefCell<Option<Host<R>>>,
    pub facts: RefCell<Facts>,
    _writes: Listener,
}

impl<R: Joins> Hosted<R> {
    pub fn start() -> Rc<Self> {
        let hosted = Rc::new_cyclic(|hosted: &Weak<Self>| {
            let hosted = hosted.clone();
            let step = Callback::from(move |posts: Vec<Post>| {
                hosted.upgrade().iter().for_each(|hosted| {
                    hosted.step(|host, game, now| {
                        posts.iter().for_each(|post| host.hear(&post.bytes, game, now))
                    })
                })
            });
            // The host's own tap is drawn before the others are told of it.
            let soon = step.reform(|()| Vec::new());
            let _writes = library().signs.listen(move |()| {
                let soon = soon.clone();
                Timeout::new(0, move || soon.emit(())).forget();
            });
            let viewer = Viewer::open(&library(), Place::Slot(R::SLOT), R::stand_in, Box::new(|_| ()));
            let (host, facts) = Default::default();
            Self { viewer, link: Link::new(hosting(R::SLOT).key(), step), host, facts, _writes }
        });
        company::host(R::SLOT, Rc::downgrade(&hosted) as _);
        hosted
    }

    pub fn step(&self, work: impl FnOnce(&mut Host<R>, &mut Game<R>, Millis)) {
        let kept = hosting(R::SLOT);
        let is_deleted =
            self.viewer.with_game(|_| ()).is_some() && self.viewer.takes_input() && !self.viewer.is_saved();
        let facts = if kept.text().is_empty() {
            // Another window has ended it.
            return redraws().emit(&());
        } else if !self.link.has_turn(shell::now()) {
            self.host.take();
            Some(Facts { is_elsewhere: true, ..Facts::default() })
        } else if is_deleted && kept.text() != company::WANTED {
            self.viewer
                .with_game(|game| self.serve(&mut game.clone(), shell::now(), |host, _, _| host.end()))
                .flatten()
        } else {
            self.viewer.open_to_phones(|game, now| self.serve(game, now, work)).flatten()
        };
        let posts = self.host.borrow_mut().as_mut().map(Host::posts);
        self.link.send(posts.unwrap_or_default());
        if let Some(mut host) = self.host.borrow_mut().take_if(|host| host.has_ended()) {
            see_off(host.invitation(), move |bytes| {
                host.see_off(bytes, shell::now());
                host.posts()
            });
        }
        if facts.is_some_and(|facts| self.facts.replace(facts.clone()) != facts) {
            redraws().emit(&());
        }
    }

    fn serve(
        &self,
        game: &mut Game<R>,
        now: Millis,
        work: impl FnOnce(&mut Host<R>, &mut Game<R>, Millis),
    ) -> Option<Facts> {
        let (pref, mut host) = (hosting(R::SLOT), self.host.borrow_mut());
        if host.is_none() {
            let kept = read_json(&pref.text()).or_else(|| Some(Hosting::new(random()?, game, now)))?;
            pref.keep(&write_json(&kept));
            *host = Some(Host::new(kept, random()?));
        }
        let host = host.as_mut()?;
        let (before, invitation) = (host.kept().clone(), host.invitation());
        let state = self.link.tend(|| (invitation.room(), vec![To::Host]), false, now);
        if state == State::JustUp {
            host.reconnected();
        }
        host.own_seat = game.state().owners_seat();
        work(host, game, now);
        host.follow(game, now);
        if *host.kept() != before {
            pref.keep(&if host.has_ended() { String::new() } else { write_json(host.kept()) });
        }
        Some(Facts {
            invitation: Some(invitation),
            game: game.id().into(),
            seats: game.state().named_seats(),
            company: host.company(now),
            late: host.late(game, now),
            is_on_line: state != State::Down,
            is_elsewhere: false,
            other_format: host.other_format,
        })
    }

    pub fn tap(
        self: &Rc<Self>,
        work: impl Fn(&mut Host<R>, &mut Game<R>, Millis) + 'static,
    ) -> Callback<MouseEvent> {
        let hosted = Rc::clone(self);
        tapped(move || hosted.step(&work))
    }
}
