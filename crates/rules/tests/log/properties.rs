//! What the log promises for any play of either game.

use chaos_rules::{
    council::Evening,
    log::{Control, Game},
    mission::Mission,
};
use fastrand::Rng;
use serde_json::json;

use crate::support::{
    NOW,
    walk::{Coverage, Walk, kind_of, kinds},
};

fn offers_exactly_what_it_accepts<R: Walk>() {
    let mut seen = Coverage::default();
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = R::any_table(rng);
        for _ in 0..200 {
            let action = table.wait(rng.i64(0..4)).any_action(rng);
            let trace = |game: &Game<R>, now| {
                (game.state().clone(), game.log().len(), game.clock(now), game.undo_label().cloned())
            };
            let (before, offered) = (trace(&table.game, table.now), table.game.check(&action, table.now));
            assert_eq!(table.game.act(action.clone(), table.now), offered, "seed {seed}");
            match offered {
                Ok(()) => seen.count(kind_of(&action)),
                Err(refusal) => {
                    assert_eq!(trace(&table.game, table.now), before, "seed {seed}");
                    assert!(refusal.reason.english().ends_with('.'), "{refusal:?}");
                    seen.count("refused");
                }
            }
        }
    }
    seen.reached(3, &kinds::<R::Action>());
    seen.reached(3000, &["refused"]);
}

#[test]
fn a_mission_offers_exactly_what_it_accepts_and_a_refusal_changes_nothing() {
    offers_exactly_what_it_accepts::<Mission>();
}

#[test]
fn a_council_offers_exactly_what_it_accepts_and_a_refusal_changes_nothing() {
    offers_exactly_what_it_accepts::<Evening>();
}

/// Plays beside a plain stack of states. No clock is paused, so each state has one deadline for good.
fn undoes_and_reloads<R: Walk>() {
    let mut seen = Coverage::default();
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = R::any_table(rng);
        let moment =
            |game: &Game<R>, now| (game.state().clone(), game.clock(now).map(|clock| now + clock.left));
        let (mut states, mut at) = (vec![moment(&table.game, NOW)], 0_usize);
        for _ in 0..400 {
            let action = table.wait(rng.i64(0..3)).any_action(rng);
            if table.game.act(action, table.now).is_ok() {
                at += 1;
                states.splice(at.., [moment(&table.game, table.now)]);
            }
            if rng.u8(..25) > 0 {
                continue;
            }
            let back = rng.usize(..=at.min(70));
            let steps = [vec![Control::Undo; back], vec![Control::Redo; back.saturating_sub(rng.usize(..3))]];
            for control in steps.concat() {
                at = if control == Control::Undo { at - 1 } else { at + 1 };
                table.now += 50;
                let (state, deadline) = &states[at];
                table.control(control);
                assert_eq!(
                    moment(&table.game, table.now),
                    (state.clone(), deadline.map(|it| it.max(table.now)))
                );
                seen.count_if(*deadline > Some(table.now), "a running clock");
            }
            seen.count_if(back > 40, "a long way back");
        }
        let (game, now) = (&table.game, table.now);
        let loaded = Game::<R>::from_json(&game.to_json()).unwrap();
        assert_eq!((moment(&loaded, now), loaded.lines()), (moment(game, now), game.lines()), "seed {seed}");
        assert_eq!(
            (loaded.redo_label(), loaded.to_json()),
            (game.redo_label(), game.to_json()),
            "seed {seed}"
        );
    }
    seen.reached(50, &["a running clock", "a long way back"]);
}

#[test]
fn undo_redo_and_reloading_restore_a_mission_and_leave_its_clock_running() {
    undoes_and_reloads::<Mission>();
}

#[test]
fn undo_redo_and_reloading_restore_a_council_and_never_give_it_extra_time() {
    undoes_and_reloads::<Evening>();
}

fn begins_at_any_position<R: Walk>() {
    let mut seen = Coverage::default();
    for seed in 0..150 {
        let mut table = R::played(&mut Rng::with_seed(seed), seed as usize);
        seen.count_if(seed % 2 == 0 && table.game.control(Control::Pause, table.now).is_ok(), "paused");
        let position = table.game.position("position", table.now).unwrap().to_json();
        let (loaded, later) = (Game::<R>::from_json(&position).unwrap(), table.now + 5000);
        assert_eq!((json!(loaded.state()), loaded.clock(later)), (json!(*table), table.game.clock(later)));
        seen.count_if(loaded.clock(later).is_some_and(|clock| clock.is_running()), "running");
    }
    seen.reached(5, &["paused", "running"]);
}

#[test]
fn any_position_that_play_reaches_is_a_set_up_with_the_same_time_left() {
    begins_at_any_position::<Mission>();
    begins_at_any_position::<Evening>();
}
