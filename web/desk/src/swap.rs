//! Two players change places in the latest round.

use chaos_rules::desk::{Action, PlayerId};
use kit::{
    notice::refusal,
    shell,
    widgets::{Button, hint},
};
use yew::prelude::*;

use crate::{AtDesk, inputs::finder};

/// More tables than this do not fit on a screen.
const FEW: usize = 6;

#[component]
pub fn Swap(AtDesk { desk }: &AtDesk) -> Html {
    let first = use_state(|| None::<PlayerId>);
    let typed = use_state(String::new);
    let Some((number, round)) = desk.latest_round() else { return Html::default() };
    let option = |player: &PlayerId| {
        let (player, chosen, typed) = (*player, first.clone(), typed.setter());
        let pick = desk.on(move |desk| match *chosen {
            Some(other) if other == player => chosen.set(None),
            Some(other) if desk.act(Action::Swap { round: number, players: [other, player] }) => {
                shell::close_panel()
            }
            Some(_) => {}
            None => {
                chosen.set(Some(player));
                typed.set(String::new());
            }
        });
        Button {
            pressed: Some(*first == Some(player)),
            ..Button::new("button", desk.name(player).into(), pick)
        }
        .view()
    };
    let found = desk.look_up(&typed);
    let place = |label: &str, players: &[PlayerId]| {
        if !players.iter().any(|player| found.contains(player)) {
            return Html::default();
        }
        html! {
            <div class="place" role="group" aria-label={label.to_owned()}>
                <span class="label">{ label }</span>
                <div class="pair">{ for players.iter().map(option) }</div>
            </div>
        }
    };
    let open = round.numbered_tables().filter(|(_, table)| table.is_open());
    html! {
        <div class="stack">
            { hint(&first.map_or("Tap the two players who change places.".into(), |it| format!("Who changes places with {}?", desk.name(it)))) }
            if round.tables.len() > FEW {
                <div class="look-up">{ finder("Find a player", &typed) }</div>
            }
            { for open.map(|(at, table)| place(&format!("Table {at}"), &table.players)) }
            { round.bye.map(|player| place("Bye", &[player])) }
            { place("No place", &desk.unseated()) }
            { refusal(desk) }
        </div>
    }
}
