//! An event that its organiser is still writing. Halfway, it may be no link that opens.

use chaos_desk::Plan;
use chaos_log::{event::EventId, prelude::*};
use chaos_mission::Mission;

use super::{Date, Dates, Invitation, Occasion, Query};

/// A mission's page and its desk are one event, so the draft has the id that the desk will keep.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MissionDraft {
    pub plan: Plan,
    /// Red and Blue, in a link for one table.
    pub players: [Name; 2],
    pub ends: Option<Millis>,
    announced: Option<Date>,
}

impl MissionDraft {
    pub fn of_plan(plan: Plan) -> Self {
        let mut draft = Self { plan: Plan { check_pairings: true, ..plan }, ..Self::default() };
        draft.plan.event.id = EventId::default();
        draft
    }

    /// An organiser's next event is usually much like the last, but on another day.
    pub fn following(last: &Plan) -> Self {
        let occasion = Occasion { place: last.occasion.place.clone(), ..Occasion::default() };
        Self::of_plan(Plan { occasion, ..last.clone() })
    }

    pub fn of_link(Invitation { setup, ends }: Invitation<Mission>, dates: Dates) -> Self {
        let (event, settings) = (setup.event.unwrap_or_default(), setup.settings);
        let plan = Plan { event, settings, occasion: dates.occasion, ..Plan::default() };
        let players = setup.sides.map(|side| side.name);
        Self { players, ends, announced: dates.announced, ..Self::of_plan(plan) }
    }

    /// On a later visit. `fresh` is the id for an event that no link has gone out for.
    pub fn resumed(mut self, now: Millis, fresh: EventId) -> Self {
        let is_over = self.announced.take_if(|date| date.is_past(now)).is_some();
        if is_over || self.plan.event.id.is_empty() && self.announced.is_none() {
            self.plan.event.id = fresh.clone();
        }
        self.plan.tie_breaks.get_or_insert(true);
        self.ends = self.ends.filter(|ends| *ends > now);
        self.with_dates(self.dates().resumed(now), fresh)
    }

    pub fn dates(&self) -> Dates {
        Dates { occasion: self.plan.occasion.clone(), announced: self.announced }
    }

    /// Another event takes the `fresh` id, and a moved one keeps its own.
    pub fn with_dates(&self, Dates { occasion, announced }: Dates, fresh: EventId) -> Self {
        let mut plan = Plan { occasion, ..self.plan.clone() };
        if self.announced.is_some() && announced != self.announced && plan.occasion.first.is_none() {
            plan.event.id = fresh;
        }
        Self { plan, announced, ..self.clone() }
    }

    /// The link of an event that is yet to come is that very event, as when its desk is on another device.
    pub fn with_link(&self, link: &str, now: Millis) -> Result<Self> {
        let mut plan = self.plan.with_link(link, now)?;
        let announced = Occasion::read(&Query::parse(link)?).0.date.filter(|date| !date.is_past(now));
        let id = Invitation::<Mission>::read(link)?.setup.event.unwrap_or_default().id;
        if announced.is_some() && !id.is_empty() {
            plan.event.id = id;
        }
        Ok(Self { plan, announced: announced.or(self.announced), ..self.clone() })
    }

    pub fn invitation(&self) -> Invitation<Mission> {
        let mut event = self.plan.event.clone();
        // With an id, a round's link would pass for a desk's pairing, which is played only once.
        if event.round.is_some() {
            event.id = EventId::default();
        }
        let mut setup = Mission::default();
        (setup.settings, setup.event) = (self.plan.settings, Some(event));
        setup.sides.iter_mut().zip(&self.players).for_each(|(side, name)| side.name = name.clone());
        Invitation { setup, ends: self.ends }
    }

    pub fn for_desk(&self, fresh: EventId) -> Plan {
        let mut event = self.plan.event.without_pairing();
        if event.id.is_empty() {
            event.id = fresh;
        }
        Plan { event, occasion: self.plan.occasion.as_another_event(), ..self.plan.clone() }
    }
}
