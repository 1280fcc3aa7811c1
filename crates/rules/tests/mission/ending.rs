//! When the mission ends.

use chaos_rules::{
    log::Control,
    mission::{Action, Ending},
};
use serde_json::json;

use crate::support::mission::*;

#[test]
fn the_first_ship_to_four_can_be_outnumbered_in_the_same_round() {
    let mut table = mission("3 s9", "3 s2, 3 s3");
    table.act(pass(R1, DEBRIS));
    assert_eq!((table.ending(), table.holder_of_four()), (None, Some(R1)));
    table.act(pass(B1, DEBRIS)).act(pass(B2, DEBRIS)).act(Action::EndRound);
    assert_eq!(table.ending(), Some(Ending::FourTokens));
    assert_eq!((table.ruling(), table.result().tie_break), ((Some(BLUE), 1), None));
}

#[test]
fn a_ship_that_dies_with_four_tokens_ends_nothing() {
    let mut table = mission("4, 0", "1");
    table.act(destroy(R1)).act(Action::EndRound);
    assert_eq!((table.ending(), table.round.get()), (None, 2));
}

#[test]
fn where_destroyed_ships_count_one_that_dies_with_four_ends_and_wins_the_mission() {
    let mut table = mission_with("4, 0", "1", json!({ "settings": { "destroyedTokensCount": true } }));
    table.act(destroy(R1)).act(Action::EndRound);
    assert_eq!((table.ending(), table.ruling()), (Some(Ending::FourTokens), (Some(RED), 1)));
}

#[test]
fn elimination_ends_the_mission_in_mid_round() {
    let mut table = mission("0", "0");
    assert_eq!(table.act(destroy(B1)).ending(), Some(Ending::Elimination));
    assert_eq!((table.refusal(pass(R1, STATION)).code, table.seconds_left()), ("over", None));
}

#[test]
fn simultaneous_fire_can_take_the_winners_last_ship_too() {
    let mut table = mission("0", "0");
    assert_eq!(table.act(destroy(B1)).ruling(), (Some(RED), 3));
    assert_eq!(table.act(destroy(R1)).ruling(), (None, 4));
}

#[test]
fn no_ship_dies_after_any_other_ending() {
    let mut table = mission("4", "0");
    assert_eq!(table.act(Action::EndRound).refusal(destroy(R1)).code, "over");
}

#[test]
fn the_time_limit_is_an_hour_unless_the_table_sets_another_or_none() {
    let limit = |minutes| mission_with("0", "0", json!({ "settings": { "minutes": minutes } }));
    assert_eq!(mission("0", "0").seconds_left(), Some(3600));
    assert_eq!(limit(Some(45)).seconds_left(), Some(2700));
    let mut endless = limit(None);
    endless.wait(1_000_000).act(Action::EndRound);
    assert_eq!((endless.seconds_left(), endless.ending()), (None, None));
}

#[test]
fn when_time_is_called_the_round_in_progress_is_finished() {
    let mut table = mission("0", "0");
    assert_eq!(table.wait(3599).act(Action::EndRound).ending(), None);
    assert_eq!(table.wait(1).act(pass(B1, STATION)).ending(), None);
    table.act(Action::EndRound);
    assert_eq!((table.ending(), table.ruling()), (Some(Ending::Time), (Some(BLUE), 2)));
}

#[test]
fn time_added_after_the_call_lets_play_go_on() {
    let mut table = mission("0", "0");
    table.wait(4000).control(Control::AddTime { ms: 300_000 }).act(Action::EndRound);
    assert_eq!((table.ending(), table.seconds_left()), (None, Some(300)));
}

#[test]
fn a_table_that_counts_no_rounds_can_finish() {
    assert_eq!(mission("4", "0").act(Action::Finish).ending(), Some(Ending::FourTokens));
    assert_eq!(mission("3", "0").act(Action::Finish).ending(), Some(Ending::Time));
}

#[test]
fn a_quick_score_waits_for_the_whole_position() {
    let mut table = mission_with("0", "0", json!({ "stage": "quickScore" }));
    assert_eq!((table.act(destroy(R1)).ending(), table.seconds_left()), (None, None));
    assert_eq!(table.act(Action::Finish).ending(), Some(Ending::Elimination));
}

#[test]
fn the_clock_starts_with_play_and_not_with_set_up() {
    let mut table = mission_with("0", "0", json!({ "stage": "settingUp" }));
    assert_eq!((table.refusal(pass(R1, STATION)).code, table.seconds_left()), ("stage", None));
    assert_eq!(table.wait(600).act(Action::Start).wait(10).seconds_left(), Some(3590));
}
