//! Handing a live game to another phone.

use chaos_rules::{
    council::{Evening, Sector, Source},
    link::{
        MAX_LINK_BYTES, digest,
        handover::{ROOM_IN_A_CODE, Received, carried_on, read, write},
        packed::pack,
        progress::{Arrival, Progress},
    },
    log::{Command, Control, Game, Mark, Rules},
    mission::Mission,
};
use fastrand::Rng;
use serde_json::json;

use crate::{
    junk::JUNK,
    support::{Device, NOW, council::*, says, walk::Walk},
};

const APP: &str = "https://example.org/chaos/";

/// The game on a phone whose clock is this many seconds ahead, and whether its log came.
fn handed<R: Rules>(table: &Device<R>, room: usize, ahead: i64) -> (Device<R>, bool) {
    let (sent, now) = (write(&table.game, APP, room, table.now).unwrap(), table.now + ahead * 1000);
    let Received { game, has_log, .. } = read(&sent.link, now).unwrap();
    assert_eq!((game.id() == table.game.id(), has_log), (false, sent.has_log));
    (Device { game: Game::from_json(&game.text()).unwrap(), now }, has_log)
}

fn in_council() -> Device<Evening> {
    let mut table = council(Sector::Veil, 5);
    table.give(ASH, 1, Source::Clue).wait(50);
    table
}

#[test]
fn the_time_left_carries_over_however_the_two_clocks_differ() {
    for ahead in [0, 40, -40, 86_400, -86_400 * 365] {
        for room in [ROOM_IN_A_CODE, 0] {
            let (mut there, _) = handed(&in_council(), room, ahead);
            assert_eq!((there.wait(10).seconds_left(), there.points()), (Some(60), vec![2, 0, 0]));
            assert_eq!(handed(&there, room, -ahead).0.wait(10).seconds_left(), Some(50));
        }
    }
}

/// What a game's link is to a phone that has these copies, each with whether it is deleted.
fn arrival(sent: &Device<Evening>, room: usize, own: &[(&Device<Evening>, bool)]) -> Option<Arrival> {
    let received = read(&write(&sent.game, APP, room, sent.now).unwrap().link, sent.now).unwrap();
    let copies = own.iter().filter(|(copy, _)| received.is_copy_of(copy.game.id()));
    let copies: Vec<_> = copies.map(|(copy, is_deleted)| (Progress::of(&copy.game), *is_deleted)).collect();
    received.among(&copies).map(|(_, arrival)| arrival)
}

const ROOMS: [(usize, usize); 4] =
    [(MAX_LINK_BYTES, MAX_LINK_BYTES), (MAX_LINK_BYTES, 0), (0, MAX_LINK_BYTES), (0, 0)];

#[test]
fn a_phone_that_has_a_position_or_is_further_on_is_not_offered_it() {
    for (first, again) in ROOMS {
        let mut table = in_council();
        let earlier = table.clone();
        let (mut there, _) = handed(table.give(ASH, 1, Source::Card), first, 30);
        assert_eq!(arrival(table.wait(5), again, &[(&there, false)]), Some(Arrival::Here));
        there.give(ASH, 1, Source::Card);
        for (sent, is_deleted) in [(&table, false), (&earlier, false), (&table, true)] {
            assert_eq!(arrival(sent, again, &[(&there, is_deleted)]), Some(Arrival::Here));
        }
    }
}

#[test]
fn a_game_that_is_handed_back_takes_the_place_of_the_copy_that_was_left() {
    for (out, back) in ROOMS {
        let left = in_council();
        let (mut there, _) = handed(&left, out, -9000);
        assert_eq!(
            arrival(there.wait(1).control(Control::Pause), back, &[(&left, false)]),
            Some(Arrival::Ahead)
        );
        there.wait(1).give(ASH, 1, Source::Card);
        assert_eq!(arrival(&there, back, &[(&left, false)]), Some(Arrival::Ahead));
        assert_eq!(arrival(&there, back, &[(&left, true)]), None);

        let (returned, _) = handed(&there, back, 9000);
        assert_eq!(arrival(&there, back, &[(&left, false), (&returned, false)]), Some(Arrival::Here));
        let [left, returned] = [left, returned].map(|copy| Progress::of(&copy.game));
        assert!(left.was_left_for(&returned) && !returned.was_left_for(&left));
    }
}

#[test]
fn play_that_only_one_phone_has_is_never_replaced_and_another_game_is_no_copy() {
    let mut here = in_council();
    let (mut there, _) = handed(&here, MAX_LINK_BYTES, 0);
    here.wait(1).give(ASH, 1, Source::Card);
    there.wait(2).give(ASH, 1, Source::Card).give(ASH, 1, Source::Card);
    assert_eq!(arrival(&there, MAX_LINK_BYTES, &[(&here, false)]), Some(Arrival::Apart));
    assert_eq!(arrival(&here, 0, &[(&there, false)]), Some(Arrival::Apart));
    assert!(!Progress::of(&here.game).was_left_for(&Progress::of(&there.game)));
    here.game = here.game.copy_as("other").unwrap();
    assert_eq!(arrival(&there, 0, &[(&here, false)]), None);
}

