//! Moving play on, for as long as an effect waits on turns or cycles.

use chaos_rules::council::{Action, Answer, House};

use crate::{
    council::{LiveEvening, Sheet, pledges::label},
    prelude::*,
};

/// Enters an action, or first asks what it leaves open.
pub fn enter(table: &LiveEvening, action: Action) {
    if table.question(&action).is_some() {
        route::open_panel(&Sheet::Cycle(action));
    } else if table.act(action) {
        route::close_panel();
    }
}

fn entering(table: &LiveEvening, action: Action) -> Callback<MouseEvent> {
    table.on(move |table| enter(table, action.clone()))
}

pub fn question(table: &LiveEvening, action: &Action) -> Option<Html> {
    let question = table.question(action)?;
    let answer = |Answer { words, actions }| {
        let give = table.on(move |table| {
            for action in &actions {
                // The cycle's end may have left nothing that waits for the turn.
                if table.with_game(|game| game.state().counts_turns()) && !table.act(action.clone()) {
                    return;
                }
            }
            route::close_panel();
        });
        button("button", &word(&words), give)
    };
    let [same, ended] = question.answers.map(answer);
    Some(panel(
        &t!("evening-cycle-question"),
        &[html! { <p>{ word(&question.words) }</p> }, ended, same, refusal(table)],
    ))
}

/// The one button that moves play on. Where what comes next is not known, it asks.
pub fn view(table: &LiveEvening) -> Html {
    match table.next_moment() {
        Some(Action::BeginTurn { house }) => turn(table, house),
        Some(_) => end_cycle(table),
        None if table.counts_turns() => {
            button("button next-turn", &t!("evening-whose-turn"), open(Sheet::Turn))
        }
        None => Html::default(),
    }
}

fn end_cycle(table: &LiveEvening) -> Html {
    button("button next-turn", &t!("evening-cycle-ends"), entering(table, Action::EndCycle))
}

fn turn(table: &LiveEvening, house: House) -> Html {
    let (look, onclick) = (table.look(house), entering(table, Action::BeginTurn { house }));
    let face = html! {
        <>{ emblem(look) }<span><small>{ t!("evening-next-turn") }</small>{ fitted(&label(table, house)) }</span></>
    };
    let name = t!("evening-turn-begins", house = table.house_name(house));
    Button::new("button next-turn", face, onclick).also(colour(look)).named(&name).view()
}

pub fn choice(table: &LiveEvening) -> Html {
    let offers = html! {
        <div class="turn-choice">{ for table.seats().map(|house| turn(table, house)) }{ end_cycle(table) }</div>
    };
    panel(&t!("evening-whose-turn"), &[offers, refusal(table)])
}
