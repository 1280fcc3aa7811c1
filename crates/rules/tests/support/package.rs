//! The npm package's functions, in English.
#![allow(dead_code, clippy::unwrap_used)]

pub use chaos_package::{Error, FleetReport, OpenGame, Package, Refusal};
use chaos_rules::words::Language;
use serde_json::{Value, json};

pub fn parsed(json: String) -> Value {
    serde_json::from_str(&json).unwrap()
}

pub fn in_language(tag: &str) -> Package {
    Package(Language::new(tag).unwrap())
}

pub fn create_mission(setup: &Value, id: &str, now: i64) -> Result<Value, Error> {
    Package::ENGLISH.create_mission(setup, id, now).map(parsed)
}

pub fn create_council(setup: &Value, id: &str, now: i64) -> Result<Value, Error> {
    Package::ENGLISH.create_council(setup, id, now).map(parsed)
}

pub fn act(game: &Value, action: &Value, now: i64) -> Result<Result<Value, Refusal>, Error> {
    Ok(Package::ENGLISH.act(&game.to_string(), action, now)?.map(parsed))
}

pub fn replay(game: &Value, now: i64) -> Result<Value, Error> {
    Package::ENGLISH.replay(&game.to_string(), now).map(parsed)
}

pub fn open_game(game: &Value) -> Result<OpenGame, Error> {
    Package::ENGLISH.open_game(&game.to_string())
}

pub fn score_mission(position: &Value) -> Result<Value, Error> {
    Ok(json!(Package::ENGLISH.score_mission(position)?))
}

pub fn check_fleet(text: &str) -> Result<FleetReport, Refusal> {
    Package::ENGLISH.check_fleet(text)
}
