//! After the verdict: what happens on the board, what is paid, and what is earned.

use chaos_rules::council::{Action, Chaos, Council, House, Outcome, RESET, Reward, Source};

use crate::{
    council::{
        LiveEvening,
        pledges::{face, house_chip, label},
        track, turns, undone,
    },
    prelude::*,
};

/// The board comes first, since many Houses' rows would push it out of sight.
pub fn view(table: &LiveEvening, council: &Council, outcome: Outcome) -> Html {
    let givers = table.seats().filter(|house| council.pledges_of(*house).next().is_some());
    let steps: Vec<_> = outcome.checklist(table.settings).iter().map(word).collect();
    let live = table.clone();
    let between = move |on| turns::enter(&live, Action::BetweenCycles { on, new_end: false });
    html! {
        <div class="chore-sheet">
            <section class="chore">
                <h2>{ t!("evening-on-board") }</h2>
                { bullets("chore-list", &steps) }
                { outcome.has_pick().then(|| skips(table, council)) }
            </section>
            if !council.pledges.is_empty() {
                <section class="chore paying">
                    <h2>{ if outcome.contained { t!("evening-pay-and-choose") } else { t!("evening-pay") } }</h2>
                    { for givers.map(|house| due(table, council, outcome, house)) }
                </section>
            }
            <div class="chore">
                { reset(table, council) }
                { undone::promise(table) }
                { switch(&t!("evening-between-cycles"), council.between_cycles, between) }
            </div>
        </div>
    }
}

/// What one House pays, and its choice of a reward if it has earned one.
pub fn due(table: &LiveEvening, council: &Council, outcome: Outcome, house: House) -> Html {
    let name = name_of(table, house);
    let reward = |reward: Reward| {
        let source = match reward {
            Reward::Momentum => Source::Momentum,
            Reward::Influence => Source::Influence,
        };
        let face = face(source_icon(source), word(&reward.name()));
        Button::new("button", face, table.tap(Action::ChooseReward { house, reward }))
            .pressed(council.reward(house) == Some(reward))
            .view()
    };
    html! {
        <div class={classes!("due", colour(table.look(house)))}>
            <p>{ house_chip(table, house) }<small>{ word(&council.gifts(house)) }</small></p>
            if outcome.rewards(council, house) {
                { group("rewards", &t!("evening-reward-of", house = name), &Reward::BOTH.map(reward)) }
            }
        </div>
    }
}

fn skips(table: &LiveEvening, council: &Council) -> Html {
    let skip = |house: House| {
        let on = !council.skipped.contains(&house);
        let face = html! { <>{ emblem(table.look(house)) }{ fitted(&label(table, house)) }</> };
        Button::new("button house-option", face, table.tap(Action::SkipPick { house, on }))
            .also(colour(table.look(house)))
            .pressed(!on)
            .view()
    };
    let title = t!("evening-nothing-to-pick");
    folded(&title, &[group("options", &title, &table.seats().map(skip).collect::<Vec<_>>())])
}

/// Where Chaos will stand, with any that came about during the council.
fn reset(table: &LiveEvening, council: &Council) -> Html {
    let (waiting, after) = (council.queued, table.chaos_after_reset());
    let then = match waiting.get() {
        0 => t!("evening-add-meanwhile"),
        _ if after == Chaos::MAX => t!("evening-then-fills", waiting),
        _ => t!("evening-then-rises", waiting, after),
    };
    html! {
        <div class="chore-reset">
            <p><b>{ t!("evening-resets", reset = RESET) }</b>{ " " }<small>{ then }</small></p>
            { for [-1, 1].map(|by| track::change(table, by)) }
        </div>
    }
}
