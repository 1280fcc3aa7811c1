//! Stored facts that no play could have produced.

use chaos_rules::archive;
use serde_json::{Value, json};

use crate::support::{NOW, says};

pub fn save(kind: &str, setup: &Value, entries: &[Value]) -> String {
    let mut log = entries.to_vec();
    log.iter_mut().for_each(|entry| _ = entry.as_object_mut().unwrap().entry("at").or_insert(json!(NOW)));
    json!({ "format": "chaos-companion", "version": 1, "kind": kind, "id": "a", "createdAt": NOW, "setup": setup, "log": log })
        .to_string()
}

#[track_caller]
pub fn error(kind: &str, setup: &Value, entries: &[Value]) -> String {
    let Err(error) = archive::open(&save(kind, setup, entries)) else { panic!("{setup} {entries:?} opens") };
    error.reason().english()
}

fn sitting(pledges: &[(u8, &str, u8)]) -> Value {
    let pledge = |(id, (house, source, points))| json!({ "id": id, "house": house, "source": source, "points": points });
    let pledges: Vec<Value> = pledges.iter().copied().enumerate().map(pledge).collect();
    json!({ "houses": ["Ash", "Birch"], "threshold": 5, "chaos": 6, "council": { "sector": "veil", "pledges": pledges } })
}

fn pledge(source: &str) -> Value {
    json!({ "action": { "pledge": { "house": 0, "source": source } } })
}

#[test]
fn a_houses_fifth_point_is_an_error_in_the_log_and_in_the_set_up() {
    says(
        &error("council", &sitting(&[]), &["clue", "clue", "card"].map(pledge)),
        &["entry 3", "Ash", "4 points"],
    );
    says(&error("council", &sitting(&[(0, "specialCard", 4), (0, "card", 1)]), &[]), &["set-up", "4 points"]);
}

#[test]
fn position_never_gives_a_second_point() {
    says(&error("council", &sitting(&[(0, "position", 1)]), &[pledge("position")]), &["entry 1", "Position"]);
    says(&error("council", &sitting(&[(0, "position", 4)]), &[]), &["Position is not worth 4"]);
}

#[test]
fn a_council_set_up_that_cannot_be_is_an_error() {
    let stray = json!([{ "council": 1, "lingering": { "inactivePicks": { "houses": [7] } } }]);
    for (setup, cause) in [
        (json!({}), "threshold"),
        (json!({ "threshold": 5, "houses": ["Ash"] }), "2 to 8"),
        (json!({ "threshold": 5, "chaos": 7 }), "0 to 6"),
        (json!({ "threshold": 5, "chaos": 5, "council": {} }), "at Chaos 6"),
        (json!({ "threshold": 5, "chaos": 6, "over": true }), "only in play"),
        (json!({ "threshold": 5, "effects": stray }), "no House 7"),
        (sitting(&[(2, "card", 1)]), "no House 2"),
    ] {
        says(&error("council", &setup, &[]), &[cause]);
    }
}

#[test]
fn a_council_entry_that_cannot_be_is_an_error() {
    says(&error("council", &json!({ "threshold": 5 }), &[pledge("card")]), &["No council"]);
    for (action, cause) in [
        (json!("resolve"), "no outcome"),
        (json!("finish"), "during a council"),
        (json!({ "moveHouseUp": { "house": 1 } }), "keep their seats"),
        (json!({ "removeHouse": { "house": 0 } }), "keep their seats"),
        (json!({ "removePledge": { "id": 9 } }), "id 9"),
        (json!({ "breachCheck": { "council": 1, "check": "seal", "passed": true } }), "no open Breach"),
    ] {
        says(
            &error("council", &sitting(&[(0, "card", 1)]), &[json!({ "action": action })]),
            &["entry 1", cause],
        );
    }
}

#[test]
fn a_mission_entry_that_cannot_be_is_an_error() {
    for (entry, cause) in [
        (json!({ "action": { "pass": { "side": 0, "ship": 0, "anomaly": 2 } } }), "skip an anomaly"),
        (json!({ "action": { "takeBack": { "side": 0, "ship": 0 } } }), "0 to 4"),
        (json!({ "action": { "destroy": { "side": 0, "ship": 3 } } }), "no ship 3"),
        (json!({ "action": { "setFleet": { "side": 0, "fleet": { "ships": [] } } } }), "1 to 12"),
        (json!({ "control": "undo" }), "nothing to undo"),
        (json!({ "control": { "anchor": { "time": i64::MAX } } }), "not a time"),
        (json!({ "control": { "setClock": { "leftMs": -1 } } }), "clock"),
        (json!({ "at": -1, "action": "endRound" }), "not a time"),
        (json!({ "action": "endRound", "control": "pause" }), "either an action or a control"),
        (json!({}), "either an action or a control"),
    ] {
        says(&error("mission", &json!({}), &[entry]), &["entry 1", cause]);
    }
}
