//! Standings as a table and as a podium. A section that draws them imports `ranking.css`.

use chaos_rules::{
    desk::{Ranking, Scope, Standing},
    link::{Date, Occasion},
};

use crate::prelude::*;

/// A larger tie is counted on its step, and named in the table.
const MOST_ON_A_STEP: usize = 4;

/// The day and the place, as far as they are known.
pub fn day_and_place(occasion: &Occasion) -> Vec<String> {
    let day = occasion.date.map(|date| formats::day(date.at(), matches!(date, Date::Instant(_))));
    day.into_iter().chain([occasion.place.to_string()]).filter(|words| !words.is_empty()).collect()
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
                    { fitted(&row.name) }
                    if row.dropped {
                        { " " }<span class="tag">{ t!("ranking-dropped") }</span>
                    } else if row.absent {
                        { " " }<span class="tag">{ t!("ranking-absent") }</span>
                    }
                    if let Some(reason) = row.reason() {
                        { " " }<small>{ word(&reason) }</small>
                    }
                    if let Some(events) = ranking.events_of(row) {
                        { " " }<small>{ t!("ranking-events", count = events) }</small>
                    }
                </th>
                if has_battle_points {
                    <td>{ row.battle_points }</td>
                }
                <td>{ format!("{}–{}", row.wins, row.losses) }</td>
                <td>{ formats::number(row.fleet_points.into()) }</td>
            </tr>
        }
    };
    html! {
        <table class="standings">
            <thead>
                <tr>
                    <th scope="col">{ t!("ranking-rank") }</th>
                    <th scope="col">{ t!("ranking-player") }</th>
                    if has_battle_points {
                        <th scope="col">{ t!("ranking-battle-points") }</th>
                    }
                    <th scope="col">{ t!("ranking-won-lost") }</th>
                    <th scope="col">{ t!("ranking-fleet-points") }</th>
                </tr>
            </thead>
            <tbody>{ for rows.iter().map(row) }</tbody>
        </table>
    }
}

pub fn rank_of(row: &Standing) -> String {
    format!("{}{}", row.rank, if row.tied { "=" } else { "" })
}

/// Nothing while the event is under way.
pub fn podium(ranking: &Ranking) -> Html {
    let steps = ranking.podium();
    let is_season = matches!(ranking.scope, Scope::Season { .. });
    html! {
        if !steps.is_empty() {
            <ol class="podium" aria-label={t!("ranking-podium")}>
                { for steps.into_iter().map(|players| step(players, is_season)) }
            </ol>
        }
    }
}

fn step(players: &[Standing], is_season: bool) -> Html {
    let [first, ..] = players else { return Html::default() };
    let honour = match (first.rank, first.tied) {
        (1, false) if is_season => t!("ranking-leader"),
        (1, false) => t!("ranking-winner"),
        (1, true) => t!("ranking-tied-first"),
        (2, tied) => t!("ranking-second", tied),
        (_, tied) => t!("ranking-third", tied),
    };
    html! {
        <li class={format!("medal-{}", first.rank)}>
            <div class="laureates">
                if first.rank == 1 {
                    { icon("trophy") }
                }
                <span class="honour">{ honour }</span>
                if players.len() > MOST_ON_A_STEP {
                    <b>{ t!("ranking-players", count = players.len()) }</b>
                } else {
                    for player in players {
                        <b>{ fitted(&player.name) }</b>
                    }
                }
                if let Some(reason) = first.reason() {
                    <small>{ word(&reason) }</small>
                }
            </div>
            <div class="plinth">
                <b aria-hidden="true">{ first.rank }</b>
                if let Some(points) = first.battle_points {
                    <span>{ t!("ranking-battle-points-won", count = points) }</span>
                }
                <span>{ t!("ranking-wins", count = first.wins) }</span>
                <span>{ t!("ranking-fleet-points-won", count = first.fleet_points) }</span>
            </div>
        </li>
    }
}
