use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Desk, Plan, PlayerId, Report};
use crate::{
    event::BattleRound,
    fleet::{Correction, FleetList},
    log::Rules,
    text::{Name, changed, counted},
};

/// What an organiser does. An action names its round, so that a double tap or a stale tab cannot hit the next one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Action {
    ChangePlan {
        plan: Box<Plan>,
    },
    Enter {
        names: Vec<Name>,
    },
    Rename {
        player: PlayerId,
        name: Name,
    },
    /// Takes out a player who was never paired.
    Remove {
        player: PlayerId,
    },
    Drop {
        player: PlayerId,
    },
    Reinstate {
        player: PlayerId,
    },
    /// Without a fleet, it takes the player's fleet off.
    AttachFleet {
        player: PlayerId,
        fleet: Option<Rc<FleetList>>,
    },
    CorrectFleet {
        player: PlayerId,
        correction: Correction,
    },
    /// Allows or bars a doubtful card for everyone.
    RuleOn {
        card: Name,
        allowed: bool,
    },
    Pair {
        round: BattleRound,
    },
    PairAgain {
        round: BattleRound,
    },
    CancelRound {
        round: BattleRound,
    },
    /// Two players change places. One of them may have had none.
    Swap {
        round: BattleRound,
        players: [PlayerId; 2],
    },
    /// Gives a late entrant a game against the player with the bye, or else the bye.
    Seat {
        round: BattleRound,
        player: PlayerId,
    },
    StartClock {
        round: BattleRound,
    },
    Record(Report),
    Correct(Report),
    ClearResult {
        round: BattleRound,
        players: [PlayerId; 2],
    },
    Finish,
    Reopen,
}

impl Action {
    pub(super) fn in_words(&self, desk: &Desk) -> String {
        let both = |[one, other]: &[PlayerId; 2]| format!("{} and {}", desk.name(*one), desk.name(*other));
        match self {
            Self::ChangePlan { plan } => changed(&desk.plan.lines(), &plan.lines()),
            Self::Enter { names } => match names.as_slice() {
                [name] => format!("{name} entered"),
                _ => format!("{} entered", counted(names.len(), "player")),
            },
            Self::Rename { player, name } => format!("{} renamed {name}", desk.name(*player)),
            Self::Remove { player } => format!("{} removed", desk.name(*player)),
            Self::Drop { player } => format!("{} dropped", desk.name(*player)),
            Self::Reinstate { player } => format!("{} reinstated", desk.name(*player)),
            Self::AttachFleet { player, fleet } => {
                format!(
                    "{}'s fleet {}",
                    desk.name(*player),
                    if fleet.is_some() { "attached" } else { "taken off" }
                )
            }
            Self::CorrectFleet { player, correction } => {
                let fleet = desk.player(*player).ok().and_then(|player| player.fleet.as_ref());
                let change = fleet.map(|fleet| fleet.describe(correction, None)).unwrap_or_default();
                format!("{}'s fleet: {change}", desk.name(*player))
            }
            Self::RuleOn { card, allowed } => {
                format!("{card} {} for everyone", if *allowed { "allowed" } else { "barred" })
            }
            Self::Pair { round } => format!("Round {round} paired"),
            Self::PairAgain { round } => format!("Round {round} paired again"),
            Self::CancelRound { round } => format!("Round {round} cancelled"),
            Self::Swap { players, .. } => format!("{} swapped", both(players)),
            Self::Seat { round, player } => format!("{} joined round {round}", desk.name(*player)),
            Self::StartClock { round } => format!("Round {round}'s clock started"),
            Self::Record(Report { round, outcome }) => {
                format!("Round {round}: {}", desk.outcome_in_words(*outcome))
            }
            Self::Correct(Report { round, outcome }) => {
                format!("Round {round} corrected: {}", desk.outcome_in_words(*outcome))
            }
            Self::ClearResult { round, players } => {
                format!("Round {round}: result of {} cleared", both(players))
            }
            Self::Finish => "Event finished".into(),
            Self::Reopen => "Event reopened".into(),
        }
    }
}
