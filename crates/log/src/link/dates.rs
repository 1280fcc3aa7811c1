//! The date and place of a link that is being made. A changed date is a moved event or another one, which calendars must be told.

use super::{Date, Occasion};
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dates {
    pub occasion: Occasion,
    /// The date in the last link that may have gone out.
    pub announced: Option<Date>,
}

impl Dates {
    /// On a later visit. The place is kept for the next event, and the date until it is over.
    pub fn resumed(mut self, now: Millis) -> Self {
        if self.occasion.date.is_some_and(|date| date.is_past(now)) {
            self.occasion = Occasion { place: self.occasion.place, ..Occasion::default() };
        }
        self.settled(now)
    }

    /// The announced date, if the organiser must say whether that event has moved.
    pub fn in_doubt(&self, now: Millis) -> Option<Date> {
        self.announced.filter(|earlier| self.occasion.may_have_moved_from(*earlier, now))
    }

    /// With no event that could have moved, a date is a new one's.
    pub fn settled(self, now: Millis) -> Self {
        let is_new = self.occasion.date.is_some() && self.occasion.date != self.announced;
        if is_new && self.in_doubt(now).is_none() {
            Self::announcing(self.occasion.as_another_event())
        } else {
            self
        }
    }

    pub fn announcing(occasion: Occasion) -> Self {
        Self { announced: occasion.date, occasion }
    }
}
