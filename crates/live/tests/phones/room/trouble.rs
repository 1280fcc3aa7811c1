//! An evening on which things are corrected, and phones come and go.

use chaos_live::{Invitation, room::Need};
use chaos_rules::{
    desk::{Action, Arrival},
    fleet,
    link::Origin,
    log::Control,
    mission::{Mission, Side::Red},
    prelude::*,
};
use serde_json::json;

use super::hall::*;

fn rename(hall: &mut Hall, phone: usize, name: &str) {
    let player = hall.phones[phone].member.player().unwrap();
    hall.game.act(Action::Rename { player, name: Name::clipped(name) }, hall.now).unwrap();
    hall.wait(2 * SECOND);
}

fn send_fleet(hall: &mut Hall, phone: usize, cost: usize) {
    let fleet = fleet::read(&format!("Flagship Cedar {cost}")).ok();
    let (code, now) =
        (fleet::Player { name: Name::clipped("Ada"), fleet }.link().unwrap(), hall.time_on(phone));
    hall.phones[phone].member.check_in(code, now);
    hall.wait(SECOND);
}

fn give_seat(hall: &mut Hall) {
    let [Need::Seat { phone, .. }] = hall.floor().needs[..] else { panic!("no request") };
    hall.room.give_seat(phone, &mut hall.game, hall.now);
    hall.wait(2 * SECOND);
}

#[test]
fn a_name_that_is_corrected_before_round_1_keeps_its_phone() {
    let mut hall = Hall::new(1);
    let phone = hall.check_in("Aad");
    rename(&mut hall, phone, "Ada");
    assert!(hall.phones[phone].member.player().is_some());
    hall.game.control(Control::Undo, hall.now).unwrap();
    hall.wait(2 * SECOND);
    assert!(hall.phones[phone].member.player().is_some());
}

#[test]
fn a_game_stays_the_tables_when_a_name_is_corrected_in_mid_round() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    let (mission, stored) =
        (hall.won(red, Red), hall.phones[red].member.game_link().unwrap().start("table", hall.now).unwrap());
    rename(&mut hall, blue, "Bo");
    for phone in [red, blue] {
        let now = hall.time_on(phone);
        assert!(hall.phones[phone].member.is_own_game(&Origin::of(&stored.to_json())));
        hall.phones[phone].member.confirm(&mission, now);
    }
    hall.wait(2 * SECOND);
    assert_eq!(hall.winner_at(1), hall.phones[red].member.player());
}

#[test]
fn a_game_stays_the_tables_when_a_player_retypes_their_name_but_not_after_a_swap() {
    let mut hall = Hall::paired(4, 1);
    let ([red, blue], [other, _]) = (hall.at(1), hall.at(2));
    let mission = hall.won(red, Red);
    let mut retyped = mission.clone();
    retyped.sides[0].name = Name::clipped("The Admiral");
    assert!(hall.phones[red].member.place_of(&retyped).is_some());
    let players = [blue, other].map(|phone| hall.phones[phone].member.player().unwrap());
    hall.game.act(Action::Swap { round: hall.round(), players }, hall.now).unwrap();
    hall.wait(2 * SECOND);
    for phone in [red, blue, other] {
        assert!([&mission, &retyped].iter().all(|game| hall.phones[phone].member.place_of(game).is_none()));
    }
}

#[test]
fn a_namesake_does_not_take_the_place_of_someone_who_checked_in_at_the_desk() {
    let mut hall = Hall::new(1);
    let who = Arrival::New(Name::clipped("Sam"));
    hall.game.act(Action::CheckIn { who, fleet: None, alias: None }, hall.now).unwrap();
    let (before, phone) = (hall.game.to_json(), hall.check_in("Sam"));
    assert_eq!((hall.phones[phone].member.player(), hall.game.to_json()), (None, before));
    give_seat(&mut hall);
    assert!(hall.phones[phone].member.player().is_some());
}

#[test]
fn a_phone_cannot_fill_the_log_with_fleets_or_undo_a_drop_and_is_told_so() {
    let mut hall = Hall::new(1);
    let [eager, dropped] = ["Ada", "Bo"].map(|name| hall.check_in(name));
    let player = hall.phones[dropped].member.player().unwrap();
    hall.game.act(Action::Drop { player }, hall.now).unwrap();
    let before = hall.game.log().len();
    send_fleet(&mut hall, dropped, 20);
    (20..35).for_each(|cost| send_fleet(&mut hall, eager, cost));
    assert_eq!((hall.game.log().len() - before, hall.game.state().has_dropped(player)), (10, true));
    assert!(hall.phones.iter().all(|phone| phone.member.refusal().is_some()));
}

