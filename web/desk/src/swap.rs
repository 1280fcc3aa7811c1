//! Two players change places in the latest round.

use chaos_rules::desk::{Action, PlayerId};
use kit::{
    shell,
    table::refusal,
    widgets::{Button, div, group, hint, tag, text},
};
use yew::prelude::*;

use crate::AtDesk;

#[component]
pub fn Swap(AtDesk { desk }: &AtDesk) -> Html {
    let first = use_state(|| None::<PlayerId>);
    let Some((number, round)) = desk.latest_round() else { return Html::default() };
    let option = |player: &PlayerId| {
        let (player, chosen) = (*player, first.clone());
        let pick = desk.on(move |desk| match *chosen {
            Some(other) if other == player => chosen.set(None),
            Some(other) if desk.act(Action::Swap { round: number, players: [other, player] }) => {
                shell::close_panel()
            }
            Some(_) => {}
            None => chosen.set(Some(player)),
        });
        Button {
            pressed: Some(*first == Some(player)),
            ..Button::new("button", desk.name(player).into(), pick)
        }
        .view()
    };
    let place = |label: &str, players: &[PlayerId]| {
        let options = tag("div", "pair", &players.iter().map(option).collect::<Vec<_>>());
        group("place", label, &[text("span", "label", label), options])
    };
    let open = round.numbered_tables().filter(|(_, table)| table.outcome.is_none());
    let mut places: Vec<Html> =
        open.map(|(at, table)| place(&format!("Table {at}"), &table.players)).collect();
    places.extend(round.bye.map(|player| place("Bye", &[player])));
    places.extend(Some(desk.unseated()).filter(|late| !late.is_empty()).map(|late| place("No place", &late)));
    div("stack", &[hint("Tap the two players who change places."), div("stack", &places), refusal(desk)])
}
