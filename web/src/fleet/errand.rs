//! Who sent the player here. It stays in the address from screen to screen.

use chaos_rules::{
    event::Event,
    fleet::{self, FleetList},
    link::Query,
    mission::Side,
};

use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Errand {
    /// The side that a mission asked a fleet for.
    pub side: Option<Side>,
    /// That side takes the fleet with no further tap. It is not passed on to the next screen.
    pub at_once: bool,
    /// The event whose desk or page opened the fleet, with its rulings.
    pub event: Option<Event>,
}

impl Errand {
    pub fn read(query: &Query) -> Self {
        Self {
            side: query.get("side").ok().flatten(),
            at_once: query.text("use") == Some("now"),
            event: fleet::event_in(query),
        }
    }

    /// The address of a kept fleet, or with no id that of the checker.
    pub fn address(&self, id: &str) -> String {
        self.address_with("id", id)
    }

    fn address_with(&self, key: &str, value: &str) -> String {
        let mut query = Query::default();
        query.put(key, value);
        query.put_some("side", self.side);
        self.event.iter().for_each(|event| fleet::put_event(event, &mut query));
        format!("{}?{query}", Page::Fleet.address()).trim_end_matches('?').into()
    }

    /// For a mission or an event, each step takes the last one's place, so that Back leads there.
    fn go(&self, address: &str) {
        if self.side.is_some() || self.event.is_some() { route::replace(address) } else { route::go(address) }
    }

    pub fn visit(&self, id: &str) {
        self.go(&self.address(id));
    }

    pub fn build(&self) {
        self.go(&self.address_with("build", "ship"));
    }

    /// The player's own fleet is the one that an event's page asked for. With no other, it is their usual one too.
    pub fn choose(&self, id: &str, list: &FleetList) {
        owner::change_fleets(|fleets| {
            if (!list.is_guest || fleets.find(id).is_some())
                && (self.event.is_some() || fleets.usual.is_none())
            {
                fleets.choose(self.event.as_ref(), id, list);
            }
        });
    }

    pub fn link_to(&self, id: &str) -> Callback<MouseEvent> {
        let (errand, id) = (self.clone(), id.to_owned());
        tapped(move || errand.visit(&id))
    }
}
