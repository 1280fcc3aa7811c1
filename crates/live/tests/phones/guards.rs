//! Damaged, oversized, replayed and foreign messages change nothing.

use chaos_live::{Follower, Host, Hosting, Invitation, MAX_POST_BYTES, Post, To};
use chaos_rules::{
    council::{Evening, Source::*},
    log::{Command, read_json, write_json},
    prelude::*,
};

use crate::table::*;

/// A table at which both phones have pledged, and Briar's seat has since been freed.
fn played() -> Table<Evening> {
    let mut table = council();
    table.tap(0, pledge(0, Card));
    table.tap(1, pledge(1, Clue));
    table.wait(6 * SECOND);
    table.host.free(1);
    table.wait(6 * SECOND);
    table
}

fn assert_harmless(mut table: Table<Evening>, posts: impl IntoIterator<Item = Post>) {
    let facts = |table: &Table<Evening>| {
        let phones = table.phones.iter().map(|phone| {
            (phone.follower.game().unwrap().to_json(), phone.follower.company().clone(), phone.refusals.len())
        });
        (
            table.game.to_json(),
            table.host.kept().clone(),
            table.host.company(table.now),
            phones.collect::<Vec<_>>(),
        )
    };
    let before = facts(&table);
    for post in posts {
        [None, Some(0), Some(1)].into_iter().for_each(|ear| table.deliver(ear, &post));
        assert_eq!(facts(&table), before);
    }
    table.wait(2 * SECOND);
    assert_eq!(facts(&table), before);
    table.assert_in_step();
}

fn posts(table: &Table<Evening>) -> Vec<Post> {
    table.heard.iter().map(|(_, post)| post.clone()).collect()
}

#[test]
fn replayed_messages_change_nothing_even_after_both_sides_restart() {
    assert_harmless(played(), posts(&played()));
    let mut table = played();
    table.restart_host(0);
    table.reload(0);
    table.wait(6 * SECOND);
    assert_harmless(table, posts(&played()));
}

#[test]
fn replayed_messages_do_not_keep_a_vanished_phone_or_host_in_touch() {
    let (mut table, old) = (played(), posts(&played()));
    table.weather.lost = 100;
    for _ in 0..10 {
        table.wait(SECOND);
        old.iter()
            .rev()
            .take(8)
            .for_each(|post| [None, Some(0)].into_iter().for_each(|ear| table.deliver(ear, post)));
    }
    assert_eq!(
        (table.is_in_touch(0), table.host.company(table.now).at(0).unwrap().is_in_touch),
        (false, false)
    );
}

#[test]
fn damaged_and_oversized_messages_change_nothing() {
    // These are new to the table, and whole they would count.
    let (mut later, mut rng) = (played(), fastrand::Rng::with_seed(7));
    let before = later.heard.len();
    later.tap(0, pledge(0, Clue));
    later.wait(SECOND);
    let mut damaged = Vec::new();
    for Post { to, bytes } in posts(&later).split_off(before) {
        for at in 0..bytes.len() {
            let mut flipped = bytes.clone();
            flipped[at] ^= 1 << rng.u8(..8);
            damaged.extend([flipped, bytes[..at].into()].map(|bytes| Post { to, bytes }));
        }
        damaged.push(Post { to, bytes: [bytes, vec![0; MAX_POST_BYTES]].concat() });
    }
    assert!(damaged.len() > 800);
    assert_harmless(played(), damaged);
}

#[test]
fn another_tables_messages_change_nothing() {
    let mut other = Table::new(evening(), 2).with_phones(&[0, 1]);
    break_out(&mut other);
    other.wait(20 * SECOND);
    other.tap(0, pledge(0, Clue));
    other.wait(SECOND);
    assert_harmless(played(), posts(&other));
}

#[test]
fn a_phone_that_believes_it_has_another_seat_enters_nothing_for_it() {
    let mut table = played();
    let honest = &table.phones[0].follower;
    let mut kept = serde_json::to_value(honest.kept()).unwrap();
    let game = honest.confirmed().cloned();
    let invitation = table.host.invitation();
    kept["company"]["sitters"][0]["phone"] =
        Follower::<Evening>::new(invitation, Default::default(), None, &[9; 32], [1; 32]).phone().into();
    let mut poser =
        Follower::new(invitation, read_json(&write_json(&kept)).unwrap(), game, &[9; 32], [1; 32]);
    poser.run(Command::Action(pledge(0, Clue)), table.time_on(0)).unwrap();
    poser.posts().iter().for_each(|post| table.deliver(None, post));
    assert_eq!(pledges(table.game.state()).len(), 2);
}

#[test]
fn the_relay_sees_no_name_and_no_word_of_the_game() {
    let table = played();
    for word in ["Briar", "pledge", "friday"] {
        assert!(
            posts(&table).iter().all(|post| post.bytes.windows(word.len()).all(|run| run != word.as_bytes()))
        );
    }
    assert!(!table.host.invitation().link("").contains(&table.host.invitation().room()));
}

#[test]
fn a_flood_from_one_phone_is_not_answered_in_kind_and_the_others_play_on() {
    let mut table = played();
    let hello = table.heard.iter().find(|(from, _)| *from == Some(1)).unwrap().1.clone();
    (0..1000).for_each(|_| table.deliver(None, &hello));
    assert!(table.host.posts().iter().filter(|post| post.to != To::All).count() <= 30);
    table.tap(0, pledge(0, Clue));
    table.wait(300);
    assert_eq!(pledges(table.game.state()).len(), 3);
}

#[test]
fn an_invitation_reads_back_with_what_links_pick_up_and_not_when_it_is_cut() {
    let invitation = played().host.invitation();
    let link = invitation.link("https://example.org/");
    assert_eq!(Invitation::read(&format!("{link}&fbclid=x")), Ok(invitation));
    assert!((0..link.len()).all(|end| Invitation::read(&link[..end]).is_err()));
}

#[test]
fn a_padded_late_pledge_with_the_highest_number_leaves_the_host_little_to_keep_and_a_sound_save() {
    let mut table = council();
    table.phones[0].is_cut_off = true;
    table.tap(0, pledge(0, Clue));
    table.tamper(0, |kept| {
        let proposal = &mut kept["pending"][0]["proposal"];
        proposal["number"] = u64::MAX.into();
        let action = &mut proposal["want"]["Act"]["action"];
        *action = format!("{}{}", " ".repeat(50_000), action.as_str().unwrap()).into();
    });
    table.wait(2 * MINUTE);
    table.phones[0].is_cut_off = false;
    table.wait(6 * SECOND);
    assert!(write_json(table.host.kept()).len() < 2000);
    table.host.admit(table.host.late(&table.game, table.now)[0].by, &mut table.game, table.now);
    assert_eq!(pledges(Game::from_json(&table.game.to_json()).unwrap().state()), [(0, Clue, true)]);
}

#[test]
fn a_host_whose_time_no_game_can_have_is_not_followed() {
    let mut table = Table::new(evening(), 1);
    table.now = Millis::MAX - MINUTE;
    table.host = Host::new(Hosting::new([1; 32], &table.game, table.now), [2; 32]);
    let phone = table.join(START - table.now);
    table.wait(2 * SECOND);
    assert_eq!((table.is_in_touch(phone), table.phones[phone].follower.host_time(START)), (false, START));
}
