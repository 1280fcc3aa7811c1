//! What opens over the mission's screens.

use chaos_rules::{
    log::{Control, Game, MINUTE},
    mission::{Action, Mission},
};

use crate::{
    kit::{
        invitation::{event_terms, strip},
        menu::menu,
    },
    mission::{LiveMission, Sheet, corrections, fleets, race, referee, rematch, sheets, skills},
    prelude::*,
};

/// `None` if what it is about has gone.
pub fn view(table: &LiveMission, sheet: Sheet) -> Option<Html> {
    Some(match sheet {
        Sheet::Menu => main_menu(table),
        Sheet::Log(page) => log_panel(table, page, Sheet::Log),
        Sheet::Clock => clock(table),
        Sheet::Fleets => panel(&t!("mission-fleets"), &[fleets::view(table), refusal(table)]),
        Sheet::Settings => settings(table),
        Sheet::Invite => company::sheet(table),
        Sheet::Race => race::sheet(table),
        Sheet::Skills => skills::sheet(table),
        Sheet::Round => corrections::round_panel(table),
        Sheet::Rematch | Sheet::Restore if table.outcome.is_none() => return None,
        Sheet::Rematch => rematch::sheet(table),
        Sheet::Restore => corrections::restore_panel(table),
        Sheet::Ship(id) => sheets::ship(table, id, table.ship(id).ok()?),
        Sheet::Token(id) => sheets::token(table, table.board.iter().find(|token| token.id == id)?),
        Sheet::Stranded(id) => corrections::stranded_panel(table, id)?,
    })
}

/// The event's name, which opens its settings.
pub fn event_strip(table: &LiveMission) -> Html {
    let Some(event) = &table.event else { return Html::default() };
    strip(&word(&event.heading()), &word(&table.settings.brief()), open(Sheet::Settings))
}

fn main_menu(table: &LiveMission) -> Html {
    let in_play = |item: Html| if table.is_in_play() { item } else { Html::default() };
    let items = [
        referee::call(table),
        company::invite("", table, Sheet::Invite),
        item("red", &t!("mission-fleets"), open(Sheet::Fleets)),
        item("sliders", &t!("mission-settings"), open(Sheet::Settings)),
        link_item("list", &t!("mission-checklist"), Page::MissionSetup.address()),
        in_play(item("pen", &t!("mission-correct-round"), open(Sheet::Round))),
        in_play(item("flag", &t!("mission-finish"), table.tap_and_close(Action::Finish))),
    ];

    menu(table, Page::MissionRules, Sheet::Log(0), &items, |last| {
        owner::at(last.event.as_ref()).next_game(last)
    })
}

fn settings(table: &LiveMission) -> Html {
    if table.is_guest() {
        return panel(&t!("mission-settings"), &[event_terms::<Mission>(table)]);
    }
    panel(
        &t!("mission-settings"),
        &[event_terms::<Mission>(table), fleets::settings(table), hint(&t!("mission-settings-logged"))],
    )
}

fn clock(table: &LiveMission) -> Html {
    if table.is_guest() {
        let time = table.clock.map(|clock| digits("large-clock", clock));
        return panel(&t!("mission-clock"), &[time.unwrap_or_default(), hint(&t!("mission-clock-ruling"))]);
    }
    let controls = table.clock.map(|clock| {
        let label = if clock.paused { t!("mission-clock-resume") } else { t!("mission-clock-pause") };
        let add = |minutes: i64| {
            button(
                "button repeats",
                &t!("desk-add-time", minutes),
                table.control(Control::AddTime { ms: minutes * MINUTE }),
            )
        };
        let buttons = [button("button primary", &label, table.pause_or_resume()), add(1), add(5)];
        // It is always there, or its coming would move "+1 min" from under a finger.
        let added = table.with_game(Game::added_time);
        let label = match added {
            Some(ms) => t!("mission-clock-take-back", minutes = ms / MINUTE),
            None => t!("mission-clock-nothing-added"),
        };
        let take_back = Button::new("button", label.into(), table.control(Control::TakeBackTime));
        let take_back = take_back.refused(added.is_none()).view();
        html! { <>{ digits("large-clock", clock) }<div class="row">{ for buttons }</div>{ take_back }</> }
    });
    let body = html! {
        <>
            { controls }
            { refusal(table) }
            { button("button", &t!("mission-clock-change"), open(Sheet::Settings)) }
            { hint(&t!("mission-clock-ruling")) }
        </>
    };
    panel(&t!("mission-clock"), &[body])
}
