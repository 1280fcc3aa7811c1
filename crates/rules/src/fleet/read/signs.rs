//! What an entry or a line looks like, for lists that do not say what it is.

use super::{entries::Entry, figure::Meaning, pieces::Piece, vocabulary::*};
use crate::fleet::{
    Role,
    glossary::{english, is_foreign},
    name::{FACTIONS, key, words},
};

/// The cheapest ships cost about as much as the dearest upgrades, and between these two only the layout tells.
pub const LIKELY_SHIP_SP: u32 = 10;
pub const SURELY_SHIP_SP: u32 = 16;
/// No ship costs this much by itself.
pub const NO_SHIP_SP: u32 = 70;

impl Entry {
    pub fn is_cheap(&self) -> bool {
        self.size().is_some() && !self.is_dear()
    }

    pub fn is_officer(&self) -> bool {
        matches!(self.role, Role::Captain | Role::Admiral)
    }

    /// Whether it is a ship wherever it stands.
    pub fn is_surely_ship(&self) -> bool {
        // "2x Torpedoes 8 = 16" is dear only with both copies.
        let least = self.costs().iter().map(|figure| figure.value).min();
        let by_cost = if self.copies() > 1 { least } else { self.size() } >= Some(SURELY_SHIP_SP);
        match self.role {
            Role::Ship => true,
            _ if self.is_exported => false,
            Role::Upgrade => by_cost || (!self.is_cheap() && is_ships_name(&self.name)),
            Role::AssignedResource => by_cost,
            _ => false,
        }
    }

    pub fn is_like_ship(&self) -> bool {
        self.is_dear() || is_like_ships_name(&self.name)
    }

    pub fn is_like_resource(&self) -> bool {
        self.role == Role::AssignedResource || is_resource(&self.name)
    }

    /// "Crew", "Upgrades (8)", "Ship 2": only a kind of card. A faction or "Captain" with a cost is a generic card.
    pub fn is_heading(&self) -> bool {
        let is_generic =
            FACTIONS.is_in(&self.name) || self.is_officer() || self.role == Role::AssignedResource;
        is_all_labels(&self.name) && self.name.len() > 1 && !(is_generic && self.size().is_some())
    }

    /// "No upgrades", "Crew: none".
    pub fn is_empty_slot(&self) -> bool {
        self.size().unwrap_or(0) == 0
            && (words(&self.name).iter().all(|word| EMPTY_SLOT.has(word)) || key(&self.name) == "na")
    }

    /// The numbers on it that may be SP, added up.
    pub fn sp_at_stake(&self) -> u32 {
        let figures = self.figures.iter().filter(|figure| figure.meaning != Meaning::Count);
        figures.map(|figure| figure.value).chain(self.total.map(|(_, total)| total)).sum()
    }
}

/// Why a whole line is not read as cards.
#[derive(Clone, Copy, PartialEq)]
pub enum Talk {
    /// "Player: Ash", "See you all on Friday!"
    Remark,
    /// "Worf 3 or Data 4", "Swap Worf for Data", "Discount 2".
    Undecided,
}

pub fn talk(text: &str, pieces: &[Piece], entries: &[Entry], is_bulleted: bool) -> Option<Talk> {
    // What follows the last cost is a remark on that card.
    let last_cost = entries.iter().rposition(|entry| entry.size().is_some());
    let (has_cost, entries) = (last_cost.is_some(), last_cost.map_or(entries, |last| &entries[..=last]));
    let names: Vec<&str> = entries.iter().map(|entry| &*entry.name).collect();
    let all = names.join(" ");
    let spoken: Vec<&str> = names.iter().flat_map(|name| name.split(' ')).collect();
    let chatter = spoken.iter().filter(|word| CHATTER.has(word)).count();
    let is_in_capitals =
        spoken.iter().filter(|word| word.starts_with(char::is_uppercase)).count() * 2 > spoken.len();
    let ends_sentence = text.ends_with(['.', '!', '?']) && !has_cost && !is_bulleted;
    let is_sentence = names.iter().any(|name| name.split(' ').count() > 8)
        || (!is_in_capitals && chatter >= 2 && spoken.len() > 4)
        || (ends_sentence && spoken.len() > 2 && !has_registry(&all));
    // No card's name holds such words, so one of them is enough: "Wir treffen uns gegen 7", "Points non utilisés 4".
    let is_aside = |word: &&str| {
        ["sp", "points"].contains(&&*english(word))
            || (spoken.len() > 2 && is_foreign(word) && CHATTER.has(word))
    };
    let has_number = entries.iter().any(|entry| entry.sp_at_stake() > 0);
    let is_sentence = is_sentence || (has_number && spoken.iter().any(is_aside) && !TITLE.is_in(&all));
    let is_form_field = matches!(pieces, [Piece::Name(field), Piece::Joint(':'), Piece::Name(_), ..]
        if FORM_FIELDS.starts(field) && words(field).len() <= 2 && (!has_cost || english(field) != "name"));
    // Spanish "o" is in no vocabulary, since in capitals it is an initial.
    let is_or = |word: &str| word == "o" || (english(word) == "or" && word.starts_with(char::is_lowercase));
    let is_choice = |piece: &Piece| matches!(piece, Piece::Name(name) if name.split(' ').take(1).any(is_or));
    let has_alternative = pieces.iter().any(is_choice);
    let is_undecided = UNDECIDED.is_in(&all) || has_alternative || (has_cost && DISCOUNT.is_in(&all));
    if is_undecided { Some(Talk::Undecided) } else { (is_sentence || is_form_field).then_some(Talk::Remark) }
}
