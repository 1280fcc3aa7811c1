//! From the draw to the start of a round.

use chaos_rules::{
    desk::{Action, Desk, Plan, SetUpMinutes, clock_changed_at, round_time},
    event::TableNumber,
    log::{Control, Game, MINUTE, SharedClock},
};

use crate::evening::{Evening, NOW, id, round};

fn announce(minutes: i64) -> Action {
    Action::Announce { round: round(1), minutes: SetUpMinutes::clamped(minutes) }
}

fn fix(player: usize, table: i64) -> Action {
    Action::FixTable { player: id(player), table: Some(TableNumber::clamped(table)) }
}

fn times(game: &Game<Desk>, now: i64) -> SharedClock {
    SharedClock { revision: 0, ..round_time(game, now) }
}

fn at(minutes: i64) -> i64 {
    NOW + minutes * MINUTE
}

#[test]
fn pairings_stay_at_the_desk_until_they_are_shown_or_the_start_is_announced() {
    for showing in [Action::Show { round: round(1) }, Action::StartClock { round: round(1) }, announce(1)] {
        let mut evening = Evening::of(4, 1);
        evening.change_plan(|plan| plan.check_pairings = true);
        let tables = evening.pair();
        assert!(!evening.desk().is_shown(round(1)));
        evening.act(showing);
        assert!(evening.desk().is_shown(round(1)));
        tables.iter().for_each(|players| evening.win(*players, [100, 50]));
        evening.pair();
        assert_eq!([1, 2, 3].map(|number| evening.desk().is_shown(round(number))), [true, false, false]);
    }
}

#[test]
fn the_clock_waits_for_the_start_whatever_is_done_to_it_in_set_up() {
    let mut evening = Evening::of(2, 1);
    evening.pair();
    evening.act(announce(5));
    let game = &mut evening.0;
    let running = |ends| SharedClock { starts: Some(at(5)), ends: Some(at(ends)), ..SharedClock::default() };
    assert_eq!([0, 4, 30, 90].map(|now| times(game, at(now))), [running(65); 4]);
    assert_eq!((game.clock_ends(), game.clock(at(4)).unwrap().left), (Some(at(65)), 60 * MINUTE));

    game.control(Control::AddTime { ms: 5 * MINUTE }, at(1)).unwrap();
    game.control(Control::Pause, at(2)).unwrap();
    assert_eq!(times(game, at(3)), SharedClock { ends: None, paused: Some(65 * MINUTE), ..running(0) });
    game.control(Control::Resume, at(3)).unwrap();
    assert_eq!(times(game, at(3)), running(70));
    game.control(Control::Pause, at(10)).unwrap();
    game.control(Control::Resume, at(12)).unwrap();
    assert_eq!(times(game, at(20)), running(72));

    game.control(Control::Undo, at(20)).unwrap();
    assert_eq!(times(game, at(20)), SharedClock::default());
    game.control(Control::Redo, at(21)).unwrap();
    assert_eq!(times(&Game::<Desk>::from_json(&game.to_json()).unwrap(), at(22)), running(72));
}

#[test]
fn a_round_with_no_time_limit_has_a_start_and_no_end() {
    let mut evening = Evening::of(2, 1);
    evening.change_plan(|plan| plan.settings.minutes = None);
    evening.pair();
    evening.act(announce(1));
    assert_eq!(evening.last_line(), "Round 1 starts in 1 minute");
    assert_eq!(times(&evening.0, NOW), SharedClock { starts: Some(at(1)), ..SharedClock::default() });
}

#[test]
fn a_fixed_player_keeps_their_table_and_nobody_gets_another_opponent_for_it() {
    for seed in 0..20 {
        let [mut free, mut fixed] = [(); 2].map(|()| Evening::of(8, seed));
        fixed.act(fix(5, 3));
        fixed.act(fix(6, 9));
        for _ in 0..3 {
            free.play_round();
            assert!(fixed.play_round()[2].contains(&id(5)));
            assert!(fixed.latest().has_the_games_of(&free.latest()));
        }
        assert_eq!(fixed.refusal(fix(0, 3)).reason.english(), "P5 is already fixed to table 3.");
    }
}

