//! The council's bundle: `#/council`, and its event links.

mod effects;
mod hourglass;
mod panels;
mod pledges;
mod remembered;
mod review;
mod setup;
mod sitting;
mod track;

use chaos_rules::{
    council::{Evening, Invitation, Sector, WARNINGS},
    log::Millis,
};
use kit::{Live, Route, invitation::Invited, table::use_table, use_live, use_screen, widgets::icon};
use yew::prelude::*;

const ALARMS: [(Millis, &str); 3] =
    [(WARNINGS[0], "30 seconds left."), (WARNINGS[1], "10 seconds left."), (WARNINGS[2], "Time is up.")];

type Table = Live<Evening>;

fn main() {
    // A new path may mean another game in the slot, so it loads afresh.
    kit::run("council", |route| html! { <><App key={route.path.clone()} ..route.clone() /></> });
}

#[component]
fn App(route: &Route) -> Html {
    let table = use_live("council", remembered::set_up);
    let at_table = table.as_ref().filter(|_| route.path == "/council");
    let is_open = |table: &&Table| table.council.as_ref().is_some_and(|council| !council.closed);
    let in_play = at_table.is_some_and(|table| !table.setting_up && !table.over);
    use_table(in_play, at_table.filter(is_open).and_then(|table| table.clock), &ALARMS);
    remembered::use_remember(at_table);
    use_screen(table.as_ref().map(|table| match &table.council {
        None => usize::from(table.setting_up),
        Some(council) => 2 + usize::from(council.closed),
    }));
    let Some(table) = table else { return Html::default() };
    if route.path == "/event" {
        let invitation = Invitation::read(&route.fragment).map(remembered::with_houses);
        return html! { <Invited<Evening> live={table} {invitation} billing="Chaos and Breaking Point" /> };
    }
    let screen = match &table.council {
        _ if table.setting_up => setup::view(&table),
        None => track::view(&table),
        Some(council) if council.closed => review::view(&table, council),
        Some(_) => html! { <sitting::Sitting table={table.clone()} /> },
    };
    [screen, panels::view(&table, &route.panel)].into_iter().collect()
}

fn emblem(sector: Sector) -> Html {
    icon(&sector.name().to_ascii_lowercase())
}
