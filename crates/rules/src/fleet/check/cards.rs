//! Restricted cards, and the organiser's rulings on them.

use super::{Basis, Finding, Level};
use crate::{
    event::FleetRules,
    fleet::{
        Card, Group, Unread,
        name::key,
        restricted::{Restricted, Status, identify, keys_in, mentioned, name_and_aside},
    },
    text::quoted,
};

pub(super) const WHICH_PRINTING: &str = "whichPrinting";

pub(super) fn findings(groups: &[Group], unread: &[Unread], rules: &FleetRules) -> Vec<Finding> {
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
    findings.extend(unread.iter().filter(|line| line.among_ships).filter_map(hidden_card));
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
        let outcome = match level(finding) {
            Level::Illegal => "barred",
            Level::Ask => "ask your organiser",
            Level::Warning => "fine",
        };
        format!(" {}: {outcome}.", row.printing)
    });
    let reason =
        format!("Several cards have this name. Which printing is it?{}", outcomes.collect::<String>());
    Some(Finding::new(Level::Ask, Basis::ModelLabelled, WHICH_PRINTING, reason))
}

fn judge_printing(row: &Restricted, rules: &FleetRules) -> Option<Finding> {
    let ruled = |names: &[crate::text::Name]| names.iter().any(|name| row.answers_to(name));
    let finding = match row.status {
        Status::Barred => return Some(Finding::new(Level::Illegal, row.basis, row.code, row.reason.into())),
        Status::Fine => return None,
        Status::Doubtful if ruled(&rules.barred) => barred_here(),
        Status::Doubtful if ruled(&rules.allowed) => {
            Finding::new(Level::Warning, Basis::Organiser, "allowedHere", "This event allows it.".into())
        }
        Status::Doubtful => {
            Finding::new(Level::Ask, row.basis, row.code, format!("{} Ask your organiser.", row.reason))
        }
    };
    Some(Finding { ruling_name: Some(row.ruling_name()), ..finding })
}

/// An organiser can bar any card, and a bare name covers all its printings.
fn is_barred_by_name(card: &Card, rules: &FleetRules) -> bool {
    let mut keys = keys_in(name_and_aside(card).0);
    keys.push(key(&card.name));
    keys.retain(|key| !key.is_empty());
    rules.barred.iter().any(|barred| keys.contains(&key(barred)))
}

fn barred_here() -> Finding {
    Finding::new(Level::Illegal, Basis::Organiser, "barredHere", "This event bars it.".into())
}

fn hidden_card(line: &Unread) -> Option<Finding> {
    let row = mentioned(&line.text)?;
    let reason = format!(
        "The line {} was not understood, and it mentions this card. Add it as a card, or dismiss the line.",
        quoted(&line.text)
    );
    Some(Finding { card: row.name.into(), ..Finding::new(Level::Ask, Basis::List, "unreadCard", reason) })
}
