//! What an import does with each save in a file. Only one game is open at a time, however large the file.

use std::{
    borrow::Cow,
    collections::{BTreeMap, btree_map::Entry},
};

use chaos_rules::{
    archive::{self, Belongings, FleetChoice, Kinship},
    fleet::FleetList,
    log::{Game, Kind, Millis, Rules, Slot, Summary, read_json},
    owner::Owner,
    text::decode,
    with_rules,
};
use keeper::{Change, LogEnd};
use serde::Deserialize;

use crate::{kit::storage, prelude::*};

#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    New,
    Here,
    /// The one here has gone on from it.
    Behind,
    /// It has gone on from the one here, which catches up.
    Ahead,
    Restored,
    /// Both went on in different ways, so it is added under another id.
    Beside,
}

impl Fate {
    pub fn adds(self) -> bool {
        !matches!(self, Self::Here | Self::Behind)
    }

    pub fn words(self) -> Message {
        match self {
            Self::New => say!("import-new"),
            Self::Here => say!("import-here"),
            Self::Behind => say!("import-behind"),
            Self::Ahead => say!("import-ahead"),
            Self::Restored => say!("import-restored"),
            Self::Beside => say!("import-beside"),
        }
    }
}

/// An imported game that could be its slot's live one.
#[derive(Clone, PartialEq)]
pub struct Unfinished {
    pub slot: Slot,
    pub id: String,
    pub summary: Summary,
    played: Millis,
    pub is_live: bool,
}

/// One save of the file.
pub enum Line {
    Read { kind: Kind, summary: Summary, fate: Fate },
    Unreadable { number: usize, cause: Message },
}

#[derive(Default)]
pub struct Tally {
    /// What becomes of the first saves.
    pub lines: Vec<Line>,
    pub saves: usize,
    pub additions: usize,
    pub unreadable: usize,
    /// Once they are stored, only the latest of each slot.
    pub unfinished: Vec<Unfinished>,
    /// What this phone gains beside the saves.
    pub gain: Option<Message>,
    /// The file's owner or season cannot be read, which keeps none of its saves out.
    pub has_damaged_belongings: bool,
    /// Why it stopped halfway.
    pub failure: Option<Message>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Preview,
    Store,
}

const LINES_SHOWN: usize = 100;
/// The progress is drawn, and storage is asked which games are new, once for so many saves or bytes.
const BATCH: usize = 25;
const BATCH_BYTES: usize = 200_000;

/// Goes through the file's saves, and reports how many of them are done as it goes.
pub async fn go_through(file: &[u8], pass: Pass, progress: impl Fn(usize, usize)) -> Result<Tally, Message> {
    let text = decode(file).map_err(|refusal| refusal.reason)?;
    let saves = archive::saves_in(&text).map_err(|error| error.reason())?;
    let own = Belongings::of(OWNER_NAMES.get(), owner::fleets(), DIARY.get(), SEASON.get());
    let backup = Belongings::in_file(&text);
    let tally = Tally { saves: saves.len(), has_damaged_belongings: backup.is_err(), ..Tally::default() };
    let both = own.with(&backup.unwrap_or_default());
    let mut import = Import { pass, tally, earlier: BTreeMap::new(), unlisted: Vec::new() };
    let mut batch_end = 0;
    for (done, save) in saves.iter().enumerate() {
        if done >= batch_end {
            progress(done, saves.len());
            let batch = first_batch(&saves[done..]);
            batch_end = done + batch.len();
            import.unlisted = library().unlisted(batch.iter().filter_map(|save| id_of(save)).collect()).await;
        }
        let taken = match archive::kind_of(save) {
            Ok(kind) => with_rules!(kind, R => import.take::<R>(save).await),
            Err(error) => Ok(Err(error.reason())),
        };
        let line = match taken {
            Err(NoAnswer) if pass == Pass::Preview => return Err(say!("import-no-answer")),
            Err(NoAnswer) => {
                import.tally.failure = Some(say!("import-no-answer"));
                break;
            }
            Ok(Err(cause)) if saves.len() == 1 => return Err(cause),
            Ok(Err(cause)) => {
                import.tally.unreadable += 1;
                Line::Unreadable { number: done + 1, cause }
            }
            Ok(Ok(line)) => line,
        };
        import.tally.lines.extend(Some(line).filter(|_| done < LINES_SHOWN));
        if import.tally.failure.is_some() {
            break;
        }
    }
    import.tally.gain = match &both.owner.name {
        name if *name != own.owner.name => Some(say!("import-owner", name)),
        _ => (both != own).then(|| say!("import-belongings")),
    };
    if pass == Pass::Store && import.tally.failure.is_none() && adopt(both).await.is_err() {
        import.tally.failure = Some(say!("import-no-answer"));
    }
    if pass == Pass::Store {
        import.tally.unfinished = latest_of_each_slot(import.tally.unfinished).await;
        fill_empty_slots(&mut import.tally.unfinished).await;
    }
    Ok(import.tally)
}

