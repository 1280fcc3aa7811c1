//! What needs the organiser in the round in play, each with the taps that settle it.

use chaos_rules::{
    desk::{Action, Forfeit, PlayerId, Round, Table},
    event::{BattleRound, TableNumber},
};

use crate::{
    desk::{LiveDesk, page, redraw},
    prelude::*,
};

pub fn view(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    let open = round.numbered_tables().filter(|(_, table)| table.is_open());
    let latecomers = if round.is_complete() { Vec::new() } else { desk.unseated() };
    html! {
        <ul class="loose-ends plain">
            { for not_checked_in(desk, number, round) }
            { for open.filter_map(|(at, table)| deserted(desk, number, round, at, table)) }
            { for latecomers.into_iter().map(|player| latecomer(desk, number, round, player)) }
        </ul>
    }
}

/// Those whom the next round will leave out.
pub fn absent(desk: &LiveDesk) -> Html {
    html! { <ul class="loose-ends plain">{ for desk.absent().into_iter().map(|player| no_show(desk, player)) }</ul> }
}

fn loose_end(words: &str, ways: &[Html]) -> Html {
    html! { <li class="loose-end"><p>{ icon("warning") }<span>{ words }</span></p>{ for ways.iter().cloned() }</li> }
}

/// The first draw, made while check-in was under way.
fn not_checked_in(desk: &LiveDesk, number: BattleRound, round: &Round) -> Option<Html> {
    if number > BattleRound::MIN || desk.is_shown(number) || desk.checked_in() == 0 {
        return None;
    }
    let away = round.seats().filter(|id| desk.player(*id).is_ok_and(|player| !player.checked_in));
    let names: Vec<&str> = away.map(|id| desk.name(id)).collect();
    let words = match names.len() {
        0 => return None,
        count @ 1..=3 => t!("desk-not-checked-in", count, names = Message::and(&names)),
        count => t!("desk-many-not-checked-in", count),
    };
    let back = desk.tap_then(Action::CancelRound { round: number }, || page::show(Page::DeskPlayers));
    Some(loose_end(&words, &[button("button", &t!("desk-back-to-check-in"), back)]))
}

/// A table with no result, whose player has dropped or is absent.
fn deserted(
    desk: &LiveDesk,
    number: BattleRound,
    round: &Round,
    at: TableNumber,
    table: &Table,
) -> Option<Html> {
    let players = table.players;
    let gone = players.into_iter().find(|player| desk.is_away(*player))?;
    let other = table.opponent_of(gone)?;
    let (gone_name, other_name) = (desk.name(gone), desk.name(other));
    let settle = |label: &str, forfeit| {
        button("button", label, desk.tap(Action::Forfeit { round: number, players, forfeit }))
    };
    let words = if desk.is_away(other) {
        t!("desk-both-away", gone = gone_name, other = other_name, table = at)
    } else if desk.is_absent(gone) {
        t!("desk-one-absent", gone = gone_name, other = other_name, table = at)
    } else {
        t!("desk-one-dropped", gone = gone_name, other = other_name, table = at)
    };
    let ways = if !desk.is_shown(number) {
        vec![button("button", &t!("desk-pair-without"), redraw::pair_again(desk, number))]
    } else if desk.is_away(other) {
        vec![settle(&t!("desk-both-lose"), Forfeit::BothAbsent)]
    } else {
        let seat = stand_in(desk, round, other).filter(|_| round.stage().is_none()).map(|player| {
            let swap = Action::Swap { round: number, players: [gone, player] };
            button("button", &t!("desk-seat-there", name = desk.name(player)), desk.tap(swap))
        });
        seat.into_iter().chain([settle(&t!("desk-count-no-show"), Forfeit::NoShow(gone))]).collect()
    };
    Some(loose_end(&words, &ways))
}

/// Someone else with nobody to play: a latecomer, another deserted player, or whoever has the bye.
fn stand_in(desk: &LiveDesk, round: &Round, waiting: PlayerId) -> Option<PlayerId> {
    let open = round.tables.iter().filter(|table| table.is_open());
    let deserted =
        open.filter_map(|table| table.opponent_of(*table.players.iter().find(|it| desk.is_away(**it))?));
    let mut free = desk.unseated().into_iter().chain(deserted).chain(round.bye);
    free.find(|player| *player != waiting && !desk.is_away(*player))
}

fn latecomer(desk: &LiveDesk, number: BattleRound, round: &Round, player: PlayerId) -> Html {
    let offer =
        round.bye.map_or_else(|| t!("desk-give-bye"), |bye| t!("desk-pair-with", name = desk.name(bye)));
    let seat = desk.tap(Action::Seat { round: number, player });
    loose_end(&t!("desk-latecomer", name = desk.name(player)), &[button("button", &offer, seat)])
}

fn no_show(desk: &LiveDesk, player: PlayerId) -> Html {
    let name = desk.name(player);
    let back = button("button", &t!("desk-is-back", name), desk.tap(Action::Reinstate { player }));
    loose_end(&t!("desk-no-show", name), &[back])
}
