//! Several phones on one game: this device as its host, or at `#/join` as a follower. `crates/live` decides it all.

pub mod cover;
pub mod farewell;
mod hosted;
mod invite;
mod joined;
pub mod link;
pub mod menu;
mod seats;

use std::rc::Rc;

use chaos_live::Invitation;
use chaos_rules::log::{Seat, Seated, Slot};
use gloo_timers::callback::Timeout;

use self::hosted::Hosted;
pub use self::{
    cover::{out_of_touch, touch_line},
    joined::Joined,
};
use crate::{kit::live::Notice, prelude::*};

/// No tap of this phone may come to clear a refusal away.
const TIME_TO_READ_MS: u32 = 20_000;

/// What one game brings to this.
pub trait Joins: Seated {
    const SLOT: Slot;

    /// A sound set-up, which stands in once the hosted game is deleted.
    fn stand_in() -> Self;

    /// A seat's colour, as a class, and its shape.
    fn badge(seat: Seat) -> (&'static str, Html);

    /// The seat that this phone's owner is known to have.
    fn owners_seat(&self) -> Option<Seat> {
        None
    }

    /// The seat that they take with no tap.
    fn seat_to_join(&self) -> Option<Seat> {
        None
    }

    /// They have tapped this seat.
    fn note_seat(&self, _seat: Seat) {}

    /// They are about to choose another seat.
    fn before_changing_seat(_table: &Live<Self>) {}

    /// The game's own items in a seated follower's menu.
    fn menu_items(_table: &Live<Self>) -> Html {
        Html::default()
    }

    /// What a phone with a seat shows, or one that watches.
    fn screen(guest: Guest<Self>) -> Html;
}

#[derive(Clone, Properties)]
pub struct Guest<R: Joins> {
    pub table: Live<R>,
    pub joined: Rc<Joined<R>>,
    pub seat: Option<Seat>,
    pub route: Route,
}

impl<R: Joins> PartialEq for Guest<R> {
    fn eq(&self, other: &Self) -> bool {
        self.table == other.table
    }
}

#[component]
pub fn Phones<R: Joins>(route: &Route) -> Html {
    use_memo(hosting(R::SLOT).text().is_empty(), |is_alone| (!is_alone).then(Hosted::<R>::start));
    let is_shown = route.page == Page::Join && company::joined_slot(&route.fragment) == R::SLOT;
    // An ended invitation is no longer kept, but its table stays on screen to say so.
    let on_screen = use_mut_ref(|| None);
    let last = on_screen.take().filter(|_| is_shown);
    // A link in the address is tried, and takes the kept one's place only once its host has answered.
    let invitation = match is_shown && route.fragment.contains("key=") {
        true => Invitation::read(&route.fragment).map_err(|refusal| refusal.reason),
        false => Joined::<R>::kept_invitation().or(last).ok_or_else(|| say!("join-no-invitation")),
    };
    on_screen.replace(invitation.clone().ok());
    let redraw = use_force_update();
    let notice = use_memo((), |()| Notice::new(redraw));
    let joined =
        use_memo(invitation.clone().ok(), |invitation| invitation.map(|it| Joined::<R>::start(it, &notice)));
    let read = Rc::clone(&notice);
    use_effect_with((is_shown, notice.refusal()), move |(is_shown, refusal)| {
        let timer = (*is_shown && refusal.is_some())
            .then(|| Timeout::new(TIME_TO_READ_MS, move || read.refuse(None, None)));
        move || drop(timer)
    });
    use_ready(is_shown);
    match (&invitation, &*joined) {
        _ if !is_shown => Html::default(),
        (Err(cause), _) => unopened("narrow", titled(&t!("join-title")), cause),
        (_, None) => Html::default(),
        (_, Some(joined)) => match Live::afar(Rc::clone(joined) as _, &notice) {
            Some(table) => {
                html! { <AtTable<R> {table} joined={Rc::clone(joined)} seat={joined.facts().seat} route={route.clone()} /> }
            }
            None => cover::finding(joined),
        },
    }
}

#[component]
fn AtTable<R: Joins>(guest: &Guest<R>) -> Html {
    let facts = guest.joined.facts();
    use_in_play(!facts.company.has_ended && !guest.table.summary().finished, Some(R::SLOT));
    let is_choosing = guest.seat.is_none() && !facts.is_watching && !facts.company.has_ended;
    use_screen((is_choosing, guest.seat));
    let screen = if is_choosing { seats::view(guest) } else { R::screen(guest.clone()) };
    html! { <>{ screen }{ guest.route.sheet().map(|sheet| menu::sheet(guest, sheet)) }</> }
}
