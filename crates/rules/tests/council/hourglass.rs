//! The two minutes, and the review after them.

use chaos_rules::{
    council::{Action, Sector, Source},
    log::{Control, Rules},
};

use crate::support::{council::*, says};

fn late(seat: i64) -> Action {
    Action::Pledge { house: house(seat), source: Source::Order, points: None, late: true }
}

#[test]
fn the_sand_runs_while_the_compass_is_read() {
    let mut table = evening(5, 1);
    assert_eq!(table.act(Action::DestroySite).refusal(pledge(ASH, Source::Card)).code, "compass");
    assert_eq!(table.wait(15).act(Action::ReadCompass { sector: Sector::Veil }).seconds_left(), Some(105));
}

#[test]
fn the_table_is_warned_at_thirty_seconds_at_ten_and_at_the_end() {
    let warnings = council(Sector::Forge, 1).warnings();
    assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.left)), [30_000, 10_000, 0]);
    assert_eq!(
        Vec::from_iter(warnings.iter().map(|it| it.words.english())),
        ["30 seconds left.", "10 seconds left.", "Time is up."]
    );
}

#[test]
fn reaching_the_threshold_does_not_close_the_council() {
    let mut table = council(Sector::Forge, 1);
    assert_eq!(table.give(ASH, 1, Source::Order).give(BIRCH, 1, Source::Order).points(), [1, 1, 0]);
    assert_eq!(table.refusal(Action::Resolve).code, "open");
}

#[test]
fn the_table_may_close_early_and_reopen_while_there_is_sand() {
    let mut table = council(Sector::Forge, 1);
    assert_eq!(table.act(Action::Close).refusal(pledge(ASH, Source::Order)).code, "closed");
    assert_eq!(table.wait(20).act(Action::Reopen).give(ASH, 1, Source::Order).seconds_left(), Some(100));
    assert_eq!(table.act(Action::Close).wait(100).refusal(Action::Reopen).code, "closed");
}

#[test]
fn when_the_sand_runs_out_pledging_stops_and_nothing_resolves_by_itself() {
    let mut table = council(Sector::Forge, 5);
    table.wait(119).give(ASH, 1, Source::Order);
    assert_eq!(table.wait(1).refusal(pledge(ASH, Source::Order)).code, "closed");
    assert_eq!((table.wait(86_400).chaos.get(), table.past.len()), (6, 0));
    assert_eq!(table.act(Action::Resolve).past.len(), 1);
}

#[test]
fn the_review_can_remove_a_mis_tap_and_add_a_pledge_that_is_logged_as_late() {
    let mut table = council(Sector::Forge, 1);
    assert_eq!(table.refusal(late(BIRCH)).code, "open");
    let id = table.give(ASH, 1, Source::Order).sitting().pledges[0].id;
    table.wait(120).act(Action::RemovePledge { id }).act(late(BIRCH));
    says(&table.last_line(), &["Birch", "entered late"]);
    assert_eq!(table.points(), [0, 1, 0]);
}

#[test]
fn a_late_pledge_is_capped_like_any_other() {
    assert_eq!(
        council(Sector::Forge, 5).give(ASH, 4, Source::Order).wait(120).refusal(late(ASH)).code,
        "cap"
    );
}

#[test]
fn an_interruption_pauses_the_sand_and_is_logged() {
    let mut table = council(Sector::Forge, 5);
    assert_eq!(table.wait(30).control(Control::Pause).last_line(), "Clock paused, 1:30 left");
    assert_eq!(table.wait(600).control(Control::Resume).wait(10).seconds_left(), Some(80));
}

#[test]
fn no_control_refills_the_hourglass() {
    let mut table = council(Sector::Forge, 5);
    table.wait(60);
    for refill in [Control::AddTime { ms: 1000 }, Control::SetClock { left_ms: 61_000 }] {
        assert_eq!(table.game.control(refill, table.now).unwrap_err().code, "clock");
    }
    assert_eq!(table.seconds_left(), Some(60));
}

#[test]
fn a_pledge_in_an_early_review_is_not_late() {
    let mut table = council(Sector::Forge, 5);
    assert_eq!(table.act(Action::Close).wait(119).act(late(ASH)).last_line(), "Ash +1 Order");
    table.wait(1).act(late(BIRCH));
    assert_eq!(Vec::from_iter(table.sitting().pledges.iter().map(|pledge| pledge.late)), [false, true]);
}
