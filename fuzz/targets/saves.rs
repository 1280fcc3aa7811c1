//! Saves and archives, as files.
#![no_main]

use chaos_rules::{
    archive::{self, Belongings},
    link::Origin,
    text,
};
use fastrand::Rng;
use fuzz::{NOW, accepted, check_cause, damage, fixtures, games::check_save, seeds::sow};
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::Value;

fuzz_target!(init: sow(seeds), |file: &[u8]| accepted(text::decode(file)).iter().for_each(|text| check(text)));

// Most changes to bytes leave no JSON, and never reach the rules.
fuzz_mutator!(|file: &mut [u8], size: usize, most: usize, seed: u32| {
    let rng = &mut Rng::with_seed(seed.into());
    let altered = rng.bool().then(|| serde_json::from_slice(&file[..size]).ok()).flatten().map(|mut save| {
        damage::alter(rng, &mut save);
        save.to_string()
    });
    let Some(text) = altered.filter(|text| text.len() <= most) else {
        return fuzzer_mutate(file, size, most);
    };
    file[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
});

fn check(file: &str) {
    match archive::saves_in(file) {
        Ok(saves) => saves.iter().for_each(|save| check_save(save)),
        Err(error) => check_cause(&error.reason()),
    }
    match Belongings::in_file(file) {
        Ok(backup) => {
            let once = Belongings::default().with(&backup);
            assert_eq!(once.with(&backup), once, "a second import adds nothing");
        }
        Err(error) => check_cause(&error.reason()),
    }
    Origin::of(file);
}

/// Each game also begins half-way through, so that the fields of a set-up are reached as well as those of a log.
fn seeds() -> Vec<String> {
    let with_later_half = |mut game: Value| {
        let log = game["log"].as_array_mut().unwrap();
        let later = log.split_off(log.len() / 2);
        let position = archive::open(&game.to_string()).unwrap().without_past(NOW).unwrap();
        let mut game: Value = serde_json::from_str(&position.text()).unwrap();
        game["log"] = later.into();
        game.to_string()
    };
    let position = |game: Value| archive::open(&game.to_string()).unwrap().without_past(NOW).unwrap().text();
    let games = fixtures::games().into_iter();
    let forms = games.flat_map(|game| [game.to_string(), with_later_half(game.clone()), position(game)]);
    forms.chain(fixtures::saves()).collect()
}
