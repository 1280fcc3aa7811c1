//! What every game shares: a set-up, a log that only grows, undo, and clocks.

mod clock;
mod copies;
mod entry;
mod game;
mod kind;
mod merge;
mod saved;
mod seats;
mod set_aside;
mod shared_clock;
mod slot;

pub use clock::{LONGEST_CLOCK, check_time};
pub use clock::{MINUTE, Millis, Reading, SECOND, Stamp, Timer, minutes_and_seconds};
pub use copies::Kinship;
pub use entry::{Command, Control, Entry, Mark};
pub use game::{Game, MAX_ENTRIES, is_recent};
pub use kind::Kind;
pub use merge::{Merged, Since};
pub use saved::Envelope;
pub use saved::{MAX_FILE_BYTES, ReadError, read_setup, write_json};
pub use seats::{Seat, Seated};
pub use set_aside::SetAside;
pub use shared_clock::{SharedClock, starts_soon};
pub use slot::Slot;

use serde::de::DeserializeOwned;

use crate::prelude::*;

/// The state of one kind of game. Stored, the same value is a set-up, so a game can begin at any position.
pub trait Rules: Clone + PartialEq + Serialize + DeserializeOwned + 'static {
    const KIND: Kind;
    type Action: Clone + PartialEq + Serialize + DeserializeOwned;
    /// An outcome that is stored beside its action, so that a corrected rule never rewrites an old game.
    type Ruling: Clone + Serialize + DeserializeOwned;

    /// Checks a set-up, and starts whatever clock runs in it.
    fn open(&mut self, stamp: Stamp) -> Result<()>;

    /// Judges an action. Whatever this accepts, `apply` accepts.
    fn decide(&self, action: &Self::Action, clock: Option<Reading>) -> Result<Option<Self::Ruling>>;

    /// Adds to a ruling whatever it should bring back of the play that Undo set aside.
    fn bring_back(&self, _action: &Self::Action, _ruling: &mut Self::Ruling, _set_aside: &[SetAside<Self>]) {}

    /// Carries out an accepted action without judging it again. It fails only on the impossible.
    fn apply(&mut self, action: &Self::Action, ruling: Option<&Self::Ruling>, stamp: Stamp) -> Result<()>;

    /// The action's line in the log and on Undo, from the state before it.
    fn describe(&self, action: &Self::Action, ruling: Option<&Self::Ruling>) -> Message;

    /// The names that a line must keep apart when it is shortened.
    fn names(&self) -> Vec<String> {
        Vec::new()
    }

    fn timer(&self) -> Option<Timer> {
        None
    }

    /// The entry that last changed the clock of just some of the tables that share the timer.
    fn tables_retimed_by(&self) -> usize {
        0
    }

    /// When the running clock sounds, earliest first.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// Whether an action that was made on an earlier state would do here what its maker meant.
    fn still_means(&self, action: &Self::Action, since: &Since<Self>) -> bool;

    /// Whether an action, done or undone, can put another ship, House, table or card in a numbered place.
    fn renumbers(action: &Self::Action) -> bool;

    /// Drops what play can do without, from a position that has to fit a code.
    fn travel_light(&mut self) {}

    /// Where a game like this is live. Something that is kept and never played has no such place.
    fn slot(&self) -> Option<Slot>;

    fn summary(&self) -> Summary;
}

/// A moment at which a clock is heard. Like a `Summary` it is stored, so it takes only `listing-` messages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
pub struct Warning {
    pub left: Millis,
    pub words: Message,
}

/// How a game reads in a list of games. It is stored, so it takes only `listing-` messages, whose ids never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub title: Message,
    pub status: Message,
    pub finished: bool,
}

/// Reads one of the app's own records, which may hold a whole log or every listing.
pub fn read_json<T: DeserializeOwned>(text: &str) -> Option<T> {
    serde_json::from_str(text).ok()
}
