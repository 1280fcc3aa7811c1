//! Getting ready, before the clock starts. Every step can be skipped, or seen to later.

mod anomalies;
mod players;
mod ships;

use chaos_rules::mission::{Action, Mission, Side};

use crate::{
    kit::{invitation::leave_event, shared_clock::shared_clock_note},
    mission::{LiveMission, Sheet, fleets, panels},
    prelude::*,
};

pub fn view(table: &LiveMission) -> Html {
    let owner = owner::at(table.event.as_ref());
    let my_code = link("button quiet my-code", with_icon("code", &t!("owner-title")), Page::Owner.address());
    let has_fleets = table.sides.iter().all(|fleet| fleet.is_entered());
    let has_company = Side::BOTH.iter().any(|side| company::is_in_touch(table, side.seat()).is_some());
    let edit = button("button quiet", &t!("ready-edit"), open(Sheet::Fleets));
    let sides = Side::BOTH.into_iter().map(|side| players::view(table, side, &owner)).collect();
    let (checklist, is_laid_out) = anomalies::view(table);
    let body = [
        unreadable(table),
        panels::event_strip(table),
        shared_clock_note(table),
        leave_event(table, Mission::outside_event),
        step(&t!("ready-players"), has_fleets, edit, sides),
        if has_company { Html::default() } else { company::invite("button", table, Sheet::Invite) },
        step(
            &t!("mission-ask-initiative"),
            table.initiative.is_some(),
            Html::default(),
            fleets::initiative(table),
        ),
        step(&t!("ready-anomalies"), is_laid_out, Html::default(), checklist),
        folded(&t!("ready-settings", settings = table.settings.brief()), &[fleets::settings(table)]),
    ];
    let start = button("button primary", &t!("ready-start"), table.tap(Action::Start));
    let top = title_bar(&t!("ready-title"), [my_code, menu_button(Sheet::Menu)].into_iter().collect());
    screen("get-ready", top, &body, &[refusal(table), undo_row(table, start)])
}

fn step(title: &str, is_done: bool, aside: Html, content: Html) -> Html {
    html! {
        <section class={if is_done { "ready-step done" } else { "ready-step" }}>
            <h2>{ title }</h2>{ aside }<div>{ content }</div>
        </section>
    }
}

/// What leads to another screen, or is kept beside the game, needs a stored game. A stand-in is none.
pub fn store(table: &LiveMission) {
    if !table.is_saved() {
        table.draft(Mission::clone(table));
    }
}
