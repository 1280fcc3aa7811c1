//! This device as a player's phone at an event, or as its screen, whichever page it shows.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_live::{
    Invitation, Post, To, Trouble,
    room::{Member, Membership, Place},
};
use chaos_rules::{
    desk::{Desk, PlayerId},
    log::{Command, Game, Millis, Seat, Slot, is_recent, read_json, write_json},
    mission::Mission,
    refusal::Refusal,
};
use keeper::{Countdown, Viewer};

use crate::{
    kit::{
        browser::{random, redraws},
        live::Afar,
    },
    mission::referee,
    phones::{
        Joins,
        link::{Link, State},
    },
    prelude::*,
};

/// All that a player's screens show, beside the desk's board.
#[derive(Clone, Default, PartialEq)]
pub struct Facts {
    pub player: Option<PlayerId>,
    pub asked: Option<PlayerId>,
    pub place: Option<Place>,
    pub refusal: Option<Message>,
    pub trouble: Option<Trouble>,
    /// When it was last in touch, if it is not now.
    pub since: Option<Millis>,
    pub is_heard: bool,
    pub is_checking_in: bool,
    pub is_screen: bool,
    pub is_on_line: bool,
    pub is_elsewhere: bool,
    pub has_ended: bool,
    edition: u64,
    /// A player hears the alarms of their own game instead.
    screens_clock: Option<Countdown>,
}

pub struct Seated {
    pub invitation: Invitation,
    pub link: Rc<Link>,
    member: RefCell<Option<Member>>,
    facts: RefCell<Facts>,
    /// This phone's live mission, which may be its table's.
    pub mission: Rc<Viewer<Mission>>,
    /// The game to which this phone has invited the opponent. It does not again, if its player ends that.
    pub invited: RefCell<String>,
}

impl Seated {
    /// Last evening's desk is not dialled again.
    fn kept() -> Option<Membership> {
        let pref = joining(Slot::Desk);
        let kept = read_json(&pref.text()).filter(|it: &Membership| is_recent(it.heard, shell::now()));
        if kept.is_none() && !pref.text().is_empty() {
            pref.set(&String::new());
        }
        kept
    }

    pub fn kept_invitation() -> Option<Invitation> {
        Invitation::read(&Self::kept()?.link).ok()
    }

    pub fn start(invitation: Invitation) -> Rc<Self> {
        let seated = Rc::new_cyclic(|seated: &Weak<Self>| {
            let seated = seated.clone();
            let step = Callback::from(move |posts: Vec<Post>| {
                seated.upgrade().iter().for_each(|it| {
                    it.step(|member, now| posts.iter().for_each(|post| member.hear(post, now)))
                })
            });
            let (member, facts, invited) = Default::default();
            let mission = Viewer::open(
                &library(),
                keeper::Place::Slot(Slot::Mission),
                Mission::stand_in,
                Box::new(|_| ()),
            );
            Self {
                invitation,
                link: Link::new(joining(Slot::Desk).key(), step),
                member,
                facts,
                mission,
                invited,
            }
        });
        referee::appoint(Rc::downgrade(&seated) as _);
        seated.step(|_, _| ());
        seated
    }

    pub fn facts(&self) -> Facts {
        self.facts.borrow().clone()
    }

    pub fn read<T>(&self, read: impl FnOnce(&Member) -> Option<T>) -> Option<T> {
        read(self.member.borrow().as_ref()?)
    }

    fn load(&self) -> Option<Member> {
        let kept = Self::kept().filter(|kept| kept.link == self.invitation.link("")).unwrap_or_default();
        let device = PHONE_SECRET.get().or_else(random)?;
        PHONE_SECRET.keep(&Some(device));
        Some(Member::new(self.invitation, kept, &device, random()?))
    }

    pub fn step(&self, work: impl FnOnce(&mut Member, Millis)) {
        let now = shell::now();
        // Another window may speak meanwhile, so all is read afresh when the turn comes back.
        let member = self.member.take();
        let Some(mut member) = self.link.has_turn(now).then(|| member.or_else(|| self.load())).flatten()
        else {
            return self.show(Facts { is_elsewhere: true, ..Facts::default() });
        };
        let (before, phone) = (member.kept().clone(), member.phone());
        let state = match before.has_ended {
            true => self.link.hang_up(),
            false => self.link.tend(
                || (self.invitation.room(), vec![To::All, To::Phone(phone)]),
                member.is_kept_waiting(now),
                now,
            ),
        };
        match state {
            State::Down => member.lose_touch(),
            State::JustUp => member.reconnected(),
            State::Up => {}
        }
        work(&mut member, now);
        self.tend_game(&mut member);
        member.tick(now);
        if *member.kept() != before && member.kept().heard > 0 {
            joining(Slot::Desk).keep(&write_json(member.kept()));
        }
        self.link.send(member.posts());
        let facts = Facts::of(&member, state, now);
        self.member.replace(Some(member));
        self.show(facts);
    }

    fn show(&self, facts: Facts) {
        let before = self.facts.replace(facts.clone());
        if before.screens_clock != facts.screens_clock {
            clocks().follow_joined(Slot::Desk, facts.screens_clock.clone());
        }
        let game =
            |facts: &Facts| facts.place.as_ref().map(|place| (place.round, place.table, place.players));
        if let Some((_, table, _)) =
            game(&facts).filter(|new| before.player.is_some() && game(&before) != Some(*new))
        {
            super::chime(1, &t!("event-table", table));
        }
        if before != facts {
            redraws().emit(&());
        }
    }

    pub fn tap(self: &Rc<Self>, work: impl Fn(&mut Member, Millis) + 'static) -> Callback<MouseEvent> {
        let seated = Rc::clone(self);
        tapped(move || seated.step(&work))
    }

    /// The desk keeps the seat, so the room's code leads back to it.
    pub fn leave() {
        route::replace(Page::Home.address());
        joining(Slot::Desk).set(&String::new());
    }
}

impl Facts {
    fn of(member: &Member, state: State, now: Millis) -> Self {
        let kept = member.kept();
        let shown = member.desk().filter(|_| kept.is_screen && !kept.has_ended);
        Self {
            player: member.player(),
            asked: member.asked(),
            place: member.place().filter(|_| !kept.has_ended),
            refusal: member.refusal().cloned(),
            trouble: member.trouble().cloned(),
            since: (!member.is_in_touch(now)).then_some(kept.heard),
            is_heard: member.is_heard(),
            is_checking_in: member.is_checking_in(),
            is_screen: kept.is_screen,
            is_on_line: state != State::Down,
            is_elsewhere: false,
            has_ended: kept.has_ended,
            edition: member.edition(),
            screens_clock: shown.and_then(|game| Countdown::of(game, member.desk_time(now) - now)),
        }
    }
}

impl Drop for Seated {
    fn drop(&mut self) {
        clocks().follow_joined(Slot::Desk, None);
    }
}

impl Afar<Desk> for Seated {
    fn read(&self, read: &mut dyn FnMut(&Game<Desk>)) {
        self.member.borrow().iter().filter_map(Member::desk).for_each(read);
    }

    fn run(&self, _: Command<chaos_rules::desk::Action>) -> Result<(), Refusal> {
        Err(Refusal::only_looking())
    }

    fn may(&self, _: &Command<chaos_rules::desk::Action>) -> bool {
        false
    }

    fn seat(&self) -> Option<Seat> {
        None
    }

    fn host_time(&self) -> Millis {
        self.member.borrow().as_ref().map_or(0, |member| member.desk_time(shell::now()))
    }
}
