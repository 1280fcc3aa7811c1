//! Reads a list that has columns: a form's answers, a ticket shop's orders, cells from a spreadsheet.

use super::{
    Column, Commas, NameColumns, Reason, blocks,
    cells::{Grid, cell, filled, joined, mostly, sample},
    columns, header,
    line::Line,
    name::{Entry, split_marker},
    section::Section,
    shape::{Shape, is_particle},
    status::{self, Role},
    words::Words,
};
use crate::text::Name;

pub struct Sheet {
    grid: Grid,
    header: Option<usize>,
    /// One for each column, with nothing in it where there is no heading.
    headings: Vec<Words>,
}

impl Sheet {
    /// The text as a sheet, if it has a header or the organiser or its shape says that it has columns.
    pub fn find(text: &str, commas: Option<Commas>) -> Option<Self> {
        let grid = Grid::cut(text);
        let header = header::find(&grid.rows);
        let titles = header.map_or(&[][..], |at| &grid.rows[at]);
        let width = grid.rows.iter().map(Vec::len).max()?;
        let headings = (0..width).map(|column| Words::of(&spaced(cell(titles, column)))).collect();
        let sheet = Self { grid, header, headings };
        let is_sheet = match commas {
            Some(commas) if sheet.could_be_a_list() => commas == Commas::BetweenColumns,
            _ => sheet.has_columns(text),
        };
        is_sheet.then_some(sheet)
    }

    /// Whether its commas might mean something else.
    pub fn could_be_a_list(&self) -> bool {
        self.header.is_none() && matches!(self.grid.delimiter, b',' | b';')
    }

    fn body(&self) -> &[Vec<String>] {
        &self.grid.rows[self.header.map_or(0, |at| at + 1)..]
    }

    fn has_columns(&self, text: &str) -> bool {
        let body = self.body();
        let wide = body.iter().filter(|row| row.len() > 1).count();
        if self.header.is_some() {
            return 2 * wide >= body.len();
        }
        let is_marked = |cell: &str| matches!(split_marker(cell), (Some(_), name) if !name.is_empty());
        if body.iter().filter(|row| filled(row).count() > 1).count() < 2
            || 2 * wide <= body.len()
            || mostly(&sample(body, 0), |cell| is_marked(cell) || cell.contains(": "))
        {
            return false;
        }
        // "Ada, Bo, Cy" has names all along, and a sheet has something else too, or no space after its commas.
        let holds_no_names = |column| {
            let cells = sample(body, column);
            2 * cells.len() > body.len() && mostly(&cells, |cell| !Shape::of(cell).is_name())
        };
        let is_typed = text.contains(&format!("{} ", char::from(self.grid.delimiter)));
        let is_even = body.iter().all(|row| row.len() == body[0].len());
        !self.could_be_a_list() || (0..self.headings.len()).any(holds_no_names) || is_even && !is_typed
    }

    /// Those that hold anything, for the organiser to choose from.
    pub fn columns(&self) -> Vec<Column> {
        let column = |index| {
            let example =
                self.body().iter().map(|row| cell(row, index)).find(|cell| !cell.is_empty())?.into();
            let heading = self.header.map_or("", |at| cell(&self.grid.rows[at], index)).into();
            Some(Column { index, heading, example })
        };
        (0..self.headings.len()).filter_map(column).collect()
    }

    pub fn name_columns(&self) -> Option<NameColumns> {
        columns::find(&self.headings, self.body())
    }

    pub fn read(&self, names: Option<NameColumns>) -> Vec<Entry> {
        let rows = &self.grid.rows;
        let (above, body) = rows.split_at(rows.len() - self.body().len());
        let titles = above.last().map_or(&[][..], Vec::as_slice);
        let mut entries: Vec<Entry> =
            above.iter().map(|row| Entry::other(&joined(row), Reason::Heading)).collect();
        let mut read = |names: Vec<usize>, rows: &[Vec<String>], mut section: Section| {
            let layout = Layout { titles, roles: status::roles(&self.headings, rows), names };
            entries.extend(rows.iter().map(|row| layout.read(row, &mut section)));
        };
        let whole = names.filter(|names| names.last.is_none());
        match whole.and_then(|names| blocks::find(names.first, titles, body, self.headings.len())) {
            None => read(
                names.map_or_else(Vec::new, |names| parts_of(names, &self.headings, body)),
                body,
                Section::default(),
            ),
            Some(blocks) => {
                for block in blocks {
                    let rows: Vec<_> = body.iter().filter_map(|row| block.own(row)).collect();
                    let mut section = Section::default();
                    section.begin(cell(titles, block.names));
                    read(vec![block.names], &rows, section);
                }
            }
        }
        entries
    }
}

