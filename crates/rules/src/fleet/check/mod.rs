//! Whether a fleet may fly this mission. Slots and faction penalties are not checked.

mod cards;
mod costs;
mod tournament;

use serde::Serialize;

pub use costs::MAX_FLEET_SP;

use super::list::{FleetList, Group};
use crate::event::{FleetRules, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Illegal,
    Ask,
    /// It leaves the verdict alone.
    Warning,
}

/// Whose word a finding rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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
    pub fn label(self) -> &'static str {
        match self {
            Self::Printed => "Printed in the scenario",
            Self::ModelLabelled => "Model-labelled, unofficial",
            Self::Tournament => "Tournament format",
            Self::Organiser => "Your organiser's ruling",
            Self::List => "About this list",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Finding {
    pub level: Level,
    pub basis: Basis,
    /// A stable word for programs, such as `"oversizedBase"`.
    pub code: &'static str,
    /// Empty when the finding is about no one ship.
    pub ship: String,
    /// Empty when the finding is about the whole fleet.
    pub card: String,
    pub reason: String,
    /// The index of the card to correct.
    #[doc(hidden)]
    #[serde(skip)]
    pub at: Option<usize>,
    /// For a doubtful card, the name to put in the organiser's `allowed` or `barred`.
    #[doc(hidden)]
    #[serde(skip)]
    pub ruling_name: Option<String>,
}

impl Finding {
    fn new(level: Level, basis: Basis, code: &'static str, reason: String) -> Self {
        let (ship, card) = Default::default();
        Self { level, basis, code, ship, card, reason, at: None, ruling_name: None }
    }

    /// The ship to name beside the card, unless the card is that ship.
    #[doc(hidden)]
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

    /// Whether the player can settle it by saying which printing the card is.
    #[doc(hidden)]
    pub fn asks_printing(&self) -> bool {
        self.code == cards::WHICH_PRINTING
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub verdict: Verdict,
    /// The gravest first.
    pub findings: Vec<Finding>,
}

impl FleetList {
    pub fn check(&self, rules: &FleetRules) -> Check {
        let groups = self.groups();
        let all = [
            cards::findings(&groups, &self.unread, rules),
            costs::findings(self, &groups),
            tournament::findings(&groups, rules.enforce_format),
        ]
        .concat();
        let at_level = |level| all.iter().filter(move |finding| finding.level == level).cloned();
        let findings: Vec<_> =
            [Level::Illegal, Level::Ask, Level::Warning].into_iter().flat_map(at_level).collect();
        let verdict = match findings.first().map(|finding| finding.level) {
            Some(Level::Illegal) => Verdict::Illegal,
            Some(Level::Ask) => Verdict::Ask,
            Some(Level::Warning) | None => Verdict::Legal,
        };
        Check { verdict, findings }
    }
}
