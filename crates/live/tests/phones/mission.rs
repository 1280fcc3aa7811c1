//! An opponent's inputs.

use chaos_rules::{
    log::{Command, Control},
    mission::{Action, Anomaly, Mission, Side},
    prelude::*,
};

use crate::table::*;

fn table() -> Table<Mission> {
    Table::new(Mission::default(), 1).with_phones(&[Side::Blue.seat()])
}

fn pass(side: Side, anomaly: i64) -> Action {
    Action::Pass { side, ship: 0, anomaly: Anomaly::clamped(anomaly) }
}

fn tokens(table: &Table<Mission>) -> [u16; 2] {
    Side::BOTH.map(|side| table.game.state().fleet(side).ships[0].tokens.get())
}

#[test]
fn moves_that_build_on_each_other_all_count_after_a_spell_with_no_signal() {
    let mut table = table();
    table.phones[0].is_cut_off = true;
    (1..=3).for_each(|anomaly| table.tap(0, pass(Side::Blue, anomaly)));
    table.tap(0, Action::TakeBack { side: Side::Blue, ship: 0 });
    table.act(pass(Side::Red, 1));
    table.act(Action::EndRound);
    table.wait(20 * SECOND);
    table.phones[0].is_cut_off = false;
    table.wait(2 * SECOND);
    assert_eq!(tokens(&table), [1, 2]);
    told(&table, 0, &[]);
}

#[test]
fn a_pass_that_both_players_enter_counts_once_and_those_after_it_count_too() {
    let mut table = table();
    (1..=3).for_each(|anomaly| table.tap(0, pass(Side::Blue, anomaly)));
    table.act(pass(Side::Blue, 1));
    table.wait(SECOND);
    assert_eq!(tokens(&table), [0, 3]);
    told(&table, 0, &["already"]);
}

#[test]
fn undo_takes_back_a_players_own_move_and_never_the_one_that_crossed_with_it() {
    let mut table = table();
    table.tap(0, pass(Side::Blue, 1));
    table.run(0, Command::Control(Control::Undo)).unwrap();
    table.tap(0, pass(Side::Blue, 1));
    table.wait(SECOND);
    table.run(0, Command::Control(Control::Undo)).unwrap();
    table.act(pass(Side::Red, 1));
    table.wait(SECOND);
    assert_eq!(tokens(&table), [1, 1]);
    told(&table, 0, &["moved on"]);
    for command in [
        Command::Action(pass(Side::Red, 2)),
        Command::Action(Action::EndRound),
        Command::Control(Control::Undo),
    ] {
        assert_eq!(table.run(0, command).unwrap_err().code, "seat");
    }
}

#[test]
fn a_rematch_keeps_the_invitation_and_the_next_opponents_game_ends_it() {
    let mut table = table();
    table.phones[0].is_cut_off = true;
    table.tap(0, pass(Side::Blue, 1));
    table.game = Game::new("rematch", Mission::default(), table.now).unwrap();
    table.wait(SECOND);
    table.phones[0].is_cut_off = false;
    table.wait(2 * SECOND);
    table.assert_in_step();
    assert_eq!((tokens(&table), table.phones[0].follower.seat()), ([0, 0], Some(1)));
    told(&table, 0, &["moved on"]);

    let mut next = Mission::default();
    next.sides[1].name = Name::clipped("Cy");
    table.game = Game::new("next", next, table.now).unwrap();
    table.wait(SECOND);
    let follower = &table.phones[0].follower;
    assert_eq!((follower.company().has_ended, follower.game().unwrap().id()), (true, "rematch"));
}

#[test]
fn nobody_takes_the_side_of_the_player_who_holds_the_hosts_phone() {
    let mut table = Table::new(Mission::default(), 1);
    table.host.own_seat = Some(0);
    let table = table.with_phones(&[0]);
    told(&table, 0, &["Another phone plays Red"]);
}

#[test]
fn a_move_that_counted_just_before_a_rematch_is_not_said_to_be_lost() {
    let mut table = table();
    table.tap(0, pass(Side::Blue, 1));
    table.last_words(0);
    assert_eq!(tokens(&table), [0, 1]);
    table.game = Game::new("rematch", Mission::default(), table.now).unwrap();
    table.phones[0].is_cut_off = false;
    table.wait(3 * SECOND);
    table.assert_in_step();
    told(&table, 0, &[]);
}

#[test]
fn one_phone_cannot_fill_the_log_in_a_burst_and_what_has_to_wait_still_counts() {
    let (mut table, mut made) = (table(), 0);
    for _ in 0..40 {
        for _ in 0..10 {
            let name = Name::clipped(&format!("Bo {made}"));
            made += usize::from(
                table.run(0, Command::Action(Action::NamePlayer { side: Side::Blue, name })).is_ok(),
            );
        }
        table.wait(100);
    }
    assert!(table.game.log().len() <= 64, "{}", table.game.log().len());
    table.wait(10 * SECOND);
    assert_eq!(table.game.log().len(), made);
    told(&table, 0, &[]);
}

#[test]
fn a_phone_that_was_away_gets_its_games_end_whatever_the_host_plays_by_then() {
    for opponent in ["", "Cy"] {
        let (mut table, mut next) = (table(), Mission::default());
        table.tap(0, pass(Side::Blue, 1));
        table.last_words(0);
        table.act(Action::Finish);
        table.wait(SECOND);
        next.sides[1].name = Name::clipped(opponent);
        let finished =
            std::mem::replace(&mut table.game, Game::new("next", next, table.now).unwrap()).to_json();
        table.wait(MINUTE);
        table.phones[0].is_cut_off = false;
        let copies: Vec<_> = (0..20)
            .map(|_| {
                table.wait(100);
                table.phones[0].follower.confirmed().unwrap().to_json()
            })
            .collect();
        assert!(copies.contains(&finished), "{opponent}");
        assert_eq!(copies[19], if opponent.is_empty() { table.game.to_json() } else { finished });
        told(&table, 0, &[]);
    }
}
