//! A kept fleet is a saved game: its set-up is the list as read, and its actions are the player's corrections.

use serde::{Deserialize, Serialize};

use super::{Card, FleetList};
use crate::{
    event::FleetRules,
    log::{Kind, Reading, Rules, Since, Slot, Stamp, Summary},
    mission::Sp,
    refusal::{Refusal, require},
    text::{Name, counted, quoted},
};

/// `at` is an index into the list's cards, and `line` one into its unread lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Correction {
    Rename {
        title: Name,
    },
    SetStatedTotal {
        total: Option<Sp>,
    },
    /// Making a card a ship splits the cards after it off, and making a ship a card joins it to the one before.
    SetCard {
        at: usize,
        card: Card,
    },
    AddCard {
        at: usize,
        card: Card,
        /// The unread line that this card replaces.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        line: Option<usize>,
    },
    /// A ship or a resource takes its cards with it.
    RemoveCard {
        at: usize,
    },
    DismissLine {
        line: usize,
    },
    /// Puts a guest's fleet among My fleets.
    Keep,
}

impl FleetList {
    fn dismiss(&mut self, line: usize) -> Result<(), Refusal> {
        require!(line < self.unread.len(), "line", "The list has no such line.");
        self.unread.remove(line);
        Ok(())
    }

    fn correct(&mut self, correction: &Correction) -> Result<(), Refusal> {
        let (before, count) =
            (Self { cards: self.cards.clone(), source: self.source, ..Self::default() }, self.cards.len());
        match correction {
            Correction::Rename { title } => self.title = title.clone(),
            Correction::SetStatedTotal { total } => self.stated_total = *total,
            Correction::SetCard { at, card } if *at < count => self.cards[*at] = card.clone(),
            Correction::AddCard { at, card, line } if *at <= count => {
                line.map(|line| self.dismiss(line)).transpose()?;
                self.cards.insert(*at, card.clone());
            }
            Correction::RemoveCard { at } if *at < count => {
                let held =
                    self.groups().iter().find(|group| group.at == *at).map_or(0, |group| group.cards.len());
                self.cards.drain(*at..=at + held);
            }
            Correction::DismissLine { line } => self.dismiss(*line)?,
            Correction::Keep => self.is_guest = false,
            _ => return Err(Refusal::new("card", "The list has no such card.")),
        }
        self.follow(&before, correction);
        self.check_shape()
    }

    /// "3 ships · 126 SP".
    pub fn size(&self) -> String {
        let total = self.total().map_or("SP unknown".into(), |total| format!("{total} SP"));
        format!("{} · {total}", counted(self.ships().len(), "ship"))
    }
}

fn change(old: &Card, new: &Card) -> String {
    let only = |card: Card| card == *new;
    let name = &old.name;
    match (new.cost, new.skill) {
        (Some(cost), _) if old.cost != new.cost && only(Card { cost: new.cost, ..old.clone() }) => {
            format!("{name} costs {cost} SP")
        }
        (_, Some(skill)) if old.skill != new.skill && only(Card { skill: new.skill, ..old.clone() }) => {
            format!("{name} {} {skill}", if new.raises_skill() { "adds Skill" } else { "has Skill" })
        }
        _ if old.printing != new.printing && !new.printing.is_empty() => format!("{name}: {}", new.printing),
        _ if new.is_look_alike && !old.is_look_alike => format!("{name} is no restricted card"),
        _ if old.doubt.is_some() && only(Card { doubt: None, ..old.clone() }) => format!("{name} confirmed"),
        _ if old.name != new.name => format!("{name} renamed {}", new.name),
        _ => format!("{} corrected", new.name),
    }
}

impl Rules for FleetList {
    const KIND: Kind = Kind::Fleet;
    type Action = Correction;
    type Ruling = ();

    fn open(&mut self, _: Stamp) -> Result<(), Refusal> {
        self.check_shape()
    }

    fn decide(&self, correction: &Correction, _: Option<Reading>) -> Result<Option<()>, Refusal> {
        self.clone().correct(correction).map(|()| None)
    }

    fn apply(&mut self, correction: &Correction, _: Option<&()>, _: Stamp) -> Result<(), Refusal> {
        self.correct(correction)
    }

    fn describe(&self, correction: &Correction, _: Option<&()>) -> String {
        let card = |at: &usize| self.cards.get(*at).cloned().unwrap_or_default();
        match correction {
            Correction::Rename { title } if title.is_empty() => "Name removed".into(),
            Correction::Rename { title } => format!("Named {}", quoted(title)),
            Correction::SetStatedTotal { total: Some(total) } => format!("Stated total set to {total} SP"),
            Correction::Keep => "Kept in My fleets".into(),
            Correction::SetStatedTotal { total: None } => "Stated total removed".into(),
            Correction::SetCard { at, card: new } => change(&card(at), new),
            Correction::AddCard { card, .. } => format!("{} added", card.name),
            Correction::RemoveCard { at } => format!("{} removed", card(at).name),
            Correction::DismissLine { line } => {
                format!("Line {} dismissed", quoted(self.unread.get(*line).map_or("", |line| &line.text)))
            }
        }
    }

    fn still_means(&self, action: &Correction, since: &Since<Self>) -> bool {
        super::stale::still_means(self, action, since)
    }

    fn renumbers(action: &Correction) -> bool {
        action.renumbers()
    }

    fn slot(&self) -> Option<Slot> {
        None
    }

    /// A fleet is never in play, so it counts as finished.
    fn summary(&self) -> Summary {
        let verdict = self.check(&FleetRules::default()).verdict.label();
        Summary { title: self.heading(), status: format!("{verdict} · {}", self.size()), finished: true }
    }
}
