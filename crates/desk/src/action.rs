use std::rc::Rc;

use crate::event::{BattleRound, TableNumber};
use crate::fleet::{Correction, FleetList};
use crate::mission::Minutes;
use crate::{Arrival, Desk, Forfeit, Pairing, Plan, PlayerId, Report, RollOff, SetUpMinutes};
use crate::{prelude::*, text::changed};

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
    /// An empty name takes the player out of their group.
    SetGroup {
        player: PlayerId,
        group: Name,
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
    /// A player who had dropped, or was absent, is back.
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
    /// In a round in play, gives a late entrant a game against the player with the bye, or else the bye.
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
    /// Sets all of a table's extra time. Without minutes, it ends with the others again.
    GiveTime {
        round: BattleRound,
        players: [PlayerId; 2],
        minutes: Option<Minutes>,
    },
    /// An empty note takes the table's note off.
    NoteTable {
        round: BattleRound,
        players: [PlayerId; 2],
        note: Note,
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
    /// With nobody ahead, it takes the roll-off back.
    RollOff(RollOff),
    TickPrize {
        player: PlayerId,
        picked: bool,
    },
    Reopen,
}

impl Action {
    pub(super) fn in_words(&self, desk: &Desk, pairing: Option<&Pairing>) -> Message {
        let name = |player: &PlayerId| desk.name(*player);
        match self {
            Self::ChangePlan { plan } => changed(&desk.plan.lines(), &plan.lines()),
            Self::Enter { names } => match names.as_slice() {
                [name] => say!("tournament-log-entered", name),
                _ => say!("tournament-log-entered-many", count = names.len()),
            },
            Self::CheckIn { who, fleet, .. } => {
                let name = match who {
                    Arrival::Known(player) => name(player),
                    Arrival::New(name) => name,
                };
                if fleet.is_some() {
                    say!("tournament-log-checked-in-with-fleet", name)
                } else {
                    say!("tournament-log-checked-in", name)
                }
            }
            Self::CheckOut { player } => say!("tournament-log-checked-out", name = name(player)),
            Self::LeaveOut { players } => match players.as_slice() {
                [player] => say!("tournament-log-left-out", name = name(player)),
                _ => say!("tournament-log-left-out-many", count = players.len()),
            },
            Self::FixTable { player, table: Some(table) } => {
                say!("tournament-log-fixed-table", name = name(player), table)
            }
            Self::FixTable { player, table: None } => say!("tournament-log-any-table", name = name(player)),
            Self::Drop { player } if pairing.is_some() => {
                say!("tournament-log-dropped-with-bye", name = name(player))
            }
            Self::Swap { players: [one, other], .. } if pairing.is_some() => {
                say!("tournament-log-swapped-without-bye", one = name(one), other = name(other))
            }
            Self::SetGroup { player, group } if group.is_empty() => {
                say!("tournament-log-no-group", name = name(player))
            }
            Self::SetGroup { player, group } => {
                say!("tournament-log-group", name = name(player), group = quoted(group))
            }
            Self::Rename { player, name: new } => say!("tournament-log-renamed", old = name(player), new),
            Self::Remove { player } => say!("tournament-log-removed", name = name(player)),
            Self::Drop { player } => say!("tournament-log-dropped", name = name(player)),
            Self::Reinstate { player } if desk.is_absent(*player) => {
                say!("tournament-log-back", name = name(player))
            }
            Self::Reinstate { player } => say!("tournament-log-reinstated", name = name(player)),
            Self::AttachFleet { player, fleet: Some(_) } => {
                say!("tournament-log-fleet-attached", name = name(player))
            }
            Self::AttachFleet { player, fleet: None } => {
                say!("tournament-log-fleet-taken-off", name = name(player))
            }
            Self::CorrectFleet { player, correction } => {
                let fleet = desk.player(*player).ok().and_then(|player| player.fleet.as_ref());
                let change = fleet.map(|fleet| fleet.describe(correction, None)).unwrap_or_default();
                say!("tournament-log-fleet-corrected", name = name(player), change)
            }
            Self::RuleOn { card, allowed: true } => say!("tournament-log-card-allowed", card),
            Self::RuleOn { card, allowed: false } => say!("tournament-log-card-barred", card),
            Self::Pair { round } => say!("tournament-log-paired", round),
            Self::PairAgain { round } => say!("tournament-log-paired-again", round),
            Self::CancelRound { round } => say!("tournament-log-cancelled", round),
            Self::Swap { players: [one, other], .. } => {
                say!("tournament-log-swapped", one = name(one), other = name(other))
            }
            Self::Seat { round, player } => say!("tournament-log-joined", name = name(player), round),
            Self::Show { round } => say!("tournament-log-shown", round),
            Self::Announce { round, minutes } => say!("tournament-log-announced", round, minutes),
            Self::Forfeit { round, players, forfeit } => {
                let result = desk.forfeit_in_words(*players, *forfeit);
                match pairing {
                    Some(_) => say!("tournament-log-result-without-bye", round, result),
                    None => say!("tournament-log-result", round, result),
                }
            }
            Self::StartClock { round } => say!("tournament-log-clock-started", round),
            Self::GiveTime { round, players, minutes } => {
                let [one, other] = players.each_ref().map(name);
                match minutes {
                    Some(minutes) => say!("tournament-log-extra-time", round, one, other, minutes),
                    None => say!("tournament-log-no-extra-time", round, one, other),
                }
            }
            // Undo's label is in view of whoever stands at the desk, so it does not cite the note.
            Self::NoteTable { round, players: [one, other], .. } => {
                say!("tournament-log-noted", round, one = name(one), other = name(other))
            }
            Self::Record(Report { round, outcome }) => {
                say!("tournament-log-result", round, result = desk.outcome_in_words(*outcome))
            }
            Self::Correct(Report { round, outcome }) => {
                say!("tournament-log-corrected", round, result = desk.outcome_in_words(*outcome))
            }
            Self::ClearResult { round, players: [one, other] } => {
                say!("tournament-log-cleared", round, one = name(one), other = name(other))
            }
            Self::Finish => say!("tournament-log-finished"),
            Self::RollOff(roll_off) => match roll_off.ahead.last() {
                Some(winner) => say!("tournament-log-roll-off", name = name(winner)),
                None => say!("tournament-log-roll-off-taken-back"),
            },
            Self::TickPrize { player, picked } => {
                say!("tournament-log-prize", name = name(player), picked = *picked)
            }
            Self::Reopen => say!("tournament-log-reopened"),
        }
    }
}
