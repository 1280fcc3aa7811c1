//! When and where an event is. No game depends on either, so a fault in them keeps nobody from playing.

use std::{fmt, str::FromStr};

use super::{Query, time};
use crate::prelude::*;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Occasion {
    pub date: Option<Date>,
    pub place: Text<120>,
    /// The date that a moved event was first announced for, by which a calendar knows it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first: Option<Date>,
}

/// With no zone, the time is counted as if the venue kept UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Date {
    Day(Millis),
    /// As the clock at the venue shows it.
    Local(Millis),
    Instant(Millis),
}

impl Occasion {
    /// What can be read, and why the rest cannot.
    pub fn read(query: &Query) -> (Self, Vec<Refusal>) {
        let mut faults = Vec::new();
        let date = query.get("date").map_err(|fault| faults.push(fault)).unwrap_or_default();
        let place = query.get("place").map_err(|fault| faults.push(fault)).unwrap_or_default();
        let first = query.get("moved-from").map_err(|fault| faults.push(fault)).unwrap_or_default();
        (Self { date, place: place.unwrap_or_default(), first }, faults)
    }

    /// Whether the event of an earlier link may have moved to this date. It may as well be the next of a series,
    /// and only its organiser can tell.
    pub fn may_have_moved_from(&self, earlier: Date, now: Millis) -> bool {
        !earlier.is_past(now) && self.date.is_some_and(|date| date != earlier)
    }

    /// However often an event moves, it is known by its first date.
    pub fn moved_from(&self, earlier: Date) -> Self {
        Self { first: self.first.or(Some(earlier)), ..self.clone() }
    }

    pub fn as_another_event(&self) -> Self {
        Self { first: None, ..self.clone() }
    }

    pub(super) fn write(&self, query: &mut Query) {
        query.put_some("date", self.date);
        query.put("place", &self.place);
        query.put_some("moved-from", self.date.and(self.first));
    }
}

impl Date {
    /// Whether it is over in every time zone.
    pub fn is_past(self, now: Millis) -> bool {
        self.at() + 36 * 60 * MINUTE < now
    }

    /// When it is, at a venue whose clock is `zone` ahead of UTC.
    pub fn instant(self, zone: Millis) -> Millis {
        if matches!(self, Self::Instant(_)) { self.at() } else { self.at() - zone }
    }

    pub fn at(self) -> Millis {
        let (Self::Day(at) | Self::Local(at) | Self::Instant(at)) = self;
        at
    }
}

impl FromStr for Date {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        let completed = |rest: &str| time::parse(&format!("{text}{rest}"));
        let date = completed("").map(Self::Instant);
        date.or(completed("Z").map(Self::Local))
            .or(completed("T00:00Z").map(Self::Day))
            .ok_or_else(|| refusal!("link", "link-date-form", given = quoted(text)))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let instant = time::written(self.at());
        f.write_str(match self {
            Self::Day(_) => instant.split('T').next().unwrap_or_default(),
            Self::Local(_) => instant.trim_end_matches('Z'),
            Self::Instant(_) => &instant,
        })
    }
}
