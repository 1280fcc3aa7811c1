//! All that an organiser sets for an event.

use serde::{Deserialize, Serialize};

use super::{Scoring, SetUpMinutes};
use crate::{
    refusal::Refusal,
    event::{BattleRound, Event, FleetRules},
    link::{Occasion, Query},
    mission::{Invitation, Settings},
    text::{Name, counted, is_default, quoted},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Plan {
    pub event: Event,
    pub settings: Settings,
    pub scoring: Scoring,
    #[serde(skip_serializing_if = "is_default")]
    pub occasion: Occasion,
    /// How many Battle Rounds are planned. The organiser may still finish early, or play on.
    #[serde(skip_serializing_if = "is_default")]
    pub rounds: Option<BattleRound>,
    /// Whether pairings stay at the desk until the organiser shows them.
    #[serde(skip_serializing_if = "is_default")]
    pub check_pairings: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub set_up_minutes: Option<SetUpMinutes>,
}

impl Plan {
    /// How long before a round its start is announced.
    pub fn set_up_time(&self) -> SetUpMinutes {
        self.set_up_minutes.unwrap_or(SetUpMinutes::clamped(5))
    }

    /// This plan with the name, note, date, place and settings of an event link.
    pub fn with_link(&self, link: &str) -> Result<Self, Refusal> {
        let mission = Invitation::read(link)?.setup;
        let event = mission.event.unwrap_or_default().without_pairing();
        let (occasion, _) = Occasion::read(&Query::parse(link)?);
        let event = Event { id: self.event.id.clone(), ..event };
        Ok(Self { event, settings: mission.settings, occasion, ..*self })
    }

    /// Each setting in words.
    pub fn lines(&self) -> Vec<String> {
        let Event { name, note, fleet_rules, .. } = &self.event;
        let mut fleet_rules = fleet_rules.lines();
        if fleet_rules.is_empty() {
            fleet_rules.push("No fleet rules of the event's own".into());
        }
        let names = [format!("Name {}", quoted(name)), format!("Note {}", quoted(note))];
        let running = [
            self.occasion
                .date
                .map_or("No date".into(), |date| format!("Date {}", date.to_string().replace('T', " "))),
            format!("Place {}", quoted(&self.occasion.place)),
            self.rounds.map_or("As many Battle Rounds as suggested".into(), |last| {
                counted(last.get().into(), "Battle Round")
            }),
            format!("{} to set up", counted(self.set_up_time().get().into(), "minute")),
            if self.check_pairings {
                "Pairings are checked before they show"
            } else {
                "Pairings show at once"
            }
            .into(),
        ];
        [&names[..], &running, &self.settings.lines(), &fleet_rules, &self.scoring.lines()].concat()
    }

    pub(super) fn rule_on(&mut self, card: &Name, is_allowed: bool) {
        let FleetRules { allowed, barred, .. } = &mut self.event.fleet_rules;
        allowed.retain(|name| !name.eq_ignore_ascii_case(card));
        barred.retain(|name| !name.eq_ignore_ascii_case(card));
        if is_allowed { allowed } else { barred }.push(card.clone());
    }
}
