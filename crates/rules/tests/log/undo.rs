//! Undo and redo.

use chaos_rules::{
    council::{Action, Sector, Source},
    log::Control::{Redo, Undo},
};

use crate::support::{council::*, english, mission::*};

#[test]
fn undo_and_redo_name_what_they_would_change() {
    let mut table = mission("0", "0");
    assert_eq!((table.game.undo_label(), table.game.redo_label()), (None, None));
    assert_eq!(table.act(pass(R1, STATION)).game.undo_label().unwrap().english(), "Red 1 passes Station");
    assert_eq!(table.control(Undo).game.redo_label().unwrap().english(), "Red 1 passes Station");
    assert_eq!(
        english(&table.control(Redo).game.lines()[1..]),
        ["Undone: Red 1 passes Station", "Redone: Red 1 passes Station"]
    );
}

#[test]
fn a_new_action_ends_what_could_be_redone() {
    let mut table = mission("0", "0");
    assert_eq!(table.game.control(Undo, table.now).unwrap_err().code, "undo");
    table.act(pass(R1, STATION)).control(Undo).act(pass(B1, STATION));
    assert_eq!(table.game.control(Redo, table.now).unwrap_err().code, "redo");
}

#[test]
fn undoing_a_missions_end_finds_its_clock_still_running() {
    let mut table = mission("0", "0");
    table.wait(60).act(destroy(B1)).wait(40).control(Undo);
    assert_eq!((table.ending(), table.seconds_left()), (None, Some(3500)));
}

#[test]
fn undoing_the_chaos_cancels_the_council_and_redo_brings_back_its_deadline() {
    let mut table = evening(5, 1);
    table.act(Action::DestroySite).wait(30).control(Undo);
    assert_eq!((table.chaos.get(), table.seconds_left()), (5, None));
    assert_eq!(table.wait(20).control(Redo).seconds_left(), Some(70));
}

#[test]
fn undoing_a_resolution_brings_back_the_council_with_the_sand_it_would_have_now() {
    let mut table = council(Sector::Conflict, 2);
    table.give(ASH, 1, Source::Order).act(add_chaos(3)).wait(50).resolve().wait(10).control(Undo);
    assert_eq!((table.points(), table.seconds_left()), (vec![1, 0, 0], Some(60)));
    assert_eq!((table.past.len(), table.reminders().len()), (0, 0));
    assert_eq!(table.wait(5).control(Redo).seconds_left(), Some(105));
}

#[test]
fn undo_goes_all_the_way_back_through_checkpoints_that_were_thinned_out() {
    use chaos_rules::{
        log::{Control, Game},
        mission::Mission,
    };
    let mut game = Game::new("long", Mission::default(), 0).unwrap();
    (0..1500).for_each(|_| game.act(chaos_rules::mission::Action::EndRound, 0).unwrap());
    for round in (1..=1500).rev() {
        game.control(Control::Undo, 0).unwrap();
        assert_eq!(game.state().round.get(), round);
    }
}
