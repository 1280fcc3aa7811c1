//! Whether an action is allowed, and whether it ends the mission.

use crate::{Action, Anomaly, Conclusion, Ending, Fleet, Mission, ShipId, Side, Stage, Tokens};
use crate::{apply::apply, prelude::*};

pub(super) fn decide(mission: &Mission, action: &Action, time_is_up: bool) -> Result<Option<Conclusion>> {
    require!(!mission.is_reported(), "over", "mission-is-reported");
    judge(mission, action)?;
    let mut next = mission.clone();
    apply(&mut next, action, None, Stamp::default())?;
    let four_tokens = next.holder_of_four().map(|_| Ending::FourTokens);
    let ending = match action {
        _ if next.outcome.is_some() => next.outcome.as_ref().map(|outcome| outcome.ending),
        Action::Finish if next.sides.iter().any(Fleet::is_eliminated) => Some(Ending::Elimination),
        Action::Finish => four_tokens.or(Some(Ending::Time)),
        Action::EndRound => four_tokens.or(time_is_up.then_some(Ending::Time)),
        _ => next.eliminated(),
    };
    let early = match &next.outcome {
        Some(outcome) => outcome.early,
        None => ending == Some(Ending::Time) && next.stage == Stage::Playing && !time_is_up,
    };
    Ok(ending.map(|ending| Conclusion { ending, early, score: next.score() }))
}

fn judge(mission: &Mission, action: &Action) -> Result<()> {
    match *action {
        Action::Start => {
            require!(mission.stage == Stage::SettingUp, "stage", "mission-has-begun")
        }
        Action::Pass { side, ship, anomaly } => {
            in_play(mission)?;
            judge_pass(mission, ShipId { side, ship }, anomaly)?;
        }
        Action::TakeBack { side, ship } => {
            in_play(mission)?;
            let id = ShipId { side, ship };
            let has_one = mission.ship(id)?.tokens > Tokens::MIN;
            require!(has_one, "tokens", "ship-has-no-token", ship = mission.ship_name(id));
        }
        Action::Place { .. } => {
            unfinished(mission)?;
            require!(mission.stage == Stage::QuickScore, "stage", "ship-earns-one-by-one");
        }
        Action::Destroy { side, ship } => {
            // Ships of equal skill fire at the same time, so more can die after the one that ended it.
            under_way_or_eliminated(mission)?;
            flying(mission, ShipId { side, ship })?;
        }
        Action::Restore { side, ship } => {
            under_way_or_eliminated(mission)?;
            let id = ShipId { side, ship };
            let is_destroyed = mission.ship(id)?.destroyed;
            require!(is_destroyed, "destroyed", "ship-is-not-destroyed", ship = mission.ship_name(id));
        }
        Action::DropToken { side, ship, .. } => {
            in_play(mission)?;
            flying(mission, ShipId { side, ship })?;
        }
        Action::RemoveToken { .. }
        | Action::MoveToken { .. }
        | Action::EndRound
        | Action::SetRound { .. } => in_play(mission)?,
        Action::PlayOn => {
            require!(mission.outcome.is_some(), "stage", "mission-is-not-over");
            for side in Side::BOTH {
                let can_fly = mission.stage == Stage::QuickScore || !mission.fleet(side).is_eliminated();
                require!(can_fly, "destroyed", "mission-no-ship-left", player = mission.player(side));
            }
        }
        Action::Finish => under_way(mission)?,
        Action::AddShip { .. } => unfinished(mission)?,
        Action::RemoveShip { side, ship, .. } => {
            unfinished(mission)?;
            let others = || mission.ships(side).filter(|(id, _)| id.ship != ship);
            let is_last = others().next().is_some() && others().all(|(_, other)| other.destroyed);
            let ship = mission.ship_name(ShipId { side, ship });
            require!(mission.stage != Stage::Playing || !is_last, "destroyed", "ship-is-last", ship);
        }
        Action::SetFleet { side, ref fleet } => {
            if fleet.ships.len() != mission.fleet(side).ships.len() {
                unfinished(mission)?;
            }
        }
        Action::ConfirmSkills => {
            require!(mission.outcome.is_some(), "stage", "score-skill-at-the-end")
        }
        Action::RollOff { .. } => require!(
            mission.outcome.is_some() && mission.score().tie_break == Some(super::TieBreak::RollOff),
            "rollOff",
            "score-no-roll-off"
        ),
        Action::NamePlayer { .. }
        | Action::NameShip { .. }
        | Action::SetSkill { .. }
        | Action::SetCost { .. }
        | Action::SetResource { .. }
        | Action::SetSurvivingSp { .. }
        | Action::SetInitiative { .. }
        | Action::SetSettings { .. } => {}
    }
    Ok(())
}

fn judge_pass(mission: &Mission, id: ShipId, anomaly: Anomaly) -> Result<()> {
    flying(mission, id)?;
    let (ship, held) = (mission.ship_name(id), mission.ship(id)?.tokens);
    require!(anomaly.tokens() > held, "repeat", "ship-passed-already", ship, anomaly = anomaly.keyword());
    let next = held.next_anomaly().unwrap_or(anomaly);
    require!(anomaly == next, "early", "ship-too-early", ship, anomaly = next.keyword());
    Ok(())
}

fn flying(mission: &Mission, id: ShipId) -> Result<()> {
    require!(!mission.ship(id)?.destroyed, "destroyed", "ship-is-destroyed", ship = mission.ship_name(id));
    Ok(())
}

fn unfinished(mission: &Mission) -> Result<()> {
    require!(mission.outcome.is_none(), "over", "mission-is-over");
    Ok(())
}

fn under_way(mission: &Mission) -> Result<()> {
    require!(mission.stage != Stage::SettingUp, "stage", "mission-has-not-begun");
    unfinished(mission)
}

fn under_way_or_eliminated(mission: &Mission) -> Result<()> {
    match &mission.outcome {
        Some(Conclusion { ending: Ending::Elimination, .. }) => Ok(()),
        _ => under_way(mission),
    }
}

fn in_play(mission: &Mission) -> Result<()> {
    require!(mission.stage != Stage::QuickScore, "stage", "score-takes-only-the-end");
    under_way(mission)
}
