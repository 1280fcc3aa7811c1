//! What the desk shows of the phones: the room's code, how each table stands, and what needs the organiser.

use std::rc::Rc;

use chaos_live::room::{Confirmed, Need, Progress, TableState};
use chaos_rules::{
    desk::{Action, PlayerId},
    event::TableNumber,
    mission::Side,
};

use super::Opened;
use crate::{
    desk::{LiveDesk, Sheet, floor::Floor},
    kit::files::share_button,
    phones::cover::elsewhere,
    prelude::*,
};

impl Floor for Opened {
    fn sheet(self: Rc<Self>) -> Html {
        let facts = self.facts.borrow();
        let (Some(invitation), Some(address)) = (facts.invitation, self.address()) else {
            return hint(&t!("shell-loading"));
        };
        if facts.is_elsewhere {
            return elsewhere(&self.link);
        }
        let rarer = [
            shareable(&t!("card-link"), &t!("card-copy-link"), &address),
            hint(&t!("room-close-why")),
            button("button danger", &t!("invite-end"), self.tap(|room, _, _| room.end())),
        ];
        html! {
            <div class="stack room-code">
                { qr_code(&address, &t!("room-code")) }
                <p role="status"><b>{ if facts.is_on_line { t!("room-scan") } else { t!("invite-dialling") } }</b></p>
                { hint(&t!("room-scan-more")) }
                <div class="row">
                    { share_button("button", &t!("invite-share"), &address) }
                    { link("button", t!("room-play-here").into(), &invitation.link("")) }
                </div>
                { folded(&t!("invite-for-tv"), &rarer) }
            </div>
        }
    }

    fn needs(self: Rc<Self>, desk: &LiveDesk) -> Html {
        let facts = self.facts.borrow();
        let (count, all) = (
            facts.floor.phones.iter().filter(|(_, is_in_touch)| *is_in_touch).count(),
            desk.playing().count(),
        );
        let (symbol, words) = match facts.is_on_line {
            true => ("signal", t!("room-phones", count, all)),
            false if facts.is_elsewhere => ("no-signal", t!("join-elsewhere")),
            false => ("no-signal", t!("invite-dialling")),
        };
        let needs = facts.floor.needs.iter().filter(|need| need.is_pressing());
        html! {
            <section class="needs no-print" aria-label={t!("room-title")}>
                { Button::new("button quiet", with_icon(symbol, &words), open(Sheet::Room)).view() }
                { for needs.map(|need| self.need(desk, need)) }
            </section>
        }
    }

    fn reaches(&self, table: TableNumber) -> bool {
        let state = self.facts.borrow().floor.tables.get(usize::from(table.get()) - 1).copied();
        matches!(state, Some(TableState::InTouch(_) | TableState::NeedsOrganiser))
    }

    fn state_of(&self, desk: &LiveDesk, at: TableNumber) -> Option<(&'static str, String)> {
        let facts = self.facts.borrow();
        let table = desk.latest_round()?.1.table(at)?;
        let half_confirmed = facts.floor.needs.iter().find_map(|need| match need {
            Need::Result { table, confirmed, .. } if *table == at => {
                confirmed.iter().position(Option::is_none)
            }
            _ => None,
        });
        Some(match (facts.floor.tables.get(usize::from(at.get()) - 1)?, half_confirmed) {
            (TableState::Done, _) => return None,
            (TableState::NeedsOrganiser, _) => ("pressing", t!("room-needs-you")),
            (TableState::ByCards, _) => ("unheard", t!("room-by-cards")),
            (TableState::OutOfTouch, _) => ("unheard", t!("kit-out-of-touch")),
            (_, Some(side)) => ("", t!("room-waits-for", name = desk.name(table.players[side]))),
            (TableState::InTouch(progress), _) => ("", progress_in_words(desk, table.players, *progress)),
        })
    }

