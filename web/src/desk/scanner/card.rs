//! A result card at the desk: what it says, which table it is for, and whether it is news.

use chaos_rules::{
    desk::{Action, Claim, Entered, Guess, in_line},
    mission::{ResultCard, Side},
    refusal::Refusal,
};

use super::good_news;
use crate::{
    desk::{
        LiveDesk,
        result::{ResultForm, doubt},
    },
    prelude::*,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub card: ResultCard,
    pub done: Callback<Message>,
}

#[component]
pub fn Review(Props { desk, card, done }: &Props) -> Html {
    use_language();
    let chosen = use_state(|| None::<Claim>);
    let (choose, unchoose) = (chosen.setter(), chosen.setter());
    let claim = chosen.map_or_else(|| desk.claim(card), Ok);
    html! {
        <div class="stack">
            { preview(desk, card, claim.as_ref().ok()) }
            { match claim {
                Ok(claim) => decision(desk, card, claim, done),
                Err(cause) => unplaced(desk, card, &cause, &Callback::from(move |claim| choose.set(Some(claim)))),
            } }
            if chosen.is_some() {
                { button("button", &t!("checkin-another-table"), tapped(move || unchoose.set(None))) }
            }
        </div>
    }
}

/// Once the card has a table, it is shown with the names that the result would count for.
fn preview(desk: &LiveDesk, card: &ResultCard, claim: Option<&Claim>) -> Html {
    let side = |side: Side| {
        let points = card.fleet_points.map_or("?".into(), |points| points[side].to_string());
        let won = side == card.winner;
        let player = match claim {
            Some(claim) => desk.name(if won { claim.winner } else { claim.loser }).into(),
            None => word(&card.player(side)),
        };
        html! {
            <div class={if won { "contender winner" } else { "contender" }}>
                <span class={side.word()}>{ icon(if won { "trophy" } else { side.word() }) }</span>
                <b>{ fitted(&player) }</b>
                <span class="tally-figure">{ points }</span>
                <span class="eyebrow">{ if won { t!("checkin-won") } else { t!("checkin-lost") } }</span>
            </div>
        }
    };
    let heading = match claim {
        Some(Claim { round, table, .. }) => t!("checkin-card-place", round, table),
        None => word(&card.event.heading()),
    };
    html! {
        <div class="card claim">
            <h2 class="eyebrow">{ heading }</h2>
            <div class="versus">{ for Side::BOTH.map(side) }</div>
            { hint(&word(&card.decider())) }
        </div>
    }
}

/// The desk does not settle a doubt itself: it says why, and offers the games that the card may be for.
fn unplaced(desk: &LiveDesk, card: &ResultCard, cause: &Refusal, choose: &Callback<Claim>) -> Html {
    let option = |Guess { claim, .. }: Guess| {
        let label = html! {
            <span class="lines wrapped">
                <b>{ t!("checkin-guess", winner = in_line(desk.name(claim.winner)), loser = in_line(desk.name(claim.loser))) }</b>
                { " " }
                <small>{ t!("desk-result-title", round = claim.round, table = claim.table) }</small>
            </span>
        };
        Button::new("button guess", label, choose.reform(move |_| claim)).view()
    };
    let (likely, others): (Vec<_>, Vec<_>) =
        desk.guesses(card).into_iter().partition(|guess| guess.is_likely);
    let (shown, rest) = if likely.is_empty() { (others, likely) } else { (likely, others) };
    if shown.is_empty() {
        return alert(&t!("checkin-unchanged", cause = cause.reason));
    }
    html! {
        <>
            { alert(&t!("checkin-which-game", cause = cause.reason)) }
            { for shown.into_iter().map(option) }
            if !rest.is_empty() {
                { folded(&t!("checkin-other-guesses"), &rest.into_iter().map(option).collect::<Vec<_>>()) }
            }
        </>
    }
}

fn decision(desk: &LiveDesk, card: &ResultCard, claim: Claim, done: &Callback<Message>) -> Html {
    let counted = say!("checkin-counted", table = claim.table, winner = desk.name(claim.winner));
    let done = done.reform(move |()| counted.clone());
    let by_hand = || {
        let table = desk.round(claim.round).ok().and_then(|round| round.table(claim.table));
        let claimed = table.map(|table| Entered::claimed(claim, table));
        html! { <ResultForm desk={desk.clone()} round={claim.round} at={claim.table} {claimed} done={done.clone()} /> }
    };
    let outdated = desk.latest_round().map(|(latest, _)| latest).filter(|latest| *latest > claim.round);
    let warning = card.event.round.is_none().then(|| may_be_friendly(claim));
    let verdict = match (desk.judge_claim(claim), claim.points, outdated) {
        (Ok(()), Some(points), _) => {
            let done = done.clone();
            let confirm = desk.tap_then(Action::Record(claim.report(points)), move || done.emit(()));
            html! { <>{ warning }{ doubt(desk, claim.report(points)) }{ button("button primary", &t!("desk-confirm-result"), confirm) }{ refusal(desk) }</> }
        }
        (Ok(()), None, _) => html! { <>{ warning }{ hint(&t!("checkin-no-points")) }{ by_hand() }</> },
        (Err(cause), _, None) if cause.code == "counted" => good_news(&cause.reason),
        (Err(cause), _, outdated) => html! {
            <>
                { alert(&match outdated {
                    Some(latest) => t!("checkin-outdated", round = claim.round, latest, cause = cause.reason),
                    None => t!("checkin-unchanged", cause = cause.reason),
                }) }
                if cause.code != "counted" {
                    { folded(&t!("checkin-card-is-right"), &[warning.unwrap_or_default(), by_hand()]) }
                }
            </>
        },
    };
    html! { <div class="stack">{ verdict }</div> }
}

/// A friendly game that was begun at the event's page gives the same card as the round's game of the same two players.
fn may_be_friendly(claim: Claim) -> Html {
    html! {
        <div class="unproven" role="alert">
            { icon("warning") }
            <b>{ t!("checkin-friendly", round = claim.round) }</b>
            <p>{ t!("checkin-friendly-hint") }</p>
        </div>
    }
}
