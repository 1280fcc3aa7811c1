//! Chaos and Breaking Point: an evening of councils.

mod action;
mod amend;
mod apply;
pub mod chronicle;
mod course;
mod crisis;
mod decide;
mod describe;
mod effect;
mod evening;
mod invitation;
mod outcome;
mod phones;
mod question;
mod recall;
mod record;
mod seating;
mod sector;
mod settings;
mod stale;
mod step;
mod stored;
mod turn;

pub use action::{Action, Check};
pub use amend::Amendment;
pub use course::{Course, Stop};
pub use crisis::{Council, HOUSE_CAP, Outlook, Pledge, Points, Reward};
pub use effect::{Effect, Lingering, Reminder};
pub use evening::{Chaos, Evening, House, Look, RESET, Threshold};
pub use outcome::{Outcome, Resolution};
pub use question::{Answer, Question};
pub use recall::undone_council;
pub use record::{Record, seconds_left};
pub use sector::{Sector, Source};
pub use settings::Settings;
pub use step::Step;
pub use stored::Ruling;
pub use turn::Turn;

use chaos_log::event::{self, Event};
use chaos_log::log::{self, Kind, Reading, SetAside, Since, Slot, Summary, Timer, Warning};
use chaos_log::prelude::{self, *};
use chaos_log::{export, link, text};

pub const HOURGLASS: Millis = 2 * MINUTE;
/// How much sand is left each time that the hourglass is heard.
pub const WARNINGS: [Millis; 3] = [30 * SECOND, 10 * SECOND, 0];

pub type Invitation = crate::link::Invitation<Evening>;

impl Rules for Evening {
    const KIND: Kind = Kind::Council;
    type Action = Action;
    type Ruling = Ruling;

    fn open(&mut self, stamp: Stamp) -> Result<()> {
        self.started = stamp;
        // A set-up in play at Chaos 6 begins with a council.
        if !self.setting_up {
            self.break_if_full(0, stamp);
        }
        self.complete_records();
        self.check_position()
    }

    fn decide(&self, action: &Action, clock: Option<Reading>) -> Result<Option<Ruling>> {
        decide::decide(self, action, clock.map_or(0, |clock| clock.left))
    }

    fn bring_back(&self, action: &Action, ruling: &mut Ruling, set_aside: &[SetAside<Self>]) {
        if *action == Action::Resolve && self.chaos_after_reset() == Chaos::MAX {
            ruling.next = self.undone_council(self.past.len() + 2, set_aside);
        }
    }

    fn apply(&mut self, action: &Action, ruling: Option<&Ruling>, stamp: Stamp) -> Result<()> {
        apply::apply(self, action, ruling, stamp)
    }

    fn describe(&self, action: &Action, ruling: Option<&Ruling>) -> Message {
        describe::describe(self, action, ruling)
    }

    fn timer(&self) -> Option<Timer> {
        Some(Timer { started: self.started, length: self.council.as_ref()?.sand(), extendable: false })
    }

    fn warnings(&self) -> Vec<Warning> {
        let warning = |left| match left / SECOND {
            0 => Warning { left, words: say!("listing-council-time-up") },
            seconds => Warning { left, words: say!("listing-council-seconds-left", seconds) },
        };
        let is_open = self.council.as_ref().is_some_and(|council| !council.closed);
        if is_open { WARNINGS.map(warning).into() } else { Vec::new() }
    }

    fn still_means(&self, action: &Action, since: &Since<Self>) -> bool {
        stale::still_means(self, action, since)
    }

    fn names(&self) -> Vec<String> {
        self.houses.iter().map(|name| name.to_string()).collect()
    }

    fn renumbers(action: &Action) -> bool {
        matches!(action, Action::RemoveHouse { .. } | Action::MoveHouseUp { .. })
    }

    fn slot(&self) -> Option<Slot> {
        Some(Slot::Council)
    }

    fn summary(&self) -> Summary {
        let status = match self.council {
            _ if self.setting_up => say!("listing-council-setting-up"),
            Some(_) => say!("listing-council-sitting"),
            None => say!("listing-council-chaos", chaos = self.chaos, councils = self.past.len()),
        };
        let title = self.event.as_ref().map_or_else(|| self.house_names(self.seats()), Event::heading);
        Summary { title, status, finished: self.over }
    }
}
