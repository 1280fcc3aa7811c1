//! After the verdict: what is paid, what is earned, and what happens on the board.

use chaos_rules::council::{Action, Chaos, Council, House, Outcome, RESET, Reward, Source};
use kit::{
    house::{chip, colour, emblem, source_icon},
    widgets::{Button, button, choices, group, hint, switch},
};
use yew::prelude::*;

use crate::{LiveEvening, track};

pub fn pay(table: &LiveEvening, council: &Council, outcome: Outcome) -> Html {
    let row = |house: House| {
        let name = table.house_name(house);
        let reward = |reward: Reward| {
            let source = match reward {
                Reward::Momentum => Source::Momentum,
                Reward::Influence => Source::Influence,
            };
            let face = html! { <>{ source_icon(source) }{ reward.name() }</> };
            let button = Button::new("button", face, table.tap(Action::ChooseReward { house, reward }));
            Button { pressed: Some(council.reward(house) == Some(reward)), ..button }.view()
        };
        html! {
            <div class={classes!("due", colour(house))}>
                <p>{ chip(house, &name) }<small>{ format!("Gives {}", council.gifts(house)) }</small></p>
                if outcome.rewards(council, house) {
                    { group("rewards", &format!("{name}'s reward"), &Reward::BOTH.map(reward)) }
                }
            </div>
        }
    };
    let (title, terms) = if outcome.contained {
        (
            "Pay, then choose a reward",
            "Each House with a point takes one reward. Nobody gains Reign or the Crown here.",
        )
    } else {
        ("Pay what was pledged", "It is spent all the same, and nobody is rewarded.")
    };
    html! {
        <section class="chore">
            <h2>{ title }</h2>
            { for table.seats().filter(|house| council.pledges_of(*house).next().is_some()).map(row) }
            { hint(terms) }
        </section>
    }
}

pub fn board(table: &LiveEvening, council: &Council, outcome: Outcome) -> Html {
    let steps = (0..).zip(outcome.checklist(table.settings)).map(|(step, words)| {
        switch(words, council.ticked.contains(&step), table.edit(move |on| Action::Tick { step, on }))
    });
    let skip = |house: House| {
        let on = !council.skipped.contains(&house);
        let face = html! { <>{ emblem(house) }{ table.house_name(house) }</> };
        let button = Button::new("button house-option", face, table.tap(Action::SkipPick { house, on }));
        Button { class: classes!(button.class, colour(house)), pressed: Some(!on), ..button }.view()
    };
    html! {
        <section class="chore">
            <h2>{ "On the board, for every House" }</h2>
            <div class="chore-list">{ for steps }</div>
            if outcome.has_pick() {
                { choices("Tap any House that has nothing to pick", table.seats().map(skip)) }
            }
            { reset(table, council) }
            { switch("This crisis fell between cycles", council.between_cycles, table.edit(|on| Action::BetweenCycles { on })) }
            if table.shares_cycle_end() {
                <div class="note meanwhile">
                    <p>{ "A cycle's end is counted already. Is it this one? Then just carry on." }</p>
                    { button("button", "No, a whole cycle has passed since", table.tap(Action::EndCycle)) }
                </div>
            }
        </section>
    }
}

/// Where Chaos will stand, with any that came about during the council.
fn reset(table: &LiveEvening, council: &Council) -> Html {
    let (waiting, after) = (council.queued, table.chaos_after_reset());
    let then = match waiting.get() {
        0 => "Add any Chaos that came about meanwhile.".into(),
        _ if after == Chaos::MAX => format!("Then the {waiting} waiting will fill the track again."),
        _ => format!("Then the {waiting} waiting will take it to {after}."),
    };
    html! {
        <div class="chore-reset">
            <p><b>{ format!("Chaos resets to {RESET}.") }</b>{ " " }<small>{ then }</small></p>
            { for [-1, 1].map(|by| track::change(table, by)) }
        </div>
    }
}
