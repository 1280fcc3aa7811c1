//! The places that hold a device's live games.

/// Each holds one game at a time. Starting another sends that one to History.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Mission,
    /// Apart from the mission's, so that scoring another table never displaces the game in play.
    QuickScore,
    Council,
    Desk,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Mission, Self::QuickScore, Self::Council, Self::Desk];

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.key() == key)
    }

    /// Its key in the browser's database.
    pub fn key(self) -> &'static str {
        match self {
            Self::Mission => "mission",
            Self::QuickScore => "score",
            Self::Council => "council",
            Self::Desk => "desk",
        }
    }
}
