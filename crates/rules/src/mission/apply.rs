//! What an accepted action does to the position.

use super::{Action, BoardToken, Conclusion, Fleet, Mission, Round, Ship, ShipId, Side, Stage, Tokens};
use crate::{log::Stamp, refusal::{Refusal, require}, text::Name};

pub(super) fn apply(
    mission: &mut Mission,
    action: &Action,
    outcome: Option<&Conclusion>,
    stamp: Stamp,
) -> Result<(), Refusal> {
    mission.keep_as_built(action);
    match *action {
        Action::Start => (mission.stage, mission.started) = (Stage::Playing, stamp),
        Action::Pass { side, ship, anomaly } => {
            let ship = mission.ship_mut(ShipId { side, ship })?;
            require!(ship.tokens.next_anomaly() == Some(anomaly), "early", "A ship cannot skip an anomaly.");
            ship.tokens = anomaly.tokens();
        }
        Action::TakeBack { side, ship } => {
            let ship = mission.ship_mut(ShipId { side, ship })?;
            ship.tokens = Tokens::try_from(i64::from(ship.tokens.get()) - 1)?;
        }
        Action::Place { side, ship, tokens } => mission.ship_mut(ShipId { side, ship })?.tokens = tokens,
        Action::Destroy { side, ship } | Action::Restore { side, ship } => {
            mission.ship_mut(ShipId { side, ship })?.destroyed = matches!(action, Action::Destroy { .. });
            // The correction was a sum over other survivors. A quick score is entered in any order.
            if mission.stage == Stage::Playing {
                mission.sides[side].surviving_sp = None;
            }
            if matches!(action, Action::Restore { .. }) && mission.outcome.is_some() {
                play_on(mission);
            }
        }
        Action::DropToken { side, ship, ref name } => {
            let ship = ShipId { side, ship };
            let id = mission.board.iter().map(|token| token.id).max().unwrap_or(0).saturating_add(1);
            let (tokens, from) = (mission.ship(ship)?.tokens, Name::clipped(&mission.ship_name(ship)));
            mission.board.push(BoardToken {
                id,
                name: name.clone(),
                side,
                from,
                tokens,
                ship: Some(ship.ship),
            });
        }
        Action::RemoveToken { id } => {
            mission.board_token(id)?;
            mission.board.retain(|token| token.id != id);
        }
        Action::MoveToken { id, tokens } => {
            mission.board_token(id)?;
            mission.board.iter_mut().filter(|token| token.id == id).for_each(|token| token.tokens = tokens);
        }
        Action::SetRound { round } => mission.round = round,
        Action::PlayOn => play_on(mission),
        Action::EndRound if outcome.is_none() => {
            mission.round = Round::clamped(i64::from(mission.round.get()) + 1)
        }
        Action::EndRound | Action::Finish => {}
        Action::NamePlayer { side, ref name } => mission.sides[side].name = name.clone(),
        Action::NameShip { side, ship, ref name } => {
            mission.ship_mut(ShipId { side, ship })?.name = name.clone()
        }
        Action::SetSkill { side, ship, skill } => mission.ship_mut(ShipId { side, ship })?.skill = skill,
        Action::SetCost { side, ship, cost } => mission.ship_mut(ShipId { side, ship })?.cost = cost,
        Action::SetResource { side, sp } => mission.sides[side].resource = sp,
        Action::SetSurvivingSp { side, sp } => mission.sides[side].surviving_sp = sp,
        Action::AddShip { side } => add_ship(mission, side),
        Action::RemoveShip { side, ship, keep_names } => {
            mission.ship(ShipId { side, ship })?;
            for later in (ship + 1..mission.sides[side].ships.len()).filter(|_| keep_names) {
                let name = mission.ship_name(ShipId { side, ship: later });
                mission.sides[side].ships[later].name = Name::clipped(&name);
            }
            mission.sides[side].ships.remove(ship);
            for token in mission.board.iter_mut().filter(|token| token.side == side) {
                token.ship = token.ship.filter(|at| *at != ship).map(|at| at - usize::from(at > ship));
            }
        }
        Action::SetFleet { side, ref fleet } => replace_fleet(&mut mission.sides[side], fleet),
        Action::SetInitiative { side } => mission.initiative = side,
        Action::SetSettings { settings } => mission.settings = settings,
        Action::ConfirmSkills => mission.skills_confirmed = true,
        Action::RollOff { stations } => mission.roll_off = Some(stations),
    }
    // These can put other captains in the tie than the ones that were confirmed.
    if matches!(action, Action::SetFleet { .. } | Action::SetSettings { .. }) {
        mission.skills_confirmed = false;
    }
    if outcome.is_some() {
        mission.outcome = outcome.cloned();
    }
    mission.check_position()
}

/// After a removal, another ship may have kept the number of the new one's place.
fn add_ship(mission: &mut Mission, side: Side) {
    let ships = &mut mission.sides[side].ships;
    let is_taken = |name: &String| ships.iter().any(|ship| *ship.name == **name);
    let mut names = (ships.len()..).map(|ship| ShipId { side, ship }.unnamed());
    let name = names.next().filter(is_taken).and_then(|_| names.find(|name| !is_taken(name)));
    ships.push(Ship { name: Name::clipped(&name.unwrap_or_default()), ..Ship::default() });
}

fn play_on(mission: &mut Mission) {
    // Skill can change again before the real end.
    (mission.outcome, mission.skills_confirmed) = (None, false);
}

fn replace_fleet(fleet: &mut Fleet, with: &Fleet) {
    let old = std::mem::replace(fleet, with.clone());
    if fleet.name.is_empty() {
        fleet.name = old.name;
    }
    for (index, ship) in fleet.ships.iter_mut().enumerate() {
        let played = old.ships.get(index);
        (ship.tokens, ship.destroyed) =
            played.map_or((Tokens::MIN, false), |old| (old.tokens, old.destroyed));
    }
}