    fn reaches_all(&self) -> bool {
        self.facts.borrow().reaches_all
    }

    fn address(&self) -> Option<String> {
        Some(self.facts.borrow().invitation?.link(&shell::invitation_address()))
    }
}

fn progress_in_words(desk: &LiveDesk, players: [PlayerId; 2], progress: Option<Progress>) -> String {
    match progress {
        None => t!("room-not-begun"),
        Some(Progress { is_over: true, .. }) => t!("room-scoring"),
        Some(Progress { round: 0, .. }) => t!("room-setting-up"),
        Some(Progress { round, leader: None, .. }) => t!("room-level", round),
        Some(Progress { round, leader: Some(side), .. }) => {
            t!("room-leads", round, name = desk.name(players[side]))
        }
    }
}

impl Opened {
    fn need(self: &Rc<Self>, desk: &LiveDesk, need: &Need) -> Html {
        let (key, title, body) = match *need {
            Need::Judge { table, players, since } => {
                let answer = button(
                    "button primary",
                    &t!("room-answer"),
                    self.tap(move |room, _, _| room.answer_call(players)),
                );
                (format!("judge {players:?}"), t!("room-calls", table, time = time_of_day(since)), answer)
            }
            Need::Seat { phone, player } => {
                let give = self.tap(move |room, game, now| room.give_seat(phone, game, now));
                let choice = html! {
                    <>
                        { button("button primary", &t!("room-give-seat"), give) }
                        { button("button", &t!("room-turn-away"), self.tap(move |room, _, _| room.turn_away(phone))) }
                    </>
                };
                (format!("seat {phone}"), t!("room-asks-seat", name = desk.name(player)), choice)
            }
            Need::Result { round, table, players, confirmed, .. } => {
                let word_of = |side: Side| {
                    let said =
                        confirmed[side].filter(|_| side == Side::Red || confirmed[0] != confirmed[1])?;
                    let report =
                        said.report(round, players).filter(|it| desk.doubt_about(it.outcome).is_none());
                    let name = desk.name(players[side]);
                    let count = report.map(|report| {
                        let count = Button::new(
                            "button primary",
                            t!("room-count").into(),
                            desk.tap(Action::Record(report)),
                        );
                        count.named(&t!("room-count-named", name)).view()
                    });
                    Some(
                        html! { <div class="stack"><p>{ t!("room-says", name) }<b>{ " " }{ outcome(desk, players, said) }</b></p>{ count }</div> },
                    )
                };
                let differ = confirmed[0].zip(confirmed[1]).is_some_and(|(red, blue)| red != blue);
                let by_hand = button("button", &t!("room-by-hand"), open(Sheet::Result(round, table)));
                let title = if differ { t!("room-disputed", table) } else { t!("room-reported", table) };
                (
                    format!("result {table}"),
                    title,
                    html! { <><div class="words">{ for Side::BOTH.into_iter().filter_map(word_of) }</div>{ by_hand }</> },
                )
            }
        };
        html! { <article {key} class="card summons-card"><h2>{ title }</h2>{ body }</article> }
    }
}

fn outcome(desk: &LiveDesk, players: [PlayerId; 2], Confirmed { winner, points }: Confirmed) -> String {
    let name = desk.name(players[winner]);
    match points {
        Some(points) => t!("room-won-by", name, won = points[winner], lost = points[winner.other()]),
        None => t!("room-won", name),
    }
}

/// Above the organiser's own game.
pub fn banner(opened: &Opened) -> Option<Html> {
    let words = match opened.facts.borrow().floor.needs.iter().find(|need| need.is_pressing())? {
        Need::Judge { table, since, .. } => t!("room-calls", table, time = time_of_day(*since)),
        Need::Result { table, .. } => t!("room-reported", table),
        Need::Seat { .. } => t!("room-needs-you"),
    };
    Some(super::banner(&words, link("button", t!("room-to-desk").into(), Page::Desk.address())))
}
