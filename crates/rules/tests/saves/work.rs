//! Reading costs in proportion to the file. Allocations stand for the work, since they can be counted exactly.

use chaos_rules::{
    archive::{self, Belongings},
    desk::{Desk, PlayerId},
    fleet,
    log::Game,
};
use serde_json::{Value, json};

use crate::impossible::{error, save};
use crate::support::{NOW, says};

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

fn to_open(kind: &str, setup: &Value, log: &[Value]) -> u64 {
    let file = save(kind, setup, log);
    allocations(|| assert!(archive::open(&file).is_ok()))
}

fn actions(count: usize, action: impl Fn(usize) -> Value) -> Vec<Value> {
    (0..count).map(|at| json!({ "action": action(at) })).collect()
}

#[test]
fn undoing_a_whole_long_game_costs_a_few_times_what_playing_it_did() {
    let fleet = json!({ "cards": [{ "name": "Ash", "role": "ship" }] });
    let played = actions(2000, |_| json!({ "setCard": { "at": 0, "card": fleet["cards"][0] } }));
    let undone = [played.clone(), vec![json!({ "control": "undo" }); 2000]].concat();
    let [played, undone] = [played, undone].map(|log| to_open("fleet", &fleet, &log));
    assert!(undone < 6 * played, "{played} and {undone}");
}

#[test]
fn an_entry_costs_about_the_same_however_large_the_state_is() {
    let fleet = json!({ "ships": vec![json!({ "cards": ["Feint"], "mines": ["Mines"] }); 12] });
    let log = actions(1000, |_| json!("endRound"));
    let [small, large] =
        [json!({}), json!({ "sides": [fleet, fleet] })].map(|it| to_open("mission", &it, &log));
    assert!(large < 2 * small, "{small} and {large}");
}

#[test]
fn an_entry_that_fails_half_way_changes_nothing() {
    let enter = |names: Vec<&str>| json!({ "at": NOW, "action": { "enter": { "names": names } } });
    let mut game = Game::<Desk>::from_json(&save("desk", &json!({}), &vec![enter(vec!["Ada"]); 40])).unwrap();
    let before = game.state().clone();
    says(&game.read_on(&enter(vec!["Bo"; 100]).to_string()).unwrap_err(), &["128"]);
    assert_eq!(*game.state(), before);
}

#[test]
fn no_log_lets_a_desks_rulings_or_roll_offs_grow_without_end() {
    let rulings = actions(501, |at| json!({ "ruleOn": { "card": at.to_string(), "allowed": true } }));
    says(&error("desk", &json!({}), &rulings), &["entry 501", "at most 500"]);
    let plan = json!({ "plan": { "event": { "fleetRules": { "barred": vec!["Lure"; 501] } } } });
    says(&error("desk", &plan, &[]), &["set-up", "at most 500"]);
    says(&error("desk", &json!({}), &actions(1, |_| json!({ "changePlan": plan }))), &["at most 500"]);

    let roll_off = |after| json!({ "after": after, "level": [0, 1], "ahead": [0] });
    let roll_offs = actions(129, |at| json!({ "rollOff": roll_off(at) }));
    says(&error("desk", &json!({}), &roll_offs), &["entry 129", "at most 128 roll-offs"]);
    says(&error("desk", &json!({ "rollOffs": vec![roll_off(1); 129] }), &[]), &["at most 128 roll-offs"]);
}

#[test]
fn a_player_keeps_their_latest_twenty_names() {
    let names = Vec::from_iter((0..50).map(|at| at.to_string()));
    let paired = json!({ "players": [{ "name": "Ada" }], "rounds": [{ "bye": 0 }] });
    let aliases = actions(50, |at| json!({ "checkIn": { "who": { "known": 0 }, "alias": names[at] } }));
    let renames = actions(51, |at| json!({ "rename": { "player": 0, "name": at.to_string() } }));
    let stored = json!({ "players": [{ "name": "Ada", "formerNames": names }] });
    for (setup, log) in [(&paired, aliases), (&paired, renames), (&stored, Vec::new())] {
        let game = Game::<Desk>::from_json(&save("desk", setup, &log)).unwrap();
        assert_eq!(json!(game.state().player(PlayerId::MIN).unwrap().former_names), json!(names[30..]));
    }
}

#[test]
fn a_backup_brings_no_more_names_than_a_phone_keeps() {
    let names = Vec::from_iter((0..200).map(|at| at.to_string()));
    let backup = serde_json::from_value(json!({ "owner": { "name": "Ada", "formerNames": names } })).unwrap();
    assert_eq!(json!(Belongings::default().with(&backup).owner.former_names), json!(names[..20]));
}

#[test]
fn a_fleets_line_of_many_commas_costs_in_proportion_to_its_length() {
    let [short, long] = [39, 390].map(|names| {
        let list = format!("USS Ash (20)\n{}Bo 3", "Ada, ".repeat(names));
        fleet::read(&list).unwrap();
        allocations(|| drop(fleet::read(&list)))
    });
    assert!(long < 10 * short, "{short} and {long}");
}
