//! The verdict first, then the chores.

use chaos_rules::council::{
    Action, Evening, Reward, Sector, Source,
    Step::{self, *},
    Threshold,
};

use crate::support::{Device, council::*};

/// Takes each step that is offered, up to the resolution.
fn steps(table: &mut Device<Evening>) -> Vec<Step> {
    let mut steps = Vec::new();
    while let Some(Action::GoTo { step }) = table.next_step() {
        steps.push(table.act(Action::GoTo { step }).sitting().step);
    }
    steps
}

#[test]
fn paying_is_left_out_when_nobody_gave_and_nothing_is_resolved_before_the_end() {
    assert_eq!(council(Sector::Veil, 1).refusal(Action::GoTo { step: Verdict }).code, "open");
    assert_eq!(steps(evening(0, 1).review(Sector::Veil, false)), [Verdict, Board]);
    let mut table = evening(0, 1);
    assert_eq!(steps(table.review(Sector::Veil, true)), [Verdict, Pay]);
    assert_eq!((table.next_step(), table.past.len()), (Some(Action::Resolve), 0));
}

#[test]
fn a_council_that_follows_at_once_waits_for_the_table_and_then_has_all_its_sand() {
    let mut table = evening(0, 1);
    assert_eq!(steps(table.review(Sector::Veil, true).act(add_chaos(3))), [Verdict, Pay]);
    table.wait(600).act(Action::Resolve);
    assert_eq!((table.seconds_left(), table.sitting().step), (Some(120), Review));
}

#[test]
fn a_council_that_was_stored_at_any_step_after_the_verdict_has_only_its_resolution_left() {
    for step in [Pay, Board, Again] {
        let mut table = evening(0, 1);
        table.review(Sector::Veil, true).act(add_chaos(3)).act(Action::GoTo { step });
        assert_eq!((table.next_step(), table.past.len()), (Some(Action::Resolve), 0));
        assert_eq!(table.act(Action::Resolve).past.len(), 1);
    }
}

#[test]
fn a_correction_goes_back_to_the_review_only_if_it_changes_the_verdict() {
    let mut table = evening(0, 1);
    table.review(Sector::Veil, true).act(Action::GoTo { step: Pay });
    table.act(Action::ChooseReward { house: house(ASH), reward: Reward::Momentum });
    table.act(Action::Pledge { house: house(BIRCH), source: Source::Clue, points: None, late: true });
    assert_eq!(table.sitting().step, Pay);
    assert_eq!(table.act(Action::SetThreshold { threshold: Threshold::clamped(4) }).sitting().step, Review);
}
