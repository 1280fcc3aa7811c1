//! Who leads, why, and what would change it.

use chaos_rules::mission::{Labels, Need, Race, Side, TieBreak};
use kit::{
    panel::{open, panel},
    widgets::{Button, button, hint, icon},
};
use yew::prelude::*;

use crate::{LiveMission, fleets, order, panels};

pub const PANEL: &str = "race";

pub fn words(table: &LiveMission, race: &Race, labels: &Labels) -> Html {
    let (who, why) = race.lead_in_words(table, labels);
    html! {
        <span class={race.score.winner.map(Side::word)}>
            <b>{ who }</b>{ format!(" {why} ") }<small>{ race.next_in_words(table, labels) }</small>
        </span>
    }
}

pub fn card(race: &Race, words: Html) -> Html {
    let mut card = Button::new("standing", html! { <>{ words }{ icon("next") }</> }, open(PANEL));
    card.class.push(race.score.winner.map(Side::word));
    card.view()
}

pub fn sheet(table: &LiveMission) -> Html {
    let score = table.score();
    let verdict = match score.winner {
        Some(side) => format!("If time were called now, {} wins: {}", table.player(side), score.reason),
        None => format!("If time were called now: {}", score.reason),
    };
    let points = |side: Side| {
        let points = table.points(side);
        let total = points.total().map_or("?".into(), |total| total.to_string());
        html! {
            <p class={classes!("sum", side.word())}>
                <b>{ format!("{}: {total} Fleet Points", table.player(side)) }</b>
                { points.arithmetic() }
            </p>
        }
    };
    let body = html! {
        <>
            <p>{ verdict }</p>
            if score.needs.iter().any(|need| matches!(need, Need::Skill(_))) {
                { button("button primary", "Set Captain Skill", open(order::PANEL)) }
            }
            if score.tie_break == Some(TieBreak::Initiative) {
                { fleets::initiative(table) }
            }
            { for Side::BOTH.map(points) }
            if score.fleet_points.contains(&None) {
                { button("button", "Enter the ships' SP", open(panels::FLEETS)) }
            }
            { hint("Our ruling: the objectives rank in their printed order. Most ships with four tokens wins, then \
                    the ship with the most tokens, then destroying the enemy, then Fleet Points.") }
        </>
    };
    panel("The race", &[body])
}
