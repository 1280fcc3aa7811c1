//! A round's tables, each drawn as a ticket with its number on the stub.

use std::fmt::Display;

use chaos_rules::{
    desk::{Forfeit, PlayerId, Round, Table},
    event::{BattleRound, TableNumber},
    mission::{FleetPoints, Side},
    text::quoted,
};

use crate::{
    desk::{LiveDesk, Sheet, floor, inputs::finder, judge, players},
    prelude::*,
};

/// As many as a laptop shows at once. Drawing all 64 would take longer than pairing them.
const PAGE: usize = 16;
/// Up to this many are taken in at a glance, and are drawn larger.
const FEW: usize = 3;
/// Up to this many leave a laptop some room to spare.
const SEVERAL: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Page(usize),
    /// The first tables that have no result yet.
    Waiting,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub number: BattleRound,
    pub is_live: bool,
}

#[component]
pub fn Tables(Props { desk, number, is_live }: &Props) -> Html {
    let (typed, chosen) = (use_state_eq(String::new), use_state_eq(|| Part::Page(0)));
    let (clear, turn) = (typed.setter(), chosen.setter());
    // A new draw is checked from its first table.
    use_effect_with(desk.rounds().count(), move |_| {
        clear.set(String::new());
        turn.set(Part::Page(0));
    });
    let Ok(round) = desk.round(*number) else { return Html::default() };
    let count = round.tables.len();
    let last_page = count.saturating_sub(1) / PAGE;
    let part = match *chosen {
        Part::Page(page) => Part::Page(page.min(last_page)),
        Part::Waiting if last_page == 0 || round.is_complete() => Part::Page(0),
        Part::Waiting => Part::Waiting,
    };
    let found = (count > FEW && !typed.trim().is_empty()).then(|| desk.look_up(&typed));
    let is_wanted = |at: TableNumber, table: &Table| match (&found, part) {
        (Some(found), _) => table.players.iter().any(|player| found.contains(player)),
        (None, Part::Page(page)) => (usize::from(at.get()) - 1) / PAGE == page,
        (None, Part::Waiting) => table.is_open(),
    };
    let wanted: Vec<_> = round.numbered_tables().filter(|(at, table)| is_wanted(*at, table)).collect();
    let has_bye = round
        .bye
        .is_some_and(|bye| found.as_ref().map_or(part == Part::Page(last_page), |it| it.contains(&bye)));
    let option = |label: &str, to: Part| {
        let (chosen, typed) = (chosen.setter(), typed.setter());
        let choose = tapped(move || {
            chosen.set(to);
            typed.set(String::new());
        });
        choice(label, found.is_none() && part == to, choose)
    };
    let page = |page: usize| {
        let (first, last) = (page * PAGE + 1, count.min((page + 1) * PAGE));
        option(&if first == last { first.to_string() } else { format!("{first}–{last}") }, Part::Page(page))
    };
    html! {
        <>
            if count > FEW {
                <div class="look-up">
                    { finder(&t!("desk-find-table"), &typed) }
                    if last_page > 0 {
                        <div class="options" role="group" aria-label={t!("desk-tables")}>
                            { for (0..=last_page).map(page) }
                            if !round.is_complete() {
                                { option(&t!("desk-waiting"), Part::Waiting) }
                            }
                        </div>
                    }
                </div>
            }
            if wanted.is_empty() && !has_bye {
                <p class="note" role="status">{ t!("desk-nobody-found", text = quoted(typed.trim())) }</p>
            } else {
                <ul class={classes!("tickets", "plain", (count <= FEW).then_some("few"), (count <= SEVERAL).then_some("several"))}>
                    { for wanted.iter().take(PAGE).map(|(at, table)| ticket(desk, *number, *at, table, *is_live)) }
                    { bye(desk, *number, round).filter(|_| has_bye) }
                </ul>
            }
            if wanted.len() > PAGE {
                { hint(&t!("desk-first-tables", shown = PAGE, all = wanted.len())) }
            }
        </>
    }
}

