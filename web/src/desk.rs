//! The organiser's desk: `#/organise`, `#/desk` and the screens under it.

pub mod big_screen;
pub mod clock;
mod event_page;
mod fleet;
pub mod floor;
mod frame;
mod inputs;
mod judge;
mod loose_ends;
mod menu;
mod new_event;
mod page;
mod panels;
mod players;
mod redraw;
mod result;
mod roster;
mod round;
mod round_code;
mod rules;
mod scanner;
mod season;
mod settings;
mod slips;
mod standings;
mod steps;
mod swap;
mod tables;
mod winner;

use chaos_rules::{
    desk::{Desk, PlayerId},
    event::{BattleRound, TableNumber},
    log::Slot,
};
use serde::{Deserialize, Serialize};

use crate::prelude::*;

pub type LiveDesk = Live<Desk>;

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    Menu,
    Log(usize),
    /// The form for another event, which leaves the live one alone until it is sent.
    NewEvent,
    Settings,
    Rules,
    List,
    Scan,
    Paste,
    RoundCode,
    Room,
    Swap,
    PairAgain(BattleRound),
    Cancel(BattleRound),
    Player(PlayerId),
    Code(BattleRound, TableNumber),
    Result(BattleRound, TableNumber),
}

impl Sheets for Sheet {}

#[derive(PartialEq)]
enum Screen {
    /// A card or a code that the address holds.
    Scanned,
    NewEvent,
    Event,
}

#[derive(PartialEq, Properties)]
pub struct AtDesk {
    desk: LiveDesk,
}

pub fn view(route: Route) -> Html {
    html! { <App ..route /> }
}

#[component]
fn App(route: &Route) -> Html {
    let desk = use_live_or_past(Slot::Desk, Desk::default);
    let page = route.page;
    let has_card = scanner::is_in(&route.fragment);
    let is_new = |desk: &LiveDesk| match page {
        _ if route.sheet() == Some(Sheet::NewEvent) => true,
        Page::Organise => !new_event::is_running(desk),
        _ => desk.takes_input() && !desk.is_saved(),
    };
    // These pages draw the clock themselves, since the shell's bar knows nothing of set-up time.
    let shows_clock = matches!(page, Page::Desk | Page::DeskPlayers | Page::DeskStandings | Page::BigScreen)
        && !has_card
        && desk.as_ref().is_some_and(|desk| desk.takes_input() && !is_new(desk));
    use_in_play(page == Page::BigScreen, shows_clock.then_some(Slot::Desk));
    use_screen(desk.as_ref().map(|desk| match (has_card, is_new(desk)) {
        (true, _) => Screen::Scanned,
        (_, true) => Screen::NewEvent,
        _ => Screen::Event,
    }));
    let Some(desk) = desk else { return Html::default() };
    if has_card {
        return scanner::screen(&desk, &route.fragment);
    }
    // A season is made of past events, and needs no live one.
    if is_new(&desk) && page != Page::Season {
        return html! { <new_event::NewEvent {desk} /> };
    }
    let screen = match page {
        Page::Organise => new_event::way_back(&desk),
        Page::DeskPlayers => html! { <players::Players desk={desk.clone()} /> },
        Page::DeskStandings => standings::view(&desk),
        Page::DeskEvent => event_page::view(&desk),
        Page::Season => html! { <season::SeasonTable /> },
        Page::Slips => slips::view(&desk),
        Page::BigScreen => {
            let room = floor::of(&desk).and_then(|it| it.address());
            html! { <big_screen::BigScreen desk={desk.clone()} {room} changed_at={round_code::changed_at(&desk)} /> }
        }
        _ => html! { <round::Rounds desk={desk.clone()} /> },
    };
    let sheet = route.sheet().and_then(|sheet| panels::view(desk.clone(), sheet, route));
    [standing_banner(&desk), screen, sheet.unwrap_or_default()].into_iter().collect()
}
