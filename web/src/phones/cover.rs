//! What a follower says while it has no game, or is out of touch with the one that it has.

use std::rc::Rc;

use chaos_live::Trouble;

use super::{Guest, Joined, Joins, joined::Facts, menu::Sheet};
use crate::prelude::*;

pub fn elsewhere(insist: Callback<MouseEvent>) -> Html {
    html! { <><p role="status">{ t!("join-elsewhere") }</p>{ button("button primary", &t!("join-use-here"), insist) }</> }
}

/// Why waiting will not help.
fn dead_end(facts: &Facts) -> Option<String> {
    Some(match &facts.trouble {
        _ if facts.company.has_ended => t!("join-ended"),
        Some(Trouble::UpdateHere) => t!("join-update-here"),
        Some(Trouble::UpdateHost) => t!("join-update-host"),
        Some(Trouble::Unreadable(cause)) => t!("join-unreadable", cause),
        None if shell::relay_address().is_some_and(|it| it.is_empty()) => t!("join-no-relay"),
        None => return None,
    })
}

pub fn finding<R: Joins>(joined: &Rc<Joined<R>>) -> Html {
    let (facts, link_of) = (joined.facts(), Rc::clone(&joined.link));
    let advice = if facts.is_on_line { t!("join-host-is-silent") } else { t!("join-no-signal") };
    let body = match dead_end(&facts) {
        _ if facts.is_elsewhere => elsewhere(tapped(move || link_of.insist())),
        Some(cause) => alert(&cause),
        None => html! {
            <div class="finding">
                { icon("signal") }
                <h2 role="status">{ t!("join-finding") }</h2>
                <p class="belated">{ advice }</p>
            </div>
        },
    };
    screen(
        "narrow",
        titled(&t!("join-title")),
        &[body],
        &[link("button", t!("common-home").into(), Page::Home.address())],
    )
}

fn since(facts: &Facts) -> Option<String> {
    let since = || facts.since.map(|since| t!("join-out-of-touch", time = time_of_day(since)));
    (!facts.is_in_touch).then(|| dead_end(facts).or_else(since).unwrap_or_else(|| t!("join-finding")))
}

/// Above a screen that may be old.
pub fn out_of_touch<R: Joins>(guest: &Guest<R>) -> Html {
    let facts = guest.joined.facts();
    let Some(words) = since(&facts) else { return Html::default() };
    let waiting = (!facts.pending.is_empty()).then(|| t!("join-waiting", count = facts.pending.len()));
    html! {
        <aside class="banner astray" aria-label={t!("kit-out-of-touch")}>
            { icon("no-signal") }
            <p role="status"><b>{ words }</b>{ " " }{ waiting }</p>
            { button("button", &t!("join-what-now"), open(Sheet::Astray)) }
        </aside>
    }
}

/// In the place of the host's own button.
pub fn touch_line<R: Joins>(guest: &Guest<R>) -> Html {
    let facts = guest.joined.facts();
    let (is_well, words) = match facts.pending.first() {
        _ if !facts.is_in_touch => (false, t!("kit-out-of-touch")),
        Some((_, true)) => (true, t!("join-with-host")),
        Some((_, false)) => (true, t!("join-sending")),
        None => (true, t!("kit-in-touch")),
    };
    html! {
        <p class={classes!("touch-line", (!is_well).then_some("lost"))}>
            { with_icon(if is_well { "signal" } else { "no-signal" }, &words) }
        </p>
    }
}
