//! A game that is replayed once, and then played on.

use std::{fmt, sync::OnceLock};

use chaos_rules::log::{Command, Envelope, Game, Kind, Millis, ReadError, Rules, check_time};
use chaos_rules::{council::Evening, mission::Mission, refusal, say, words::Message};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::state::Position;
use crate::{CouncilState, Error, Input, MissionState, Package, Refusal, State, read};

/// The controls that callers may use. The others carry a clock from one device to another.
const CONTROLS: [&str; 6] = ["undo", "redo", "pause", "resume", "addTime", "takeBackTime"];

/// A game held open, so that an action costs the same however long the log is.
#[derive(Clone)]
pub struct OpenGame {
    held: Held,
    package: Package,
    /// The log in words. It is worded when it is first asked for, and kept up from then on.
    lines: OnceLock<Vec<String>>,
}

#[derive(Clone)]
enum Held {
    Mission(Box<Game<Mission>>),
    Council(Box<Game<Evening>>),
}

impl Held {
    fn lines(&self) -> &[Message] {
        match self {
            Self::Mission(game) => game.lines(),
            Self::Council(game) => game.lines(),
        }
    }
}

impl OpenGame {
    pub(super) fn read(text: &str, package: Package) -> Result<Self, ReadError> {
        let (Envelope { kind, .. }, _) = Envelope::read(text)?;
        let held = match Kind::named(&kind) {
            Some(Kind::Mission) => Held::Mission(Game::from_json(text)?.into()),
            Some(Kind::Council) => Held::Council(Game::from_json(text)?.into()),
            Some(Kind::Fleet | Kind::Desk) | None => return Err(ReadError::Kind(kind)),
        };
        Ok(Self { held, package, lines: OnceLock::new() })
    }

    /// Judges an action, and adds it to the game or gives the reason why not. A refusal changes nothing.
    pub fn act(&mut self, action: &Value, now_ms: i64) -> Result<Result<(), Refusal>, Error> {
        let (now, package) = (self.time(now_ms)?, self.package);
        let acted = match &mut self.held {
            Held::Mission(game) => command(action, json!(game.state().settings)).map(|it| run(game, it, now)),
            Held::Council(game) => command(action, json!(game.state().settings)).map(|it| run(game, it, now)),
        };
        if let Some(lines) = self.lines.get_mut() {
            lines.extend(self.held.lines().iter().skip(lines.len()).map(|line| package.0.word(line)));
        }
        let acted = acted.map_err(|cause| package.error(&cause))?;
        Ok(acted.map_err(|refusal| package.refusal(&refusal)))
    }

    fn time(&self, now_ms: i64) -> Result<Millis, Error> {
        check_time(now_ms).map_err(|refusal| self.package.error(&refusal.reason))
    }

    /// The game as it stands at `now_ms`.
    pub fn state(&self, now_ms: i64) -> Result<State, Error> {
        let (now, language) = (self.time(now_ms)?, self.package.0);
        Ok(match &self.held {
            Held::Mission(game) => {
                State::of(game, now, Position::Mission(MissionState::of(game.state(), language)), language)
            }
            Held::Council(game) => {
                State::of(game, now, Position::Council(CouncilState::of(game.state(), language)), language)
            }
        })
    }

    /// The log in words, one line for each entry.
    pub fn log(&self) -> &[String] {
        self.lines.get_or_init(|| self.held.lines().iter().map(|line| self.package.0.word(line)).collect())
    }

    /// The saved game, which the app can import. It writes the whole log.
    pub fn save(&self) -> String {
        match &self.held {
            Held::Mission(game) => game.to_json(),
            Held::Council(game) => game.to_json(),
        }
    }
}

impl fmt::Debug for OpenGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OpenGame").field("entries", &self.held.lines().len()).finish_non_exhaustive()
    }
}

/// Callers write `{ "type": "pass", … }`. Saves write `{ "pass": { … } }`, or the name alone if it has no fields.
fn command<A: DeserializeOwned>(action: &Value, settings: Value) -> Result<Command<A>, Message> {
    let name = action["type"].as_str().ok_or_else(|| say!("api-no-type"))?;
    let read_as = |form: Value| match CONTROLS.contains(&name) {
        true => read(Input::Action, &form).map(Command::Control),
        false => read(Input::Action, &form).map(Command::Action),
    };
    read_as(json!(name)).or_else(|_| read_as(json!({ name: with_other_settings(action, settings) })))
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

fn run<R: Rules>(
    game: &mut Game<R>,
    command: Command<R::Action>,
    now: Millis,
) -> Result<(), refusal::Refusal> {
    let Some(anchor) = game.rewound(0, now) else { return game.run(command, now) };
    // Time that went back takes an entry of its own, which a refusal must not leave behind.
    let mut anchored = game.clone();
    anchored.control(anchor, now)?;
    anchored.run(command, now)?;
    *game = anchored;
    Ok(())
}
