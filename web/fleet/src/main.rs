//! The fleet check's bundle: `#/fleet`, with `id` for a kept fleet and `list` for a shared one. See `errand` for
//! the rest of the address.

mod about;
mod adding;
mod at_event;
mod editing;
mod errand;
mod findings;
mod intake;
mod kept;
mod lines;
mod play;
mod roster;
mod share;
mod sheet;
mod shelf;
mod skill;
mod verdict;

use chaos_rules::{fleet::FleetList, link::Query};
use kit::Live;
use yew::prelude::*;

use errand::Errand;

type Kept = Live<FleetList>;

fn main() {
    kit::run("fleet", |route| {
        let query = Query::parse(&route.fragment).unwrap_or_default();
        let errand = Errand::read(&query);
        match query.text("id") {
            // Each fleet loads afresh.
            Some(id) => html! { <><kept::Screen key={id} id={id.to_owned()} {errand} {route} /></> },
            None => html! { <intake::Screen {errand} {route} /> },
        }
    });
}
