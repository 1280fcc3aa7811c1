//! The buttons that move the evening on.

use chaos_rules::{desk::Action, event::BattleRound};

use crate::{
    desk::{LiveDesk, Sheet, floor, page},
    prelude::*,
};

pub fn next(desk: &LiveDesk) -> Html {
    match desk.latest_round() {
        _ if desk.is_finished() => Html::default(),
        Some((round, _)) if !desk.is_shown(round) => announce(desk, "button primary", round),
        Some((_, round)) if !round.is_complete() => {
            let results_come = floor::of(desk).is_some_and(|floor| floor.reaches_all());
            button(
                if results_come { "button" } else { "button primary" },
                &t!("desk-scan-card"),
                open(Sheet::Scan),
            )
        }
        _ if has_run_its_course(desk) => finish(desk, "button primary"),
        _ => pair(desk, "button primary"),
    }
}

/// After a complete round, the step that `next` does not offer.
pub fn other(desk: &LiveDesk) -> Html {
    match (has_run_its_course(desk), desk.is_final_next()) {
        (false, _) => finish(desk, "button"),
        (true, false) => pair(desk, "button"),
        (true, true) => Html::default(),
    }
}

/// How long the event is to be, in a sentence.
pub fn length(desk: &LiveDesk) -> String {
    let (count, suggested) = (desk.rounds_to_play(), desk.rounds_for_field());
    let rounds = match desk.plan().rounds {
        Some(_) => t!("desk-rounds-planned", count),
        None if suggested > count => t!("desk-rounds-outgrown", count, suggested),
        None => t!("desk-rounds-suggested", count),
    };
    match desk.plan().finalists {
        Some(top) => format!("{rounds} {}", t!("desk-then-final", top = top.count())),
        None => rounds,
    }
}

/// Shows the pairings, and starts the round once the tables have had time to set up.
pub fn announce(desk: &LiveDesk, class: &'static str, round: BattleRound) -> Html {
    let minutes = desk.plan().set_up_time();
    step(desk, class, &t!("desk-start-in", minutes), Action::Announce { round, minutes }, Page::Desk)
}

pub fn has_run_its_course(desk: &LiveDesk) -> bool {
    if desk.is_final_next() {
        desk.next_stage().is_none()
    } else {
        desk.rounds().count() >= desk.rounds_to_play()
    }
}

fn pair(desk: &LiveDesk, class: &'static str) -> Html {
    let round = BattleRound::clamped(desk.rounds().count() as i64 + 1);
    let label = match desk.next_stage() {
        Some(stage) => t!("desk-pair-stage", stage = stage.round_name()),
        None => t!("desk-pair", round),
    };
    step(desk, class, &label, Action::Pair { round }, Page::Desk)
}

fn finish(desk: &LiveDesk, class: &'static str) -> Html {
    let label = if has_run_its_course(desk) { t!("desk-finish") } else { t!("desk-finish-early") };
    step(desk, class, &label, Action::Finish, Page::DeskStandings)
}

fn step(desk: &LiveDesk, class: &'static str, label: &str, action: Action, then: Page) -> Html {
    let refused = desk.judge(&action).is_err();
    let onclick = desk.tap_then(action, move || page::show(then));
    Button::new(class, label.into(), onclick).refused(refused).view()
}
