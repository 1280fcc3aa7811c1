//! "Run an event": it begins with the event's page, for either game.

mod council;
mod dates;
mod earlier;
mod mission;

use chaos_rules::{
    event::Event,
    log::{Kind, Rules},
};

use crate::{
    desk::{AtDesk, LiveDesk, Sheet},
    handover::ticket,
    kit::ranking::day_and_place,
    prelude::*,
};

#[derive(PartialEq, Properties)]
struct Form {
    desk: LiveDesk,
    /// What stands above either game's fields.
    head: Html,
}

pub fn is_running(desk: &LiveDesk) -> bool {
    desk.is_saved() && !desk.is_finished()
}

/// In place of the form, while an event is at the desk.
pub fn way_back(desk: &LiveDesk) -> Html {
    let body = html! {
        <section class="card console way-back">
            <p class="eyebrow">{ t!("organise-running") }</p>
            <h2>{ fitted(&word(&desk.title())) }</h2>
            { hint(&day_and_place(&desk.plan().occasion).join(" · ")) }
            <p>{ word(&desk.summary().status) }</p>
            { link("button primary", t!("organise-back-to-desk").into(), desk_address(desk)) }
            { link("button", t!("players-share-page").into(), Page::DeskEvent.address()) }
        </section>
    };
    let another =
        Button::new("button quiet", with_icon("plus", &t!("desk-new-event")), open(Sheet::NewEvent));
    screen("narrow", titled(&t!("organise-title")), &[body, another.view()], &[])
}

/// The tab on which the event goes on.
fn desk_address(desk: &LiveDesk) -> &'static str {
    let page = match desk.latest_round() {
        _ if desk.is_finished() => Page::DeskStandings,
        Some(_) => Page::Desk,
        None => Page::DeskPlayers,
    };
    page.address()
}

#[component]
pub fn NewEvent(AtDesk { desk }: &AtDesk) -> Html {
    // Only a mission has a desk.
    let chosen = use_state(|| if Page::here() == Page::Organise { LINK_GAME.get() } else { Kind::Mission });
    let option = |label: &str, kind: Kind| {
        let setter = chosen.setter();
        let choose = move || {
            LINK_GAME.keep(&kind);
            setter.set(kind);
        };
        let door = Button::new("button", with_icon(ticket::symbol(kind), label), tapped(choose));
        html! { <div data-look={kind.word()}>{ door.pressed(*chosen == kind).view() }</div> }
    };
    let games =
        [option(&t!("organise-mission"), Kind::Mission), option(&t!("organise-council"), Kind::Council)];
    let head = html! {
        <>
            { unreadable(desk) }
            if desk.is_finished() && desk.takes_input() {
                { link("button", with_icon("trophy", &t!("organise-last", event = desk.title())), desk_address(desk)) }
            }
            { group("game-choice", &t!("organise-game"), &games) }
        </>
    };
    let desk = desk.clone();
    match *chosen {
        Kind::Council => html! { <council::CouncilForm {desk} {head} /> },
        _ => html! { <mission::MissionForm {desk} {head} /> },
    }
}

/// A draft that is kept from the start and at each change.
#[hook]
fn use_kept<T: Clone + 'static>(first: impl FnOnce() -> T, keep: fn(&T)) -> (T, Callback<T>) {
    let draft = use_state(|| {
        let draft = first();
        keep(&draft);
        draft
    });
    let setter = draft.setter();
    let change = Callback::from(move |draft: T| {
        keep(&draft);
        setter.set(draft);
    });
    ((*draft).clone(), change)
}

fn round_and_table(event: &Event, change: &Callback<Event>) -> Html {
    let round =
        Field::number(&t!("organise-round"), event.round, part(event, change, |it, round| it.round = round));
    let table =
        Field::number(&t!("organise-table"), event.table, part(event, change, |it, table| it.table = table));
    html! { <div class="pair">{ round.view() }{ table.view() }</div> }
}
