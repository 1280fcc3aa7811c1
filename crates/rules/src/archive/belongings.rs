//! What a backup holds beside its games: whose they are, the events that they go to, and which events make the season.

use serde_json::value::RawValue;

use crate::log::{Envelope, ReadError};
use crate::owner::{EventFleet, MAX_EVENTS, MAX_FORMER_NAMES, OwnFleets, Owner, is_same_event};
use crate::{event::Event, json, link::Diary, prelude::*};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Belongings {
    pub owner: BackupOwner,
    pub season: SeasonChoice,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BackupOwner {
    pub name: Name,
    pub former_names: Vec<Name>,
    /// The id of the usual fleet, or nothing.
    pub fleet: String,
    pub event_fleets: Vec<FleetChoice>,
    /// Those that Home remembers.
    pub events: Diary,
}

/// The id of the fleet that they fly at an event.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct FleetChoice {
    pub event: Event,
    pub fleet: String,
}

/// What the organiser has chosen to add up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct SeasonChoice {
    pub title: Name,
    pub events: Vec<String>,
    /// Pairs of names that are one player's.
    pub same: Vec<[Name; 2]>,
    pub best: Option<chaos_desk::BestEvents>,
}

impl Belongings {
    pub fn of(
        Owner { name, former_names, .. }: Owner,
        fleets: OwnFleets,
        events: Diary,
        season: SeasonChoice,
    ) -> Self {
        let fleet = fleets.usual.map(|usual| usual.id).unwrap_or_default();
        let choice =
            |it: EventFleet| (!it.is_deleted).then_some(FleetChoice { event: it.event, fleet: it.fleet.id });
        let event_fleets = fleets.at_events.into_iter().filter_map(choice).collect();
        Self { owner: BackupOwner { name, former_names, fleet, event_fleets, events }, season }
    }

    /// A single save has none, nor has an archive from before format 3.
    pub fn in_file(file: &str) -> Result<Self, ReadError> {
        #[derive(Deserialize)]
        struct Unread<'a> {
            #[serde(borrow)]
            owner: Option<&'a RawValue>,
            season: Option<&'a RawValue>,
        }
        let Unread { owner, season } = json::parse(Envelope::read(file)?.1)?;
        let [owner, season] = [owner, season].map(|part| part.map_or("{}", RawValue::get));
        Ok(Self {
            owner: json::read(owner).map_err(|error| error.within("owner"))?,
            season: json::read(season).map_err(|error| error.within("season"))?,
        })
    }

    /// This phone's, with what it lacks of a backup's. Somebody else's backup changes nothing.
    pub fn with(&self, backup: &Self) -> Self {
        let mut both = self.clone();
        let (own, other) = (&mut both.owner, &backup.owner);
        if own.name.is_empty() {
            own.name = other.name.clone();
        } else if other.names().next().is_some() && !other.names().any(|name| own.goes_by(name)) {
            return both;
        }
        // The phone keeps no more, and each is compared with all the others.
        for name in other.names().take(1 + MAX_FORMER_NAMES) {
            if !own.goes_by(name) {
                own.former_names.push(name.clone());
            }
        }
        if own.name.is_empty() == other.name.is_empty() {
            own.fill_from(other);
        }
        if both.season.events.is_empty() && !backup.season.events.is_empty() {
            both.season = backup.season.clone();
        }
        both
    }
}

impl BackupOwner {
    fn fill_from(&mut self, other: &Self) {
        if self.fleet.is_empty() {
            self.fleet.clone_from(&other.fleet);
        }
        for choice in &other.event_fleets {
            let own = &mut self.event_fleets;
            if own.len() < MAX_EVENTS && !own.iter().any(|it| is_same_event(&it.event, &choice.event)) {
                own.push(choice.clone());
            }
        }
        self.events.fill_from(&other.events);
    }

    fn names(&self) -> impl Iterator<Item = &Name> {
        [&self.name].into_iter().chain(&self.former_names).filter(|name| !name.is_empty())
    }

    fn goes_by(&self, name: &str) -> bool {
        self.names().any(|own| is_same_name(own, name))
    }
}
