//! The mission: `#/mission`, `#/mission/score` and `#/result`.

mod board;
mod corrections;
mod fleets;
mod lead;
mod needs;
mod opponent;
mod order;
mod panels;
mod play;
mod race;
pub mod referee;
mod rematch;
mod result;
mod result_card;
mod score_slot;
mod setup;
mod sheets;
mod skills;

use chaos_rules::{
    log::Slot,
    mission::{Mission, Piece, ShipId, Stage},
};
use serde::{Deserialize, Serialize};

use crate::{kit::shared_clock::use_shared_clock, prelude::*};

type LiveMission = Live<Mission>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    Menu,
    Log(usize),
    Clock,
    Fleets,
    Settings,
    Invite,
    Race,
    Skills,
    Round,
    Rematch,
    Restore,
    Ship(ShipId),
    Token(u32),
    /// What a ship dropped while it held a token that was taken back.
    Stranded(ShipId),
}

impl Sheets for Sheet {}

#[derive(PartialEq)]
enum Screen {
    At(Stage),
    Result,
}

pub fn view(route: Route) -> Html {
    match route.page {
        Page::ResultCard => html! { <result_card::Reported ..route /> },
        // The other page means another slot, so it loads afresh.
        page => html! { <><App key={page.address()} ..route /></> },
    }
}

#[component]
fn App(route: &Route) -> Html {
    let (slot, fresh): (_, fn() -> Mission) = match route.page {
        Page::QuickScore => (Slot::QuickScore, || Mission::at(Stage::QuickScore)),
        _ => (Slot::Mission, || Mission::at(Stage::SettingUp)),
    };
    let table = use_live_or_past(slot, fresh);
    let chosen = use_state_eq(|| None::<Piece>);
    let pane = use_state_eq(play::Pane::default);
    let show = pane.setter();
    use_effect_with(table.as_ref().map(Live::id), move |_| show.set(play::Pane::default()));
    let at_table = table.as_ref().filter(|table| table.takes_input());
    use_in_play(at_table.is_some_and(|table| table.is_in_play()), at_table.map(|_| slot));
    use_shared_clock(at_table);
    owner::use_learning(at_table);
    referee::use_referee(at_table);
    score_slot::use_fresh_board(at_table, &route.fragment);
    use_screen(
        table
            .as_ref()
            .map(|table| if table.outcome.is_some() { Screen::Result } else { Screen::At(table.stage) }),
    );
    let Some(table) = table else { return Html::default() };
    let screen = match (&table.outcome, table.stage) {
        _ if table.is_reported() => result_card::copy(&table),
        (Some(outcome), _) => result::view(&table, outcome),
        (None, Stage::SettingUp) => setup::view(&table),
        (None, Stage::Playing) => play::view(&table, &chosen, &pane, None),
        (None, Stage::QuickScore) => play::quick_score(&table, &chosen),
    };
    let sheet = route.sheet().and_then(|sheet| panels::view(&table, sheet));
    // There is nothing to play in a copy, so it is not offered as the live game.
    let is_copy = table.is_reported() && table.standing() == Standing::Past;
    [if is_copy { Html::default() } else { standing_banner(&table) }, screen, sheet.unwrap_or_default()]
        .into_iter()
        .collect()
}
