//! A House's inputs.

use chaos_rules::{
    council::{Action, Evening, House, Reward, Source::*, Step},
    log::{Command, Control, Mark, Seated},
    prelude::*,
};

use crate::table::*;

#[test]
fn a_pledge_shows_at_once_on_its_own_phone_and_after_one_round_trip_on_all() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    assert_eq!((pledges(table.shown(0)).len(), pledges(table.shown(1)).len()), (1, 0));
    table.wait(300);
    assert_eq!(pledges(table.shown(1)), [(0, Clue, false)]);
    table.assert_in_step();
}

#[test]
fn a_pledge_that_the_hosts_own_taps_leave_no_room_for_is_refused_to_its_sender() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    [Clue, Card].into_iter().for_each(|source| table.act(pledge(0, source)));
    table.wait(SECOND);
    told(&table, 0, &["Ash +2 Clue” did not count"]);
    assert_eq!(pledges(table.game.state()).len(), 2);
    table.assert_in_step();
}

#[test]
fn taking_back_a_pledge_that_is_still_on_its_way_takes_back_that_one() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    table.tap(0, Action::RemovePledge { id: 1 });
    // On the host, this one is number 1.
    table.act(pledge(0, Card));
    assert_eq!(pledges(table.shown(0)), []);
    table.wait(SECOND);
    assert_eq!(pledges(table.game.state()), [(0, Card, false)]);
    table.tap(0, Action::RemovePledge { id: 1 });
    table.wait(SECOND);
    assert_eq!(pledges(table.game.state()), []);
    told(&table, 0, &[]);
}

/// Ash pledges a Clue and a card with no signal, which returns after the sand has run out.
fn arrived_late() -> Table<Evening> {
    let mut table = council();
    table.phones[0].is_cut_off = true;
    [Clue, Card].into_iter().for_each(|source| table.tap(0, pledge(0, source)));
    table.reload(0);
    assert_eq!(pledges(table.shown(0)).len(), 2);
    table.wait(2 * MINUTE);
    assert_eq!(table.run(0, Command::Action(pledge(0, Luxury))).unwrap_err().code, "closed");
    table.phones[0].is_cut_off = false;
    table.wait(6 * SECOND);
    table
}

#[test]
fn a_pledge_that_was_made_in_time_and_arrived_late_waits_for_the_host() {
    let mut table = arrived_late();
    table.restart_host(0);
    table.act(Action::Close);
    let late = table.host.late(&table.game, table.now);
    assert_eq!((late.len(), pledges(table.game.state()).len()), (2, 0));
    assert!(table.phones[0].follower.pending().iter().all(|(_, is_late)| *is_late));
    for _ in 0..2 {
        table.host.admit(late[0].by, &mut table.game, table.now);
    }
    table.host.turn_down(late[1].by);
    table.wait(3 * SECOND);
    assert_eq!(pledges(table.game.state()), [(0, Clue, true)]);
    told(&table, 0, &["left it out"]);
    table.assert_in_step();
}

#[test]
fn a_late_pledge_that_nobody_took_is_refused_once_the_council_is_resolved() {
    let mut table = arrived_late();
    table.act(Action::Resolve);
    break_out(&mut table);
    table.wait(3 * SECOND);
    assert_eq!(pledges(table.game.state()), []);
    told(&table, 0, &["moved on", "moved on"]);
}

#[test]
fn a_pledge_that_crossed_with_an_early_close_counts_when_the_council_reopens() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    table.act(Action::Close);
    table.wait(SECOND);
    assert_eq!(table.host.late(&table.game, table.now).len(), 1);
    table.act(Action::Reopen);
    table.wait(SECOND);
    assert_eq!(pledges(table.shown(1)), [(0, Clue, false)]);
}

#[test]
fn a_house_enters_its_own_pledges_and_reward_and_nothing_else() {
    let mut table = council();
    for house in 0..3 {
        (0..2).for_each(|_| table.act(pledge(house, Clue)));
    }
    table.wait(SECOND);
    let reward = |house| Action::ChooseReward { house: House::clamped(house), reward: Reward::Momentum };
    let others =
        [pledge(3, Card), Action::RemovePledge { id: 3 }, Action::Close, reward(1)].map(Command::Action);
    for command in others.into_iter().chain([Control::Pause, Control::Undo].map(Command::Control)) {
        assert_eq!(table.run(0, command).unwrap_err().code, "seat");
    }
    table.act(Action::Close);
    table.act(Action::GoTo { step: Step::Pay });
    table.wait(SECOND);
    table.tap(0, reward(0));
    table.wait(SECOND);
    assert_eq!(
        table.game.state().council.as_ref().unwrap().reward(House::clamped(0)),
        Some(Reward::Momentum)
    );
}

