//! The round's clock.

use crate::{
    desk::{LiveDesk, steps},
    prelude::*,
};
use chaos_rules::{
    desk::{Action, SetUpMinutes},
    event::BattleRound,
    log::{Control, Game, MINUTE, Millis, Reading, SharedClock, minutes_and_seconds},
    mission::LAST_MINUTES,
};

const WAIT_MINUTES: i64 = 2;
const ADDED_MINUTES: i64 = 5;

/// The round's clock as the tables get it.
pub fn shared(desk: &LiveDesk) -> SharedClock {
    desk.with_game(|game| chaos_rules::desk::round_time(game, desk.now))
}

fn starts(desk: &LiveDesk) -> Option<Millis> {
    shared(desk).starts
}

fn set_up_left(desk: &LiveDesk) -> Option<Millis> {
    desk.with_game(|game| game.set_up_left(desk.now))
}

/// The digits, and in words what they mean.
pub fn face(desk: &LiveDesk) -> Html {
    let Some(minutes) = desk.plan().settings.minutes else {
        return hint(&match starts(desk) {
            Some(at) => t!("desk-no-limit-from", time = time_of_day(at)),
            None => t!("desk-no-limit"),
        });
    };
    let length = Millis::from(minutes.get()) * MINUTE;
    let mut reading = desk.clock.unwrap_or(Reading { left: length, length, paused: true });
    let (class, state) = match (desk.clock, set_up_left(desk)) {
        (None, _) => ("round-clock waiting", t!("desk-not-started")),
        (Some(clock), _) if clock.is_up() => ("round-clock low", t!("desk-time-called")),
        (Some(clock), _) if clock.paused => ("round-clock waiting", t!("desk-paused")),
        (Some(_), Some(left)) => {
            reading.left = left;
            ("round-clock setting-up", t!("desk-setting-up", time = time_of_day(desk.now + left)))
        }
        (Some(clock), None) => {
            let class = if clock.left <= LAST_MINUTES { "round-clock low" } else { "round-clock" };
            (class, t!("desk-ends-at", time = time_of_day(desk.now + clock.left)))
        }
    };
    html! { <div class={class}>{ digits("round-digits", reading) }<span class="eyebrow">{ state }</span></div> }
}

/// The same in a word, to keep it in sight from the other tabs.
pub fn in_brief(desk: &LiveDesk) -> Option<Html> {
    let clock = desk.clock?;
    let words = match set_up_left(desk) {
        _ if clock.is_up() => t!("desk-time-called"),
        _ if clock.paused => t!("desk-paused"),
        Some(left) => t!("desk-starts-in", left = minutes_and_seconds(left)),
        None => minutes_and_seconds(clock.left),
    };
    let is_low = clock.left <= LAST_MINUTES;
    Some(
        html! { <small class={classes!("tab-clock", is_low.then_some("low"))} aria-hidden="true">{ words }</small> },
    )
}

/// The clock, and whatever can be done to it now.
pub fn controls(desk: &LiveDesk, round: BattleRound) -> Html {
    let has_clock = desk.plan().settings.minutes.is_some();
    let start = |label: &str| {
        Button::new("button", with_icon("play", label), desk.tap(Action::StartClock { round })).view()
    };
    let buttons = match (desk.clock, set_up_left(desk)) {
        (_, Some(_)) => [
            start(&t!("desk-start-now")),
            button("button repeats", &t!("desk-wait-more", minutes = WAIT_MINUTES), postpone(desk, round)),
        ],
        (Some(clock), _) => [
            pause_button(desk, clock),
            button(
                "button repeats",
                &t!("desk-add-time", minutes = ADDED_MINUTES),
                desk.control(Control::AddTime { ms: ADDED_MINUTES * MINUTE }),
            ),
        ],
        (None, _) if starts(desk).is_some() => Default::default(),
        (None, _) => [
            if desk.is_shown(round) {
                steps::announce(desk, "button", round)
            } else {
                button("button", &t!("desk-show-pairings"), desk.tap(Action::Show { round }))
            },
            if has_clock { start(&t!("desk-start-clock")) } else { Html::default() },
        ],
    };
    html! {
        <div class="clock-controls">
            { face(desk) }
            <div class="controls row">{ for buttons }</div>
            if let Some(added) = desk.with_game(Game::added_time) {
                { button("button quiet take-back", &t!("desk-take-back-time", minutes = added / MINUTE), desk.control(Control::TakeBackTime)) }
            }
        </div>
    }
}

/// To the nearest minute, since a start is announced in whole ones.
fn postpone(desk: &LiveDesk, round: BattleRound) -> Callback<MouseEvent> {
    let left = (set_up_left(desk).unwrap_or(0) + MINUTE / 2) / MINUTE;
    desk.tap(Action::Announce { round, minutes: SetUpMinutes::clamped(left + WAIT_MINUTES) })
}

fn pause_button(desk: &LiveDesk, clock: Reading) -> Html {
    let (name, label) = if clock.paused { ("play", t!("desk-resume")) } else { ("pause", t!("desk-pause")) };
    Button::new("button", with_icon(name, &label), desk.pause_or_resume()).view()
}
