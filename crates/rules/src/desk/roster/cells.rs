//! Cuts pasted text into rows of cells, and strips what people put around a name.

use crate::text::Note;

/// The rows that hold anything, the character between their cells, and remarks that were cut off their lines.
pub fn rows(text: &str) -> (Vec<Vec<String>>, u8, Vec<String>) {
    let text =
        text.trim_start_matches('\u{feff}').replace(['\r', '\u{2028}'], "\n").replace(['，', '、'], ",");
    // Excel may name its separator on a first line of its own.
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(&text);
    let lines_with = |mark: u8| text.lines().filter(|line| line.trim().contains(char::from(mark))).count();
    // On a level count the later one wins: it is the less likely inside a name.
    let delimiter = [b',', b';', b'|', b'\t'].into_iter().max_by_key(|mark| lines_with(*mark));
    let delimiter = delimiter.filter(|mark| lines_with(*mark) > 0).unwrap_or(b',');
    let (lines, remarks): (Vec<_>, Vec<_>) = text.lines().map(|line| split_remark(line, delimiter)).unzip();
    let text = lines.join("\n");
    let mut rows: Vec<Vec<String>> = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        // A stray quotation mark would swallow the rest of the list.
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes())
        .into_records()
        .flatten()
        .map(|record| record.iter().map(tidy).collect::<Vec<_>>())
        .filter(|row| row.iter().any(|cell| !cell.trim_matches(['-', '=', '_', ':']).is_empty()))
        .filter(|row| !row[0].starts_with("```"))
        .collect();
    mark_bare_numbers(&mut rows);
    (rows, delimiter, remarks.into_iter().flatten().map(tidy).collect())
}

/// In a list that is not parted by tabs, a tab after a name sets off a remark such as "paid".
fn split_remark(line: &str, delimiter: u8) -> (&str, Option<&str>) {
    let mark = char::from(delimiter);
    let is_remark = |(name, remark): &(&str, &str)| {
        let is_name = is_worded(without_marker(name.trim())) && !name.trim_end().ends_with(mark);
        mark != '\t' && is_name && !remark.contains([mark, '"'])
    };
    let parts = line.trim_end().match_indices('\t').map(|(at, _)| line.split_at(at)).find(is_remark);
    parts.map_or((line, None), |(name, remark)| (name, Some(remark)))
}

/// "1 Ada" is numbering when most rows begin so. Alone, "7 of 9" is a name.
fn mark_bare_numbers(rows: &mut [Vec<String>]) {
    let is_numbered =
        |cell: &str| cell.split_once(' ').is_some_and(|(number, _)| number.parse::<u8>().is_ok());
    let numbered = rows.iter().filter(|row| is_numbered(&row[0])).count();
    if numbered > 1 && 2 * numbered > rows.len() {
        for row in rows.iter_mut().filter(|row| is_numbered(&row[0]) && !has_marker(&row[0])) {
            row[0] = row[0].replacen(' ', ". ", 1);
        }
    }
}

fn tidy(cell: &str) -> String {
    let cell = Note::clipped(&cell.replace('\u{200b}', "").replace("**", ""));
    let unquoted = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    unquoted.unwrap_or(&cell).to_owned()
}

pub fn joined(row: &[String]) -> String {
    row.iter().filter(|cell| !cell.is_empty()).cloned().collect::<Vec<_>>().join(", ")
}

/// Whether it is more than a blank, a number, a date or a bullet.
pub fn is_worded(cell: &str) -> bool {
    !cell.chars().all(|c| c.is_ascii_digit() || " .,)(#/".contains(c) || BULLETS.contains(&c))
}

pub fn worded(row: &[String]) -> Vec<&str> {
    row.iter().map(String::as_str).filter(|cell| is_worded(cell)).collect()
}

/// The columns that hold a number or a date in every row under the first. A sheet has them, and a sentence has none.
pub fn columns_of_figures(rows: &[Vec<String>]) -> impl Iterator<Item = usize> {
    let is_figure = |cell: &String| !is_worded(cell) && cell.contains(|c: char| c.is_ascii_digit());
    let width = rows.get(1).map_or(0, |_| rows[0].len());
    (0..width).filter(move |column| rows[1..].iter().all(|row| row.get(*column).is_some_and(is_figure)))
}

/// The names in "Ada, Bo, Jr., Cy and Di".
pub fn people(cells: &[&str]) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (index, cell) in cells.iter().enumerate() {
        let is_suffix = matches!(cell.trim_end_matches('.'), "Jr" | "Sr" | "II" | "III" | "IV");
        match names.last_mut() {
            Some(name) if is_suffix => *name += &format!(", {cell}"),
            Some(_) if index + 1 == cells.len() => {
                let last = cell.strip_prefix("and ").unwrap_or(cell).replace(" & ", " and ");
                names.extend(last.split(" and ").map(String::from));
            }
            _ => names.push((*cell).into()),
        }
    }
    names
}

const BULLETS: [char; 12] = ['-', '–', '—', '*', '•', '·', '◦', '▪', '☐', '☑', '✓', '✅'];

pub fn has_marker(cell: &str) -> bool {
    without_marker(cell).len() < cell.len()
}

/// Takes off "1.", "2)", "#3", "(4)", "5 -", a bullet or a tick box.
pub fn without_marker(cell: &str) -> &str {
    let cell = cell.strip_prefix(BULLETS).unwrap_or(cell).trim_start();
    let cell =
        ["[ ]", "[x]", "[X]"].iter().find_map(|tick| cell.strip_prefix(tick)).unwrap_or(cell).trim_start();
    let number = cell.trim_start_matches(['#', '(']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit());
    if !(1..=3).contains(&(number.len() - rest.len())) {
        return cell;
    }
    let after_dash = rest.strip_prefix(' ').and_then(|rest| rest.strip_prefix(BULLETS));
    match rest.strip_prefix(['.', ')', ':']).or(after_dash).or(rest.strip_prefix("- ")) {
        Some(name) => name.trim_start(),
        None if cell.starts_with('#') && rest.starts_with(' ') => rest.trim_start(),
        None => cell,
    }
}

/// "Total", "Total: 7", "7 players".
pub fn is_total(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| matches!(word, "total" | "totals" | "players"))
}