/// It is empty if the first save is too large for one.
fn first_batch<'a>(saves: &'a [Cow<'a, str>]) -> &'a [Cow<'a, str>] {
    let mut bytes = 0;
    let fitting = saves.iter().take(BATCH).take_while(|save| {
        bytes += save.len();
        bytes <= BATCH_BYTES
    });
    &saves[..fitting.count()]
}

fn id_of(save: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Head {
        id: String,
    }
    read_json(save).map(|Head { id }| id)
}

async fn adopt(Belongings { owner, season }: Belongings) -> Result<(), NoAnswer> {
    OWNER_NAMES.set(&Owner { name: owner.name, former_names: owner.former_names, fleet: None });
    SEASON.keep(&season);
    if let Ok(fleet) = stored_game::<FleetList>(&owner.fleet).await? {
        owner::choose_fleet(&owner.fleet, fleet.state());
    }
    DIARY.keep(&owner.events);
    for FleetChoice { event, fleet } in owner.event_fleets.iter().rev() {
        if owner::fleets().chosen_for(event).is_none()
            && let Ok(list) = stored_game::<FleetList>(fleet).await?
        {
            owner::change_fleets(|fleets| fleets.choose(Some(event), fleet, list.state()));
        }
    }
    Ok(())
}

struct Import<'a> {
    pass: Pass,
    tally: Tally,
    /// A file may hold one id twice, so in a preview the saves before count as stored.
    earlier: BTreeMap<String, &'a str>,
    /// The ids in this batch that storage had no game for.
    unlisted: Vec<String>,
}

impl<'a> Import<'a> {
    /// The save's line, or why it does not open.
    async fn take<R: Rules>(&mut self, save: &'a str) -> Result<Result<Line, Message>, NoAnswer> {
        let mut game = match Game::<R>::from_json(save) {
            Ok(game) => game,
            Err(error) => return Ok(Err(error.reason())),
        };
        if self.unlisted.iter().any(|id| id == game.id()) && !self.earlier.contains_key(game.id()) {
            let stored = self.store(&game, LogEnd::default()).await;
            // The write is turned down if a log has this id after all. Then the two are compared below.
            if stored != Ok(false) {
                self.earlier.insert(game.id().into(), save);
                return Ok(Ok(self.count(&game, Fate::New, stored)));
            }
        }
        let (mut fate, mut end) = self.fate_of(&game, save).await?;
        if fate == Fate::Beside {
            game = match game.as_copy() {
                Ok(copy) => copy,
                Err(refusal) => return Ok(Err(refusal.reason)),
            };
            (fate, end) = match self.fate_of(&game, "").await? {
                (Fate::New, end) => (Fate::Beside, end),
                (Fate::Beside, end) => (Fate::Here, end),
                known => known,
            };
        }
        let stored = if fate.adds() { self.store(&game, end).await } else { Ok(true) };
        Ok(Ok(self.count(&game, fate, stored)))
    }

