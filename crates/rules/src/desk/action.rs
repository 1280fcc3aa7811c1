use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Arrival, Desk, Forfeit, Pairing, Plan, PlayerId, Report, SetUpMinutes};
use crate::{
    event::{BattleRound, TableNumber},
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
    /// Enters or reinstates the player if need be. Without a fleet, they keep the one that they have.
    CheckIn {
        who: Arrival,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        fleet: Option<Rc<FleetList>>,
        /// Another name that they go by, such as the one on their phone.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        alias: Option<Name>,
    },
    /// Takes back a check-in.
    CheckOut {
        player: PlayerId,
    },
    /// Removes players who never came.
    LeaveOut {
        players: Vec<PlayerId>,
    },
    /// Without a table, the player sits wherever they are paired.
    FixTable {
        player: PlayerId,
        table: Option<TableNumber>,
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
    /// Lets the room see the pairings. `Announce` and `StartClock` do so too.
    Show {
        round: BattleRound,
    },
    /// The round, and its clock, start in so many minutes.
    Announce {
        round: BattleRound,
        minutes: SetUpMinutes,
    },
    StartClock {
        round: BattleRound,
    },
    Record(Report),
    Correct(Report),
    /// Settles a table that was not played out, in place of any result that it has.
    Forfeit {
        round: BattleRound,
        players: [PlayerId; 2],
        forfeit: Forfeit,
    },
    ClearResult {
        round: BattleRound,
        players: [PlayerId; 2],
    },
    Finish,
    Reopen,
}

impl Action {
    pub(super) fn in_words(&self, desk: &Desk, pairing: Option<&Pairing>) -> String {
        let both = |[one, other]: &[PlayerId; 2]| format!("{} and {}", desk.name(*one), desk.name(*other));
        match self {
            Self::ChangePlan { plan } => changed(&desk.plan.lines(), &plan.lines()),
            Self::Enter { names } => match names.as_slice() {
                [name] => format!("{name} entered"),
                _ => format!("{} entered", counted(names.len(), "player")),
            },
            Self::CheckIn { who, fleet, .. } => {
                let name = match who {
                    Arrival::Known(player) => desk.name(*player),
                    Arrival::New(name) => name,
                };
                if fleet.is_some() {
                    format!("{name} checked in with a fleet")
                } else {
                    format!("{name} checked in")
                }
            }
            Self::CheckOut { player } => format!("{}'s check-in taken back", desk.name(*player)),
            Self::LeaveOut { players } => match players.as_slice() {
                [player] => format!("{} left out", desk.name(*player)),
                _ => format!("{} left out", counted(players.len(), "player")),
            },
            Self::FixTable { player, table: Some(table) } => {
                format!("{} fixed to table {table}", desk.name(*player))
            }
            Self::FixTable { player, table: None } => format!("{} may sit at any table", desk.name(*player)),
            Self::Drop { player } if pairing.is_some() => {
                format!("{} dropped, and gave up the bye", desk.name(*player))
            }
            Self::Swap { players, .. } if pairing.is_some() => {
                format!("{} swapped, and nobody has the bye", both(players))
            }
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
            Self::Show { round } => format!("Round {round}'s pairings shown"),
            Self::Announce { round, minutes } => {
                format!("Round {round} starts in {}", counted(minutes.get().into(), "minute"))
            }
            Self::Forfeit { round, players, forfeit } => {
                format!("Round {round}: {}", desk.forfeit_in_words(*players, *forfeit))
            }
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