/// The columns that make up a name. Dutch sheets keep "van der" in one between the two halves, and Spanish ones
/// a second surname after them.
fn parts_of(
    NameColumns { first, last }: NameColumns,
    headings: &[Words],
    body: &[Vec<String>],
) -> Vec<usize> {
    let holds_particles =
        |column: &usize| mostly(&sample(body, *column), |cell| cell.split(' ').all(is_particle));
    let between = Some(first + 1).filter(|_| last == Some(first + 2)).filter(holds_particles);
    let is_surname = |next: &usize| {
        *next != first
            && headings
                .get(*next)
                .is_some_and(|heading| columns::are_surnames([&headings[next - 1], heading]))
    };
    [Some(first), between, last, last.map(|last| last + 1).filter(is_surname)].into_iter().flatten().collect()
}

/// "attendeeFirstName" as three words.
fn spaced(heading: &str) -> String {
    let pairs = [' '].into_iter().chain(heading.chars()).zip(heading.chars());
    pairs
        .flat_map(|(before, c)| [(before.is_lowercase() && c.is_uppercase()).then_some(' '), Some(c)])
        .flatten()
        .collect()
}

/// What each column is.
struct Layout<'a> {
    titles: &'a [String],
    roles: Vec<Role>,
    names: Vec<usize>,
}

impl Layout<'_> {
    fn read(&self, row: &[String], section: &mut Section) -> Entry {
        let whole = joined(row);
        if row == self.titles {
            return Entry::other(&whole, Reason::Heading);
        }
        let mut worded =
            (0..row.len()).filter(|at| !row[*at].is_empty() && Shape::of(&row[*at]) != Shape::Figure);
        if let (Some(column), None) = (worded.next(), worded.next()) {
            // A "No" in a row whose name is missing heads nothing.
            let is_answer = column > 0 && self.roles[column] != Role::Other && !self.names.contains(&column);
            match Line::of(&whole) {
                Line::Heading(heading) if !is_answer => return section.begin(heading),
                Line::Other(reason) if reason == Reason::Total || filled(row).count() == 1 => {
                    return Entry::other(&whole, reason);
                }
                _ => {}
            }
        }
        let parts: Vec<&str> =
            self.names.iter().map(|column| cell(row, *column)).filter(|part| !part.is_empty()).collect();
        let mut entry = match parts[..] {
            [] => return Entry::other(&whole, Reason::NoName),
            [name] => Entry::person(name),
            [first, ref rest @ ..] => Entry::of_halves(first, &rest.join(" ")),
        };
        let speaks = |column: usize| !row[column].is_empty() || self.roles[column] == Role::Invitation;
        for (column, cell) in row.iter().enumerate().filter(|(at, _)| !self.names.contains(at) && speaks(*at))
        {
            match self.roles[column].reason(cell) {
                Some(reason) => entry.leave_out(reason, &self.evidence(column, cell)),
                None if self.roles[column].is_unexplained_no(cell) => {
                    entry.remarks.push(self.evidence(column, cell))
                }
                None => {}
            }
        }
        if let Some((day, reason)) = status::missed_day(&self.roles, row) {
            entry.leave_out(reason, &self.evidence(day, cell(row, day)));
        }
        section.apply(entry)
    }

    /// "Status: Refunded", in the list's own words alone. A dash stands for an empty cell.
    fn evidence(&self, column: usize, value: &str) -> String {
        let value = if value.is_empty() { "–" } else { value };
        match &*Name::clipped(cell(self.titles, column)) {
            "" => value.into(),
            title if title.ends_with(['?', ':']) => format!("{title} {value}"),
            title => format!("{title}: {value}"),
        }
    }
}
