//! The sheet that says why a player leads.

use chaos_rules::mission::{Need, Side, TieBreak};

use crate::{
    mission::{LiveMission, Sheet, fleets},
    prelude::*,
};

pub fn sheet(table: &LiveMission) -> Html {
    let score = table.score();
    let verdict = match score.winner {
        Some(side) => t!("race-winner-now", player = table.player(side), reason = score.reason),
        None => t!("race-open-now", reason = score.reason),
    };
    let points = |side: Side| {
        let points = table.points(side);
        let total = points.total().map_or("?".into(), |total| total.to_string());
        html! {
            <p class={classes!("sum", side.word())}>
                <b>{ t!("race-points", player = table.player(side), total) }</b>
                { word(&points.arithmetic()) }
            </p>
        }
    };
    let body = html! {
        <>
            <p>{ verdict }</p>
            if score.needs.iter().any(|need| matches!(need, Need::Skill(id) if table.speaks_for(id.side.seat()))) {
                { button("button primary", &t!("race-set-skill"), open(Sheet::Skills)) }
            }
            if score.tie_break == Some(TieBreak::Initiative) {
                { fleets::initiative(table) }
            }
            { for Side::BOTH.map(points) }
            if Side::BOTH.into_iter().any(|side| table.speaks_for(side.seat()) && score.fleet_points[side.other()].is_none()) {
                { button("button", &t!("race-enter-sp"), open(Sheet::Fleets)) }
            }
            { hint(&t!("race-ruling")) }
        </>
    };
    panel(&t!("race-title"), &[body])
}
