//! The other phones at a game, as its own screens know of them. `phones` has the rest, and loads on demand.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_rules::{
    link::Query,
    log::{Rules, Seat, Slot},
};

use crate::prelude::*;

pub const SLOTS: [Slot; 3] = [Slot::Council, Slot::Mission, Slot::Desk];
/// Stands in the preference until the part has loaded and made the invitation.
pub const WANTED: &str = "wanted";

pub trait Company {
    fn sheet(self: Rc<Self>) -> Html;
    /// What arrived late, for the host to count or leave out.
    fn late(self: Rc<Self>) -> Html;
    /// `None` for a seat that has no phone.
    fn is_in_touch(&self, seat: Seat) -> Option<bool>;
    /// The invitation, once it is for the game with this id.
    fn link_to(&self, game: &str) -> Option<String>;
}

thread_local!(static HOSTED: RefCell<Vec<(Slot, Weak<dyn Company>)>> = RefCell::default());

pub fn host(slot: Slot, company: Weak<dyn Company>) {
    HOSTED.with_borrow_mut(|all| {
        all.retain(|(_, other)| other.strong_count() > 0);
        all.push((slot, company));
    });
}

/// Of a game that is live on this phone.
fn of<R: Rules>(live: &Live<R>) -> Option<Rc<dyn Company>> {
    at(live.slot().filter(|slot| live.takes_input() && !live.is_guest() && SLOTS.contains(slot))?)
}

fn at(slot: Slot) -> Option<Rc<dyn Company>> {
    if hosting(slot).text().is_empty() {
        return None;
    }
    HOSTED.with_borrow(|all| {
        all.iter().filter(|(own, _)| *own == slot).find_map(|(_, company)| company.upgrade())
    })
}

/// The game that `#/join` is about.
pub fn joined_slot(fragment: &str) -> Slot {
    let named =
        Query::parse(fragment).ok().and_then(|it| Slot::with_key(&it.text("game")?.to_ascii_lowercase()));
    let kept = || SLOTS.into_iter().find(|slot| !joining(*slot).text().is_empty());
    named.filter(|slot| SLOTS.contains(slot)).or_else(kept).unwrap_or(Slot::Council)
}

/// Where the table is that this phone has joined.
pub fn joined_address(slot: Slot) -> String {
    format!("{}?game={}", Page::Join.address(), slot.key())
}

/// With no relay the app offers no invitations.
pub fn has_relay() -> bool {
    shell::relay_address().is_some_and(|address| !address.is_empty())
}

pub fn open_invitation(slot: Slot, sheet: &impl Sheets) {
    if hosting(slot).text().is_empty() {
        hosting(slot).keep(&WANTED.into());
    }
    route::open_panel(sheet);
}

pub fn invite<R: Rules>(class: &'static str, live: &Live<R>, sheet: impl Sheets) -> Html {
    let slot = live.slot().filter(|slot| SLOTS.contains(slot) && live.takes_input());
    let Some(slot) = slot.filter(|_| has_relay()) else {
        return Html::default();
    };
    let onclick = live.on(move |live| {
        if !live.is_saved() {
            live.draft(R::clone(live));
        }
        open_invitation(slot, &sheet);
    });
    Button::new(class, with_icon("people", &t!("kit-invite")), onclick).view()
}

pub fn sheet<R: Rules>(live: &Live<R>) -> Html {
    let is_coming = live.slot().is_some_and(|slot| !hosting(slot).text().is_empty());
    let words = if is_coming { t!("shell-loading") } else { t!("kit-invitation-ended") };
    let body = of(live).map_or_else(|| html! { <p role="status">{ words }</p> }, Company::sheet);
    panel(&t!("kit-invite"), &[body])
}

pub fn late<R: Rules>(live: &Live<R>) -> Html {
    of(live).map(Company::late).unwrap_or_default()
}

pub fn is_in_touch<R: Rules>(live: &Live<R>, seat: Seat) -> Option<bool> {
    of(live)?.is_in_touch(seat)
}

pub fn link_to(slot: Slot, game: &str) -> Option<String> {
    at(slot)?.link_to(game)
}

/// Beside the name of a House or a player that has a phone.
pub fn sign(is_in_touch: Option<bool>) -> Html {
    let (class, symbol, label) = match is_in_touch {
        None => return Html::default(),
        Some(true) => ("touch", "signal", t!("kit-in-touch")),
        Some(false) => ("touch lost", "no-signal", t!("kit-out-of-touch")),
    };
    html! { <span {class} role="img" aria-label={label}>{ icon(symbol) }</span> }
}
