//! The settings of a table and of an event, for the games, the link maker and the desk.

use std::rc::Rc;

use chaos_rules::{
    council,
    event::{Event, FleetRules},
    fleet::{ruling_names, rulings_text, tournament_format},
    mission::{self, BONUS_PER_TOKEN},
    text::Name,
};
use yew::prelude::*;

use crate::{
    field::Field,
    widgets::{hint, switch},
};

/// A handler that changes one part of a value, and reports the whole.
pub fn part<T: Clone + 'static, V>(
    whole: &T,
    change: &Callback<T>,
    set: fn(&mut T, V),
) -> impl Fn(V) + use<T, V> {
    let (whole, change) = (whole.clone(), change.clone());
    move |value| {
        let mut whole = whole.clone();
        set(&mut whole, value);
        change.emit(whole);
    }
}

pub fn mission_settings(settings: mission::Settings, change: &Callback<mission::Settings>) -> Html {
    let minutes = part(&settings, change, |it, minutes| it.minutes = minutes);
    let base = part(&settings, change, |it, base| it.fleet_point_base = base);
    let destroyed = part(&settings, change, |it, on| it.destroyed_tokens_count = on);
    let zero = part(&settings, change, |it, on| it.tie_at_zero = on);
    html! {
        <div class="stack">
            <div class="pair">
                { Field::number("Time limit in minutes", settings.minutes, minutes).placeholder("No limit").view() }
                { Field::required("Fleet Point base", Some(settings.fleet_point_base), base).view() }
            </div>
            { hint(&format!("Fleet Points are the base, less the opponent's surviving SP, plus {BONUS_PER_TOKEN} for each token.")) }
            { switch("Destroyed ships' tokens still count", settings.destroyed_tokens_count, destroyed) }
            { switch("If no ship has a token, Captain Skill and Initiative decide", settings.tie_at_zero, zero) }
        </div>
    }
}

pub fn council_settings(settings: council::Settings, change: &Callback<council::Settings>) -> Html {
    let overflow = part(&settings, change, |it, on| it.drop_overflow = on);
    let ban = part(&settings, change, |it, on| it.accord_ban_from_now = on);
    html! {
        <div class="stack">
            { switch(&format!("Drop Chaos past {}, instead of keeping it for after the council", council::Chaos::MAX), settings.drop_overflow, overflow) }
            { switch("A ban on Accords starts at once, not with the next cycle", settings.accord_ban_from_now, ban) }
        </div>
    }
}

/// The event's name and the organiser's note.
pub fn event_fields(event: &Event, change: &Callback<Event>) -> Html {
    html! {
        <div class="stack">
            { Field::text("Event name", &event.name, part(event, change, |it, name| it.name = name)).view() }
            { Field::text("Note to players", &event.note, part(event, change, |it, note| it.note = note)).view() }
        </div>
    }
}

pub fn fleet_rules_fields(rules: &FleetRules, change: &Callback<FleetRules>) -> Html {
    let enforce = part(rules, change, |it, on| it.enforce_format = on);
    html! {
        <div class="stack">
            { switch("Enforce the suggested tournament format", rules.enforce_format, enforce) }
            { hint(&tournament_format().join(" ")) }
            { names("Doubtful cards that are allowed", &rules.allowed, part(rules, change, |it, all| it.allowed = all)) }
            { names("Cards that are barred", &rules.barred, part(rules, change, |it, all| it.barred = all)) }
            { hint("A doubtful card is one that the scenario's wording may bar. Put commas between cards, and \
                    quotation marks around a name that has one.") }
        </div>
    }
}

/// A field for names with commas between them. A comma in brackets or quotation marks is part of its name.
pub fn names(label: &str, names: &[Name], commit: impl Fn(Vec<Name>) + 'static) -> Html {
    let read = move |typed: &str| ruling_names(typed).map(&commit);
    Field::new(label, rulings_text(names), Rc::new(read)).view()
}
