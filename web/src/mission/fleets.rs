//! Editing the two sides, before the game or during it.

use chaos_rules::{
    event::Verdict,
    fleet::MAX_FLEET_SP,
    mission::{Action, Fleet, Ship, ShipId, Side, Stage},
};

use crate::{
    kit::event_form::mission_settings,
    mission::{LiveMission, corrections, setup},
    prelude::*,
};

pub fn view(table: &LiveMission) -> Html {
    html! {
        <div class="stack">
            <div class="columns">
                { for Side::BOTH.into_iter().filter(|side| table.speaks_for(side.seat())).map(|side| fleet(table, side)) }
            </div>
            { initiative(table) }
        </div>
    }
}

pub fn settings(table: &LiveMission) -> Html {
    mission_settings(table.settings, &table.edit(|settings| Action::SetSettings { settings }).into())
}

pub fn initiative(table: &LiveMission) -> Html {
    if table.is_guest() {
        return Html::default();
    }
    let option = |side: Side| {
        let has_it = table.initiative == Some(side);
        let set = table.tap(Action::SetInitiative { side: (!has_it).then_some(side) });
        let class = ["button option initiative red", "button option initiative blue"][side];
        Button::new(class, with_icon(side.word(), &word(&table.player(side))), set).pressed(has_it).view()
    };
    choices(&t!("mission-ask-initiative"), Side::BOTH.map(option))
}

/// The mark of a fleet that did not pass the check.
pub fn mark(fleet: &Fleet) -> Option<String> {
    match fleet.verdict {
        Some(Verdict::Illegal) => Some(t!("mission-illegal-fleet")),
        _ if fleet.is_over_limit() => Some(t!("mission-over-limit", limit = MAX_FLEET_SP)),
        Some(Verdict::Ask) => Some(word(&Verdict::Ask.name())),
        _ => None,
    }
}

/// A side's emblem, name and marks.
pub fn banner(table: &LiveMission, side: Side) -> Html {
    html! {
        <h2 class="side-banner">
            { icon(side.word()) }
            <span class="player">{ fitted(&word(&table.player(side))) }</span>
            if table.initiative == Some(side) {
                <span class="tag">{ t!("mission-initiative") }</span>
            }
            if let Some(mark) = mark(table.fleet(side)) {
                <span class="tag warning">{ mark }</span>
            }
        </h2>
    }
}

pub fn player_field(table: &LiveMission, side: Side) -> Field {
    let rename = table.edit(move |name| Action::NamePlayer { side, name });
    Field::text(&t!("mission-player-of", side = side.word()), &table.fleet(side).name, rename)
}

/// Goes to a page of the fleet section, which fills in this side and comes back.
pub fn fetch(table: &LiveMission, side: Side, page: Page) -> Callback<MouseEvent> {
    table.on(move |table| {
        setup::store(table);
        route::go(&format!("{}?side={side}", page.address()));
    })
}

fn fleet(table: &LiveMission, side: Side) -> Html {
    let set_resource = table.edit(move |sp| Action::SetResource { side, sp });
    let label = t!("mission-resource-of", side = side.colour());
    html! {
        <section class={classes!("side", side.word())}>
            <div class="card">
                { banner(table, side) }
                <div class="pair wide-first">
                    { player_field(table, side).caption(&t!("mission-player")).placeholder(&word(&side.colour())).view() }
                    { Field::number(&label, table.fleet(side).resource, set_resource).caption(&t!("mission-resource")).view() }
                </div>
                <div class="ship-fields">{ for table.ships(side).map(|(id, ship)| ship_row(table, id, ship)) }</div>
                { corrections::override_note(table, side) }
                <div class="row">
                    { button("button", &t!("ship-add"), table.tap(Action::AddShip { side })) }
                    if table.stage != Stage::QuickScore && !table.is_guest() {
                        { button("button", &t!("ready-scan"), fetch(table, side, Page::Scan)) }
                        { button("button", &t!("ready-import"), fetch(table, side, Page::Fleet)) }
                    }
                </div>
                { hint(&t!("ship-sp-hint")) }
            </div>
        </section>
    }
}

fn ship_row(table: &LiveMission, id: ShipId, ship: &Ship) -> Html {
    let remove = Action::RemoveShip { side: id.side, ship: id.ship, keep_names: true };
    let remove = icon_button("bin", &t!("ship-remove", ship = table.ship_name(id)), table.tap(remove));
    html! { <div class="ship-row">{ ship_fields(table, id, ship) }{ remove }</div> }
}

pub fn ship_fields(table: &LiveMission, id: ShipId, ship: &Ship) -> Html {
    let rename = table.edit(move |name| Action::NameShip { side: id.side, ship: id.ship, name });
    let label = t!("ship-name-of", side = id.side.colour(), place = id.ship + 1);
    let name = Field::text(&label, &ship.name, rename)
        .caption(&t!("ship-caption"))
        .placeholder(&word(&table.ship_name(id)));
    let fields = [
        name,
        skill_field(table, id).caption(&t!("ship-skill-caption")),
        cost_field(table, id).caption(&t!("ship-sp-caption")),
    ];
    fields.into_iter().map(Field::view).collect()
}

pub fn skill_field(table: &LiveMission, id: ShipId) -> Field {
    let set =
        table.edit(move |skill| Action::SetSkill { side: id.side, ship: id.ship, skill, in_play: false });
    Field::number(
        &t!("ship-skill-field", ship = table.ship_name(id)),
        table.ship(id).ok().and_then(|it| it.skill),
        set,
    )
    .open_if(table.speaks_for(id.side.seat()))
}

pub fn cost_field(table: &LiveMission, id: ShipId) -> Field {
    let set = table.edit(move |cost| Action::SetCost { side: id.side, ship: id.ship, cost });
    Field::number(
        &t!("ship-sp-field", ship = table.ship_name(id)),
        table.ship(id).ok().and_then(|it| it.cost),
        set,
    )
    .open_if(table.speaks_for(id.side.seat()))
}
