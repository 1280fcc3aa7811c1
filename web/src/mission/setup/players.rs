//! One side's player and fleet, and the quick ways to fill them in.

use chaos_rules::{
    event::FleetRules,
    mission::{Action, Fleet, Side},
    owner::Owner,
};

use crate::{
    mission::{LiveMission, Sheet, fleets},
    prelude::*,
};

pub fn view(table: &LiveMission, side: Side, owner: &Owner) -> Html {
    let errand = |symbol, label: &str, page: Page| {
        Button::new("button way", with_icon(symbol, label), fleets::fetch(table, side, page)).view()
    };
    let fleet = table.fleet(side);
    // Another phone has this side, so it is not the owner's. While that is in touch, it needs no code.
    let phone = company::is_in_touch(table, side.seat());
    let lead = if fleet.is_bare() {
        offer(table, side, owner).filter(|_| phone.is_none())
    } else {
        Some(summary(fleet))
    };
    html! {
        <div class={classes!("berth", side.word())} role="group" aria-label={t!("ready-side", side = side.word())}>
            <div>
                { icon(side.word()) }
                { fleets::player_field(table, side).placeholder(&t!("ready-name", side = side.word())).view() }
                { if phone.is_some() { company::sign(phone) } else { claim(table, side, owner) } }
            </div>
            <div>
                { lead.unwrap_or_default() }
                { (phone != Some(true)).then(|| errand("scan", &t!("ready-scan"), Page::Scan)) }
                { errand("list", &t!("ready-import"), Page::Fleet) }
            </div>
            { fleet.is_bare().then(|| super::ships::view(table, side)) }
        </div>
    }
}

fn lines(class: &'static str, lines: [&str; 3], onclick: Callback<MouseEvent>) -> Html {
    let [title, size, ships] = lines;
    let face =
        html! { <span class="lines"><b>{ title }</b><small>{ size }</small><small>{ ships }</small></span> };
    Button::new(class, face, onclick).view()
}

/// "4 ships · 126 SP", or no SP while a ship has none.
fn size(fleet: &Fleet) -> String {
    let ships = t!("ready-ships", count = fleet.ships.len());
    let sum: Option<u16> = fleet.ships.iter().map(|ship| Some(ship.cost?.get())).sum();
    let resource = fleet.resource.map_or(0, |sp| sp.get());
    sum.map_or(ships.clone(), |sp| format!("{ships} · {} SP", sp + resource))
}

fn summary(fleet: &Fleet) -> Html {
    let names: Vec<&str> =
        fleet.ships.iter().map(|ship| &*ship.name).filter(|name| !name.is_empty()).collect();
    let (class, size) = match fleets::mark(fleet) {
        Some(mark) => ("button flown marked", format!("{mark} · {}", size(fleet))),
        None => ("button flown", size(fleet)),
    };
    lines(
        class,
        [&word(&fleet.title.or(|| say!("ready-fleet"))), &size, &names.join(", ")],
        open(Sheet::Fleets),
    )
}

/// The owner can take a side that has no name while they have none, and bring their fleet to their own.
fn offer(table: &LiveMission, side: Side, owner: &Owner) -> Option<Html> {
    let is_free = table.fleet(side).name.is_empty();
    if !owner.is_offered(table, side) {
        return None;
    }
    let title = if is_free && !owner.name.is_empty() {
        t!("ready-play-as", name = owner.name)
    } else {
        t!("ready-use-fleet")
    };
    let name = if is_free { &owner.name } else { &table.fleet(side).name }.clone();
    let Some(usual) = &owner.fleet else {
        return Some(lines(
            "button flown offered",
            [&title, "", ""],
            table.tap(Action::NamePlayer { side, name }),
        ));
    };
    let take = if table.event.as_ref().is_none_or(|event| event.fleet_rules == FleetRules::default()) {
        table.tap(Action::SetFleet { side, fleet: Fleet { name, ..usual.side.clone() } })
    } else {
        // Only the fleet check can judge it by this event's rulings.
        let check = format!("{}&side={side}&use=now", with_id(Page::Fleet.address(), &usual.id));
        tapped(move || route::go(&check))
    };
    Some(lines("button flown offered", [&title, &word(&owner::fleet_title(usual)), &size(&usual.side)], take))
}

/// Marks the owner's side. Where that is in doubt it asks, since it cannot tell a player from their opponent.
fn claim(table: &LiveMission, side: Side, owner: &Owner) -> Html {
    let (fleet, has_name) = (table.fleet(side), !owner.name.is_empty());
    let name = fleet.name.clone();
    let onclick = match owner.side_in(table) {
        Some(own) if own == side => return html! { <span class="tag">{ t!("ready-you") }</span> },
        None if name.is_empty() && has_name && fleet.is_entered() => {
            table.tap(Action::NamePlayer { side, name: owner.name.clone() })
        }
        // An event may know them by a longer name.
        None if owner.might_be(&name, &LAST_GUEST.get())
            && !(has_name && table.fleet(side.other()).name.is_empty()) =>
        {
            tapped(move || owner::change_names(|owner| owner.answer_to(&name)))
        }
        _ => return Html::default(),
    };
    button("button quiet", &t!("ready-me"), onclick)
}
