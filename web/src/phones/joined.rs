//! This device as a follower, whichever screen it shows.

use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

use chaos_live::{Company, Follower, Invitation, Joining, Post, To, Trouble};
use chaos_rules::{
    link::handover::carried_on,
    log::{Command, Game, Millis, Seat, is_recent, read_json, write_json},
    refusal::Refusal,
};
use keeper::{Countdown, Listener, Mirror};
use wasm_bindgen_futures::spawn_local;

use super::{
    Joins,
    link::{Link, State},
};
use crate::{
    kit::{
        browser::random,
        live::{Afar, Notice},
    },
    prelude::*,
};

/// All that a follower's screens show, beside the game.
#[derive(Clone, Default, PartialEq)]
pub struct Facts {
    pub seat: Option<Seat>,
    pub asked_seat: Option<Seat>,
    pub is_watching: bool,
    pub company: Company,
    pub is_in_touch: bool,
    /// When it last was, if it is not now.
    pub since: Option<Millis>,
    /// Each with whether it waits at the review.
    pub pending: Vec<(Message, bool)>,
    pub trouble: Option<Trouble>,
    pub is_on_line: bool,
    pub is_elsewhere: bool,
    /// Enough of the game to tell that it has changed.
    game: Option<(String, usize, Millis)>,
    clock: Option<Countdown>,
}

pub struct Joined<R: Joins> {
    invitation: Invitation,
    pub link: Rc<Link>,
    follower: RefCell<Option<Follower<R>>>,
    is_loading: Cell<bool>,
    has_left: Cell<bool>,
    mirror: Rc<Mirror>,
    facts: RefCell<Facts>,
    notice: Rc<Notice>,
    _ticks: Listener,
}

impl<R: Joins> Joined<R> {
    /// Last evening's table is not dialled again.
    fn kept() -> Option<Joining> {
        let kept =
            read_json(&joining(R::SLOT).text()).filter(|it: &Joining| is_recent(it.heard, shell::now()));
        if kept.is_none() && !joining(R::SLOT).text().is_empty() {
            joining(R::SLOT).set(&String::new());
        }
        kept
    }

    pub fn kept_invitation() -> Option<Invitation> {
        Invitation::read(&Self::kept()?.link).ok()
    }

    pub fn start(invitation: Invitation, notice: &Rc<Notice>) -> Rc<Self> {
        let joined = Rc::new_cyclic(|joined: &Weak<Self>| {
            let (joined, ticked) = (joined.clone(), Rc::clone(notice));
            let step = Callback::from(move |posts: Vec<Post>| {
                joined.upgrade().iter().for_each(|joined| {
                    joined.load();
                    joined.step(|follower, now| posts.iter().for_each(|post| follower.hear(post, now)));
                })
            });
            let (link, mirror) = (Link::new(joining(R::SLOT).key(), step), Mirror::new(library()));
            let (follower, is_loading, has_left, facts) = Default::default();
            let _ticks = clocks().ticks.listen(move |()| ticked.redraw.force_update());
            Self {
                invitation,
                link,
                follower,
                is_loading,
                has_left,
                mirror,
                facts,
                notice: Rc::clone(notice),
                _ticks,
            }
        });
        joined.load();
        joined
    }

    pub fn facts(&self) -> Facts {
        self.facts.borrow().clone()
    }

    /// Another window may have played since, so this reads all afresh whenever it gets its turn.
    fn load(self: &Rc<Self>) {
        let is_due =
            self.follower.borrow().is_none() && !self.has_left.get() && self.link.has_turn(shell::now());
        if !is_due || self.is_loading.replace(true) {
            return;
        }
        let joined = Rc::clone(self);
        spawn_local(async move {
            let kept = Self::kept().unwrap_or_default().at(joined.invitation);
            let stored = stored_game(&kept.game).await.ok().and_then(Result::ok);
            let Some((device, fresh)) = PHONE_SECRET.get().or_else(random).zip(random()) else { return };
            PHONE_SECRET.keep(&Some(device));
            joined.follower.replace(Some(Follower::new(joined.invitation, kept, stored, &device, fresh)));
            joined.is_loading.set(false);
            joined.step(|_, _| ());
        });
    }

