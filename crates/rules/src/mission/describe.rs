//! Each action in words, short enough for the Undo button.

use std::fmt::Display;

use super::{Action, BoardToken, Conclusion, Mission, ShipId};
use crate::text::{changed, counted};

const UNNAMED_TOKEN: &str = "Board token";

impl BoardToken {
    pub fn label(&self) -> String {
        self.name.or(|| UNNAMED_TOKEN.into())
    }
}

pub(super) fn describe(mission: &Mission, action: &Action, outcome: Option<&Conclusion>) -> String {
    let name = |side, ship| mission.ship_name(ShipId { side, ship });
    let token = |id| mission.board_token(id).map(BoardToken::label).unwrap_or_default();
    match *action {
        Action::Start => "Mission begins".into(),
        Action::Pass { side, ship, anomaly } => {
            format!("{} passes {}", name(side, ship), anomaly.tokens().universe())
        }
        Action::TakeBack { side, ship } => format!("{} gives a token back", name(side, ship)),
        Action::Place { side, ship, tokens } => {
            format!("{} holds {}", name(side, ship), counted(tokens.get().into(), "token"))
        }
        Action::Destroy { side, ship } => format!("{} destroyed", name(side, ship)),
        Action::Restore { side, ship } => format!("{} restored", name(side, ship)),
        Action::DropToken { side, ship, name: ref token } => {
            format!("{} drops {}", name(side, ship), token.or(|| UNNAMED_TOKEN.into()))
        }
        Action::RemoveToken { id } => format!("{} removed", token(id)),
        Action::MoveToken { id, tokens } => format!("{} moved to {}", token(id), tokens.universe()),
        Action::SetRound { round } => format!("Round set to {round}"),
        Action::PlayOn => "Ending taken back".into(),
        Action::EndRound if outcome.is_none() => format!("Round {} ends", mission.round),
        Action::EndRound | Action::Finish => "Mission ends".into(),
        Action::NamePlayer { side, ref name } => {
            format!("{} is {}", side.colour(), name.or(|| "unnamed".into()))
        }
        Action::NameShip { side, ship, name: ref new } => {
            format!("{} is now {}", name(side, ship), new.or(|| "unnamed".into()))
        }
        Action::SetSkill { side, ship, skill } => set(&name(side, ship), "Captain Skill", skill),
        Action::SetCost { side, ship, cost } => set(&name(side, ship), "SP", cost),
        Action::SetResource { side, sp } => set(&mission.player(side), "resource SP", sp),
        Action::SetSurvivingSp { side, sp } => set(&mission.player(side), "surviving SP", sp),
        Action::AddShip { side } => format!("{} adds a ship", mission.player(side)),
        Action::RemoveShip { side, ship, .. } => format!("{} leaves the fleet", name(side, ship)),
        Action::SetFleet { side, .. } => format!("Fleet imported for {}", mission.player(side)),
        Action::SetInitiative { side: Some(side) } => format!("{} has Initiative", mission.player(side)),
        Action::SetInitiative { side: None } => "Initiative cleared".into(),
        Action::SetSettings { settings } => changed(&mission.settings.lines(), &settings.lines()),
        Action::ConfirmSkills => "Captain Skill confirmed".into(),
        Action::RollOff { stations: [red, blue] } => format!("Roll-off: {red} to {blue}"),
    }
}

fn set(owner: &str, what: &str, value: Option<impl Display>) -> String {
    format!("{owner}: {what} {}", value.map_or("cleared".into(), |value| value.to_string()))
}
