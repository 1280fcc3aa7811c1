//! Result cards that are scanned, pasted or opened. Each is shown, and counts only once it is confirmed.

use chaos_rules::{
    Refusal,
    desk::{Action, Claim},
    link::Query,
    mission::{ResultCard, Side},
};
use kit::{
    camera::Viewfinder,
    notice::refusal,
    shell,
    standing::unreadable,
    widgets::{alert, button, folded, hint, icon, tapped, title_bar},
};
use yew::prelude::*;

use crate::{
    LiveDesk,
    inputs::entry,
    page::{self, Page},
    result::{Entered, ResultForm, doubt},
};

/// Whether an address carries a card, or the start of one that was cut off. Tracking junk is neither.
pub fn is_in(fragment: &str) -> bool {
    Query::parse(fragment).map_or(true, |query| query.is_sealed() || query.text("winner").is_some())
}

/// The desk when a card's link opens it.
pub fn screen(desk: &LiveDesk, link: &str) -> Html {
    let leave = Callback::from(|()| page::show(Page::Round));
    let body = if desk.is_saved() {
        review(desk, &ResultCard::read(link), &leave)
    } else {
        let advice = "This browser has no event at its desk. Show the card to the organiser, who can scan or paste it.";
        html! { <>{ unreadable(desk) }{ alert(advice) }</> }
    };
    let leave = button("button", "Go to the desk", leave.reform(drop));
    kit::widgets::screen("desk narrow", title_bar("Result card", Html::default()), &[body], &[leave])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub camera: bool,
}

/// Takes one card after another.
#[component]
pub fn Intake(Props { desk, camera }: &Props) -> Html {
    let card = use_state(|| None);
    let (scanned, pasted, cleared) = (card.setter(), card.setter(), card.setter());
    let found = Callback::from(move |link: String| {
        shell::announce("A code was read");
        scanned.set(Some(ResultCard::read(&link)));
    });
    let next = Callback::from(move |()| cleared.set(None));
    let paste = move |link: String| ResultCard::read(&link).map(|card| pasted.set(Some(Ok(card))));
    html! {
        <div class="stack">
            if *camera {
                <Viewfinder paused={card.is_some()} {found}
                    instead="Paste the card's link, or tap its table to enter the result by hand." />
            }
            if let Some(card) = &*card {
                { review(desk, card, &next) }
                { button("button", "Skip this card", next.reform(drop)) }
            } else {
                { progress(desk) }
                { entry("Card's link", "Read", paste) }
            }
        </div>
    }
}

fn progress(desk: &LiveDesk) -> Html {
    let Some((number, round)) = desk.latest_round() else { return Html::default() };
    if round.is_complete() {
        let words = good_news(&format!("Every result of round {number} is in."));
        return html! { <>{ words }{ button("button primary", "Done", tapped(shell::close_panel)) }</> };
    }
    hint(&format!("Round {number} has {} of its {} results.", round.results_in(), round.tables.len()))
}

fn good_news(words: &str) -> Html {
    html! { <p class="note good" role="status">{ icon("check") }<span>{ words }</span></p> }
}

fn review(desk: &LiveDesk, card: &Result<ResultCard, Refusal>, done: &Callback<()>) -> Html {
    let card = match card {
        Ok(card) => card,
        Err(refusal) => return alert(&refusal.message),
    };
    let verdict = match desk.claim(card) {
        Ok(claim) => decision(desk, claim, done),
        Err(refusal) => alert(&format!("{refusal} Nothing was changed.")),
    };
    html! { <div class="stack">{ preview(card) }{ verdict }</div> }
}

fn preview(card: &ResultCard) -> Html {
    let side = |side: Side| {
        let points = card.fleet_points.map_or("?".into(), |points| points[side].to_string());
        let won = side == card.winner;
        html! {
            <div class={if won { "contender winner" } else { "contender" }}>
                <span class={side.word()}>{ icon(if won { "trophy" } else { side.word() }) }</span>
                <b>{ &*card.players[side] }</b>
                <span class="tally-figure">{ points }</span>
                <span class="eyebrow">{ if won { "Won" } else { "Lost" } }</span>
            </div>
        }
    };
    html! {
        <div class="card claim">
            <h2 class="eyebrow">{ card.event.heading() }</h2>
            <div class="versus">{ for Side::BOTH.map(side) }</div>
            { hint(&format!("Objective {}: {}", card.objective, card.objective.name())) }
        </div>
    }
}

fn decision(desk: &LiveDesk, claim: Claim, done: &Callback<()>) -> Html {
    let by_hand = || {
        let table = desk.round(claim.round).ok().and_then(|round| round.table(claim.table));
        let claimed = table.map(|table| Entered::claimed(claim, table));
        html! { <ResultForm desk={desk.clone()} round={claim.round} at={claim.table} {claimed} done={done.clone()} /> }
    };
    let parts = match (desk.judge_claim(claim), claim.points) {
        (Ok(()), Some(points)) => {
            let done = done.clone();
            let confirm = desk.on(move |desk| {
                if desk.act(Action::Record(claim.report(points))) {
                    done.emit(());
                }
            });
            let confirm =
                html! { <>{ button("button primary", "Confirm result", confirm) }{ refusal(desk) }</> };
            [doubt(desk, claim.report(points)), confirm]
        }
        (Ok(()), None) => [hint("The table entered no Fleet Points. Ask the players for them."), by_hand()],
        (Err(refusal), _) if refusal.code == "counted" => [good_news(&refusal.message), Html::default()],
        (Err(refusal), _) => [
            alert(&format!("{refusal} Nothing was changed.")),
            folded("This card is the right one", &[by_hand()]),
        ],
    };
    html! { <div class="stack">{ for parts }</div> }
}
