//! Clocks are anchored to wall time, never counted in ticks, and stand outside undo.

use super::{Control, SharedClock};
use crate::prelude::*;

/// A span, or a time since 1970, in milliseconds.
pub type Millis = i64;
pub const SECOND: Millis = 1000;
pub const MINUTE: Millis = 60 * SECOND;
/// The last time that a JavaScript `Date` can hold.
const LATEST: Millis = 8_640_000_000_000_000;
pub const LONGEST_CLOCK: Millis = 100 * 60 * MINUTE;

pub fn check_time(time: Millis) -> Result<Millis> {
    require!((0..=LATEST).contains(&time), "time", "log-not-a-time", time = time.to_string());
    Ok(time)
}

/// "1:05". It rounds up, so 0:00 shows only when the time has run out.
pub fn minutes_and_seconds(span: Millis) -> String {
    let seconds = span.max(0).saturating_add(SECOND - 1) / SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Where and when in a game something happened. Redo reuses it, which brings back the same deadline.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp {
    /// 0 for the set-up, then the entry's number from 1.
    pub entry: usize,
    pub time: Millis,
}

/// The clock that a state has running.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// If its time lies ahead, the clock stands until then.
    pub started: Stamp,
    pub length: Millis,
    /// Whether it can be given more time than its length.
    pub extendable: bool,
}

/// What a mission's round clock, or a council's hourglass, shows at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Clock"))]
pub struct Reading {
    #[serde(rename = "leftMs")]
    pub left: Millis,
    #[serde(rename = "lengthMs")]
    pub length: Millis,
    pub paused: bool,
}

impl Reading {
    pub fn is_up(self) -> bool {
        self.left == 0
    }

    pub fn is_running(self) -> bool {
        !self.paused && !self.is_up()
    }
}

#[derive(Clone, Copy)]
struct Anchor {
    time: Millis,
    spent: Millis,
    paused: bool,
}

/// Game time, which never runs backwards, and every clock that was ever paused or changed in it.
#[derive(Clone, Default)]
pub(super) struct Clocks {
    /// Game time minus this device's time.
    offset: Millis,
    latest: Millis,
    /// By the entry that started the clock.
    anchors: Vec<Option<Anchor>>,
    /// Time that was added and can be taken back, oldest first, with the entry that started its clock.
    added: Vec<(usize, Millis)>,
    /// The event's clock that was last joined, and how far game time was then ahead of the time of day.
    pub shared: Option<(SharedClock, Millis)>,
    /// The revision of this clock, for the tables that share it.
    pub revision: u64,
}

impl Clocks {
    pub fn time(&self, now: Millis) -> Millis {
        now.saturating_add(self.offset).clamp(self.latest, LATEST)
    }

    /// The device's time at the latest game time.
    pub fn latest_on_device(&self) -> Millis {
        self.latest - self.offset
    }

    /// The last game time seen, if the device now says that it is clearly earlier.
    pub fn rewound(&self, seen: Millis, now: Millis) -> Option<Millis> {
        Some(seen.max(self.latest)).filter(|seen| now.saturating_add(self.offset + SECOND) < *seen)
    }

    pub fn advance(&mut self, now: Millis) {
        self.latest = self.time(now);
    }

    pub fn anchor(&mut self, now: Millis, time: Millis) -> Result<()> {
        self.offset = check_time(time)?.max(self.latest) - now;
        Ok(())
    }

    /// Whatever the table did to its clock gives way.
    pub fn join(&mut self, clock: SharedClock, now: Millis) -> Result<()> {
        clock.check()?;
        (self.anchors, self.added) = Default::default();
        self.shared = Some((clock, self.time(now) - now));
        Ok(())
    }

    /// Going by the time, it also rises for a desk that goes on from a backup or on another device.
    pub fn revise(&mut self) {
        self.revision = (self.revision + 1).max(self.latest.unsigned_abs() / SECOND.unsigned_abs());
    }

    fn anchor_of(&self, timer: Timer) -> Anchor {
        let untouched = || {
            let (SharedClock { starts, ends, paused, .. }, lead) = self.shared.unwrap_or_default();
            let (time, left) = match (paused, ends) {
                (None, Some(ends)) => {
                    let starts = starts.unwrap_or(ends - timer.length).min(ends);
                    (starts + lead, ends - starts)
                }
                _ => (timer.started.time, paused.unwrap_or(timer.length)),
            };
            Anchor { time, spent: timer.length - left, paused: paused.is_some() }
        };
        self.anchors.get(timer.started.entry).copied().flatten().unwrap_or_else(untouched)
    }

    /// How long the clock still stands, while the tables set up.
    pub fn wait(&self, timer: Timer, now: Millis) -> Millis {
        (self.anchor_of(timer).time - self.time(now)).max(0)
    }

    pub fn read(&self, timer: Timer, now: Millis) -> Reading {
        let anchor = self.anchor_of(timer);
        let since = if anchor.paused { 0 } else { (self.time(now) - anchor.time).max(0) };
        let left = (timer.length - anchor.spent - since).max(0);
        Reading { left, length: timer.length, paused: anchor.paused && left > 0 }
    }

    pub fn deadline(&self, timer: Timer) -> Millis {
        let anchor = self.anchor_of(timer);
        anchor.time + timer.length - anchor.spent - self.offset
    }

    pub fn last_added(&self, timer: Timer) -> Option<Millis> {
        self.last_addition(timer).map(|at| self.added[at].1)
    }

    fn last_addition(&self, timer: Timer) -> Option<usize> {
        self.added.iter().rposition(|(clock, _)| *clock == timer.started.entry)
    }

    pub fn change(&mut self, timer: Timer, control: Control, now: Millis) -> Result<()> {
        let Reading { mut left, mut paused, .. } = self.read(timer, now);
        let most = if timer.extendable { LONGEST_CLOCK } else { left };
        match control {
            Control::Pause => paused = true,
            Control::Resume => paused = false,
            Control::AddTime { ms } => left = left.saturating_add(ms),
            Control::TakeBackTime => {
                let nothing = || refusal!("clock", "log-no-added-time");
                let (_, ms) = self.added.remove(self.last_addition(timer).ok_or_else(nothing)?);
                left = (left - ms).clamp(0, most);
            }
            Control::SetClock { left_ms } => left = left_ms,
            Control::Undo | Control::Redo | Control::Anchor { .. } | Control::JoinClock { .. } => {}
        }
        require!((0..=most).contains(&left), "clock", "log-clock-too-long", most = minutes_and_seconds(most));
        match control {
            Control::AddTime { ms } if ms > 0 => self.added.push((timer.started.entry, ms)),
            Control::SetClock { .. } => self.added.retain(|(clock, _)| *clock != timer.started.entry),
            _ => {}
        }
        let anchor =
            Anchor { time: self.time(now) + self.wait(timer, now), spent: timer.length - left, paused };
        self.anchors.resize(self.anchors.len().max(timer.started.entry + 1), None);
        self.anchors[timer.started.entry] = Some(anchor);
        Ok(())
    }
}