fn ticket(desk: &LiveDesk, number: BattleRound, at: TableNumber, table: &Table, is_live: bool) -> Html {
    let call = if table.is_open() { t!("desk-enter-result") } else { t!("desk-correct-spoken") };
    let (look, state) =
        floor::of(desk).filter(|_| is_live).and_then(|floor| floor.state_of(desk, at)).unzip();
    html! {
        <li class={classes!("ticket", (!table.is_open()).then_some("done"), look)}>
            <button type="button" class="game" onclick={open(Sheet::Result(number, at))}>
                { matchup(desk, at, table, state) }
                if desk.is_rematch(number, table.players) {
                    <span class="tag warning">{ t!("desk-rematch") }</span>
                }
                <span class="unseen">{ " " }{ call }</span>
            </button>
            if is_live && table.is_open() && desk.is_shown(number) {
                { icon_button("code", &t!("desk-table-code", table = at), open(Sheet::Code(number, at))) }
            }
        </li>
    }
}

/// A ticket is read out as one label, in which its parts must not run together.
fn spaced(part: impl Display) -> String {
    format!("{part} ")
}

fn matchup(desk: &LiveDesk, at: TableNumber, table: &Table, state: Option<String>) -> Html {
    let seats = Side::BOTH.into_iter().zip(table.players);
    html! {
        <>
            <span class="stub"><small>{ spaced(t!("desk-table-stub")) }</small><b>{ spaced(at) }</b></span>
            <span class="seats">
                { for seats.map(|(side, player)| seat(desk, player, Some(side), table.score_of(player), remark(desk, at, table, player))) }
                if let Some(state) = state {
                    <small class="table-state">{ spaced(state) }</small>
                }
                { judge::remarks(desk, table) }
            </span>
        </>
    }
}

fn remark(desk: &LiveDesk, at: TableNumber, table: &Table, player: PlayerId) -> Option<String> {
    if table.was_missed_by(player) {
        Some(t!("ranking-absent"))
    } else if table.forfeit == Some(Forfeit::Concession(player)) {
        Some(t!("desk-conceded"))
    } else if desk.has_dropped(player) || (table.is_open() && desk.is_absent(player)) {
        players::away(desk, player)
    } else {
        let fixed = desk.player(player).ok()?.table.filter(|_| table.is_open())?;
        Some(if fixed == at { t!("desk-fixed-here") } else { t!("desk-fixed-elsewhere") })
    }
}

/// A player's line: their side of the table, their name, and how they did.
fn seat(
    desk: &LiveDesk,
    player: PlayerId,
    side: Option<Side>,
    score: Option<(bool, FleetPoints)>,
    remark: Option<String>,
) -> Html {
    let won = score.is_some_and(|(won, _)| won);
    html! {
        <span class={if won { "seat winner" } else { "seat" }}>
            if let Some(side) = side {
                <span class={side.word()}>{ icon(side.word()) }</span>
            }
            <span class="name">{ fitted(desk.name(player)) }{ " " }</span>
            if let Some(remark) = remark {
                <span class="tag">{ spaced(remark) }</span>
            }
            if won {
                <span class="won">{ icon("trophy") }<span class="unseen">{ spaced(t!("desk-won-with")) }</span></span>
            }
            if let Some((_, points)) = score {
                <span class="seat-points">{ spaced(points) }</span>
            }
        </span>
    }
}

fn bye(desk: &LiveDesk, number: BattleRound, round: &Round) -> Option<Html> {
    let player = round.bye?;
    Some(html! {
        <li class="ticket done bye">
            <div class="game">
                <span class="stub"><small>{ spaced(t!("desk-bye-stub")) }</small></span>
                <span class="seats">{ seat(desk, player, None, Some((true, desk.plan().scoring.bye_points)), players::away(desk, player)) }</span>
                if desk.had_bye_before(number, player) {
                    <span class="tag warning">{ t!("desk-bye-again") }</span>
                }
            </div>
        </li>
    })
}
