//! Chronological Chaos: the mission.

mod action;
mod again;
mod anomaly;
mod apply;
mod board_token;
mod decide;
mod describe;
mod figures;
mod fleet;
mod invitation;
mod labels;
mod order;
mod phones;
mod points;
mod race;
mod reach;
pub mod record;
mod reported;
mod result_card;
mod round_code;
mod score;
mod settings;
mod side;
mod stale;
mod state;
pub mod story;

pub use action::Action;
pub use again::Doubt;
pub use anomaly::Anomaly;
pub use board_token::BoardToken;
pub use fleet::{Fleet, ListMark, MAX_CARDS, MAX_FLEET_SP, MAX_SHIPS, Ship, ShipNumber, Skill, Sp, Tokens};
pub use labels::Labels;
pub use order::SkillGroup;
pub use points::{BONUS_PER_TOKEN, FleetPoints, Points};
pub use race::{Fate, Race, TurningPoint};
pub use reach::Piece;
pub use reported::is_reported;
pub use result_card::ResultCard;
pub use round_code::{CODE_BYTES, Part, RoundCode, Seating};
pub use score::{Need, Objective, Score, Stations, TieBreak};
pub use settings::{Minutes, Settings};
pub use side::Side;
pub use state::{Conclusion, Ending, Mission, Round, ShipId, Stage, TOKEN_SUPPLY};

use chaos_log::log::{self, Kind, Reading, Since, Slot, Summary, Timer, Warning};
use chaos_log::prelude::{self, *};
use chaos_log::{event, link, text};

/// From here on, a round's clock shows as low.
pub const LAST_MINUTES: Millis = 5 * MINUTE;

pub type Invitation = crate::link::Invitation<Mission>;

impl Rules for Mission {
    const KIND: Kind = Kind::Mission;
    type Action = Action;
    type Ruling = Conclusion;

    fn open(&mut self, stamp: Stamp) -> Result<()> {
        self.check_position()?;
        self.started = stamp;
        self.trace_board_tokens();
        if self.outcome.is_none() {
            self.outcome =
                self.eliminated().map(|ending| Conclusion { ending, early: false, score: self.score() });
        }
        self.explain_outcome();
        Ok(())
    }

    fn decide(&self, action: &Action, clock: Option<Reading>) -> Result<Option<Conclusion>> {
        decide::decide(self, action, clock.is_some_and(Reading::is_up))
    }

    fn apply(&mut self, action: &Action, ruling: Option<&Conclusion>, stamp: Stamp) -> Result<()> {
        apply::apply(self, action, ruling, stamp)
    }

    fn describe(&self, action: &Action, ruling: Option<&Conclusion>) -> Message {
        describe::describe(self, action, ruling)
    }

    fn timer(&self) -> Option<Timer> {
        let minutes = self.settings.minutes.filter(|_| self.is_in_play())?;
        Some(Timer { started: self.started, length: Millis::from(minutes.get()) * MINUTE, extendable: true })
    }

    fn warnings(&self) -> Vec<Warning> {
        vec![
            Warning { left: LAST_MINUTES, words: say!("listing-mission-five-minutes") },
            Warning { left: 0, words: say!("listing-mission-time") },
        ]
    }

    fn still_means(&self, action: &Action, since: &Since<Self>) -> bool {
        stale::still_means(self, action, since)
    }

    fn names(&self) -> Vec<String> {
        let ships = self.all_ships().map(|(_, ship)| &ship.name);
        ships.chain(self.sides.iter().map(|fleet| &fleet.name)).map(|name| name.to_string()).collect()
    }

    fn renumbers(action: &Action) -> bool {
        matches!(action, Action::RemoveShip { .. } | Action::SetFleet { .. } | Action::RemoveToken { .. })
    }

    fn travel_light(&mut self) {
        self.sides.iter_mut().for_each(Fleet::leave_out_list);
    }

    fn slot(&self) -> Option<Slot> {
        Some(if self.stage == Stage::QuickScore { Slot::QuickScore } else { Slot::Mission })
    }

    fn summary(&self) -> Summary {
        let status = match (&self.outcome, self.stage) {
            (Some(_), _) => match self.winner() {
                Some(winner) => say!("listing-mission-won", player = self.player(winner)),
                None => say!("listing-mission-unsettled"),
            },
            (None, Stage::SettingUp) => say!("listing-mission-setting-up"),
            (None, Stage::QuickScore) => say!("listing-mission-quick-score"),
            (None, Stage::Playing) => say!("listing-mission-round", round = self.round),
        };
        let event = self.event.as_ref().map(|event| event.heading());
        let title = Message::joined(" · ", [self.versus()].into_iter().chain(event));
        Summary { title, status, finished: self.outcome.is_some() }
    }
}
