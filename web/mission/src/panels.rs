//! What opens over the mission's screens.

use chaos_rules::{
    log::{Control, Game, MINUTE},
    mission::{Action, Mission, ShipId},
};
use kit::{
    clock::digits,
    invitation::{event_terms, strip},
    log_panel::log_panel,
    menu::{MENU_PANEL, item, link_item, menu},
    notice::refusal,
    panel::{open, panel},
    route::TextPage,
    shell,
    widgets::{Button, button, hint},
};
use yew::prelude::*;

use crate::{LiveMission, corrections, fleets, order, race, sheets};

pub const CLOCK: &str = "clock";
pub const FLEETS: &str = "fleets";
const SETTINGS: &str = "settings";

pub fn ship(id: ShipId) -> String {
    format!("ship {} {}", id.side, id.ship)
}

pub fn token(id: u32) -> String {
    format!("token {id}")
}

pub fn view(table: &LiveMission, name: &str) -> Html {
    match name {
        "" => None,
        MENU_PANEL => Some(main_menu(table)),
        CLOCK => Some(clock(table)),
        FLEETS => Some(panel("Ships and players", &[refusal(table), fleets::view(table)])),
        race::PANEL => Some(race::sheet(table)),
        order::PANEL => Some(order::sheet(table)),
        SETTINGS => Some(settings(table)),
        corrections::ROUND => Some(corrections::round_panel(table)),
        corrections::RESTORE => table.outcome.as_ref().map(|_| corrections::restore_panel(table)),
        _ => log_panel(table, name)
            .or_else(|| {
                let (id, _) = table.all_ships().find(|(id, _)| corrections::stranded(*id) == name)?;
                corrections::stranded_panel(table, id)
            })
            .or_else(|| {
                table
                    .all_ships()
                    .find(|(id, _)| ship(*id) == name)
                    .map(|(id, it)| sheets::ship(table, id, it))
            })
            .or_else(|| {
                table.board.iter().find(|it| token(it.id) == name).map(|it| sheets::token(table, it))
            }),
    }
    .unwrap_or_default()
}

/// The event's name, which opens its settings.
pub fn event_strip(table: &LiveMission) -> Html {
    let Some(event) = &table.event else { return Html::default() };
    // A bare "Round 2" would be taken for the game's own round.
    let round = event.round.map(|round| format!(" · Battle Round {round}")).unwrap_or_default();
    let seat = event.table.map(|table| format!(" · Table {table}")).unwrap_or_default();
    strip(&format!("{}{round}{seat}", event.title()), &table.settings.brief(), open(SETTINGS))
}

fn main_menu(table: &LiveMission) -> Html {
    let in_play = |item: Html| if table.is_in_play() { item } else { Html::default() };
    let items = [
        item("red", "Ships and players", open(FLEETS)),
        item("sliders", "Settings", open(SETTINGS)),
        link_item("list", "Set-up checklist", TextPage::MissionSetup.address()),
        in_play(item("pen", "Correct the round", open(corrections::ROUND))),
        in_play(item("flag", "Finish now", table.tap_and_close(Action::Finish))),
    ];
    let new_game = table.on(|table| {
        table.draft(table.next_game());
        shell::close_panel();
    });
    menu(table, TextPage::MissionRules, &items, new_game)
}

fn settings(table: &LiveMission) -> Html {
    panel(
        "Settings",
        &[event_terms::<Mission>(table), fleets::settings(table), hint("Every change goes in the log.")],
    )
}

fn clock(table: &LiveMission) -> Html {
    let controls = table.clock.map(|clock| {
        let (label, control) =
            if clock.paused { ("Resume", Control::Resume) } else { ("Pause", Control::Pause) };
        let add = |minutes| {
            button(
                if minutes == 1 { "button repeats" } else { "button" },
                &format!("+{minutes} min"),
                table.control(Control::AddTime { ms: minutes * MINUTE }),
            )
        };
        let buttons = [button("button primary", label, table.control(control)), add(1), add(5)];
        // It is always there, or its coming would move "+1 min" from under a finger.
        let added = table.with_game(Game::added_time);
        let label = added
            .map_or("Take back added time".into(), |ms| format!("Take back the {} min added", ms / MINUTE));
        let take_back = Button::new("button", label.into(), table.control(Control::TakeBackTime));
        let take_back = Button { refused: added.is_none(), ..take_back }.view();
        html! { <>{ digits("large-clock", clock) }<div class="row">{ for buttons }</div>{ take_back }</> }
    });
    let body = html! {
        <>
            { controls }
            { refusal(table) }
            <div class="row">
                { button("button", "Change the time limit", open(SETTINGS)) }
                { button("button", "Correct the round", open(corrections::ROUND)) }
            </div>
            { button("button", "Finish the mission now", table.tap_and_close(Action::Finish)) }
            { hint("Our ruling: when time is called, finish the round in progress. Counting rounds is optional.") }
        </>
    };
    panel("Round clock", &[body])
}
