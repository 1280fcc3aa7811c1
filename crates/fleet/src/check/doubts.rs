//! What the reader could not settle. Each is a question, so that a misread list is never called legal.

use super::{Basis, Finding, Level, Remedy};
use crate::name::{key, words};
use crate::restricted::{mentioned, resembled};
use crate::{Card, Doubt, Group, Unread, event::FleetRules, prelude::*, resemble::Haystack};

pub(super) fn findings(groups: &[Group], unread: &[Unread], rules: &FleetRules) -> Vec<Finding> {
    let mut findings = Vec::new();
    for group in groups {
        for (at, card) in group.all() {
            let found = [similar_name(card, rules), unsure_reading(card)].into_iter().flatten();
            findings.extend(found.map(|finding| finding.on(group, at, &card.name)));
        }
    }
    findings.extend(unread.iter().enumerate().filter_map(|(at, line)| open_line(at, line, rules)));
    findings
}

fn finding(remedy: Remedy, code: &'static str, reason: Message) -> Finding {
    Finding::new(Level::Ask, Basis::List, code, reason).settled_by(remedy)
}

/// The card that this event bars which a text holds or misspells. The organiser may have shortened it, too.
fn barred_here(text: &str, rules: &FleetRules) -> Option<String> {
    let haystack = (!rules.barred.is_empty()).then(|| Haystack::of(text))?;
    let mut barred = rules.barred.iter().filter(|name| !key(name).is_empty());
    let is_meant = |name: &&Name| {
        let words = words(name);
        haystack.likeness(&words, &key(name)).is_some() || haystack.shares_stems(&words)
    };
    barred.find(is_meant).map(ToString::to_string)
}

fn similar_name(card: &Card, rules: &FleetRules) -> Option<Finding> {
    let restricted = resembled(card).filter(|row| !row.is_allowed(rules)).map(|row| row.name.to_owned());
    let is_judged = || card.is_look_alike || super::cards::is_judged(card, rules);
    let name = restricted.or_else(|| barred_here(&card.name, rules)).filter(|_| !is_judged())?;
    let reason = say!("finding-similar-name", name);
    Some(finding(Remedy::Rename(name), "similarName", reason))
}

fn unsure_reading(card: &Card) -> Option<Finding> {
    let reason = match card.doubt.as_ref()? {
        Doubt::Cost(_) => return None,
        Doubt::Ship => say!("finding-unsure-ship"),
        Doubt::Copies => say!("finding-unsure-copies"),
    };
    Some(finding(Remedy::Confirm, "unsureReading", reason))
}

fn open_line(at: usize, line: &Unread, rules: &FleetRules) -> Option<Finding> {
    let text = quoted(&line.text);
    let named =
        || mentioned(&line.text).map(|row| row.name.to_owned()).or_else(|| barred_here(&line.text, rules));
    if let Some(card) = line.among_ships.then(named).flatten() {
        let reason = say!("finding-unread-card", text);
        return Some(Finding { card, ..finding(Remedy::Line(at), "unreadCard", reason) });
    }
    let reason = match line.sp_at_stake?.get() {
        0 => say!("finding-unread-line", text),
        _ => say!("finding-unread-number", text),
    };
    Some(finding(Remedy::Line(at), "unreadLine", reason))
}
