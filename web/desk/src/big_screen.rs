//! Pairings, the clock and the standings, for the whole room.

use chaos_rules::desk::Round;
use kit::{
    shell,
    widgets::{choice, div, group, hint, icon_button, screen, tag, tapped, text, when},
};
use yew::prelude::*;

use crate::{AtDesk, LiveDesk, clock, standings, tables};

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
    let option = |(label, view)| {
        let setter = chosen.setter();
        when(both_fit || view != Showing::Both, || {
            choice(label, showing == view, tapped(move || setter.set(view)))
        })
    };
    let options =
        [("Both", Showing::Both), ("Pairings", Showing::Pairings), ("Standings", Showing::Standings)];
    let (stage, is_in_play) = match latest {
        _ if desk.is_finished() => ("Finished".into(), false),
        Some((number, round)) => (format!("Round {number}"), !round.is_complete()),
        None => ("Starting soon".into(), false),
    };
    let top = [
        icon_button("back", "Back", tapped(shell::back)),
        div("billing", &[text("p", "eyebrow", &desk.title()), text("h1", "", &stage)]),
        when(is_in_play, || clock::face(desk)),
        group("options no-print", "Show", &options.map(option)),
    ];

    let pairings = latest.filter(|_| showing != Showing::Standings).map(|(number, round)| {
        if desk.is_finished() && showing == Showing::Both {
            return standings::champion(desk, &desk.standings());
        }
        let class = match places(round) {
            0..=5 => "posted",
            6..=14 => "posted many",
            _ => "posted crowd",
        };
        tag("section", class, &[text("h2", "eyebrow", "Pairings"), tables::posted(desk, number, round)])
    });
    let ranking =
        when(showing != Showing::Pairings || latest.is_none(), || ranking(desk, pairings.is_some()));
    screen("big", tag("header", "marquee", &top), &[pairings.unwrap_or_default(), ranking], &[])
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
    let parts = shown.chunks(shown.len().div_ceil(columns).max(1)).map(|part| standings::table(desk, part));
    let more = when(shown.len() < rows.len(), || hint(&format!("The first {TOP} of {}", rows.len())));
    tag(
        "section",
        class,
        &[text("h2", "eyebrow", &desk.standings_title()), div("abreast", &parts.collect::<Vec<_>>()), more],
    )
}
