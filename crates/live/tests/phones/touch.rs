//! Who is in touch, and whose time it is.

use chaos_live::{Follower, Turn};
use chaos_rules::{council::Source::*, log::Control, prelude::*};

use crate::table::*;

#[test]
fn everyone_knows_of_a_silent_phone_within_ten_seconds_and_it_is_in_step_within_two_of_returning() {
    let mut table = council();
    table.phones[0].is_cut_off = true;
    table.act(pledge(2, Clue));
    table.wait(9 * SECOND);
    let seen_by_briar = |table: &Table<_>| table.phones[1].follower.company().at(0).unwrap().is_in_touch;
    assert_eq!([table.is_in_touch(0), seen_by_briar(&table), table.is_in_touch(1)], [false, false, true]);
    table.phones[0].is_cut_off = false;
    table.wait(1500);
    table.assert_in_step();
    assert!(seen_by_briar(&table));
}

#[test]
fn a_reloaded_phone_does_not_take_its_copy_for_live() {
    let mut table = council();
    table.host_is_cut_off = true;
    table.reload(0);
    table.wait(SECOND);
    assert_eq!((table.is_in_touch(0), table.phones[0].follower.seat()), (false, Some(0)));
}

#[test]
fn an_idle_phone_sends_one_small_message_every_five_seconds() {
    let mut table = council();
    table.wait(10 * SECOND);
    let before = table.heard.len();
    table.wait(MINUTE);
    for from in [None, Some(0), Some(1)] {
        let sizes: Vec<_> = table.heard[before..]
            .iter()
            .filter(|(by, _)| *by == from)
            .map(|(_, post)| post.bytes.len())
            .collect();
        assert!(sizes.len() == 12 && sizes.iter().all(|size| *size < 200), "{from:?}: {sizes:?}");
    }
}

#[test]
fn the_sand_agrees_after_a_phones_time_or_the_hosts_is_set() {
    let mut table = council();
    let sand = |table: &Table<_>, phone: usize| {
        let follower: &Follower<chaos_rules::council::Evening> = &table.phones[phone].follower;
        follower.game().unwrap().clock(follower.host_time(table.time_on(phone))).unwrap().left
    };
    for (phone_by, host_by) in [(0, 0), (3 * MINUTE, 0), (-1500, 0), (0, -5 * MINUTE), (0, 7 * MINUTE)] {
        let time = table.game.time(table.now);
        table.now += host_by;
        table.game.control(Control::Anchor { time }, table.now).unwrap();
        table.phones.iter_mut().for_each(|phone| phone.skew -= host_by);
        table.phones[0].skew += phone_by;
        table.wait(10 * SECOND);
        let left = table.game.clock(table.now).unwrap().left;
        assert!(
            left > MINUTE && [0, 1].iter().all(|phone| (sand(&table, *phone) - left).abs() <= 25),
            "{phone_by} {host_by}"
        );
        table.assert_in_step();
    }
}

#[test]
fn a_held_seat_is_given_to_another_phone_only_once_the_host_frees_it() {
    let mut table = council();
    let spare = table.join(0);
    table.wait(SECOND);
    table.sit(spare, 0);
    table.wait(SECOND);
    told(&table, spare, &["Another phone plays Ash"]);
    assert_eq!(table.host.company(table.now).watching, 1);
    table.tap(0, pledge(0, Clue));
    table.host.free(0);
    table.sit(spare, 0);
    table.wait(SECOND);
    assert_eq!([0, spare].map(|phone| table.phones[phone].follower.seat()), [None, Some(0)]);
    told(&table, 0, &["no seat"]);
}

#[test]
fn an_ended_invitation_takes_nothing_more_and_tells_nothing_more() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    table.host.end();
    table.act(pledge(2, Card));
    table.wait(SECOND);
    told(&table, 0, &["did not count. The host has ended the invitation"]);
    assert_eq!((pledges(table.game.state()).len(), pledges(table.shown(0)).len()), (1, 0));
    let before = table.heard.len();
    table.wait(MINUTE);
    assert!(table.heard[before..].iter().all(|(from, _)| from.is_none()));
}

#[test]
fn an_invitation_ends_by_itself_overnight() {
    let mut table = council();
    table.now += 13 * 60 * MINUTE;
    table.wait(SECOND);
    assert!(table.host.has_ended());
}

#[test]
fn a_window_keeps_its_turn_until_another_comes_into_view_or_it_falls_silent() {
    let turn = Turn::default().taken_by("one", false, START).unwrap();
    assert_eq!(turn.taken_by("two", false, START + 2 * SECOND), None);
    assert_eq!(turn.taken_by("one", false, START + 500).as_ref(), Some(&turn));
    for (insists, after) in [(true, 1), (false, 4 * SECOND)] {
        assert_eq!(
            turn.taken_by("two", insists, START + after).unwrap().taken_by("one", false, START + after),
            None
        );
    }
}

#[test]
fn a_phone_whose_time_was_once_ahead_can_play_after_it_joins_again() {
    let mut table = council();
    table.phones[0].skew += 60 * MINUTE;
    table.sit(0, 0);
    table.wait(SECOND);
    table.rejoin(0);
    table.wait(2 * SECOND);
    table.tap(0, pledge(0, Card));
    table.wait(SECOND);
    told(&table, 0, &[]);
    assert_eq!(pledges(table.game.state()), [(0, Card, false)]);
}

#[test]
fn a_phone_that_missed_entries_before_the_ending_does_not_claim_that_its_own_did_not_count() {
    let mut table = council();
    table.tap(0, pledge(0, Clue));
    table.last_words(0);
    table.phones[0].is_cut_off = false;
    table.host.end();
    table.wait(SECOND);
    assert_eq!(pledges(table.game.state()).len(), 1);
    told(&table, 0, &["may not have counted"]);
}

#[test]
fn an_ended_link_that_is_opened_afresh_says_so_and_gives_no_game() {
    let mut table = council();
    table.host.end();
    table.wait(MINUTE);
    let late = table.join(0);
    table.wait(SECOND);
    let follower = &table.phones[late].follower;
    assert!(follower.company().has_ended && follower.game().is_none());
}

#[test]
fn taps_that_waited_for_the_last_table_are_named_at_the_next() {
    let (mut last, mut next) = (council(), Table::new(evening(), 2));
    last.phones[0].is_cut_off = true;
    last.tap(0, pledge(0, Clue));
    let (phone, invitation) = (next.join(0), next.host.invitation());
    let kept = last.phones[0].follower.kept().clone().at(invitation);
    next.phones[phone].follower = Follower::new(invitation, kept, None, &[1; 32], [2; 32]);
    next.wait(10 * SECOND);
    told(&next, phone, &["may not have counted. This phone has taken another invitation"]);
}
