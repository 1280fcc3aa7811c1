//! Keeps a list's own totals in step with its player's corrections, so that a correction always moves the total
//! and is never taken for the list's mistake.

use crate::{Correction, Doubt, FleetList, Group, Role, card::points, mission::Sp};

/// A ship's or a fleet's costs, and how many are missing.
#[derive(Clone, Copy, Default)]
struct Tally {
    known: u32,
    missing: usize,
}

impl Tally {
    /// A card in doubt is outside its ship's stated total.
    fn of_ship(ship: &Group) -> Self {
        let missing = ship
            .paid()
            .filter(|(_, card)| card.cost.is_none() && card.doubt != Some(Doubt::Cost(Vec::new())));
        Self { known: ship.known_cost(), missing: missing.count() }
    }

    fn of_fleet(list: &FleetList) -> Self {
        let add = |all: Self, group: &Group| match (group.lead.stated_total, Self::of_ship(group)) {
            (Some(_), _) => Self { known: all.known + group.least_cost(), ..all },
            (None, ship) => Self { known: all.known + ship.known, missing: all.missing + ship.missing },
        };
        list.groups().iter().fold(Self::default(), add)
    }
}

/// What a stated total becomes. `fills` is whether the correction gave a card the cost that it lacked.
fn moved(stated: Option<Sp>, before: Tally, after: Tally, fills: bool) -> Option<Sp> {
    let (stated, change) = (i64::from(points(stated)?), i64::from(after.known) - i64::from(before.known));
    let gap = stated - i64::from(before.known);
    let total = match (before.missing, after.missing) {
        // A change towards the list's own total mends a misreading, as far as it goes.
        (0, 0) if gap.signum() == change.signum() && change.abs() <= gap.abs() => stated,
        (0, 0) if gap.signum() == change.signum() => after.known.into(),
        (old, new) if old == new => stated + change,
        (_, 1..) if fills => stated,
        _ => return None,
    };
    total.try_into().ok()
}

impl FleetList {
    /// Moves the stated totals by what `correction` changed since `before`.
    pub(super) fn follow(&mut self, before: &Self, correction: &Correction) {
        let (at, shift) = match correction {
            Correction::SetCard { at, .. } => (*at, 0),
            Correction::AddCard { at, .. } => (*at, 1),
            Correction::RemoveCard { at } => (*at, self.cards.len() as isize - before.cards.len() as isize),
            _ => return,
        };
        let old = before.cards.get(at).filter(|_| shift == 0);
        let fills = old.is_some_and(|old| old.cost.is_none() && self.cards[at].cost.is_some());
        if shift >= 0 {
            let card = &mut self.cards[at];
            if card.cost.is_none() && old.is_none_or(|old| old.cost.is_some()) {
                card.doubt = Some(Doubt::Cost(Vec::new()));
            } else if old.is_some_and(|old| (old.cost, old.role) != (card.cost, card.role))
                && card.cost.is_some()
            {
                card.doubt = None;
            }
            card.stated_total = card.stated_total.filter(|_| card.role == Role::Ship);
        }
        let tallies = Vec::from_iter(self.ships().iter().map(|ship| (ship.at, Tally::of_ship(ship))));
        for ship in before.ships().iter().filter(|ship| ship.at != at || shift >= 0) {
            let lead = if ship.at < at { ship.at } else { ship.at.saturating_add_signed(shift) };
            let now = tallies.iter().find(|(at, _)| *at == lead).map(|(_, tally)| *tally);
            // The player may have typed the total itself.
            if let Some(now) = now.filter(|_| self.cards[lead].stated_total == ship.lead.stated_total) {
                self.cards[lead].stated_total =
                    moved(ship.lead.stated_total, Tally::of_ship(ship), now, fills);
            }
        }
        self.stated_total = moved(self.stated_total, Tally::of_fleet(before), Tally::of_fleet(self), fills);
    }
}
