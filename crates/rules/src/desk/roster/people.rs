//! Reads a line that may hold several people: "Ada, Bo (paid), Al King, Jr. and Di".

use super::{
    Commas,
    name::{Entry, split_marker},
    shape::Shape,
    vocabulary::ANDS,
    words::{Sense, Words},
};

/// What stands between commas, with "Jr." and remarks such as ", paid" kept with their name.
pub struct Piece {
    text: String,
    remarks: Vec<String>,
}

pub fn pieces(line: &str) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    for part in parts(line) {
        match pieces.last_mut() {
            Some(piece)
                if matches!(part.trim_end_matches('.'), "Jr" | "Sr" | "II" | "III" | "IV" | "PhD") =>
            {
                piece.text.extend([", ", part]);
            }
            Some(piece) if is_remark(part, &piece.text) => piece.remarks.push(part.into()),
            _ => pieces.push(Piece { text: part.into(), remarks: Vec::new() }),
        }
    }
    pieces
}

/// Cuts at commas and semicolons outside brackets, and at tabs and bars where names stand on both sides.
fn parts(line: &str) -> Vec<&str> {
    let is_row_of_names = line.split(['\t', '|']).filter(|cell| Shape::of(cell.trim()).is_name()).count() > 2;
    let are_quotes_paired = line.matches('"').count().is_multiple_of(2);
    let (mut is_bracketed, mut is_quoted) = (false, false);
    let parts = line.split(|c| {
        match c {
            '(' | '[' => is_bracketed = true,
            ')' | ']' => is_bracketed = false,
            '"' => is_quoted = are_quotes_paired && !is_quoted,
            _ => {}
        }
        !is_bracketed && !is_quoted && (matches!(c, ',' | ';') || is_row_of_names && matches!(c, '\t' | '|'))
    });
    // "@Ada @Bo" needs no commas.
    let mentions = |part| str::split(part, if str::trim_start(part).starts_with('@') { " @" } else { "\n" });
    parts.flat_map(mentions).map(str::trim).filter(|part| !part.is_empty()).collect()
}

fn is_remark(part: &str, after: &str) -> bool {
    let part = without_and(part);
    let name = Entry::person(part).text;
    let starts_small = |text: &str| text.starts_with(char::is_lowercase);
    match Shape::of(&name) {
        _ if split_marker(part).0.is_some() => false,
        Shape::Handle => {
            starts_small(&name)
                && !starts_small(after)
                && (name.contains(' ') || Words::of(part).unknown() == 0)
        }
        Shape::Value => !Words::of(&name).has(&[Sense::Player, Sense::Yes]) || starts_small(&name),
        Shape::Sentence => !ANDS.iter().any(|and| name.contains(and)),
        shape => !shape.is_name(),
    }
}

fn without_and(part: &str) -> &str {
    ANDS.iter().find_map(|and| part.strip_prefix(and.trim_start())).unwrap_or(part)
}

/// What the commas most likely mean, if there are any between names.
pub fn guess(lines: &[&[Piece]]) -> Option<Commas> {
    let parted: Vec<&[Piece]> = lines.iter().copied().filter(|pieces| pieces.len() > 1).collect();
    let is_full = |piece: &Piece| Shape::of(&Entry::person(&piece.text).text) == Shape::FullName;
    let is_surname_first = |pieces: &&[Piece]| !pieces.iter().all(is_full);
    match parted[..] {
        [] => None,
        _ if lines.len() > 1
            && parted.iter().all(|pieces| pieces.len() == 2)
            && parted.iter().any(is_surname_first) =>
        {
            Some(Commas::InNames)
        }
        _ => Some(Commas::BetweenPlayers),
    }
}

pub fn read(pieces: &[Piece], commas: Option<Commas>) -> Vec<Entry> {
    let with_remarks = |text: &str, pieces: &[Piece]| {
        let mut entry = Entry::person(text);
        pieces.iter().flat_map(|piece| &piece.remarks).for_each(|remark| entry.remark(remark));
        entry
    };
    if commas == Some(Commas::InNames) && pieces.len() > 1 {
        let texts: Vec<&str> = pieces.iter().map(|piece| piece.text.as_str()).collect();
        return vec![with_remarks(&texts.join(", "), pieces)];
    }
    let mut entries = Vec::new();
    for piece in pieces {
        let text = without_and(&piece.text);
        let (first, second) = pair(text, pieces.len() > 1).unzip();
        entries.extend(first.map(Entry::person));
        entries.push(with_remarks(second.unwrap_or(text), std::slice::from_ref(piece)));
    }
    entries
}

/// "Cy and Di", but not "Cy (paid and ready)" or "Cy and son".
fn pair(text: &str, is_in_a_list: bool) -> Option<(&str, &str)> {
    let (and, (first, second)) = ANDS.iter().find_map(|and| Some((*and, text.split_once(and)?)))?;
    let shapes = [first, second].map(|text| Shape::of(&Entry::person(text).text));
    // "José Ortega y Gasset" and "Ana Silva e Costa" are one person each.
    let is_surname =
        matches!(and, " y " | " e ") && !is_in_a_list && shapes == [Shape::FullName, Shape::Word];
    let are_names = shapes.iter().all(|shape| matches!(shape, Shape::Word | Shape::FullName));
    let is_open = first.matches('(').count() > first.matches(')').count() || first.contains(" - ");
    (are_names && !is_open && !is_surname).then_some((first, second))
}
