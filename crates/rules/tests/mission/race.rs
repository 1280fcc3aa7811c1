//! Who leads, and what would change it.

use chaos_rules::{
    mission::{Action, Anomaly, Fate, Mission, ShipId, Side},
    words::Message,
};
use fastrand::Rng;
use serde_json::json;

use crate::{
    properties::any_position,
    support::{Device, mission::*, walk::Coverage},
};

/// Plays a ship's fate and the end of the round: how many actions the fate took, who leads, and whether it ended the mission.
fn played(position: &Mission, id: ShipId, fate: Fate) -> (u16, Option<Side>, bool) {
    let mut table = Device::<Mission>::at(json!(position));
    let actions: Vec<Action> = match fate {
        Fate::Destroyed => vec![destroy(id)],
        Fate::Reaches(goal) => {
            (table.tokens(id) + 1..=goal.get()).map(|next| pass(id, next.into())).collect()
        }
    };
    for action in &actions {
        table.act(action.clone());
    }
    if table.outcome.is_none() && position.holder_of_four().is_none() {
        table.act(Action::EndRound);
    }
    (actions.len() as u16, table.score().winner, table.outcome.is_some())
}

#[test]
fn the_turning_point_does_what_it_says_and_nothing_nearer_changes_the_lead_or_ends_the_mission() {
    let mut seen = Coverage::default();
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let mut position = any_position(rng);
        for ship in position.sides.iter_mut().flat_map(|fleet| &mut fleet.ships) {
            (ship.skill, ship.cost) =
                (ship.skill.filter(|_| rng.u8(..5) > 0), ship.cost.filter(|_| rng.u8(..9) > 0));
        }
        if !Device::<Mission>::at(json!(position)).is_in_play() {
            continue;
        }
        let race = position.race();
        assert_eq!(race.score, position.score());
        let distance = race.next.map_or(u16::MAX, |next| {
            let (distance, leader, ends) = played(&position, next.ship, next.fate);
            assert_eq!((leader, ends), (next.leader, next.ends), "seed {seed}");
            assert!(ends || leader != race.score.winner, "seed {seed}");
            seen.count(format!("{} {ends}", if next.fate == Fate::Destroyed { "loss" } else { "pass" }));
            distance
        });
        seen.count(if distance > 1 { "far" } else { "near" });
        for (id, ship) in position.all_ships().filter(|(_, ship)| !ship.destroyed) {
            let ahead = Anomaly::all().filter(|goal| goal.tokens() > ship.tokens).map(Fate::Reaches);
            for fate in ahead.chain([Fate::Destroyed]) {
                let (steps, leader, ends) = played(&position, id, fate);
                assert!(steps >= distance || (leader == race.score.winner && !ends), "seed {seed}");
            }
        }
    }
    seen.reached(10, &["loss true", "loss false", "pass true", "pass false", "far", "near"]);
}

#[test]
fn the_race_is_told_in_two_short_sentences() {
    for (red, blue, expected) in [
        ("0, 0", "0, 0", "The first ship to the Space Station takes the lead."),
        ("3, 1", "2, 0", "Red leads. If Red 1 reaches the Debris, that round is the last."),
        ("1, 1", "0, 0", "Red leads. If Blue 1 reaches the Space Station, it draws level."),
        ("2 s3, 0", "2 s7, 0", "Blue leads. If Red 1 reaches the Asteroid Field, Red leads."),
        ("2, 0", "0", "Red leads. If Blue 1 is destroyed, Red wins at once."),
        ("4, 4, 4", "0, 0", "Red leads. No one ship can change that."),
    ] {
        let table = mission(red, blue);
        let (race, labels) = (table.race(), table.labels(&Message::english));
        let sentences = race.lead_in_words(&labels).into_iter().chain([race.next_in_words(&table, &labels)]);
        assert_eq!(Message::joined(" ", sentences).english(), expected);
    }
}
