//! The clock that all of an event's tables share.

use super::{LONGEST_CLOCK, check_time, minutes_and_seconds};
use crate::prelude::*;

/// No desk announces a start that is further off.
const LONGEST_SET_UP: Millis = 60 * MINUTE;

/// A round's clock as times of day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SharedClock {
    /// When the time for setting up is over.
    #[serde(skip_serializing_if = "is_default")]
    pub starts: Option<Millis>,
    /// `None` while paused, and with no time limit. It may have passed.
    #[serde(skip_serializing_if = "is_default")]
    pub ends: Option<Millis>,
    /// The time left, while the clock is paused.
    #[serde(skip_serializing_if = "is_default")]
    pub paused: Option<Millis>,
    /// It rises with each change at the desk. A link that has none counts as the oldest.
    pub revision: u64,
}

impl SharedClock {
    /// Whether it can set a table's clock.
    pub fn is_set(self) -> bool {
        self.ends.is_some() || self.paused.is_some()
    }

    /// The clock of a table that has so many minutes more.
    pub fn extended(self, minutes: u16) -> Self {
        let more = Millis::from(minutes) * MINUTE;
        let paused = self.paused.map(|left| (left + more).min(LONGEST_CLOCK));
        Self { ends: self.ends.map(|ends| ends + more), paused, ..self }
    }

    pub(super) fn check(self) -> Result<()> {
        self.starts.into_iter().chain(self.ends).try_for_each(|time| check_time(time).map(drop))?;
        let fits = self.paused.is_none_or(|left| (0..=LONGEST_CLOCK).contains(&left));
        require!(fits, "clock", "log-clock-too-long", most = minutes_and_seconds(LONGEST_CLOCK));
        Ok(())
    }
}

/// Whether a phone counts down to this start of a round.
pub fn starts_soon(starts: Millis, now: Millis) -> bool {
    (-SECOND..=LONGEST_SET_UP).contains(&starts.saturating_sub(now))
}
