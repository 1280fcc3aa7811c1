//! An event's desk and its players' phones. No log travels here: the desk tells the room how things stand, and each
//! phone tells the desk how things stand with it. Both say so again until the other has it.

mod desk;
mod floor;
#[cfg(feature = "forger")]
mod forger;
mod member;
mod seats;

use chaos_rules::{
    desk::{Desk, PlayerId, Report, TableResult},
    event::BattleRound,
    log::SharedClock,
    mission::{FleetPoints, Mission, Side, Stage},
    prelude::*,
};
use sha2::{Digest, Sha256};

pub use self::{
    desk::{Roll, Room},
    floor::{Floor, Need, TableState},
    member::{Member, Membership, Place},
};

/// What everyone may see.
#[derive(Serialize, Deserialize)]
struct Board {
    desk: Desk,
    clock: SharedClock,
    /// When the clock changed, if a table has not heard of that by itself.
    scan_again: Option<Millis>,
}

/// All that a player's phone has to say.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Word {
    /// Their own code, until the desk has dealt with it.
    check_in: String,
    /// The game that the rest is about: its round, and Red and Blue.
    game: Option<(BattleRound, [PlayerId; 2])>,
    progress: Option<Progress>,
    /// To the table's game, if this phone hosts it.
    invitation: String,
    /// When they called a judge, by the desk's time. It outlasts the game, until it is answered.
    call: Option<Millis>,
    confirmed: Option<Confirmed>,
}

/// What the desk tells one phone alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Own {
    /// Of the word that it has.
    version: u64,
    player: Option<PlayerId>,
    /// The seat that waits for the organiser's leave.
    asked: Option<PlayerId>,
    refusal: Option<Message>,
    /// The last call that a judge answered.
    answered: Option<Millis>,
    /// The opponent's, and the game that it is for.
    invitation: String,
    game: Option<(BattleRound, [PlayerId; 2])>,
    is_host_there: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// 0 while they set up.
    pub round: u16,
    pub leader: Option<Side>,
    pub is_over: bool,
}

impl Progress {
    fn of(mission: &Mission) -> Self {
        let is_begun = mission.stage != Stage::SettingUp;
        let (round, is_over) = (if is_begun { mission.round.get() } else { 0 }, mission.outcome.is_some());
        Self { round, leader: mission.leader().filter(|_| is_begun), is_over }
    }
}

/// A result that one player stands by. It names sides, so it can only be about their own table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confirmed {
    pub winner: Side,
    /// Red's, then Blue's, if the table entered its SP.
    pub points: Option<[FleetPoints; 2]>,
}

impl Confirmed {
    pub fn of(mission: &Mission) -> Option<Self> {
        let [red, blue] = mission.outcome.as_ref()?.score.fleet_points;
        Some(Self { winner: mission.winner()?, points: red.zip(blue).map(Into::into) })
    }

    pub fn report(self, round: BattleRound, players: [PlayerId; 2]) -> Option<Report> {
        let (won, lost, points) = (self.winner, self.winner.other(), self.points?);
        let outcome = TableResult {
            winner: players[won],
            winner_points: points[won],
            loser: players[lost],
            loser_points: points[lost],
        };
        Some(Report { round, outcome })
    }
}

#[derive(Serialize, Deserialize)]
struct Hello {
    time: Millis,
    asks: Option<Millis>,
    /// The digests of its board and of what it was told alone.
    has: [u64; 2],
    /// With a version that rises at each change.
    word: Option<(u64, String)>,
}

#[derive(Serialize, Deserialize)]
struct News {
    said: (Millis, u32),
    echo: Option<Millis>,
    digest: u64,
    /// Packed as in a link.
    board: Option<String>,
    own: Option<String>,
    has_ended: bool,
}

fn digest(text: &str) -> u64 {
    Sha256::digest(text)[..8].iter().fold(0, |digest, byte| digest << 8 | u64::from(*byte))
}
