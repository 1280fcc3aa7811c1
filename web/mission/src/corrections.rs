//! Putting a fact right later, without undoing what came after it.

use chaos_rules::{
    mission::{Action, BoardToken, Round, ShipId, Side, Stage, Tokens},
    text::counted,
};
use kit::{
    notice::refusal,
    panel::{open, panel},
    shell,
    widgets::{Button, button, choice, choices, hint},
};
use yew::prelude::*;

use crate::LiveMission;

pub const ROUND: &str = "round";
pub const RESTORE: &str = "restore";

pub fn stranded(id: ShipId) -> String {
    format!("stranded {} {}", id.side, id.ship)
}

pub fn round_panel(table: &LiveMission) -> Html {
    let step = |by: i64, sign: &str, label| {
        let round = Round::try_from(i64::from(table.round.get()) + by);
        let refused = round.is_err();
        let onclick = match round {
            Ok(round) => table.tap(Action::SetRound { round }),
            Err(_) => table.on(|table| table.refuse(Some("The rounds go no further that way.".into()))),
        };
        Button { refused, ..Button::new("button repeats", sign.into(), onclick) }.named(label).view()
    };
    let body = html! {
        <>
            <div class="stepper">
                { step(-1, "−1", "One round back") }
                <p role="status">{ format!("Round {}", table.round) }</p>
                { step(1, "+1", "One round on") }
            </div>
            { hint("Only the number changes. Tokens, mines and the clock stay as they are.") }
        </>
    };
    panel("Correct the round", &[body, refusal(table)])
}

/// The way back from the result. A side with no ship left must first say which one still flies.
pub fn play_on_button(table: &LiveMission) -> Html {
    let label = if table.stage == Stage::QuickScore { "Back to the ships" } else { "Not over? Play on" };
    let onclick = if table.allows(&Action::PlayOn) { table.tap(Action::PlayOn) } else { open(RESTORE) };
    button("button", label, onclick)
}

pub fn restore_panel(table: &LiveMission) -> Html {
    let lost = Side::BOTH.into_iter().filter(|side| table.ships(*side).all(|(_, ship)| ship.destroyed));
    let restore = |(id @ ShipId { side, ship }, _)| {
        let onclick = table.on(move |table| {
            if table.act(Action::Restore { side, ship }) && table.with_game(|game| game.state().is_in_play())
            {
                shell::close_panel();
            }
        });
        button("button", &format!("Restore {}", table.ship_name(id)), onclick)
    };
    let ships = lost.flat_map(|side| table.ships(side)).map(restore).collect();
    let why = hint("Play goes on once both sides have a ship. Which one was marked destroyed by mistake?");
    panel("Play on", &[why, ships, refusal(table)])
}

/// Takes a token back, and asks about whatever the ship dropped while it held that token.
pub fn take_back_button(table: &LiveMission, id: ShipId) -> Html {
    let onclick = table.on(move |table| {
        if !table.act(Action::TakeBack { side: id.side, ship: id.ship }) {
            return;
        }
        if table.with_game(|game| game.state().stranded_tokens(id).is_empty()) {
            shell::close_panel();
        } else {
            shell::open_panel(&stranded(id));
        }
    });
    button("button", "Take back a token given by mistake", onclick)
}

pub fn stranded_panel(table: &LiveMission, id: ShipId) -> Option<Html> {
    let (tokens, left) = (table.ship(id).ok()?.tokens, table.stranded_tokens(id));
    let (ship, home) = (table.ship_name(id), tokens.universe());
    let offer = |token: &&BoardToken| {
        let (name, action) = (token.label(), Action::MoveToken { id: token.id, tokens });
        let onclick = if left.len() == 1 { table.tap_and_close(action) } else { table.tap(action) };
        html! {
            <>
                <p>{ format!("{ship} dropped {name} while it held that token, so it is still in the {} column.", token.tokens.universe()) }</p>
                { button("button primary", &format!("Move {name} to {home}"), onclick) }
            </>
        }
    };
    let now = hint(&format!("{ship} now holds {}.", counted(tokens.get().into(), "token")));
    let leave = button("button", "Leave the board as it is", table.on(|_| shell::close_panel()));
    Some(panel("Token taken back", &[now, left.iter().map(offer).collect(), leave, refusal(table)]))
}

pub fn universe_choice(table: &LiveMission, token: &BoardToken) -> Html {
    let option = |tokens: Tokens| {
        let is_here = tokens == token.tokens;
        let onclick = if is_here {
            Callback::noop()
        } else {
            table.tap_and_close(Action::MoveToken { id: token.id, tokens })
        };
        choice(&format!("{tokens} {}", tokens.universe()), is_here, onclick)
    };
    html! { <div class="moves">{ choices("In the wrong universe? Move it to", Tokens::all().map(option)) }</div> }
}

/// Says that the players' own figure stands in for the sum of a side's ships, for as long as it does.
pub fn override_note(table: &LiveMission, side: Side) -> Html {
    let Some(sp) = table.fleet(side).surviving_sp else { return Html::default() };
    let name = table.player(side);
    let clear = table.tap(Action::SetSurvivingSp { side, sp: None });
    html! {
        <div class="note override">
            <p>{ format!("{sp} was entered as {name}'s surviving SP in all. It replaces the sum of the ships' SP.") }</p>
            { Button::new("button", "Use the sum".into(), clear).named(&format!("Use the sum of {name}'s ships")).view() }
        </div>
    }
}
