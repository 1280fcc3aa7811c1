//! Putting a fact right later, without undoing what came after it.

use chaos_rules::mission::{Action, BoardToken, Round, ShipId, Side, Stage, Tokens};

use crate::{
    mission::{LiveMission, Sheet},
    prelude::*,
};

pub fn round_panel(table: &LiveMission) -> Html {
    let step = |by: i64, sign: &str, label: &str| {
        let round = Round::try_from(i64::from(table.round.get()) + by);
        let refused = round.is_err();
        let onclick = match round {
            Ok(round) => table.tap(Action::SetRound { round }),
            Err(_) => table.on(|table| table.refuse(Some(say!("mission-round-limit")))),
        };
        Button::new("button repeats", sign.into(), onclick).refused(refused).named(label).view()
    };
    let body = html! {
        <>
            <div class="stepper">
                { step(-1, "−1", &t!("mission-round-back")) }
                <p role="status">{ t!("board-round", round = table.round) }</p>
                { step(1, "+1", &t!("mission-round-on")) }
            </div>
            { hint(&t!("mission-round-hint")) }
        </>
    };
    panel(&t!("mission-correct-round"), &[body, refusal(table)])
}

/// The way back from the result. A side with no ship left must first say which one still flies.
pub fn play_on_button(table: &LiveMission) -> Html {
    let label =
        if table.stage == Stage::QuickScore { t!("result-back-to-ships") } else { t!("result-not-over") };
    let onclick =
        if table.allows(&Action::PlayOn) { table.tap(Action::PlayOn) } else { open(Sheet::Restore) };
    button("button", &label, onclick)
}

pub fn restore_panel(table: &LiveMission) -> Html {
    let lost = Side::BOTH.into_iter().filter(|side| table.ships(*side).all(|(_, ship)| ship.destroyed));
    let restore = |(id @ ShipId { side, ship }, _)| {
        let onclick = table.on(move |table| {
            if table.act(Action::Restore { side, ship }) && table.with_game(|game| game.state().is_in_play())
            {
                route::close_panel();
            }
        });
        button("button", &t!("result-restore", ship = table.ship_name(id)), onclick)
    };
    let ships = lost.flat_map(|side| table.ships(side)).map(restore).collect();
    let why = hint(&t!("result-restore-why"));
    panel(&t!("result-play-on"), &[why, ships, refusal(table)])
}

/// Takes a token back, and asks about whatever the ship dropped while it held that token.
pub fn take_back_button(table: &LiveMission, id: ShipId) -> Html {
    let onclick = table.on(move |table| {
        if !table.act(Action::TakeBack { side: id.side, ship: id.ship }) {
            return;
        }
        if table.with_game(|game| game.state().stranded_tokens(id).is_empty()) {
            route::close_panel();
        } else {
            route::open_panel(&Sheet::Stranded(id));
        }
    });
    button("button", &t!("ship-take-back"), onclick)
}

pub fn stranded_panel(table: &LiveMission, id: ShipId) -> Option<Html> {
    let (tokens, left) = (table.ship(id).ok()?.tokens, table.stranded_tokens(id));
    let ship = table.ship_name(id);
    let offer = |token: &&BoardToken| {
        let (name, action) = (token.label(), Action::MoveToken { id: token.id, tokens });
        let onclick = if left.len() == 1 { table.tap_and_close(action) } else { table.tap(action) };
        html! {
            <>
                <p>{ t!("board-stranded", ship, name, universe = token.tokens.universe()) }</p>
                { button("button primary", &t!("board-move-stranded", name, universe = tokens.universe()), onclick) }
            </>
        }
    };
    let now = hint(&t!("ship-now-holds", ship, tokens));
    let leave = button("button", &t!("board-leave"), table.on(|_| route::close_panel()));
    Some(panel(&t!("ship-taken-back"), &[now, left.iter().map(offer).collect(), leave, refusal(table)]))
}

pub fn universe_choice(table: &LiveMission, token: &BoardToken) -> Html {
    let option = |tokens: Tokens| {
        let is_here = tokens == token.tokens;
        let onclick = if is_here {
            Callback::noop()
        } else {
            table.tap_and_close(Action::MoveToken { id: token.id, tokens })
        };
        choice(&format!("{tokens} {}", word(&tokens.universe())), is_here, onclick)
    };
    html! { <div class="moves">{ choices(&t!("board-token-move"), Tokens::all().map(option)) }</div> }
}

/// Says that the players' own figure stands in for the sum of a side's ships, for as long as it does.
pub fn override_note(table: &LiveMission, side: Side) -> Html {
    let Some(sp) = table.fleet(side).surviving_sp else { return Html::default() };
    let player = table.player(side);
    let clear = table.tap(Action::SetSurvivingSp { side, sp: None });
    html! {
        <div class="note override">
            <p>{ t!("result-override", sp, player) }</p>
            if table.speaks_for(side.seat()) {
                { Button::new("button", t!("result-use-sum").into(), clear).named(&t!("result-use-sum-of", player)).view() }
            }
        </div>
    }
}
