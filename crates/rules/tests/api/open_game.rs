//! A game held open.

use serde_json::{Value, json};

use crate::support::{
    NOW, fixtures,
    package::{OpenGame, act, create_mission, open_game, parsed, replay},
    says,
};

fn mission() -> OpenGame {
    open_game(&create_mission(&json!({}), "a", NOW).unwrap()).unwrap()
}

fn pass(anomaly: u8) -> Value {
    json!({ "type": "pass", "side": 1, "ship": 2, "anomaly": anomaly })
}

#[test]
fn it_plays_as_act_does_through_refusals_and_a_clock_set_back() {
    let (mut open, undo) = (mission(), json!({ "type": "undo" }));
    let mut saved = parsed(open.save());
    let steps =
        [(pass(1), 9000), (pass(3), -60_000), (pass(2), -60_000), (undo, 0), (pass(4), 5), (pass(2), 7)];
    let accepted = steps.map(|(action, after)| {
        let acted = act(&saved, &action, NOW + after).unwrap();
        assert_eq!(open.act(&action, NOW + after).unwrap().err(), acted.clone().err());
        saved = acted.clone().unwrap_or(saved.clone());
        assert_eq!(parsed(open.save()), saved);
        acted.is_ok()
    });
    assert_eq!(accepted, [true, false, true, true, false, true]);
    assert_eq!(json!(open.log()), replay(&saved, NOW).unwrap()["log"]);
}

#[test]
fn bad_input_is_an_error_and_changes_nothing() {
    let mut game = mission();
    says(&game.act(&json!({ "type": "dance" }), NOW).unwrap_err(), &["dance"]);
    says(&game.act(&pass(1), -1).unwrap_err(), &["not a time"]);
    says(&game.state(-1).unwrap_err(), &["not a time"]);
    assert_eq!(game.save(), mission().save());
    says(&open_game(&serde_json::from_str(&fixtures::save("v1/desk")).unwrap()).unwrap_err(), &["“desk”"]);
}

#[test]
fn an_action_allocates_no_more_in_a_long_game_than_in_a_short_one() {
    let (mut game, name) = (mission(), json!({ "type": "namePlayer", "side": 0, "name": "Ash" }));
    let mut allocations = |actions: usize| {
        let play = || (0..actions).for_each(|_| game.act(&name, NOW).unwrap().unwrap());
        allocation_counter::measure(play).count_total
    };
    let [_, early, _, late] = [200, 128, 3000, 128].map(&mut allocations);
    assert!(late <= early + 10, "{early} then {late}");
}

#[test]
fn its_state_is_replays_less_the_log() {
    let mut game = mission();
    game.act(&pass(1), NOW).unwrap().unwrap();
    let mut state = json!(game.state(NOW + 1000).unwrap());
    assert_eq!(
        json!([state["stage"], state["score"]["winner"], state["clock"]["leftMs"]]),
        json!(["playing", 1, 3_599_000])
    );
    state["log"] = json!(game.log());
    assert_eq!(state, replay(&parsed(game.save()), NOW + 1000).unwrap());
}
