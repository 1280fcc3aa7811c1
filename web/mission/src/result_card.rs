//! A finished mission's card, read-only. It is in the mission's bundle, so that a table needs no signal to report.

use chaos_rules::{
    log::Slot,
    mission::{ResultCard, Side},
};
use kit::{
    Route,
    files::shareable,
    qr::qr_code,
    route::{DeskPage, HOME, MissionPage},
    shell,
    storage::find_live,
    use_loaded,
    widgets::{alert, hint, icon, link, screen, title_bar},
};
use yew::prelude::*;

#[component]
pub fn Reported(route: &Route) -> Html {
    let desk = use_loaded((), |()| find_live(Slot::Desk));
    let Some(desk) = &*desk else { return Html::default() };
    let top = title_bar("Result card", Html::default());
    let card = match ResultCard::read(&route.fragment) {
        Ok(card) => card,
        Err(refusal) => {
            return screen(
                "reported",
                top,
                &[alert(&refusal.message), link("button", "Home".into(), HOME)],
                &[],
            );
        }
    };
    let app = shell::app_address();
    let address = card.link(&app);
    let has_desk = desk.as_ref().is_some_and(|desk| !desk.deleted);
    let to_desk = address.trim_start_matches(&app).replacen(
        MissionPage::ResultCard.address(),
        DeskPage::Round.address(),
        1,
    );
    screen(
        "reported",
        top,
        &[face(&card, &address), shareable("Text", &card.text()), shareable("Link", &address)],
        &[html! { if has_desk { { link("button primary", "Enter it at the desk".into(), &to_desk) } } }],
    )
}

fn face(card: &ResultCard, address: &str) -> Html {
    let has_event = card.event != Default::default();
    let heading = if has_event { card.event.heading() } else { "Chronological Chaos".into() };
    html! {
        <section class="card result-card">
            <p class="eyebrow">{ heading }</p>
            <h2>{ format!("{} wins", card.players[card.winner]) }</h2>
            <p>{ card.decider() }</p>
            // Above the scores, so that long names do not push it off the screen that the desk scans.
            { qr_code(address, "Result card code") }
            <div class="scores">{ for Side::BOTH.map(|side| score(card, side)) }</div>
            { hint("A report, not a proof: anyone can write such a card.") }
        </section>
    }
}

fn score(card: &ResultCard, side: Side) -> Html {
    let points = card.fleet_points.map_or("–".into(), |points| points[side].to_string());
    let unit = if card.fleet_points.is_some() { "Fleet Points" } else { "Not worked out" };
    html! {
        <div class={side.word()}>
            <p class="entrant">{ icon(side.word()) }<span>{ card.players[side].to_string() }</span></p>
            <b>{ points }</b>
            <small>{ unit }</small>
        </div>
    }
}
