//! What is stored beside a game's log, so that lists and alarms need not open it.

use chaos_rules::{
    log::{Game, Kind, Millis, Rules, Slot, Warning},
    words::Message,
};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Listing {
    pub id: String,
    pub kind: Kind,
    /// The save without its log.
    pub head: String,
    pub title: Message,
    pub status: Message,
    /// The title and the status are messages. Format 1 stored English.
    pub facts: bool,
    pub finished: bool,
    pub updated_at: Millis,
    /// The slot that it takes if that is empty.
    pub slot: Option<&'static str>,
    /// A new game in which nothing has happened, which History leaves out.
    pub draft: bool,
    pub clock: Option<Countdown>,
}

/// A running clock, by the device's time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Countdown {
    pub ends_at: Millis,
    /// What it shows for as long as its start lies ahead.
    pub most_left: Millis,
    pub warnings: Vec<Warning>,
}

impl Listing {
    /// Of a game that has only been set up, and is to be its slot's live one.
    pub fn of_new<R: Rules>(game: &Game<R>) -> Self {
        Self { draft: true, ..Self::of(game, game.state().slot()) }
    }

    pub fn of<R: Rules>(game: &Game<R>, slot: Option<Slot>) -> Self {
        let (summary, updated_at) = (game.state().summary(), game.last_played());
        Self {
            id: game.id().into(),
            kind: R::KIND,
            head: game.head_json(),
            title: summary.title,
            status: summary.status,
            facts: true,
            finished: summary.finished,
            updated_at,
            slot: slot.map(Slot::key),
            draft: false,
            clock: game.clock_ends().zip(game.clock(updated_at)).map(|(ends_at, clock)| Countdown {
                ends_at,
                most_left: clock.left,
                warnings: game.state().warnings(),
            }),
        }
    }
}
