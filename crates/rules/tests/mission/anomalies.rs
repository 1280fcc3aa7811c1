//! Earning tokens.

use chaos_rules::mission::{Action, Anomaly, Piece, TOKEN_SUPPLY, Tokens};
use serde_json::json;

use crate::support::{fixtures, mission::*, says};

#[test]
fn the_order_is_station_derelict_asteroids_debris() {
    let names: Vec<String> = Anomaly::all().map(|anomaly| anomaly.name().english()).collect();
    assert_eq!(names, ["Space Station", "Derelict Ship", "Asteroid Field", "Debris"]);
}

#[test]
fn a_pass_earns_a_token_only_when_the_anomaly_is_the_count_plus_one() {
    for held in 0..=4 {
        for anomaly in 1..=4 {
            let mut table = mission(&held.to_string(), "0");
            if anomaly == held + 1 {
                assert_eq!(i64::from(table.act(pass(R1, anomaly)).tokens(R1)), anomaly);
            } else {
                assert_eq!(
                    table.refusal(pass(R1, anomaly)).code,
                    if anomaly > held { "early" } else { "repeat" }
                );
            }
        }
    }
}

#[test]
fn flying_the_component_lists_order_gains_and_banks_nothing() {
    let mut table = mission("1", "0");
    says(&table.refusal(pass(R1, ASTEROIDS)), &["Red 1", "Derelict Ship"]);
    table.act(Action::EndRound).refusal(pass(R1, DEBRIS));
    assert_eq!(table.tokens(R1), 1);
    assert_eq!(table.act(pass(R1, DERELICT)).tokens(R1), 2);
}

#[test]
fn players_are_told_that_a_graze_by_the_template_alone_is_a_pass() {
    let page = fixtures::text("web/locales/en/page-mission.ftl");
    says(&page, &["graze is enough", "template alone"]);
    assert_eq!(mission("0", "0").act(pass(R1, STATION)).tokens(R1), 1);
}

#[test]
fn a_ship_can_neither_farm_an_anomaly_nor_go_back_through_one() {
    let mut table = mission("1", "1");
    table.act(pass(R1, DERELICT));
    assert_eq!([DERELICT, STATION].map(|anomaly| table.refusal(pass(R1, anomaly)).code), ["repeat"; 2]);
    assert_eq!((table.tokens(R1), table.reach(Piece::Ship(R1))), (2, vec![]));
}

#[test]
fn each_ship_makes_its_own_progress() {
    let mut table = mission("0, 0", "0");
    table.act(pass(R1, STATION)).refusal(pass(R2, DERELICT));
    assert_eq!([R1, R2, B1].map(|ship| table.tokens(ship)), [1, 0, 0]);
}

#[test]
fn an_early_pass_does_not_spoil_the_proper_one() {
    let mut table = mission("0", "0");
    table.refusal(pass(R1, DERELICT));
    assert_eq!(table.act(pass(R1, STATION)).act(pass(R1, DERELICT)).tokens(R1), 2);
}

#[test]
fn two_anomalies_in_one_move_score_in_the_order_of_the_path() {
    let mut table = mission("1, 1", "0");
    table.act(pass(R1, DERELICT)).act(pass(R1, ASTEROIDS));
    table.refusal(pass(R2, ASTEROIDS));
    table.act(pass(R2, DERELICT));
    assert_eq!([R1, R2].map(|ship| table.tokens(ship)), [3, 2]);
}

#[test]
fn board_tokens_draw_on_the_supply_and_running_out_blocks_nothing() {
    let mut table = mission("3, 3, 3, 3", "3, 3, 3");
    assert_eq!((table.act(lay_mines(R1)).tokens_in_use(), TOKEN_SUPPLY), (24, 24));
    assert_eq!(table.act(pass(R1, DEBRIS)).act(lay_mines(R1)).tokens_in_use(), 29);
}

#[test]
fn a_destroyed_ship_passes_nothing_and_lays_nothing() {
    let mut table = mission("0 x, 0", "0");
    assert_eq!(
        [pass(R1, STATION), lay_mines(R1), destroy(R1)].map(|it| table.refusal(it).code),
        ["destroyed"; 3]
    );
    assert_eq!(table.act(Action::Restore { side: RED, ship: 0 }).act(pass(R1, STATION)).tokens(R1), 1);
}

#[test]
fn a_token_given_by_mistake_can_be_taken_back_down_to_none() {
    let (mut table, take_back) = (mission("1", "0"), Action::TakeBack { side: RED, ship: 0 });
    assert_eq!(table.act(take_back.clone()).tokens(R1), 0);
    assert_eq!(table.refusal(take_back).code, "tokens");
}

#[test]
fn only_a_quick_score_enters_a_count_directly() {
    let place = Action::Place { side: RED, ship: 0, tokens: Tokens::clamped(3) };
    assert_eq!(mission("0", "0").refusal(place.clone()).code, "stage");
    let mut quick = mission_with("0", "0", json!({ "stage": "quickScore" }));
    assert_eq!(quick.refusal(pass(R1, STATION)).code, "stage");
    assert_eq!(quick.act(place).ruling(), (Some(RED), 2));
}
