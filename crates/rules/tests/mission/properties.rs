//! What holds for any sequence of actions, and for any position.

use chaos_rules::mission::{Action, Mission, Need, Ship, Side};
use fastrand::Rng;
use serde_json::json;

use crate::support::{
    mission::*,
    walk::{Coverage, Walk, kind_of},
};

#[test]
fn no_sequence_of_actions_skips_an_anomaly_or_plays_past_the_end() {
    let mut seen = Coverage::default();
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut table = Mission::any_table(rng);
        for _ in 0..120 {
            let (before, action) = (Mission::clone(&table), table.any_action(rng));
            table.wait(1);
            if table.game.act(action.clone(), table.now).is_err() {
                continue;
            }
            for (id, ship) in Side::BOTH.into_iter().flat_map(|side| table.ships(side)) {
                let (held, holds) = (before.ship(id).map_or(0, |ship| ship.tokens.get()), ship.tokens.get());
                if holds > held && !matches!(action, Action::Place { .. } | Action::RemoveShip { .. }) {
                    assert_eq!((&action, holds), (&pass(id, holds.into()), held + 1), "seed {seed}");
                    assert!(before.outcome.is_none() && !ship.destroyed, "seed {seed}");
                    seen.count(format!("token {holds}"));
                }
            }
            for token in
                table.board.iter().filter(|token| !before.board.iter().any(|old| json!(old) == json!(token)))
            {
                if action == (Action::MoveToken { id: token.id, tokens: token.tokens }) {
                    seen.count("moved mine");
                    continue;
                }
                let Action::DropToken { side, ship, .. } = action else {
                    panic!("seed {seed}: a mine changed")
                };
                assert_eq!(token.tokens, before.fleet(side).ships[ship].tokens, "seed {seed}");
                seen.count("mine");
            }
            match (&before.outcome, &table.outcome) {
                (Some(was), Some(now)) => assert_eq!(now.ending, was.ending, "seed {seed}"),
                (Some(_), None) => {
                    assert!(matches!(action, Action::PlayOn | Action::Restore { .. }), "seed {seed}");
                    let flies = |side| table.ships(side).any(|(_, ship)| !ship.destroyed);
                    assert!(!table.is_in_play() || Side::BOTH.into_iter().all(flies), "seed {seed}");
                    seen.count(kind_of(&action));
                }
                (None, Some(outcome)) => seen.count(format!("{:?}", outcome.ending)),
                (None, None) => {}
            }
            assert!(table.outcome.iter().all(|outcome| outcome.score == table.score()), "seed {seed}");
        }
    }
    seen.reached(
        15,
        &["token 1", "token 2", "token 3", "token 4", "mine", "FourTokens", "Elimination", "Time"],
    );
    seen.reached(15, &["moved mine", "playOn", "restore"]);
}

/// The rules as they are written, for a position in which everything is known.
fn winner_by_the_book(mission: &Mission) -> (Side, u16) {
    let settings = mission.settings;
    let of = |side: Side| mission.sides[side].ships.iter();
    let counting = |side| of(side).filter(move |ship| settings.destroyed_tokens_count || !ship.destroyed);
    let holding = |side, tokens| counting(side).filter(move |ship| ship.tokens.get() == tokens);
    let best = |side, tokens| holding(side, tokens).map(|ship| ship.skill.unwrap().get()).max();
    let first = |side| mission.initiative == Some(side);
    fn better<T: Ord>(key: impl Fn(Side) -> T) -> Side {
        if key(RED) > key(BLUE) { RED } else { BLUE }
    }
    let is_alive = |side| of(side).any(|ship| !ship.destroyed);
    let left =
        |side| of(side).filter(|ship| !ship.destroyed).map(|ship| ship.cost.unwrap().get()).sum::<u16>();
    let points = |side: Side| settings.fleet_point_base.get().saturating_sub(left(side.other()));
    match counting(RED).chain(counting(BLUE)).map(|ship| ship.tokens.get()).max() {
        Some(4) => (better(|side| (holding(side, 4).count(), best(side, 4), first(side))), 1),
        Some(most) if most > 0 || settings.tie_at_zero => (better(|side| (best(side, most), first(side))), 2),
        _ if is_alive(RED) != is_alive(BLUE) => (better(is_alive), 3),
        _ => (better(|side| (points(side), mission.roll_off.unwrap()[side])), 4),
    }
}

pub fn any_position(rng: &mut Rng) -> Mission {
    let most = rng.u8(..=4);
    let [red, blue] = [(); 2].map(|()| {
        let ships = (0..rng.usize(1..=3)).map(|_| {
            let (tokens, fate) = (rng.u8(most / 2..=most), if rng.u8(..4) == 0 { "x" } else { "" });
            format!("{tokens} s{} c{} {fate}", rng.choice([0, 5, 5, 20]).unwrap(), rng.u8(1..3) * 40)
        });
        ships.collect::<Vec<_>>().join(",")
    });
    let settings = json!({ "destroyedTokensCount": rng.u8(..4) == 0, "tieAtZero": rng.u8(..4) == 0 });
    let rest =
        json!({ "settings": settings, "initiative": rng.u8(..2), "rollOff": rng.choice([[1, 2], [3, 0]]) });
    Mission::clone(&mission_with(&red, &blue, rest))
}

#[test]
fn every_position_is_scored_as_the_rules_are_written() {
    let mut seen = Coverage::default();
    for seed in 0..4000 {
        let mission = any_position(&mut Rng::with_seed(seed));
        let (score, (winner, objective)) = (mission.score(), winner_by_the_book(&mission));
        assert_eq!((score.winner, score.objective.get()), (Some(winner), objective), "{mission:?}");
        seen.count(format!("{objective} {:?}", score.tie_break));
    }
    seen.reached(20, &["1 None", "1 Some(Skill)", "1 Some(Initiative)", "2 None", "2 Some(Skill)"]);
    seen.reached(20, &["2 Some(Initiative)", "3 None", "4 None", "4 Some(RollOff)"]);
}

#[test]
fn a_winner_is_never_guessed_and_answering_the_needs_always_finds_the_true_one() {
    let mut seen = Coverage::default();
    for seed in 0..4000 {
        let rng = &mut Rng::with_seed(seed);
        let truth = any_position(rng);
        let mut known = truth.clone();
        (known.initiative, known.roll_off) = (truth.initiative.filter(|_| rng.bool()), None);
        for ship in known.sides.iter_mut().flat_map(|fleet| &mut fleet.ships) {
            let skill = ship.skill.filter(|_| rng.bool());
            *ship = Ship { skill, cost: ship.cost.filter(|_| rng.bool()), ..ship.clone() };
        }
        while known.score().winner.is_none() {
            let (before, need) = (known.clone(), known.score().needs[0]);
            match need {
                Need::Skill(id) => known.sides[id.side].ships[id.ship].skill = truth.ship(id).unwrap().skill,
                Need::Cost(id) => known.sides[id.side].ships[id.ship].cost = truth.ship(id).unwrap().cost,
                Need::Initiative => known.initiative = truth.initiative,
                Need::RollOff => known.roll_off = truth.roll_off,
            }
            assert_ne!(known, before, "{need:?} was known already");
            seen.count(kind_of(&need));
        }
        assert_eq!(known.score().winner, Some(winner_by_the_book(&truth).0), "{known:?}");
    }
    seen.reached(50, &["skill", "cost", "initiative", "rollOff"]);
}
