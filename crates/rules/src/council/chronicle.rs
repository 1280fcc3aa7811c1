//! What an evening's councils came to. It is told from their records alone, so later settings change none of it.

mod export;
mod trials;

use std::{cmp::Ordering, sync::Arc};

pub use self::trials::{Trial, Trials};
use super::{Action, Evening, HOURGLASS, House, Points, Record, Reward, Source};
use crate::{
    log::{Game, Millis, SECOND},
    text::{Name, counted},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Chronicle {
    /// The event's name, if the evening had one.
    pub event: Option<String>,
    /// The device's time when the first council was resolved.
    pub date: Millis,
    /// In turn order. The rules name no winner, so neither does the order.
    pub houses: Vec<Total>,
    pub councils: Vec<Meeting>,
    pub finished: bool,
}

/// One House's evening.
#[derive(Clone, Debug, PartialEq)]
pub struct Total {
    pub house: House,
    pub name: String,
    pub points: usize,
    /// The councils that it sat in, and those in which it gave a point or more.
    pub sat_in: usize,
    pub gave_in: usize,
    pub momentum: usize,
    pub influence: usize,
    /// Rewards for which the table entered no choice.
    pub unchosen: usize,
}

/// One resolved council.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    /// From 1.
    pub number: usize,
    pub record: Arc<Record>,
    /// The sand that it used, unless its save cannot say.
    pub seconds: Option<u16>,
    /// One for each House that sat in it.
    pub parts: Vec<Part>,
}

/// What one House did in one council.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub house: House,
    pub name: String,
    pub points: u16,
    pub gifts: Vec<Gift>,
    pub earned: Option<Earned>,
}

/// A House's pledges of one kind. A special card, or a pledge with a note, stands alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Gift {
    pub source: Source,
    count: usize,
    worth: Points,
    note: Name,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Earned {
    Chosen(Reward),
    Unchosen,
}

impl Chronicle {
    pub fn of(game: &Game<Evening>) -> Self {
        let evening = game.state();
        let meeting = |(number, record): (usize, &Arc<Record>)| Meeting {
            number,
            record: Arc::clone(record),
            seconds: game.seconds_left(record).map(|left| ((HOURGLASS / SECOND) as u16).saturating_sub(left)),
            parts: record.seats().map(|house| Part::of(evening, record, house)).collect(),
        };
        let councils: Vec<Meeting> = (1..).zip(&evening.past).map(meeting).collect();
        // A set-up may have waited a week for its evening, and a correction may come a week after it.
        let first = game.log().iter().find(|entry| entry.action == Some(Action::Resolve));
        Self {
            event: evening.event.as_ref().map(|event| event.heading()),
            date: first.map_or(game.last_played(), |entry| entry.at),
            houses: evening.seats().map(|house| Total::of(evening, &councils, house)).collect(),
            councils,
            finished: evening.over,
        }
    }

    /// "3 of 4 crises contained".
    pub fn headline(&self) -> String {
        let contained = self.councils.iter().filter(|council| council.record.outcome.contained).count();
        match (contained, self.councils.len()) {
            (_, 0) if self.finished => "No council had to meet".into(),
            (_, 0) => "Nothing to tell yet".into(),
            (0, 1) => "The crisis was not contained".into(),
            (1, 1) => "The crisis was contained".into(),
            (contained, all) => format!("{contained} of {all} crises contained"),
        }
    }
}

impl Total {
    fn of(evening: &Evening, councils: &[Meeting], house: House) -> Self {
        let parts = || councils.iter().flat_map(|council| &council.parts).filter(|part| part.house == house);
        let earned = |reward| parts().filter(|part| part.earned == Some(reward)).count();
        Self {
            house,
            name: evening.house_name(house),
            points: parts().map(|part| usize::from(part.points)).sum(),
            sat_in: parts().count(),
            gave_in: parts().filter(|part| part.points > 0).count(),
            momentum: earned(Earned::Chosen(Reward::Momentum)),
            influence: earned(Earned::Chosen(Reward::Influence)),
            unchosen: earned(Earned::Unchosen),
        }
    }

    pub fn attendance(&self) -> String {
        match self.sat_in {
            0 => "Joined after the last council".into(),
            sat_in => format!("Gave in {} of {}", self.gave_in, counted(sat_in, "council")),
        }
    }

    /// "2 Momentum", "1 Influence".
    pub fn rewards(&self) -> Vec<String> {
        let unchosen = if self.momentum + self.influence > 0 { "other reward" } else { "reward" };
        let rewards = [
            (self.momentum, format!("{} Momentum", self.momentum)),
            (self.influence, format!("{} Influence", self.influence)),
            (self.unchosen, counted(self.unchosen, unchosen)),
        ];
        rewards.into_iter().filter(|(count, _)| *count > 0).map(|(_, words)| words).collect()
    }
}

impl Meeting {
    /// "7 of 9 points".
    pub fn points(&self) -> String {
        let Record { council, threshold, .. } = &*self.record;
        format!("{} of {}", council.total(), counted(threshold.get().into(), "point"))
    }

    /// "2 short".
    pub fn margin_in_words(&self) -> String {
        let margin = self.record.margin();
        match margin.cmp(&0) {
            Ordering::Less => format!("{} short", -margin),
            Ordering::Equal => "just enough".into(),
            Ordering::Greater => format!("{margin} to spare"),
        }
    }

    /// "74 seconds".
    pub fn time_taken(&self) -> Option<String> {
        self.seconds.map(|seconds| counted(seconds.into(), "second"))
    }
}

impl Part {
    fn of(evening: &Evening, Record { outcome, council, .. }: &Record, house: House) -> Self {
        let mut gifts: Vec<Gift> = Vec::new();
        for pledge in council.pledges_of(house) {
            let gift =
                Gift { source: pledge.source, count: 1, worth: pledge.points, note: pledge.note.clone() };
            match gifts
                .iter_mut()
                .find(|other| other.source == gift.source && other.is_plain() && gift.is_plain())
            {
                Some(other) => other.count += 1,
                None => gifts.push(gift),
            }
        }
        let reward = council.reward(house).map_or(Earned::Unchosen, Earned::Chosen);
        Self {
            house,
            name: evening.house_name(house),
            points: council.points(house),
            gifts,
            earned: outcome.rewards(council, house).then_some(reward),
        }
    }
}

impl Gift {
    fn is_plain(&self) -> bool {
        self.source != Source::SpecialCard && self.note.is_empty()
    }

    /// "2 Material", "Special card worth 3 (Old Aqueduct)".
    pub fn label(&self) -> String {
        let name = self.source.name();
        let gift = match self.source {
            Source::Position => name.into(),
            Source::SpecialCard => format!("{name} worth {}", self.worth),
            Source::Card | Source::Clue | Source::Favor => counted(self.count, name),
            _ => format!("{} {name}", self.count),
        };
        if self.note.is_empty() { gift } else { format!("{gift} ({})", self.note) }
    }
}

impl Earned {
    pub fn name(self) -> &'static str {
        match self {
            Self::Chosen(reward) => reward.name(),
            Self::Unchosen => "1 Momentum or 1 Influence",
        }
    }
}
