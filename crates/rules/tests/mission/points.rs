//! Fleet Points.

use chaos_rules::mission::{Action, Need, Sp};
use serde_json::json;

use crate::support::mission::*;

fn sp(value: i64) -> Option<Sp> {
    Some(Sp::clamped(value))
}

#[test]
fn points_are_130_less_the_sp_that_the_opponent_has_left() {
    let score = mission("0 c50, 0 c40 x, 0 c35", "0 c60 x, 0 c45").result();
    assert_eq!(fleet_points(&score), [Some(85), Some(45)]);
}

#[test]
fn the_table_can_set_another_base() {
    let mut table = mission_with("0 c85", "0 c45", json!({ "settings": { "fleetPointBase": 120 } }));
    assert_eq!(fleet_points(&table.result()), [Some(75), Some(35)]);
}

#[test]
fn the_difference_stops_at_zero_before_the_bonus_is_added() {
    let mut table = mission_with("2 c100", "0 c130", json!({ "settings": { "fleetPointBase": 120 } }));
    assert_eq!(fleet_points(&table.result()), [Some(20), Some(20)]);
    assert_eq!(
        table.points(RED).arithmetic().english(),
        "120 − 130 surviving SP (never below 0) + 2 × 10 for tokens"
    );
}

#[test]
fn winner_and_loser_get_ten_for_each_token() {
    assert_eq!(fleet_points(&mission("4 c50, 1 c50", "2 c65, 1 c65").result()), [Some(50), Some(60)]);
}

#[test]
fn tokens_on_mines_earn_nothing() {
    assert_eq!(fleet_points(&mission("3 c130", "0 c130").act(lay_mines(R1)).result()), [Some(30), Some(0)]);
}

#[test]
fn destroyed_ships_earn_the_bonus_only_where_they_count() {
    let red = |count: bool| {
        let setup = json!({ "settings": { "destroyedTokensCount": count } });
        fleet_points(&mission_with("3 x, 1 c30", "0 c130", setup).result())[0]
    };
    assert_eq!([red(false), red(true)], [Some(10), Some(40)]);
}

#[test]
fn a_resource_survives_until_its_whole_fleet_is_destroyed() {
    let mut table = mission("0 c40", "0 c50, 0 c30");
    table.act(Action::SetResource { side: BLUE, sp: sp(10) }).act(destroy(B1));
    assert_eq!(fleet_points(&table.score())[0], Some(90));
    assert_eq!(fleet_points(&table.act(destroy(B2)).result())[0], Some(130));
}

#[test]
fn the_surviving_sp_can_be_corrected_at_scoring_and_that_can_change_the_winner() {
    let mut table = mission("0 c50", "0 c52");
    assert_eq!(table.ruling(), (Some(BLUE), 4));
    let score = table.act(Action::SetSurvivingSp { side: BLUE, sp: sp(47) }).result();
    assert_eq!((score.winner, fleet_points(&score)), (Some(RED), [Some(83), Some(80)]));
}

#[test]
fn a_correction_does_not_keep_a_ship_alive_that_died_after_it() {
    let mut table = mission("0 c40", "0 c50, 0 c30");
    table.act(destroy(R1)).act(Action::SetSurvivingSp { side: BLUE, sp: sp(75) }).act(destroy(B1));
    assert_eq!(fleet_points(&table.result())[0], Some(100));
}

#[test]
fn a_quick_score_keeps_its_surviving_sp_in_whatever_order_it_is_entered() {
    let mut table = mission_with("0", "0, 0", json!({ "stage": "quickScore" }));
    table.act(Action::SetSurvivingSp { side: BLUE, sp: sp(75) }).act(destroy(B1));
    assert_eq!(fleet_points(&table.result())[0], Some(55));
}

#[test]
fn sp_is_asked_only_of_surviving_ships_and_never_guessed() {
    let score = mission("0 x, 0", "0 c45").result();
    assert_eq!((score.winner, fleet_points(&score)), (None, [Some(85), None]));
    assert_eq!(score.needs, [Need::Cost(R2)]);
}

#[test]
fn entered_sp_past_130_are_marked_with_destroyed_ships_and_the_resource() {
    let mut table = mission("0 c90, 0 c40 x, 0", "0 c450");
    assert_eq!([RED, BLUE].map(|side| table.fleet(side).is_over_limit()), [false, true]);
    assert!(table.act(Action::SetResource { side: RED, sp: sp(1) }).fleet(RED).is_over_limit());
}
