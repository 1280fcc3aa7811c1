//! What counts toward containment in each sector.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Sector {
    Forge,
    Accord,
    Conflict,
    Veil,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Order,
    Material,
    Influence,
    Luxury,
    Favor,
    Provision,
    Momentum,
    Clue,
    Position,
    Card,
    /// A card whose own text has a crisis effect. The table enters its points.
    SpecialCard,
}

impl Sector {
    pub const ALL: [Self; 4] = [Self::Forge, Self::Accord, Self::Conflict, Self::Veil];

    pub fn name(self) -> &'static str {
        ["Forge", "Accord", "Conflict", "Veil"][self as usize]
    }

    pub fn crisis(self) -> &'static str {
        ["Infrastructure", "Political, economic", "Military, encounter", "Magic, relics, secrets"]
            [self as usize]
    }

    /// Everything with a fixed worth that counts here.
    pub fn sources(self) -> &'static [Source] {
        use Source::*;
        match self {
            Self::Forge => &[Order, Material, Position, Card],
            Self::Accord => &[Influence, Luxury, Favor, Position, Card],
            Self::Conflict => &[Order, Provision, Momentum, Position, Card],
            Self::Veil => &[Influence, Luxury, Clue, Position, Card],
        }
    }

    pub fn counts(self, source: Source) -> bool {
        source == Source::SpecialCard || self.sources().contains(&source)
    }

    /// What the table needs to know before it pledges this source here.
    pub fn condition(self, source: Source) -> Option<&'static str> {
        Some(match (source, self) {
            (Source::Favor, _) => "forgive one owed to your House; your own debts give nothing",
            (Source::Position, Self::Forge) => "at a structure or production site that you control",
            (Source::Position, Self::Accord) => "at an Accord Hall, or adjacent to another Champion",
            (Source::Position, Self::Conflict) => {
                "near an enemy, Downed ally, contested site or active hazard"
            }
            (Source::Position, Self::Veil) => "at a Veiled, Resonance or Discovery site",
            (Source::Card, Self::Forge) => "Infrastructure",
            (Source::Card, Self::Accord) => "Diplomacy or Commerce",
            (Source::Card, Self::Conflict) => "Conflict",
            (Source::Card, Self::Veil) => "Discovery or Relic",
            _ => return None,
        })
    }
}

impl Source {
    pub fn name(self) -> &'static str {
        match self {
            Self::Order => "Order",
            Self::Material => "Material",
            Self::Influence => "Influence",
            Self::Luxury => "Luxury",
            Self::Favor => "Favor",
            Self::Provision => "Provision",
            Self::Momentum => "Momentum",
            Self::Clue => "Clue",
            Self::Position => "Position",
            Self::Card => "Card",
            Self::SpecialCard => "Special card",
        }
    }

    /// `None` for a special card, whose own text says.
    pub fn worth(self) -> Option<u16> {
        match self {
            Self::SpecialCard => None,
            Self::Clue => Some(2),
            _ => Some(1),
        }
    }
}
