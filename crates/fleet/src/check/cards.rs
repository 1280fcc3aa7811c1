//! Restricted cards, and the organiser's rulings on them.

use super::{Basis, Finding, Level, Remedy};
use crate::restricted::{Restricted, Status, identify, keys_in, name_and_aside, printing_name};
use crate::{Card, Group, event::FleetRules, name::key, prelude::*};

pub(crate) fn findings(groups: &[Group], rules: &FleetRules) -> Vec<Finding> {
    let mut findings = Vec::new();
    for group in groups {
        for (at, card) in group.all() {
            let before = findings.len();
            for printings in identify(card) {
                let name = if printings[0].is_class() { &*card.name } else { printings[0].name };
                findings.extend(judge(&printings, rules).map(|finding| finding.on(group, at, name)));
            }
            let is_barred = findings[before..].iter().any(|finding| finding.level == Level::Illegal);
            if !is_barred && is_barred_by_name(card, rules) {
                findings.truncate(before);
                findings.push(barred_here().on(group, at, &card.name));
            }
        }
    }
    findings
}

/// One finding for a card that may be any of these printings.
fn judge(printings: &[&Restricted], rules: &FleetRules) -> Option<Finding> {
    let mut findings: Vec<_> = printings.iter().map(|printing| judge_printing(printing, rules)).collect();
    let level = |finding: &Option<Finding>| finding.as_ref().map_or(Level::Warning, |finding| finding.level);
    if findings.iter().all(|finding| level(finding) == level(&findings[0])) {
        return findings.swap_remove(0);
    }
    let outcomes = printings.iter().zip(&findings).map(|(row, finding)| {
        let printing = printing_name(row.printing);
        match level(finding) {
            Level::Illegal => say!("finding-printing-barred", printing),
            Level::Ask => say!("finding-printing-doubtful", printing),
            Level::Warning => say!("finding-printing-fine", printing),
        }
    });
    let reason = say!("finding-which-printing", outcomes = Message::joined(" ", outcomes));
    Some(Finding::new(Level::Ask, Basis::ModelLabelled, "whichPrinting", reason).settled_by(Remedy::Printing))
}

fn judge_printing(row: &Restricted, rules: &FleetRules) -> Option<Finding> {
    let finding = match row.status {
        Status::Fine => return None,
        _ if row.is_allowed(rules) => {
            Finding::new(Level::Warning, Basis::Organiser, "allowedHere", say!("finding-allowed-here"))
        }
        Status::Barred => return Some(Finding::new(Level::Illegal, row.basis, row.code, row.reason())),
        Status::Doubtful if row.is_among(&rules.barred) => barred_here(),
        Status::Doubtful => Finding::new(Level::Ask, row.basis, row.code, row.reason()),
    };
    Some(finding.settled_by(Remedy::Ruling(row.ruling_name())))
}

/// Whether the card is known by its own name, so that nothing is left to ask about it.
pub(super) fn is_judged(card: &Card, rules: &FleetRules) -> bool {
    !identify(card).is_empty() || is_barred_by_name(card, rules)
}

/// An organiser can bar any card, and a bare name covers all its printings.
fn is_barred_by_name(card: &Card, rules: &FleetRules) -> bool {
    if rules.barred.is_empty() {
        return false;
    }
    let mut keys = keys_in(name_and_aside(card).0);
    keys.extend([key(&card.name), key(&format!("{} {}", card.name, card.note))]);
    keys.retain(|key| !key.is_empty());
    rules.barred.iter().any(|barred| keys.contains(&key(barred)))
}

fn barred_here() -> Finding {
    Finding::new(Level::Illegal, Basis::Organiser, "barredHere", say!("finding-barred-here"))
}
