//! `#/council/correct`: the way to each past council's corrections, newest first.

use chaos_rules::{council::Evening, log::Slot};

use crate::{
    council::{LiveEvening, Sheet, amend, courses, past},
    kit::menu::device_settings,
    prelude::*,
};

#[component]
pub fn Corrections(route: &Route) -> Html {
    let Some(table) = use_live(Slot::Council, || Evening::default().next_evening()) else {
        return Html::default();
    };
    let row = |number: usize| {
        let mend = |label: &str, sheet: fn(u32) -> Sheet| {
            Button::new("button", label.into(), open(sheet(number as u32)))
                .named(&t!("amend-of-council", button = label, number))
                .view()
        };
        let buttons = html! {
            <div class="row side-steps">{ mend(&t!("amend-record"), Sheet::Amend) }{ mend(&t!("amend-effects"), Sheet::Effects) }</div>
        };
        past::council(&table, number, buttons)
    };
    let body = html! {
        if table.past.is_empty() {
            { hint(&t!("amend-none-met")) }
        } else {
            <h2 class="unseen">{ t!("amend-councils") }</h2>
            <ol class="councils plain">{ for (1..=table.past.len()).rev().map(row) }</ol>
        }
    };
    let top = title_bar(&t!("evening-correct-council"), menu_button(Sheet::Menu));
    let back = link("button primary", t!("evening-back-to-game").into(), Page::Council.address());
    let sheet = match route.sheet() {
        Some(Sheet::Amend(council)) => Some(amend::view(&table, council)),
        Some(Sheet::Effects(council)) => courses::sheet(&table, council),
        Some(Sheet::Menu) => Some(menu(&table)),
        Some(Sheet::Log(page)) => Some(log_panel(&table, page, Sheet::Log)),
        _ => None,
    };
    html! {
        <>
            { screen("narrow", top, &[body], &[refusal(&table), undo_row(&table, back)]) }
            { sheet }
        </>
    }
}

/// What helps to find a mistake. The game's own tools stay with the game.
fn menu(table: &LiveEvening) -> Html {
    let tiles = html! {
        <div class="tiles">
            if !table.past.is_empty() {
                { link_item("hourglass", &t!("chronicle-title"), &past::chronicle(table)) }
            }
            { item("list", &t!("kit-log"), open(Sheet::Log(0))) }
            { link_item("book", &t!("common-rules"), Page::CouncilRules.address()) }
            { link_item("home", &t!("common-home"), Page::Home.address()) }
        </div>
    };
    panel(&t!("common-menu"), &[tiles, device_settings(Html::default())])
}
