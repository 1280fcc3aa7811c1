//! How this phone gets from an event's page to its table: by a new game, or by the one that it has begun.

use chaos_rules::{
    event::Event,
    link::{Invitation, Invites, Origin},
    log::{MINUTE, Millis, is_recent},
    text::counted,
};
use keeper::Listing;
use kit::shell;
use serde::{Deserialize, Serialize};

/// One of the device's games, newest first.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    id: String,
    kind: String,
    head: String,
    finished: bool,
    live: bool,
    updated_at: Millis,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct WayIn {
    /// A new game, ready to be stored.
    fresh: Option<Listing>,
    /// Why there can be none.
    refusal: Option<String>,
    /// The id of the latest game that this link, or this table's earlier code, began.
    begun: Option<String>,
    way_back: WayBack,
    /// When the shared clock runs out, while it runs.
    ends: Option<Millis>,
    time_left: Option<String>,
    /// The round's clock has started, or changed, since the table's game began.
    has_new_clock: bool,
}

/// How strongly the page leads to the game that was begun.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
enum WayBack {
    Offered,
    First,
    AtOnce,
}

impl WayIn {
    pub fn of<R: Invites>(invitation: &Invitation<R>, stored: &[Stored]) -> Self {
        let now = shell::device_time();
        // The game runs by the time that leaves out the device's jumps, and the link's end by the device's own.
        let on_game_time =
            Invitation { ends: invitation.ends.map(shell::in_game_time), ..invitation.clone() };
        let fresh = on_game_time.start(&shell::new_id(), shell::now());
        let ends = invitation.ends.filter(|_| fresh.is_ok());
        let begun = stored.iter().filter(|game| game.kind == R::KIND.word()).find_map(|game| {
            let origin = Origin::of(&game.head);
            invitation.is_for(&origin).then(|| (game, invitation.began(&origin)))
        });
        let way_back = begun.map_or(WayBack::Offered, |(game, is_same_link)| {
            // A desk's table plays one game a round, and any other link may serve all evening.
            let is_played_once = invitation.setup.event().is_some_and(Event::is_pairing);
            match is_recent(game.updated_at, shell::now()) {
                true if game.live && !game.finished && is_same_link => WayBack::AtOnce,
                true if !game.finished || is_played_once => WayBack::First,
                _ if fresh.is_err() => WayBack::First,
                _ => WayBack::Offered,
            }
        });
        Self {
            refusal: fresh.as_ref().err().map(|refusal| refusal.message.clone()),
            fresh: fresh.ok().map(|game| Listing::of_new(&game)),
            begun: begun.map(|(game, _)| game.id.clone()),
            way_back,
            ends,
            time_left: ends.map(|ends| counted(((ends - now) / MINUTE) as usize, "minute")),
            has_new_clock: ends.is_some()
                && begun.is_some_and(|(game, is_same_link)| !game.finished && !is_same_link),
        }
    }
}
