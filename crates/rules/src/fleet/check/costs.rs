//! The 130 SP limit, and whether the list's own figures add up.

use super::{Basis, Finding, Level};
use crate::{
    fleet::{FleetList, Group, card::points},
    text::{counted, listed},
};

pub const MAX_FLEET_SP: u32 = 130;

pub(super) fn findings(list: &FleetList, groups: &[Group]) -> Vec<Finding> {
    let (total, stated) = (list.total(), points(list.stated_total));
    let known: u32 = groups.iter().map(Group::least_cost).sum();
    let least = total.unwrap_or(known.max(stated.unwrap_or(0)));
    let mut findings = Vec::new();
    if least > MAX_FLEET_SP {
        let bound = if total.is_some() { "" } else { "at least " };
        let over = least - MAX_FLEET_SP;
        let reason =
            format!("The fleet costs {bound}{least} SP, which is {over} over the limit of {MAX_FLEET_SP}.");
        findings.push(Finding::new(Level::Illegal, Basis::Printed, "fleetCost", reason));
    }
    findings.extend(missing_costs(groups));
    if let Some((total, stated)) = total.zip(stated).filter(|(total, stated)| total != stated) {
        // A list that says it is over the limit may have lost a card on its way here.
        let level = if stated > MAX_FLEET_SP && total <= MAX_FLEET_SP { Level::Ask } else { Level::Warning };
        findings.push(differs(level, "fleet", stated, total));
    }
    for ship in groups {
        if let Some((sum, stated)) = ship.cost().zip(points(ship.lead.stated_total)).filter(|(a, b)| a != b) {
            findings.push(differs(Level::Warning, "ship", stated, sum).on_ship(ship));
        }
    }
    findings
}

fn differs(level: Level, what: &str, stated: u32, sum: u32) -> Finding {
    let reason =
        format!("The list states a total of {stated} SP for the {what}, but its cards add up to {sum}.");
    Finding::new(level, Basis::List, "statedTotal", reason)
}

fn missing_costs(groups: &[Group]) -> Option<Finding> {
    const NAMED: usize = 3;
    let open = groups.iter().filter(|group| group.cost().is_none()).flat_map(Group::paid);
    let cards: Vec<_> = open.filter(|(_, card)| card.cost.is_none()).collect();
    let &(at, _) = cards.first()?;
    let mut names: Vec<String> = cards.iter().take(NAMED).map(|(_, card)| card.name.to_string()).collect();
    names.extend((cards.len() > NAMED).then(|| counted(cards.len() - NAMED, "more card")));
    let reason = format!(
        "No cost is given for {}, so the limit of {MAX_FLEET_SP} SP cannot be checked.",
        listed(&names)
    );
    Some(Finding { at: Some(at), ..Finding::new(Level::Ask, Basis::List, "missingCost", reason) })
}
