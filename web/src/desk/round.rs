//! The Battle Round in play, and the ones before it.

use chaos_rules::{
    desk::{Action, Round},
    event::BattleRound,
};

use crate::{
    desk::{
        AtDesk, LiveDesk, Sheet, clock, frame, judge::TablesScanAgain, loose_ends, page, redraw,
        round_code::ScanAgain, steps, tables::Tables, winner,
    },
    prelude::*,
};

#[component]
pub fn Rounds(AtDesk { desk }: &AtDesk) -> Html {
    // An earlier round stays chosen only until another is paired.
    let chosen = use_state(|| None::<(BattleRound, BattleRound)>);
    let Some((latest, _)) = desk.latest_round() else {
        return frame::view(desk, Page::Desk, unpaired(desk));
    };
    let number = chosen.filter(|(_, then)| *then == latest).map_or(latest, |(number, _)| number);
    let Ok(round) = desk.round(number) else { return Html::default() };
    let is_live = number == latest && !desk.is_finished();
    // While results come in, the tables come before those who are absent.
    let is_running = desk.is_shown(number) && !round.is_complete();
    let pick = |(other, _): (BattleRound, &Round)| {
        let chosen = chosen.setter();
        let onclick = tapped(move || chosen.set(Some((other, latest))));
        let pick = Button::new("button option", other.to_string().into(), onclick);
        pick.pressed(other == number).named(&t!("desk-round", round = other)).view()
    };
    let body = html! {
        <div class="split">
            <div class="beside">
                <section class="card console">
                    { heading(desk, number, round) }
                    if !is_live {
                        { corrections(desk, latest) }
                    } else if round.is_complete() {
                        { complete(desk, number) }
                    } else {
                        { clock::controls(desk, number) }
                    }
                </section>
                if is_live {
                    { winner::roll_offs(desk) }
                    { anchored(html! { <ScanAgain desk={desk.clone()} /> }) }
                    { anchored(html! { <TablesScanAgain desk={desk.clone()} /> }) }
                }
                if latest > BattleRound::MIN {
                    <div class="round-picker" role="group" aria-label={t!("desk-rounds")}>
                        <span class="label">{ t!("desk-pick-round") }</span>
                        { for desk.rounds().map(pick) }
                    </div>
                }
            </div>
            <div class="stack">
                if is_live {
                    { loose_ends::view(desk, number, round) }
                }
                if is_live && !is_running {
                    { loose_ends::absent(desk) }
                }
                <Tables desk={desk.clone()} {number} {is_live} />
                if is_live && is_running {
                    { loose_ends::absent(desk) }
                }
            </div>
            <div class="beside">
                if is_live {
                    { tools(desk, number, round) }
                }
            </div>
        </div>
    };
    frame::view(desk, Page::Desk, body)
}

fn heading(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    let (done, tables) = (round.results_in(), round.tables.len());
    let last = if desk.is_finished() { 0 } else { desk.rounds_to_play() }.max(desk.rounds().count());
    html! {
        <header class="console-head">
            <div class="console-title">
                <h2>{ t!("desk-battle-round", round = number) }</h2>
                <span>{ round.stage().map_or_else(|| t!("desk-of-rounds", last), |stage| word(&stage.round_name())) }</span>
            </div>
            if desk.is_shown(number) {
                { frame::progress(done, tables) }
                { hint(&t!("desk-results-in", done, all = tables)) }
            } else {
                <p class="unshown">{ t!("desk-unshown") }</p>
            }
        </header>
    }
}

fn unpaired(desk: &LiveDesk) -> Html {
    let words = match desk.playing().count() {
        0 | 1 => t!("desk-too-few"),
        _ => t!("desk-first-draw", length = steps::length(desk)),
    };
    html! {
        <div class="unpaired">
            { icon("swap") }
            <h2>{ t!("desk-unpaired") }</h2>
            { hint(&words) }
            { button("button", &t!("desk-add-players"), tapped(|| page::show(Page::DeskPlayers))) }
        </div>
    }
}

fn corrections(desk: &LiveDesk, latest: BattleRound) -> Html {
    let words = match desk.judge(&Action::PairAgain { round: latest }) {
        Ok(()) => t!("desk-correct-unplayed", round = latest),
        Err(_) => t!("desk-correct-played"),
    };
    html! { <p>{ words }</p> }
}

fn complete(desk: &LiveDesk, number: BattleRound) -> Html {
    let joining: Vec<&str> = desk.unseated().into_iter().map(|player| desk.name(player)).collect();
    html! {
        <>
            <h3 class="all-in">{ icon("check") }{ t!("desk-round-complete", round = number) }</h3>
            { hint(&steps::length(desk)) }
            if !joining.is_empty() && !steps::has_run_its_course(desk) && !desk.is_final_next() {
                { hint(&t!("desk-joins-next", count = joining.len(), names = Message::and(&joining))) }
            }
            { steps::other(desk) }
        </>
    }
}

fn tools(desk: &LiveDesk, number: BattleRound, round: &Round) -> Html {
    html! {
        <div class="tiles">
            { page::big_screen() }
            { item("code", &t!("desk-round-code"), open(Sheet::RoundCode)) }
            { link_item("print", &t!("desk-slips"), &page::address(Page::Slips)) }
            { item("flag", &t!("desk-paste-card"), open(Sheet::Paste)) }
            if !round.is_complete() && round.stage().is_none() {
                { item("swap", &t!("desk-swap"), open(Sheet::Swap)) }
            }
            if round.results_in() == 0 {
                { item("redo", &t!("desk-pair-again"), redraw::pair_again(desk, number)) }
                { item("bin", &t!("desk-cancel-round"), redraw::cancel(desk, number)) }
            }
        </div>
    }
}
