//! The code that opens a table's game, on screen and on paper.

use chaos_rules::{
    desk::{Desk, Slip, Table},
    event::{BattleRound, TableNumber},
    log::Millis,
    mission::{Invitation, Side},
    text::{counted, listed},
};
use kit::{
    files::shareable,
    qr::qr_code,
    shell,
    widgets::{button, hint, icon, screen, tapped, title_bar},
};
use yew::prelude::*;

use crate::LiveDesk;

pub fn view(desk: &LiveDesk) -> Html {
    let top = title_bar("Table slips", Html::default());
    let Some((round, _)) = desk.latest_round().filter(|(round, _)| desk.is_shown(*round)) else {
        return screen("desk", top, &[nothing_to_show(desk)], &[]);
    };
    let body = html! {
        <>
            <div class="no-print">{ clock_advice(desk) }</div>
            <div class="slips"><Slips ..Props::of(desk, round, None) /></div>
        </>
    };
    screen("desk", top, &[body], &[button("button primary", "Print slips", tapped(shell::print))])
}

pub fn panel(desk: &LiveDesk, round: BattleRound, at: TableNumber) -> Option<Html> {
    let props = Props::of(desk, round, Some(at));
    let link = props.invitation(at, desk.round(round).ok()?.table(at)?).link(&shell::app_address());
    let body = if desk.is_shown(round) {
        html! { <><Slips ..props />{ clock_advice(desk) }{ shareable("Link", &link) }</> }
    } else {
        nothing_to_show(desk)
    };
    Some(kit::panel::panel(&format!("Table {at}'s code"), &[body]))
}

/// Why the latest round has no codes.
pub fn nothing_to_show(desk: &LiveDesk) -> Html {
    let words = match desk.latest_round() {
        None => "Pair a round first.",
        Some(_) if desk.is_finished() => "The event is finished.",
        Some(_) => "The pairings are not shown yet. Check them, and then show them or start the round.",
    };
    html! { <p class="note">{ words }</p> }
}

/// What a code that is made now does to a table's clock.
pub fn clock_advice(desk: &LiveDesk) -> Html {
    let Some(minutes) = desk.plan().settings.minutes else { return Html::default() };
    let time = desk.with_game(|game| game.round_time(desk.now));
    let words = match time.ends {
        _ if desk.latest_round().is_some_and(|(_, round)| round.is_complete()) => {
            "This round is over.".into()
        }
        _ if time.paused.is_some() => {
            "The clock is paused. The round's code pauses a table's clock too, and a table's slip does not. \
             Have the tables scan again when you go on."
                .into()
        }
        Some(ends) if ends <= desk.now => {
            "Time has been called, so a code begins no game. Add time first if a table has yet to play."
                .into()
        }
        Some(_) => {
            return hint("A code carries the round's end time as it is now, so all tables share one clock.");
        }
        None => format!(
            "The round's clock is not running, so a table gets its own {}. Start it first to share one clock.",
            counted(usize::from(minutes.get()), "minute")
        ),
    };
    html! { <p class="note">{ words }</p> }
}

/// It holds nothing that ticks, so a running clock does not draw every code again.
#[derive(PartialEq, Properties)]
struct Props {
    desk: Desk,
    round: BattleRound,
    /// One table, instead of them all.
    only: Option<TableNumber>,
    ends: Option<Millis>,
}

impl Props {
    fn of(desk: &LiveDesk, round: BattleRound, only: Option<TableNumber>) -> Self {
        let ends = desk.with_game(|game| game.round_time(desk.now)).ends.map(shell::in_device_time);
        Self { desk: Desk::clone(desk), round, only, ends }
    }

    fn invitation(&self, at: TableNumber, table: &Table) -> Invitation {
        self.desk.invitation(self.round, at, table.players, self.ends)
    }
}

#[component]
fn Slips(props: &Props) -> Html {
    let Ok(round) = props.desk.round(props.round) else { return Html::default() };
    let tables = round.numbered_tables().filter(|(at, _)| props.only.is_none_or(|only| only == *at));
    tables.map(|(at, table)| slip(props, at, table)).collect()
}

fn slip(props: &Props, at: TableNumber, table: &Table) -> Html {
    let Props { desk, round, .. } = props;
    let Slip { link, left_out } = Slip::of(props.invitation(at, table), &shell::app_address());
    html! {
        <div class="slip">
            <div class="words">
                <p class="eyebrow">{ format!("{} · Battle Round {round}", desk.title()) }</p>
                <h2>{ format!("Table {at}") }</h2>
                for (side, player) in Side::BOTH.into_iter().zip(table.players) {
                    <p class="seat">
                        <span class={side.word()}>{ icon(side.word()) }</span>
                        <span class="name">{ desk.name(player) }</span>
                    </p>
                }
                { hint("Scan with one phone. At the end, show its result card at the desk.") }
                if !left_out.is_empty() {
                    <p class="left-out">{ format!("The code has no room for {}. The game opens all the same.", listed(&left_out)) }</p>
                }
            </div>
            { qr_code(&link, &format!("QR code for table {at}")) }
        </div>
    }
}
