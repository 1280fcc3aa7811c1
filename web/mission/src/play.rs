//! The play screen, which also takes a quick score's final position.

use chaos_rules::{
    log::Reading,
    mission::{Action, LAST_MINUTES, Labels, Piece, Side, TOKEN_SUPPLY},
};
use kit::{
    clock::digits,
    menu::{FACE_TO_FACE, menu_button},
    notice::notice,
    panel::open,
    shell,
    standing::unreadable,
    undo::undo_row,
    widgets::{Button, button, icon, screen, title_bar},
};
use yew::prelude::*;

use crate::{LiveMission, board, order, panels, race};

/// The piece whose reach is lit.
pub type Chosen = UseStateHandle<Option<Piece>>;

pub fn view(table: &LiveMission, chosen: &Chosen) -> Html {
    let piece = chosen.filter(|piece| table.universe(*piece).is_ok());
    let (labels, race) = (table.labels(), table.race());
    let last_round = last_round(table, &labels);
    let (class, end) = if last_round.is_some() {
        ("play many-hands last-round", "End mission")
    } else {
        ("play many-hands", "End round")
    };
    let (standing, order) = (race::words(table, &race, &labels), order::view(table, &labels));
    let (red, blue) = (score(table, Side::Red, &labels), score(table, Side::Blue, &labels));
    let body = html! {
        <>
            if shell::is_on(FACE_TO_FACE) {
                <div class="far-side" aria-hidden="true">
                    <div class="standing">{ table.clock.map(|clock| digits("", clock)) }{ standing.clone() }</div>
                    <div class="order">{ order.clone() }</div>
                </div>
            }
            <div class="lead">{ panels::event_strip(table) }{ race::card(&race, standing) }</div>
            { board::view(table, &labels, piece, chosen) }
            <section class="order" aria-label="Order of play">{ order }{ order::opener() }</section>
        </>
    };
    let buttons =
        html! { <>{ menu_button() }{ button("button primary", end, table.tap(Action::EndRound)) }</> };
    screen(
        class,
        html! { <header class="status">{ red }{ clock(table.clock) }{ blue }</header> },
        &[unreadable(table), body],
        &[notice(table, &remark(table, last_round, piece)), undo_row(table, buttons)],
    )
}

pub fn quick_score(table: &LiveMission, chosen: &Chosen) -> Html {
    let piece = chosen.filter(|piece| table.universe(*piece).is_ok());
    let remark = "Tap the tokens that each ship held at the end. If a ship was destroyed, tap its name.";
    screen(
        "quick",
        title_bar("Quick score", menu_button()),
        &[
            unreadable(table),
            panels::event_strip(table),
            button("button", "Ships and players", open(panels::FLEETS)),
            board::view(table, &table.labels(), piece, chosen),
        ],
        &[
            notice(table, remark),
            undo_row(table, button("button primary", "Score", table.tap(Action::Finish))),
        ],
    )
}

fn score(table: &LiveMission, side: Side, labels: &Labels) -> Html {
    html! {
        <div class={classes!("tally", side.word())}>
            <h2>{ icon(side.word()) }<span class="player">{ labels.player(side) }</span></h2>
            <p>
                if let Some(points) = table.points(side).total() {
                    <span><b>{ points.to_string() }</b><abbr title="Fleet Points">{ "FP" }</abbr></span>
                }
                if table.initiative == Some(side) {
                    <span>{ "Initiative" }</span>
                }
            </p>
        </div>
    }
}

fn clock(clock: Option<Reading>) -> Html {
    let (class, face) = match clock {
        None => ("clock none", "No limit".into()),
        Some(clock) => (
            if clock.left <= LAST_MINUTES.left { "clock low" } else { "clock" },
            html! { <>{ clock.paused.then(|| icon("pause")) }{ digits("", clock) }</> },
        ),
    };
    Button::new(class, html! { <><span class="unseen">{ "Clock " }</span>{ face }</> }, open(panels::CLOCK))
        .view()
}

/// Why this round is the last, if it is.
fn last_round(table: &LiveMission, labels: &Labels) -> Option<String> {
    let four = table.holder_of_four().map(|id| format!("{} holds four tokens", labels.of(id)));
    four.or_else(|| table.clock.filter(|clock| clock.is_up()).map(|_| "Time is called".into()))
}

fn remark(table: &LiveMission, last_round: Option<String>, chosen: Option<Piece>) -> String {
    let used = table.tokens_in_use();
    match (last_round, chosen) {
        (Some(why), None) => format!("{why}: the mission ends with this round."),
        (Some(_), Some(piece)) => {
            format!("The mission ends with this round. {}", table.reach_in_words(piece))
        }
        (None, Some(piece)) => {
            let passed = table.universe(piece).ok().and_then(|tokens| tokens.anomaly());
            let repeat = passed.filter(|_| matches!(piece, Piece::Ship(_)));
            let repeat = repeat.map(|anomaly| format!(" Passing the {} again does nothing.", anomaly.name()));
            table.reach_in_words(piece) + &repeat.unwrap_or_default()
        }
        _ if used > TOKEN_SUPPLY => {
            format!("That is {} past the {TOKEN_SUPPLY} tokens. Use stand-ins.", used - TOKEN_SUPPLY)
        }
        _ if used == 0 => {
            "Tap + at the slightest contact with the next anomaly, by base or by template.".into()
        }
        _ => "Only ships in one column affect each other. Tap a name to drop mines or destroy it.".into(),
    }
}
