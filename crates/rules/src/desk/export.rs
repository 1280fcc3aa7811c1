//! The standings for a chat message and for a spreadsheet.

use super::{Desk, Standing};
use crate::{
    export::{defused, in_line, spreadsheet},
    text::counted,
};

impl Desk {
    /// "Final standings", "Standings after round 2".
    pub fn standings_title(&self) -> String {
        self.scope_of(&self.rounds).heading()
    }

    pub fn standings_text(&self) -> String {
        let mut lines = vec![self.title(), self.standings_title()];
        lines.extend(self.standings().iter().map(line));
        lines.join("\n")
    }

    pub fn standings_csv(&self) -> String {
        let mut headings = vec!["Rank", "Tied", "Player"];
        headings.extend(self.plan.scoring.battle_points.map(|_| "Battle Points"));
        headings.extend(["Wins", "Losses", "Byes", "Fleet Points", "Dropped"]);
        spreadsheet(&headings, self.standings().iter().map(cells))
    }
}

fn cells(row: &Standing) -> Vec<String> {
    let flag = |is_so| String::from(if is_so { "yes" } else { "no" });
    let figures = row.battle_points.into_iter().chain([row.wins, row.losses, row.byes, row.fleet_points]);
    let mut cells = vec![row.rank.to_string(), flag(row.tied), defused(&row.name)];
    cells.extend(figures.map(|figure| figure.to_string()));
    cells.push(flag(row.dropped));
    cells
}

fn line(row: &Standing) -> String {
    let mut facts = Vec::from_iter(row.battle_points.map(|points| counted(points as usize, "Battle Point")));
    facts.push(format!("{}–{}", row.wins, row.losses));
    facts.push(counted(row.fleet_points as usize, "Fleet Point"));
    facts.extend(row.dropped.then(|| "dropped".into()));
    format!(
        "{}{}. {}: {}",
        row.rank,
        if row.tied { " (tie)" } else { "" },
        in_line(&row.name),
        facts.join(", ")
    )
}
