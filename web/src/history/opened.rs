//! What only a game's log can say. The logs are read behind the list, a few at a time, and each only once.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use chaos_rules::{
    council::Evening,
    desk::Desk,
    fleet::FleetList,
    log::{Game, Kind, Rules, Summary},
    mission::{Mission, record::Played},
};
use keeper::Parts;
use yew::{platform::spawn_local, prelude::*};

use crate::{
    kit::storage::{READ_AT_ONCE, parts_of},
    prelude::*,
};

#[derive(Clone, Default, PartialEq)]
pub struct Opened {
    /// By the game's id.
    facts: Rc<HashMap<String, Rc<Facts>>>,
    /// The missions that have a winner, once all are read.
    pub played: Option<Rc<[Rc<Played>]>>,
    /// Finished missions that did not open.
    pub unreadable: usize,
}

#[derive(PartialEq)]
struct Facts {
    /// They hold for as long as this stays the same.
    listed: Listing,
    /// `None` if the game does not open.
    summary: Option<Summary>,
    played: Option<Rc<Played>>,
}

thread_local! {
    static KNOWN: RefCell<HashMap<String, Rc<Facts>>> = RefCell::default();
}

impl Opened {
    /// A row's title and status: the game's own once it is read, and until then its listing's, unless that is a
    /// fleet's or in English.
    pub fn words(&self, game: &Listing) -> (Message, Message) {
        let (title, is_sound) = (game.title.clone(), has_sound_words(game));
        match self
            .facts
            .get(&game.id)
            .filter(|facts| !is_sound || facts.listed == *game)
            .map(|it| it.summary.clone())
        {
            Some(Some(summary)) => (summary.title, summary.status),
            _ if is_sound => (title, game.status.clone()),
            Some(None) => (title, say!("shelf-unopened")),
            None => (title, Message::default()),
        }
    }
}

fn has_sound_words(game: &Listing) -> bool {
    game.facts && game.kind() != Some(Kind::Fleet)
}

#[hook]
pub fn use_opened(games: Option<Vec<Listing>>) -> Opened {
    let opened = use_state(Opened::default);
    let (before, setter) = (Opened::clone(&opened), opened.setter());
    let upheavals = use_upheavals();
    use_effect_with((games, upheavals), move |(games, _)| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(games) = games.clone() {
            let is_wanted = Rc::clone(&is_wanted);
            spawn_local(async move { _ = open_all(&games, before, &setter, &is_wanted).await });
        }
        move || is_wanted.set(false)
    });
    Opened::clone(&opened)
}

/// It gives up as soon as the list has changed, the screen has closed or storage fails.
async fn open_all(
    games: &[Listing],
    mut opened: Opened,
    show: &UseStateSetter<Opened>,
    is_wanted: &Cell<bool>,
) -> Option<()> {
    let counts = |game: &Listing| game.kind() == Some(Kind::Mission) && game.finished && !game.deleted;
    // The few fleets come first, since their shelf is in view however many games there are.
    let (fleets, others): (Vec<_>, Vec<_>) = games.iter().partition(|game| game.kind() == Some(Kind::Fleet));
    let others = others.into_iter().filter(|game| !game.facts || counts(game));
    let wanted: Vec<_> = fleets.into_iter().chain(others).collect();
    let (mut played, mut unreadable) = (Vec::new(), 0);
    for batch in wanted.chunks(READ_AT_ONCE) {
        let batch_facts = facts_of(batch).await.ok()?;
        is_wanted.get().then_some(())?;
        for facts in batch_facts {
            if counts(&facts.listed) {
                played.extend(facts.played.clone());
                unreadable += usize::from(facts.summary.is_none());
            }
            Rc::make_mut(&mut opened.facts).insert(facts.listed.id.clone(), facts);
        }
        // Only rows that wait for their words are worth a draw before the end.
        if !batch.iter().copied().all(has_sound_words) {
            show.set(opened.clone());
        }
    }
    show.set(Opened { played: Some(played.into()), unreadable, ..opened });
    Some(())
}

async fn facts_of(games: &[&Listing]) -> Result<Vec<Rc<Facts>>, NoAnswer> {
    let known = |game: &Listing| KNOWN.with_borrow(|known| known.get(&game.id).cloned());
    let holds = |game: &Listing| {
        known(game).is_some_and(|facts| facts.listed == *game && facts.summary.is_some() && !game.live)
    };
    let unread: Vec<_> = games.iter().copied().filter(|game| !holds(game)).collect();
    for (&game, parts) in unread.iter().zip(parts_of(&unread).await) {
        let (summary, played) = parts?.and_then(|parts| read(game, &parts)).unzip();
        let facts = Facts { listed: game.clone(), summary, played: played.flatten().map(Rc::new) };
        KNOWN.with_borrow_mut(|known| known.insert(game.id.clone(), Rc::new(facts)));
    }
    Ok(games.iter().copied().filter_map(known).collect())
}

fn read(listed: &Listing, parts: &Parts) -> Option<(Summary, Option<Played>)> {
    match listed.kind()? {
        Kind::Mission => open::<Mission>(listed, parts).map(|(game, summary)| (summary, Played::of(&game))),
        Kind::Council => open::<Evening>(listed, parts).map(|(_, summary)| (summary, None)),
        Kind::Desk => open::<Desk>(listed, parts).map(|(_, summary)| (summary, None)),
        // A fleet's listing holds a verdict, which an event's rulings can overturn. So its size stands here alone.
        Kind::Fleet => open::<FleetList>(listed, parts).map(|(game, summary)| {
            let size = game.state().size();
            let status = if game.state().is_guest { say!("history-guest-fleet", size) } else { size };
            (Summary { status, ..summary }, None)
        }),
    }
}

/// A listing that an earlier release wrote is brought up to date on the way.
fn open<R: Rules>(listed: &Listing, parts: &Parts) -> Option<(Game<R>, Summary)> {
    let game = parts.open::<R>().ok()?;
    let summary = game.state().summary();
    if !listed.facts || listed.status != summary.status {
        library().relist(listed, summary.clone());
    }
    Some((game, summary))
}
