//! A player's side of the table.

use crate::{event::Verdict, prelude::*};

pub const MAX_SHIPS: usize = 12;
pub const MAX_CARDS: usize = 300;
pub const MAX_FLEET_SP: u32 = 130;

bounded!(
    /// A count of mission tokens, which is also a universe.
    Tokens, 0..=4, "mission-a-token-count"
);
bounded!(Skill, 0..=20, "ship-skill");
bounded!(Sp, 0..=999, "ship-sp");
bounded!(
    /// What tells a ship with no name from the rest of its side: the 3 of "Red 3".
    ShipNumber, 1..=999, "ship-a-number"
);

impl Skill {
    /// The tournament rule for a ship with no captain, or a disabled one.
    pub fn without_captain() -> Self {
        Self(1)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Ship {
    #[serde(skip_serializing_if = "is_default")]
    pub name: Name,
    /// Its number, where a removal has parted that from its place.
    #[serde(rename = "keptNumber", skip_serializing_if = "is_default")]
    pub number: Option<ShipNumber>,
    #[serde(skip_serializing_if = "is_default")]
    pub tokens: Tokens,
    #[serde(skip_serializing_if = "is_default")]
    pub skill: Option<Skill>,
    /// With all its cards, and a resource that is assigned to it.
    #[serde(skip_serializing_if = "is_default")]
    pub cost: Option<Sp>,
    #[serde(skip_serializing_if = "is_default")]
    pub destroyed: bool,
    /// Its own cards that leave a token on the board.
    #[serde(skip_serializing_if = "is_default")]
    pub mines: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub captain: Name,
    /// Its other cards, as its list names them.
    #[serde(skip_serializing_if = "is_default")]
    pub cards: Vec<Name>,
}

impl Ship {
    pub(super) fn number_at(&self, place: usize) -> ShipNumber {
        self.number.unwrap_or(ShipNumber::clamped(place as i64 + 1))
    }
}

/// The kept list that a fleet came from, and a digest of how that list then read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListMark {
    pub id: Text<64>,
    pub digest: Text<16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Fleet {
    /// The player's name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Name,
    /// The name of the list that the ships came from.
    #[serde(default, skip_serializing_if = "is_default")]
    pub title: Name,
    pub ships: Vec<Ship>,
    /// The SP of a resource that is assigned to no card.
    #[serde(default, skip_serializing_if = "is_default")]
    pub resource: Option<Sp>,
    /// The players' correction of the surviving SP, for cards lost in other ways.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surviving_sp: Option<Sp>,
    /// What the fleet check said, if the fleet was imported.
    #[serde(default, skip_serializing_if = "is_default")]
    pub verdict: Option<Verdict>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub list: Option<ListMark>,
}

impl Default for Fleet {
    fn default() -> Self {
        let ships = vec![Ship::default(); 3];
        let (name, title) = Default::default();
        Self { name, title, ships, resource: None, surviving_sp: None, verdict: None, list: None }
    }
}

impl Fleet {
    /// Whether anything is known of its ships but how many they are.
    pub fn is_entered(&self) -> bool {
        self.ships.iter().any(|ship| *ship != Ship { number: ship.number, ..Ship::default() })
    }

    /// Whether its ships have at most their names, as when no list was brought.
    pub fn is_bare(&self) -> bool {
        self.title.is_empty() && self.ships.iter().all(|ship| ship.skill.is_none() && ship.cost.is_none())
    }

    pub(crate) fn is_eliminated(&self) -> bool {
        self.ships.iter().all(|ship| ship.destroyed)
    }

    /// Whether the SP that were entered pass the scenario's limit, which is as likely a slip of the finger.
    pub fn is_over_limit(&self) -> bool {
        let entered = self.ships.iter().map(|ship| ship.cost).chain([self.resource]).flatten();
        entered.map(|sp| u32::from(sp.get())).sum::<u32>() > MAX_FLEET_SP
    }

    /// Drops what only a ship's sheet shows, for a code that has no room for it.
    pub fn leave_out_list(&mut self) {
        (self.title, self.list) = Default::default();
        for ship in &mut self.ships {
            (ship.captain, ship.cards) = Default::default();
        }
    }

    pub fn check_size(count: usize) -> Result<()> {
        require!((1..=MAX_SHIPS).contains(&count), "ships", "mission-fleet-size", most = MAX_SHIPS, count);
        Ok(())
    }
}
