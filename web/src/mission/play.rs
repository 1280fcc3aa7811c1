//! The play screen, which also takes a quick score's final position.

use chaos_rules::{
    log::Reading,
    mission::{Action, LAST_MINUTES, Labels, Piece, Side},
};

use crate::{
    mission::{LiveMission, Sheet, board, lead, order, panels},
    prelude::*,
};

/// The piece whose reach is lit.
pub type Chosen = UseStateHandle<Option<Piece>>;

/// The letters that a name may take in a sentence.
pub const NAME_ROOM: usize = 16;

/// What a phone shows. A tablet has room for all three.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pane {
    #[default]
    Tokens,
    Moves,
    Fires,
}

/// A guest has something else in the place of End round.
pub fn view(
    table: &LiveMission,
    chosen: &Chosen,
    pane: &UseStateHandle<Pane>,
    instead: Option<Html>,
) -> Html {
    let piece = chosen.filter(|piece| table.universe(*piece).is_ok());
    let (labels, race) = (table.labels(&word), table.race());
    let short = labels.shortened(NAME_ROOM);
    let [red, blue] = Side::BOTH.map(|side| tally(table, side, &labels));
    let top = html! {
        <header class="status">
            { red }{ clock(table.clock) }{ blue }{ menu_button(Sheet::Menu) }
            { lead::view(table, &race, &short, piece, **pane) }
        </header>
    };
    let shown = match **pane {
        Pane::Tokens => "tokens",
        Pane::Moves => "moves",
        Pane::Fires => "fires",
    };
    let panes = html! {
        <div class="panes" data-shown={shown}>
            { board::view(table, &labels, piece, chosen) }
            <order::Orders table={table.clone()} is_chosen={**pane != Pane::Tokens} />
        </div>
    };
    let tab = |label: String, to: Pane| {
        let (show, choose) = (pane.setter(), chosen.setter());
        let onclick = table.on(move |table| {
            table.refuse(None);
            choose.set(None);
            show.set(to);
        });
        Button::new("", label.into(), onclick).pressed(**pane == to).view()
    };
    let tabs = html! {
        <div class="pane-tabs">
            { tab(t!("board-tokens"), Pane::Tokens) }
            { tab(t!("board-moves"), Pane::Moves) }
            { tab(t!("board-fires"), Pane::Fires) }
        </div>
    };
    let end =
        if lead::last_round(table, &labels).is_some() { t!("mission-end") } else { t!("mission-end-round") };
    let end = instead.unwrap_or_else(|| button("button primary", &end, table.tap(Action::EndRound)));
    screen("play many-hands", top, &[unreadable(table), panes], &[tabs, undo_row(table, end)])
}

pub fn quick_score(table: &LiveMission, chosen: &Chosen) -> Html {
    let piece = chosen.filter(|piece| table.universe(*piece).is_ok());

    screen(
        "quick",
        title_bar(&t!("score-quick"), menu_button(Sheet::Menu)),
        &[
            unreadable(table),
            panels::event_strip(table),
            button("button", &t!("mission-fleets"), open(Sheet::Fleets)),
            board::view(table, &table.labels(&word), piece, chosen),
        ],
        &[
            notice(table, &t!("score-quick-how")),
            undo_row(table, button("button primary", &t!("score-quick-finish"), table.tap(Action::Finish))),
        ],
    )
}

fn tally(table: &LiveMission, side: Side, labels: &Labels) -> Html {
    html! {
        <div class={classes!("tally", side.word())}>
            <h2>{ icon(side.word()) }{ company::sign(company::is_in_touch(table, side.seat())) }<span class="player">{ fitted(labels.player(side)) }</span></h2>
            if let Some(points) = table.points(side).total() {
                <p><b>{ points.to_string() }</b><abbr title={t!("score-fleet-points")}>{ t!("score-fleet-points-short") }</abbr></p>
            }
        </div>
    }
}

fn clock(clock: Option<Reading>) -> Html {
    let (class, face) = match clock {
        None => ("clock none", t!("mission-clock-none").into()),
        Some(clock) => (
            if clock.left <= LAST_MINUTES { "clock low" } else { "clock" },
            html! { <>{ clock.paused.then(|| icon("pause")) }{ digits("", clock) }</> },
        ),
    };
    Button::new(
        class,
        html! { <><span class="unseen">{ t!("mission-clock-button") }{ " " }</span>{ face }</> },
        open(Sheet::Clock),
    )
    .view()
}
