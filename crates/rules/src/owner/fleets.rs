//! Which fleet the owner flies: one for each event, and the usual one anywhere else.

use super::{Owner, UsualFleet, copy_skills};
use crate::event::{Event, FleetRules};
use crate::fleet::{FleetList, for_fleets};
use crate::log::{read_json, write_json};
use crate::mission::{Fleet, ListMark, Mission, Side, Stage};
use crate::prelude::*;

pub(crate) const MAX_EVENTS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnFleets {
    /// As checked with no event's rulings.
    pub usual: Option<UsualFleet>,
    /// The latest choice comes first.
    pub at_events: Vec<EventFleet>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EventFleet {
    pub event: Event,
    /// As checked with that event's rulings.
    pub fleet: UsualFleet,
    /// A deleted fleet stays chosen, since it can be brought back.
    pub is_deleted: bool,
}

impl EventFleet {
    pub fn kept(all: &[Self]) -> String {
        write_json(&all.iter().map(|it| (&it.event, it.fleet.kept(), it.is_deleted)).collect::<Vec<_>>())
    }

    pub fn from_kept(kept: &str) -> Vec<Self> {
        let read = |(event, fleet, is_deleted): (Event, String, bool)| {
            Some(Self { event, fleet: UsualFleet::from_kept(&fleet)?, is_deleted })
        };
        read_json::<Vec<_>>(kept).unwrap_or_default().into_iter().filter_map(read).collect()
    }
}

/// An event's page may be older than its desk, and so lack the id that its rounds have.
pub(crate) fn is_same_event(one: &Event, other: &Event) -> bool {
    match one.id.is_empty() || other.id.is_empty() {
        true => is_same_name(&one.name, &other.name),
        false => one.id == other.id,
    }
}

impl OwnFleets {
    pub fn chosen_for(&self, event: &Event) -> Option<&EventFleet> {
        self.at_events.iter().find(|it| is_same_event(&it.event, event) && !it.is_deleted)
    }

    /// The fleet that they fly there. It has no verdict if the rulings are not those that it was checked with.
    pub fn at(&self, event: Option<&Event>) -> Option<UsualFleet> {
        let Some(event) = event else { return self.usual.clone() };
        let (mut fleet, is_checked) = match self.chosen_for(event) {
            // A round's code carries no rulings.
            Some(it) => {
                (it.fleet.clone(), it.event.fleet_rules == event.fleet_rules || event.round.is_some())
            }
            None => (self.usual.clone()?, event.fleet_rules == FleetRules::default()),
        };
        fleet.side.verdict = fleet.side.verdict.filter(|_| is_checked);
        Some(fleet)
    }

    pub fn all(&self) -> impl Iterator<Item = &UsualFleet> {
        self.usual.iter().chain(self.at_events.iter().filter(|it| !it.is_deleted).map(|it| &it.fleet))
    }

    pub fn find(&self, id: &str) -> Option<&UsualFleet> {
        self.all().find(|fleet| fleet.id == id)
    }

    /// Makes it their fleet for an event, or else their usual one. Their first fleet is both.
    pub fn choose(&mut self, event: Option<&Event>, id: &str, list: &FleetList) {
        if let Some(event) = event {
            self.enter(event, self.ready(id, list, &event.fleet_rules));
        }
        if event.is_none() || self.usual.is_none() {
            self.usual = Some(self.ready(id, list, &FleetRules::default()));
        }
    }

    /// The same from one of the event's games, which may not know the event's rulings.
    pub fn swap(&mut self, event: &Event, id: &str, list: &FleetList) {
        let known = self.chosen_for(event).filter(|_| event.round.is_some()).map(|it| it.event.clone());
        self.choose(Some(known.as_ref().unwrap_or(event)), id, list);
    }

    /// Brings a fleet up to date with its list, wherever it is chosen.
    pub fn follow(&mut self, id: &str, list: &FleetList) {
        let before = self.clone();
        for fleet in self.usual.iter_mut().filter(|fleet| fleet.id == id) {
            *fleet = before.ready(id, list, &FleetRules::default());
        }
        for it in self.at_events.iter_mut().filter(|it| it.fleet.id == id) {
            it.fleet = before.ready(id, list, &it.event.fleet_rules);
        }
    }

    /// Keeps what a game says of their fleets, so that the next one does not ask: Skills, and what they flew.
    /// A fleet that was typed at the table has no list yet, and goes by the id `unlisted`.
    pub fn learn(&mut self, owner: &Owner, mission: &Mission, unlisted: &str) {
        let (built, own_side) = (mission.rematch(&[]).sides, owner.side_in(mission));
        if let Some(side) = own_side.filter(|_| mission.stage == Stage::Playing) {
            self.adopt(&built[side], mission.event.as_ref(), unlisted);
        }
        let flown = self.at(mission.event.as_ref()).map(|fleet| fleet.id);
        for side in Side::BOTH {
            let marked = built[side].list.as_ref().map(|mark| &*mark.id);
            let id = marked.or(flown.as_deref().filter(|_| own_side == Some(side)));
            self.each_mut()
                .filter(|it| Some(&*it.id) == id)
                .for_each(|it| copy_skills(&built[side], &mut it.side));
        }
    }

    fn adopt(&mut self, side: &Fleet, event: Option<&Event>, unlisted: &str) {
        let mark =
            side.list.clone().unwrap_or(ListMark { id: Text::clipped(unlisted), digest: Text::default() });
        let costs = side.ships.iter().map(|ship| ship.cost).chain(side.resource.map(Some));
        let fleet = UsualFleet {
            id: mark.id.to_string(),
            flagship: side.ships.first().map(|ship| ship.name.clone()).unwrap_or_default(),
            sp: costs.map(|cost| Some(u32::from(cost?.get()))).sum(),
            list: String::new(),
            side: Fleet { name: Name::default(), verdict: None, list: Some(mark), ..side.clone() },
        };
        // Names alone may have been picked for one game.
        let is_whole = side.ships.iter().all(|ship| !ship.name.is_empty() && ship.cost.is_some());
        let (is_listed, chosen) =
            (side.list.is_some(), event.and_then(|event| self.chosen_for(event)).is_some());
        if !is_listed && is_whole {
            self.each_mut().filter(|it| it.side.list == fleet.side.list).for_each(|it| *it = fleet.clone());
        }
        if (is_listed || is_whole) && !chosen {
            self.usual.get_or_insert_with(|| fleet.clone());
            event.into_iter().for_each(|event| self.enter(event, fleet.clone()));
        }
    }

    fn each_mut(&mut self) -> impl Iterator<Item = &mut UsualFleet> {
        self.usual.iter_mut().chain(self.at_events.iter_mut().map(|it| &mut it.fleet))
    }

    fn ready(&self, id: &str, list: &FleetList, rules: &FleetRules) -> UsualFleet {
        let mut ready = UsualFleet::of(id, list, rules);
        if let Some(known) = self.find(id).filter(|known| known.side.list == ready.side.list) {
            copy_skills(&known.side, &mut ready.side);
        }
        ready
    }

    fn enter(&mut self, event: &Event, fleet: UsualFleet) {
        self.at_events.retain(|it| !is_same_event(&it.event, event));
        self.at_events.insert(0, EventFleet { event: for_fleets(event), fleet, is_deleted: false });
        self.at_events.truncate(MAX_EVENTS);
    }
}