    fn step<T>(&self, work: impl FnOnce(&mut Follower<R>, Millis) -> T) -> Option<T> {
        let now = shell::now();
        if !self.link.has_turn(now) {
            self.follower.take();
            self.show(Facts { is_elsewhere: true, ..Facts::default() });
        }
        let mut borrowed = self.follower.borrow_mut();
        let follower = borrowed.as_mut()?;
        let (before, room) = (follower.kept().clone(), || {
            (self.invitation.room(), vec![To::All, To::Phone(follower.phone())])
        });
        let state = match follower.company().has_ended {
            true => self.link.hang_up(),
            false => self.link.tend(room, follower.is_kept_waiting(now), now),
        };
        match state {
            State::Down => follower.lose_touch(),
            State::JustUp => follower.reconnected(now),
            State::Up => {}
        }
        let result = work(follower, now);
        self.take_own_seat(follower, now);
        follower.tick(now);
        if *follower.kept() != before && follower.kept().heard > 0 {
            let is_over = follower.company().has_ended || self.has_left.get();
            joining(R::SLOT).keep(&if is_over { String::new() } else { write_json(follower.kept()) });
        }
        self.link.send(follower.posts());
        follower.confirmed().inspect(|game| self.mirror.keep(game));
        let (refusals, facts) = (follower.refusals(), Facts::of(follower, state, now));
        drop(borrowed);
        if !refusals.is_empty() {
            self.notice.refuse(None, Some(Message::joined(" ", refusals)));
        }
        self.show(facts);
        Some(result)
    }

    fn take_own_seat(&self, follower: &mut Follower<R>, now: Millis) {
        let is_new = !follower.kept().has_chosen && follower.is_in_touch(now) && follower.seat().is_none();
        let company = follower.company();
        let is_open = |seat: &Seat| company.at(*seat).is_none() && company.host != Some(*seat);
        if let Some(seat) =
            follower.game().filter(|_| is_new).and_then(|game| game.state().seat_to_join()).filter(is_open)
        {
            follower.sit(Some(seat), now).ok();
        }
    }

    fn show(&self, facts: Facts) {
        let before = self.facts.replace(facts.clone());
        if before.clock != facts.clock {
            clocks().follow_joined(R::SLOT, facts.clock.clone());
        }
        if before != facts {
            self.notice.redraw.force_update();
        }
    }

    pub fn sit(&self, seat: Option<Seat>) {
        let refusal = self.step(|follower, now| follower.sit(seat, now)).and_then(Result::err);
        self.notice.refuse(None, refusal.map(|refusal| refusal.reason));
    }

    pub fn watch(&self, is_watching: bool) {
        self.step(|follower, _| follower.watch(is_watching));
    }

    /// The seat is given up if the host can be reached. The game stays in History.
    pub fn leave(self: &Rc<Self>, go_on: impl FnOnce() + 'static) {
        let joined = Rc::clone(self);
        route::close_panel_then(move || {
            if !joined.has_left.replace(true) {
                joined.sit(None);
                joined.follower.take();
                joining(R::SLOT).keep(&String::new());
                go_on();
            }
        });
    }

    /// This phone's copy, with its own waiting inputs, becomes its live game.
    pub fn carry_on(self: &Rc<Self>, then: fn()) -> Result<(), Refusal> {
        let copy = self.step(|follower, now| {
            let game = follower.game()?;
            Some(
                carried_on(game, game.time(follower.host_time(now)), now)
                    .map(|copy| (game.id().to_owned(), copy)),
            )
        });
        if let Some((id, copy)) = copy.flatten().transpose()? {
            self.leave(move || {
                set_deleted(&id, true);
                library().add(copy);
                route::replace(address_of(R::SLOT));
                then();
            });
        }
        Ok(())
    }
}

impl Facts {
    fn of<R: Joins>(follower: &Follower<R>, state: State, now: Millis) -> Self {
        let (kept, is_in_touch) = (follower.kept(), follower.is_in_touch(now));
        let running = follower.confirmed().filter(|_| !follower.company().has_ended);
        Self {
            seat: follower.seat(),
            asked_seat: follower.asked_seat(),
            is_watching: kept.is_watching,
            company: follower.company().clone(),
            is_in_touch,
            since: (!is_in_touch && kept.heard > 0).then_some(kept.heard),
            pending: follower.pending(),
            trouble: follower.trouble().cloned(),
            is_on_line: state != State::Down,
            is_elsewhere: false,
            game: follower.game().map(|game| (game.id().into(), game.log().len(), game.last_played())),
            clock: running.and_then(|game| Countdown::of(game, follower.host_time(now) - now)),
        }
    }
}

impl<R: Joins> Drop for Joined<R> {
    fn drop(&mut self) {
        clocks().follow_joined(R::SLOT, None);
    }
}

impl<R: Joins> Afar<R> for Joined<R> {
    fn read(&self, read: &mut dyn FnMut(&Game<R>)) {
        self.follower.borrow().iter().filter_map(Follower::game).for_each(read);
    }

    fn run(&self, command: Command<R::Action>) -> Result<(), Refusal> {
        self.step(|follower, now| follower.run(command, now)).unwrap_or_else(|| Err(Refusal::only_looking()))
    }

    fn may(&self, command: &Command<R::Action>) -> bool {
        self.follower.borrow().as_ref().is_some_and(|follower| follower.may(command))
    }

    fn seat(&self) -> Option<Seat> {
        self.facts.borrow().seat
    }

    fn host_time(&self) -> Millis {
        self.follower.borrow().as_ref().map_or(0, |follower| follower.host_time(shell::now()))
    }
}
