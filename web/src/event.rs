//! `#/event` and `#/round`: what an event is, and the way from there to a table.

mod bill;
pub mod seat;
pub mod way_in;

use std::rc::Rc;

use chaos_rules::{
    council::Evening,
    link::{Invitation, Invites, Origin, Query, RoundCode},
    log::{Kind, SharedClock, starts_soon},
    mission::Mission,
    refusal::Refusal,
};
use serde::{Deserialize, Serialize};

use self::{bill::Billed, seat::Seat, way_in::WayIn};
use crate::prelude::*;

pub fn view(route: Route) -> Html {
    // Another link starts afresh.
    html! {
        <>
            <Visit key={route.fragment.clone()} ..route.clone() />
            { route.sheet().map(|Sheet::OpponentScores(code)| way_in::opponent_scores(&code)) }
        </>
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Sheet {
    /// With the address of this player's code.
    OpponentScores(String),
}

impl Sheets for Sheet {}

pub fn is_for_council(route: &Route) -> bool {
    let names_it =
        |query: Query| query.text("game").is_some_and(|game| game.eq_ignore_ascii_case(Kind::Council.word()));
    route.page == Page::Event && Query::parse(&route.fragment).is_ok_and(names_it)
}

enum Link {
    Mission(Box<Invitation<Mission>>, SharedClock),
    Council(Box<Invitation<Evening>>),
    Round(Rc<RoundCode>),
}

fn read(route: &Route) -> Result<(Link, Query), Refusal> {
    let query = Query::parse(&route.fragment)?;
    let link = match route.page {
        Page::Round => Link::Round(RoundCode::from_query(&query)?.into()),
        _ if is_for_council(route) => Link::Council(Invitation::from_query(&query)?.into()),
        // Either game's reader can say that a game is unknown.
        _ => {
            let invitation = Invitation::from_query(&query)?;
            let clock = invitation.ends.map(|_| SharedClock::from_query(&query)).transpose()?;
            Link::Mission(invitation.into(), clock.unwrap_or_default())
        }
    };
    Ok((link, query))
}

#[component]
fn Visit(route: &Route) -> Html {
    let (link, (games, _)) = (use_memo((), |()| read(route)), use_games());
    let announced = link.is_ok().then(|| route.fragment.clone());
    use_effect_with(announced, |link| {
        let mut diary = DIARY.get();
        link.iter().for_each(|link| diary.note(link, shell::now()));
        DIARY.keep(&diary);
    });
    // A name that was tapped in a round's list, or blank once the player has asked for the list.
    let chosen = use_state(|| None);
    let seat = match &*link {
        Ok((Link::Round(code), _)) => Some(Seat::find(code, chosen)),
        _ => None,
    };
    let starts = seat
        .as_ref()
        .map(|Seat { code, .. }| SHARED_CLOCK.get().newest(code.clock, &code.event, None).starts);
    use_effect_with(starts, |starts| {
        if let Some(starts) = starts.filter(|starts| starts.is_none_or(|at| starts_soon(at, shell::now()))) {
            clocks().count_down_to(starts);
        }
    });
    let Some(mut games) = games else { return Html::default() };
    games.found.retain(|game| !game.deleted);
    match (&*link, seat) {
        (Err(refusal), _) => unreadable(refusal),
        (Ok((Link::Mission(invitation, clock), query)), _) => {
            event_page(route, invitation, *clock, query, &games)
        }
        (Ok((Link::Council(invitation), query)), _) => {
            event_page(route, invitation, SharedClock::default(), query, &games)
        }
        (Ok((Link::Round(_), query)), seat) => seat
            .map(|seat| round_page(route, seat, query, &games).unwrap_or_else(|it| unreadable(&it)))
            .unwrap_or_default(),
    }
}

fn event_page<R: Billed + Invites>(
    route: &Route,
    invitation: &Invitation<R>,
    clock: SharedClock,
    query: &Query,
    games: &Games,
) -> Html {
    let mut seated = invitation.clone();
    seated.setup.seat_regulars();
    let way_in = WayIn { invitation: seated, clock, seat: None };
    bill::view(route, invitation, query, None, way_in.view(games))
}

fn round_page(route: &Route, seat: Seat, query: &Query, games: &Games) -> Result<Html, Refusal> {
    let origins = way_in::games_at(&seat.code.event, &games.found);
    seat.code.check_current(origins.iter().map(|(_, origin): &(_, Origin)| origin))?;
    let (any_table, card) = (Invitation { setup: seat.code.table_set_up(), ends: None }, seat.view());
    let clock = seat.table.as_ref().map(|table| table.clock(seat.code.clock)).unwrap_or_default();
    let way_in = seat.invitation().map(|invitation| WayIn { invitation, clock, seat: Some(seat) });
    Ok(bill::view(route, &any_table, query, Some(card), way_in.map(|it| it.view(games)).unwrap_or_default()))
}

fn unreadable(refusal: &Refusal) -> Html {
    html! {
        <main class="unreadable stack">
            <h1>{ t!("event-unreadable") }</h1>
            { alert(&word(&refusal.reason)) }
            { link("button", t!("event-go-home").into(), Page::Home.address()) }
            <LanguageMenu />
        </main>
    }
}
