//! Where this phone's player sits in a round.

use chaos_rules::{
    event::{FleetRules, TableNumber},
    link::RoundCode,
    log::Millis,
    mission::{Fleet, Invitation},
    text::Name,
};
use kit::{owner::Owner, words::word};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    /// Everyone in the code.
    pub names: Vec<Name>,
    pub player: Option<Name>,
    /// A player with none has the bye.
    table: Option<TableNumber>,
    opponent: Option<Name>,
    /// The usual fleet, which their game begins with.
    fleet: Option<String>,
    starts: Option<Millis>,
}

impl Seat {
    /// With their game. `chosen` is a name that was tapped, or blank once the player has asked for the list.
    pub fn find(code: &RoundCode, chosen: Option<&str>) -> (Self, Option<Invitation>) {
        let (owner, names) = (Owner::read(), code.players());
        let only = |is_it: &dyn Fn(&str) -> bool| {
            let mut fitting = names.iter().copied().filter(|name| is_it(name));
            fitting.next().filter(|_| fitting.next().is_none())
        };
        let player = match chosen {
            Some(chosen) => only(&|name| name == chosen),
            None => {
                only(&|name| name.eq_ignore_ascii_case(&owner.name)).or(only(&|name| owner.goes_by(name)))
            }
        };
        let seating = player.and_then(|player| code.seating_of(player));
        let mut invitation = seating.map(|seating| code.invitation(seating));
        let own_side =
            invitation.iter_mut().flat_map(|it| &mut it.setup.sides).find(|side| Some(&side.name) == player);
        if let Some((side, usual)) = own_side.zip(owner.side(&FleetRules::default())) {
            // The code has none of the event's rulings, and the desk has judged the fleet.
            *side = Fleet { name: side.name.clone(), verdict: None, ..usual };
        }
        let seat = Self {
            player: player.cloned(),
            table: seating.map(|seating| seating.table),
            opponent: seating.and_then(|it| it.players.iter().find(|name| Some(*name) != player)).cloned(),
            names: names.into_iter().cloned().collect(),
            fleet: owner.fleet.map(|fleet| word(&fleet.title())),
            starts: code.starts,
        };
        (seat, invitation)
    }
}
