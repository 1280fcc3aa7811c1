//! One council: who has pledged what, and how far that is from containment.

use serde::{Deserialize, Serialize};

use super::{Evening, HOURGLASS, House, Sector, Source, Step};
use crate::{
    bounded::bounded,
    log::{Millis, SECOND, Stamp},
    refusal::{Refusal, require},
    text::{Name, counted, is_default, listed},
};

pub const HOUSE_CAP: u16 = 4;
/// No game rule: only special cards worth 0 can get near it.
pub(super) const MAX_PLEDGES: usize = 200;

bounded!(Points, 0..=4, "A card's worth");
bounded!(Queued, 0..=999, "Queued Chaos");
bounded!(Seconds, 0..=120, "A count of the hourglass's seconds");

impl Seconds {
    /// Rounded up, as the clock shows them.
    pub(super) fn of(span: Millis) -> Self {
        Self::clamped((span + SECOND - 1) / SECOND)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pledge {
    pub id: u32,
    pub house: House,
    pub source: Source,
    pub points: Points,
    /// Spoken in time, but entered after the sand ran out.
    #[serde(default, skip_serializing_if = "is_default")]
    pub late: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reward {
    Momentum,
    Influence,
}

impl Reward {
    pub const BOTH: [Self; 2] = [Self::Momentum, Self::Influence];

    pub fn name(self) -> &'static str {
        ["1 Momentum", "1 Influence"][self as usize]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Council {
    pub sector: Option<Sector>,
    pub pledges: Vec<Pledge>,
    #[serde(skip_serializing_if = "is_default")]
    pub queued: Queued,
    /// The table has turned to the review, early or after the sand ran out.
    #[serde(skip_serializing_if = "is_default")]
    pub closed: bool,
    /// Each House's choice, by seat.
    #[serde(skip_serializing_if = "is_default")]
    pub rewards: Vec<Option<Reward>>,
    /// Houses with no structure or production site to pick.
    #[serde(skip_serializing_if = "is_default")]
    pub skipped: Vec<House>,
    /// The steps of the outcome's checklist that are done.
    #[serde(skip_serializing_if = "is_default")]
    pub ticked: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub between_cycles: bool,
    /// The seconds of sand that had run before Undo took this council away.
    #[serde(skip_serializing_if = "is_default")]
    pub spent: Seconds,
    /// The seconds of sand that were left when it closed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<Seconds>,
    #[serde(skip_serializing_if = "is_default")]
    pub step: Step,
    /// When it began and when it closed, in a save that did not store `left`.
    #[serde(skip)]
    pub ran: Option<(Stamp, Stamp)>,
    /// The part of the queue that it began with.
    #[serde(skip)]
    pub overflow: Queued,
}

impl Council {
    /// The time that it begins with.
    pub fn sand(&self) -> Millis {
        HOURGLASS - Millis::from(self.spent.get()) * SECOND
    }

    pub fn total(&self) -> u16 {
        self.pledges.iter().map(|pledge| pledge.points.get()).sum()
    }

    pub fn pledges_of(&self, house: House) -> impl Iterator<Item = &Pledge> {
        self.pledges.iter().filter(move |pledge| pledge.house == house)
    }

    pub fn points(&self, house: House) -> u16 {
        self.pledges_of(house).map(|pledge| pledge.points.get()).sum()
    }

    pub fn count(&self, house: House, source: Source) -> usize {
        self.pledges_of(house).filter(|pledge| pledge.source == source).count()
    }

    pub fn pledge(&self, id: u32) -> Result<&Pledge, Refusal> {
        let pledge = self.pledges.iter().find(|pledge| pledge.id == id);
        pledge.ok_or_else(|| Refusal::new("pledge", format!("No pledge has the id {id}.")))
    }

    pub fn reward(&self, house: House) -> Option<Reward> {
        self.rewards.get(house.index()).copied().flatten()
    }

    /// What a House gave, in the order it first gave it: "2 Material, position and 1 Card".
    pub fn gifts(&self, house: House) -> String {
        let (mut seen, mut gifts) = (Vec::new(), Vec::new());
        for pledge in self.pledges_of(house) {
            let count = self.count(house, pledge.source);
            gifts.push(match pledge.source {
                Source::SpecialCard if pledge.note.is_empty() => {
                    format!("a special card worth {}", pledge.points)
                }
                Source::SpecialCard => format!("{} worth {}", pledge.note, pledge.points),
                source if seen.contains(&source) => continue,
                Source::Position => "its position (1 point, nothing to pay)".into(),
                Source::Card => counted(count, "card"),
                Source::Clue => counted(count, "Clue"),
                Source::Favor => format!("{} (forgiven, so removed)", counted(count, "Favor")),
                source => format!("{count} {}", source.name()),
            });
            seen.push(pledge.source);
        }
        listed(&gifts)
    }

    /// Today's caps, for a new pledge.
    pub(super) fn check_room(
        &self,
        house: House,
        name: &str,
        source: Source,
        points: Points,
    ) -> Result<(), Refusal> {
        let room = HOUSE_CAP.saturating_sub(self.points(house));
        let is_second_position = source == Source::Position && self.count(house, source) > 0;
        require!(
            !is_second_position,
            "position",
            "Position counts once for each House, and {name} has used it."
        );
        require!(
            room > 0 || points == Points::MIN,
            "cap",
            "{name} has given {HOUSE_CAP} points, the most that a House can."
        );
        require!(
            points.get() <= room,
            "cap",
            "{name} has room for {}. {} is worth {points}.",
            counted(room.into(), "more point"),
            if source == Source::Clue { "A Clue" } else { "That card" }
        );
        require!(
            self.pledges.len() < MAX_PLEDGES,
            "pledge",
            "A council holds at most {MAX_PLEDGES} pledges."
        );
        Ok(())
    }
}

/// How a council stands against the threshold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outlook {
    pub total: u16,
    pub threshold: u16,
    pub needed: u16,
    pub contained: bool,
    /// Not even 4 points from every House would do.
    pub out_of_reach: bool,
    /// Houses that must give more, whatever all the others do.
    pub hangs_on: Vec<House>,
}

impl Evening {
    /// The pledges that would not count if the compass showed this sector.
    pub fn dropped_by(&self, sector: Sector) -> Vec<&Pledge> {
        let Some(council) = &self.council else { return Vec::new() };
        let still_counts = |source| {
            sector.counts(source)
                && council.sector.and_then(|read| read.condition(source)) == sector.condition(source)
        };
        council.pledges.iter().filter(|pledge| !still_counts(pledge.source)).collect()
    }

    /// "Ash's Material ×2 and Birch's Position".
    pub fn named_pledges(&self, pledges: &[&Pledge]) -> String {
        let mut names = Vec::new();
        for (at, pledge) in pledges.iter().enumerate() {
            let is_alike = |other: &&&Pledge| (other.house, other.source) == (pledge.house, pledge.source);
            if !pledges[..at].iter().any(|other| is_alike(&other)) {
                let name = format!("{}'s {}", self.house_name(pledge.house), pledge.source.name());
                let count = pledges.iter().filter(is_alike).count();
                names.push(if count > 1 { format!("{name} ×{count}") } else { name });
            }
        }
        listed(&names)
    }

    pub fn outlook(&self) -> Option<Outlook> {
        let (council, threshold) = (self.council.as_ref()?, self.threshold?.get());
        let (total, most) = (council.total(), self.most_points());
        let is_needed = |house: &House| most - HOUSE_CAP + council.points(*house) < threshold;
        Some(Outlook {
            total,
            threshold,
            needed: threshold.saturating_sub(total),
            contained: total >= threshold,
            out_of_reach: most < threshold,
            hangs_on: self.seats().filter(|house| most >= threshold && is_needed(house)).collect(),
        })
    }

    /// What the table should know about reaching containment, if anything.
    pub fn outlook_warning(&self) -> Option<String> {
        let names: Vec<String> =
            self.outlook()?.hangs_on.iter().map(|house| self.house_name(*house)).collect();
        match names.len() {
            0 => self.threshold_warning(),
            all if all == self.houses.len() => Some("Containment needs more from every House.".into()),
            _ => Some(format!("Containment hangs on {}.", listed(&names))),
        }
    }

    pub fn threshold_warning(&self) -> Option<String> {
        let (threshold, most) = (self.threshold?.get(), self.most_points());
        let houses = self.houses.len();
        (threshold > most)
            .then(|| format!("{threshold} is out of reach: {houses} Houses can give at most {most}."))
    }
}
