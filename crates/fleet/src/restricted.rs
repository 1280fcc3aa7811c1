//! The cards in `restricted.tsv`, and which of them a card in a list is.

use std::sync::LazyLock;

use crate::card::{Card, Role};
use crate::name::{NEGATIONS, Vocabulary, has_phrase, is_label, key, words};
use crate::resemble::{Haystack, Likeness};
use crate::{check::Basis, event::FleetRules, prelude::*};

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
    /// Empty unless other printings share the name. Saves and links hold it, and `printing_name` words it.
    pub printing: &'static str,
    /// A case of the catalog's `restricted-reason`.
    reason: &'static str,
    kind: Kind,
    /// The key of each spelling, and its words.
    keys: Vec<String>,
    spellings: Vec<Vec<String>>,
    /// The keys of other words for its name, which only raise the question.
    paraphrases: Vec<String>,
    sets: Vec<&'static str>,
    ids: Vec<&'static str>,
}

pub fn restricted_cards() -> &'static [Restricted] {
    static ROWS: LazyLock<Vec<Restricted>> =
        LazyLock::new(|| include_str!("restricted.tsv").lines().filter_map(Restricted::from_row).collect());
    &ROWS
}

impl Restricted {
    /// `None` for a comment. A test counts the rows, so that a mistyped one is not lost.
    fn from_row(row: &'static str) -> Option<Self> {
        let columns: Vec<_> = row.split('\t').map(|column| if column == "." { "" } else { column }).collect();
        let [names, kind, status, restriction, basis, printing, sets, ids, reason] = columns[..] else {
            return None;
        };
        let several = |column: &'static str| column.split_terminator('|');
        let (names, paraphrases) = names.split_once('?').unwrap_or((names, ""));
        let statuses = [("barred", Status::Barred), ("doubtful", Status::Doubtful), ("fine", Status::Fine)];
        let codes = [
            ("oversized-base", "oversizedBase"),
            ("removes-ship", "removesShip"),
            ("enemy-maneuver", "enemyManeuver"),
        ];
        Some(Self {
            name: several(names).next()?,
            kind: pick(kind, [("card", Kind::Card), ("ship", Kind::Ship), ("class", Kind::Class)])?,
            status: pick(status, statuses)?,
            code: pick(restriction, codes)?,
            basis: pick(basis, [("printed", Basis::Printed), ("model-labelled", Basis::ModelLabelled)])?,
            printing,
            reason,
            keys: several(names).map(key).collect(),
            spellings: several(names).map(words).collect(),
            paraphrases: several(paraphrases).map(key).collect(),
            sets: several(sets).collect(),
            ids: several(ids).collect(),
        })
    }

    pub fn reason(&self) -> Message {
        say!("restricted-reason", reason = self.reason)
    }

    /// With its printing, if it shares its name.
    pub fn full_name(&self) -> Message {
        match self.printing {
            "" => Message::verbatim(&self.name),
            printing => {
                say!("restricted-with-printing", name = self.name, printing = printing_name(printing))
            }
        }
    }

    /// The name under which an organiser allows or bars this printing alone. A generic ship goes by its class.
    pub fn ruling_name(&self) -> String {
        match (self.printing, self.kind) {
            ("", _) => self.name.into(),
            (class, Kind::Ship) => class.into(),
            (printing, _) => format!("{} ({printing})", self.name),
        }
    }

    /// Whether an organiser's ruling on one of these names covers this printing.
    pub(super) fn is_among(&self, names: &[Name]) -> bool {
        names.iter().map(|name| key(name)).any(|name| self.has_key(&name) || key(&self.ruling_name()) == name)
    }

    pub(super) fn is_allowed(&self, rules: &FleetRules) -> bool {
        self.is_among(&rules.allowed) && !self.is_among(&rules.barred)
    }

    pub(super) fn role(&self) -> Role {
        if self.kind == Kind::Card { Role::Upgrade } else { Role::Ship }
    }

    pub(super) fn is_class(&self) -> bool {
        self.kind == Kind::Class
    }

