//! Takes one card's line apart: name, role, Skill, cost and whatever stands beside them.

use super::{
    figures::{SEPARATORS, UPGRADE_TYPES, describes, without_figures},
    guess::after_ship_number,
};
use crate::{
    fleet::{
        Card, Role, Source,
        name::{after, before, is_one_of},
    },
    mission::{MAX_SHIPS, Skill, Sp},
    text::{Name, Note},
};

/// Labels before a name. One with a colon also counts in a builder's export.
const LABELS: [(&str, Role); 17] = [
    ("fleet captain:", Role::AssignedResource),
    ("flagship:", Role::AssignedResource),
    ("resource:", Role::Resource),
    ("resources:", Role::Resource),
    ("adm ", Role::Admiral),
    ("ship:", Role::Ship),
    ("captain:", Role::Captain),
    ("admiral:", Role::Admiral),
    ("fleet captain ", Role::AssignedResource),
    ("resource ", Role::Resource),
    ("captain ", Role::Captain),
    ("capt ", Role::Captain),
    ("capt. ", Role::Captain),
    ("cpt ", Role::Captain),
    ("cpt. ", Role::Captain),
    ("admiral ", Role::Admiral),
    ("adm. ", Role::Admiral),
];
/// How many of `LABELS` the builders print.
const BUILDERS_LABELS: usize = 5;

/// The cards on a line. Only a typed line has several: "Worf 3, Data 3" or "2x Cloaked Mines".
pub(super) fn cards(text: &str, source: Source) -> Vec<Card> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if let Some(Ok(cost)) = after(&text, "other cost:").map(str::parse) {
        return vec![Card { cost: Some(cost), ..Card::named("Other cost", Role::OtherCost) }];
    }
    if source != Source::Typed {
        return vec![card(&text, source)];
    }
    let numbered = after_ship_number(&text).filter(|ship| ship.starts_with(char::is_alphabetic));
    let text = numbered.map(|ship| format!("Ship: {ship}")).unwrap_or(text);
    let mut pieces: Vec<String> = Vec::new();
    for piece in split_outside(&text, |c| ",;+|".contains(c)) {
        match pieces.last_mut() {
            // "Worf, captain, 3" is one card.
            Some(last) if describes(piece, &mut Card::default()) => *last += &format!(" ({piece})"),
            _ => pieces.push(piece.into()),
        }
    }
    let several: Vec<Card> = pieces.iter().flat_map(|piece| copies(piece)).collect();
    let costed = several.iter().filter(|card| card.cost.is_some()).count();
    // With a single cost, the commas are part of one name or remark.
    if costed == 1 && pieces.len() > 1 && several.last().is_some_and(|last| last.cost.is_some()) {
        return copies(&pieces.join(", "));
    }
    several
}

