use chaos_rules::{
    desk::{Action, Ranking},
    link::MissionDraft,
    log::Game,
};

use crate::evening::{Evening, NOW, id, places, report};

/// P0, P1 and P2 win with the same Fleet Points.
fn three_level() -> Evening {
    Evening::after(6, &[&[[0, 3, 100, 50], [1, 4, 100, 40], [2, 5, 100, 30]]])
}

fn roll(evening: &Evening, winner: usize) -> Action {
    Action::RollOff(evening.desk().ties()[0].won_by(id(winner)))
}

#[test]
fn a_stored_event_keeps_its_shared_ranks_until_tie_breaks_are_chosen() {
    let save = include_str!("../../../../tests/saves/v2/desk-tie.json");
    let mut evening = Evening(Game::from_json(save).unwrap());
    assert_eq!(evening.places(), ["1= Ada", "1= Bo", "3 Cy", "4 Di"]);
    assert!(evening.desk().ties().is_empty());

    let next = MissionDraft::following(evening.desk().plan()).resumed(NOW, "next".parse().unwrap());
    assert_eq!(next.plan.tie_breaks, Some(true));

    evening.change_plan(|plan| plan.tie_breaks = Some(true));
    assert_eq!(evening.places(), ["1 Ada: Won head to head", "2 Bo: Lost head to head", "3 Cy", "4 Di"]);
    let desk = evening.desk();
    assert_eq!(places(&Ranking::read(&desk.ranking().link("").unwrap()).unwrap()), evening.places());
    assert!(desk.standings_text().english().contains("340 Fleet Points, Won head to head"));
    let csv = desk.standings_csv();
    let lines: Vec<&str> = csv.lines().collect();
    assert!(lines[0].ends_with(r#""Reason for rank""#) && lines[2].ends_with(r#""Lost head to head""#));
}

#[test]
fn two_who_never_met_rank_by_their_opponents_wins() {
    let first = [[0, 2, 100, 10], [1, 3, 100, 20], [4, 5, 90, 30]];
    let evening = Evening::after(6, &[&first, &[[0, 5, 100, 40], [1, 4, 100, 50], [3, 2, 90, 0]]]);
    assert_eq!(evening.places()[..2], ["1 P1: Opponents' wins: 2", "2 P0: Opponents' wins: 0"]);
}

#[test]
fn one_win_each_or_a_game_among_three_decides_nothing() {
    let twice = Evening::after(2, &[&[[0, 1, 100, 50]], &[[1, 0, 100, 50]]]);
    assert_eq!(twice.places(), ["1= P0", "1= P1"]);
    let circle = Evening::after(3, &[&[[0, 1, 100, 50]], &[[1, 2, 100, 50]], &[[2, 0, 100, 50]]]);
    assert_eq!(circle.places(), ["1= P0", "1= P1", "1= P2"]);
}

#[test]
fn a_roll_off_waits_for_the_finish_and_can_be_taken_back() {
    let mut evening = three_level();
    assert!(evening.desk().ties().is_empty());
    evening.act(Action::Finish);
    let first = roll(&evening, 2);
    assert_eq!(evening.refusal(roll(&evening, 5)).code, "tie");
    evening.act(first.clone());
    assert_eq!(evening.places()[..3], ["1 P2: By roll-off", "2= P0: By roll-off", "2= P1: By roll-off"]);
    assert_eq!(evening.refusal(first).code, "tie");
    evening.act(roll(&evening, 1));
    assert_eq!(evening.places()[..3], ["1 P2: By roll-off", "2 P1: By roll-off", "3 P0: By roll-off"]);
    assert!(evening.desk().ties().is_empty());
    evening.act(Action::RollOff(evening.desk().roll_offs_to_take_back()[0].taken_back()));
    assert_eq!(evening.places()[..3], ["1= P0", "1= P1", "1= P2"]);
}

#[test]
fn a_roll_off_is_void_once_other_players_are_level() {
    let mut evening = three_level();
    evening.act(Action::Finish);
    evening.act(roll(&evening, 2));
    evening.act(Action::Correct(report(1, [id(0), id(3)], [100, 55])));
    assert_eq!(evening.places()[0], "1 P2: By roll-off");
    evening.act(Action::Correct(report(1, [id(0), id(3)], [90, 55])));
    assert_eq!(evening.places()[..3], ["1= P1", "1= P2", "3 P0"]);
    assert_eq!(evening.desk().ties()[0].players, [id(1), id(2)]);
}

#[test]
fn tie_breaks_leave_the_pairing_alone() {
    let first = [[0, 2, 100, 10], [1, 3, 100, 20], [4, 5, 90, 30]];
    let [mut with, mut without] =
        [(); 2].map(|()| Evening::after(6, &[&first, &[[0, 5, 100, 40], [1, 4, 100, 50], [3, 2, 90, 0]]]));
    without.change_plan(|plan| plan.tie_breaks = Some(false));
    assert_eq!(with.pair(), without.pair());
}

#[test]
fn prizes_are_picked_in_the_order_of_the_finish() {
    let mut evening = three_level();
    let tick = |player, picked| Action::TickPrize { player: id(player), picked };
    assert_eq!(evening.refusal(tick(0, true)).code, "finished");
    evening.act(Action::Finish);
    evening.act(roll(&evening, 2));
    assert_eq!(evening.desk().next_to_pick(), [id(2)]);
    evening.act(tick(2, true));
    assert_eq!(evening.desk().next_to_pick(), [id(0), id(1)]);
    evening.act(tick(2, false));
    assert_eq!(evening.desk().next_to_pick(), [id(2)]);
}
