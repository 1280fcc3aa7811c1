//! What only a game's log can say. The logs are read behind the list, one at a time, and each only once.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    rc::Rc,
};

use chaos_rules::{
    fleet::FleetList,
    log::Kind,
    mission::{Mission, record::Played},
};
use kit::{Listed, storage::stored_game};
use yew::{platform::spawn_local, prelude::*};

#[derive(Clone, Default, PartialEq)]
pub struct Opened {
    /// Each fleet's size, by its id.
    fleets: Rc<HashMap<String, String>>,
    /// The missions that have a winner, once all are read.
    pub played: Option<Rc<[Rc<Played>]>>,
    /// Finished missions that did not open.
    pub unreadable: usize,
}

/// `None` for a mission with no winner.
type Outcome = Option<Rc<Played>>;

thread_local! {
    /// A mission's result, for as long as its listing stays the same.
    static RESULTS: RefCell<HashMap<String, (Listed, Outcome)>> = RefCell::default();
}

impl Opened {
    /// A fleet's listing holds a verdict, which an event's rulings can overturn. So its size stands here alone.
    pub fn status(&self, game: &Listed) -> String {
        match game.kind() {
            Some(Kind::Fleet) => self.fleets.get(&game.id).cloned().unwrap_or_default(),
            _ => game.status.clone(),
        }
    }
}

#[hook]
pub fn use_opened(games: Option<Vec<Listed>>) -> Opened {
    let opened = use_state(Opened::default);
    let (before, setter) = (Opened::clone(&opened), opened.setter());
    use_effect_with(games, move |games| {
        let is_wanted = Rc::new(Cell::new(true));
        if let Some(games) = games.clone() {
            let is_wanted = Rc::clone(&is_wanted);
            spawn_local(async move { _ = open_all(&games, before, &setter, &is_wanted).await });
        }
        move || is_wanted.set(false)
    });
    Opened::clone(&opened)
}

/// It gives up as soon as the list has changed or the screen has closed.
async fn open_all(
    games: &[Listed],
    before: Opened,
    show: &UseStateSetter<Opened>,
    is_wanted: &Cell<bool>,
) -> Option<()> {
    let of_kind = |kind| games.iter().filter(move |game| !game.deleted && game.kind() == Some(kind));
    let mut sizes = HashMap::new();
    for fleet in of_kind(Kind::Fleet) {
        sizes.insert(fleet.id.clone(), size(fleet).await.unwrap_or("It cannot be opened".into()));
        is_wanted.get().then_some(())?;
    }
    let fleets = Rc::new(sizes);
    show.set(Opened { fleets: Rc::clone(&fleets), ..before });
    let (mut played, mut unreadable) = (Vec::new(), 0);
    for game in of_kind(Kind::Mission).filter(|game| game.finished) {
        match result(game).await {
            Some(result) => played.extend(result),
            None => unreadable += 1,
        }
        is_wanted.get().then_some(())?;
    }
    show.set(Opened { fleets, played: Some(played.into()), unreadable });
    Some(())
}

async fn size(fleet: &Listed) -> Option<String> {
    let game = stored_game::<FleetList>(&fleet.id).await?.ok()?;
    let list = game.state();
    Some(if list.is_guest { format!("{} · Not in My fleets", list.size()) } else { list.size() })
}

/// `None` if the game does not open.
async fn result(game: &Listed) -> Option<Outcome> {
    let known = RESULTS.with_borrow(|results| results.get(&game.id).cloned());
    if let Some((_, result)) = known.filter(|(listed, _)| listed == game && !game.live) {
        return Some(result);
    }
    let result = Played::of(&stored_game::<Mission>(&game.id).await?.ok()?).map(Rc::new);
    RESULTS.with_borrow_mut(|results| results.insert(game.id.clone(), (game.clone(), result.clone())));
    Some(result)
}
