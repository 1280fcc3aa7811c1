//! A round's tables, each drawn as a ticket with its number on the stub.

use chaos_rules::{
    desk::{PlayerId, Round, Table},
    event::{BattleRound, TableNumber},
    mission::{FleetPoints, Side},
};
use kit::widgets::{Button, div, icon, icon_button, tag, text, when};
use yew::prelude::*;

use crate::{LiveDesk, panels::Panel};

pub fn view(desk: &LiveDesk, number: BattleRound, round: &Round, is_live: bool) -> Html {
    let ticket = |(at, table): (TableNumber, &Table)| {
        let rematch = when(desk.is_rematch(number, table.players), || text("span", "tag warning", "Rematch"));
        let call = if table.outcome.is_some() { " Correct the result." } else { " Enter the result." };
        let content = [stub(at), seats(desk, table), rematch, text("span", "unseen", call)];
        let code = when(is_live && table.outcome.is_none(), || {
            icon_button("code", &format!("Table {at}'s code"), Panel::Code(number, at).open())
        });
        let open = Button::new("game", content.into_iter().collect(), Panel::Result(number, at).open());
        tag("li", class_of(table), &[open.view(), code])
    };
    let tickets = round.numbered_tables().map(ticket).chain(bye(desk, number, round));
    tag("ul", "tickets", &tickets.collect::<Vec<_>>())
}

/// The same tickets, with nothing to tap.
pub fn posted(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    let ticket = |(at, table)| tag("li", class_of(table), &[div("game", &[stub(at), seats(desk, table)])]);
    let tickets = round.numbered_tables().map(ticket).chain(bye(desk, number, round));
    tag("ul", "tickets", &tickets.collect::<Vec<_>>())
}

fn class_of(table: &Table) -> &'static str {
    if table.outcome.is_some() { "ticket done" } else { "ticket" }
}

fn stub(table: TableNumber) -> Html {
    tag("span", "stub", &[text("small", "", "Table "), text("b", "", &format!("{table} "))])
}

fn seats(desk: &LiveDesk, table: &Table) -> Html {
    let rows = Side::BOTH.map(|side| {
        let player = table.players[side.index()];
        seat(desk, player, Some(side), table.score_of(player))
    });
    tag("span", "seats", &rows)
}

/// A player's line: their side of the table, their name, and how they did.
fn seat(desk: &LiveDesk, player: PlayerId, side: Option<Side>, score: Option<(bool, FleetPoints)>) -> Html {
    let emblem = side.map(|side| tag("span", side.word(), &[icon(side.word())]));
    let won = score.is_some_and(|(won, _)| won);
    let parts = [
        emblem.unwrap_or_default(),
        text("span", "name", &format!("{} ", desk.name(player))),
        when(desk.has_dropped(player), || text("span", "tag", "Dropped ")),
        when(won, || tag("span", "won", &[icon("trophy"), text("span", "unseen", "won with ")])),
        score.map(|(_, points)| text("span", "points", &format!("{points} "))).unwrap_or_default(),
    ];
    tag("span", if won { "seat winner" } else { "seat" }, &parts)
}

fn bye(desk: &LiveDesk, number: BattleRound, round: &Round) -> Option<Html> {
    let player = round.bye?;
    let score = Some((true, desk.plan().scoring.bye_points));
    let content = [
        tag("span", "stub", &[text("small", "", "Bye ")]),
        tag("span", "seats", &[seat(desk, player, None, score)]),
        when(desk.had_bye_before(number, player), || text("span", "tag warning", "Not the first")),
    ];
    Some(tag("li", "ticket done bye", &[div("game", &content)]))
}
