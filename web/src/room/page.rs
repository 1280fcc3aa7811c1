//! A player's page for the evening: checking in, each round's table, and the standings.

use std::rc::Rc;

use chaos_live::room::{Member, Place};
use chaos_rules::{
    desk::{PlayerId, Round},
    log::Slot,
};
use gloo_timers::callback::Interval;

use super::{Seated, check_in::CheckIn, seated::Facts};
use crate::{
    desk::{LiveDesk, big_screen::BigScreen, clock},
    fleet::{at_event, shelf},
    kit::{invitation::terms, live::Notice, ranking},
    phones::cover::{dead_end, waiting},
    prelude::*,
};

const REDRAW_MS: u32 = 500;

pub fn view(seated: &Rc<Seated>, notice: &Rc<Notice>, route: &Route) -> Html {
    let facts = seated.facts();
    match Live::afar(Rc::clone(seated) as _, notice) {
        Some(desk) => {
            html! { <Evening {desk} seated={Rc::clone(seated)} notice={Rc::clone(notice)} route={route.clone()} /> }
        }
        None => {
            let (cause, elsewhere) = (
                dead_end(facts.has_ended, facts.trouble.as_ref()),
                facts.is_elsewhere.then_some(&seated.link),
            );
            waiting([&t!("room-title"), &t!("room-finding")], cause, elsewhere, facts.is_on_line)
        }
    }
}

#[derive(Properties)]
struct Props {
    desk: LiveDesk,
    seated: Rc<Seated>,
    notice: Rc<Notice>,
    route: Route,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.desk == other.desk
    }
}

#[component]
fn Evening(Props { desk, seated, notice, route }: &Props) -> Html {
    let (facts, (games, _), notice) = (seated.facts(), use_games(), Rc::clone(notice));
    let (fleets, doubted) = (shelf::use_fleets(games.clone()), use_state(|| None));
    use_effect_with(desk.clock.is_some_and(|clock| !clock.paused), move |is_running| {
        let beat = is_running.then(|| Interval::new(REDRAW_MS, move || notice.redraw.force_update()));
        move || drop(beat)
    });
    use_in_play(facts.is_screen, facts.is_screen.then_some(Slot::Desk));
    use_screen((facts.is_screen, facts.player.is_some()));
    // Back ends it, so that a player who tapped it by mistake can check in.
    let screen_of = Rc::clone(seated);
    use_effect_with((), move |()| {
        move || {
            if screen_of.facts().is_screen && Page::here() != Page::Join {
                screen_of.step(|member, _| member.show_as_screen(false));
            }
        }
    });
    let leave = button("button quiet", &t!("room-leave"), tapped(Seated::leave));
    if facts.is_screen {
        let room = Some(seated.invitation.link(&shell::app_address()));
        let changed_at = seated.read(Member::scan_again);
        return html! { <>{ out_of_touch(&facts) }<BigScreen desk={desk.clone()} {room} {changed_at} /></> };
    }
    let event = &desk.plan().event;
    let own = owner::at(Some(event)).fleet.zip(fleets);
    let list = own.and_then(|(own, fleets)| Some(fleets.list(&own.id)?.with_skills_from(&own.side)));
    let check_in = CheckIn { desk: desk.clone(), seated: Rc::clone(seated), fleet: list, doubted };
    let fleet = at_event::view(Route { fragment: owner::address_for(Page::Fleet, event), ..route.clone() });
    let (body, step) = match (facts.player, &facts.place) {
        (None, _) if facts.has_ended => (Html::default(), None),
        (None, _) => (html! { <>{ check_in.card(&facts) }{ fleet }</> }, Some(check_in.step())),
        (_, Some(place)) if !desk.is_finished() => {
            let (found, seated) = (games.map(|games| games.found), Rc::clone(seated));
            let label = if place.is_begun { t!("event-return") } else { t!("room-go", table = place.table) };
            let body = at_table(desk, &seated, place);
            let go = tapped(move || _ = found.as_ref().and_then(|games| seated.go_to_table(games)));
            (
                body,
                place.is_open.then(|| {
                    button(if place.confirmed.is_some() { "button" } else { "button primary" }, &label, go)
                }),
            )
        }
        (Some(player), _) => {
            let again = html! { <>{ fleet }{ check_in.send_fleet(desk.name(player)) }</> };
            (
                html! { <>{ between_games(desk, player, &facts) }{ (!desk.was_paired(player)).then_some(again) }</> },
                None,
            )
        }
    };
    let as_screen =
        button("button quiet", &t!("room-as-screen"), seated.tap(|member, _| member.show_as_screen(true)));
    let ways = html! { <div class="row">{ facts.player.is_none().then_some(as_screen) }{ leave }</div> };
    let rules = [
        terms(&desk.open_invitation().setup),
        link("button", t!("common-rules").into(), Page::MissionRules.address()),
    ];
    let body = [
        body,
        by_codes(desk, &facts).unwrap_or_default(),
        standings(desk),
        folded(&t!("room-terms"), &rules),
        ways,
    ];
    let dock = [refusal(desk), step.unwrap_or_default()];
    html! { <>{ out_of_touch(&facts) }{ screen("narrow evening", titled(&word(&desk.title())), &body, &dock) }</> }
}

