//! A finished mission, small enough for a QR code that is read off a phone.

use super::{Ending, FleetPoints, Mission, Objective, Score, Side, TieBreak, invitation::read_side};
use crate::{
    refusal::Refusal,
    event::Event,
    link::{Query, encode, wrong},
    text::Name,
};

const MAX_CARD_BYTES: usize = 400;
const SHORTENED: char = '…';
/// Each with its word in links, and its name.
const TIE_BREAKS: [(TieBreak, &str, &str); 3] = [
    (TieBreak::Skill, "skill", "Captain Skill"),
    (TieBreak::Initiative, "initiative", "Initiative"),
    (TieBreak::RollOff, "dice", "a roll-off"),
];

/// What a table reports. Anyone can write one, so it proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResultCard {
    /// Only its name, id, round and table are carried.
    pub event: Event,
    pub players: [Name; 2],
    pub winner: Side,
    pub objective: Objective,
    /// Older cards never name one.
    pub tie_break: Option<TieBreak>,
    /// `None` when the table never entered its SP.
    pub fleet_points: Option<[FleetPoints; 2]>,
}

impl ResultCard {
    /// The card of a mission that has a winner.
    pub fn of(mission: &Mission) -> Option<Self> {
        let score = &mission.outcome.as_ref()?.score;
        let Event { name, id, round, table, .. } = mission.event.clone().unwrap_or_default();
        Some(Self {
            event: Event { name, id, round, table, ..Event::default() },
            players: Side::BOTH.map(|side| Name::clipped(&mission.player(side))),
            winner: score.winner?,
            objective: score.objective,
            tie_break: score.tie_break,
            fleet_points: score.fleet_points[0].zip(score.fleet_points[1]).map(<[_; 2]>::from),
        })
    }

    pub fn read(link: &str) -> Result<Self, Refusal> {
        let query = Query::parse(link)?;
        query.check_seal()?;
        let missing = |key: &str| {
            Refusal::new(
                "link",
                format!(
                    "This is no result card's link: it has no “{key}”. Use the card's code, or Copy link."
                ),
            )
        };
        let player = |side: Side| query.get(side.word())?.ok_or_else(|| missing(side.word()));
        let points = |pair: &str| {
            let (red, blue) = pair.split_once(',').unwrap_or((pair, ""));
            Ok([red.parse()?, blue.parse()?])
        };
        Ok(Self {
            winner: read_side(&query, "winner")?.ok_or_else(|| missing("winner"))?,
            objective: query.get("objective")?.ok_or_else(|| missing("objective"))?,
            tie_break: TIE_BREAKS
                .iter()
                .find(|(_, word, _)| query.text("tie") == Some(word))
                .map(|tie| tie.0),
            players: [player(Side::Red)?, player(Side::Blue)?],
            fleet_points: query
                .text("points")
                .map(points)
                .transpose()
                .map_err(|e: Refusal| wrong("points", &e))?,
            event: Event::read_pairing(&query)?,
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
    pub(crate) fn is_name(on_card: &str, full: &str) -> bool {
        on_card == full || on_card.strip_suffix(SHORTENED).is_some_and(|start| full.starts_with(start))
    }

    fn query(&self) -> Query {
        let mut query = Query::default();
        self.event.write_pairing(&mut query);
        for side in Side::BOTH {
            query.put(side.word(), &self.players[side]);
        }
        query.put("winner", self.winner.word());
        query.put("objective", self.objective);
        query.put("tie", self.tie_words().map_or("", |(word, _)| word));
        query.put_some("points", self.fleet_points.map(|[red, blue]| format!("{red},{blue}")));
        query
    }

    fn tie_words(&self) -> Option<(&str, &str)> {
        TIE_BREAKS.iter().find(|(tie, ..)| Some(*tie) == self.tie_break).map(|(_, word, name)| (*word, *name))
    }

    /// "Objective 4: Fleet Points, tied and settled by a roll-off".
    pub fn decider(&self) -> String {
        let tie = self.tie_words().map(|(_, name)| format!(", tied and settled by {name}"));
        format!("Objective {}: {}{}", self.objective, self.objective.name(), tie.unwrap_or_default())
    }

    pub fn text(&self) -> String {
        let [red, blue] = &self.players;
        let (winner, loser) = (&self.players[self.winner], &self.players[self.winner.other()]);
        let event = if self.event == Event::default() {
            String::new()
        } else {
            format!(": {}", self.event.heading())
        };
        let points =
            self.fleet_points.map_or("not entered".into(), |[r, b]| format!("{red} {r}, {blue} {b}"));
        format!(
            "Chronological Chaos{event}\n{winner} beat {loser}\n{}\nFleet Points: {points}",
            self.decider()
        )
    }
}

impl Ending {
    pub fn words(self) -> &'static str {
        match self {
            Self::FourTokens => "A ship held four tokens",
            Self::Elimination => "A fleet was destroyed",
            Self::Time => "Time was called",
        }
    }
}

impl Score {
    /// The deciding objective and its reason, as a sentence.
    pub fn ruling(&self) -> String {
        format!("Objective {} decides: {}", self.objective, self.reason)
    }
}

/// The name less its last character, unless only one is left.
fn shortened(name: &str) -> Option<Name> {
    let mut kept = name.strip_suffix(SHORTENED).unwrap_or(name).to_owned();
    kept.pop();
    (!kept.is_empty()).then(|| Name::clipped(&format!("{}{SHORTENED}", kept.trim_end())))
}
