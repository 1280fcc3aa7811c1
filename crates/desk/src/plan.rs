//! All that an organiser sets for an event.

use crate::event::{BattleRound, Event, FleetRules};
use crate::link::{Occasion, Query};
use crate::mission::{Invitation, Settings};
use crate::{Scoring, SetUpMinutes, Top, prelude::*};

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
    /// An event from before there were tie-breaks does not say, and keeps its shared ranks.
    #[serde(skip_serializing_if = "is_default")]
    pub tie_breaks: Option<bool>,
    /// Who plays a final after those rounds.
    #[serde(skip_serializing_if = "is_default")]
    pub finalists: Option<Top>,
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

    /// This plan with an event link's settings. Its name, note, place and date count if it has them, and the date is to come.
    pub fn with_link(&self, link: &str, now: Millis) -> Result<Self> {
        let mission = Invitation::read(link)?.setup;
        let (linked, own) = (mission.event.unwrap_or_default().without_pairing(), &self.event);
        let (Occasion { date, place, .. }, _) = Occasion::read(&Query::parse(link)?);
        let mut occasion = Occasion { place: given_or(place, &self.occasion.place), ..self.occasion.clone() };
        if let Some(date) = date.filter(|date| !date.is_past(now)) {
            // A calendar knows a desk's event by its id.
            occasion = Occasion { date: Some(date), ..occasion.as_another_event() };
        }
        let (name, note) = (given_or(linked.name, &own.name), given_or(linked.note, &own.note));
        let event = Event { id: own.id.clone(), name, note, ..linked };
        Ok(Self { event, settings: mission.settings, occasion, ..*self })
    }

    /// Each setting in words.
    pub fn lines(&self) -> Vec<Message> {
        let Event { name, note, fleet_rules, .. } = &self.event;
        let mut fleet_rules = fleet_rules.lines();
        if fleet_rules.is_empty() {
            fleet_rules.push(say!("tournament-plan-no-fleet-rules"));
        }
        let names = [
            say!("tournament-plan-name", name = quoted(name)),
            say!("tournament-plan-note", note = quoted(note)),
        ];
        let running = [
            match self.occasion.date {
                Some(date) => say!(
                    "tournament-plan-date",
                    date = date.to_string().replace('T', " ").replace('Z', " UTC")
                ),
                None => say!("tournament-plan-no-date"),
            },
            say!("tournament-plan-place", place = quoted(&self.occasion.place)),
            match self.rounds {
                Some(rounds) => say!("tournament-plan-rounds", rounds),
                None => say!("tournament-plan-suggested-rounds"),
            },
            say!("tournament-plan-tie-breaks", used = self.tie_breaks == Some(true)),
            match self.finalists {
                Some(top) => say!("tournament-plan-final", top = top.count()),
                None => say!("tournament-plan-no-final"),
            },
            say!("tournament-plan-set-up", minutes = self.set_up_time()),
            say!("tournament-plan-pairings", checked = self.check_pairings),
        ];
        let settings = [&self.settings.lines()[..], &self.settings.answers()].concat();
        [&names[..], &running, &settings, &fleet_rules, &self.scoring.lines()].concat()
    }

    pub(super) fn rule_on(&mut self, card: &Name, is_allowed: bool) {
        let FleetRules { allowed, barred, .. } = &mut self.event.fleet_rules;
        allowed.retain(|name| !name.eq_ignore_ascii_case(card));
        barred.retain(|name| !name.eq_ignore_ascii_case(card));
        if is_allowed { allowed } else { barred }.push(card.clone());
    }
}

fn given_or<const MOST: usize>(given: Text<MOST>, own: &Text<MOST>) -> Text<MOST> {
    if given.is_empty() { own.clone() } else { given }
}
