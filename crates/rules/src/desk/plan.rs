//! All that an organiser sets for an event.

use serde::{Deserialize, Serialize};

use super::Scoring;
use crate::{
    Refusal,
    event::{Event, FleetRules},
    mission::{Invitation, Settings},
    text::{Name, quoted},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Plan {
    pub event: Event,
    pub settings: Settings,
    pub scoring: Scoring,
}

impl Plan {
    /// This plan with the name, note and settings of an event link.
    pub fn with_link(&self, link: &str) -> Result<Self, Refusal> {
        let mission = Invitation::read(link)?.setup;
        let event = mission.event.unwrap_or_default().without_pairing();
        Ok(Self { event: Event { id: self.event.id.clone(), ..event }, settings: mission.settings, ..*self })
    }

    /// Each setting in words.
    pub fn lines(&self) -> Vec<String> {
        let Event { name, note, fleet_rules, .. } = &self.event;
        let mut fleet_rules = fleet_rules.lines();
        if fleet_rules.is_empty() {
            fleet_rules.push("No fleet rules of the event's own".into());
        }
        let names = [format!("Name {}", quoted(name)), format!("Note {}", quoted(note))];
        [&names[..], &self.settings.lines(), &fleet_rules, &self.scoring.lines()].concat()
    }

    pub(super) fn rule_on(&mut self, card: &Name, is_allowed: bool) {
        let FleetRules { allowed, barred, .. } = &mut self.event.fleet_rules;
        allowed.retain(|name| !name.eq_ignore_ascii_case(card));
        barred.retain(|name| !name.eq_ignore_ascii_case(card));
        if is_allowed { allowed } else { barred }.push(card.clone());
    }
}
