//! The other player's copy of a game: all that its result card says, and no more.

use crate::link::digest;
use crate::{Conclusion, Ending, Fleet, Mission, ResultCard, Score, Side, prelude::*};

/// A copy's id is this, the mark of the game that was played, and a digest of the card.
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
        id == self.id_of_copy() || (!self.game.is_empty() && mark_of(id) == self.game)
    }

    pub fn id_of_copy(&self) -> String {
        let card = digest(&self.link(""));
        let is_plain = !self.game.is_empty() && self.game.bytes().all(|byte| byte.is_ascii_hexdigit());
        format!("{COPY}{}-{card}", if is_plain { &*self.game } else { &card[..card.len().min(8)] })
    }

    /// The copy for the player of `side`. It bears `name` where the card has none for them, or a shortened one.
    pub fn copy(&self, side: Side, name: &Name, now: Millis) -> Result<Game<Mission>> {
        let fleet = |each: Side| {
            let name = if each == side { Some(name) } else { self.named(each) };
            Fleet { name: name.cloned().unwrap_or_default(), ..Fleet::default() }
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
            event: (!is_default(&self.event)).then(|| self.event.clone()),
            outcome: Some(Conclusion { ending: Ending::Reported, early: false, score }),
            skills_confirmed: true,
            ..Mission::default()
        };
        Game::new(&self.id_of_copy(), mission, now)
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