    fn printings_for(&self, card: &Card, aside: &str) -> Vec<&'static Self> {
        narrowed(restricted_cards().iter().filter(|other| other.name == self.name).collect(), card, aside)
    }

    /// A captain is not the crew or ambassador of the same name. Those are all doubtful, and no barred card is a person.
    fn is_namesake_of(&self, card: &Card) -> bool {
        let is_officer = matches!(card.role, Role::Captain | Role::Admiral);
        is_officer && self.status == Status::Doubtful && self.has_key(&key(name_and_aside(card).0))
    }

    fn may_be(&self, card: &Card, aside: &str) -> bool {
        self.printings_for(card, aside).iter().any(|row| row.status != Status::Fine)
    }

    fn has_key(&self, name: &str) -> bool {
        let class = || {
            let name = name.strip_prefix("generic").unwrap_or(name);
            self.keys.iter().any(|key| key == name || Some(key.as_str()) == name.strip_suffix("class"))
        };
        self.keys.iter().any(|key| key == name) || (self.is_class() && class())
    }
}

/// A printing is the name of a set or a class, unless it stands for several.
pub fn printing_name(printing: &str) -> Message {
    match printing {
        "Any other class" => say!("restricted-any-other-class"),
        "Any other set" => say!("restricted-any-other-set"),
        _ => match printing.rsplit_once(" or ") {
            Some((others, last)) => Message::or([others, last]),
            None => Message::verbatim(&printing),
        },
    }
}

fn pick<T, const N: usize>(word: &str, choices: [(&str, T); N]) -> Option<T> {
    choices.into_iter().find(|(name, _)| *name == word).map(|(_, value)| value)
}

/// Whether these words and the number after them end in a restricted card's name, such as "Deep Space 9".
pub(super) fn ends_in_listed_name(words: &[String], number: u32) -> bool {
    let ending = |count: usize| key(&format!("{}{number}", words[words.len() - count..].concat()));
    (1..=words.len().min(2))
        .map(ending)
        .any(|name| restricted_cards().iter().any(|row| row.keys.contains(&name)))
}

pub(super) fn is_listed_ship(name: &str) -> bool {
    let name = key(name);
    restricted_cards().iter().any(|row| row.kind != Kind::Card && row.keys.contains(&name))
}

/// The restricted card that a text holds, misspells, shortens or rewords, unless the text also names a printing that is fine.
pub(super) fn mentioned(text: &str) -> Option<&'static Restricted> {
    let haystack = Haystack::of(text);
    let likeness = |row: &'static Restricted| {
        let spellings = row.spellings.iter().zip(&row.keys);
        let likeness = spellings.filter_map(|(words, key)| haystack.likeness(words, key)).min();
        let is_reworded = || row.paraphrases.iter().any(|key| haystack.holds(key));
        let likeness = likeness.or_else(|| is_reworded().then_some(Likeness::Reworded))?;
        // "Borg Tractor Beam" holds "Tractor Beam" too.
        Some(((likeness, usize::MAX - row.name.len()), row))
    };
    let rows = restricted_cards().iter().filter(|row| row.status != Status::Fine);
    let (_, row) = rows.filter_map(likeness).min_by_key(|(rank, _)| *rank)?;
    let mut fine =
        restricted_cards().iter().filter(|other| other.name == row.name && other.status == Status::Fine);
    let is_named = |set: &&str| has_phrase(text, if *set == "*" { "class" } else { set });
    let is_fine = fine.any(|other| other.sets.iter().any(is_named));
    (!is_fine).then_some(row)
}

/// Whether a title may be a card's line. "No Lure here!" and "Borg Cube hunters" are only titles.
pub(super) fn claims_a_card(title: &str) -> bool {
    !NOT_CARRYING.is_in(title) && mentioned(title).is_some_and(|row| row.kind == Kind::Card)
}

/// "No Lure, as the rules say".
pub(super) fn denies(remark: &str) -> bool {
    NEGATIONS.starts(remark)
}

