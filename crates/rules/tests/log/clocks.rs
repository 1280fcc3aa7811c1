//! Clocks, on a device whose time cannot be trusted.

use chaos_rules::{
    council::{Action, Sector, Source},
    log::{
        Control::{self, Pause, Resume, Undo},
        minutes_and_seconds,
    },
    mission::{self, Minutes},
};
use fastrand::Rng;

use crate::support::{council::*, mission::*, walk::Coverage};

#[test]
fn a_clock_shows_zero_only_when_the_time_has_run_out() {
    assert_eq!(
        [120_000, 59_001, 1, 0, -5].map(minutes_and_seconds),
        ["2:00", "1:00", "0:01", "0:00", "0:00"]
    );
}

#[test]
fn undo_skips_pauses_and_added_time() {
    let mut table = mission("0", "0");
    table.act(pass(R1, STATION)).control(Control::AddTime { ms: 60_000 }).control(Pause).control(Undo);
    assert_eq!((table.tokens(R1), table.wait(500).seconds_left()), (0, Some(3660)));
}

#[test]
fn a_changed_time_limit_counts_the_time_already_played() {
    let mut table = mission("0", "0");
    let settings = mission::Settings { minutes: Some(Minutes::clamped(30)), ..table.settings };
    assert_eq!(table.wait(600).act(mission::Action::SetSettings { settings }).seconds_left(), Some(1200));
}

#[test]
fn a_control_that_makes_no_sense_is_refused() {
    let mut table = mission("0", "0");
    for control in [Resume, Control::AddTime { ms: 0 }, Control::AddTime { ms: i64::MAX }] {
        assert_eq!(table.game.control(control, table.now).unwrap_err().code, "clock");
    }
    assert_eq!(evening(0, 1).game.control(Pause, table.now).unwrap_err().code, "clock");
}

#[test]
fn after_a_jump_forward_the_table_carries_on_with_late_pledges() {
    let mut table = council(Sector::Forge, 1);
    assert_eq!(table.wait(365 * 86_400).seconds_left(), Some(0));
    table.act(Action::Pledge { house: house(ASH), source: Source::Order, points: None, late: true });
    assert!(table.act(Action::Resolve).past[0].outcome.contained);
}

#[test]
fn whatever_the_devices_time_does_the_sand_stays_within_two_minutes_and_never_freezes_or_refills() {
    let mut seen = Coverage::default();
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = council(Sector::Forge, 1);
        let (mut left, mut paused) = (120, false);
        for _ in 0..30 {
            let last_seen = table.game.time(table.now);
            let jump = rng.choice([0, 0, 1, 7, 7, -2, -90, -3600, -40_000_000]).unwrap();
            let jump = if rng.u8(..60) == 0 { 86_400 } else { jump };
            assert!((0..=120).contains(&table.wait(jump).seconds_left().unwrap()), "seed {seed}");
            // The app does this on every tick and before every action.
            if let Some(anchor) = table.game.rewound(last_seen, table.now) {
                table.control(anchor);
            }
            seen.count_if(
                jump < 0 && left > 0,
                if paused { "back while paused" } else { "back while running" },
            );
            seen.count_if(jump > left && left > 0, "forward past the end");
            left = if paused { left } else { (left - jump.max(0) - 1).max(0) };
            assert_eq!(table.wait(1).seconds_left(), Some(left), "seed {seed}");
            if left > 0 && rng.u8(..5) == 0 {
                paused = !paused;
                table.control(if paused { Pause } else { Resume });
            }
        }
    }
    seen.reached(100, &["back while paused", "back while running", "forward past the end"]);
}
