//! What an organiser says about a game, whichever game it is.

use serde::{Deserialize, Serialize};

use crate::{
    bounded::bounded,
    text::{Name, Note, Text, is_default},
};

bounded!(BattleRound, 1..=99, "A Battle Round");
bounded!(TableNumber, 1..=999, "A table number");

/// Tells apart two events of one name.
pub type EventId = Text<16>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Event {
    #[serde(skip_serializing_if = "is_default")]
    pub name: Name,
    #[serde(skip_serializing_if = "is_default")]
    pub id: EventId,
    #[serde(skip_serializing_if = "is_default")]
    pub note: Note,
    #[serde(skip_serializing_if = "is_default")]
    pub round: Option<BattleRound>,
    #[serde(skip_serializing_if = "is_default")]
    pub table: Option<TableNumber>,
    #[serde(skip_serializing_if = "is_default")]
    pub fleet_rules: FleetRules,
    /// A digest of the link that began the game, so that the same link finds it again.
    #[serde(skip_serializing_if = "is_default")]
    pub link: Text<16>,
}

/// What an event adds to the scenario's own build restrictions.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FleetRules {
    /// The suggested tournament format is a rule here, not a warning.
    #[serde(skip_serializing_if = "is_default")]
    pub enforce_format: bool,
    /// Doubtful cards that the organiser allows.
    #[serde(skip_serializing_if = "is_default")]
    pub allowed: Vec<Name>,
    /// Cards that the organiser bars.
    #[serde(skip_serializing_if = "is_default")]
    pub barred: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Legal,
    Illegal,
    Ask,
}

impl Verdict {
    pub fn label(self) -> &'static str {
        match self {
            Self::Legal => "Legal",
            Self::Illegal => "Illegal",
            Self::Ask => "Ask your organiser",
        }
    }
}

impl Event {
    /// "Friday OP · Round 2 · Table 5".
    pub fn heading(&self) -> String {
        let mut parts = vec![self.name.or(|| "Event".into())];
        parts.extend(self.round.map(|round| format!("Round {round}")));
        parts.extend(self.table.map(|table| format!("Table {table}")));
        parts.join(" · ")
    }
}
