//! Invitations that may be in print. Each still leads to its room, and its host still gives the same one.

use chaos_live::{Invitation, room::Roll};
use chaos_rules::{desk::Desk, log::Kind, prelude::*};
use serde_json::Value;

#[test]
fn the_v3_invitations_lead_to_their_rooms() {
    let links: Vec<Value> =
        serde_json::from_str(include_str!("../../../../tests/links/v3-events.json")).unwrap();
    let fragments = links.iter().map(|link| link["fragment"].as_str().unwrap());
    let invitations = Vec::from_iter(fragments.filter_map(|link| Invitation::read(link).ok()));
    let rooms = [
        (Kind::Mission, "XXG3wpjjatJ7cne1"),
        (Kind::Council, "3s3BUjxqrH-u6cgG"),
        (Kind::Desk, "cNTQ-yiKYV1skRlD"),
    ];
    assert_eq!(
        Vec::from_iter(invitations.iter().map(|it| (it.game, it.room()))),
        rooms.map(|(game, room)| (game, room.into()))
    );
    let desk = Game::new("desk", Desk::default(), 0).unwrap();
    assert_eq!(Roll::new([3; 32], &desk, 0).invitation(), invitations[2]);
}
