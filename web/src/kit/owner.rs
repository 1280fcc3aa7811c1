//! Keeps whose phone this is with the device's preferences, so that every screen has it at once.

use chaos_rules::{
    event::{Event, Verdict},
    fleet::{self, FleetList},
    link::Query,
    mission::Mission,
    owner::{OwnFleets, Owner, UsualFleet},
};

use crate::prelude::*;

pub fn read() -> Owner {
    at(None)
}

/// The owner, with the fleet that they fly at this event.
pub fn at(event: Option<&Event>) -> Owner {
    Owner { fleet: fleets().at(event), ..OWNER_NAMES.get() }
}

pub fn fleets() -> OwnFleets {
    OwnFleets {
        usual: OWNER_FLEET.get().filter(|_| !OWNER_FLEET_IS_DELETED.get()),
        at_events: EVENT_FLEETS.get(),
    }
}

pub fn change_fleets(change: impl FnOnce(&mut OwnFleets)) {
    let (before, mut after) = (fleets(), fleets());
    change(&mut after);
    if after.usual != before.usual {
        OWNER_FLEET_IS_DELETED.keep(&false);
        OWNER_FLEET.set(&after.usual);
    }
    if after.at_events != before.at_events {
        EVENT_FLEETS.set(&after.at_events);
    }
}

/// Whether their fleet is fine for this event, and that in words. It is `None` while they have no fleet.
pub fn fleet_line(event: &Event) -> Option<(bool, Message)> {
    Some(match fleets().at(Some(event))?.side.verdict {
        Some(Verdict::Legal) => (true, say!("owner-line-legal")),
        Some(Verdict::Illegal) => (false, say!("owner-line-illegal")),
        Some(Verdict::Ask) => (false, say!("owner-line-ask")),
        None => (false, say!("owner-line-unchecked")),
    })
}

/// The address of the fleet check or of the owner's code, for this event.
pub fn address_for(page: Page, event: &Event) -> String {
    let mut query = Query::default();
    fleet::put_event(event, &mut query);
    format!("{}?{query}", page.address())
}

/// Keeps what the live mission is told about the owner's fleet. Only opening a game tells it nothing.
#[hook]
pub fn use_learning(table: Option<&Live<Mission>>) {
    let told = table.map(|table| (table.stage, table.rematch(&[]).sides, OWNER_NAMES.text()));
    let (table, watched) = (table.cloned(), use_mut_ref(String::new));
    use_effect_with((table.as_ref().map(Live::id), told), move |_| {
        if let Some(table) = table.filter(|table| watched.replace(table.id()) == table.id()) {
            let unlisted = format!("{}-fleet", table.id());
            change_fleets(|fleets| fleets.learn(&OWNER_NAMES.get(), &table, &unlisted));
        }
    });
}

pub fn change_names(change: impl FnOnce(&mut Owner)) {
    let mut owner = OWNER_NAMES.get();
    change(&mut owner);
    if owner != OWNER_NAMES.get() {
        OWNER_NAMES.set(&owner);
    }
}

/// Their fleets and games stay.
pub fn forget() {
    OWNER_NAMES.keep(&Owner::default());
    EVENT_FLEETS.keep(&Vec::new());
    OWNER_FLEET.set(&None);
}

/// Makes it the usual fleet.
pub fn choose_fleet(id: &str, list: &FleetList) {
    change_fleets(|fleets| fleets.choose(None, id, list));
}

pub fn follow_deletion(id: &str, deleted: bool) {
    if OWNER_FLEET.text().split('\n').next() == Some(id) {
        OWNER_FLEET_IS_DELETED.keep(&deleted);
    }
    change_fleets(|fleets| {
        fleets.at_events.iter_mut().filter(|it| it.fleet.id == id).for_each(|it| it.is_deleted = deleted);
    });
}

pub fn fleet_title(usual: &UsualFleet) -> Message {
    usual.side.title.or(|| say!("owner-untitled-fleet", ship = usual.flagship))
}
