//! Whole evenings in bad weather.

use chaos_rules::{
    council::{Action, Evening, HOUSE_CAP, Source},
    log::{Command, Control},
    prelude::*,
};

use crate::table::*;

const SOURCES: [Source; 4] = [Source::Clue, Source::Card, Source::Position, Source::Influence];
/// This phone also takes pledges back. One that it takes back before it has counted leaves no trace to count.
const FICKLE: usize = 3;

fn host_plays(table: &mut Table<Evening>) {
    let (now, source) = (table.now, SOURCES[table.rng.usize(..4)]);
    let late = table.host.late(&table.game, now).first().map(|late| late.by);
    let command = match (table.rng.u8(..10), late) {
        _ if table.game.state().council.is_none() => return break_out(table),
        (0..=2, Some(by)) => return table.host.admit(by, &mut table.game, now),
        (3, Some(by)) => return table.host.turn_down(by),
        (0..=3, _) => Command::Action(pledge(table.rng.i64(0..4), source)),
        (4, _) => Command::Control(Control::Undo),
        (5, _) => Command::Action(Action::Reopen),
        (6 | 7, _) => Command::Action(Action::Close),
        _ => Command::Action(Action::Resolve),
    };
    table.game.run(command, now).ok();
    table.game.act(Action::ReadCompass { sector: chaos_rules::council::Sector::Veil }, now).ok();
}

fn assert_within_caps(evening: &Evening) {
    for council in evening.council.iter().chain(evening.past.iter().map(|record| &record.council)) {
        assert!(
            evening.seats().all(
                |house| council.points(house) <= HOUSE_CAP && council.count(house, Source::Position) <= 1
            )
        );
    }
}

/// How many inputs counted, and how many were refused.
fn evening_in_a_storm(seed: u64) -> [usize; 2] {
    let mut table = Table::new(evening(), seed).with_phones(&[0, 1, 2, 3]);
    let mut made = [0; 4];
    table.weather = Weather { lost: table.rng.u8(..40), repeated: 20, delay: [10, table.rng.i64(100..2500)] };
    for _ in 0..150 {
        let phone = table.rng.usize(..4);
        match table.rng.u8(..40) {
            0 => table.reload(phone),
            1 => {
                let unsaved = table.rng.usize(..2).min(table.game.log().len());
                table.restart_host(unsaved);
            }
            2..=4 => table.phones[phone].is_cut_off = table.rng.bool(),
            5 => table.host_is_cut_off = table.rng.u8(..3) == 0,
            6..=15 => host_plays(&mut table),
            16..=18 => {
                let id = table.rng.u32(1..6);
                table.run(FICKLE, Command::Action(Action::RemovePledge { id })).ok();
            }
            _ => {
                let action = pledge(phone as i64, SOURCES[table.rng.usize(..4)]);
                made[phone] += usize::from(table.run(phone, Command::Action(action)).is_ok());
            }
        }
        let span = table.rng.i64(0..700);
        table.wait(span);
        (0..4).for_each(|phone| assert_within_caps(table.shown(phone)));
        assert_within_caps(table.game.state());
    }
    (table.weather, table.host_is_cut_off) = (CALM, false);
    table.phones.iter_mut().for_each(|phone| phone.is_cut_off = false);
    table.wait(8 * SECOND);
    table.host.late(&table.game, table.now).iter().for_each(|late| table.host.turn_down(late.by));
    table.wait(3 * SECOND);
    table.assert_in_step();

    let marks: Vec<_> = table.game.log().iter().filter_map(|entry| entry.by()).collect();
    assert!(marks.iter().all(|mark| marks.iter().filter(|other| *other == mark).count() == 1), "seed {seed}");
    for (phone, made) in table.phones.iter().zip(made).take(FICKLE) {
        let counted = marks.iter().filter(|mark| mark.0 == phone.follower.phone()).count();
        assert_eq!(counted + phone.refusals.len(), made, "seed {seed}: {:?}", phone.refusals);
    }
    [marks.len(), table.phones.iter().map(|phone| phone.refusals.len()).sum()]
}

#[test]
fn every_phone_ends_on_the_hosts_log_and_each_input_counts_once_or_is_refused() {
    let seeds = std::env::var("STORM_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let [counted, refused] =
        (0..seeds).map(evening_in_a_storm).fold([0, 0], |sum, each| [sum[0] + each[0], sum[1] + each[1]]);
    assert!(counted > 100 && refused > 20, "{counted} counted and {refused} refused");
}
