//! How many ships a side with no list has, and what they are called.

use chaos_rules::mission::{Action, Ship, ShipId, Side};

use crate::{mission::LiveMission, prelude::*};

pub fn view(table: &LiveMission, side: Side) -> Html {
    let count = table.fleet(side).ships.len();
    let step = |sign: &str, label: String, action: Action| {
        let refused = !table.allows(&action);
        Button::new("button repeats", sign.into(), table.tap(action)).refused(refused).named(&label).view()
    };
    let name = |(id, ship): (ShipId, &Ship)| {
        let rename = table.edit(move |name| Action::NameShip { side, ship: id.ship, name });
        let label = t!("ready-ship", side = side.colour(), place = id.ship + 1);
        Field::text(&label, &ship.name, rename).placeholder(&word(&table.ship_name(id))).view()
    };
    let fewer = Action::RemoveShip { side, ship: count.saturating_sub(1), keep_names: true };
    html! {
        <section class="bare-fleet">
            <div>
                { step("−", t!("ready-ship-fewer"), fewer) }
                <b role="status">{ t!("ready-ships", count) }</b>
                { step("+", t!("ready-ship-more"), Action::AddShip { side }) }
            </div>
            { folded(&t!("ready-name-ships"), &[table.ships(side).map(name).collect()]) }
        </section>
    }
}
