//! Finds the column of names in a spreadsheet.

use super::cells;

/// Best first: a sheet with both "Player" and "Name" more likely names fleets in the second.
const WHOLE: [&str; 17] = [
    "playername",
    "playernames",
    "fullname",
    "player",
    "players",
    "name",
    "names",
    "yourname",
    "participant",
    "participants",
    "attendee",
    "attendees",
    "entrant",
    "entrants",
    "spieler",
    "nom",
    "nombre",
];
const GIVEN: [&str; 6] = ["firstname", "givenname", "forename", "first", "vorname", "prénom"];
const FAMILY: [&str; 5] = ["lastname", "surname", "familyname", "last", "nachname"];
/// How far down a header may be, below titles and notes.
const DEPTH: usize = 8;

pub struct Header {
    pub row: usize,
    /// The columns that make up a name.
    columns: Vec<usize>,
}

impl Header {
    pub fn find(rows: &[Vec<String>]) -> Option<Self> {
        let headers = rows.iter().take(DEPTH).enumerate().filter_map(|(row, cells)| {
            let column = |titles: &[&str]| {
                titles.iter().find_map(|title| cells.iter().position(|cell| letters(cell) == *title))
            };
            let columns = match (column(&GIVEN), column(&FAMILY), column(&WHOLE)) {
                (Some(given), Some(family), _) | (Some(given), None, Some(family)) => vec![given, family],
                (None, Some(family), Some(given)) => vec![given, family],
                (None, None, Some(only)) | (Some(only), None, None) => vec![only],
                (None, _, None) => return None,
            };
            Some(Self { row, columns })
        });
        // A title such as "Players" may stand above the real header.
        headers.min_by_key(|header| rows[header.row].iter().filter(|cell| !cell.is_empty()).count() == 1)
    }

    pub fn name_in(&self, row: &[String]) -> String {
        let parts: Vec<&str> =
            self.columns.iter().filter_map(|column| row.get(*column)).map(String::as_str).collect();
        parts.join(" ").trim().to_owned()
    }
}

/// Whether the first row has words above a column of figures, which makes it a header in any language.
pub fn tops_figures(rows: &[Vec<String>]) -> bool {
    rows.len() > 2
        && cells::worded(&rows[0]).len() > 1
        && cells::columns_of_figures(rows).any(|column| cells::is_worded(&rows[0][column]))
}

pub fn is_name_heading(cell: &str) -> bool {
    WHOLE.contains(&letters(cell).as_str())
}

/// Digits stay, so that "Player 1" is somebody, but not those of a count in brackets.
fn letters(cell: &str) -> String {
    let title = cell.split('(').next().unwrap_or_default();
    title.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
