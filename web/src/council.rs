//! The council: `#/council`, its TV view and the corrections of past councils.

mod amend;
mod chores;
mod corrections;
mod courses;
mod dial;
mod effects;
mod gifts;
mod hourglass;
mod house;
mod panels;
mod past;
mod pledges;
mod remembered;
mod review;
mod setup;
mod sitting;
mod track;
mod turns;
mod tv;
mod undone;
mod verdict;

use chaos_rules::{
    council::{Action, Evening, House, Step},
    log::Slot,
};
use serde::{Deserialize, Serialize};

use crate::prelude::*;

pub type LiveEvening = Live<Evening>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    Menu,
    Log(usize),
    Settings,
    Invite,
    CallOff,
    Turn,
    /// Asks whether the cycle ended before this action.
    Cycle(Action),
    Compass,
    Pledges(House),
    /// By the council's number, as is `Amend`.
    Effects(u32),
    Amend(u32),
}

impl Sheets for Sheet {}

#[derive(PartialEq)]
enum Screen {
    SetUp,
    Track,
    Sitting,
    Closed(Step),
    Ending,
}

impl Screen {
    fn of(evening: &Evening) -> Self {
        match &evening.council {
            _ if evening.setting_up => Self::SetUp,
            _ if evening.over => Self::Ending,
            None => Self::Track,
            Some(council) if council.closed => Self::Closed(council.step),
            Some(_) => Self::Sitting,
        }
    }
}

/// The screens that play does not need.
pub fn aside(route: Route) -> Html {
    if route.page == Page::Tv {
        html! { <tv::Tv ..route /> }
    } else {
        html! { <corrections::Corrections ..route /> }
    }
}

pub fn view(route: Route) -> Html {
    html! { <App ..route /> }
}

#[component]
fn App(route: &Route) -> Html {
    let table = use_live_or_past(Slot::Council, remembered::set_up);
    let at_table = table.as_ref().filter(|table| table.takes_input());
    use_in_play(
        at_table.is_some_and(|table| !table.setting_up && !table.over),
        at_table.map(|_| Slot::Council),
    );
    remembered::use_remember(at_table);
    use_effect_with((), |()| sitting::prepare_voice());
    use_screen(table.as_ref().map(|table| Screen::of(table)));
    let Some(table) = table else { return Html::default() };
    let screen = match (Screen::of(&table), &table.council) {
        (Screen::SetUp, _) => setup::view(&table),
        (Screen::Ending, _) => past::ending(&table),
        (Screen::Track, _) | (_, None) => track::view(&table),
        (Screen::Sitting, _) => html! { <sitting::Sitting table={table.clone()} /> },
        (Screen::Closed(step), Some(council)) => match table.outcome().zip(table.outlook()) {
            Some((outcome, outlook)) if step != Step::Review => {
                verdict::view(&table, council, outcome, &outlook)
            }
            _ => review::view(&table, council),
        },
    };
    let sheet = route.sheet().and_then(|sheet| panels::view(&table, sheet));
    [standing_banner(&table), screen, sheet.unwrap_or_default()].into_iter().collect()
}
