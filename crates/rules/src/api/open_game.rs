//! A game that is replayed once, and then played on.

use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::{CouncilState, Error, MissionState, State, parse, saved, state::Position};
use crate::{
    refusal::Refusal,
    council::Evening,
    log::{Command, Envelope, Game, Kind, Millis, ReadError, Rules, check_time},
    mission::Mission,
};

/// The controls that callers may use. The others carry a clock from one device to another.
const CONTROLS: [&str; 6] = ["undo", "redo", "pause", "resume", "addTime", "takeBackTime"];

/// A game held open, so that an action costs the same however long the log is.
///
/// ```
/// use chaos_rules::{OpenGame, create_mission};
/// use serde_json::json;
///
/// let mut game = OpenGame::new(&create_mission(&json!({}), "friday-1", 0)?)?;
/// game.act(&json!({ "type": "pass", "side": 1, "ship": 0, "anomaly": 1 }), 5_000)??;
///
/// let state = game.state(60_000)?;
/// assert_eq!(state.mission().map(|mission| mission.sides[1].ships[0].tokens), Some(1));
/// assert_eq!(state.clock.map(|clock| clock.left_ms), Some(59 * 60_000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct OpenGame(Held);

#[derive(Clone)]
enum Held {
    Mission(Box<Game<Mission>>),
    Council(Box<Game<Evening>>),
}

impl OpenGame {
    /// Replays a saved game.
    ///
    /// # Errors
    /// If the game cannot be read.
    pub fn new(saved_game: &Value) -> Result<Self, Error> {
        let text = saved_game.to_string();
        let (Envelope { kind, .. }, _) = Envelope::read(&text)?;
        match Kind::named(&kind) {
            Some(Kind::Mission) => Ok(Self(Held::Mission(Game::from_json(&text)?.into()))),
            Some(Kind::Council) => Ok(Self(Held::Council(Game::from_json(&text)?.into()))),
            Some(Kind::Fleet | Kind::Desk) | None => Err(ReadError::Kind(kind).into()),
        }
    }

    /// Judges an action, and adds it to the game or gives the reason why not. A refusal changes nothing.
    ///
    /// # Errors
    /// If the action is not one of this game's, or `now_ms` is no time.
    pub fn act(&mut self, action: &Value, now_ms: i64) -> Result<Result<(), Refusal>, Error> {
        let now = check_time(now_ms)?;
        Ok(match &mut self.0 {
            Held::Mission(game) => {
                let command = command(action, json!(game.state().settings))?;
                run(game, command, now)
            }
            Held::Council(game) => {
                let command = command(action, json!(game.state().settings))?;
                run(game, command, now)
            }
        })
    }

    /// The game as it stands at `now_ms`.
    ///
    /// # Errors
    /// If `now_ms` is no time.
    pub fn state(&self, now_ms: i64) -> Result<State, Error> {
        let now = check_time(now_ms)?;
        Ok(match &self.0 {
            Held::Mission(game) => State::of(game, now, Position::Mission(MissionState::of(game.state()))),
            Held::Council(game) => State::of(game, now, Position::Council(CouncilState::of(game.state()))),
        })
    }

    /// The log in words, one line for each entry.
    pub fn log(&self) -> &[String] {
        match &self.0 {
            Held::Mission(game) => game.lines(),
            Held::Council(game) => game.lines(),
        }
    }

    /// The saved game, which the app can import. It writes the whole log.
    pub fn save(&self) -> Value {
        match &self.0 {
            Held::Mission(game) => saved(game),
            Held::Council(game) => saved(game),
        }
    }
}

impl fmt::Debug for OpenGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpenGame").field("entries", &self.log().len()).finish_non_exhaustive()
    }
}

/// Callers write `{ "type": "pass", … }`. Saves write `{ "pass": { … } }`, which is cheap to read.
fn command<A: DeserializeOwned>(action: &Value, settings: Value) -> Result<Command<A>, Error> {
    let name =
        action["type"].as_str().ok_or_else(|| Error("An action is an object with a `type`.".into()))?;
    let keyed = &json!({ name: with_other_settings(action, settings) });
    Ok(if CONTROLS.contains(&name) {
        Command::Control(parse("action", keyed)?)
    } else {
        Command::Action(parse("action", keyed)?)
    })
}

/// A caller names only the settings that change, and a save holds them all.
fn with_other_settings(action: &Value, settings: Value) -> Value {
    let mut action = action.clone();
    let given = action.get_mut("settings").and_then(Value::as_object_mut);
    if let (Some(given), Value::Object(current)) = (given, settings) {
        for (name, value) in current {
            given.entry(name).or_insert(value);
        }
    }
    action
}

fn run<R: Rules>(game: &mut Game<R>, command: Command<R::Action>, now: Millis) -> Result<(), Refusal> {
    let Some(anchor) = game.rewound(0, now) else { return game.run(command, now) };
    // Time that went back takes an entry of its own, which a refusal must not leave behind.
    let mut anchored = game.clone();
    anchored.control(anchor, now)?;
    anchored.run(command, now)?;
    *game = anchored;
    Ok(())
}