/// Splits at separators that are in no brackets.
fn split_outside(text: &str, is_separator: impl Fn(char) -> bool) -> Vec<&str> {
    let mut depth = 0_usize;
    let pieces = text.split(|c| {
        match c {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth == 0 && is_separator(c)
    });
    pieces.map(|piece| piece.trim().trim_matches('"')).filter(|piece| !piece.is_empty()).collect()
}

/// One cost beside several copies may be for each or for all, so only "each" gives the others theirs.
fn copies(text: &str) -> Vec<Card> {
    let count = |word: &str| {
        let word = word.trim_matches(['(', ')']);
        let count: usize = before(word, "x").or(after(word, "x"))?.parse().ok()?;
        (1..=MAX_SHIPS).contains(&count).then_some(count)
    };
    let text = match text.split_once(" x ").filter(|(number, _)| number.parse::<u8>().is_ok()) {
        Some((number, rest)) => format!("{number}x {rest}"),
        None => text.into(),
    };
    let Some(times) = text.split(' ').find_map(count) else { return vec![card(&text, Source::Typed)] };
    let words = text.split(' ').filter(|word| count(word).is_none()).collect::<Vec<_>>().join(" ");
    let without_each = words.replace(" each", "").replace(" Each", "").replace(" EACH", "");
    let first = card(&without_each, Source::Typed);
    let cost = first.cost.filter(|_| without_each.len() < words.len());
    let others = std::iter::repeat_n(Card { cost, ..first.clone() }, times - 1);
    std::iter::once(first).chain(others).collect()
}

fn card(text: &str, source: Source) -> Card {
    let mut card = Card::default();
    let (mut name, mut notes, mut skills) = (String::new(), Vec::new(), Vec::new());
    let typed = source == Source::Typed;
    for (piece, bracket) in pieces(text) {
        let earlier = card.cost;
        match bracket {
            None if name.is_empty() || !typed || !piece.contains(char::is_alphabetic) => name += piece,
            None if describes(piece.trim_matches(SEPARATORS), &mut card) => {}
            None => name += piece,
            Some(_) if describes(piece, &mut card) => {}
            // Space Dock's square brackets hold a set, which says nothing about a ship's class.
            Some('[') if source == Source::SpaceDock => notes.push(format!("set {piece}")),
            Some(_) if before(name.trim_end(), " starship").is_some() && !name.contains('(') => {
                name += &format!(" ({piece})");
            }
            Some(_) => notes.push(piece.into()),
        }
        skills.extend(earlier.filter(|_| earlier != card.cost));
    }
    let mut name = name.trim_matches(SEPARATORS);
    if let Some(drone) = text.to_ascii_lowercase().find("* (captain)") {
        card.drones = drone > 0;
    }
    if typed {
        name = without_figures(name, &mut card, &mut skills);
    }
    name = without_label(name, &mut card, typed);
    if card.role == Role::Captain && card.skill.is_none() {
        // "Picard 9 (Captain) [6]", and in a typed list "Captain Picard (9) 6 SP".
        let printed = name.rsplit_once(' ').filter(|_| card.cost.is_some() && source != Source::SpaceDock);
        match printed.and_then(|(rest, skill)| Some((rest, skill.parse::<Skill>().ok()?))) {
            Some((rest, skill)) if !card.drones => (name, card.skill) = (rest, Some(skill)),
            _ => card.skill = skills.pop().and_then(|skill| i64::from(skill.get()).try_into().ok()),
        }
    }
    notes.extend(skills.iter().map(Sp::to_string));
    let name = name.trim_matches(SEPARATORS).trim_matches('"');
    // A name too long to keep whole is still checked whole.
    notes.extend((name.chars().count() > 60).then(|| name.into()));
    Card { name: Name::clipped(name), note: Note::clipped(&notes.join(", ")), ..card }
}

/// The text outside brackets and inside each outermost pair, with its opening bracket.
fn pieces(text: &str) -> Vec<(&str, Option<char>)> {
    let (mut pieces, mut start, mut depth, mut open) = (Vec::new(), 0, 0, None);
    for (at, c) in text.char_indices() {
        let opens = "([{".contains(c);
        let closes = ")]}".contains(c) && depth > 0;
        depth += i32::from(opens) - i32::from(closes);
        if (opens && depth == 1) || (closes && depth == 0) {
            pieces.push((&text[start..at], open));
            (start, open) = (at + 1, opens.then_some(c));
        }
    }
    pieces.push((&text[start..], open));
    pieces
        .into_iter()
        .map(|(piece, open)| (if open.is_some() { piece.trim() } else { piece }, open))
        .collect()
}

fn without_label<'a>(name: &'a str, card: &mut Card, typed: bool) -> &'a str {
    let labels = &LABELS[..if typed { LABELS.len() } else { BUILDERS_LABELS }];
    if let Some((rest, role)) = labels.iter().find_map(|(label, role)| Some((after(name, label)?, *role))) {
        card.role = role;
        return if role == Role::AssignedResource { name } else { rest };
    }
    if card.role == Role::Upgrade && is_assigned_resource(name) {
        card.role = Role::AssignedResource;
    }
    let upgrade =
        name.split_once(':').filter(|(label, _)| label.split(' ').all(|word| is_one_of(word, UPGRADE_TYPES)));
    upgrade.filter(|_| typed).map_or(name, |(_, rest)| rest)
}

fn is_assigned_resource(name: &str) -> bool {
    let names = ["flagship", "fleet captain", "captain's chair", "fleet commander", "front line retrofit"];
    names.iter().any(|resource| before(name, resource).is_some())
}
