//! The settings of a table and of an event, for the games and the desk.

use std::rc::Rc;

use chaos_rules::{
    council,
    event::FleetRules,
    fleet::{check_rulings, ruling_names, rulings_text, tournament_format},
    mission::{self, BONUS_PER_TOKEN},
    text::Name,
};

use crate::prelude::*;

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
                { Field::number(&t!("form-minutes"), settings.minutes, minutes).placeholder(&t!("form-no-limit")).view() }
                { Field::required(&t!("form-base"), Some(settings.fleet_point_base), base).view() }
            </div>
            { hint(&t!("form-base-hint", bonus = BONUS_PER_TOKEN)) }
            { switch(&t!("form-destroyed-tokens"), settings.destroyed_tokens_count, destroyed) }
            { switch(&t!("form-tie-at-zero"), settings.tie_at_zero, zero) }
        </div>
    }
}

pub fn council_settings(settings: council::Settings, change: &Callback<council::Settings>) -> Html {
    let overflow = part(&settings, change, |it, on| it.drop_overflow = on);
    let ban = part(&settings, change, |it, on| it.accord_ban_from_now = on);
    html! {
        <div class="stack">
            { switch(&t!("form-drop-overflow", max = council::Chaos::MAX), settings.drop_overflow, overflow) }
            { switch(&t!("form-ban-from-now"), settings.accord_ban_from_now, ban) }
        </div>
    }
}

pub fn fleet_rules_fields(rules: &FleetRules, change: &Callback<FleetRules>) -> Html {
    let enforce = part(rules, change, |it, on| it.enforce_format = on);
    html! {
        <div class="stack">
            { switch(&t!("form-enforce-format"), rules.enforce_format, enforce) }
            { hint(&word(&Message::joined(" ", tournament_format()))) }
            { rulings(&t!("form-allowed"), rules, |it| &mut it.allowed, change) }
            { rulings(&t!("form-barred"), rules, |it| &mut it.barred, change) }
            { hint(&t!("form-rulings-hint")) }
        </div>
    }
}

fn rulings(
    label: &str,
    rules: &FleetRules,
    cards: fn(&mut FleetRules) -> &mut Vec<Name>,
    change: &Callback<FleetRules>,
) -> Html {
    let (mut rules, change) = (rules.clone(), change.clone());
    let shown = rulings_text(cards(&mut rules));
    let read = move |typed: &str| {
        let mut rules = rules.clone();
        *cards(&mut rules) = ruling_names(typed)?;
        check_rulings(&rules).map(|()| change.emit(rules))
    };
    Field::new(label, shown, Rc::new(read)).view()
}

/// A field for names with commas between them. A comma in brackets or quotation marks is part of its name.
pub fn names(label: &str, names: &[Name], commit: impl Fn(Vec<Name>) + 'static) -> Html {
    let read = move |typed: &str| ruling_names(typed).map(&commit);
    Field::new(label, rulings_text(names), Rc::new(read)).view()
}
