//! Moving play on, for as long as an effect waits on turns or cycles.

use chaos_rules::council::{Action, House};
use kit::{
    house::{colour, emblem},
    notice::refusal,
    panel::{open, panel},
    t,
    widgets::{Button, button, hint, icon},
};
use yew::prelude::*;

use crate::LiveEvening;

pub const PANEL: &str = "turn";

pub fn view(table: &LiveEvening) -> Html {
    if !table.counts_turns() {
        return Html::default();
    }
    let end_cycle = |class| button(class, &t!("evening-cycle-ends"), table.tap(Action::EndCycle));
    let (jump, next) = match table.next_moment() {
        Some(Action::BeginTurn { house }) => {
            (end_cycle("button"), turn(table, house, table.tap(Action::BeginTurn { house })))
        }
        Some(_) => (Html::default(), end_cycle("button primary next-turn")),
        None => {
            (end_cycle("button"), button("button primary next-turn", &t!("evening-whose-turn"), open(PANEL)))
        }
    };
    html! {
        <div class="turn-row">
            { Button::new("button square", icon("people"), open(PANEL)).named(&t!("evening-choose-turn")).view() }
            { jump }
            { next }
        </div>
    }
}

fn turn(table: &LiveEvening, house: House, onclick: Callback<MouseEvent>) -> Html {
    let content = html! { <>{ emblem(house) }<span>{ t!("evening-turn-begins", house = table.house_name(house)) }</span></> };
    Button { class: classes!("button", "next-turn", colour(house)), content, onclick, ..Button::default() }
        .view()
}

pub fn choice(table: &LiveEvening) -> Html {
    let offer = |house| turn(table, house, table.tap_and_close(Action::BeginTurn { house }));
    let body = [
        html! { <div class="turn-choice">{ for table.seats().map(offer) }</div> },
        hint(&t!("evening-turns-hint")),
        refusal(table),
    ];
    panel(&t!("evening-whose-turn"), &body)
}
