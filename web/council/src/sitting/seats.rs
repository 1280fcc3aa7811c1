//! Round a tablet: each House has a seat on an edge, turned to its player.

use chaos_rules::log::{Reading, minutes_and_seconds};
use kit::shell;
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::{LiveEvening, hourglass::need};

const PREF: &str = "council-layout";

#[wasm_bindgen(raw_module = "council/room", js_namespace = room)]
extern "C" {
    #[wasm_bindgen(js_name = hasRoomForSeats)]
    fn has_room_for_seats() -> bool;
    #[wasm_bindgen(js_name = isUpright)]
    fn is_upright() -> bool;
    #[wasm_bindgen(js_name = isTouched)]
    fn is_touched() -> bool;
    #[wasm_bindgen(js_name = watchRoom)]
    fn watch_room(listener: Option<&Closure<dyn Fn()>>);
}

/// How a screen that is large enough for seats lies.
#[derive(Clone, Copy)]
pub enum Room {
    Wide,
    Upright,
}

#[hook]
pub fn use_room() -> Option<Room> {
    let redraw = use_force_update();
    use_effect_with((), |()| {
        let listener = Closure::<dyn Fn()>::new(move || redraw.force_update());
        watch_room(Some(&listener));
        move || {
            watch_room(None);
            drop(listener);
        }
    });
    has_room_for_seats().then(|| if is_upright() { Room::Upright } else { Room::Wide })
}

/// Until the table chooses, a touch screen has seats, and a screen with a mouse has the list.
pub fn are_wanted() -> bool {
    match shell::pref(PREF).as_str() {
        "" => is_touched(),
        chosen => chosen == "seats",
    }
}

pub fn want(seats: bool) {
    shell::set_pref(PREF, if seats { "seats" } else { "list" });
}

/// How many sit at the near, left, far and right edges.
fn places(houses: usize, room: Room) -> [usize; 4] {
    let (one_side, other_side) = (houses.saturating_sub(2) / 2, houses.saturating_sub(1) / 2);
    match (houses, room) {
        (..=2, _) => [1, 0, 1, 0],
        (3, _) => [1, 1, 0, 1],
        (_, Room::Wide) => [one_side, 1, other_side, 1],
        (_, Room::Upright) => [1, other_side, 1, one_side],
    }
}

/// The Houses sit clockwise in turn order, from the near edge.
pub fn view(table: &LiveEvening, clock: Reading, room: Room, rows: &[Html]) -> Html {
    let (time, mut rows_left) = (minutes_and_seconds(clock.left), rows.iter());
    let need = need(table.outlook().map_or(0, |outlook| outlook.needed));
    let seat = |row: &Html| {
        html! {
            <div class="house-seat">
                { row.clone() }
                <p class="seat-call" aria-hidden="true"><b>{ &time }</b>{ &need }</p>
            </div>
        }
    };
    let edge = |count| html! { <div class="edge">{ rows_left.by_ref().take(count).map(seat).collect::<Html>() }</div> };
    places(rows.len(), room).into_iter().map(edge).collect()
}
