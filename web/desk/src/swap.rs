//! Two players change places in the latest round.

use chaos_rules::desk::{Action, PlayerId};
use kit::{
    notice::refusal,
    shell,
    widgets::{Button, hint},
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
        html! {
            <div class="place" role="group" aria-label={label.to_owned()}>
                <span class="label">{ label }</span>
                <div class="pair">{ for players.iter().map(option) }</div>
            </div>
        }
    };
    let open = round.numbered_tables().filter(|(_, table)| table.is_open());
    let late = desk.unseated();
    html! {
        <div class="stack">
            { hint("Tap the two players who change places.") }
            { for open.map(|(at, table)| place(&format!("Table {at}"), &table.players)) }
            { round.bye.map(|player| place("Bye", &[player])) }
            if !late.is_empty() {
                { place("No place", &late) }
            }
            { refusal(desk) }
        </div>
    }
}
