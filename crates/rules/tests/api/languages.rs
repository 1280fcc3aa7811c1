//! The same answers in every language.

use std::collections::BTreeSet;

use chaos_rules::{archive, words::Language};
use regex_lite::Regex;
use serde_json::{Value, json};

use crate::support::{
    NOW, fixtures,
    package::{Package, create_mission, in_language, parsed},
    says,
};

fn language(tag: &str) -> Language {
    Language::new(tag).unwrap()
}

/// All but the texts, which leaves each figure, choice and shape.
fn facts(value: &Value) -> Value {
    match value {
        Value::String(_) => Value::Null,
        Value::Array(items) => items.iter().map(facts).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), facts(value))).collect(),
        other => other.clone(),
    }
}

#[test]
fn a_tag_names_its_language_whatever_its_region() {
    assert_eq!(Vec::from_iter(Language::all().map(Language::code))[0], "en");
    assert_eq!(["de", "DE-at", "fr_CA", "es-419"].map(|tag| language(tag).code()), ["de", "de", "fr", "es"]);
    assert_eq!(language("en-US"), Language::default());
    for tag in ["tlh", "", "-", "deutsch"] {
        says(&Language::new(tag).unwrap_err(), &["do not speak", "en, de"]);
    }
}

#[test]
fn every_kept_game_reads_in_every_language_with_the_same_facts() {
    let unworded =
        Regex::new(r"[{}$]|\b(mission|ship|score|council|crisis|effect|log|listing)-[a-z]").unwrap();
    let is_a_game = |game: &Value| game["kind"] == "mission" || game["kind"] == "council";
    for game in fixtures::games().into_iter().filter(is_a_game) {
        let english = crate::support::package::replay(&game, NOW).unwrap();
        for language in Language::all().skip(1) {
            let state = parsed(Package(language).replay(&game.to_string(), NOW).unwrap());
            assert_eq!(facts(&state), facts(&english), "{}", game["id"]);
            // A game from a result card has no log.
            assert_eq!(state["log"] == english["log"], game["log"] == json!([]));
            for line in state["log"].as_array().unwrap() {
                assert!(!unworded.is_match(line.as_str().unwrap()), "{line}");
            }
        }
    }
}

#[test]
fn a_game_played_in_another_language_is_the_same_save_and_refuses_with_the_same_code() {
    let play = |language: Language| {
        let mut game =
            Package(language).open_game(&create_mission(&json!({}), "a", NOW).unwrap().to_string()).unwrap();
        assert!(game.log().is_empty());
        for action in [
            json!({ "type": "pass", "side": 0, "ship": 2, "anomaly": 1 }),
            json!({ "type": "dropToken", "side": 0, "ship": 2, "name": "" }),
            json!({ "type": "removeShip", "side": 0, "ship": 0, "keepNames": true }),
            json!({ "type": "finish" }),
        ] {
            game.act(&action, NOW).unwrap().unwrap();
        }
        let refusal = game.act(&json!({ "type": "endRound" }), NOW).unwrap().unwrap_err();
        (game.save(), refusal.code, game.log()[0].clone())
    };
    let (english, german) = (play(Language::ENGLISH), play(language("de")));
    assert_eq!((&german.0, german.1), (&english.0, "over"));
    assert_eq!([english.2, german.2], ["Red 3 passes Station", "Rot 3 passiert Station"]);
}

#[test]
fn bad_input_names_its_cause_in_the_language_and_numbers_follow_it() {
    let five = json!({ "sides": [{ "ships": [{ "tokens": 5 }] }, { "ships": [{}] }] });
    says(
        &in_language("de").score_mission(&five).unwrap_err(),
        &["Stellung", "von 0 bis 4", "„5“", "ships.0.tokens"],
    );
    let too_long = chaos_rules::log::ReadError::TooLong.reason();
    for (tag, most) in [("en", "20,000"), ("de", "20.000"), ("fr", "20\u{202f}000"), ("es", "20.000")] {
        says(&language(tag).word(&too_long), &[most]);
    }
}

/// Listings are stored, and any other message may be renamed or removed.
#[test]
fn a_games_listing_holds_only_messages_that_keep_their_ids() {
    let (id, mut ids) = (Regex::new(r#"\["([a-z]+-[a-z0-9-]+)"#).unwrap(), BTreeSet::new());
    for mut game in fixtures::games() {
        while game["log"].as_array_mut().unwrap().pop().is_some() {
            let summary = archive::open(&game.to_string()).unwrap().summary();
            let said = [summary.title.json(), summary.status.json()].concat();
            ids.extend(id.captures_iter(&said).map(|found| found[1].to_owned()));
        }
    }
    assert!(ids.len() > 15 && ids.iter().all(|id| id.starts_with("listing-")), "{ids:?}");
}
