//! An event's desk, as a mission's screens and the event's page know of it. `room` has the rest, and loads on demand.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_rules::event::Event;

use crate::{mission::LiveMission, prelude::*};

/// The buttons are `None` for a game that is not this phone's table at the event.
pub trait Referee {
    fn has_checked_in(&self, event: &Event) -> bool;
    /// Tells the desk how the game stands.
    fn follow(&self, table: &LiveMission);
    fn call(self: Rc<Self>, table: &LiveMission) -> Option<Html>;
    fn confirm(self: Rc<Self>, table: &LiveMission) -> Option<Html>;
}

thread_local!(static REFEREE: RefCell<Option<Weak<dyn Referee>>> = RefCell::default());

pub fn appoint(referee: Weak<dyn Referee>) {
    REFEREE.set(Some(referee));
}

fn appointed() -> Option<Rc<dyn Referee>> {
    REFEREE.with_borrow(|it| it.as_ref()?.upgrade())
}

fn of(table: &LiveMission) -> Option<Rc<dyn Referee>> {
    appointed().filter(|_| table.takes_input())
}

pub fn has_checked_in(event: &Event) -> bool {
    appointed().is_some_and(|referee| referee.has_checked_in(event))
}

#[hook]
pub fn use_referee(table: Option<&LiveMission>) {
    let told = table.and_then(|table| Some((of(table)?, table.clone())));
    use_effect(move || told.into_iter().for_each(|(referee, table)| referee.follow(&table)));
}

pub fn call(table: &LiveMission) -> Html {
    of(table).and_then(|referee| referee.call(table)).unwrap_or_default()
}

pub fn confirm(table: &LiveMission) -> Option<Html> {
    of(table)?.confirm(table)
}
