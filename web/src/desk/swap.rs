//! Two players change places in the latest round.

use chaos_rules::{
    desk::{Action, PlayerId},
    text::quoted,
};

use crate::{
    desk::{AtDesk, inputs::finder},
    prelude::*,
};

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
                route::close_panel()
            }
            Some(_) => {}
            None => {
                chosen.set(Some(player));
                typed.set(String::new());
            }
        });
        Button::new("button", fitted(desk.name(player)), pick).pressed(*first == Some(player)).view()
    };
    let found = desk.look_up(&typed);
    let place = |label: &str, players: &[PlayerId]| {
        players.iter().any(|player| found.contains(player)).then(|| {
            html! {
                <div class="place" role="group" aria-label={label.to_owned()}>
                    <span class="label">{ label }</span>
                    <div class="pair">{ for players.iter().map(option) }</div>
                </div>
            }
        })
    };
    let open = round.numbered_tables().filter(|(_, table)| table.is_open());
    let places: Vec<Html> = open
        .filter_map(|(at, table)| place(&t!("event-table", table = at), &table.players))
        .chain(place(&t!("desk-bye"), round.bye.as_slice()))
        .chain(place(&t!("desk-no-place"), &desk.unseated()))
        .collect();
    let prompt = match *first {
        Some(player) => t!("desk-swap-with", name = desk.name(player)),
        None => t!("desk-swap-hint"),
    };
    html! {
        <div class="stack">
            { hint(&prompt) }
            if round.tables.len() > FEW {
                <div class="look-up">{ finder(&t!("desk-find-player"), &typed) }</div>
            }
            if places.is_empty() && !typed.trim().is_empty() {
                <p class="note" role="status">{ t!("desk-swap-nobody", text = quoted(typed.trim())) }</p>
            }
            { for places }
            { refusal(desk) }
        </div>
    }
}
