//! The fleet check's bundle: `#/fleet`, with `id` for a kept fleet, `list` for a shared one, and `side` from a mission.

mod about;
mod adding;
mod editing;
mod findings;
mod intake;
mod kept;
mod play;
mod roster;
mod sheet;
mod shelf;
mod skill;
mod verdict;

use chaos_rules::{fleet::FleetList, link::Query, mission::Side};
use kit::{Live, shell};
use yew::prelude::*;

type Kept = Live<FleetList>;

fn main() {
    kit::run("fleet", |route| {
        let query = Query::parse(&route.fragment).unwrap_or_default();
        let side = query.get("side").ok().flatten();
        match query.text("id") {
            // Each fleet loads afresh.
            Some(id) => html! { <><kept::Screen key={id} id={id.to_owned()} {side} {route} /></> },
            None => html! { <intake::Screen {side} {route} /> },
        }
    });
}

/// The address of a kept fleet, or with no id that of the checker.
fn address(id: &str, side: Option<Side>) -> String {
    let mut query = Query::default();
    query.put("id", id);
    query.put_some("side", side);
    format!("#/fleet?{query}").trim_end_matches('?').into()
}

/// On an errand for a mission, each step takes the last one's place, so that Back leads to the mission.
fn visit(id: &str, side: Option<Side>) {
    let open = if side.is_some() { shell::replace } else { shell::go };
    open(&address(id, side));
}
