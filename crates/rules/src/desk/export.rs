//! The standings for a chat message and for a spreadsheet.

use super::{Desk, Standing};
use crate::text::counted;

impl Desk {
    /// "Final standings", "Standings after round 2".
    pub fn standings_title(&self) -> String {
        match self.rounds.last() {
            _ if self.finished => "Final standings".into(),
            None => "Standings before round 1".into(),
            Some(round) if round.is_complete() => format!("Standings after round {}", self.rounds.len()),
            Some(_) => format!("Standings during round {}", self.rounds.len()),
        }
    }

    pub fn standings_text(&self) -> String {
        let mut lines = vec![self.title(), self.standings_title()];
        lines.extend(self.standings().iter().map(line));
        lines.join("\n")
    }

    /// It begins with a byte-order mark, without which Excel misreads accents.
    pub fn standings_csv(&self) -> String {
        let battle = if self.plan.scoring.battle_points.is_some() { "Battle Points," } else { "" };
        let mut csv = format!("\u{feff}Rank,Tied,Player,{battle}Wins,Losses,Byes,Fleet Points,Dropped\r\n");
        let flag = |is_so| if is_so { "yes" } else { "no" };
        for row in self.standings() {
            let Standing { rank, wins, losses, byes, fleet_points, .. } = row;
            let (tied, name, dropped) = (flag(row.tied), text_cell(&row.name), flag(row.dropped));
            let battle = row.battle_points.map(|points| format!("{points},")).unwrap_or_default();
            csv +=
                &format!("{rank},{tied},{name},{battle}{wins},{losses},{byes},{fleet_points},{dropped}\r\n");
        }
        csv
    }
}

fn line(row: &Standing) -> String {
    let mut facts = Vec::from_iter(row.battle_points.map(|points| counted(points as usize, "Battle Point")));
    facts.push(format!("{}–{}", row.wins, row.losses));
    facts.push(counted(row.fleet_points as usize, "Fleet Point"));
    facts.extend(row.dropped.then(|| "dropped".into()));
    format!("{}{}. {}: {}", row.rank, if row.tied { " (tie)" } else { "" }, row.name, facts.join(", "))
}

/// A spreadsheet runs a cell that begins like a formula, even a quoted one, unless an apostrophe comes first.
/// One that splits at semicolons ignores our quotes, so what follows a semicolon may begin a cell too.
fn text_cell(text: &str) -> String {
    let defused = |part: &str| {
        let is_formula =
            part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{}", if is_formula { "'" } else { "" }, part.replace('"', "\"\""))
    };
    format!("\"{}\"", text.split(';').map(defused).collect::<Vec<_>>().join(";"))
}
