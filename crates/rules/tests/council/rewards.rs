//! Containment, rewards and the record.

use chaos_rules::council::{
    Action, Reward,
    Sector::{Conflict, Forge},
    Source::{Material, Order, Position, Provision},
    Threshold,
};

use crate::support::council::*;

fn choose(seat: i64, reward: Reward) -> Action {
    Action::ChooseReward { house: house(seat), reward }
}

fn threshold(value: i64) -> Action {
    Action::SetThreshold { threshold: Threshold::clamped(value) }
}

#[test]
fn a_total_at_or_above_the_threshold_contains() {
    let contained =
        [2, 3, 4].map(|points| council(Forge, 3).give(ASH, points, Order).outcome().unwrap().contained);
    assert_eq!(contained, [false, true, true]);
}

#[test]
fn every_house_with_a_point_gets_one_reward_and_a_broker_gets_none() {
    let mut table = council(Forge, 5);
    table.give(ASH, 4, Material).give(BIRCH, 1, Position).act(Action::Close);
    table
        .act(choose(ASH, Reward::Influence))
        .act(choose(ASH, Reward::Momentum))
        .act(choose(BIRCH, Reward::Influence));
    assert_eq!(table.refusal(choose(CEDAR, Reward::Momentum)).code, "reward");
    assert_eq!(
        table.resolve().past[0].council.rewards,
        [Some(Reward::Momentum), Some(Reward::Influence), None]
    );
    assert_eq!((table.chaos.get(), table.over), (3, false));
    assert_eq!(Reward::BOTH.map(|reward| reward.name().english()), ["1 Momentum", "1 Influence"]);
}

#[test]
fn a_card_worth_nothing_earns_nothing() {
    let mut table = council(Forge, 1);
    table.give(ASH, 1, Order).act(special_card(BIRCH, 0)).act(Action::Close);
    assert_eq!(table.refusal(choose(BIRCH, Reward::Momentum)).code, "reward");
}

#[test]
fn one_point_short_pays_nobody_keeps_the_payments_and_brings_the_whole_crisis() {
    let mut table = council(Conflict, 8);
    table.give(ASH, 4, Order).give(BIRCH, 3, Provision).act(Action::Close);
    assert_eq!(table.refusal(choose(ASH, Reward::Momentum)).code, "reward");
    let spent = table.resolve().past[0].council.clone();
    assert_eq!([ASH, BIRCH].map(|seat| spent.gifts(house(seat)).english()), ["4 Order", "3 Provision"]);
    assert_eq!(
        (spent.rewards, table.titles(), table.chaos.get()),
        (vec![None; 3], vec!["Open War".into()], 3)
    );
}

#[test]
fn no_house_has_to_give_anything() {
    assert_eq!(council(Forge, 1).resolve().past[0].outcome.name().english(), "Forge Severe");
}

#[test]
fn the_threshold_can_be_corrected_until_the_council_is_resolved() {
    let mut table = council(Forge, 9);
    table.give(ASH, 4, Order).act(Action::Close).act(threshold(4)).resolve().act(threshold(9));
    assert_eq!((table.past[0].outcome.contained, table.past[0].threshold.get()), (true, 4));
}

#[test]
fn a_reward_that_a_correction_made_void_is_not_recorded() {
    let mut table = council(Forge, 1);
    table.give(ASH, 1, Order).act(Action::Close).act(choose(ASH, Reward::Momentum)).act(threshold(2));
    assert_eq!(table.resolve().past[0].council.rewards, [None; 3]);
}

#[test]
fn a_correction_that_changes_the_outcome_clears_its_ticks_and_skipped_picks() {
    let mut table = council(Forge, 2);
    table.give(ASH, 1, Order).act(Action::Close);
    // Birch has no production site, which the Severe pick needs, but may have a structure for the other.
    table.act(Action::Tick { step: 2, on: true }).act(Action::SkipPick { house: house(BIRCH), on: true });
    assert!(table.act(threshold(1)).sitting().ticked.is_empty());
    assert!(table.resolve().reminder().rule.english().contains("Ash, Birch and Cedar"));
}

#[test]
fn who_gave_what_stays_on_record_through_later_councils() {
    let mut table = council(Forge, 1);
    table.give(CEDAR, 2, Material).give(CEDAR, 1, Position).resolve().review(Conflict, true).resolve();
    let points = |at: usize| [ASH, CEDAR].map(|seat| table.past[at].council.points(house(seat)));
    assert_eq!([points(0), points(1)], [[0, 3], [1, 0]]);
}
