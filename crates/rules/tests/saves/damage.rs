//! Spoilt files are refused with a cause, or open as something that can be shown and exported.

use chaos_rules::{
    archive,
    desk::{Desk, Ranking},
    log::Game,
};
use fastrand::Rng;
use serde_json::json;

use crate::support::{
    NOW,
    damage::{alter, scratched},
    fixtures,
    package::{act, replay},
    walk::Coverage,
};

const PARSERS_WORDS: [&str; 10] = [
    "expected",
    "invalid",
    "column",
    "variant",
    "field",
    "struct ",
    "u32",
    "EOF",
    "trailing",
    "must be a string",
];

fn survives(text: &str, seen: &mut Coverage) {
    for opened in archive::read(text).unwrap_or_else(|error| vec![Err(error)]) {
        match opened {
            Ok(game) => {
                assert_eq!(archive::open(&game.text()).unwrap().summary(), game.summary(), "{text}");
                assert!(
                    [0, NOW, i64::MAX].iter().flat_map(|now| game.clock(*now)).all(|clock| clock.left >= 0)
                );
                seen.count("opened");
            }
            Err(error) => {
                let cause = error.reason().english();
                assert!(cause.len() < 2000, "{cause}");
                assert!(!PARSERS_WORDS.iter().any(|word| cause.contains(word)), "{cause}");
                seen.count(if cause.contains("impossible") { "impossible" } else { "unreadable" });
            }
        }
    }
}

#[test]
fn a_file_that_is_cut_off_anywhere_never_opens_as_a_shorter_game() {
    for file in fixtures::saves() {
        let bytes = file.trim_end().as_bytes();
        for end in (0..bytes.len()).rev().step_by(37) {
            assert!(archive::read(&String::from_utf8_lossy(&bytes[..end])).is_err(), "{end}");
        }
    }
}

#[test]
fn scratched_files_never_panic() {
    let (files, mut seen) = (fixtures::saves(), Coverage::default());
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let file = rng.choice(&files).unwrap();
        survives(&scratched(rng, file), &mut seen);
    }
    seen.reached(30, &["opened", "unreadable"]);
}

#[test]
fn altered_facts_never_panic_on_opening_or_in_play() {
    let (games, mut seen) = (fixtures::games(), Coverage::default());
    for seed in 0..800 {
        let rng = &mut Rng::with_seed(seed);
        let mut game = rng.choice(&games).unwrap().clone();
        // Half begin in mid-game, so that the damage reaches stored states too.
        if rng.bool() {
            let position = archive::open(&game.to_string()).unwrap().without_past(NOW).unwrap();
            game = serde_json::from_str(&position.text()).unwrap();
            alter(rng, &mut game["setup"]);
        } else {
            alter(rng, &mut game["log"]);
        }
        survives(&game.to_string(), &mut seen);
        let action = json!({ "type": rng.choice(["undo", "finish", "close", "endRound"]) });
        seen.count_if(
            replay(&game, NOW).is_ok() && matches!(act(&game, &action, NOW), Ok(Ok(_))),
            "played on",
        );
    }
    seen.reached(30, &["opened", "impossible", "unreadable", "played on"]);
}

#[test]
fn a_final_whose_last_round_has_lost_its_seeds_still_gives_standings_that_open() {
    let whole = fixtures::save("v3/desk-position");
    let spoilt = whole.replace(r#""seeds":[1,0],"#, "");
    assert_ne!(spoilt, whole);
    let [whole, spoilt] = [whole, spoilt].map(|save| {
        Ranking::read(&Game::<Desk>::from_json(&save).unwrap().state().ranking().link("").unwrap()).unwrap()
    });
    assert_eq!(spoilt, whole);
}
