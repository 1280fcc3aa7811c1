//! Fleets and players: `#/fleet`, with `id` for a kept fleet and `list` for a shared one, `#/me`,
//! `#/player` and `#/scan`. See `errand` for the rest of the address.

mod about;
mod adding;
pub mod at_event;
mod editing;
mod errand;
mod findings;
mod intake;
mod kept;
mod lines;
mod opponent;
mod owner;
mod play;
mod played;
mod roster;
mod scan;
mod share;
mod sheet;
pub mod shelf;
mod skill;
mod usual;
mod verdict;

use chaos_rules::{fleet::FleetList, link::Query};
use errand::Errand;
use serde::{Deserialize, Serialize};

use crate::prelude::*;

type Kept = Live<FleetList>;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    Log(usize),
    Details,
    Share,
    Play,
    Restricted,
    Lines,
    /// It fills the screen, but opens as a sheet does, so that Back returns to the fleet.
    Print,
    /// By the card's place in the list, as is `Skill`.
    Card(usize),
    Skill(usize),
    AddShip,
    /// Adds cards to this group, and then any further ships.
    AddCard(usize),
    /// Makes a card of this unread line.
    Line(usize),
    Fleets,
    Forget,
}

impl Sheets for Sheet {}

#[derive(PartialEq, Properties)]
pub struct Visit {
    errand: Errand,
    route: Route,
}

pub fn view(route: Route) -> Html {
    let query = Query::parse(&route.fragment).unwrap_or_default();
    let errand = Errand::read(&query);
    match (route.page, query.text("id")) {
        (Page::Owner, _) => html! { <owner::Screen {errand} {route} /> },
        (Page::Player, _) => html! { <opponent::Screen {errand} {route} /> },
        (Page::Scan, _) => html! { <scan::Screen {errand} /> },
        // Each fleet loads afresh.
        (_, Some(id)) => html! { <><kept::Screen key={id} id={id.to_owned()} {errand} {route} /></> },
        (_, None) if query.text("build").is_some() => html! { <adding::FirstShip {errand} {route} /> },
        (_, None) => html! { <intake::Screen {errand} {route} /> },
    }
}