#[test]
fn a_seat_stays_with_its_house_when_another_leaves_and_goes_when_its_own_does() {
    let mut table = Table::new(evening(), 1).with_phones(&[0, 2]);
    table.act(Action::RemoveHouse { house: House::clamped(0) });
    table.wait(SECOND);
    assert_eq!([0, 1].map(|phone| table.phones[phone].follower.seat()), [None, Some(2)]);
    assert_eq!(
        table.shown(1).house_at(2).map(|house| table.shown(1).house_name(house).english()).unwrap(),
        "Cinder"
    );
}

#[test]
fn an_entry_that_the_host_never_stored_is_reported_to_its_sender() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    table.wait(SECOND);
    table.restart_host(1);
    table.wait(2 * SECOND);
    told(&table, 0, &["restarted before it was saved"]);
    told(&table, 1, &[]);
    table.assert_in_step();
}

#[test]
fn a_pledge_costs_the_same_few_bytes_however_long_the_game_is() {
    let mut table = council();
    for _ in 0..1500 {
        table.game.control(Control::Pause, table.now).unwrap();
        table.game.control(Control::Resume, table.now).unwrap();
    }
    let late_comer = table.join(0);
    table.wait(10 * SECOND);
    assert!(table.is_in_touch(late_comer));
    table.tap(0, pledge(0, Influence));
    let before = table.heard.len();
    table.wait(300);
    table.assert_in_step();
    let largest = |from| {
        table.heard[before..].iter().filter(|(by, _)| *by == from).map(|(_, post)| post.bytes.len()).max()
    };
    // Each has about 40 bytes of MQTT and WebSocket round it.
    assert!(
        largest(Some(0)).unwrap() + largest(None).unwrap() + 80 <= 600,
        "{:?}",
        [largest(Some(0)), largest(None)]
    );
}

/// Ash takes back a Clue with no signal, which returns after the host has done this.
fn taken_back_late(meanwhile: impl FnOnce(&mut Table<Evening>)) -> Table<Evening> {
    let mut table = council();
    table.act(pledge(0, Clue));
    table.tap(0, pledge(0, Clue));
    table.wait(SECOND);
    table.phones[0].is_cut_off = true;
    table.run(0, Command::Control(Control::Undo)).unwrap();
    meanwhile(&mut table);
    table.phones[0].is_cut_off = false;
    table.wait(3 * SECOND);
    table
}

#[test]
fn a_pledge_that_both_its_house_and_the_host_take_back_takes_no_other_with_it() {
    let table = taken_back_late(|table| table.act(Action::RemovePledge { id: 2 }));
    assert_eq!(pledges(table.game.state()), [(0, Clue, false)]);
    told(&table, 0, &["moved on"]);
}

#[test]
fn taking_back_a_pledge_never_reaches_into_the_next_council() {
    let table = taken_back_late(|table| {
        [Action::Close, Action::Resolve].into_iter().for_each(|action| table.act(action));
        break_out(table);
        table.act(pledge(0, Clue));
    });
    assert_eq!(pledges(table.game.state()), [(0, Clue, false)]);
    told(&table, 0, &["moved on"]);
}

#[test]
fn an_input_that_rests_on_an_entry_which_the_host_lost_is_not_applied_to_another() {
    let mut table = council();
    table.act(pledge(0, Clue));
    table.wait(SECOND);
    table.phones[0].is_cut_off = true;
    table.tap(0, Action::RemovePledge { id: 1 });
    table.restart_host(1);
    table.act(pledge(0, Card));
    table.phones[0].is_cut_off = false;
    table.wait(3 * SECOND);
    assert_eq!(pledges(table.game.state()), [(0, Card, false)]);
    told(&table, 0, &["moved on"]);
}

#[test]
fn a_pledge_shows_once_on_a_phone_that_stored_its_entry_but_still_has_it_as_pending() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    let before = serde_json::to_value(table.phones[0].follower.kept()).unwrap();
    table.wait(SECOND);
    table.tamper(0, |kept| *kept = before);
    assert_eq!(pledges(table.shown(0)), [(0, Clue, false)]);
}

#[test]
fn a_late_pledge_that_two_of_the_hosts_windows_took_in_different_ways_counts_once() {
    let (mut one, by) = (council().game, Some(Mark(1, 1)));
    let (mut other, now) = (one.clone(), one.last_played());
    one.run_for(by, Command::Action(pledge(0, Clue)), now).unwrap();
    let late = Evening::as_late(&pledge(0, Clue)).unwrap();
    other.run_for(by, Command::Action(late), now + 3 * MINUTE).unwrap();
    other
        .run_for(Some(Mark(2, 1)), Command::Action(Action::RemovePledge { id: 1 }), now + 3 * MINUTE)
        .unwrap();
    let merged = one.merged_into(other.clone());
    assert_eq!((merged.game.to_json(), merged.refusals.len()), (other.to_json(), 0));
}
