//! What opens over the council's screens.

use chaos_rules::council::{Action, Chaos, Evening};

use crate::{
    council::{LiveEvening, Sheet, effects, past, review, setup, sitting, turns},
    kit::{
        invitation::{event_terms, strip},
        menu::menu,
    },
    prelude::*,
};

/// `None` if what it is about has gone.
pub fn view(table: &LiveEvening, sheet: Sheet) -> Option<Html> {
    Some(match sheet {
        Sheet::Menu => main_menu(table),
        Sheet::Log(page) => log_panel(table, page, Sheet::Log),
        Sheet::Settings => settings(table),
        Sheet::Invite => company::sheet(table),
        Sheet::CallOff => call_off(table),
        Sheet::Turn => turns::choice(table),
        Sheet::Cycle(action) => turns::question(table, &action)?,
        Sheet::Compass => review::compass(table)?,
        Sheet::Pledges(house) => review::pledges(table, house)?,
        Sheet::Effects(council) => effects::sheet(table, council)?,
        Sheet::Amend(_) => return None,
    })
}

/// The event's name, which opens its settings.
pub fn event_strip(table: &LiveEvening) -> Html {
    let Some(event) = &table.event else { return Html::default() };
    strip(&word(&event.heading()), &word(&table.brief()), open(Sheet::Settings))
}

fn main_menu(table: &LiveEvening) -> Html {
    let items = html! {
        <>
            { company::invite("", table, Sheet::Invite) }
            { item("sliders", &t!("evening-houses-and-settings"), open(Sheet::Settings)) }
            if !table.past.is_empty() {
                { link_item("hourglass", &t!("chronicle-title"), &past::chronicle(table)) }
                if table.takes_input() {
                    { link_item("pen", &t!("evening-correct-council"), Page::Corrections.address()) }
                }
            }
            if table.council.is_some() {
                { item("undo", &t!("evening-miscounted"), open(Sheet::CallOff)) }
            }
            if table.allows(&Action::Finish) {
                { item("flag", &t!("evening-finish"), table.tap_and_close(Action::Finish)) }
            }
            <a href={Page::Tv.address()} target="_blank">{ with_icon("screen", &t!("evening-show-on-tv")) }</a>
            { sitting::voice_switch() }
        </>
    };

    menu(table, Page::CouncilRules, Sheet::Log(0), &[items], Evening::next_game)
}

fn settings(table: &LiveEvening) -> Html {
    let body = [
        event_terms::<Evening>(table),
        setup::houses(table),
        refusal(table),
        setup::threshold(table),
        setup::settings(table),
        hint(&t!("evening-settings-hint")),
    ];
    panel(&t!("evening-houses-and-settings"), &body)
}

/// One Chaos too many comes off what is waiting, or if there is none, the council should not have begun.
fn call_off(table: &LiveEvening) -> Html {
    let (why, label, action) = if table.allows(&Action::CallOff) {
        (t!("evening-call-off-why"), t!("evening-call-off"), Action::CallOff)
    } else {
        (t!("evening-unqueue-why"), t!("evening-unqueue"), Action::RemoveChaos { amount: Chaos::clamped(1) })
    };
    let body = [
        html! { <p>{ why }</p> },
        button("button danger", &label, table.tap_and_close(action)),
        refusal(table),
    ];
    panel(&t!("evening-miscounted"), &body)
}
