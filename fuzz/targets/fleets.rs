//! Fleet lists, as files or pasted.
#![no_main]

use chaos_rules::{fleet, log::Game};
use fuzz::{
    NOW, accepted, fixtures,
    games::check_game,
    seeds::{lists_in, sow},
};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(init: sow(seeds), |file: &[u8]| {
    if let Some(list) = accepted(fleet::decode(file).and_then(|text| fleet::read(&text))) {
        check_game(&Game::new("fleet", list, NOW).expect("what was read can be kept"));
    }
});

fn seeds() -> Vec<String> {
    let misread: Vec<Value> = serde_json::from_str(&fixtures::text("tests/lists/misread.json")).unwrap();
    let misread = misread.iter().map(|list| list["text"].as_str().unwrap().into());
    lists_in("tests/lists").into_iter().chain(misread).collect()
}
