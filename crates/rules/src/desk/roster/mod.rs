//! Reads a list of players as people keep it: in a note, a message or a spreadsheet.

mod cells;
mod header;

use header::Header;

use crate::{Refusal, refusal::require, text::Name};

pub const MAX_LIST_BYTES: usize = 256_000;

/// What a comma means in a list that has no columns with headings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Commas {
    /// "Ada, Bo, Cy".
    BetweenPlayers,
    /// "Lovelace, Ada".
    InNames,
    /// "Ada,Klingon,paid".
    BetweenColumns,
}

/// Text in the list that was not taken for a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub text: String,
    pub reason: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the list's order, repeats included.
    pub names: Vec<Name>,
    pub skipped: Vec<Skipped>,
    /// How commas were read, if the list can be read in more than one way.
    pub commas: Option<Commas>,
}

impl Roster {
    /// Reads a list. Without a choice of `commas`, the list's shape decides.
    pub fn read(text: &str, commas: Option<Commas>) -> Result<Self, Refusal> {
        require!(
            text.len() <= MAX_LIST_BYTES,
            "size",
            "The list is larger than 256 KB, the most that can be read."
        );
        let (rows, delimiter, remarks) = cells::rows(text);
        let mut roster = Self::default();
        match Header::find(&rows) {
            Some(header) => roster.read_sheet(&rows, &header, delimiter, commas),
            None if delimiter == b'\t' => roster.read_bare_sheet(&rows),
            None => roster.read_list(&rows, delimiter, commas),
        }
        remarks.iter().for_each(|remark| roster.skip(remark, "It stands after a name and a tab."));
        Ok(roster)
    }

    fn read_sheet(&mut self, rows: &[Vec<String>], header: &Header, delimiter: u8, choice: Option<Commas>) {
        for (index, row) in rows.iter().enumerate() {
            if index < header.row {
                self.skip(&cells::joined(row), "It is above the header.");
            } else if *row == rows[header.row] {
                self.skip(&cells::joined(row), "It is a header.");
            } else if rows[header.row].len() == 1 && delimiter != b'\t' {
                // Under a lone heading, a row's cells are no columns.
                let is_sentence = rows.len() == header.row + 2 || row.len() > 2;
                let commas =
                    choice.unwrap_or(if is_sentence { Commas::BetweenPlayers } else { Commas::InNames });
                self.commas = self.commas.or((cells::worded(row).len() > 1).then_some(commas));
                self.take_row(row, commas);
            } else if cells::is_total(&cells::joined(row)) {
                self.skip(&cells::joined(row), "It is a total.");
            } else {
                match header.name_in(row) {
                    name if name.is_empty() => self.skip(&cells::joined(row), "Its name is blank."),
                    name => self.take(&name),
                }
            }
        }
    }

    /// A spreadsheet's cells with no heading for names: one row of names, or names in the first column.
    fn read_bare_sheet(&mut self, rows: &[Vec<String>]) {
        let commas = if rows.len() > 1 { Commas::BetweenColumns } else { Commas::BetweenPlayers };
        for (index, row) in rows.iter().enumerate() {
            if index == 0 && header::tops_figures(rows) {
                self.skip(&cells::joined(row), "It is a header, but no column is called Name or Player.");
            } else {
                self.take_row(row, commas);
            }
        }
    }

    fn read_list(&mut self, rows: &[Vec<String>], delimiter: u8, choice: Option<Commas>) {
        let widths: Vec<usize> = rows.iter().map(|row| cells::worded(row).len()).collect();
        let is_surname_first = delimiter == b',' && rows.len() > 1 && widths.iter().all(|width| *width <= 2);
        let commas = choice.unwrap_or(match cells::columns_of_figures(rows).next() {
            _ if is_surname_first && !header::tops_figures(rows) => Commas::InNames,
            Some(_) => Commas::BetweenColumns,
            None => Commas::BetweenPlayers,
        });
        self.commas = widths.iter().any(|width| *width > 1).then_some(commas);
        if commas == Commas::BetweenColumns && rows.len() > 1 {
            return self.read_bare_sheet(rows);
        }

        // In a numbered or bulleted list, what comes before the first item is its title.
        let is_item = |row: &Vec<String>| cells::has_marker(&cells::joined(row));
        let first = rows.iter().position(is_item).unwrap_or_default();
        let is_titled = rows.len() > 2 * first && rows[first..].iter().all(is_item);
        for (index, row) in rows.iter().enumerate() {
            if is_titled && index < first {
                self.skip(&cells::joined(row), "It is above the list.");
            } else {
                self.take_row(row, commas);
            }
        }
    }

    fn take_row(&mut self, row: &[String], commas: Commas) {
        let cells = cells::worded(row);
        match commas {
            _ if cells.is_empty() => self.take(&cells::joined(row)),
            Commas::InNames => self.take(&cells.join(", ")),
            Commas::BetweenPlayers => cells::people(&cells).iter().for_each(|name| self.take(name)),
            Commas::BetweenColumns => {
                self.take(cells[0]);
                if cells.len() > 1 {
                    self.skip(
                        &cells[1..].join(", "),
                        "Without a column called Name, only the first is read.",
                    );
                }
            }
        }
    }

    fn take(&mut self, cell: &str) {
        let name = cells::without_marker(cell);
        if !cells::is_worded(name) {
            self.skip(cell, "It holds no name.");
        } else if name.ends_with(':') || name.starts_with('#') || header::is_name_heading(name) {
            self.skip(cell, "It is a heading.");
        } else if cells::is_total(name) {
            self.skip(cell, "It is a total.");
        } else {
            match name.parse() {
                Ok(name) => self.names.push(name),
                Err(Refusal { message, .. }) => self.skip(cell, &message),
            }
        }
    }

    fn skip(&mut self, text: &str, reason: &str) {
        self.skipped.push(Skipped { text: text.into(), reason: reason.into() });
    }
}