/// Above a page that may be old.
fn out_of_touch(facts: &Facts) -> Option<Html> {
    let since = || facts.since.map(|since| t!("join-out-of-touch", time = time_of_day(since)));
    let words = dead_end(facts.has_ended, facts.trouble.as_ref()).or_else(since)?;
    Some(
        html! { <aside class="banner astray" aria-label={t!("kit-out-of-touch")}>{ icon("no-signal") }<p role="status"><b>{ words }</b></p></aside> },
    )
}

/// The evening goes on while the desk cannot be reached.
fn by_codes(desk: &LiveDesk, facts: &Facts) -> Option<Html> {
    let way = match facts.player {
        None => link(
            "button",
            with_icon("code", &t!("event-check-in")),
            &owner::address_for(Page::Owner, &desk.plan().event),
        ),
        Some(_) => link("button", with_icon("scan", &t!("room-scan-round")), Page::Scan.address()),
    };
    let is_stranded = facts.since.is_some() && !facts.has_ended && !desk.is_finished();
    is_stranded.then(|| card(&t!("event-without-signal"), &[way]))
}

fn between_games(desk: &LiveDesk, player: PlayerId, facts: &Facts) -> Html {
    let is_out =
        desk.is_in_final() && desk.latest_round().is_some_and(|(_, round)| round.bye != Some(player));
    let words = match desk.latest_round() {
        _ if desk.is_finished() || facts.has_ended => return Html::default(),
        Some((_, round)) if round.bye == Some(player) => t!("event-bye"),
        _ if desk.is_away(player) => t!("room-away"),
        _ if is_out => t!("room-final-without"),
        _ => t!("room-checked-in"),
    };
    let state = facts.refusal.as_ref().map(word).or_else(|| (!is_out).then(|| t!("room-table-comes")));
    html! { <section class="card own-table"><h2>{ fitted(desk.name(player)) }</h2><p role="status"><b>{ words }</b>{ " " }{ state }</p></section> }
}

fn at_table(desk: &LiveDesk, seated: &Rc<Seated>, place: &Place) -> Html {
    let name = seated.name_at(place, false);
    let round = desk.round(place.round).ok();
    let (table, stage) = (round.and_then(|it| it.table(place.table)), round.and_then(Round::stage));
    let state = match table.and_then(|table| table.score_of(place.players[place.side])) {
        Some((won, points)) => t!("room-counted", won, points),
        None if !place.is_open => t!("room-table-comes"),
        None if place.is_calling => seated.call_in_words(),
        None if place.confirmed.is_none() => String::new(),
        None if seated.facts().is_heard => t!("room-result-sent", name),
        None => t!("room-result-unsent"),
    };
    // Both have played on a game of their own, as they may with no signal.
    let theirs = place.invitation.filter(|_| seated.game_to_join().is_none() && place.is_open);
    html! {
        <section class="card own-table">
            <p class="eyebrow">{ stage.map_or_else(|| t!("desk-battle-round", round = place.round), |it| word(&it.round_name())) }</p>
            <h2 class="table-number">{ t!("event-table", table = place.table) }</h2>
            <p class="against"><span class={place.side.other().word()}>{ icon(place.side.other().word()) }</span>{ fitted(&t!("event-against", name)) }</p>
            <p role="status">{ state }</p>
            if place.is_open {
                { clock::face(desk) }
                <div class="row">
                    { seated.call_button("button", place) }
                    { theirs.map(|it| link("button", t!("room-join-theirs").into(), &it.link(""))) }
                </div>
            }
        </section>
    }
}

fn standings(desk: &LiveDesk) -> Html {
    let ranking = desk.ranking();
    html! {
        if ranking.rows.iter().any(|row| row.wins > 0) {
            { ranking::podium(&ranking) }
            { card(&word(&ranking.scope.heading()), &[ranking::table(&ranking, &ranking.rows)]) }
        }
    }
}
