//! Stage 2: a table's rows as the lines that a player would have typed.
//!
//! | Cells | Typed |
//! | --- | --- |
//! | `6`, `Captain`, `Kirk` | `Kirk [6 SP] (Captain)` |
//! | `Drex`, `4`, and `1` under "Penalty" | `Drex [4 SP] (+1)` |

use super::lines::{Gap, Line};
use super::{cells::*, columns::Column, figure::*, vocabulary::*};
use crate::name::{key, words};

pub fn write(columns: &[Column], body: &[Row], lines: &mut [Line]) {
    let is_name = |column: &Column| matches!(column, Column::Name | Column::Ship | Column::Captain);
    let costs = columns.iter().filter(|column| **column == Column::Cost).count();
    let is_wide = costs > 1 && columns.iter().filter(|column| is_name(column)).count() >= costs;
    let mut ship = String::new();
    for row in body {
        let cells = columns.iter().enumerate().map(|(at, column)| (*column, cell(row, at)));
        let mut cells: Vec<_> =
            cells.filter(|(column, cell)| !cell.is_empty() && *column != Column::Ignored).collect();
        let names = cells.iter().filter(|(column, _)| is_name(column)).count();
        let is_dear = cells
            .iter()
            .any(|&(column, cell)| column == Column::Cost && number(cell) >= Some(LIKELY_SHIP_SP));
        if let Some(at) = cells.iter().position(|(column, _)| *column == Column::Ship) {
            let label = cells[at].1;
            let is_new = key(label) != std::mem::replace(&mut ship, key(label));
            let is_repeated =
                cells.iter().any(|&(column, cell)| column == Column::Name && share_a_word(cell, label));
            if is_new {
                lines[row.0].gap = Gap::Blank;
            }
            if names > 1 && (is_repeated || !(is_new || is_dear && is_wide)) {
                cells.remove(at);
            }
        }
        // With names on both sides of it, a cost belongs to those before it.
        let mut sides = cells.split(|(column, _)| *column == Column::Cost);
        if !is_wide && !sides.all(|side| side.iter().any(|(column, _)| is_name(column))) {
            cells.sort_by_cached_key(|(column, _)| match column {
                _ if is_name(column) => 0,
                Column::Cost => 2,
                Column::Note | Column::Penalty | Column::Discount | Column::Unclear => 3,
                Column::Total => 4,
                _ => 1,
            });
        }
        let has_total = columns.contains(&Column::Total);
        let typed =
            cells.iter().enumerate().map(|(at, &(column, cell))| typed(column, cell, at == 0, has_total));
        let line = &mut lines[row.0];
        (line.text, line.indent) = (typed.collect::<Vec<_>>().join(" "), 0);
        line.bullet.clear();
    }
}

fn typed(column: Column, cell: &str, is_first: bool, has_total: bool) -> String {
    let joint = if is_first { "" } else { "+ " };
    let figure = whole_number(cell).trim_matches(['(', ')', '[', ']']);
    match column {
        Column::Name | Column::Ship
            if !is_first && (is_all_labels(cell) || words(cell).contains(&"class".into())) =>
        {
            format!("({cell})")
        }
        Column::Name | Column::Ship => {
            format!("{joint}{}", cell.trim_start_matches(|c: char| !c.is_alphanumeric()))
        }
        Column::Captain => format!("{joint}{cell} (Captain)"),
        // A set's number is no figure.
        Column::Note | Column::Ignored if number(cell).is_some() => String::new(),
        Column::Note | Column::Ignored => format!("({cell})"),
        Column::Cost if figure.parse::<u8>().is_ok() => format!("[{figure} SP]"),
        Column::Cost | Column::Paid | Column::Figure => format!("({figure})"),
        // Stage 4 asks about a minus that gives no reason.
        Column::Unclear => format!("(-{figure})"),
        Column::Count => {
            format!("(x{}){}", figure.trim_matches(['x', 'X']), if has_total { " (each)" } else { "" })
        }
        Column::Skill => format!("(skill {figure})"),
        Column::Penalty if figure.starts_with('-') => format!("({figure} discount)"),
        Column::Penalty => format!("(+{})", figure.trim_start_matches('+')),
        Column::Discount => format!("({figure} discount)"),
        Column::Total => format!("= {figure}"),
    }
}

/// Joins ships that stand side by side into their first line, and gives the lines that it took their cards from.
///
/// ```text
/// USS Ash  20    USS Birch  22        USS Ash 20, Kirk 6, USS Birch 22, Worf 3
/// Kirk      6    Worf        3
/// ```
pub fn side_by_side(rows: &[Row], lines: &mut [Line]) -> Option<Vec<usize>> {
    let ships = |row: &Row| -> Vec<usize> {
        let is_name = |at: usize| !cell(row, at).is_empty() && number(cell(row, at)).is_none();
        let names: Vec<_> = (0..row.1.len()).filter(|&at| is_name(at)).collect();
        let is_ship =
            |&at: &usize| number(cell(row, at + 1)) >= Some(SURELY_SHIP_SP) && !TOTAL.is_in(cell(row, at));
        if names.iter().all(is_ship) { names } else { Vec::new() }
    };
    let first = rows.iter().position(|row| ships(row).len() > 1)?;
    let (top, starts) = (rows[first].0, ships(&rows[first]));
    let goes_on = |(row, at): &(&Row, usize)| {
        let is_fleets = row.1.iter().any(|cell| TOTAL.is_in(cell) && OF_FLEET.is_in(cell));
        row.0 == *at && !is_fleets && (*at == top || (ships(row).is_empty() && lines[*at].gap != Gap::Blank))
    };
    let block: Vec<&Row> = rows[first..].iter().zip(top..).take_while(goes_on).map(|(row, _)| row).collect();
    block.get(1)?;
    let cuts: Vec<usize> = [0].into_iter().chain(starts[1..].iter().copied()).chain([usize::MAX]).collect();
    let card = |row: &Row, cut: &[usize]| {
        row.1.iter().take(cut[1]).skip(cut[0]).map(String::as_str).collect::<Vec<_>>().join(" ")
    };
    let cards = cuts.windows(2).flat_map(|cut| block.iter().map(move |row| card(row, cut)));
    lines[top].text = cards.filter(|card| !card.trim().is_empty()).collect::<Vec<_>>().join(", ");
    Some(block[1..].iter().map(|row| row.0).collect())
}
