//! Costs, Skills and roles, in the ways that people write them beside a name.

use super::line::UNITS;
use crate::{
    fleet::{
        Card, Role,
        name::{after, before, is_one_of},
        restricted::is_listed,
    },
    mission::{Skill, Sp},
};

pub(super) const SEPARATORS: [char; 11] = [' ', '-', ':', '=', ',', ';', '|', '@', '*', '_', '…'];
pub(super) const UPGRADE_TYPES: &str =
    "talent talents crew tech weapon weapons upgrade upgrades elite ambassador";

/// "5", "5 SP", "5pts", "cost: 5", "free", "2 overridden to 0".
pub(super) fn cost(text: &str) -> Option<Sp> {
    let text = text.to_ascii_lowercase();
    let text = text.rsplit("overridden to").next()?.trim_start_matches("cost").trim_start_matches("sp");
    let text = text.trim_start_matches([' ', ':', '=', '+']).trim_end_matches('.');
    let unit = text.trim_start_matches(|c: char| c.is_ascii_digit());
    if text == "free" {
        return Some(Sp::MIN);
    }
    (unit.is_empty() || is_one_of(unit.trim(), UNITS))
        .then(|| text[..text.len() - unit.len()].parse().ok())?
}

/// "31 SP total", "total: 31".
pub(super) fn total(text: &str) -> Option<Sp> {
    cost(before(text, "total").or(after(text, "total"))?.trim())
}

fn skill(text: &str) -> Option<Skill> {
    let number = ["captain skill", "skill", "cs"].iter().find_map(|label| after(text, label));
    number.or(before(text, "skill"))?.trim_matches([' ', ':', '=', '+']).parse().ok()
}

/// Whether all of an aside is a cost, a Skill or a role. If so, the card takes them.
pub(super) fn describes(aside: &str, card: &mut Card) -> bool {
    let mut described = card.clone();
    let roles = [("captain", Role::Captain), ("admiral", Role::Admiral), ("resource", Role::Resource)];
    for part in aside.split([',', ';']).map(str::trim) {
        if let Some(&(_, role)) = roles.iter().find(|(word, _)| word.eq_ignore_ascii_case(part)) {
            described.role = role;
        } else if let Some(skill) = skill(part) {
            described.skill = Some(skill);
        } else if let Some(cost) = cost(part) {
            described.cost = Some(cost);
        } else if let Some(total) = total(part) {
            described.stated_total = Some(total);
        } else if !is_one_of(part, UPGRADE_TYPES) {
            return false;
        }
    }
    if described.role == Role::Upgrade && described.skill.is_some() {
        described.role = Role::Captain;
    }
    *card = described;
    true
}

/// Takes costs and a Skill off either end of a typed name. A cost that gives way goes to `displaced`.
pub(super) fn without_figures<'a>(mut name: &'a str, card: &mut Card, displaced: &mut Vec<Sp>) -> &'a str {
    let bracketed = card.cost;
    let mut found = None;
    for _ in 0..3 {
        let Some((rest, figure)) = last_figure(name, found.is_none()) else { break };
        // "Picard 9 (6)" and "Cube 5 [40]" have their cost in brackets, but "Picard (9) - 6" does not.
        let is_bare = figure.parse::<Sp>().is_ok() && name[rest.len()..].trim_start() == figure;
        if is_bare && bracketed.is_some() {
            break;
        }
        found = found.or(cost(figure));
        describes(figure, card);
        name = rest;
    }
    displaced.extend(bracketed.filter(|_| found.is_some()));
    if card.cost.is_none() {
        let starts = name.match_indices([' ', ':', '-']).take(3).map(|(at, _)| name.split_at(at));
        if let Some((figure, rest)) =
            starts.filter(|(figure, _)| cost(figure).is_some() && after(figure, "free").is_none()).last()
        {
            (card.cost, name) = (cost(figure), rest.trim_start_matches(SEPARATORS));
        }
    }
    name
}

/// The name before the longest ending that is a cost, a Skill or a role, and that ending.
fn last_figure(name: &str, wants_cost: bool) -> Option<(&str, &str)> {
    // "Deep Space 9" and "B-4" end in no cost.
    if is_listed(name.rsplit(':').next().unwrap_or(name)) {
        return None;
    }
    let is_joint = |c: char| SEPARATORS.contains(&c) || c == '.';
    let joints: Vec<_> = name.rmatch_indices(is_joint).take(5).collect();
    joints.into_iter().rev().find_map(|(at, joint)| {
        let figure = name[at + joint.len()..].trim_start_matches(is_joint);
        let rest = name[..at].trim_end_matches(SEPARATORS);
        let rest =
            if rest.ends_with("..") || joint == "." { rest.trim_end_matches(['.', ' ']) } else { rest };
        let is_spaced = name[rest.len()..].trim_start() != figure && name[rest.len()..].contains(' ');
        // "Cube 138" and "NX-01" are names, and "2.5" is no cost.
        let is_number = figure.parse::<u32>().is_ok();
        let is_serial =
            is_number && !is_spaced && (figure.len() > 2 || (figure.len() == 2 && figure.starts_with('0')));
        let is_decimal = joint == "." && name[..at].ends_with(|c: char| c.is_ascii_digit());
        let is_cost = wants_cost
            && !is_serial
            && !is_decimal
            && cost(figure).is_some()
            && (is_spaced || after(figure, "free").is_none());
        let is_role = is_spaced && is_one_of(figure, "captain admiral resource");
        let is_figure = is_cost || total(figure).is_some() || skill(figure).is_some() || is_role;
        (is_figure && rest.contains(char::is_alphabetic)).then_some((rest, figure))
    })
}
