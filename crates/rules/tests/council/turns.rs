//! Whose turn is next, and the end of a cycle counted once.

use chaos_rules::council::{
    Action::{self, EndCycle},
    Evening,
    Sector::*,
};

use crate::support::{Device, council::*};

const BETWEEN: Action = Action::BetweenCycles { on: true, new_end: false };
const A_CYCLE_LATER: Action = Action::BetweenCycles { on: true, new_end: true };

fn turn(seat: i64) -> Action {
    Action::BeginTurn { house: house(seat) }
}

fn ends(table: &Evening) -> Vec<(u32, String)> {
    table.reminders().into_iter().map(|reminder| (reminder.council, reminder.ends.english())).collect()
}

fn this_cycle(councils: &[u32]) -> Vec<(u32, String)> {
    councils.iter().map(|council| (*council, "Until the end of this cycle".into())).collect()
}

fn at_war() -> Device<Evening> {
    let mut table = evening(0, 1);
    table.review(Conflict, false).resolve();
    table
}

#[test]
fn play_moves_on_in_turn_order_once_the_table_has_said_where_it_is() {
    let mut table = at_war();
    assert_eq!(table.review(Forge, true).resolve().next_moment(), None);
    table.act(turn(BIRCH));
    // Once Ash's pick is free as well, only Open War waits, and that needs no turns.
    for moment in [turn(CEDAR), EndCycle, turn(ASH), EndCycle] {
        assert_eq!(table.next_moment(), Some(moment.clone()));
        table.act(moment);
    }
    assert_eq!((table.next_moment(), table.refusal(turn(ASH)).code), (None, "effect"));
}

#[test]
fn nobody_is_asked_for_turns_while_only_cycles_matter() {
    let mut table = at_war();
    assert_eq!(table.next_moment(), Some(EndCycle));
    assert_eq!(table.act(EndCycle).next_moment(), Some(EndCycle));
    assert_eq!(table.act(EndCycle).next_moment(), None);
}

#[test]
fn a_turn_from_before_a_council_says_nothing_about_later_ones() {
    let mut table = at_war();
    assert_eq!(table.act(turn(ASH)).review(Forge, true).resolve().next_turn(), None);
    assert_eq!(table.act(EndCycle).reminders()[1].houses, [ASH, BIRCH, CEDAR].map(house));
}

#[test]
fn a_whole_cycle_frees_the_picks_of_earlier_councils_alone() {
    let mut table = evening(0, 1);
    table.review(Forge, true).resolve().act(EndCycle).review(Forge, true).resolve().act(EndCycle);
    assert_eq!(
        table.reminders().iter().map(|it| (it.council, it.houses.len())).collect::<Vec<_>>(),
        [(2, 3)]
    );
}

#[test]
fn an_end_after_other_play_is_the_next_one_and_otherwise_the_table_is_asked() {
    let mut table = evening(0, 1);
    table.review(Conflict, false).act(BETWEEN).resolve();
    let [same, next] = table.question(&EndCycle).unwrap().answers.map(|answer| answer.actions[0].clone());
    assert_eq!(ends(table.clone().act(same)), this_cycle(&[1]));
    assert_eq!(table.clone().act(next).reminders(), []);
    assert_eq!(table.act(Action::DestroySite).question(&EndCycle), None);
    assert_eq!(table.act(EndCycle).reminders(), []);
}

#[test]
fn a_turn_that_goes_back_asks_whether_a_cycle_has_ended() {
    let mut table = at_war();
    assert_eq!(table.act(turn(BIRCH)).question(&turn(CEDAR)), None);
    let answers = table.question(&turn(ASH)).unwrap().answers.map(|answer| answer.actions);
    assert_eq!(answers, [vec![turn(ASH)], vec![EndCycle, turn(ASH)]]);
}

#[test]
fn nobody_plays_next_in_a_finished_evening() {
    assert_eq!(at_war().act(turn(ASH)).act(Action::Finish).next_turn(), None);
}

#[test]
fn a_jump_to_the_cycles_end_frees_the_houses_whose_turns_it_must_have_passed() {
    let mut table = evening(0, 1);
    table.review(Forge, true).resolve();
    assert_eq!(table.clone().act(turn(BIRCH)).act(EndCycle).reminder().houses, [house(ASH)]);
    assert_eq!(table.act(EndCycle).reminder().houses.len(), 3);
    assert_eq!(table.act(EndCycle).reminders(), []);
}

