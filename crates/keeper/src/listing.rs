//! What is stored beside a game's log, so that lists and alarms need not open it.

use chaos_rules::log::{Kind, Slot, Warning, read_json};
use chaos_rules::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Listing {
    pub id: String,
    pub(crate) kind: String,
    /// The save without its log.
    pub head: String,
    pub title: Message,
    pub status: Message,
    /// The title and the status are messages. Format 1 stored English.
    pub facts: bool,
    pub finished: bool,
    pub updated_at: Millis,
    /// The slot that it takes if that is empty.
    pub(crate) slot: Option<String>,
    /// A new game in which nothing has happened, which History leaves out.
    pub draft: bool,
    pub clock: Option<Countdown>,
    /// It can still be brought back.
    pub deleted: bool,
    pub(crate) deleted_at: Option<Millis>,
    /// When it was first found to be past bringing back, or 0.
    pub(crate) expired_at: Millis,
    /// A slot points to it.
    #[serde(skip)]
    pub live: bool,
}

/// A running clock, by the device's time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Countdown {
    pub ends_at: Millis,
    /// What it shows for as long as its start lies ahead.
    pub(crate) most_left: Option<Millis>,
    pub(crate) warnings: Vec<Warning>,
}

impl Countdown {
    /// The game's entries go by a time that is `ahead` of this device's.
    pub fn of<R: Rules>(game: &Game<R>, ahead: Millis) -> Option<Self> {
        let (ends_at, clock) = game.clock_ends().zip(game.clock(game.last_played()))?;
        let warnings = game.state().warnings();
        Some(Self { ends_at: ends_at.saturating_sub(ahead), most_left: Some(clock.left), warnings })
    }
}

impl Listing {
    pub fn of<R: Rules>(game: &Game<R>, slot: Option<Slot>) -> Self {
        let (summary, updated_at) = (game.state().summary(), game.last_played());
        Self {
            id: game.id().into(),
            kind: R::KIND.word().into(),
            head: game.head_json(),
            title: summary.title,
            status: summary.status,
            facts: true,
            finished: summary.finished,
            updated_at,
            slot: slot.map(|slot| slot.key().into()),
            clock: Countdown::of(game, 0),
            ..Self::default()
        }
    }

    /// Reads a stored record of any release. A damaged one keeps its id, so that it can be exported or deleted.
    pub fn read(id: &str, json: &str) -> Self {
        let mut listing = Self { id: id.into(), ..read_json(json).unwrap_or_default() };
        if !listing.facts && !listing.head.is_empty() {
            listing.title = Message::verbatim(&listing.title.json());
            listing.status = Message::verbatim(&listing.status.json());
        }
        listing
    }

    /// `None` for a kind that a later release stored.
    pub fn kind(&self) -> Option<Kind> {
        Kind::named(&self.kind)
    }

    pub fn slot(&self) -> Option<Slot> {
        Slot::with_key(self.slot.as_ref()?)
    }
}
