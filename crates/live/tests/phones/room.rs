//! An event's desk and its players' phones.

mod clock;
mod guards;
mod hall;
mod trouble;

use chaos_live::room::{Need, TableState};
use chaos_rules::{
    desk::Action,
    log::Control,
    mission::Side::{Blue, Red},
    prelude::*,
};

use self::hall::*;

#[test]
fn players_check_in_with_their_fleets_and_each_phone_finds_its_table() {
    let hall = Hall::paired(5, 1);
    let desk = hall.game.state();
    assert_eq!((desk.checked_in(), desk.players().filter(|(_, it)| it.fleet.is_some()).count()), (5, 5));
    let (_, round) = desk.latest_round().unwrap();
    for phone in &hall.phones {
        let table = round.table_of(phone.member.player().unwrap()).map(|(number, _)| number);
        assert_eq!(phone.member.place().map(|place| place.table), table);
    }
    assert_eq!(hall.floor().tables, [TableState::InTouch(None); 2]);
}

#[test]
fn a_result_that_both_confirm_counts_by_itself_and_stays_undone_after_undo() {
    let mut hall = Hall::paired(4, 1);
    let [red, blue] = hall.at(1);
    let (mission, now) = (hall.won(blue, Blue), hall.time_on(blue));
    hall.phones[blue].member.follow(&mission, None, now);
    hall.confirm(red, Blue);
    hall.wait(SECOND);
    assert!(matches!(hall.floor().needs[..], [Need::Result { is_pressing: false, .. }]));
    hall.wait(30 * SECOND);
    assert!(matches!(hall.floor().needs[..], [Need::Result { is_pressing: true, .. }]));
    hall.confirm(blue, Blue);
    hall.wait(2 * SECOND);
    assert_eq!((hall.winner_at(1), hall.floor().needs), (hall.phones[blue].member.player(), vec![]));
    assert!(!hall.phones[red].member.place().unwrap().is_open);
    hall.game.control(Control::Undo, hall.now).unwrap();
    hall.wait(2 * SECOND);
    assert_eq!(hall.winner_at(1), None);
    assert!(matches!(hall.floor().needs[..], [Need::Result { is_pressing: true, .. }]));
}

#[test]
fn results_that_differ_and_one_whose_opponent_is_away_need_the_organiser() {
    let mut hall = Hall::paired(4, 1);
    let ([red, blue], [alone, away]) = (hall.at(1), hall.at(2));
    hall.phones[away].is_cut_off = true;
    [(red, Red), (blue, Blue), (alone, Red)]
        .into_iter()
        .for_each(|(phone, winner)| hall.confirm(phone, winner));
    hall.wait(9 * SECOND);
    hall.phones[alone].is_cut_off = true;
    hall.restart_desk();
    hall.wait(9 * SECOND);
    assert_eq!(
        ([1, 2].map(|table| hall.winner_at(table)), hall.floor().tables),
        ([None; 2], vec![TableState::NeedsOrganiser; 2])
    );
}

#[test]
fn a_correction_at_the_table_takes_back_what_was_confirmed() {
    let mut hall = Hall::paired(2, 1);
    let [red, blue] = hall.at(1);
    hall.confirm(red, Red);
    let (corrected, now) = (hall.won(red, Blue), hall.time_on(red));
    hall.phones[red].member.follow(&corrected, None, now);
    hall.confirm(blue, Red);
    hall.wait(2 * SECOND);
    assert_eq!(hall.winner_at(1), None);
}

#[test]
fn phones_follow_the_clock_by_their_own_time_and_a_judges_call_lasts_until_it_is_answered() {
    let mut hall = Hall::paired(2, 1);
    hall.game.act(Action::StartClock { round: hall.round() }, hall.now).unwrap();
    hall.game.control(Control::AddTime { ms: 5 * MINUTE }, hall.now).unwrap();
    let now = hall.time_on(0);
    hall.phones[0].member.call_judge(true, now);
    hall.wait(2 * SECOND);
    for (at, phone) in hall.phones.iter().enumerate() {
        let left = phone.member.place().unwrap().clock.ends.unwrap() - hall.time_on(at);
        assert!((left - hall.game.clock(hall.now).unwrap().left).abs() <= 100, "{left}");
    }
    let [Need::Judge { players, .. }] = hall.floor().needs[..] else { panic!("no call") };
    hall.room.answer_call(players);
    hall.game.control(Control::Pause, hall.now).unwrap();
    hall.wait(2 * SECOND);
    let place = hall.phones[0].member.place().unwrap();
    assert_eq!((hall.floor().needs, place.is_calling, place.clock.paused.is_some()), (vec![], false, true));
}

#[test]
fn no_result_is_lost_through_loss_repeats_and_restarts() {
    for seed in 0..6 {
        let mut hall = Hall::paired(8, seed);
        for _ in 0..3 {
            hall.lost = 35;
            let winners: Vec<_> = (1..=4).map(|_| [Red, Blue][hall.rng.usize(..2)]).collect();
            for (table, winner) in (1..).zip(&winners) {
                for phone in hall.at(table) {
                    hall.confirm(phone, *winner);
                    match hall.rng.u8(..4) {
                        0 => hall.reload(phone),
                        1 => hall.restart_desk(),
                        _ => hall.wait(400),
                    }
                }
            }
            hall.lost = 0;
            hall.wait(12 * SECOND);
            for (table, winner) in (1..).zip(winners) {
                assert_eq!(
                    hall.winner_at(table),
                    hall.phones[hall.at(table)[winner]].member.player(),
                    "seed {seed}"
                );
            }
            hall.pair();
        }
    }
}