#[test]
fn a_link_that_format_2_took_over_leads_to_that_copy() {
    let mut table = in_council();
    let stored = table.game.copy_as(&digest(&digest(&table.game.to_json()))).unwrap();
    let there = Device { game: stored, now: table.now };
    assert_eq!(arrival(table.wait(5), 0, &[(&there, false)]), Some(Arrival::Here));
}

#[test]
fn a_paused_clock_arrives_paused() {
    for room in [ROOM_IN_A_CODE, 0] {
        let (mut there, _) = handed(in_council().control(Control::Pause), room, 999);
        assert_eq!(there.wait(30).control(Control::Resume).wait(5).seconds_left(), Some(65));
    }
}

#[test]
fn a_short_game_brings_its_log_and_can_be_undone() {
    let (mut there, has_log) = handed(&in_council(), ROOM_IN_A_CODE, 3600);
    assert_eq!(
        (has_log, there.control(Control::Undo).points(), there.seconds_left()),
        (true, vec![0; 3], Some(70))
    );
}

#[test]
fn a_log_too_long_for_a_code_gives_way_to_the_position_and_says_so() {
    let table = Mission::played(&mut Rng::with_seed(3), 400);
    assert!(write(&table.game, APP, ROOM_IN_A_CODE, table.now).unwrap().link.len() <= ROOM_IN_A_CODE);
    let (there, has_log) = handed(&table, ROOM_IN_A_CODE, 77);
    assert_eq!((has_log, there.game.undo_label(), json!(*there)), (false, None, json!(*table)));
    assert!(handed(&table, MAX_LINK_BYTES, 77).1);
}

fn arrives_whole<R: Walk>() {
    for seed in 0..40 {
        let table = R::played(&mut Rng::with_seed(seed), seed as usize * 4);
        let (there, _) = handed(&table, ROOM_IN_A_CODE, seed as i64 * 1000 - 20_000);
        assert_eq!(
            (json!(*there), there.game.clock(there.now)),
            (json!(*table), table.game.clock(table.now))
        );
    }
}

#[test]
fn any_game_arrives_as_it_was_sent() {
    arrives_whole::<Mission>();
    arrives_whole::<Evening>();
}

#[test]
fn a_position_too_large_for_any_link_points_to_export() {
    let rng = &mut Rng::with_seed(1);
    let cards: Vec<String> = (0..300).map(|_| (0..60).map(|_| rng.alphanumeric()).collect()).collect();
    let table = Device::<Mission>::at(json!({ "event": { "fleetRules": { "barred": cards } } }));
    says(&write(&table.game, APP, MAX_LINK_BYTES, NOW).err().unwrap(), &["too large", "Export"]);
}

#[test]
fn junk_is_ignored_but_a_cut_or_a_changed_letter_is_refused() {
    let link = write(&in_council().game, "", ROOM_IN_A_CODE, NOW).unwrap().link;
    assert!(JUNK.iter().all(|junk| read(&format!("{link}{junk}"), NOW).is_ok()));
    for end in "#/handover?v=".len()..link.len() {
        says(&read(&link[..end], NOW).err().unwrap(), &["cut off"]);
    }
    let (start, rest) = link.split_at(link.len() / 2);
    says(&read(&format!("{start}AA{}", &rest[2..]), NOW).err().unwrap(), &["changed on its way"]);
}

#[test]
fn a_link_that_holds_no_save_or_unpacks_without_end_is_refused() {
    let error = |text: &str| read(&format!("#/handover?time=0&game={}", pack(text)), NOW).err().unwrap();
    says(&error("hello"), &["not a Chaos Companion save"]);
    says(&error(r#"{"format":"chaos-companion","version":4}"#), &["newer version"]);
    says(&error(&(in_council().game.to_json() + &" ".repeat(2_000_000))), &["changed on its way"]);
}

#[test]
fn a_follower_carries_on_with_the_time_left_in_a_copy_that_has_gone_on_from_the_hosts() {
    for ahead in [0, 400_000, -400_000] {
        let (table, now) = (in_council(), in_council().now + ahead);
        let mut there =
            Device { game: carried_on(&table.game, table.game.time(table.now), now).unwrap(), now };
        assert_eq!((there.wait(10).seconds_left(), there.points()), (Some(60), vec![2, 0, 0]));
        there.give(ASH, 1, Source::Card);
        assert_ne!(there.game.id(), table.game.id());
        assert!(Progress::of(&table.game).was_left_for(&Progress::of(&there.game)));
    }
}

#[test]
fn who_proposed_an_entry_survives_a_file_a_link_and_carrying_on() {
    let (mut table, by) = (in_council(), Some(Mark((1 << 48) - 1, NOW as u64)));
    table.game.run_for(by, Command::Control(Control::Undo), table.now).unwrap();
    let imported = chaos_rules::archive::read(&table.game.to_json()).unwrap().remove(0).unwrap();
    for copy in [
        Game::from_json(&imported.text()).unwrap(),
        handed(&table, MAX_LINK_BYTES, 40).0.game,
        carried_on(&table.game, table.game.time(table.now), table.now).unwrap(),
    ] {
        assert_eq!(copy.log()[table.game.log().len() - 1].by(), by);
    }
}
