//! An event on its players' phones: this device as the desk, or at `#/join` as a player's or a screen. `crates/live` decides it all.

mod check_in;
mod needs;
mod opened;
mod page;
mod seated;
mod table;

use std::rc::Rc;

use chaos_live::Invitation;
use chaos_rules::log::Slot;

use self::{opened::Opened, seated::Seated};
use crate::{kit::live::Notice, prelude::*};

pub fn view(route: Route) -> Html {
    html! { <Room ..route /> }
}

#[component]
fn Room(route: &Route) -> Html {
    use_language();
    let opened =
        use_memo(hosting(Slot::Desk).text().is_empty(), |is_closed| (!is_closed).then(Opened::start));
    let is_shown = route.page == Page::Join && company::joined_slot(&route.fragment) == Slot::Desk;
    // A link in the address is tried, and takes the kept one's place only once its desk has answered.
    let invitation = match is_shown && route.fragment.contains("key=") {
        true => Invitation::read(&route.fragment).map_err(|refusal| refusal.reason),
        false => Seated::kept_invitation().ok_or_else(|| say!("join-no-invitation")),
    };
    let seated = use_memo(invitation.clone().ok(), |invitation| invitation.map(Seated::start));
    let redraw = use_force_update();
    let notice = use_memo((), |()| Notice::new(redraw));
    use_ready(is_shown);
    let page = match (&invitation, &*seated) {
        (Err(cause), _) if is_shown => unopened("narrow", titled(&t!("room-title")), cause),
        (_, Some(seated)) if is_shown => page::view(seated, &notice, route),
        _ => Html::default(),
    };
    let is_at_desk =
        matches!(route.page, Page::Desk | Page::DeskPlayers | Page::DeskStandings | Page::BigScreen);
    let banners = html! {
        <>
            { Option::as_ref(&opened).filter(|_| !is_at_desk).and_then(|opened| needs::banner(opened)) }
            { Option::as_ref(&seated).filter(|_| !is_shown).map(Rc::clone).and_then(table::banner) }
        </>
    };
    let place = gloo_utils::document().get_element_by_id("banners");
    html! { <>{ place.map(|place| create_portal(banners, place)) }{ page }</> }
}

fn chime(tones: usize, words: &str) {
    if !MUTE.get() {
        shell::vibrate(tones);
        shell::play_tones(tones);
    }
    shell::announce(words);
}

fn banner(words: &str, way_on: Html) -> Html {
    html! { <aside class="banner summons" aria-label={t!("room-title")}><p role="status">{ words }</p>{ way_on }</aside> }
}
