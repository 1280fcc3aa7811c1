//! The cards in `restricted.tsv`, and which of them a card in a list is.

use std::sync::LazyLock;

use super::{
    card::{Card, Role},
    check::Basis,
    name::{Words, key},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Barred,
    Doubtful,
    /// It only shares its name with a restricted card.
    Fine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Card,
    Ship,
    Class,
}

/// One printing of a card.
#[derive(Debug, PartialEq, Eq)]
pub struct Restricted {
    pub name: &'static str,
    pub status: Status,
    /// The kind of restriction, as a finding's code.
    pub code: &'static str,
    pub basis: Basis,
    /// Empty unless other printings share the name.
    pub printing: &'static str,
    pub reason: &'static str,
    kind: Kind,
    keys: Vec<String>,
    sets: Vec<&'static str>,
    ids: Vec<&'static str>,
}

pub fn restricted_cards() -> &'static [Restricted] {
    static ROWS: LazyLock<Vec<Restricted>> =
        LazyLock::new(|| include_str!("restricted.tsv").lines().filter_map(Restricted::from_row).collect());
    &ROWS
}

/// What an organiser can rule on, once each. Its `ruling_name` goes into `FleetRules`.
pub fn doubtful_cards() -> Vec<&'static Restricted> {
    let doubtful = restricted_cards().iter().filter(|row| row.status == Status::Doubtful);
    doubtful.filter(|row| row.kind != Kind::Ship || row.printing.is_empty()).collect()
}

impl Restricted {
    /// `None` for a comment. A test counts the rows, so that a mistyped one is not lost.
    fn from_row(row: &'static str) -> Option<Self> {
        let columns: Vec<_> = row.split('\t').map(|column| if column == "." { "" } else { column }).collect();
        let [names, kind, status, restriction, basis, printing, sets, ids, reason] = columns[..] else {
            return None;
        };
        let several = |column: &'static str| column.split_terminator('|');
        Some(Self {
            name: several(names).next()?,
            kind: pick(kind, [("card", Kind::Card), ("ship", Kind::Ship), ("class", Kind::Class)])?,
            status: pick(
                status,
                [("barred", Status::Barred), ("doubtful", Status::Doubtful), ("fine", Status::Fine)],
            )?,
            code: pick(
                restriction,
                [
                    ("oversized-base", "oversizedBase"),
                    ("removes-ship", "removesShip"),
                    ("enemy-maneuver", "enemyManeuver"),
                ],
            )?,
            basis: pick(basis, [("printed", Basis::Printed), ("model-labelled", Basis::ModelLabelled)])?,
            printing,
            reason,
            keys: several(names).map(key).collect(),
            sets: several(sets).collect(),
            ids: several(ids).collect(),
        })
    }

    /// With its printing, if it shares its name.
    pub fn full_name(&self) -> String {
        if self.printing.is_empty() { self.name.into() } else { format!("{} ({})", self.name, self.printing) }
    }

    /// The name under which an organiser allows or bars this printing alone. A generic ship goes by its class.
    pub fn ruling_name(&self) -> String {
        if self.kind == Kind::Ship && !self.printing.is_empty() {
            self.printing.into()
        } else {
            self.full_name()
        }
    }

    /// Whether an organiser's ruling on `name` covers this printing.
    pub(super) fn answers_to(&self, name: &str) -> bool {
        let name = key(name);
        self.keys.contains(&name) || key(&self.ruling_name()) == name
    }

    pub(super) fn is_class(&self) -> bool {
        self.kind == Kind::Class
    }

    fn has_key(&self, name: &str) -> bool {
        let class = || {
            let name = name.strip_prefix("generic").unwrap_or(name);
            self.keys.iter().any(|key| key == name || Some(key.as_str()) == name.strip_suffix("class"))
        };
        self.keys.iter().any(|key| key == name) || (self.is_class() && class())
    }
}

fn pick<T, const N: usize>(word: &str, choices: [(&str, T); N]) -> Option<T> {
    choices.into_iter().find(|(name, _)| *name == word).map(|(_, value)| value)
}

/// Whether this is the whole name of a restricted card. Some end in what looks like a cost.
pub(super) fn is_listed(name: &str) -> bool {
    let name = key(name);
    restricted_cards().iter().any(|row| row.keys.contains(&name))
}

