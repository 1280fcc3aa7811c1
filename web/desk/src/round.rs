//! The Battle Round in play, and the ones before it.

use chaos_rules::{
    desk::{Action, Round},
    event::BattleRound,
    text::counted,
};
use kit::{
    menu::{item, link_item},
    widgets::{Button, button, hint, icon, tapped},
};
use yew::prelude::*;

use crate::{
    AtDesk, LiveDesk, clock, frame, loose_ends,
    page::{self, Page},
    sheet::Sheet,
    steps,
    tables::Tables,
};

#[component]
pub fn Rounds(AtDesk { desk }: &AtDesk) -> Html {
    // An earlier round stays chosen only until another is paired.
    let chosen = use_state(|| None::<(BattleRound, BattleRound)>);
    let Some((latest, _)) = desk.latest_round() else {
        return frame::view(desk, Page::Round, unpaired(desk));
    };
    let number = chosen.filter(|(_, then)| *then == latest).map_or(latest, |(number, _)| number);
    let Ok(round) = desk.round(number) else { return Html::default() };
    let is_live = number == latest && !desk.is_finished();
    let pick = |(other, _): (BattleRound, &Round)| {
        let chosen = chosen.setter();
        let onclick = tapped(move || chosen.set(Some((other, latest))));
        let pick = Button::new("button option", other.to_string().into(), onclick);
        Button { pressed: Some(other == number), ..pick }.named(&format!("Round {other}")).view()
    };
    let body = html! {
        <div class="split">
            <div class="beside">
                <section class="card console">
                    { heading(desk, number, round) }
                    if !is_live {
                        { corrections(desk, latest) }
                    } else if round.is_complete() {
                        { complete(desk, number) }
                    } else {
                        { clock::controls(desk, number) }
                    }
                </section>
                if latest > BattleRound::MIN {
                    <div class="round-picker" role="group" aria-label="Rounds">
                        <span class="label">{ "Battle Round" }</span>
                        { for desk.rounds().map(pick) }
                    </div>
                }
            </div>
            <div class="stack">
                if is_live {
                    { loose_ends::view(desk, number, round) }
                }
                <Tables desk={desk.clone()} {number} {is_live} />
            </div>
            <div class="beside">
                if is_live {
                    { tools(desk, number, round) }
                }
            </div>
        </div>
    };
    frame::view(desk, Page::Round, body)
}

fn heading(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    let (done, tables) = (round.results_in(), round.tables.len());
    let last = if desk.is_finished() { 0 } else { desk.rounds_to_play() }.max(desk.rounds().count());
    html! {
        <header class="console-head">
            <div class="console-title">
                <h2>{ format!("Battle Round {number}") }</h2>
                <span>{ format!("of {last}") }</span>
            </div>
            if desk.is_shown(number) {
                { frame::progress(done, tables) }
                { hint(&format!("{done} of {} in", counted(tables, "result"))) }
            } else {
                <p class="unshown">{ "Only you can see these pairings. Check them, then start the round." }</p>
            }
        </header>
    }
}

fn unpaired(desk: &LiveDesk) -> Html {
    let words = match desk.playing().count() {
        0 | 1 => "Add at least 2 players first.".into(),
        _ => format!("The first Battle Round is drawn at random. {}", steps::length(desk)),
    };
    html! {
        <div class="unpaired">
            { icon("swap") }
            <h2>{ "Nobody is paired yet" }</h2>
            { hint(&words) }
            { button("button", "Add players", tapped(|| page::show(Page::Players))) }
        </div>
    }
}

fn corrections(desk: &LiveDesk, latest: BattleRound) -> Html {
    let pairings = match desk.judge(&Action::PairAgain { round: latest }) {
        Ok(()) => format!("Round {latest} keeps its pairings, unless you pair it again before it is played."),
        Err(_) => "The pairings stay as they were played.".into(),
    };
    html! { <p>{ format!("Tap a table to correct its result. {pairings}") }</p> }
}

fn complete(desk: &LiveDesk, number: BattleRound) -> Html {
    html! {
        <>
            <h3 class="all-in">{ icon("check") }{ format!("Round {number} is complete") }</h3>
            { hint(&steps::length(desk)) }
            { steps::other(desk) }
        </>
    }
}

fn tools(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    html! {
        <div class="tiles">
            { page::big_screen() }
            { item("code", "Round's code", Sheet::RoundCode.open()) }
            { link_item("print", "Table slips", &page::address(Page::Slips)) }
            { item("flag", "Paste a card", Sheet::Paste.open()) }
            if !round.is_complete() {
                { item("swap", "Swap players", Sheet::Swap.open()) }
            }
            if round.results_in() == 0 {
                { item("redo", "Pair again", steps::pair_again(desk, number)) }
                { item("bin", "Cancel round", desk.tap(Action::CancelRound { round: number })) }
            }
        </div>
    }
}
