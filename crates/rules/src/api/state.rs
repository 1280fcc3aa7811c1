//! A game at one moment. Unlike a save, it spells out every default, so a page need not know them.

use serde::Serialize;

use super::{CouncilState, MissionState};
use crate::{
    Language,
    log::{Game, Millis, Rules},
};

/// What [`OpenGame::state`](super::OpenGame::state) gives. As JSON it is [`replay`](super::replay)'s, less the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct State {
    pub finished: bool,
    pub clock: Option<Clock>,
    /// What undo would take back.
    pub undo: Option<String>,
    pub redo: Option<String>,
    #[serde(flatten)]
    position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Position {
    Mission(MissionState),
    Council(CouncilState),
}

/// A mission's round clock, or a council's hourglass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Clock {
    pub left_ms: i64,
    pub length_ms: i64,
    pub paused: bool,
}

impl State {
    pub(super) fn of<R: Rules>(game: &Game<R>, now: Millis, position: Position, language: Language) -> Self {
        Self {
            finished: game.state().summary().finished,
            clock: game.clock(now).map(|it| Clock {
                left_ms: it.left,
                length_ms: it.length,
                paused: it.paused,
            }),
            undo: game.undo_label().map(|line| language.word(line)),
            redo: game.redo_label().map(|line| language.word(line)),
            position,
        }
    }

    /// The ships and the score, if the game is a mission.
    pub fn mission(&self) -> Option<&MissionState> {
        if let Position::Mission(mission) = &self.position { Some(mission) } else { None }
    }

    /// The Houses and their councils, if the game is an evening of councils.
    pub fn council(&self) -> Option<&CouncilState> {
        if let Position::Council(council) = &self.position { Some(council) } else { None }
    }
}
