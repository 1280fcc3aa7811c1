//! The fleet check for other programs.

use serde::Serialize;

use super::{Finding, FleetList, Group, SkillQuestion, Source, card::points, read};
use crate::{
    refusal::Refusal,
    event::{FleetRules, Verdict},
};

/// What [`check_fleet`] found. A number that the list does not give is `None`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct FleetReport {
    pub verdict: Verdict,
    /// The SP of all ships and resources.
    pub total: Option<u32>,
    /// The total that the list itself states.
    pub stated_total: Option<u32>,
    pub ships: Vec<ShipReport>,
    /// The gravest first.
    pub findings: Vec<Finding>,
    pub source: Source,
    pub title: String,
    /// The lines that were read as no card.
    pub unread: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct ShipReport {
    /// Twins are numbered.
    pub name: String,
    /// With all its cards.
    pub cost: Option<u32>,
    pub skill: Option<u16>,
    /// Why `skill` is missing or not final.
    pub skill_question: Option<SkillQuestion>,
    pub cards: Vec<String>,
}

/// Reads a fleet list in any accepted format, and checks it against the scenario's restrictions.
///
/// ```
/// let report = chaos_rules::check_fleet("U.S.S. Sutherland 26\n- Lure 5")?;
/// assert_eq!(report.verdict, chaos_rules::Verdict::Illegal);
/// assert_eq!(report.total, Some(31));
/// assert_eq!(report.findings[0].card, "Lure");
/// # Ok::<(), chaos_rules::refusal::Refusal>(())
/// ```
pub fn check_fleet(text: &str) -> Result<FleetReport, Refusal> {
    Ok(read(text)?.report(&FleetRules::default()))
}

impl FleetList {
    pub fn report(&self, rules: &FleetRules) -> FleetReport {
        let check = self.check(rules);
        let ship_report = |ship: Group| ShipReport {
            cost: ship.cost(),
            skill: ship.skill().map(|skill| skill.get()),
            skill_question: ship.skill_question().map(|(question, _)| question),
            cards: ship.cards.iter().map(|card| card.name.to_string()).collect(),
            name: ship.label,
        };
        FleetReport {
            verdict: check.verdict,
            total: self.total(),
            stated_total: points(self.stated_total),
            ships: self.ships().into_iter().map(ship_report).collect(),
            findings: check.findings,
            source: self.source,
            title: self.title.to_string(),
            unread: self.unread.iter().map(|line| line.text.to_string()).collect(),
        }
    }
}
