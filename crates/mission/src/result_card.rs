//! A finished mission, small enough for a QR code that is read off a phone.

use crate::link::{Invites, Query, encode, wrong};
use crate::{FleetPoints, Mission, Objective, Side, TieBreak};
use crate::{event::Event, invitation::read_side, prelude::*};

const MAX_CARD_BYTES: usize = 400;
const SHORTENED: char = '…';
/// Each with its word in links.
const TIE_BREAKS: [(TieBreak, &str); 3] =
    [(TieBreak::Skill, "skill"), (TieBreak::Initiative, "initiative"), (TieBreak::RollOff, "dice")];

/// What a table reports. Anyone can write one, so it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    /// Only its name, id, round and table are carried.
    pub event: Event,
    /// As the link has them. `player` gives what to show.
    pub players: [Name; 2],
    pub winner: Side,
    pub objective: Objective,
    /// Older cards never name one.
    pub tie_break: Option<TieBreak>,
    /// `None` when the table never entered its SP.
    pub fleet_points: Option<[FleetPoints; 2]>,
    /// Tells a corrected card from a rematch's. Older cards have none.
    pub game: Text<8>,
}

impl ResultCard {
    /// The card of a mission that has a winner.
    pub fn of(mission: &Mission) -> Option<Self> {
        let score = &mission.outcome.as_ref()?.score;
        let Event { name, id, round, table, .. } = mission.event.clone().unwrap_or_default();
        Some(Self {
            event: Event { name, id, round, table, ..Event::default() },
            players: Side::BOTH.map(|side| match &mission.fleet(side).name {
                name if name.is_empty() => Name::clipped(side.stand_in()),
                name => name.clone(),
            }),
            winner: mission.winner()?,
            objective: score.objective,
            tie_break: score.tie_break,
            fleet_points: score.fleet_points[0].zip(score.fleet_points[1]).map(<[_; 2]>::from),
            game: Text::default(),
        })
    }

    pub fn read(link: &str) -> Result<Self> {
        let query = Query::parse(link)?;
        query.check_seal()?;
        let missing = |key: &str| refusal!("link", "result-not-a-card", key);
        let player = |side: Side| query.get(side.word())?.ok_or_else(|| missing(side.word()));
        let points = |pair: &str| {
            let (red, blue) = pair.split_once(',').unwrap_or((pair, ""));
            Ok([red.parse()?, blue.parse()?])
        };
        let points = query.text("points").map(points).transpose();
        Ok(Self {
            winner: read_side(&query, "winner")?.ok_or_else(|| missing("winner"))?,
            objective: query.get("objective")?.ok_or_else(|| missing("objective"))?,
            tie_break: TIE_BREAKS.iter().find(|(_, word)| query.text("tie") == Some(word)).map(|tie| tie.0),
            players: [player(Side::Red)?, player(Side::Blue)?],
            fleet_points: points.map_err(|e: Refusal| wrong("points", &e.reason))?,
            event: Event::read_pairing(&query)?,
            game: query.get("of")?.unwrap_or_default(),
        })
    }

    /// The card's address under `app`. Long names are shortened, the event's first, until it fits.
    pub fn link(&self, app: &str) -> String {
        let mut card = self.clone();
        loop {
            let link = format!("{app}#/result?{}", card.query().sealed());
            let [red, blue] = &mut card.players;
            let names = [(&mut card.event.name, 2), (blue, 1), (red, 1)].into_iter();
            let longest = names
                .filter_map(|(name, weight)| Some((encode(name).len() * weight, shortened(name)?, name)))
                .max_by_key(|(length, ..)| *length);
            match longest {
                Some((_, shorter, name)) if link.len() > MAX_CARD_BYTES => *name = shorter,
                _ => return link,
            }
        }
    }

    /// Whether a name on a card, which may be shortened, is this name.
    pub fn is_name(on_card: &str, full: &str) -> bool {
        let begins_it = |start| folded(full).starts_with(&folded(start));
        is_same_name(on_card, full) || on_card.strip_suffix(SHORTENED).is_some_and(begins_it)
    }

    fn query(&self) -> Query {
        let mut query = Query::default();
        self.event.write_pairing(&mut query);
        for side in Side::BOTH {
            query.put(side.word(), &self.players[side]);
        }
        query.put("winner", self.winner.word());
        query.put("objective", self.objective);
        query.put("tie", self.tie_word().unwrap_or_default());
        query.put_some("points", self.fleet_points.map(|[red, blue]| format!("{red},{blue}")));
        query.put("of", &self.game);
        query
    }

    fn tie_word(&self) -> Option<&str> {
        TIE_BREAKS.iter().find(|(tie, _)| Some(*tie) == self.tie_break).map(|(_, word)| *word)
    }

    pub fn player(&self, side: Side) -> Message {
        self.named(side).map_or_else(|| side.colour(), |name| Message::verbatim(name))
    }

    /// "Objective 4: Fleet Points, tied and settled by a roll-off".
    pub fn decider(&self) -> Message {
        let (objective, tie) = (self.objective, self.tie_word().unwrap_or("none"));
        say!("result-decider", objective, name = objective.name(), tie)
    }

    pub fn text(&self) -> Message {
        let [red, blue] = Side::BOTH.map(|side| self.player(side));
        let heading = if self.event == Event::default() {
            Message::verbatim(&Mission::NAME)
        } else {
            say!("result-text-event", event = self.event.heading())
        };
        let (winner, loser) = (self.player(self.winner), self.player(self.winner.other()));
        let points = match self.fleet_points {
            Some([red_points, blue_points]) => say!("result-text-points", red, red_points, blue, blue_points),
            None => say!("result-text-no-points"),
        };
        Message::joined("\n", [heading, say!("result-text-beat", winner, loser), self.decider(), points])
    }
}

/// The name less its last character, unless only one is left.
fn shortened(name: &str) -> Option<Name> {
    let mut kept = name.strip_suffix(SHORTENED).unwrap_or(name).to_owned();
    kept.pop();
    (!kept.is_empty()).then(|| Name::clipped(&format!("{}{SHORTENED}", kept.trim_end())))
}
