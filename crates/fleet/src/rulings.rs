//! An organiser's list of cards, as it is typed into one field.

use crate::restricted::{mentioned, restricted_cards};
use crate::{event::FleetRules, name::key, prelude::*};

const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// Commas part the names, except inside brackets or quotation marks.
pub fn ruling_names(typed: &str) -> Result<Vec<Name>> {
    let (mut depth, mut is_quoted) = (0_usize, false);
    let parts = |c: char| {
        is_quoted ^= QUOTES.contains(&c);
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        c == ',' && depth == 0 && !is_quoted
    };
    let names = typed.split(parts).map(|name| name.trim().trim_matches(QUOTES));
    names.filter(|name| !name.is_empty()).map(str::parse).collect()
}

/// The text that `ruling_names` reads back as these names.
pub fn rulings_text(names: &[Name]) -> String {
    let written = |name: &Name| match ruling_names(&format!("{name}, next")) {
        Ok(parts) if parts.len() == 2 => name.to_string(),
        _ => format!("\"{name}\""),
    };
    names.iter().map(written).collect::<Vec<_>>().join(", ")
}

/// Refuses to allow a card in words that the check would not follow.
pub fn check_rulings(FleetRules { allowed, barred, .. }: &FleetRules) -> Result<()> {
    for ruling in allowed {
        let mut rows =
            restricted_cards().iter().filter(|row| row.is_among(std::slice::from_ref(ruling))).peekable();
        let (card, is_listed) = (quoted(ruling), rows.peek().is_some());
        let is_barred = barred.iter().any(|name| key(name) == key(ruling))
            || (is_listed && rows.all(|row| row.is_among(barred)));
        require!(!is_barred, "card", "fleet-ruling-both-ways", card);
        if let Some(meant) = mentioned(ruling).filter(|_| !is_listed) {
            return Err(refusal!("card", "fleet-ruling-misspelt", card, name = meant.name));
        }
    }
    Ok(())
}
