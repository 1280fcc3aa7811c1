//! This device as the desk of an event on phones, whichever screen it shows.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_live::{
    Invitation, Post, To,
    room::{Floor, Need, Roll, Room},
};
use chaos_rules::{
    desk::Desk,
    log::{Game, Millis, Slot, read_json, write_json},
};
use keeper::{Place, Viewer};

use crate::{
    desk::floor,
    kit::browser::{random, redraws},
    phones::{
        farewell::see_off,
        link::{Link, State},
    },
    prelude::*,
};

/// All that the desk's screens show of the phones.
#[derive(Clone, Default, PartialEq)]
pub struct Facts {
    pub invitation: Option<Invitation>,
    pub floor: Floor,
    pub is_on_line: bool,
    pub is_elsewhere: bool,
    pub reaches_all: bool,
}

pub struct Opened {
    viewer: Rc<Viewer<Desk>>,
    pub link: Rc<Link>,
    room: RefCell<Option<Room>>,
    pub facts: RefCell<Facts>,
}

impl Opened {
    pub fn start() -> Rc<Self> {
        let opened = Rc::new_cyclic(|opened: &Weak<Self>| {
            let opened = opened.clone();
            let step = Callback::from(move |posts: Vec<Post>| match opened.upgrade() {
                Some(opened) if posts.is_empty() => opened.step(|_, _, _| ()),
                Some(opened) => opened.hear(&posts),
                None => {}
            });
            let viewer = Viewer::open(&library(), Place::Slot(Slot::Desk), Desk::default, Box::new(|_| ()));
            let (room, facts) = Default::default();
            Self { viewer, link: Link::new(hosting(Slot::Desk).key(), step), room, facts }
        });
        floor::host(Rc::downgrade(&opened) as _);
        opened
    }

    /// What they say is dealt with at the next beat, so that a crowd redraws the desk only once.
    fn hear(&self, posts: &[Post]) {
        let answers = self.room.borrow_mut().as_mut().map(|room| {
            posts.iter().for_each(|post| room.hear(&post.bytes, shell::now()));
            room.posts()
        });
        self.link.send(answers.unwrap_or_default());
    }

    fn step(&self, work: impl FnOnce(&mut Room, &mut Game<Desk>, Millis)) {
        let kept = hosting(Slot::Desk).text();
        let is_deleted =
            self.viewer.with_game(|_| ()).is_some() && self.viewer.takes_input() && !self.viewer.is_saved();
        let facts = if kept.is_empty() {
            // Another window has closed it.
            return redraws().emit(&());
        } else if !self.link.has_turn(shell::now()) {
            self.room.take();
            let known = self.facts.borrow().invitation;
            let invitation = known.or_else(|| Some(read_json::<Roll>(&kept)?.invitation()));
            Some(Facts { invitation, is_elsewhere: true, reaches_all: REACHES_ALL.get(), ..Facts::default() })
        } else if is_deleted {
            self.viewer
                .with_game(|game| self.serve(&mut game.clone(), shell::now(), |room, _, _| room.end()))
                .flatten()
        } else {
            self.viewer.open_to_phones(|game, now| self.serve(game, now, work)).flatten()
        };
        self.hear(&[]);
        if let Some(mut room) = self.room.borrow_mut().take_if(|room| room.has_ended()) {
            see_off(room.invitation(), move |bytes| {
                room.hear(bytes, shell::now());
                room.posts()
            });
        }
        let Some(facts) = facts.filter(|facts| *facts != *self.facts.borrow()) else { return };
        let before = self.facts.replace(facts.clone()).floor.needs;
        if facts.floor.needs.iter().any(|need| Need::is_pressing(need) && !before.contains(need)) {
            super::chime(2, &t!("room-needs-you"));
        }
        redraws().emit(&());
    }

    fn serve(
        &self,
        game: &mut Game<Desk>,
        now: Millis,
        work: impl FnOnce(&mut Room, &mut Game<Desk>, Millis),
    ) -> Option<Facts> {
        let (pref, mut room) = (hosting(Slot::Desk), self.room.borrow_mut());
        if room.is_none() {
            let kept = read_json(&pref.text()).or_else(|| Some(Roll::new(random()?, game, now)))?;
            pref.keep(&write_json(&kept));
            *room = Some(Room::new(kept, random()?));
        }
        let room = room.as_mut()?;
        let (before, invitation) = (room.kept().clone(), room.invitation());
        let state = self.link.tend(|| (invitation.room(), vec![To::Host]), false, now);
        if state == State::JustUp {
            room.reconnected();
        }
        work(room, game, now);
        room.follow(game, now);
        if room.has_ended() {
            pref.set(&String::new());
        } else if *room.kept() != before {
            pref.keep(&write_json(room.kept()));
        }
        let floor = room.floor(game.state(), now);
        let reaches_all = floor.reaches_all();
        if REACHES_ALL.get() != reaches_all {
            REACHES_ALL.keep(&reaches_all);
        }
        Some(Facts {
            invitation: Some(invitation),
            reaches_all,
            floor,
            is_on_line: state != State::Down,
            is_elsewhere: false,
        })
    }

    pub fn tap(
        self: &Rc<Self>,
        work: impl Fn(&mut Room, &mut Game<Desk>, Millis) + 'static,
    ) -> Callback<MouseEvent> {
        let opened = Rc::clone(self);
        tapped(move || opened.step(&work))
    }
}
