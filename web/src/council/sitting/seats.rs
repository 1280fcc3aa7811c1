//! Round a tablet: each House has a seat on an edge, turned to its player.

use chaos_rules::log::{Reading, minutes_and_seconds};
use yew::prelude::*;

use crate::{
    council::{LiveEvening, hourglass::need},
    kit::{
        media::use_media,
        prefs::{COUNCIL_LAYOUT, Layout},
    },
};

/// Three seats along one side. In rem, so that large text gets the list instead.
const ROOMY: &str =
    "(min-width: 56rem) and (min-height: 37.5rem), (min-width: 37.5rem) and (min-height: 56rem)";
const UPRIGHT: &str = "(orientation: portrait)";
const TOUCHED: &str = "(pointer: coarse)";

/// How a screen that is large enough for seats lies.
#[derive(Clone, Copy)]
pub enum Room {
    Wide,
    Upright,
}

#[hook]
pub fn use_room() -> Option<Room> {
    let (is_roomy, is_upright) = (use_media(ROOMY), use_media(UPRIGHT));
    is_roomy.then_some(if is_upright { Room::Upright } else { Room::Wide })
}

/// Until the table chooses, a touch screen has seats, and a screen with a mouse has the list.
#[hook]
pub fn use_wanted() -> bool {
    let is_touched = use_media(TOUCHED);
    COUNCIL_LAYOUT.get().map_or(is_touched, |chosen| chosen == Layout::Seats)
}

pub fn want(seats: bool) {
    COUNCIL_LAYOUT.set(&Some(if seats { Layout::Seats } else { Layout::List }));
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
