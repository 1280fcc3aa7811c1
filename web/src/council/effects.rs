//! What past crises left behind, and each council's sheet of notes.

use chaos_rules::council::{Action, Check, Effect, House, Lingering, Record, Reminder, Sector};

use crate::{
    council::{LiveEvening, Sheet},
    prelude::*,
};

pub fn view(table: &LiveEvening) -> Html {
    let effects: Vec<_> = table.effects.iter().zip(table.reminders()).collect();
    // Only the first may be in view, so it is the newest, and the count says that more follow.
    let councils = effects.chunk_by(|one, next| one.0.council == next.0.council).rev();
    html! {
        if !effects.is_empty() {
            <div class="effects">
                <h2 class="eyebrow">{ t!("evening-in-effect", count = effects.len()) }</h2>
                { for councils.flatten().map(|(effect, reminder)| card(table, effect, reminder)) }
            </div>
        }
    }
}

pub fn emblems(table: &LiveEvening, houses: impl Iterator<Item = House>) -> Html {
    let mark = |house| html! { <i class={colour(table.look(house))}>{ emblem(table.look(house)) }</i> };
    html! { <span class="emblems">{ for houses.map(mark) }</span> }
}

fn card(table: &LiveEvening, effect: &Effect, reminder: &Reminder) -> Html {
    let Reminder { council, sector, ref title, ref rule, ref ends, ref houses, ref note, .. } = *reminder;
    let head = html! {
        <>
            <span class="effect-sign">{ sector_icon(sector) }<small>{ t!("sitting-council", number = council) }</small></span>
            <span class="effect-words">
                <b>{ word(title) }</b>
                <span class="ends">{ word(ends) }{ " " }{ emblems(table, houses.iter().copied()) }</span>
                if !note.is_empty() {
                    <em>{ word(note) }</em>
                } else if matches!(effect.lingering, Lingering::InactivePicks { .. }) && !table.is_guest() {
                    <em>{ t!("evening-tap-to-note") }</em>
                }
            </span>
            { (!table.is_guest()).then(|| icon("pen")) }
        </>
    };
    let seal = |label: String, passed| {
        button("button", &label, table.tap(Action::BreachCheck { council, check: Check::Seal, passed }))
    };
    let moments = match effect.lingering {
        _ if table.is_guest() => effect
            .lingering
            .insight()
            .map(|it| html! { <p class="checks"><b>{ word(&it) }</b></p> })
            .unwrap_or_default(),
        Lingering::Breach { .. } => {
            let checks = [
                html! { <b>{ effect.lingering.insight().as_ref().map(word) }</b> },
                seal(t!("evening-seal-passed"), true),
                seal(t!("evening-seal-failed"), false),
            ];
            group("checks row", &t!("evening-breach-checks", council), &checks)
        }
        Lingering::NoYield { .. } => {
            html! { <div class="checks row">{ button("button", &t!("evening-production-done"), table.tap(Action::ProductionStep)) }</div> }
        }
        _ => Html::default(),
    };
    html! {
        <section class={if reminder.in_force { "effect boxed" } else { "effect boxed coming" }}>
            if table.is_guest() {
                <div class="effect-head">{ head }</div>
            } else {
                { Button::new("effect-head", head, open(Sheet::Effects(council))).view() }
            }
            <p class="rule">{ word(rule) }</p>
            { moments }
        </section>
    }
}

/// The whole rule and the table's notes, with the way to put right a tap that was stray or missed.
pub fn sheet(table: &LiveEvening, council: u32) -> Option<Html> {
    let correct = tapped(move || {
        route::go(Page::Corrections.address());
        route::open_panel(&Sheet::Effects(council));
    });
    let record = table.record(council).ok()?;
    let body = html! {
        <>
            <h3>{ word(&record.outcome.name()) }</h3>
            for reminder in table.reminders().into_iter().filter(|it| it.council == council) {
                <p>{ word(&reminder.rule) }</p>
            }
            { notes(table, council, record) }
            if table.takes_input() {
                { button("button", &t!("evening-correct-duration"), correct) }
            }
        </>
    };
    Some(panel(&t!("evening-effects-of", council), &[body, refusal(table)]))
}

pub fn notes(table: &LiveEvening, council: u32, record: &Record) -> Html {
    let note = |house| table.edit(move |note| Action::NoteEffect { council, house, note });
    let pick = |house: House| {
        let label = t!("evening-site-picked-by", house = table.house_name(house));
        Field::text(&label, &record.pick(house), note(Some(house))).view()
    };
    html! {
        <>
            if record.outcome.sector == Sector::Forge {
                <div class="site-picks">{ for table.seats_in(record).map(pick) }</div>
            }
            if !record.outcome.has_pick() {
                { Field::text(&t!("evening-your-note"), &record.note, note(None)).view() }
            }
        </>
    }
}
