//! The stated limits.

use chaos_rules::{
    archive,
    log::{Control, Game, ReadError},
    mission::{Action, Mission},
};
use serde_json::json;

use crate::{
    archives::archive_of,
    impossible::{error, save},
    support::{NOW, mission::*, says},
};

#[test]
fn a_file_may_have_fifty_megabytes_and_no_more() {
    let small = mission("0", "0").game.to_json();
    let full = small.clone() + &" ".repeat(50_000_000 - small.len());
    assert!(archive::open(&full).is_ok());
    assert_eq!(archive::read(&(full + " ")).err(), Some(ReadError::TooLarge));
}

#[test]
fn a_game_takes_twenty_thousand_entries_and_still_imports_but_takes_no_more() {
    let mut table = mission("0", "0");
    (0..20_000).for_each(|_| _ = table.act(Action::EndRound));
    says(&table.refusal(Action::EndRound), &["20,000"]);
    assert_eq!(table.game.control(Control::Undo, NOW).unwrap_err().code, "full");
    let full = table.game.to_json();
    assert_eq!(Game::<Mission>::from_json(&full).unwrap().state().round.get(), 20_001);
    let longer = full.replace("\"log\":[", r#""log":[{"at":0,"action":"endRound"},"#);
    assert_eq!(archive::open(&longer).err(), Some(ReadError::TooLong));
}

#[test]
fn an_archive_of_countless_scraps_is_refused_whole() {
    says(&archive::read(&archive_of(&vec!["0"; 500_001].join(","))).err().unwrap(), &["500,000"]);
}

#[test]
fn endless_nesting_overflows_no_stack() {
    let deep = "[".repeat(200_000) + &"]".repeat(200_000);
    let nested = save("mission", &json!({ "sides": "DEEP" }), &[]).replace("\"DEEP\"", &deep);
    says(&archive::open(&nested).err().unwrap(), &["setup.sides"]);
    assert!(archive::read(&archive_of(&deep)).unwrap()[0].is_err());
}

/// Every entry copies the state, so one huge list and a long log would hang the reader.
#[test]
fn no_list_in_a_state_can_be_huge() {
    let (names, seats) = (vec!["x"; 3000], vec![0; 3000]);
    let score = json!({ "objective": 4, "fleetPoints": [0, 0], "needs": [], "reason": names.concat() });
    let token = json!({ "id": 1, "name": "", "side": 0, "from": "", "tokens": 0 });
    let effect = json!({ "council": 1, "lingering": { "openWar": { "cycles": 1 } } });
    let record = json!({ "outcome": { "sector": "veil", "contained": true }, "threshold": 1, "council": {} });
    for (kind, mut setup) in [
        ("mission", json!({ "sides": [{ "ships": [{ "mines": names }] }, { "ships": [{}] }] })),
        ("mission", json!({ "outcome": { "ending": "time", "score": score } })),
        ("mission", json!({ "board": vec![token; 201] })),
        ("mission", json!({ "event": { "fleetRules": { "barred": names } } })),
        ("council", json!({ "event": { "fleetRules": { "allowed": names } } })),
        ("council", json!({ "chaos": 6, "council": { "ticked": seats } })),
        (
            "council",
            json!({ "effects": [{ "council": 1, "lingering": { "noYield": { "houses": seats } } }] }),
        ),
        ("council", json!({ "effects": vec![&effect; 2001] })),
        ("council", json!({ "past": vec![&record; 1001] })),
    ] {
        setup["threshold"] = json!(1);
        says(&error(kind, &setup, &[]), &["at most"]);
    }
    let ruling = json!({ "outcome": record["outcome"], "effects": vec![&effect["lingering"]; 2001] });
    let resolve = json!({ "action": "resolve", "ruling": ruling });
    says(&error("council", &json!({ "threshold": 1, "chaos": 6 }), &[resolve]), &["entry 1", "at most"]);
}
