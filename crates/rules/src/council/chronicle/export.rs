//! The chronicle for a chat message and for a spreadsheet.

use super::{Chronicle, Earned, Gift, Meeting, Part, Total};
use crate::{
    export::{defused, in_line, spreadsheet},
    text::{counted, listed},
};

const HEADINGS: [&str; 12] = [
    "Council",
    "Sector",
    "Outcome",
    "Threshold",
    "Council total",
    "Margin",
    "Seconds",
    "House",
    "Points",
    "Gave",
    "Reward",
    "House total",
];

impl Chronicle {
    /// `date` is in the device's own words.
    pub fn text(&self, date: &str) -> String {
        let title = self.event.as_deref().map_or_else(|| "The chronicle".into(), in_line);
        let so_far = if self.finished { "" } else { " so far" };
        let mut lines = vec![format!("{title}, {date}"), format!("{}{so_far}.", self.headline())];
        for council in &self.councils {
            lines.extend([String::new(), council_line(council)]);
            lines.extend(council.parts.iter().map(part_line));
        }
        lines.extend([String::new(), "The Houses, in turn order".into()]);
        lines.extend(self.houses.iter().map(total_line));
        lines.join("\n")
    }

    /// One row for each House in each council that it sat in.
    pub fn csv(&self) -> String {
        let parts =
            self.councils.iter().flat_map(|council| council.parts.iter().map(move |part| (council, part)));
        spreadsheet(&HEADINGS, parts.map(|(council, part)| self.cells(council, part)))
    }

    fn cells(&self, council: &Meeting, part: &Part) -> Vec<String> {
        let record = &council.record;
        let total =
            self.houses.iter().find(|total| total.house == part.house).map_or(0, |total| total.points);
        vec![
            council.number.to_string(),
            record.outcome.sector.name().into(),
            if record.outcome.contained { "Contained" } else { "Severe" }.into(),
            record.threshold.to_string(),
            record.council.total().to_string(),
            record.margin().to_string(),
            council.seconds.map(|seconds| seconds.to_string()).unwrap_or_default(),
            defused(&part.name),
            part.points.to_string(),
            defused(&part.gifts.iter().map(Gift::label).collect::<Vec<_>>().join(", ")),
            part.earned.map(Earned::name).unwrap_or_default().into(),
            total.to_string(),
        ]
    }
}

fn council_line(council: &Meeting) -> String {
    let mut facts = vec![council.points(), council.margin_in_words()];
    facts.extend(council.time_taken());
    format!("Council {}: {}. {}.", council.number, council.record.outcome.name(), facts.join(", "))
}

fn part_line(part: &Part) -> String {
    let name = in_line(&part.name);
    if part.gifts.is_empty() {
        return format!("• {name} gave nothing.");
    }
    let gifts: Vec<String> = part.gifts.iter().map(|gift| in_line(&gift.label())).collect();
    let reward = part.earned.map(|earned| format!(" Reward: {}.", earned.name())).unwrap_or_default();
    format!("• {name} gave {}: {}.{reward}", counted(part.points.into(), "point"), listed(&gifts))
}

fn total_line(total: &Total) -> String {
    let rewards = total.rewards();
    let earned = if rewards.is_empty() { String::new() } else { format!(" Earned {}.", listed(&rewards)) };
    format!("• {}: {}. {}.{earned}", in_line(&total.name), counted(total.points, "point"), total.attendance())
}
