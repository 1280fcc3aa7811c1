//! The save format, described in `docs/saves.md`.

use std::{collections::HashMap, fmt};

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::{Entry, MAX_ENTRIES};
use crate::{json, prelude::*};

const FORMAT: &str = "chaos-companion";
const VERSION: u32 = 3;
pub const MAX_FILE_BYTES: usize = 50_000_000;
/// Of all the lists in a log together. An item takes ten times its text in memory, so a file's size is no bound.
/// A full log of pairings for 128 players has fewer.
const MAX_LOG_ITEMS: usize = 1_300_000;

/// Why a saved game cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    TooLong,
    TooManyItems,
    NotOurs,
    /// Written in this later format version.
    Newer(u32),
    /// A game of this other kind.
    Kind(String),
    /// What is wrong with it.
    Damaged(Message),
}

impl ReadError {
    /// Storage has lost one record from the middle of a log.
    pub fn entry_missing() -> Self {
        Self::Damaged(say!("save-entry-missing"))
    }

    pub fn reason(&self) -> Message {
        match self {
            Self::TooLarge => say!("save-too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
            Self::TooLong => say!("save-too-long", most = MAX_ENTRIES),
            Self::TooManyItems => say!("save-too-many-items", most = MAX_LOG_ITEMS),
            Self::NotOurs => say!("save-not-ours"),
            Self::Newer(version) => say!("save-newer", version, own = VERSION),
            Self::Kind(kind) => say!("save-other-kind", kind = quoted(kind)),
            Self::Damaged(cause) => say!("save-damaged", cause),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.reason().english())
    }
}

impl std::error::Error for ReadError {}

impl From<json::Error> for ReadError {
    fn from(error: json::Error) -> Self {
        Self::Damaged(error.reason())
    }
}

/// What every format version keeps in the same place, so that a newer save is never mistaken for a damaged one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Envelope {
    format: String,
    version: u32,
    pub kind: String,
}

impl Envelope {
    /// Gives the envelope, and the text without its byte-order mark.
    pub fn read(text: &str) -> Result<(Self, &str), ReadError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let text = text.trim_start_matches(['\u{feff}', ' ', '\t', '\r', '\n']);
        // Another program's JSON may have a `version` of another type, which is no damage.
        if !text.starts_with('{') || !text.contains(FORMAT) {
            return Err(ReadError::NotOurs);
        }
        let envelope: Self = json::parse(text)?;
        match envelope.version {
            _ if envelope.format != FORMAT => Err(ReadError::NotOurs),
            0 => Err(ReadError::Damaged(say!("save-no-version"))),
            1..=VERSION => Ok((envelope, text)),
            newer => Err(ReadError::Newer(newer)),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase", bound = "")]
struct Written<'a, R: Rules> {
    format: &'static str,
    version: u32,
    kind: &'static str,
    id: &'a str,
    created_at: Millis,
    setup: &'a R,
    #[serde(skip_serializing_if = "Option::is_none")]
    log: Option<&'a [Entry<R>]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Head<'a> {
    id: String,
    created_at: Millis,
    #[serde(borrow)]
    setup: &'a RawValue,
}

#[derive(Deserialize)]
struct Log<'a> {
    #[serde(borrow)]
    log: json::Items<'a, MAX_ENTRIES>,
}

/// Gives an entry, and how many items its lists hold.
fn read_entry<R: Rules>(text: &str) -> Result<(Entry<R>, usize), json::Error> {
    let items = json::measure(text)?;
    let in_other_form = || json::parse(&respelt(text)?).ok();
    Ok((json::parse(text).or_else(|error| in_other_form().ok_or(error))?, items))
}

/// A save may have `{"undo": {}}` for `"undo"`, and the bare name for an action whose fields may all be left out.
fn respelt(entry: &str) -> Option<String> {
    let mut entry: HashMap<String, Box<RawValue>> = json::parse(entry).ok()?;
    let (_, command) = entry.iter_mut().find(|(key, _)| *key == "action" || *key == "control")?;
    let other = match json::parse::<HashMap<String, Box<RawValue>>>(command.get()) {
        Ok(keyed) => write_json(keyed.keys().next().filter(|_| keyed.len() == 1)?),
        Err(_) => format!("{{{}:{{}}}}", command.get()),
    };
    *command = RawValue::from_string(other).ok()?;
    Some(write_json(&entry))
}

/// As much of the set-up in a save, or in its head, as `T` names.
pub fn read_setup<T: DeserializeOwned>(save: &str) -> Option<T> {
    #[derive(Deserialize)]
    struct Save<'a> {
        #[serde(borrow)]
        setup: &'a RawValue,
    }
    json::read(json::parse::<Save>(save).ok()?.setup.get()).ok()
}