#[test]
fn a_phone_that_gets_its_seat_back_brings_its_result() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    let name = hall.game.state().name(hall.phones[red].member.player().unwrap()).to_owned();
    hall.phones[red].is_cut_off = true;
    hall.confirm(red, Red);
    hall.check_in(&name);
    give_seat(&mut hall);
    hall.phones[red].is_cut_off = false;
    let (code, now) =
        (fleet::Player { name: Name::clipped(&name), fleet: None }.link().unwrap(), hall.time_on(red));
    hall.phones[red].member.check_in(code, now);
    hall.wait(8 * SECOND);
    give_seat(&mut hall);
    hall.confirm(blue, Red);
    hall.wait(2 * SECOND);
    assert_eq!(hall.winner_at(1), hall.phones[red].member.player());
}

#[test]
fn nobody_is_sent_to_a_game_on_a_phone_that_they_cannot_reach() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    let hosted: Invitation = crate::table::Table::new(Mission::default(), 1).host.invitation();
    let game = hall.phones[red].member.game_link().unwrap().start("table", hall.now).unwrap();
    let (mission, now) = (game.state(), hall.time_on(red));
    hall.phones[red].member.follow(mission, Some(hosted), now);
    for lost in [None, Some(red), None, Some(blue)] {
        hall.phones.iter_mut().enumerate().for_each(|(at, phone)| phone.is_cut_off = lost == Some(at));
        hall.wait(12 * SECOND);
        let place = hall.phones[blue].member.place().unwrap();
        assert_eq!([place.game_to_join().is_some(), place.gives_way(mission)], [lost.is_none(); 2]);
    }
}

#[test]
fn a_game_that_was_played_here_is_left_only_by_choice() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    let hosted: Invitation = crate::table::Table::new(Mission::default(), 1).host.invitation();
    let mut game = hall.phones[red].member.game_link().unwrap().start("table", hall.now).unwrap();
    let (unplayed, now) = (game.state().clone(), hall.time_on(blue));
    game.act(chaos_rules::mission::Action::Start, hall.now).unwrap();
    hall.phones[blue].member.follow(game.state(), Some(hosted), now);
    hall.wait(2 * SECOND);
    let member = &hall.phones[red].member;
    assert_eq!(member.game_to_join(&unplayed, None), Some(hosted));
    assert_eq!(member.game_to_join(game.state(), None), None);
    assert_eq!(member.game_to_join(game.state(), Some(hosted)), Some(hosted));
}

#[test]
fn a_call_at_a_time_that_no_clock_shows_is_left_out() {
    let mut hall = Hall::paired(2, 1);
    let players = hall.at(1).map(|phone| hall.phones[phone].member.player());
    hall.tamper(0, json!({ "game": [1, players], "call": 9_000_000_000_000_000_i64 }));
    assert_eq!(hall.floor().needs, []);
}

#[test]
fn a_judges_call_follows_its_player_through_a_new_draw_and_into_the_next_round() {
    let mut hall = Hall::paired(4, 1);
    let now = hall.time_on(0);
    hall.phones[0].member.call_judge(true, now);
    let called = |hall: &mut Hall| {
        hall.wait(2 * SECOND);
        let place = hall.phones[0].member.place().unwrap();
        let [Need::Judge { table, players, .. }] = hall.floor().needs[..] else { panic!("no call") };
        assert!(place.is_calling && table == place.table);
        players
    };
    called(&mut hall);
    hall.game.act(Action::PairAgain { round: hall.round() }, hall.now).unwrap();
    called(&mut hall);
    (0..4).for_each(|phone| hall.confirm(phone, Red));
    called(&mut hall);
    hall.pair();
    let players = called(&mut hall);
    hall.room.answer_call(players);
    hall.wait(2 * SECOND);
    assert_eq!((hall.floor().needs, hall.phones[0].member.place().unwrap().is_calling), (vec![], false));
}

#[test]
fn a_phone_that_slept_through_the_rooms_end_hears_of_it() {
    let mut hall = Hall::paired(2, 1);
    hall.phones[0].is_cut_off = true;
    hall.room.end();
    hall.wait(MINUTE);
    hall.phones[0].is_cut_off = false;
    hall.wait(2 * SECOND);
    assert!(hall.phones[0].member.kept().has_ended);
}
