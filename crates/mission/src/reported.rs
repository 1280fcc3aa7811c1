//! The other player's copy of a game: what its result card says, and their own fleet.

use crate::link::digest;
use crate::{Conclusion, Ending, Fleet, Mission, ResultCard, Score, Side, prelude::*};

/// A copy's id is this, the mark of the game that was played, a digest of the card, and its player's side.
const COPY: &str = "card-";

/// Whether a stored game came from a result card.
pub fn is_reported(id: &str) -> bool {
    id.starts_with(COPY)
}

fn mark_of(id: &str) -> Text<8> {
    id.strip_prefix(COPY).map_or_else(
        || Text::clipped(&digest(id)),
        |rest| Text::clipped(rest.split('-').next().unwrap_or(rest)),
    )
}

impl ResultCard {
    /// The card of the mission that is stored under `id`.
    pub fn of_stored(mission: &Mission, id: &str) -> Option<Self> {
        Some(Self { game: mark_of(id), ..Self::of(mission)? })
    }

    /// Whether that stored game is this card's: the one that was played, or a copy from this card or an earlier one.
    pub fn is_about(&self, id: &str) -> bool {
        self.is_source_of(id) || (!self.game.is_empty() && mark_of(id) == self.game)
    }

    /// Whether that stored game is a copy from this very card.
    pub fn is_source_of(&self, id: &str) -> bool {
        Side::BOTH.into_iter().any(|side| id == self.id_of_copy(side))
    }

    pub fn id_of_copy(&self, side: Side) -> String {
        let card = digest(&self.link(""));
        let is_plain = !self.game.is_empty() && self.game.bytes().all(|byte| byte.is_ascii_hexdigit());
        format!("{COPY}{}-{card}-{side}", if is_plain { &*self.game } else { &card[..card.len().min(8)] })
    }

    /// The copy for the player of `side`. It bears `name` where the card has none for them, or a shortened one.
    /// `flown` is their fleet at the card's event. A game at no event may have been played with any.
    pub fn copy(&self, side: Side, name: &Name, flown: Option<Fleet>, now: Millis) -> Result<Game<Mission>> {
        let event = (!is_default(&self.event)).then(|| self.event.clone());
        let fleet = |each: Side| {
            let name = if each == side { Some(name) } else { self.named(each) };
            let fleet = flown.clone().filter(|_| each == side && event.is_some()).unwrap_or_default();
            Fleet { name: name.cloned().unwrap_or_default(), verdict: None, ..fleet }
        };
        let score = Score {
            winner: Some(self.winner),
            objective: self.objective,
            tie_break: self.tie_break,
            fleet_points: Side::BOTH.map(|side| self.fleet_points.map(|points| points[side])),
            needs: Vec::new(),
            reason: Message::default(),
            stored_reason: String::new(),
        };
        let mission = Mission {
            sides: Side::BOTH.map(fleet),
            event,
            outcome: Some(Conclusion { ending: Ending::Reported, early: false, score }),
            skills_confirmed: true,
            ..Mission::default()
        };
        Game::new(&self.id_of_copy(side), mission, now)
    }

    /// The player's name, unless the table gave none.
    pub fn named(&self, side: Side) -> Option<&Name> {
        Some(&self.players[side]).filter(|name| ***name != *side.stand_in())
    }
}

impl Mission {
    pub fn is_reported(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.ending == Ending::Reported)
    }
}
