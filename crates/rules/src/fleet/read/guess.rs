//! What a line looks like, for lists that do not say which lines are ships.

use std::ops::RangeInclusive;

use crate::fleet::{
    Card, FleetList, MAX_FLEET_SP, Role,
    card::points,
    name::{Words, after},
    restricted::is_listed_ship,
};

const REGISTRIES: &str = "uss iss iks irw ris pwb";
const SHIP_WORDS: &str = "class starship ship cube sphere bioship vessel warbird marauder cruiser prey shuttle \
                          shuttlecraft station fighters battleship";
const TITLE_WORDS: &str = "fleet fleets list build squad op event tournament round night week game chaos version \
                           draft export exported report generated date page player";
const HEADINGS: &str = "ship ships card cards name cost costs sp points pts upgrades crew tech weapons talents \
                        captain captains resource resources skill type notes";
/// The cheapest ships cost about as much as the dearest upgrades, and between the two only the layout tells.
const LIKELY_SHIP_SP: u32 = 10;
const SURELY_SHIP_SP: u32 = 16;
/// Such a number at the top is the fleet's size.
const TITLE_SP: RangeInclusive<u32> = 110..=MAX_FLEET_SP;
/// No ship costs this much by itself.
const NO_SHIP_SP: u32 = 70;

fn cost(card: &Card) -> u32 {
    points(card.cost).unwrap_or(0)
}

pub(super) fn is_cheap(card: &Card) -> bool {
    card.cost.is_some() && cost(card) < LIKELY_SHIP_SP
}

pub(super) fn is_dear(card: &Card) -> bool {
    cost(card) >= LIKELY_SHIP_SP
}

pub(super) fn is_officer(card: &Card) -> bool {
    matches!(card.role, Role::Captain | Role::Admiral)
}

pub(super) fn has_registry(card: &Card) -> bool {
    Words::of(&card.name).starts_with_any(REGISTRIES)
}

fn has_ships_name(card: &Card) -> bool {
    has_registry(card) || Words::of(&card.name).has_any("class starship") || is_listed_ship(&card.name)
}

/// Whether it is a ship even with no blank line above it.
pub(super) fn is_surely_ship(card: &Card) -> bool {
    let by_cost = cost(card) >= SURELY_SHIP_SP && !card.name.contains(',');
    card.role == Role::Ship
        || (card.role == Role::Upgrade && (by_cost || (!is_cheap(card) && has_ships_name(card))))
}

pub(super) fn is_like_ship(card: &Card) -> bool {
    is_dear(card) || has_ships_name(card) || Words::of(&card.name).has_any(SHIP_WORDS)
}

/// "Friday list", "Anomaly runners (130 SP)", "Saved 2027-01-15".
pub(super) fn is_like_title(text: &str, card: &Card) -> bool {
    let is_date = |word: &str| {
        let parts: Vec<_> = word.trim_matches(['(', ')', ',']).split(['-', '/', '.']).collect();
        parts.len() == 3 && parts.iter().all(|part| part.parse::<u16>().is_ok())
    };
    TITLE_SP.contains(&cost(card))
        || Words::of(&card.name).has_any(TITLE_WORDS)
        || text.split(' ').any(is_date)
}

/// "Klingons (96 SP)" reads as a ship with no cards, until the others add up to just that.
pub(super) fn starts_with_its_total(list: &FleetList) -> bool {
    let [first, second, ..] = &list.cards[..] else { return false };
    second.role == Role::Ship && cost(first) >= NO_SHIP_SP && list.total() == Some(2 * cost(first))
}

/// "Ships:", "Ship 2", "Name, Cost".
pub(super) fn is_heading(text: &str) -> bool {
    Words::of(text).all_in(HEADINGS) || after_ship_number(text).is_some_and(str::is_empty)
}

/// What follows "Ship 2:".
pub(super) fn after_ship_number(text: &str) -> Option<&str> {
    let number = after(text, "ship ")?.trim_start_matches('#');
    let rest =
        number.strip_prefix(|c: char| c.is_ascii_digit())?.trim_start_matches(|c: char| c.is_ascii_digit());
    Some(rest.trim_start_matches([' ', ':', '-', '.']))
}

pub(super) fn is_sentence(card: &Card, is_bulleted: bool) -> bool {
    let length = Words::of(&card.name).count();
    let ends = card.name.ends_with(['.', '!', '?']) && !is_bulleted;
    let is_note = Words::of(&card.name).starts_with_any("note notes");
    card.cost.is_none() && (is_note || length > 6 || (length > 2 && ends && !is_surely_ship(card)))
}
