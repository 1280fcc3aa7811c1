//! Whether a fleet may fly this mission. Slots and faction penalties are not checked.

pub(crate) mod cards;
mod costs;
mod doubts;
mod remedy;
mod tournament;
mod twins;

use crate::event::{FleetRules, Verdict};
use crate::list::{FleetList, Group};
use crate::prelude::*;

pub use remedy::Remedy;
pub use tournament::tournament_format;

/// What to say of the restrictions that go beyond the cards that the scenario names.
pub fn model_labelled() -> Message {
    say!("finding-model-labelled")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Level {
    Illegal,
    Ask,
    /// It leaves the verdict alone.
    Warning,
}

/// Whose word a finding rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Basis {
    /// The scenario itself.
    Printed,
    /// A model's reading of the card's text, which is no official ruling.
    ModelLabelled,
    /// The suggested tournament format.
    Tournament,
    Organiser,
    /// Something that the list leaves out or gets wrong.
    List,
}

impl Basis {
    pub fn name(self) -> Message {
        match self {
            Self::Printed => say!("finding-basis-printed"),
            Self::ModelLabelled => say!("finding-basis-model-labelled"),
            Self::Tournament => say!("finding-basis-tournament"),
            Self::Organiser => say!("finding-basis-organiser"),
            Self::List => say!("finding-basis-list"),
        }
    }
}

/// One thing that the check has to say of a fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub level: Level,
    pub basis: Basis,
    /// A stable word for programs, such as `"oversizedBase"`.
    pub code: &'static str,
    /// Empty when the finding is about no one ship.
    pub ship: String,
    /// Empty when the finding is about the whole fleet.
    pub card: String,
    pub reason: Message,
    /// The index of the card to correct.
    pub at: Option<usize>,
    pub remedy: Remedy,
}

impl Finding {
    fn new(level: Level, basis: Basis, code: &'static str, reason: Message) -> Self {
        let (ship, card) = Default::default();
        Self { level, basis, code, ship, card, reason, at: None, remedy: Remedy::None }
    }

    fn settled_by(self, remedy: Remedy) -> Self {
        Self { remedy, ..self }
    }

    pub fn subject(&self) -> Message {
        match self.remedy {
            _ if !self.card.is_empty() => Message::verbatim(&self.card),
            Remedy::Line(_) => say!("finding-about-line"),
            _ => say!("finding-about-fleet"),
        }
    }

    /// The ship to name beside the card, unless the card is that ship.
    pub fn carrier(&self) -> Option<&str> {
        (!self.ship.is_empty() && !self.ship.ends_with(&self.card)).then_some(&self.ship)
    }

    fn on(self, group: &Group, at: usize, card: &str) -> Self {
        let ship = if group.is_ship() { group.label.clone() } else { String::new() };
        Self { ship, card: card.into(), at: Some(at), ..self }
    }

    fn on_ship(self, ship: &Group) -> Self {
        self.on(ship, ship.at, &ship.lead.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub verdict: Verdict,
    /// The gravest first.
    pub findings: Vec<Finding>,
}

impl Check {
    /// What to say once for a list, if any of its findings goes beyond the cards that the scenario names.
    pub fn caveat(&self) -> Option<Message> {
        let goes_beyond = self.findings.iter().any(|finding| finding.basis == Basis::ModelLabelled);
        goes_beyond.then(model_labelled)
    }
}

impl FleetList {
    pub fn check(&self, rules: &FleetRules) -> Check {
        let groups = self.groups();
        let mut findings = [
            cards::findings(&groups, rules),
            doubts::findings(&groups, &self.unread, rules),
            costs::findings(self, &groups),
            twins::findings(&groups),
            tournament::findings(&groups, rules.enforce_format),
        ]
        .concat();
        findings.sort_by_cached_key(|finding| finding.level);
        let verdict = match findings.first().map(|finding| finding.level) {
            Some(Level::Illegal) => Verdict::Illegal,
            Some(Level::Ask) => Verdict::Ask,
            Some(Level::Warning) | None => Verdict::Legal,
        };
        Check { verdict, findings }
    }
}
