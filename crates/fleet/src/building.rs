//! Building a fleet by hand, a card at a time.

use crate::name::{key, words};
use crate::{Card, FleetList, Level, Role, check, event::FleetRules, prelude::*, restricted_cards};

const MAX_SUGGESTIONS: usize = 24;

/// A card as it is being typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardDraft {
    pub role: Role,
    pub name: String,
    pub cost: String,
    pub skill: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub card: Card,
    /// Whether the card is barred or in doubt.
    pub level: Option<Level>,
}

impl CardDraft {
    pub fn blank(role: Role) -> Self {
        Self { role, ..Self::default() }
    }

    pub fn of(card: &Card) -> Self {
        Self {
            role: card.role,
            name: card.name.to_string(),
            cost: card.cost.map(|cost| cost.to_string()).unwrap_or_default(),
            skill: card.skill.map(|skill| skill.to_string()).unwrap_or_default(),
        }
    }

    pub fn has_skill(&self) -> bool {
        matches!(self.role, Role::Captain | Role::Admiral)
    }

    pub fn card(&self) -> Result<Card> {
        let given = |typed: &&String| !typed.trim().is_empty();
        let card = Card {
            name: self.name.parse()?,
            role: self.role,
            cost: Some(&self.cost).filter(given).map(|it| it.parse()).transpose()?,
            skill: Some(&self.skill)
                .filter(|it| given(it) && self.has_skill())
                .map(|it| it.parse())
                .transpose()?,
            ..Card::default()
        };
        require!(!card.name.is_empty(), "card", "fleet-card-needs-name");
        Ok(card)
    }

    /// What usually lies next on the table: a ship's captain, then its upgrades.
    pub fn next(&self) -> Self {
        Self::blank(match self.role {
            Role::Ship => Role::Captain,
            Role::Resource => Role::Ship,
            _ => Role::Upgrade,
        })
    }

    /// The cards of `earlier` fleets that this may become and, once a name is begun, the restricted ones.
    pub fn suggestions<'a>(
        &self,
        earlier: impl IntoIterator<Item = &'a FleetList>,
        rules: &FleetRules,
    ) -> Vec<Suggestion> {
        let typed = words(&self.name);
        let fits = |card: &Card| {
            let name = words(&card.name);
            // A ship need not have a captain, and a typed list need not mark one.
            let is_of_kind =
                card.role == self.role || (!typed.is_empty() && !card.role.leads() && !self.role.leads());
            is_of_kind && typed.iter().all(|start| name.iter().any(|word| word.starts_with(start)))
        };
        let listed = restricted_cards().iter().map(|row| Card::named(row.name, row.role()));
        let barred = rules.barred.iter().map(|name| Card::named(name, Role::Upgrade));
        let own = earlier.into_iter().flat_map(|list| list.cards.iter().cloned());
        let mut cards: Vec<Card> = Vec::new();
        for card in own.chain(listed.chain(barred).filter(|_| !typed.is_empty())).filter(fits) {
            let repeats = |known: &Card| {
                key(&known.name) == key(&card.name) && (card.cost.is_none() || known.cost == card.cost)
            };
            if cards.len() == MAX_SUGGESTIONS {
                break;
            } else if !cards.iter().any(repeats) {
                cards.push(card);
            }
        }
        let suggest = |card: Card| {
            let card = Card { cost: card.cost, skill: card.skill, ..Card::named(&card.name, card.role) };
            let alone = FleetList { cards: vec![card.clone()], ..FleetList::default() };
            let level =
                check::cards::findings(&alone.groups(), rules).iter().map(|finding| finding.level).min();
            Suggestion { card, level: level.filter(|level| *level != Level::Warning) }
        };
        cards.into_iter().map(suggest).collect()
    }
}
