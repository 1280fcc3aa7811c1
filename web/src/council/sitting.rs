//! A council while the sand runs. Nothing here opens a keyboard or a dialog.

mod compass;
mod dock;
mod seats;
mod speech;
mod voice;

pub use self::{
    compass::{breaking_point, compass},
    voice::{prepare_voice, voice_switch},
};
use crate::{
    council::{
        LiveEvening, Sheet,
        hourglass::{glass, reading, stakes, urgency},
        pledges::{Mode, rows},
    },
    prelude::*,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: LiveEvening,
}

#[component]
pub fn Sitting(Props { table }: &Props) -> Html {
    use_language();
    let modes = use_state_eq(|| Mode::Pledge);
    let (room, wants_seats) = (seats::use_room(), seats::use_wanted());
    voice::use_calls(table);
    let (Some(council), Some(clock)) = (&table.council, table.clock) else { return Html::default() };
    let sector = council.sector.filter(|_| *modes != Mode::Compass);
    let seated_in = room.filter(|_| sector.is_some() && wants_seats);
    let (layout, floor) = match (sector, seated_in) {
        (None, _) => ("at-compass", compass::view(table, council, &modes)),
        (Some(sector), None) => {
            ("in-rows", html! { <div class="pledges">{ for rows(table, sector, Some(&modes)) }</div> })
        }
        (Some(sector), Some(room)) => ("seated", seats::view(table, clock, room, &rows(table, sector, None))),
    };
    let is_facing = seated_in.is_none() && FACE_TO_FACE.get();
    let class = classes!(
        "screen",
        "sitting",
        "many-hands",
        layout,
        urgency(clock),
        is_facing.then_some("two-faced"),
        // On a phone, the hourglass has the room that the Houses leave.
        match table.houses.len() {
            ..=4 => Some("few-houses"),
            5 | 6 => None,
            _ => Some("crowded"),
        },
    );
    html! {
        <div {class}>
            <header class="sand-bar">
                { glass(clock) }
                { reading(table, council, clock, false) }
                { (is_facing || seated_in.is_some()).then(|| reading(table, council, clock, true)) }
                { menu_button(Sheet::Menu) }
                { stakes(council.sector) }
            </header>
            <main class="floor">{ floor }</main>
            { dock::view(table, council, clock, &modes, room.map(|_| wants_seats)) }
        </div>
    }
}
