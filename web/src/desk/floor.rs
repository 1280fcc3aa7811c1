//! The players' phones, as the desk's screens know of them. `room` has the rest, and loads on demand.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_rules::{event::TableNumber, log::Slot};

use crate::{
    desk::{LiveDesk, Sheet},
    prelude::*,
};

pub trait Floor {
    fn sheet(self: Rc<Self>) -> Html;
    /// How many phones are in touch, and what needs the organiser.
    fn needs(self: Rc<Self>, desk: &LiveDesk) -> Html;
    /// Of a table in the latest round: a class, and how it stands in words.
    fn state_of(&self, desk: &LiveDesk, table: TableNumber) -> Option<(&'static str, String)>;
    /// Whether a table hears of the clock by itself.
    fn reaches(&self, table: TableNumber) -> bool;
    /// Whether every table that plays hears of the clock by itself.
    fn reaches_all(&self) -> bool;
    fn address(&self) -> Option<String>;
}

thread_local!(static FLOOR: RefCell<Option<Weak<dyn Floor>>> = RefCell::default());

pub fn host(floor: Weak<dyn Floor>) {
    FLOOR.set(Some(floor));
}

fn is_open() -> bool {
    !hosting(Slot::Desk).text().is_empty()
}

pub fn of(desk: &LiveDesk) -> Option<Rc<dyn Floor>> {
    let is_own = || desk.takes_input() && !desk.is_guest() && is_open();
    FLOOR.with_borrow(|it| it.as_ref()?.upgrade()).filter(|_| is_own())
}

/// Nothing connects until the organiser asks for it.
pub fn offer(class: &'static str, desk: &LiveDesk) -> Option<Html> {
    let onclick = tapped(|| company::open_invitation(Slot::Desk, &Sheet::Room));
    let button = || Button::new(class, with_icon("signal", &t!("room-code")), onclick).view();
    (company::has_relay() && desk.takes_input()).then(button)
}

pub fn sheet(desk: &LiveDesk) -> Html {
    let words = if is_open() { t!("shell-loading") } else { t!("kit-invitation-ended") };
    panel(
        &t!("room-code"),
        &[of(desk).map_or_else(|| html! { <p role="status">{ words }</p> }, Floor::sheet)],
    )
}
