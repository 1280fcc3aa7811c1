//! Standings as a table and as a podium. A bundle that draws them imports `ranking.css`.

use chaos_rules::{
    desk::{Ranking, Scope, Standing},
    link::{Date, Occasion},
    text::counted,
};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::widgets::icon;

/// A larger tie is counted on its step, and named in the table.
const MOST_ON_A_STEP: usize = 4;

#[wasm_bindgen(raw_module = "kit/day")]
extern "C" {
    #[wasm_bindgen(js_name = dayInWords)]
    fn day_in_words(at: f64, is_instant: bool) -> String;
}

/// The day and the place, as far as they are known.
pub fn day_and_place(occasion: &Occasion) -> Vec<String> {
    let day = occasion.date.map(|date| day_in_words(date.at() as f64, matches!(date, Date::Instant(_))));
    day.into_iter().chain([occasion.place.to_string()]).filter(|words| !words.is_empty()).collect()
}

/// It may run right to left. Lettering that shrinks to fit keeps a brief name on one line, and breaks only a huge word.
pub fn name(name: &str) -> Html {
    let is_unbroken = name.split([' ', '-']).any(|word| word.chars().count() > 14);
    let is_brief = name.chars().count() <= 16;
    html! { <bdi class={classes!(is_unbroken.then_some("unbroken"), is_brief.then_some("brief"))}>{ name }</bdi> }
}

/// All of a ranking's rows, or a page of them.
pub fn table(ranking: &Ranking, rows: &[Standing]) -> Html {
    let has_battle_points = ranking.has_battle_points();
    let on_podium = ranking.podium().last().map_or(0, |step| step[0].rank);
    let row = |row: &Standing| {
        let medal = (row.rank <= on_podium).then(|| format!("medal-{}", row.rank));
        html! {
            <tr class={classes!(medal, (row.rank == 1 && row.wins > 0).then_some("leader"))}>
                <td class="rank"><span>{ rank_of(row) }</span></td>
                <th scope="row">
                    { name(&row.name) }
                    if row.dropped {
                        { " " }<span class="tag">{ "Dropped" }</span>
                    }
                    if let Some(events) = ranking.events_of(row) {
                        { " " }<small>{ counted(events, "event") }</small>
                    }
                </th>
                if has_battle_points {
                    <td>{ row.battle_points }</td>
                }
                <td>{ format!("{}–{}", row.wins, row.losses) }</td>
                <td>{ row.fleet_points }</td>
            </tr>
        }
    };
    html! {
        <table class="standings">
            <thead>
                <tr>
                    <th scope="col">{ "Rank" }</th>
                    <th scope="col">{ "Player" }</th>
                    if has_battle_points {
                        <th scope="col">{ "Battle Points" }</th>
                    }
                    <th scope="col">{ "Won–lost" }</th>
                    <th scope="col">{ "Fleet Points" }</th>
                </tr>
            </thead>
            <tbody>{ for rows.iter().map(row) }</tbody>
        </table>
    }
}

fn rank_of(row: &Standing) -> String {
    format!("{}{}", row.rank, if row.tied { "=" } else { "" })
}

/// Nothing while the event is under way.
pub fn podium(ranking: &Ranking) -> Html {
    let steps = ranking.podium();
    let is_season = matches!(ranking.scope, Scope::Season { .. });
    let named = steps.iter().filter(|players| players.len() <= MOST_ON_A_STEP).copied().flatten();
    let is_wordy = named.flat_map(|player| player.name.split(' ')).any(|word| word.chars().count() > 9);
    html! {
        if !steps.is_empty() {
            <ol class={classes!("podium", is_wordy.then_some("wordy"))} aria-label="Podium">
                { for steps.into_iter().map(|players| step(players, is_season)) }
            </ol>
        }
    }
}

fn step(players: &[Standing], is_season: bool) -> Html {
    let [first, ..] = players else { return Html::default() };
    let honour = match (first.rank, first.tied) {
        (1, false) if is_season => "Leader",
        (1, false) => "Winner",
        (1, true) => "Tied for first",
        (2, false) => "Second",
        (2, true) => "Tied for second",
        (_, false) => "Third",
        (_, true) => "Tied for third",
    };
    html! {
        <li class={format!("medal-{}", first.rank)}>
            <div class="laureates">
                if first.rank == 1 {
                    { icon("trophy") }
                }
                <span class="honour">{ honour }</span>
                if players.len() > MOST_ON_A_STEP {
                    <b>{ counted(players.len(), "player") }</b>
                } else {
                    for player in players {
                        <b>{ name(&player.name) }</b>
                    }
                }
            </div>
            <div class="plinth">
                <b aria-hidden="true">{ first.rank }</b>
                if let Some(points) = first.battle_points {
                    <span>{ counted(points as usize, "Battle Point") }</span>
                }
                <span>{ counted(first.wins as usize, "win") }</span>
                <span>{ counted(first.fleet_points as usize, "Fleet Point") }</span>
            </div>
        </li>
    }
}
