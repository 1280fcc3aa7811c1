//! Saves of any kind, one to a file or many.

use serde::Deserialize;
use serde_json::value::RawValue;

use crate::{
    Refusal,
    council::Evening,
    desk::Desk,
    fleet::FleetList,
    log::{Control, Envelope, Game, Millis, ReadError, Reading, Rules, Summary},
    mission::Mission,
};

const ARCHIVE: &str = "archive";
/// More than the smallest saves that fit in a file, so only a file of scraps has as many.
const MAX_GAMES: usize = 500_000;

/// A game whose kind does not matter to the caller.
pub trait AnyGame {
    fn id(&self) -> &str;
    fn kind(&self) -> &'static str;
    fn summary(&self) -> Summary;
    fn text(&self) -> String;
    fn head(&self) -> String;
    fn entries(&self) -> Vec<String>;
    fn time(&self, now: Millis) -> Millis;
    fn clock(&self, now: Millis) -> Option<Reading>;
    fn anchor(&mut self, time: Millis, now: Millis) -> Result<(), Refusal>;
    fn copy(&self, id: &str) -> Result<Box<dyn AnyGame>, Refusal>;
    fn without_past(&self, now: Millis) -> Result<Box<dyn AnyGame>, Refusal>;
}

impl<R: Rules> AnyGame for Game<R> {
    fn id(&self) -> &str {
        self.id()
    }

    fn kind(&self) -> &'static str {
        R::KIND
    }

    fn summary(&self) -> Summary {
        self.state().summary()
    }

    fn text(&self) -> String {
        self.to_json()
    }

    fn head(&self) -> String {
        self.head_json()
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

    fn anchor(&mut self, time: Millis, now: Millis) -> Result<(), Refusal> {
        self.control(Control::Anchor { time }, now)
    }

    fn copy(&self, id: &str) -> Result<Box<dyn AnyGame>, Refusal> {
        Ok(Box::new(self.copy_as(id)?))
    }

    fn without_past(&self, now: Millis) -> Result<Box<dyn AnyGame>, Refusal> {
        Ok(Box::new(self.position(self.id(), now)?))
    }
}

pub type Opened = Result<Box<dyn AnyGame>, ReadError>;

/// Opens one save.
pub fn open(text: &str) -> Opened {
    fn boxed<R: Rules>(text: &str) -> Opened {
        Ok(Box::new(Game::<R>::from_json(text)?))
    }
    let (envelope, text) = Envelope::read(text)?;
    match envelope.kind.as_str() {
        Mission::KIND => boxed::<Mission>(text),
        Evening::KIND => boxed::<Evening>(text),
        FleetList::KIND => boxed::<FleetList>(text),
        Desk::KIND => boxed::<Desk>(text),
        _ => Err(ReadError::Kind(envelope.kind)),
    }
}

/// Opens an exported file. One damaged game in an archive does not keep the others shut.
pub fn read(text: &str) -> Result<Vec<Opened>, ReadError> {
    #[derive(Deserialize)]
    struct Archive<'a> {
        #[serde(borrow)]
        games: Vec<&'a RawValue>,
    }
    let (envelope, text) = Envelope::read(text)?;
    if envelope.kind != ARCHIVE {
        return Ok(vec![Ok(open(text)?)]);
    }
    let archive: Archive = serde_json::from_str(text)?;
    if archive.games.len() > MAX_GAMES {
        return Err(ReadError::Damaged("it lists over 500,000 games.".into()));
    }
    // A save that was no longer JSON when it was exported is held as a string.
    let unwrapped = |game: &RawValue| {
        serde_json::from_str::<String>(game.get()).map_or_else(|_| open(game.get()), |text| open(&text))
    };
    Ok(archive.games.into_iter().map(unwrapped).collect())
}