pub(super) fn is_listed_ship(name: &str) -> bool {
    let name = key(name);
    restricted_cards().iter().any(|row| row.kind != Kind::Card && row.keys.contains(&name))
}

/// The first restricted card whose name occurs anywhere in a sentence.
pub(super) fn mentioned(sentence: &str) -> Option<&'static Restricted> {
    let words = Words::of(sentence);
    restricted_cards().iter().find(|row| words.has(row.name))
}

/// The keys of the whole text, and of each name in a run such as "Picard with Lure, Data".
pub(super) fn keys_in(text: &str) -> Vec<String> {
    let mut run = text.to_ascii_lowercase();
    for joint in [" with ", " w/", " and ", " - "] {
        run = run.replace(joint, ",");
    }
    let parts = run.split([',', ';', ':', '+', '&', '/', '|']);
    std::iter::once(text).chain(parts).map(key).collect()
}

/// A card's own name, and what stands beside it in brackets or in its note.
pub(super) fn name_and_aside(card: &Card) -> (&str, String) {
    let (name, rest) = card.name.split_once('(').unwrap_or((&card.name, ""));
    let aside = [rest.strip_suffix(')').unwrap_or(rest), &card.note].join(",");
    (name.trim_end(), aside)
}

/// For each restricted name on a card's line, the printings that it can be. Several make a question.
pub(super) fn identify(card: &Card) -> Vec<Vec<&'static Restricted>> {
    let rows = restricted_cards();
    let (name, aside) = name_and_aside(card);
    let (names, asides) = (keys_in(name), keys_in(&aside));
    let mut found: Vec<Vec<&Restricted>> = Vec::new();
    for row in rows {
        // Sets are named after ships, so a ship's name beside a card says nothing about the card.
        let counts_aside = row.kind == Kind::Card || (row.is_class() && card.role == Role::Ship);
        // A captain is not the upgrade or ambassador of the same name.
        let is_namesake = matches!(card.role, Role::Captain | Role::Admiral) && row.has_key(&names[0]);
        let matches =
            names.iter().chain(asides.iter().filter(|_| counts_aside)).any(|name| row.has_key(name));
        // A ship's name and its class would say the same thing twice.
        let repeats = found.iter().any(|known| {
            known[0].name == row.name || (known[0].kind != Kind::Card && row.kind != Kind::Card)
        });
        if matches && !is_namesake && !repeats {
            found.push(narrowed(rows.iter().filter(|other| other.name == row.name).collect(), card, &aside));
        }
    }
    let by_id = rows.iter().find(|row| card.id.len() > 1 && row.ids.contains(&&*card.id));
    match by_id {
        Some(row) if found.iter().all(|known| known.len() > 1 || known[0].status == Status::Fine) => {
            vec![vec![row]]
        }
        _ => found,
    }
}

/// Keeps the printings that the player's answer, the card's id or its sets allow. Cost never decides: it moves.
fn narrowed(printings: Vec<&'static Restricted>, card: &Card, aside: &str) -> Vec<&'static Restricted> {
    let words = Words::of(aside);
    let names_a_set = words.count() > 0 && !words.has_any("not no non");
    let tests: [&dyn Fn(&Restricted) -> bool; 5] = [
        &|row| row.printing == &*card.printing,
        &|row| !card.id.is_empty() && row.ids.contains(&&*card.id),
        &|row| !card.id.is_empty() && (row.ids.is_empty() || row.status == Status::Fine),
        &|row| names_a_set && row.sets.iter().any(|set| *set != "*" && words.has(set)),
        &|row| names_a_set && row.sets.contains(&"*"),
    ];
    let mut kept =
        tests.iter().map(|test| printings.iter().copied().filter(|row| test(row)).collect::<Vec<_>>());
    kept.find(|rows| !rows.is_empty()).unwrap_or(printings)
}

impl Card {
    /// Every printing that shares this card's name, if any of them is restricted.
    pub fn printings(&self) -> Vec<&'static Restricted> {
        let shared = identify(self).into_iter().map(|rows| rows[0]).find(|row| !row.printing.is_empty());
        restricted_cards().iter().filter(|row| shared.is_some_and(|shared| shared.name == row.name)).collect()
    }
}