    /// False means that the stored log does not end as expected.
    async fn store<R: Rules>(&self, game: &Game<R>, expects: LogEnd) -> Result<bool, Message> {
        if self.pass == Pass::Preview {
            return Ok(true);
        }
        if expects.count > game.log().len() {
            set_deleted(game.id(), false);
            let is_back = library()
                .find(game.id())
                .await
                .is_ok_and(|found| found.is_some_and(|listed| !listed.deleted));
            return if is_back { Ok(true) } else { Err(say!("import-not-restored")) };
        }
        let from = expects.count;
        let change =
            Change { listing: Listing::of(game, None), expects, from, entries: game.entries_json(from) };
        library().import(change).await.map_err(storage::cause_of)
    }

    fn count<R: Rules>(&mut self, game: &Game<R>, fate: Fate, stored: Result<bool, Message>) -> Line {
        let summary = game.state().summary();
        match stored {
            Err(cause) => self.tally.failure = Some(cause),
            Ok(false) => self.tally.failure = Some(say!("shell-storage-overtaken")),
            Ok(true) if fate.adds() => {
                self.tally.additions += 1;
                self.note_unfinished(game, summary.clone());
            }
            Ok(true) => {}
        }
        Line::Read { kind: R::KIND, summary, fate }
    }

    /// With the end of the log that is stored under the game's id.
    async fn fate_of<R: Rules>(&mut self, game: &Game<R>, save: &'a str) -> Result<(Fate, LogEnd), NoAnswer> {
        let parts = library().parts(game.id()).await?.map(|(parts, _)| parts);
        let end = parts.as_ref().map(|parts| LogEnd::of(&parts.entries)).unwrap_or_default();
        let stored = match (parts, self.earlier.entry(game.id().into())) {
            (Some(parts), _) => parts.open::<R>(),
            (None, Entry::Occupied(earlier)) => Game::from_json(earlier.get()),
            (None, Entry::Vacant(place)) => {
                place.insert(save);
                return Ok((Fate::New, end));
            }
        };
        let is_deleted =
            library().find(game.id()).await?.is_some_and(|listed| listed.deleted || listed.draft);
        let fate = match stored.map(|stored| game.kinship(&stored)) {
            Ok(Kinship::Same | Kinship::Earlier) if is_deleted => Fate::Restored,
            Ok(Kinship::Same) => Fate::Here,
            Ok(Kinship::Earlier) => Fate::Behind,
            Ok(Kinship::Later) => Fate::Ahead,
            Ok(Kinship::Different) | Err(_) => Fate::Beside,
        };
        Ok((fate, end))
    }

    fn note_unfinished<R: Rules>(&mut self, game: &Game<R>, summary: Summary) {
        let Some(slot) = game.state().slot().filter(|_| !summary.finished) else { return };
        let (id, played) = (game.id().into(), game.last_played());
        self.tally.unfinished.push(Unfinished { slot, id, summary, played, is_live: false });
    }
}

/// A game that went on in a copy, by hand-over, is not among them.
async fn latest_of_each_slot(mut unfinished: Vec<Unfinished>) -> Vec<Unfinished> {
    let (games, mut latest) = (library().list().await.found, Vec::<Unfinished>::new());
    unfinished.sort_by_cached_key(|game| std::cmp::Reverse(game.played));
    for game in unfinished {
        if latest.iter().all(|other| other.slot != game.slot)
            && !crate::handover::was_left(&game.id, &games).await
        {
            latest.push(game);
        }
    }
    latest
}

/// A game that was going on goes on here, unless that would displace another.
async fn fill_empty_slots(unfinished: &mut [Unfinished]) {
    for game in unfinished {
        let gives_way = |live: Listing| live.deleted || live.draft || live.id == game.id;
        game.is_live = library().find_live(game.slot).await.is_ok_and(|live| live.is_none_or(gives_way));
        if game.is_live {
            library().make_live(game.slot, &game.id);
        }
    }
}
