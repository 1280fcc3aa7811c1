//! The organiser's desk: `#/desk` and the screens under it.

mod big_screen;
mod camera;
mod cards;
mod clock;
mod fleet;
mod frame;
mod inputs;
mod panels;
mod players;
mod result;
mod roster;
mod round;
mod settings;
mod slips;
mod standings;
mod swap;
mod tables;

use chaos_rules::desk::Desk;
use kit::{Live, Route, table::use_table, use_live, use_screen};
use yew::prelude::*;

use crate::frame::Page;

type LiveDesk = Live<Desk>;

#[derive(PartialEq, Properties)]
pub struct AtDesk {
    desk: LiveDesk,
}

fn main() {
    kit::run("desk", |route| html! { <App ..route /> });
}

#[component]
fn App(route: &Route) -> Html {
    let desk = use_live("desk", Desk::default);
    let page = Page::at(&route.path);
    let clock = desk.as_ref().and_then(|desk| desk.clock);
    use_table(clock.is_some() || page == Page::BigScreen, clock, &clock::WARNINGS);
    let has_card = cards::is_in(&route.fragment);
    use_screen(desk.as_ref().map(|desk| if has_card { 0 } else { 1 + usize::from(desk.is_saved()) }));
    let Some(desk) = desk else { return Html::default() };
    if has_card {
        return cards::screen(&desk, &route.fragment);
    }
    if !desk.is_saved() {
        return html! { <settings::NewEvent {desk} /> };
    }
    let screen = match page {
        Page::Round => html! { <round::Rounds desk={desk.clone()} /> },
        Page::Players => players::view(&desk),
        Page::Standings => standings::view(&desk),
        Page::Slips => slips::view(&desk),
        Page::BigScreen => html! { <big_screen::BigScreen desk={desk.clone()} /> },
    };
    [screen, panels::view(&desk, &route.panel)].into_iter().collect()
}