/// The restricted card that a card may be, though `identify` does not find it.
pub(super) fn resembled(card: &Card) -> Option<&'static Restricted> {
    if card.is_look_alike || !identify(card).is_empty() {
        return None;
    }
    let (name, aside) = name_and_aside(card);
    let in_name = mentioned(name).filter(|row| !row.is_namesake_of(card) && row.may_be(card, &aside));
    let is_only_a_card = |part: &str| {
        let count = words(part).len();
        (1..=3).contains(&count)
            && mentioned(part).is_some_and(|row| row.kind == Kind::Card && count == words(row.name).len())
    };
    // Remarks are quiet, unless they name a card or say that it is carried, or are the rest of a long name.
    let is_carried = |part: &&str| {
        (CARRYING.is_in(part) && !NOT_CARRYING.is_in(part))
            || is_only_a_card(part)
            || (card.name.len() >= 55 && part.starts_with(name))
    };
    in_name.or_else(|| aside.split(',').map(str::trim).filter(is_carried).find_map(mentioned))
}

static CARRYING: Vocabulary = Vocabulary::new(
    "with w has carries carrying takes taking plus also equipped using including free talent",
);
static NOT_CARRYING: Vocabulary =
    Vocabulary::new("no not non never without instead was vs against from came comes banned barred");

/// The keys of the whole text and of each name in a run such as "Picard with Lure, Data", the first of them first.
/// "Warp Jump tech" and "Federation Warp Jump" give Warp Jump too.
pub(super) fn keys_in(text: &str) -> Vec<String> {
    let mut run = format!(" {}", text.to_ascii_lowercase());
    for joint in [" with ", " w/", " and ", " - "] {
        run = run.replace(joint, ",");
    }
    let unlabelled = |part: &str| {
        let words = words(part);
        let mut words = &words[..];
        while let [rest @ .., last] = words
            && is_label(last)
        {
            words = rest;
        }
        words.iter().skip_while(|word| is_label(word)).cloned().collect::<String>()
    };
    let parts = run.split([',', ';', ':', '+', '&', '/', '|']);
    let named =
        |part: &str| Some(key(part)).filter(|name| is_listed(name)).unwrap_or_else(|| unlabelled(part));
    std::iter::once(key(text)).chain(parts.map(named)).collect()
}

/// Whether any row has this key. Few cards' names are any row's, and this says so without asking each.
fn is_listed(name: &str) -> bool {
    static KEYS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut keys: Vec<&str> =
            restricted_cards().iter().flat_map(|row| &row.keys).map(String::as_str).collect();
        keys.sort_unstable();
        keys
    });
    let may_be = KEYS.binary_search(&name).is_ok() || name.starts_with("generic") || name.ends_with("class");
    may_be && restricted_cards().iter().any(|row| row.has_key(name))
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
    let is_any_listed = names.iter().chain(&asides).any(|name| is_listed(name));
    for row in rows.iter().filter(|_| is_any_listed) {
        // Sets are named after ships, so a ship's name beside a card says nothing about the card.
        let counts_aside = row.kind == Kind::Card || (row.is_class() && card.role == Role::Ship);
        // After a dash or a comma, too, a ship's name may be a set's.
        let names = &names[..if counts_aside { names.len() } else { 2 }];
        let matches =
            names.iter().chain(asides.iter().filter(|_| counts_aside)).any(|name| row.has_key(name));
        // A ship's name and its class would say the same thing twice.
        let repeats = found.iter().any(|known| {
            known[0].name == row.name || (known[0].kind != Kind::Card && row.kind != Kind::Card)
        });
        if matches && !row.is_namesake_of(card) && !repeats {
            found.push(row.printings_for(card, &aside));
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
    let names_a_set = !NEGATIONS.is_in(aside);
    // Space Dock's "set Starter" is no class.
    let names_a_class = names_a_set
        && !card.note.starts_with("set ")
        && words(aside).iter().any(|word| !is_label(word) && word.len() > 1);
    let tests: [&dyn Fn(&Restricted) -> bool; 5] = [
        &|row| row.printing == &*card.printing,
        &|row| !card.id.is_empty() && row.ids.contains(&&*card.id),
        &|row| !card.id.is_empty() && (row.ids.is_empty() || row.status == Status::Fine),
        &|row| names_a_set && row.sets.iter().any(|set| *set != "*" && has_phrase(aside, set)),
        &|row| names_a_class && row.sets.contains(&"*"),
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
