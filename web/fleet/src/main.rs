//! The bundle of fleets and players: `#/fleet`, with `id` for a kept fleet and `list` for a shared one, `#/me`,
//! `#/player` and `#/scan`. See `errand` for the rest of the address.

mod about;
mod adding;
mod at_event;
mod editing;
mod errand;
mod findings;
mod intake;
mod kept;
mod lines;
mod opponent;
mod owner;
mod play;
mod roster;
mod scan;
mod share;
mod sheet;
mod shelf;
mod skill;
mod usual;
mod verdict;

use chaos_rules::{fleet::FleetList, link::Query};
use kit::{Live, route::FleetPage};
use yew::prelude::*;

use errand::Errand;

type Kept = Live<FleetList>;

fn main() {
    kit::run("fleet", |route| {
        let query = Query::parse(&route.fragment).unwrap_or_default();
        let errand = Errand::read(&query);
        match (FleetPage::at(&route.path), query.text("id")) {
            (Some(FleetPage::Owner), _) => html! { <owner::Screen {errand} {route} /> },
            (Some(FleetPage::Player), _) => html! { <opponent::Screen {errand} {route} /> },
            (Some(FleetPage::Scan), _) => html! { <scan::Screen {errand} /> },
            // Each fleet loads afresh.
            (Some(FleetPage::Check) | None, Some(id)) => {
                html! { <><kept::Screen key={id} id={id.to_owned()} {errand} {route} /></> }
            }
            (Some(FleetPage::Check) | None, None) => html! { <intake::Screen {errand} {route} /> },
        }
    });
}
