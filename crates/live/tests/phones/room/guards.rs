//! What a phone at an event must not be able to do.

use chaos_live::{
    Post, To,
    room::{Need, Roll, Room},
};
use chaos_rules::{
    desk::{Action, Plan},
    log::{Control, write_json},
    mission::Side::Red,
    prelude::*,
};
use serde_json::json;

use super::hall::*;

#[test]
fn nobody_reports_calls_or_invites_for_a_table_that_is_not_theirs() {
    let mut hall = Hall::paired(4, 1);
    let (theirs, others) = (hall.at(1), hall.at(2));
    let players = others.map(|phone| hall.phones[phone].member.player());
    let invitation =
        crate::table::Table::new(chaos_rules::mission::Mission::default(), 1).host.invitation().link("");
    let before = (hall.game.to_json(), hall.floor());
    for (phone, players) in [
        (theirs[0], players),
        (theirs[1], players),
        (theirs[0], [hall.phones[theirs[0]].member.player(), players[1]]),
    ] {
        let confirmed = json!({ "winner": Red, "points": [100, 0] });
        hall.tamper(
            phone,
            json!({ "game": [1, players], "confirmed": confirmed, "call": 5, "invitation": invitation }),
        );
        assert_eq!((hall.game.to_json(), hall.floor()), before);
        assert!(others.iter().all(|phone| hall.phones[*phone].member.place().unwrap().invitation.is_none()));
    }
    let own = theirs.map(|phone| hall.phones[phone].member.player());
    hall.tamper(theirs[0], json!({ "game": [1, own], "invitation": invitation }));
    assert_eq!(
        hall.phones[theirs[1]].member.place().unwrap().invitation.map(|it| it.link("")),
        Some(invitation)
    );
}

#[test]
fn a_held_seat_changes_phones_only_by_the_organisers_tap() {
    let mut hall = Hall::new(1);
    let (old, before) = (hall.check_in("Ada"), hall.game.to_json());
    let new = hall.check_in("ada");
    assert_eq!((hall.phones[new].member.player(), hall.game.to_json()), (None, before));
    hall.restart_desk();
    hall.wait(8 * SECOND);
    let [Need::Seat { phone, player }] = hall.floor().needs[..] else { panic!("no request") };
    hall.room.give_seat(phone, &mut hall.game, hall.now);
    hall.wait(2 * SECOND);
    assert_eq!([old, new].map(|phone| hall.phones[phone].member.player()), [None, Some(player)]);
}

#[test]
fn the_name_of_someone_who_plays_by_cards_is_not_for_the_taking_once_they_are_paired() {
    let mut hall = Hall::new(1);
    hall.game.act(Action::Enter { names: ["Ada", "Bo"].map(Name::clipped).into() }, hall.now).unwrap();
    hall.pair();
    let (before, phone) = (hall.game.to_json(), hall.check_in("Ada"));
    let [Need::Seat { phone: id, .. }] = hall.floor().needs[..] else { panic!("no request") };
    hall.room.turn_away(id);
    hall.wait(3 * SECOND);
    let member = &hall.phones[phone].member;
    assert_eq!((member.player(), member.refusal().is_some(), hall.game.to_json()), (None, true, before));
}

#[test]
fn a_seat_does_not_pass_to_whoever_gets_its_number_after_undo() {
    let mut hall = Hall::new(1);
    let phone = hall.check_in("Ada");
    hall.game.control(Control::Undo, hall.now).unwrap();
    hall.game.act(Action::Enter { names: vec![Name::clipped("Bo")] }, hall.now).unwrap();
    hall.wait(3 * SECOND);
    assert_eq!((hall.phones[phone].member.player(), hall.game.state().players().count()), (None, 1));
}

#[test]
fn no_phone_is_sent_a_fleet_a_note_or_a_draw_that_is_not_shown() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    let (players, note) =
        ([red, blue].map(|phone| hall.phones[phone].member.player().unwrap()), "Slow play".parse().unwrap());
    hall.game.act(Action::NoteTable { round: hall.round(), players, note }, hall.now).unwrap();
    [red, blue].into_iter().for_each(|phone| hall.confirm(phone, Red));
    hall.wait(SECOND);
    let plan = Box::new(Plan { check_pairings: true, ..hall.game.state().plan().clone() });
    hall.game.act(Action::ChangePlan { plan }, hall.now).unwrap();
    hall.pair();
    let seen = hall.phones[red].member.desk().unwrap();
    assert_eq!((seen.state().rounds().count(), hall.game.state().rounds().count()), (1, 2));
    for private in ["Flagship", "Slow play"] {
        assert!(hall.game.to_json().contains(private) && !seen.to_json().contains(private), "{private}");
        assert!(!write_json(hall.phones[red].member.kept()).contains(private));
    }
}

#[test]
fn another_desk_and_replayed_messages_change_nothing() {
    let mut hall = Hall::paired(2, 1);
    let now = hall.time_on(0);
    hall.phones[0].member.call_judge(true, now);
    hall.wait(SECOND);
    hall.phones[0].member.call_judge(false, now);
    hall.wait(6 * SECOND);
    hall.restart_desk();
    hall.wait(SECOND);
    let mut poser = Room::new(Roll::new([9; 32], &hall.game, hall.now), [8; 32]);
    poser.end();
    poser.follow(&mut hall.game, hall.now);
    let facts = |hall: &Hall| {
        (
            hall.game.to_json(),
            hall.floor().needs,
            hall.phones[0].member.place(),
            hall.phones[0].member.kept().has_ended,
        )
    };
    let before = facts(&hall);
    let reflected: Vec<Post> = hall.heard.iter().map(|post| Post { to: To::All, ..post.clone() }).collect();
    for post in [poser.posts(), hall.heard.clone(), reflected].concat() {
        hall.deliver(&post);
        hall.room.follow(&mut hall.game, hall.now);
        assert_eq!(facts(&hall), before);
    }
}
