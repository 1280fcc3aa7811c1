//! A fleet as its list gave it and its player corrected it.

use serde::{Deserialize, Serialize};

use super::{
    ReadLine,
    card::{Card, Doubt, Role, points},
    name::key,
};
use crate::{
    mission::{MAX_SHIPS, Sp},
    refusal::{Refusal, require},
    text::{Name, Note, is_default},
};

pub const MAX_CARDS: usize = 300;
pub(super) const MAX_UNREAD: usize = 300;
/// With room for totals, which are neither.
pub(super) const MAX_LINES: usize = MAX_CARDS + MAX_UNREAD + 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    #[default]
    Typed,
    Utopia,
    SpaceDock,
    SpaceDockFile,
}

impl Source {
    pub const ALL: [Self; 4] = [Self::Typed, Self::Utopia, Self::SpaceDock, Self::SpaceDockFile];

    pub fn label(self) -> &'static str {
        match self {
            Self::Typed => "Typed list",
            Self::Utopia => "Utopia export",
            Self::SpaceDock => "Space Dock export",
            Self::SpaceDockFile => "Space Dock file",
        }
    }
}

/// A line that was read as no card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Unread {
    pub text: Note,
    /// It stood among the ships, so it may hide a card. Other lines are headings and notes.
    #[serde(skip_serializing_if = "is_default")]
    pub among_ships: bool,
    /// It may be a card or a cost, so it is a question. This is the sum of its numbers.
    #[serde(skip_serializing_if = "is_default")]
    pub sp_at_stake: Option<Sp>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct FleetList {
    #[serde(skip_serializing_if = "is_default")]
    pub title: Name,
    pub source: Source,
    /// In the list's order: each ship or resource, then the cards on it.
    pub cards: Vec<Card>,
    #[serde(skip_serializing_if = "is_default")]
    pub stated_total: Option<Sp>,
    #[serde(skip_serializing_if = "is_default")]
    pub unread: Vec<Unread>,
    /// The text as it was first read. Corrections leave it alone, and links leave it out.
    #[serde(skip_serializing_if = "is_default")]
    pub lines: Vec<ReadLine>,
    /// It may be another player's, so it is not among My fleets.
    #[serde(skip_serializing_if = "is_default")]
    pub is_guest: bool,
}

/// A ship, a resource or another cost, with the cards on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Group<'a> {
    /// The index of `lead` in the list's cards.
    pub at: usize,
    /// The lead's name, numbered if it has a twin.
    pub label: String,
    pub lead: &'a Card,
    pub cards: &'a [Card],
    /// Whether a card that is not marked as a captain or an admiral is known to be neither.
    pub(super) marks_roles: bool,
}

impl<'a> Group<'a> {
    pub fn is_ship(&self) -> bool {
        self.lead.role == Role::Ship
    }

    /// The lead and its cards, each with its index in the list.
    pub fn all(&self) -> impl Iterator<Item = (usize, &'a Card)> + use<'a> {
        (self.at..).zip(std::iter::once(self.lead).chain(self.cards))
    }

    /// The cards that a resource holds are paid for by the resource.
    pub fn is_paid(&self, at: usize) -> bool {
        self.is_ship() || at == self.at
    }

    pub(super) fn paid(&self) -> impl Iterator<Item = (usize, &'a Card)> {
        self.all().filter(|(at, _)| self.is_paid(*at))
    }

    pub(super) fn sum(&self) -> Option<u32> {
        self.paid().map(|(_, card)| points(card.cost)).sum()
    }

    pub(super) fn known_cost(&self) -> u32 {
        self.paid().filter_map(|(_, card)| points(card.cost)).sum()
    }

    pub(super) fn least_cost(&self) -> u32 {
        self.sum().unwrap_or_else(|| points(self.lead.stated_total).unwrap_or(0).max(self.known_cost()))
    }

    /// The sum of its cards. The stated total stands in when one of them has no cost.
    pub fn cost(&self) -> Option<u32> {
        let is_open = self.paid().any(|(_, card)| matches!(card.doubt, Some(Doubt::Cost(_))));
        (self.sum().is_some() || (self.lead.stated_total.is_some() && !is_open)).then(|| self.least_cost())
    }

    pub(super) fn with_role(&self, role: Role) -> Option<(usize, &'a Card)> {
        self.all().find(|(_, card)| card.role == role)
    }
}

impl FleetList {
    pub fn groups(&self) -> Vec<Group<'_>> {
        let mut groups = Vec::new();
        let mut at = 0;
        let marks_roles = self.source == Source::Utopia;
        for (lead, cards) in self.cards.chunk_by(|_, next| !next.role.leads()).filter_map(<[_]>::split_first)
        {
            groups.push(Group { at, label: lead.name.to_string(), lead, cards, marks_roles });
            at += 1 + cards.len();
        }
        let mut ships: Vec<_> = groups.iter_mut().filter(|group| group.is_ship()).collect();
        let labels = numbered(ships.iter().map(|ship| ship.label.as_str()).collect());
        ships.iter_mut().zip(labels).for_each(|(ship, label)| ship.label = label);
        groups
    }

    pub fn ships(&self) -> Vec<Group<'_>> {
        self.groups().into_iter().filter(Group::is_ship).collect()
    }

    /// The SP of the whole fleet, if every part has a cost.
    pub fn total(&self) -> Option<u32> {
        self.groups().iter().map(Group::cost).sum()
    }

    /// Its title, or else its first ship's name.
    pub fn heading(&self) -> String {
        let first = self.cards.iter().find(|card| card.role == Role::Ship);
        self.title.or(|| first.map_or("Fleet".into(), |ship| format!("{} fleet", ship.name)))
    }

    /// What every list holds to, whether it was read, opened from a save or corrected.
    pub(super) fn check_shape(&self) -> Result<(), Refusal> {
        let ships = self.cards.iter().filter(|card| card.role == Role::Ship).count();
        require!(ships > 0, "ships", "A fleet needs at least one ship.");
        require!(ships <= MAX_SHIPS, "ships", "The list has {ships} ships, and {MAX_SHIPS} is the most.");
        check_length(self.cards.len(), self.unread.len())?;
        require!(self.lines.len() <= MAX_LINES, "notFleet", "A fleet list has at most {MAX_LINES} lines.");
        require!(self.cards[0].role.leads(), "card", "The first card has no ship to belong to.");
        require!(self.cards.iter().all(|card| !card.name.is_empty()), "card", "A card needs a name.");
        Ok(())
    }
}

pub(super) fn check_length(cards: usize, unread: usize) -> Result<(), Refusal> {
    require!(
        cards <= MAX_CARDS,
        "cards",
        "The list has more than {MAX_CARDS} cards, the most that can be read."
    );
    require!(
        unread <= MAX_UNREAD,
        "notFleet",
        "This is not a fleet list: over {MAX_UNREAD} of its lines name no card."
    );
    Ok(())
}

/// Tells twins apart as "Name #1" and "Name #2", within the length of a `Name`.
pub(super) fn numbered(names: Vec<&str>) -> Vec<String> {
    let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
    let mut taken = keys.clone();
    let label = |(name, own): (&&str, &String)| {
        if keys.iter().filter(|other| *other == own).count() == 1 {
            return name.to_string();
        }
        let stem: String = name.chars().take(55).collect();
        let mut labels = (1..).map(|number| format!("{} #{number}", stem.trim_end()));
        let free = labels.find(|label| !taken.contains(&key(label))).unwrap_or_default();
        taken.push(key(&free));
        free
    };
    names.iter().zip(&keys).map(label).collect()
}
