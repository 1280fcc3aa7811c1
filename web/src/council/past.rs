//! The councils that have met, in brief. The chronicle tells them in full, but these need no signal.

use chaos_rules::council::Action;

use crate::{
    council::{LiveEvening, Sheet, pledges::house_chip},
    prelude::*,
};

pub fn chronicle(table: &LiveEvening) -> String {
    with_id(Page::Chronicle.address(), &table.id())
}

/// A finished evening.
pub fn nightfall(table: &LiveEvening) -> Html {
    let contained = table.past.iter().filter(|record| record.outcome.contained).count();
    let summary =
        t!("evening-summary", met = table.past.len(), contained, severe = table.past.len() - contained);
    html! {
        <>
            <section class="nightfall">
                <svg viewBox="0 0 240 120" aria-hidden="true">
                    <path class="night-sand" d="M103 102c3-9 11-13 17-16 6 3 14 7 17 16z" />
                    <path d="M94 12h52M94 108h52M100 12c0 30 17 36 17 48s-17 18-17 48M140 12c0 30-17 36-17 48s17 18 17 48M8 108h72M160 108h72" />
                    <path class="night-sand" d="M52 34l2 6 6 2-6 2-2 6-2-6-6-2 6-2zM22 70l1 4 4 1-4 1-1 4-1-4-4-1 4-1zM214 68l1 4 4 1-4 1-1 4-1-4-4-1 4-1zM186 22a15 15 0 1014 21 13 13 0 01-14-21z" />
                </svg>
                <h2>{ t!("evening-sand-still") }</h2>
                <p>{ summary }</p>
                <p class="decree-givers">{ for table.seats().map(|house| house_chip(table, house)) }</p>
            </section>
            if !table.past.is_empty() {
                <ol class="councils plain">{ for (1..=table.past.len()).map(|number| council(table, number, Html::default())) }</ol>
            }
        </>
    }
}

pub fn ending(table: &LiveEvening) -> Html {
    let dock = html! {
        <>
            { refusal(table) }
            <div class="row side-steps">
                { button("button", &t!("evening-not-over"), table.tap(Action::PlayOn)) }
                { button("button", &t!("common-new-game"), table.on(|table| table.draft(table.next_game()))) }
            </div>
            { undo_row(table, link("button primary", t!("evening-read-chronicle").into(), &chronicle(table))) }
        </>
    };
    screen(
        "spread evening-end",
        title_bar(&t!("evening-finished"), menu_button(Sheet::Menu)),
        &[nightfall(table)],
        &[dock],
    )
}

pub fn council(table: &LiveEvening, number: usize, buttons: Html) -> Html {
    let record = &table.past[number - 1];
    html! {
        <li class={if record.outcome.contained { "held-back" } else { "broke-loose" }}>
            { sector_icon(record.outcome.sector) }
            <h3>{ t!("evening-council-outcome", number, outcome = record.outcome.name()) }</h3>
            <small>{ t!("sitting-so-far", total = record.council.total(), threshold = record.threshold) }</small>
            { containment_bar(&table.givers(&record.council), record.threshold.get()) }
            { buttons }
        </li>
    }
}
