//! Pairings, the clock and the standings, for the whole room.

use chaos_rules::desk::Round;
use kit::{
    shell,
    widgets::{choice, hint, icon_button, screen, tapped},
};
use yew::prelude::*;

use crate::{AtDesk, LiveDesk, clock, tables};

#[derive(Clone, Copy, PartialEq)]
enum Showing {
    Both,
    Pairings,
    Standings,
}

/// Beside the pairings, there is room for this many rows of the standings.
const TOP: usize = 12;
/// Beside the standings, there is room for this many tables.
const MOST_BESIDE: usize = 33;

#[component]
pub fn BigScreen(AtDesk { desk }: &AtDesk) -> Html {
    let chosen = use_state(|| Showing::Both);
    let latest = desk.latest_round();
    let both_fit = desk.is_finished() || latest.is_none_or(|(_, round)| places(round) <= MOST_BESIDE);
    let showing = if *chosen == Showing::Both && !both_fit { Showing::Pairings } else { *chosen };
    let option = |label, view| {
        let setter = chosen.setter();
        choice(label, showing == view, tapped(move || setter.set(view)))
    };
    let (stage, is_in_play) = match latest {
        _ if desk.is_finished() => ("Finished".into(), false),
        Some((number, round)) => (format!("Round {number}"), !round.is_complete()),
        None => ("Starting soon".into(), false),
    };
    let top = html! {
        <header class="marquee">
            { icon_button("back", "Back", tapped(shell::back)) }
            <div class="billing"><p class="eyebrow">{ desk.title() }</p><h1>{ stage }</h1></div>
            if is_in_play {
                { clock::face(desk) }
            }
            <div class="options no-print" role="group" aria-label="Show">
                if both_fit {
                    { option("Both", Showing::Both) }
                }
                { option("Pairings", Showing::Pairings) }
                { option("Standings", Showing::Standings) }
            </div>
        </header>
    };
    let pairings = latest.filter(|_| showing != Showing::Standings).map(|(number, round)| {
        if desk.is_finished() && showing == Showing::Both {
            return kit::ranking::podium(&desk.ranking());
        }
        let class = match places(round) {
            0..=5 => "posted",
            6..=14 => "posted many",
            _ => "posted crowd",
        };
        html! { <section {class}><h2 class="eyebrow">{ "Pairings" }</h2>{ tables::posted(desk, number, round) }</section> }
    });
    let ranking =
        (showing != Showing::Pairings || latest.is_none()).then(|| ranking(desk, pairings.is_some()));
    screen("big", top, &[html! { <>{ pairings }{ ranking }</> }], &[])
}

fn places(round: &Round) -> usize {
    round.tables.len() + usize::from(round.bye.is_some())
}

fn ranking(desk: &LiveDesk, is_beside: bool) -> Html {
    let rows = desk.standings();
    let shown = &rows[..if is_beside { rows.len().min(TOP) } else { rows.len() }];
    let (class, columns) = match shown.len() {
        0..=8 => ("ranked", 1),
        9..=TOP => ("ranked many", 1),
        count @ ..=36 => ("ranked many", count.div_ceil(TOP)),
        count => ("ranked crowd", count.div_ceil(26).max(3)),
    };
    let parts = shown
        .chunks(shown.len().div_ceil(columns).max(1))
        .map(|part| kit::ranking::table(&desk.ranking(), part));
    html! {
        <section {class}>
            <h2 class="eyebrow">{ desk.standings_title() }</h2>
            <div class="abreast">{ for parts }</div>
            if shown.len() < rows.len() {
                { hint(&format!("The first {TOP} of {}", rows.len())) }
            }
        </section>
    }
}
