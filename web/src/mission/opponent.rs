//! The mission on a phone that has joined it: the same screens, on which a player enters their own side.

use chaos_rules::{
    log::{Command, Control, Rules, Seat, Slot, read_json},
    mission::{Action, Mission, Piece, Side, Stage},
};

use crate::{
    mission::{LiveMission, Sheet, fleets, panels, play, referee, result},
    phones::{Guest, Joins, out_of_touch, touch_line},
    prelude::*,
};

impl Joins for Mission {
    const SLOT: Slot = Slot::Mission;

    fn stand_in() -> Self {
        Self::at(Stage::SettingUp)
    }

    fn badge(seat: Seat) -> (&'static str, Html) {
        let side = Side::at(seat).unwrap_or(Side::Red).word();
        (side, icon(side))
    }

    fn owners_seat(&self) -> Option<Seat> {
        OWNER_NAMES.get().side_in(self).map(Side::seat)
    }

    fn seat_to_join(&self) -> Option<Seat> {
        OWNER_NAMES.get().side_to_join(self).map(Side::seat)
    }

    fn note_seat(&self, seat: Seat) {
        if let Some(side) = Side::at(seat).filter(|side| !self.fleet(*side).name.is_empty()) {
            let players = self.sides.clone().map(|fleet| fleet.name);
            owner::change_names(|owner| owner.pick(&players[side], &players));
        }
    }

    /// The name and fleet that they brought to the wrong side go with them.
    fn before_changing_seat(table: &LiveMission) {
        let last = table.with_game(|game| game.to_undo()?.action.clone());
        if matches!(last, Some(Action::SetFleet { .. } | Action::NamePlayer { .. }))
            && table.may(&Command::Control(Control::Undo))
        {
            table.obey(Control::Undo);
        }
    }

    fn menu_items(table: &LiveMission) -> Html {
        html! { <>{ referee::call(table) }{ item("red", &t!("mission-fleets"), open(Sheet::Fleets)) }</> }
    }

    fn screen(guest: Guest<Self>) -> Html {
        // Rows are drawn again only when their ship changes, and whose they are is no part of that.
        let key = format!("{:?}", guest.seat);
        html! { <><Opponent {key} ..guest /></> }
    }
}

#[component]
fn Opponent(guest: &Guest<Mission>) -> Html {
    let (table, side) = (&guest.table, guest.seat.and_then(Side::at));
    let (chosen, pane) = (use_state_eq(|| None::<Piece>), use_state_eq(play::Pane::default));
    referee::use_referee(side.map(|_| table));
    use_screen((table.stage, table.outcome.is_some()));
    let joining = side.filter(|_| guest.joined.facts().is_in_touch).map(|side| (side, table.clone()));
    use_effect_with((table.id(), joining.is_some()), move |_| {
        let brought = joining
            .and_then(|(side, table)| Some((owner::at(table.event.as_ref()).bring_to(&table, side)?, table)));
        if let Some((action, table)) = brought {
            // This is no tap of theirs, so it leaves what they have yet to read.
            let unread = table.refusal();
            if table.act(action) {
                table.refuse(unread);
            }
        }
    });
    // A record goes by its owner's name, and this may be the first that the phone hears of it.
    use_effect_with(side.map(|side| table.fleet(side).name.clone()), |name| {
        if let Some(name) = name.as_ref().filter(|_| OWNER_NAMES.get().name.is_empty()) {
            owner::change_names(|owner| owner.rename(name));
        }
    });
    // A ship's sheet knows it by a number, which may now be another's.
    let renumberings = table.with_game(|game| {
        game.stamped()
            .filter_map(|(_, entry)| entry.action.as_ref())
            .filter(|it| Mission::renumbers(it))
            .count()
    });
    let told = table.clone();
    use_effect_with((table.id(), renumberings), |_| {
        move || {
            if matches!(read_json(&route::panel()), Some(Sheet::Ship(_) | Sheet::Stranded(_))) {
                route::close_panel();
                told.refuse(Some(say!("kit-sheet-closed")));
            }
        }
    });
    let screen = match (&table.outcome, table.stage) {
        (Some(outcome), _) => result::view(table, outcome),
        (None, Stage::Playing) => play::view(table, &chosen, &pane, Some(touch_line(guest))),
        (None, _) => getting_ready(table, side, touch_line(guest)),
    };
    let sheet = guest.route.sheet().and_then(|sheet| match sheet {
        Sheet::Menu | Sheet::Invite | Sheet::Rematch => None,
        sheet => panels::view(table, sheet),
    });
    html! { <>{ out_of_touch(guest) }{ screen }{ sheet }</> }
}

fn getting_ready(table: &LiveMission, side: Option<Side>, touch: Html) -> Html {
    let body = html! {
        <>
            <div class="hero"><h2>{ word(&table.versus()) }</h2><p>{ t!("opponent-waits") }</p></div>
            { side.map(|_| fleets::view(table)) }
        </>
    };
    let top = title_bar(&t!("ready-title"), menu_button(Sheet::Menu));
    screen("narrow", top, &[body], &[refusal(table), undo_row(table, touch)])
}