#[test]
fn fixing_a_table_moves_a_game_only_until_the_room_has_seen_it() {
    let mut evening = Evening::of(6, 1);
    evening.change_plan(|plan| plan.check_pairings = true);
    let [first, second, third] = evening.pair()[..] else { panic!("three tables") };
    let player = usize::from(third[1].get());
    evening.act(fix(player, 1));
    assert_eq!(evening.tables(), [third, first, second]);
    evening.act(announce(5));
    evening.act(fix(player, 2));
    assert_eq!(evening.tables(), [third, first, second]);
}

#[test]
fn pairing_four_players_again_always_gives_other_games() {
    for seed in 0..100 {
        let mut evening = Evening::of(4, seed);
        evening.pair();
        let before = evening.latest();
        evening.act(Action::PairAgain { round: round(1) });
        assert!(!evening.latest().has_the_games_of(&before), "seed {seed}");
    }
}

#[test]
fn a_plan_holds_the_number_of_rounds_and_a_links_date_and_place() {
    let mut evening = Evening::of(14, 1);
    assert_eq!(evening.desk().rounds_to_play(), 4);
    evening.change_plan(|plan| plan.rounds = Some(round(3)));
    assert_eq!(
        (evening.desk().rounds_to_play(), evening.last_line().as_str()),
        (3, "Setting: 3 Battle Rounds")
    );
    let plan =
        Plan::default().with_link("#/event?game=mission&date=2027-03-05T18:30&place=Harbour", 0).unwrap();
    assert_eq!((plan.occasion.date, &*plan.occasion.place), ("2027-03-05T18:30".parse().ok(), "Harbour"));
}

#[test]
fn phones_must_scan_again_once_a_clock_that_went_out_has_changed() {
    let mut evening = Evening::of(4, 1);
    evening.change_plan(|plan| plan.check_pairings = true);
    let tables = evening.pair();
    evening.act(announce(5));
    assert_eq!(clock_changed_at(&evening.0, at(1)), None);
    let game = &mut evening.0;
    game.act(Action::StartClock { round: round(1) }, at(2)).unwrap();
    assert_eq!(clock_changed_at(game, at(3)), Some(at(2)));
    game.control(Control::Undo, at(3)).unwrap();
    assert_eq!(clock_changed_at(game, at(3)), Some(at(3)));
    let add = Control::AddTime { ms: 5 * MINUTE };
    for (minute, control) in (4..).zip([Control::Pause, Control::Resume, add, Control::TakeBackTime]) {
        game.control(control, at(minute)).unwrap();
        assert_eq!(clock_changed_at(game, at(minute)), Some(at(minute)));
    }
    assert_eq!(clock_changed_at(game, at(90)), None);

    tables.iter().for_each(|players| evening.win(*players, [100, 50]));
    evening.pair();
    evening.act(Action::StartClock { round: round(2) });
    evening.change_plan(|plan| plan.rounds = Some(round(3)));
    assert_eq!(clock_changed_at(&evening.0, NOW), None);
    evening.change_plan(|plan| plan.settings.minutes = "45".parse().ok());
    assert_eq!(clock_changed_at(&evening.0, NOW), Some(NOW));
}

#[test]
fn a_code_that_was_shown_before_the_start_has_no_clock() {
    let mut evening = Evening::of(4, 1);
    evening.change_plan(|plan| plan.check_pairings = true);
    evening.pair();
    evening.act(Action::Show { round: round(1) });
    evening.0.act(announce(5), at(1)).unwrap();
    assert_eq!(clock_changed_at(&evening.0, at(2)), Some(at(1)));
}
