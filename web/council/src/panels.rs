//! What opens over the council's screens.

use chaos_rules::{
    council::{Action, Chaos, Evening, House, Record, Reward},
    text::counted,
};
use kit::{
    invitation::{event_terms, strip},
    log_panel::log_panel,
    menu::{MENU_PANEL, item, menu},
    notice::refusal,
    panel::{open, panel},
    route::TextPage,
    shell,
    terse::{div, text, when},
    widgets::{Button, bullets, button, card, hint},
};
use yew::prelude::*;

use crate::{LiveEvening, amend, effects, setup};

pub const PAST: &str = "past";
const CALL_OFF: &str = "call-off";
const SETTINGS: &str = "settings";

pub fn view(table: &LiveEvening, name: &str) -> Html {
    let numbered = |panel| name.strip_prefix(panel)?.parse().ok();
    match name {
        MENU_PANEL => main_menu(table),
        SETTINGS => settings(table),
        PAST => past(table),
        CALL_OFF => call_off(table),
        _ => log_panel(table, name)
            .or_else(|| Some(amend::view(table, numbered(amend::PANEL)?)))
            .or_else(|| Some(effects::correction(table, numbered(effects::PANEL)?)))
            .unwrap_or_default(),
    }
}

/// The event's name, which opens its settings.
pub fn event_strip(table: &LiveEvening) -> Html {
    let Some(event) = &table.event else { return Html::default() };
    strip(&event.heading(), &table.brief(), open(SETTINGS))
}

fn main_menu(table: &LiveEvening) -> Html {
    let items = [
        item("sliders", "Houses and settings", open(SETTINGS)),
        item("hourglass", "Past councils", open(PAST)),
        when(table.council.is_some(), || item("undo", "Miscounted Chaos", open(CALL_OFF))),
        when(table.allows(&Action::Finish), || {
            item("flag", "Finish game", table.tap_and_close(Action::Finish))
        }),
    ];
    let new_game = table.on(|table| {
        table.draft(table.next_game());
        shell::close_panel();
    });
    menu(table, TextPage::CouncilRules, &items, new_game)
}

fn settings(table: &LiveEvening) -> Html {
    let body = [
        event_terms::<Evening>(table),
        setup::threshold(table),
        setup::houses(table),
        setup::settings(table),
        refusal(table),
        hint("Every change goes in the log."),
    ];
    panel("Houses and settings", &body)
}

/// One Chaos too many comes off the queue, or if there is none, the council should not have begun.
fn call_off(table: &LiveEvening) -> Html {
    let (words, label, action) = if table.allows(&Action::CallOff) {
        (
            "then this council should not have begun. Its pledges go, and Chaos goes back by one.",
            "Call off this council",
            Action::CallOff,
        )
    } else {
        (
            "the council still meets, and 1 comes off the Chaos that is queued.",
            "Unqueue 1 Chaos",
            Action::RemoveChaos { amount: Chaos::clamped(1) },
        )
    };
    let why = text("p", "", &format!("If a site or other Chaos was counted by mistake, {words}"));
    panel(
        "Miscounted Chaos",
        &[why, button("button danger", label, table.tap_and_close(action)), refusal(table)],
    )
}

fn past(table: &LiveEvening) -> Html {
    let records =
        table.past.iter().enumerate().rev().map(|(index, record)| self::record(table, index + 1, record));
    panel(
        "Past councils",
        &[when(table.past.is_empty(), || hint("No council has met yet.")), records.collect()],
    )
}

fn record(table: &LiveEvening, number: usize, Record { outcome, threshold, council, .. }: &Record) -> Html {
    let line = |house: House| {
        let (name, gifts) = (table.house_name(house), council.gifts(house));
        if gifts.is_empty() {
            return format!("{name} gave nothing.");
        }
        let reward = match council.reward(house) {
            Some(reward) => format!(" Took {}.", reward.name()),
            None if outcome.rewards(council, house) => {
                format!(" Earned {}.", Reward::BOTH.map(Reward::name).join(" or "))
            }
            None => String::new(),
        };
        let late =
            if council.pledges_of(house).any(|pledge| pledge.late) { " Some was entered late." } else { "" };
        format!("{name} gave {}: {gifts}.{late}{reward}", counted(council.points(house).into(), "point"))
    };
    let lines: Vec<String> = table.seats().map(line).collect();
    let checklist: Vec<String> =
        outcome.checklist(table.settings).iter().map(|step| (*step).into()).collect();
    let mend = |label: &str, panel: &str| {
        let button = Button::new("button", label.into(), open(format!("{panel}{number}")));
        button.named(&format!("{label} of council {number}")).view()
    };
    let body = [
        hint(&format!("{} of {threshold} points", council.total())),
        bullets("terms", &lines),
        hint(&checklist.join(" ")),
        div("row", &[mend("Correct the record", amend::PANEL), mend("Correct the effects", effects::PANEL)]),
    ];
    card(&format!("Council {number}: {}", outcome.name()), &body)
}
