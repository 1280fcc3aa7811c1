//! What ships are called.

use chaos_rules::words::Message;

use crate::support::mission::*;

#[test]
fn ships_typed_with_one_name_are_numbered_wherever_they_are_named() {
    let mut table = (*mission("0, 0", "0")).clone();
    for ship in table.sides.iter_mut().flat_map(|fleet| &mut fleet.ships) {
        ship.name = "Jem'Hadar Attack Ship".parse().unwrap();
    }
    assert_eq!(table.ship_name(R2).english(), "Jem'Hadar Attack Ship 2");
    assert_eq!(table.labels(&Message::english).of(B1), "Jem'Hadar Attack Ship 3");
}

#[test]
fn a_crowd_in_reach_is_counted_and_not_listed() {
    let fleet = ["0"; 12].join(",");
    let words = mission(&fleet, &fleet).reach_of(R1);
    assert_eq!(words, "Red 1 can affect the 23 ships that share its column.");
}
