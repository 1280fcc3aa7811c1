//! What a follower says while it has no game, or is out of touch with the one that it has.

use std::rc::Rc;

use chaos_live::Trouble;
use gloo_timers::callback::Timeout;

use super::{Guest, Joined, Joins, joined::Facts, link::Link, menu::Sheet};
use crate::prelude::*;

const PATIENCE_MS: u32 = 15_000;

pub fn elsewhere(line: &Rc<Link>) -> Html {
    let line = Rc::clone(line);
    let insist = tapped(move || line.insist());
    html! { <><p role="status">{ t!("join-elsewhere") }</p>{ button("button primary", &t!("join-use-here"), insist) }</> }
}

/// Why waiting will not help.
pub fn dead_end(has_ended: bool, trouble: Option<&Trouble>) -> Option<String> {
    Some(match trouble {
        _ if has_ended => t!("join-ended"),
        Some(Trouble::UpdateHere) => t!("join-update-here"),
        Some(Trouble::UpdateHost) => t!("join-update-host"),
        Some(Trouble::Unreadable(cause)) => t!("join-unreadable", cause),
        None if shell::relay_address().is_some_and(|it| it.is_empty()) => t!("join-no-relay"),
        None => return None,
    })
}

fn dead_end_of(facts: &Facts) -> Option<String> {
    dead_end(facts.company.has_ended, facts.trouble.as_ref())
}

pub fn finding<R: Joins>(joined: &Rc<Joined<R>>) -> Html {
    let facts = joined.facts();
    let elsewhere = facts.is_elsewhere.then_some(&joined.link);
    waiting([&t!("join-title"), &t!("join-finding")], dead_end_of(&facts), elsewhere, facts.is_on_line)
}

/// `line` is given while another window has it.
pub fn waiting(
    [title, words]: [&str; 2],
    dead_end: Option<String>,
    line: Option<&Rc<Link>>,
    is_on_line: bool,
) -> Html {
    let advice = if is_on_line { t!("join-host-is-silent") } else { t!("join-no-signal") };
    let body = match (line, dead_end) {
        (Some(line), _) => elsewhere(line),
        (_, Some(cause)) => alert(&cause),
        _ => html! { <Finding words={words.to_owned()} {advice} /> },
    };
    screen(
        "narrow",
        titled(title),
        &[body],
        &[link("button", t!("common-home").into(), Page::Home.address())],
    )
}

#[derive(PartialEq, Properties)]
struct Search {
    words: String,
    advice: String,
}

#[component]
fn Finding(Search { words, advice }: &Search) -> Html {
    let is_overdue = use_state(|| false);
    let overdue = is_overdue.setter();
    use_memo((), |()| Timeout::new(PATIENCE_MS, move || overdue.set(true)));
    html! {
        <div class="finding">
            { icon(if *is_overdue { "no-signal" } else { "signal" }) }
            <div role="status"><h2>{ if *is_overdue { t!("join-no-answer") } else { words.clone() } }</h2></div>
            <p class="belated">{ advice }</p>
        </div>
    }
}

fn since(facts: &Facts) -> Option<String> {
    let since = || facts.since.map(|since| t!("join-out-of-touch", time = time_of_day(since)));
    (!facts.is_in_touch).then(|| dead_end_of(facts).or_else(since).unwrap_or_else(|| t!("join-finding")))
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
