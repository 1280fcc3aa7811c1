//! Saves of any kind, one to a file or many.

mod belongings;

use std::borrow::Cow;

use crate::log::{Envelope, Kind, ReadError, Reading, SharedClock, Slot, Summary};
use crate::{json, link::KeptClock, link::progress::Progress, prelude::*, with_rules};

pub use self::belongings::{BackupOwner, Belongings, FleetChoice, SeasonChoice};
pub use crate::log::Kinship;

const ARCHIVE: &str = "archive";
/// More than the smallest saves that fit in a file, so only a file of scraps has as many.
const MAX_GAMES: usize = 500_000;

#[derive(Deserialize)]
struct Archive<'a> {
    #[serde(borrow)]
    games: json::Items<'a, MAX_GAMES>,
}

/// A game whose kind does not matter to the caller.
pub trait AnyGame {
    fn id(&self) -> &str;
    fn kind(&self) -> Kind;
    fn slot(&self) -> Option<Slot>;
    fn summary(&self) -> Summary;
    fn text(&self) -> String;
    fn entries(&self) -> Vec<String>;
    fn time(&self, now: Millis) -> Millis;
    fn clock(&self, now: Millis) -> Option<Reading>;
    fn shared_clock(&self) -> Option<SharedClock>;
    /// Takes the event's clock that still waits for it, if one does.
    fn take_clock(&mut self, kept: &KeptClock);
    fn progress(&self) -> Progress;
    fn carry_on(&mut self, time: Millis, now: Millis) -> Result<()>;
    fn copy(&self, id: &str) -> Result<Box<dyn AnyGame>>;
    fn without_past(&self, now: Millis) -> Result<Box<dyn AnyGame>>;
}

impl<R: Rules> AnyGame for Game<R> {
    fn id(&self) -> &str {
        self.id()
    }

    fn kind(&self) -> Kind {
        R::KIND
    }

    fn slot(&self) -> Option<Slot> {
        self.state().slot()
    }

    fn summary(&self) -> Summary {
        self.state().summary()
    }

    fn text(&self) -> String {
        self.to_json()
    }

    fn entries(&self) -> Vec<String> {
        self.entries_json(0)
    }

    fn time(&self, now: Millis) -> Millis {
        self.time(now)
    }

    fn clock(&self, now: Millis) -> Option<Reading> {
        self.clock(now)
    }

    fn shared_clock(&self) -> Option<SharedClock> {
        self.shared_clock()
    }

    fn take_clock(&mut self, kept: &KeptClock) {
        let now = self.last_played();
        if let Some(control) = kept.control(self, now) {
            // Only a full log refuses it, and that takes no play either.
            self.control(control, now).ok();
        }
    }

    fn progress(&self) -> Progress {
        Progress::of(self)
    }

    fn carry_on(&mut self, time: Millis, now: Millis) -> Result<()> {
        self.carry_on(time, now)
    }

    fn copy(&self, id: &str) -> Result<Box<dyn AnyGame>> {
        Ok(Box::new(self.copy_as(id)?))
    }

    fn without_past(&self, now: Millis) -> Result<Box<dyn AnyGame>> {
        Ok(Box::new(self.position(self.id(), now)?))
    }
}

pub type Opened = Result<Box<dyn AnyGame>, ReadError>;

pub fn kind_of(save: &str) -> Result<Kind, ReadError> {
    let (envelope, _) = Envelope::read(save)?;
    Kind::named(&envelope.kind).ok_or(ReadError::Kind(envelope.kind))
}

/// Opens one save.
pub fn open(save: &str) -> Opened {
    with_rules!(kind_of(save)?, R => Ok(Box::new(Game::<R>::from_json(save)?)))
}

/// The saves in an exported file, unopened, so that a reader need hold only one game at a time.
pub fn saves_in(file: &str) -> Result<Vec<Cow<'_, str>>, ReadError> {
    let (envelope, text) = Envelope::read(file)?;
    if envelope.kind != ARCHIVE {
        return Ok(vec![text.into()]);
    }
    let saves = json::parse::<Archive>(text)?.games.0;
    if saves.len() > MAX_GAMES {
        return Err(ReadError::Damaged(say!("archive-too-many-games", max = MAX_GAMES)));
    }
    // The first release exported a save that was no longer JSON as a string.
    let unwrapped = |game| json::parse::<String>(game).map_or(Cow::Borrowed(game), Cow::Owned);
    Ok(saves.into_iter().map(unwrapped).collect())
}

/// Opens an exported file. One damaged game in an archive does not keep the others shut.
pub fn read(file: &str) -> Result<Vec<Opened>, ReadError> {
    if Envelope::read(file)?.0.kind != ARCHIVE {
        return Ok(vec![Ok(open(file)?)]);
    }
    Ok(saves_in(file)?.iter().map(|save| open(save)).collect())
}
