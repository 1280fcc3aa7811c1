use chaos_rules::{
    desk::{Action, Forfeit, PlayerId, Ranking, Top},
    log::Game,
};

use crate::evening::{Evening, id, places, report, round};

/// After its only round, with P0 first, P1 second and so on.
fn before_final(players: usize, top: Top) -> Evening {
    let half = players / 2;
    let games: Vec<_> = (0..half).map(|at| [at, half + at, 120 - at, 50 - at]).collect();
    let mut evening = Evening::after(players, &[&games]);
    evening.change_plan(|plan| plan.finalists = Some(top));
    evening
}

fn game(one: usize, other: usize) -> [PlayerId; 2] {
    [id(one), id(other)]
}

fn win(evening: &mut Evening, games: &[[usize; 2]]) {
    games.iter().for_each(|[winner, loser]| evening.win(game(*winner, *loser), [100, 50]));
}

#[test]
fn the_best_seed_meets_the_lowest_and_finalists_rank_above_the_rest() {
    let mut evening = before_final(10, Top::Eight);
    assert_eq!(evening.pair(), [game(0, 7), game(1, 6), game(2, 5), game(3, 4)]);
    assert!(evening.desk().unseated().is_empty());
    assert_eq!(evening.refusal(Action::Swap { round: round(2), players: game(0, 1) }).code, "final");
    assert_eq!(evening.refusal(Action::Seat { round: round(2), player: id(9) }).code, "final");
    win(&mut evening, &[[7, 0], [1, 6], [2, 5], [3, 4]]);
    assert_eq!(evening.pair(), [game(1, 7), game(2, 3)]);
    win(&mut evening, &[[7, 1], [2, 3]]);
    assert_eq!(evening.pair(), [game(2, 7)]);
    win(&mut evening, &[[7, 2]]);
    assert_eq!(evening.refusal(Action::Pair { round: round(5) }).code, "players");
    evening.act(Action::Finish);
    let expected = ["1 P7: Won the final", "2 P2: Finalist", "3 P1: Semi-finalist", "4 P3: Semi-finalist"];
    assert_eq!(evening.places()[..4], expected);
    assert_eq!(evening.places()[7..], ["8 P6: Quarter-finalist", "9 P8", "10 P9"]);
    let link = evening.desk().ranking().link("").unwrap();
    assert_eq!(places(&Ranking::read(&link).unwrap()), evening.places());
}

#[test]
fn whoever_is_away_gives_up_their_place_and_too_few_play_a_smaller_final() {
    let mut evening = before_final(6, Top::Eight);
    evening.act(Action::Drop { player: id(1) });
    assert_eq!(evening.pair(), [game(0, 4), game(2, 3)]);
    evening.act(Action::Forfeit { round: round(1), players: game(0, 3), forfeit: Forfeit::NoShow(id(3)) });
    evening.act(Action::PairAgain { round: round(2) });
    assert_eq!(evening.tables(), [game(2, 5), game(0, 4)]);
}

#[test]
fn a_winner_who_leaves_gives_the_best_seed_a_bye_or_the_final() {
    let mut evening = before_final(8, Top::Eight);
    evening.play_round();
    evening.act(Action::Drop { player: id(0) });
    assert_eq!((evening.pair(), evening.latest().bye), (vec![game(2, 3)], Some(id(1))));
    win(&mut evening, &[[3, 2]]);
    evening.act(Action::Drop { player: id(1) });
    assert_eq!(evening.desk().next_stage(), None);
    assert_eq!(evening.places()[..2], ["1 P3: Won the final", "2 P1: Semi-finalist"]);
}

#[test]
fn nobody_wins_a_final_that_both_miss() {
    let mut evening = before_final(4, Top::Two);
    evening.pair();
    evening.forfeit(game(0, 1), Forfeit::BothAbsent);
    assert_eq!(evening.places()[..2], ["1 P0: Finalist", "2 P1: Finalist"]);
}

#[test]
fn a_correction_cannot_knock_out_someone_who_has_played_on() {
    let mut evening = before_final(4, Top::Four);
    evening.play_round();
    evening.act(Action::Correct(report(2, game(3, 0), [100, 50])));
    assert_eq!(evening.pair(), [game(1, 3)]);
    evening.act(Action::Correct(report(2, game(3, 0), [110, 50])));
    assert_eq!(evening.refusal(Action::Correct(report(2, game(0, 3), [100, 50]))).code, "final");
    let no_show = Action::Forfeit { round: round(2), players: game(0, 3), forfeit: Forfeit::NoShow(id(3)) };
    assert_eq!(evening.refusal(no_show).code, "final");
}

#[test]
fn a_tie_at_the_cut_is_rolled_off_first() {
    let mut evening = Evening::after(6, &[&[[0, 3, 120, 50], [1, 4, 100, 50], [2, 5, 100, 50]]]);
    evening.change_plan(|plan| plan.finalists = Some(Top::Two));
    assert_eq!(evening.refusal(Action::Pair { round: round(2) }).code, "tie");
    let ties = evening.desk().ties();
    assert_eq!(ties.len(), 1);
    evening.act(Action::RollOff(ties[0].won_by(id(2))));
    assert_eq!(evening.pair(), [game(0, 2)]);
}

#[test]
fn a_stored_final_keeps_its_roll_off_and_its_prizes() {
    let save = include_str!("../../../../tests/saves/v3/desk-final.json");
    let evening = Evening(Game::from_json(save).unwrap());
    assert_eq!(evening.places()[..3], ["1 Cy: Won the final", "2 Ada: Finalist", "3 Bo: By roll-off"]);
    assert_eq!(evening.desk().next_to_pick(), [id(0)]);
}
