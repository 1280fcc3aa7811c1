//! The package's functions. `functions.d.ts` says what each does. Whatever grows with a game's log is JSON text.

use chaos_rules::log::{Game, Rules, write_json};
use chaos_rules::{council::Evening, mission::Mission, words::Language};
use serde::Serialize;
use serde_json::Value;

use crate::{Error, Input, OpenGame, Refusal, State, read, spelling};

/// The functions, with their sentences in one language.
#[derive(Clone, Copy)]
pub struct Package(pub Language);

impl Package {
    pub const ENGLISH: Self = Self(Language::ENGLISH);

    pub fn create_mission(self, setup: &Value, id: &str, now_ms: i64) -> Result<String, Error> {
        spelling::check_mission(Input::SetUp, setup).map_err(|cause| self.error(&cause))?;
        self.create::<Mission>(setup, id, now_ms)
    }

    pub fn create_council(self, setup: &Value, id: &str, now_ms: i64) -> Result<String, Error> {
        spelling::check_evening(Input::SetUp, setup).map_err(|cause| self.error(&cause))?;
        self.create::<Evening>(setup, id, now_ms)
    }

    pub fn act(self, game: &str, action: &Value, now_ms: i64) -> Result<Result<String, Refusal>, Error> {
        let mut game = self.open_game(game)?;
        Ok(game.act(action, now_ms)?.map(|()| game.save()))
    }

    pub fn replay(self, game: &str, now_ms: i64) -> Result<String, Error> {
        #[derive(Serialize)]
        struct Replayed<'a> {
            #[serde(flatten)]
            state: State,
            log: &'a [String],
        }
        let game = self.open_game(game)?;
        Ok(write_json(&Replayed { state: game.state(now_ms)?, log: game.log() }))
    }

    pub fn open_game(self, saved_game: &str) -> Result<OpenGame, Error> {
        OpenGame::read(saved_game, self).map_err(|error| self.error(&error.reason()))
    }

    fn create<R: Rules>(self, setup: &Value, id: &str, now_ms: i64) -> Result<String, Error> {
        let setup = read(Input::SetUp, setup).map_err(|cause| self.error(&cause))?;
        Ok(Game::<R>::new(id, setup, now_ms).map_err(|refusal| self.error(&refusal.reason))?.to_json())
    }
}
