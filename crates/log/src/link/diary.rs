//! The events whose pages a player has opened, and which of them comes next.

use super::{Date, Occasion, Query};
use crate::{event::Event, log::is_recent, prelude::*};

const MOST_EVENTS: usize = 8;
const HOUR: Millis = 60 * MINUTE;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "Vec<Opened>")]
pub struct Diary(Vec<Planned>);

/// An event as a backup has it.
#[derive(Deserialize)]
struct Opened {
    opened: Millis,
    link: String,
}

impl From<Vec<Opened>> for Diary {
    fn from(all: Vec<Opened>) -> Self {
        Self(all.iter().take(MOST_EVENTS).filter_map(|it| Planned::read(&it.link, it.opened)).collect())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Planned {
    pub link: String,
    pub event: Event,
    pub occasion: Occasion,
    pub is_council: bool,
    opened: Millis,
}

impl Planned {
    /// One table's link is no event to come, but a round's code stands in for the page.
    /// Home leads to the link, so it must stay in the app.
    fn read(link: &str, opened: Millis) -> Option<Self> {
        let query = Query::parse(link).ok().filter(|_| link.starts_with('#'))?;
        let (event, is_round) = (Event::read(&query).ok()?, link.starts_with("#/round?"));
        if !is_round && (!event.pairing().is_empty() || query.text("ends").is_some()) {
            return None;
        }
        let is_council = !is_round && query.text("game")?.eq_ignore_ascii_case("council");
        Some(Self { link: link.into(), event, occasion: Occasion::read(&query).0, is_council, opened })
    }

    /// A series has one name and many dates. An event that has moved keeps its first.
    fn is_same_event(&self, other: &Self) -> bool {
        let first_date = |it: &Self| it.occasion.first.or(it.occasion.date);
        let is_namesake = (&self.event.name, self.is_council) == (&other.event.name, other.is_council);
        self.event.id == other.event.id
            && (!self.event.id.is_empty() || is_namesake && first_date(self) == first_date(other))
    }

    /// How long it is until it begins, or `None` once it is over. One with no date stays for a week, after the others.
    fn wait(&self, now: Millis, wall_clock: Millis) -> Option<Millis> {
        let (wait, lasts) = match self.occasion.date {
            Some(Date::Day(at)) => (at - wall_clock, 26 * HOUR),
            Some(Date::Local(at)) => (at - wall_clock, 10 * HOUR),
            Some(Date::Instant(at)) => (at - now, 10 * HOUR),
            None if self.event.round.is_some() => return is_recent(self.opened, now).then_some(0),
            None => return (now.saturating_sub(self.opened) < 7 * 24 * HOUR).then_some(Millis::MAX),
        };
        (wait > -lasts).then_some(wait)
    }
}

impl Diary {
    /// A line for each event: when its page was opened, and its link.
    pub fn read(kept: &str) -> Self {
        let planned = |line: &str| {
            line.split_once(' ').and_then(|(opened, link)| Planned::read(link, opened.parse().ok()?))
        };
        Self(kept.lines().filter_map(planned).collect())
    }

    pub fn kept(&self) -> String {
        self.0.iter().map(|it| format!("{} {}\n", it.opened, it.link)).collect()
    }

    pub fn note(&mut self, link: &str, now: Millis) {
        let Some(new) = Planned::read(link, now) else { return };
        // The page has more to say than a round's code, and old codes stay in a chat.
        let is_better = |old: &Planned| {
            let is_ahead = new.event.round.is_some_and(|new| old.event.round.is_none_or(|old| old > new));
            is_ahead && old.is_same_event(&new) && old.wait(now, now).is_some()
        };
        if self.0.iter().any(is_better) {
            return;
        }
        self.0.retain(|old| {
            !old.is_same_event(&new) && !old.occasion.date.is_some_and(|date| date.is_past(now))
        });
        self.0.insert(0, new);
        self.0.truncate(MOST_EVENTS);
    }

    /// Adds the events that only `other` has, while there is room.
    pub fn fill_from(&mut self, other: &Self) {
        for new in &other.0 {
            if self.0.len() < MOST_EVENTS && !self.0.iter().any(|old| old.is_same_event(new)) {
                self.0.push(new.clone());
            }
        }
    }

    pub fn forget(&mut self, link: &str) {
        self.0.retain(|planned| planned.link != link);
    }

    /// `wall_clock` is the device's time of day, counted as if it kept UTC.
    pub fn next(&self, now: Millis, wall_clock: Millis) -> Option<&Planned> {
        let waits = self.0.iter().filter_map(|planned| Some((planned.wait(now, wall_clock)?, planned)));
        waits.min_by_key(|(wait, _)| *wait).map(|(_, planned)| planned)
    }
}
