//! The organiser's desk: a Swiss event, kept in the same log as a game.

mod absence;
mod action;
mod apply;
mod card;
mod check_in;
mod code;
mod decide;
mod export;
mod invitation;
mod judging;
mod knock_out;
mod look_alike;
mod plan;
mod players;
mod preview;
mod prizes;
mod public;
mod ranking;
mod result_entry;
mod roll_off;
mod round;
mod season;
mod stale;
mod standings;
mod swiss;
mod tie_breaks;
mod timing;

pub use absence::Forfeit;
pub use action::Action;
pub use card::{Claim, Guess};
pub use chaos_roster::{Choices, Column, Commas, MAX_LIST_BYTES, NameColumns, Reason, Roster, Skipped};
pub use check_in::Arrival;
pub use code::Code;
pub use invitation::{SLIP_BYTES, Slip, round_code};
pub use judging::retimed_tables;
pub use knock_out::{Reach, Top};
pub use plan::Plan;
pub use players::{Admission, MAX_PLAYERS, Player, PlayerId, Status};
pub use preview::{Amendments, Preview, Row, RowId, Snag};
pub use ranking::{MAX_RANKED, MAX_SEASON_EVENTS, Ranking, Scope};
pub use result_entry::{Entered, ResultDraft};
pub use roll_off::{RollOff, Tie};
pub use round::{Report, Round, Table, TableResult};
pub use season::{BestEvents, EventLabel, Season};
pub use standings::{BattlePoints, BattleScore, Scoring, Standing};
pub use swiss::{Pairing, suggested_rounds};
pub use tie_breaks::TieBreak;
pub use timing::{SetUpMinutes, clock_changed_at, round_time};

pub use chaos_log::export::in_line;

use chaos_fleet as fleet;
use chaos_log::event::{self, BattleRound};
use chaos_log::log::{self, Kind, Reading, Since, Slot, Summary, Timer, Warning};
use chaos_log::prelude::{self, *};
use chaos_log::{link, text};
use chaos_mission::{self as mission, LAST_MINUTES};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Desk {
    plan: Plan,
    seed: u32,
    /// How many pairings were made, so that pairing a round again draws new lots.
    #[serde(skip_serializing_if = "is_default")]
    draws: u16,
    #[serde(skip_serializing_if = "is_default")]
    players: Vec<Player>,
    #[serde(skip_serializing_if = "is_default")]
    rounds: Vec<Round>,
    #[serde(skip_serializing_if = "is_default")]
    roll_offs: Vec<RollOff>,
    /// Those who have picked their prize.
    #[serde(skip_serializing_if = "is_default")]
    picked: Vec<PlayerId>,
    /// The number of rounds that the players were told, which a latecomer does not change.
    #[serde(skip_serializing_if = "is_default")]
    suggested_at_start: Option<BattleRound>,
    /// Whether the latest round's clock was started.
    #[serde(skip_serializing_if = "is_default")]
    clock_started: bool,
    /// Its time is the round's start, which lies ahead during set-up.
    #[serde(skip)]
    clock_stamp: Stamp,
    /// The entry that last changed a table's extra time.
    #[serde(skip)]
    retimed_by: usize,
    #[serde(skip_serializing_if = "is_default")]
    finished: bool,
}

impl Desk {
    pub fn new(plan: Plan, seed: u32) -> Self {
        Self { plan, seed, ..Self::default() }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn title(&self) -> Message {
        self.plan.event.name.or(|| say!("listing-desk-unnamed"))
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// As many as the organiser set, or else as were suggested when round 1 was paired.
    pub fn rounds_to_play(&self) -> usize {
        let settled = self.plan.rounds.or(self.suggested_at_start.filter(|_| !self.rounds.is_empty()));
        settled.map_or_else(|| self.rounds_for_field(), |last| last.get().into())
    }

    /// Enough to leave one player unbeaten. Latecomers can make it more than are played.
    pub fn rounds_for_field(&self) -> usize {
        suggested_rounds(self.players().count())
    }

    pub fn rounds(&self) -> impl Iterator<Item = (BattleRound, &Round)> {
        BattleRound::all().zip(&self.rounds)
    }

    pub fn latest_round(&self) -> Option<(BattleRound, &Round)> {
        self.rounds().last()
    }

    pub fn round(&self, number: BattleRound) -> Result<&Round> {
        self.rounds.get(usize::from(number.get()) - 1).ok_or_else(|| not_paired(number))
    }

    fn round_mut(&mut self, number: BattleRound) -> Result<&mut Round> {
        self.rounds.get_mut(usize::from(number.get()) - 1).ok_or_else(|| not_paired(number))
    }
}

fn not_paired(number: BattleRound) -> Refusal {
    refusal!("round", "tournament-not-paired", round = number)
}

impl Rules for Desk {
    const KIND: Kind = Kind::Desk;
    type Action = Action;
    type Ruling = Pairing;

    fn open(&mut self, stamp: Stamp) -> Result<()> {
        self.clock_stamp = stamp;
        self.players.iter_mut().for_each(Player::forget_oldest_names);
        self.check_position()
    }

    fn decide(&self, action: &Action, _: Option<Reading>) -> Result<Option<Pairing>> {
        self.judge(action)?;
        let pairing = match action {
            Action::Pair { round } => Some(self.pairing_for(*round, self.draws)),
            Action::PairAgain { round } => Some(self.another_pairing_for(*round)),
            _ => None,
        };
        let mut after = self.clone();
        after.carry_out(action, pairing.as_ref(), Stamp::default())?;
        Ok(match action {
            Action::Drop { player } => after.without_the_bye_of(&[*player]),
            Action::Swap { players, .. } | Action::Forfeit { players, .. } => {
                after.without_the_bye_of(players)
            }
            _ => pairing,
        })
    }

    fn apply(&mut self, action: &Action, pairing: Option<&Pairing>, stamp: Stamp) -> Result<()> {
        self.carry_out(action, pairing, stamp)
    }

    fn describe(&self, action: &Action, pairing: Option<&Pairing>) -> Message {
        action.in_words(self, pairing)
    }

    fn timer(&self) -> Option<Timer> {
        let length = i64::from(self.plan.settings.minutes?.get()) * MINUTE;
        let is_in_play = self.clock_started && !self.rounds.last()?.is_complete();
        is_in_play.then_some(Timer { started: self.clock_stamp, length, extendable: true })
    }

    fn tables_retimed_by(&self) -> usize {
        self.retimed_by
    }

    fn warnings(&self) -> Vec<Warning> {
        vec![
            Warning { left: LAST_MINUTES, words: say!("listing-mission-five-minutes") },
            Warning { left: 0, words: say!("listing-desk-time-called") },
        ]
    }

    fn still_means(&self, action: &Action, since: &Since<Self>) -> bool {
        stale::still_means(self, action, since)
    }

    fn names(&self) -> Vec<String> {
        self.players().map(|(_, player)| player.name.to_string()).collect()
    }

    fn renumbers(action: &Action) -> bool {
        use Action::*;
        matches!(action, PairAgain { .. } | CancelRound { .. } | Swap { .. } | FixTable { .. })
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Desk)
    }

    fn summary(&self) -> Summary {
        let players = self.players().count();
        let status = match self.rounds.len() {
            0 => say!("listing-desk-players", players),
            rounds if self.finished => say!("listing-desk-finished", players, rounds),
            round => say!("listing-desk-round", players, round),
        };
        Summary { title: self.title(), status, finished: self.finished }
    }
}