#[test]
fn the_boundary_is_counted_once_whichever_the_table_enters_first() {
    for (older_is_in_its_last_cycle, lasting) in [(false, &[1, 2][..]), (true, &[2])] {
        let mut start = at_war();
        if older_is_in_its_last_cycle {
            start.act(EndCycle).act(turn(ASH));
        }
        let [mut end_first, mut council_first, mut council_alone] = [(); 3].map(|()| start.clone());
        end_first.act(EndCycle).review(Accord, true).act(BETWEEN).resolve();
        council_first.review(Accord, true).act(BETWEEN).resolve().act(EndCycle);
        council_alone.review(Accord, true).act(BETWEEN).resolve();
        for mut table in [end_first, council_first, council_alone] {
            assert_eq!((ends(&table), table.next_turn()), (this_cycle(lasting), Some(house(ASH))));
            assert_eq!(table.act(turn(ASH)).act(EndCycle).reminders(), []);
        }
    }
}

#[test]
fn two_councils_at_one_boundary_end_one_cycle() {
    let mut table = at_war();
    table.review(Accord, true).act(BETWEEN).act(add_chaos(3)).resolve();
    table.act(Action::ReadCompass { sector: Conflict }).resolve();
    assert_eq!(ends(&table), this_cycle(&[1, 2, 3]));
}

#[test]
fn a_table_that_enters_no_turns_can_say_that_a_whole_cycle_has_passed_since_its_last_end() {
    let mut table = at_war();
    assert_eq!(table.act(EndCycle).review(Accord, true).refusal(EndCycle).code, "council");
    assert_eq!(table.question(&BETWEEN).unwrap().answers[1].actions, [A_CYCLE_LATER]);
    assert_eq!(ends(table.act(A_CYCLE_LATER).resolve()), this_cycle(&[2]));
}

#[test]
fn an_end_that_a_council_was_told_of_is_not_counted_again_after_it() {
    let mut table = at_war();
    table.act(EndCycle).review(Accord, true).act(A_CYCLE_LATER).resolve();
    assert_eq!(ends(table.act(EndCycle)), this_cycle(&[2]));
}

#[test]
fn councils_at_two_boundaries_in_a_row_can_end_two_cycles_with_no_turn_entered() {
    let mut table = evening(0, 1);
    table.review(Conflict, false).act(BETWEEN).resolve();
    assert!(table.review(Accord, true).question(&BETWEEN).is_some());
    assert_eq!(ends(table.clone().act(BETWEEN).resolve()), this_cycle(&[1, 2]));
    assert_eq!(ends(table.act(A_CYCLE_LATER).resolve()), this_cycle(&[2]));
}

#[test]
fn a_jump_to_a_later_turn_frees_the_houses_whose_turns_it_must_have_passed() {
    let mut table = evening(0, 1);
    table.review(Forge, true);
    assert_eq!(table.clone().resolve().act(turn(ASH)).act(turn(CEDAR)).reminders(), []);
    assert_eq!(table.clone().resolve().act(turn(CEDAR)).reminder().houses, [ASH, BIRCH].map(house));
    assert_eq!(table.act(BETWEEN).resolve().act(turn(BIRCH)).reminder().houses, [house(CEDAR)]);
}

#[test]
fn a_house_in_whose_turn_the_council_may_have_met_keeps_its_pick() {
    let mut table = at_war();
    table.act(turn(ASH)).review(Forge, true).resolve().act(turn(CEDAR));
    assert_eq!(table.reminders()[1].houses, [ASH, BIRCH].map(house));
}

#[test]
fn an_end_from_long_before_a_council_does_not_cost_its_effect_a_cycle() {
    let mut table = at_war();
    table.act(EndCycle).act(EndCycle).wait(3600).review(Accord, true).act(BETWEEN).resolve();
    assert_eq!(ends(table.act(EndCycle)), this_cycle(&[2]));
    assert_eq!(table.act(EndCycle).reminders(), []);
}

#[test]
fn the_table_is_asked_about_an_earlier_end_when_only_picks_wait() {
    let mut table = evening(0, 1);
    table.review(Forge, true).resolve().act(EndCycle);
    assert!(table.review(Conflict, true).question(&BETWEEN).is_some());
    assert_eq!(table.act(A_CYCLE_LATER).resolve().reminders(), []);
}