/// Our types have string keys and no floats, so writing them cannot fail.
pub fn write_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

impl<R: Rules> Game<R> {
    pub fn from_json(text: &str) -> Result<Self, ReadError> {
        let (head, text) = Self::read_head(text)?;
        Self::replay(head, json::parse::<Log>(text)?.log.0)
    }

    /// The inverse of `head_json` and `entries_json`.
    pub fn from_parts(head: &str, entries: &[String]) -> Result<Self, ReadError> {
        Self::replay(Self::read_head(head)?.0, entries.iter().map(String::as_str).collect())
    }

    fn read_head(text: &str) -> Result<(Head<'_>, &str), ReadError> {
        let (envelope, text) = Envelope::read(text)?;
        if envelope.kind != R::KIND.word() {
            return Err(ReadError::Kind(envelope.kind));
        }
        Ok((json::parse(text)?, text))
    }

    fn replay(head: Head<'_>, log: Vec<&str>) -> Result<Self, ReadError> {
        if log.len() > MAX_ENTRIES {
            return Err(ReadError::TooLong);
        }
        let setup = json::read(head.setup.get()).map_err(|error| error.within("setup"))?;
        let mut game = Self::new(&head.id, setup, head.created_at)
            .map_err(|refusal| ReadError::Damaged(say!("save-impossible-setup", cause = refusal.reason)))?;
        game.log.reserve_exact(log.len());
        // Each entry is judged before the next is read, so the first impossible one ends the work.
        let mut all_items = 0;
        for (index, entry) in log.into_iter().enumerate() {
            let number = || (index + 1).to_string();
            let (entry, items) = read_entry(entry).map_err(|error| {
                let fault = error.within(&index.to_string()).within("log");
                ReadError::Damaged(say!("save-in-entry", number = number(), fault = fault.reason()))
            })?;
            all_items += items;
            if all_items > MAX_LOG_ITEMS {
                return Err(ReadError::TooManyItems);
            }
            // Lists grow as they are read, and a copy holds no spare room.
            game.record(entry.clone()).map_err(|refusal| {
                ReadError::Damaged(say!("save-impossible-entry", number = number(), cause = refusal.reason))
            })?;
        }
        Ok(game)
    }

    /// Adds an entry that another copy of this game wrote.
    pub fn read_on(&mut self, entry: &str) -> Result<(), ReadError> {
        self.record(read_entry(entry)?.0).map_err(|refusal| ReadError::Damaged(refusal.reason))
    }

    pub fn to_json(&self) -> String {
        self.written(Some(self.log()))
    }

    /// The save without its log. Storage keeps this once, and each entry as a record of its own.
    pub fn head_json(&self) -> String {
        self.written(None)
    }

    /// The entries from this index on.
    pub fn entries_json(&self, from: usize) -> Vec<String> {
        self.log().get(from..).unwrap_or_default().iter().map(write_json).collect()
    }

    fn written(&self, log: Option<&[Entry<R>]>) -> String {
        let (kind, id, created_at, setup) = (R::KIND.word(), self.id(), self.created_at(), self.setup());
        write_json(&Written { format: FORMAT, version: VERSION, kind, id, created_at, setup, log })
    }
}
