//! A judge's tools at one table: extra time and a note.

use chaos_rules::{
    desk::{Action, Round, Table, retimed_tables},
    event::{BattleRound, TableNumber},
    mission::Minutes,
};

use crate::{
    desk::{AtDesk, LiveDesk, Sheet, clock, floor},
    prelude::*,
};

const ADDED_MINUTES: [u16; 2] = [1, 5];

/// For a table's sheet.
pub fn tools(desk: &LiveDesk, round: BattleRound, at: TableNumber, table: &Table) -> Html {
    let players = table.players;
    let write = desk.edit(move |note| Action::NoteTable { round, players, note });
    let note = Field::text(&t!("desk-note-on", round, table = at), &table.note, write);
    let note = note.caption(&t!("desk-note")).view();
    folded(&t!("desk-judge-tools"), &[extra_time(desk, round, at, table), note])
}

fn extra_time(desk: &LiveDesk, round: BattleRound, at: TableNumber, table: &Table) -> Html {
    let give = |minutes| Action::GiveTime { round, players: table.players, minutes };
    let more =
        |added: u16| give(Some(Minutes::clamped((table.extra.map_or(0, Minutes::get) + added).into())));
    if let Some(refusal) = desk.judge(&more(1)).err().filter(|it| it.code != "unchanged") {
        return hint(&t!("desk-no-extra-now", cause = refusal.reason));
    }
    let add = |minutes| button("button repeats", &t!("desk-add-time", minutes), desk.tap(more(minutes)));
    // It is always there, or its coming would move the others from under a finger.
    let take_back = Button::new("button", t!("desk-take-back-extra").into(), desk.tap(give(None)));
    let is_retimed = to_scan_again(desk).iter().any(|(it, _)| *it == at);
    html! {
        <>
            <div class="pair">{ for ADDED_MINUTES.map(add) }</div>
            { take_back.refused(table.extra.is_none()).view() }
            if is_retimed {
                <p class="note" role="status">{ scan_again(desk, at, table) }</p>
                { code_button(round, at) }
            }
        </>
    }
}

/// A table whose phones are in touch hears of its time by itself.
fn to_scan_again(desk: &LiveDesk) -> Vec<(TableNumber, Table)> {
    let is_unheard =
        |(at, _): &(TableNumber, &Table)| floor::of(desk).is_none_or(|floor| !floor.reaches(*at));
    desk.with_game(|game| {
        retimed_tables(game).into_iter().filter(is_unheard).map(|(at, it)| (at, it.clone())).collect()
    })
}

/// "+5 min, until 20:15".
fn how_much(desk: &LiveDesk, table: &Table) -> Option<String> {
    let minutes = table.extra.filter(|_| table.is_open())?;
    let clock = Some(table.clock(clock::shared(desk))).filter(|clock| clock.is_set())?;
    Some(match clock.ends {
        Some(ends) => t!("desk-extra-until", minutes, time = time_of_day(ends)),
        None => t!("desk-add-time", minutes),
    })
}

fn scan_again(desk: &LiveDesk, at: TableNumber, table: &Table) -> String {
    let extra = how_much(desk, table).unwrap_or_else(|| t!("desk-no-extra"));
    t!("desk-table-scans-again", table = at, extra)
}

fn code_button(round: BattleRound, at: TableNumber) -> Html {
    button("button", &t!("desk-show-table-code", table = at), open(Sheet::Code(round, at)))
}

/// What a table's ticket says under its players.
pub fn remarks(desk: &LiveDesk, table: &Table) -> Html {
    html! {
        <>
            if let Some(extra) = how_much(desk, table) {
                <span class="extra-time">{ extra }{ " " }</span>
            }
            if !table.note.is_empty() {
                <span class="table-note no-print" dir="auto">{ &*table.note }{ " " }</span>
            }
        </>
    }
}

/// A table stays in it until the organiser puts it away, and comes back with its next change.
#[component]
pub fn TablesScanAgain(AtDesk { desk }: &AtDesk) -> Html {
    let settled = use_draft(drafts::line("tables-scanned-again"));
    let Some((round, _)) = desk.latest_round() else { return Html::default() };
    let tables = to_scan_again(desk);
    let mark = |(at, table): &(TableNumber, Table)| {
        format!("[{} {round} {at} {}]", desk.id(), table.extra.map_or(0, Minutes::get))
    };
    let due: Vec<_> = tables.iter().filter(|table| !settled.contains(&mark(table))).collect();
    let marks: String = tables.iter().map(mark).collect();
    html! {
        if !due.is_empty() {
            <section class="card scan-again">
                for (at, table) in due {
                    <p role="status">{ scan_again(desk, *at, table) }</p>
                    { code_button(round, *at) }
                }
                { button("button", &t!("desk-tables-scanned"), tapped(move || settled.set(&marks))) }
            </section>
        }
    }
}

/// For the big screen.
pub fn extra_times(desk: &LiveDesk, round: &Round) -> Html {
    let line = |(at, table)| Some(t!("wall-extra-table", table = at, extra = how_much(desk, table)?));
    let lines: Vec<String> = round.numbered_tables().filter_map(line).collect();
    html! {
        if !lines.is_empty() {
            <p class="wall-extra">
                for line in lines {
                    <b>{ line }{ " " }</b>
                }
                <span>{ t!("wall-extra-scan") }</span>
            </p>
        }
    }
}
