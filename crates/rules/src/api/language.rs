//! The crate's functions, in a language of the caller's choice.

use serde_json::{Value, json};

use super::{Error, Input, OpenGame, Refusal, Score, read, saved, spelling};
use crate::{
    Language,
    council::Evening,
    log::{Game, Rules},
    mission::Mission,
    say,
    text::quoted,
    words::Message,
};

impl Language {
    /// The language of a tag such as `"de"` or `"fr-CA"`. Its region makes no difference.
    ///
    /// # Errors
    /// If the rules do not speak it.
    pub fn new(tag: &str) -> Result<Self, Error> {
        let code = tag.split(['-', '_']).next().unwrap_or_default();
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let known = Message::and(Self::all().map(Self::code));
            Self::ENGLISH.error(&say!("api-unknown-language", tag = quoted(tag), known))
        })
    }

    /// [`create_mission`](crate::create_mission), with its errors in this language.
    pub fn create_mission(self, setup: &Value, id: &str, now_ms: i64) -> Result<Value, Error> {
        let created = spelling::check_mission(setup).and_then(|()| create::<Mission>(setup, id, now_ms));
        created.map_err(|cause| self.error(&cause))
    }

    /// [`create_council`](crate::create_council), with its errors in this language.
    pub fn create_council(self, setup: &Value, id: &str, now_ms: i64) -> Result<Value, Error> {
        let created = spelling::check_evening(setup).and_then(|()| create::<Evening>(setup, id, now_ms));
        created.map_err(|cause| self.error(&cause))
    }

    /// [`act`](crate::act), in this language.
    pub fn act(self, game: &Value, action: &Value, now_ms: i64) -> Result<Result<Value, Refusal>, Error> {
        let mut game = self.open_game(game)?;
        Ok(game.act(action, now_ms)?.map(|()| game.save()))
    }

    /// [`replay`](crate::replay), in this language.
    pub fn replay(self, game: &Value, now_ms: i64) -> Result<Value, Error> {
        let game = self.open_game(game)?;
        let mut state = json!(game.state(now_ms)?);
        state["log"] = json!(game.log());
        Ok(state)
    }

    /// [`OpenGame::new`], for a game that answers in this language.
    pub fn open_game(self, saved_game: &Value) -> Result<OpenGame, Error> {
        OpenGame::read(saved_game, self).map_err(|error| self.error(&error.reason()))
    }

    /// [`Score::of_position`], in this language.
    pub fn score_mission(self, position: &Value) -> Result<Score, Error> {
        Score::of_position_in(position, self)
    }
}

fn create<R: Rules>(setup: &Value, id: &str, now_ms: i64) -> Result<Value, Message> {
    let game = Game::<R>::new(id, read(Input::SetUp, setup)?, now_ms).map_err(|refusal| refusal.reason)?;
    Ok(saved(&game))
}
