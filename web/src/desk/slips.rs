//! The code that opens a table's game, on screen and on paper.

use chaos_rules::{
    desk::{Desk, Slip, Table},
    event::{BattleRound, TableNumber},
    log::SharedClock,
    mission::{Invitation, Side},
};

use crate::{
    desk::{LiveDesk, clock},
    kit::{print, words::in_language},
    prelude::*,
};

pub fn view(desk: &LiveDesk) -> Html {
    let top = titled(&t!("desk-slips"));
    let Some((round, _)) = desk.latest_round().filter(|(round, _)| desk.is_shown(*round)) else {
        return screen("desk", top, &[nothing_to_show(desk)], &[]);
    };
    let body = html! {
        <>
            <div class="slips-head row no-print">{ clock_advice(desk, clock::shared(desk)) }{ print::chooser() }</div>
            <div class="slips"><Slips ..Props::of(desk, round, None, print::language()) /></div>
        </>
    };
    screen("desk", top, &[body], &[button("button primary", &t!("slip-print"), tapped(shell::print))])
}

pub fn panel(desk: &LiveDesk, round: BattleRound, at: TableNumber) -> Option<Html> {
    let props = Props::of(desk, round, Some(at), shell::language());
    let table = desk.round(round).ok()?.table(at)?;
    let clock = table.clock(props.clock);
    let link = props.invitation(at, table).timed_link(&shell::app_address(), clock);
    let body = if desk.is_shown(round) {
        let link =
            folded(&t!("owner-send-link"), &[shareable(&t!("card-link"), &t!("card-copy-link"), &link)]);
        html! { <><Slips ..props />{ clock_advice(desk, clock) }{ link }</> }
    } else {
        nothing_to_show(desk)
    };
    Some(crate::kit::panel::panel(&t!("desk-table-code", table = at), &[body]))
}

/// Why the latest round has no codes.
pub fn nothing_to_show(desk: &LiveDesk) -> Html {
    let words = match desk.latest_round() {
        None => t!("slip-pair-first"),
        Some(_) if desk.is_finished() => t!("slip-finished"),
        Some(_) => t!("slip-unshown"),
    };
    html! { <p class="note">{ words }</p> }
}

/// What a code that is made now does to a table's clock.
pub fn clock_advice(desk: &LiveDesk, time: SharedClock) -> Html {
    let Some(minutes) = desk.plan().settings.minutes else { return Html::default() };
    let words = match time.ends {
        _ if desk.latest_round().is_some_and(|(_, round)| round.is_complete()) => t!("slip-round-over"),
        _ if time.paused.is_some() => t!("slip-paused"),
        Some(ends) if ends <= desk.now => t!("slip-time-called"),
        Some(_) => return hint(&t!("slip-shared-clock")),
        None => t!("slip-own-clock", minutes),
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
    clock: SharedClock,
    language: String,
}

impl Props {
    fn of(desk: &LiveDesk, round: BattleRound, only: Option<TableNumber>, language: String) -> Self {
        Self { desk: Desk::clone(desk), round, only, clock: clock::shared(desk), language }
    }

    fn invitation(&self, at: TableNumber, table: &Table) -> Invitation {
        self.desk.invitation(self.round, at, table.players, table.clock(self.clock).ends)
    }
}

#[component]
fn Slips(props: &Props) -> Html {
    // The language for print may load after it is chosen.
    use_language();
    let Ok(round) = props.desk.round(props.round) else { return Html::default() };
    let tables = round.numbered_tables().filter(|(at, _)| props.only.is_none_or(|only| only == *at));
    in_language(&props.language, || tables.map(|(at, table)| slip(props, at, table)).collect())
}

fn slip(props: &Props, at: TableNumber, table: &Table) -> Html {
    let Props { desk, round, language, .. } = props;
    let Slip { link, left_out } =
        Slip::of(props.invitation(at, table), table.clock(props.clock), &shell::app_address());
    html! {
        <div class="slip" lang={language.clone()}>
            <div class="words">
                <p class="eyebrow">{ t!("slip-heading", event = desk.title(), round) }</p>
                <h2>{ t!("event-table", table = at) }</h2>
                for (side, player) in Side::BOTH.into_iter().zip(table.players) {
                    <p class="seat">
                        <span class={side.word()}>{ icon(side.word()) }</span>
                        <span class="side-colour">{ word(&side.colour()) }</span>
                        <span class="name">{ fitted(desk.name(player)) }</span>
                    </p>
                }
                { hint(&t!("slip-scan")) }
                if !left_out.is_empty() {
                    <p class="left-out">{ t!("slip-left-out", parts = Message::and(&left_out)) }</p>
                }
            </div>
            { qr_code(&link, &t!("slip-code", table = at)) }
        </div>
    }
}
