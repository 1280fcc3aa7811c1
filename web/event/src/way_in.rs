//! How this phone gets from an event's page to its table: by a new game, or by the one that it has begun.

use chaos_rules::{
    event::Event,
    link::{Invitation, Invites, Origin, SharedClock},
    log::{Millis, is_recent},
};
use keeper::Listing;
use kit::{
    shared_clock::{in_words, shared_by},
    shell,
    words::word,
};
use serde::{Deserialize, Deserializer, Serialize};

/// One of the device's games, newest first.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Stored {
    id: String,
    kind: String,
    #[serde(rename = "head", deserialize_with = "origin_of_head")]
    pub origin: Origin,
    finished: bool,
    live: bool,
    updated_at: Millis,
}

fn origin_of_head<'de, D: Deserializer<'de>>(head: D) -> Result<Origin, D::Error> {
    String::deserialize(head).map(|head| Origin::of(&head))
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
    /// How the shared clock stands.
    clock: Option<String>,
    /// The round's clock has started, or changed, since the table's game began.
    has_new_clock: bool,
}

/// How strongly the page leads to the game that was begun.
#[derive(PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
enum WayBack {
    Offered,
    First,
    AtOnce,
}

impl WayIn {
    pub fn of<R: Invites>(
        mut invitation: Invitation<R>,
        clock: Option<SharedClock>,
        stored: &[Stored],
    ) -> Self {
        // The game runs by the time that leaves out the device's jumps, and the link's end by the device's own.
        invitation.ends = invitation.ends.map(shell::in_game_time);
        let fresh = invitation.start(&shell::new_id(), shell::now());
        let clock = clock.filter(|_| fresh.is_ok());
        let begun = stored.iter().find(|game| game.kind == R::KIND.word() && invitation.is_for(&game.origin));
        let way_back = begun.map_or(WayBack::Offered, |game| {
            // A desk's table plays one game a round, and any other link may serve all evening.
            let is_played_once = invitation.setup.event().is_some_and(Event::is_pairing);
            match is_recent(game.updated_at, shell::now()) {
                true if game.live && !game.finished && invitation.began(&game.origin) => WayBack::AtOnce,
                true if !game.finished || is_played_once => WayBack::First,
                _ if fresh.is_err() => WayBack::First,
                _ => WayBack::Offered,
            }
        });
        Self {
            refusal: fresh.as_ref().err().map(|refusal| word(&refusal.reason)),
            fresh: fresh.ok().map(|game| Listing::of_new(&game)),
            begun: begun.map(|game| game.id.clone()),
            way_back,
            clock: clock.map(in_words),
            has_new_clock: begun
                .zip(clock)
                .is_some_and(|(game, clock)| !game.finished && shared_by(&game.id) != Some(clock)),
        }
    }

    /// For a code that stays the same link while its clock changes, and that players scan to see their table.
    pub fn stopping_here(self) -> Self {
        let way_back = if self.way_back == WayBack::AtOnce { WayBack::First } else { self.way_back };
        Self { way_back, ..self }
    }
}
