//! A result card at the desk: what it says, which table it is for, and whether it is news.

use chaos_rules::{
    refusal::Refusal,
    desk::{Action, Claim, Guess},
    mission::{ResultCard, Side},
};
use kit::{
    notice::refusal,
    widgets::{Button, alert, button, folded, hint, icon, tapped},
};
use yew::prelude::*;

use super::good_news;
use crate::{
    LiveDesk,
    result::{Entered, ResultForm, doubt},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub card: ResultCard,
    pub done: Callback<String>,
}

#[component]
pub fn Review(Props { desk, card, done }: &Props) -> Html {
    let chosen = use_state(|| None::<Claim>);
    let (choose, unchoose) = (chosen.setter(), chosen.setter());
    let claim = chosen.map_or_else(|| desk.claim(card), Ok);
    html! {
        <div class="stack">
            { preview(desk, card, claim.as_ref().ok()) }
            { match claim {
                Ok(claim) => decision(desk, claim, done),
                Err(cause) => unplaced(desk, card, &cause, &Callback::from(move |claim| choose.set(Some(claim)))),
            } }
            if chosen.is_some() {
                { button("button", "Choose another table", tapped(move || unchoose.set(None))) }
            }
        </div>
    }
}

/// Once the card has a table, it is shown with the names that the result would count for.
fn preview(desk: &LiveDesk, card: &ResultCard, claim: Option<&Claim>) -> Html {
    let side = |side: Side| {
        let points = card.fleet_points.map_or("?".into(), |points| points[side].to_string());
        let won = side == card.winner;
        let player = claim.map(|claim| desk.name(if won { claim.winner } else { claim.loser }));
        html! {
            <div class={if won { "contender winner" } else { "contender" }}>
                <span class={side.word()}>{ icon(if won { "trophy" } else { side.word() }) }</span>
                <b><bdi>{ player.unwrap_or(&card.players[side]) }</bdi></b>
                <span class="tally-figure">{ points }</span>
                <span class="eyebrow">{ if won { "Won" } else { "Lost" } }</span>
            </div>
        }
    };
    let heading = match claim {
        Some(Claim { round, table, .. }) => format!("Battle Round {round} · Table {table}"),
        None => card.event.heading(),
    };
    html! {
        <div class="card claim">
            <h2 class="eyebrow">{ heading }</h2>
            <div class="versus">{ for Side::BOTH.map(side) }</div>
            { hint(&card.decider()) }
            if claim.is_some() && card.event.round.is_none() {
                { hint("The card names no round or table. Check with the players that it is this game's.") }
            }
        </div>
    }
}

/// The desk does not settle a doubt itself: it says why, and offers the games that the card may be for.
fn unplaced(desk: &LiveDesk, card: &ResultCard, cause: &Refusal, choose: &Callback<Claim>) -> Html {
    let option = |Guess { claim, .. }: Guess| {
        let label = html! {
            <span class="lines wrapped">
                <b><bdi>{ desk.name(claim.winner) }</bdi>{ " beat " }<bdi>{ desk.name(claim.loser) }</bdi></b>
                { " " }
                <small>{ format!("Round {}, table {}", claim.round, claim.table) }</small>
            </span>
        };
        Button::new("button guess", label, choose.reform(move |_| claim)).view()
    };
    let (likely, others): (Vec<_>, Vec<_>) =
        desk.guesses(card).into_iter().partition(|guess| guess.is_likely);
    let (shown, rest) = if likely.is_empty() { (others, likely) } else { (likely, others) };
    if shown.is_empty() {
        return alert(&format!("{cause} Nothing was changed."));
    }
    html! {
        <>
            { alert(&format!("{cause} Which game was it?")) }
            { for shown.into_iter().map(option) }
            if !rest.is_empty() {
                { folded("Another open table, or another winner", &rest.into_iter().map(option).collect::<Vec<_>>()) }
            }
        </>
    }
}

fn decision(desk: &LiveDesk, claim: Claim, done: &Callback<String>) -> Html {
    let counted = format!("Table {} is in: {} won.", claim.table, desk.name(claim.winner));
    let done = done.reform(move |()| counted.clone());
    let by_hand = || {
        let table = desk.round(claim.round).ok().and_then(|round| round.table(claim.table));
        let claimed = table.map(|table| Entered::claimed(claim, table));
        html! { <ResultForm desk={desk.clone()} round={claim.round} at={claim.table} {claimed} done={done.clone()} /> }
    };
    let outdated = desk.latest_round().filter(|(latest, _)| *latest > claim.round).map(|(latest, _)| {
        format!("This card is out of date: it is from round {}, and this is round {latest}. ", claim.round)
    });
    let verdict = match (desk.judge_claim(claim), claim.points, outdated) {
        (Ok(()), Some(points), _) => {
            let done = done.clone();
            let confirm = desk.on(move |desk| {
                if desk.act(Action::Record(claim.report(points))) {
                    done.emit(());
                }
            });
            html! { <>{ doubt(desk, claim.report(points)) }{ button("button primary", "Confirm result", confirm) }{ refusal(desk) }</> }
        }
        (Ok(()), None, _) => {
            html! { <>{ hint("The table entered no Fleet Points. Ask the players for them.") }{ by_hand() }</> }
        }
        (Err(cause), _, None) if cause.code == "counted" => good_news(&cause.message),
        (Err(cause), _, outdated) => html! {
            <>
                { alert(&format!("{}{cause} Nothing was changed.", outdated.unwrap_or_default())) }
                if cause.code != "counted" {
                    { folded("This card is the right one", &[by_hand()]) }
                }
            </>
        },
    };
    html! { <div class="stack">{ verdict }</div> }
}
