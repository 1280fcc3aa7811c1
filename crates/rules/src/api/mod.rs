//! The supported interface. It speaks the same JSON as the JavaScript package, which `docs/package.md` describes.

mod cases;
mod council;
mod mission;
mod open_game;
mod spelling;
mod state;

use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

pub use cases::{Ending, PledgeSource, Reward, Sector, Stage, TieBreak};
pub use council::{
    CouncilSettings, CouncilState, EffectState, OutlookState, PastCouncil, PledgeState, SittingState,
};
pub use mission::{
    Attacker, BoardTokenState, FleetState, MissionSettings, MissionState, Need, Order, OrderGroup, Score,
    ShipPlace, ShipState,
};
pub use open_game::OpenGame;
pub use state::{Clock, State};

use crate::{
    refusal::Refusal,
    council::Evening,
    json,
    log::{Game, ReadError, Rules},
    mission::Mission,
};

/// Input that is not what a function takes. Its text names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.message)
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Self {
        Self(error.to_string())
    }
}

fn parse<T: DeserializeOwned>(what: &str, value: &Value) -> Result<T, Error> {
    json::read(&value.to_string()).map_err(|error| Error(format!("The {what} is wrong: {error}")))
}

/// What we wrote is JSON, so reading it back cannot fail.
fn saved<R: Rules>(game: &Game<R>) -> Value {
    serde_json::from_str(&game.to_json()).unwrap_or_default()
}

/// Starts a mission at `now_ms`, and returns it as a saved game. `{}` is three ships a side and 60 minutes.
///
/// # Errors
/// If the set-up is impossible, or `id` is not 1 to 64 letters, digits or hyphens.
pub fn create_mission(setup: &Value, id: &str, now_ms: i64) -> Result<Value, Error> {
    spelling::check_mission(setup)?;
    Ok(saved(&Game::<Mission>::new(id, parse("set-up", setup)?, now_ms)?))
}

/// Starts an evening of councils at `now_ms`, and returns it as a saved game.
///
/// # Errors
/// As [`create_mission`], and if the set-up has no `threshold`.
pub fn create_council(setup: &Value, id: &str, now_ms: i64) -> Result<Value, Error> {
    spelling::check_evening(setup)?;
    Ok(saved(&Game::<Evening>::new(id, parse("set-up", setup)?, now_ms)?))
}

/// Judges an action, and returns the game with it or the reason why not.
///
/// It replays the whole log each time. For more than a few actions, use an [`OpenGame`].
///
/// ```
/// use serde_json::json;
///
/// let game = chaos_rules::create_mission(&json!({}), "friday-1", 0)?;
/// let early = json!({ "type": "pass", "side": 0, "ship": 0, "anomaly": 2 });
/// let refusal = chaos_rules::act(&game, &early, 5_000)?.unwrap_err();
/// assert_eq!(refusal.code, "early");
/// # Ok::<(), chaos_rules::Error>(())
/// ```
///
/// # Errors
/// If the game cannot be read, or the action is not one of its actions. A refusal is no error.
pub fn act(game: &Value, action: &Value, now_ms: i64) -> Result<Result<Value, Refusal>, Error> {
    let mut game = OpenGame::new(game)?;
    Ok(game.act(action, now_ms)?.map(|()| game.save()))
}

/// A saved game's state at `now_ms`, with its log in words. [`OpenGame::state`] gives the same, typed.
///
/// # Errors
/// If the game cannot be read.
pub fn replay(game: &Value, now_ms: i64) -> Result<Value, Error> {
    let game = OpenGame::new(game)?;
    let mut state = json!(game.state(now_ms)?);
    state["log"] = json!(game.log());
    Ok(state)
}

/// Scores a mission's final position. [`Score::of_position`] gives the same, typed.
///
/// ```
/// use serde_json::json;
///
/// let score = chaos_rules::score_mission(&json!({
///     "sides": [{ "ships": [{ "tokens": 3, "cost": 40 }] }, { "ships": [{ "tokens": 2, "cost": 50 }] }],
/// }))?;
/// assert_eq!(score["winner"], 0);
/// assert_eq!(score["fleetPoints"], json!([110, 110]));
/// # Ok::<(), chaos_rules::Error>(())
/// ```
///
/// # Errors
/// If the position is impossible.
pub fn score_mission(position: &Value) -> Result<Value, Error> {
    Ok(json!(Score::of_position(position)?))
}
