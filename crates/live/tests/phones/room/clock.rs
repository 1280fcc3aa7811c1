//! The round's clock on the players' phones.

use chaos_rules::{
    desk::Action,
    log::Control,
    mission::{self, Minutes},
    prelude::*,
};

use super::hall::*;

#[test]
fn extra_time_reaches_its_own_table_and_leaves_another_tables_pause_alone() {
    let mut hall = Hall::paired(4, 1);
    hall.game.act(Action::StartClock { round: hall.round() }, hall.now).unwrap();
    hall.wait(2 * SECOND);
    let mut games = [1, 2].map(|table| {
        let phone = hall.at(table)[0];
        let (member, now) = (&hall.phones[phone].member, hall.time_on(phone));
        let mut game = member.game_link().unwrap().start("table", now).unwrap();
        game.act(mission::Action::Start, now).unwrap();
        game.control(member.place().unwrap().joining(&game, now).unwrap(), now).unwrap();
        (phone, game)
    });
    games[1].1.control(Control::Pause, hall.time_on(games[1].0)).unwrap();
    let players = hall.phones[games[0].0].member.place().unwrap().players;
    hall.game
        .act(Action::GiveTime { round: hall.round(), players, minutes: Some(Minutes::clamped(5)) }, hall.now)
        .unwrap();
    hall.wait(2 * SECOND);
    let clocks = games.map(|(phone, mut game)| {
        let now = hall.time_on(phone);
        let joining = hall.phones[phone].member.place().unwrap().joining(&game, now);
        joining.into_iter().for_each(|control| game.control(control, now).unwrap());
        game.clock(now).map(|clock| (clock.left / MINUTE, clock.paused))
    });
    assert_eq!(clocks, [Some((64, false)), Some((59, true))]);
}

#[test]
fn a_screen_is_told_of_a_changed_clock_only_while_some_table_does_not_hear_of_it() {
    let mut hall = Hall::paired(4, 1);
    hall.game.act(Action::StartClock { round: hall.round() }, hall.now).unwrap();
    hall.game.control(Control::AddTime { ms: 5 * MINUTE }, hall.now).unwrap();
    let (changed, screen, far) = (hall.now, hall.at(1)[0], hall.at(2));
    for is_cut_off in [false, true, false] {
        far.into_iter().for_each(|phone| hall.phones[phone].is_cut_off = is_cut_off);
        hall.wait(12 * SECOND);
        assert_eq!(hall.phones[screen].member.scan_again(), is_cut_off.then_some(changed));
    }
}

#[test]
fn an_entry_under_a_wild_date_keeps_no_phone_from_its_table() {
    let mut hall = Hall::paired(2, 1);
    hall.game.act(Action::StartClock { round: hall.round() }, hall.now).unwrap();
    let players = hall.phones[0].member.place().unwrap().players;
    let extra = Action::GiveTime { round: hall.round(), players, minutes: Some(Minutes::clamped(5)) };
    hall.game.act(extra, 10 * hall.now).unwrap();
    hall.wait(2 * SECOND);
    assert_eq!(hall.phones[0].member.trouble(), None);
    assert!(hall.phones[0].member.is_in_touch(hall.time_on(0)));
}
