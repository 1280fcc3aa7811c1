//! How a name goes into the room that it has: it wraps, then shrinks, then loses words, and only then letters.

use super::{is_accent, is_invisible, labels::is_registry};

/// Type shrinks a tenth at a time, to this many tenths.
const LEAST_TENTHS: u8 = 5;
/// In pixels. Smaller type is harder to read than a name with a part left out.
const LEAST_SIZE: f64 = 12.0;
/// A word this short, such as "The" or "#12", names nothing by itself.
const MARK: usize = 3;

/// The marks that fence off a right-to-left name within a sentence.
const OPEN: char = '\u{2068}';
const CLOSE: char = '\u{2069}';

pub struct Room<'a> {
    pub width: f64,
    /// How many lines high it is, in type of the full size.
    pub lines: f64,
    /// The type's full size, in pixels.
    pub size: f64,
    /// A text's width at that size.
    pub measure: &'a dyn Fn(&str) -> f64,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Fit {
    pub lines: Vec<String>,
    /// The type's size, in tenths of the full one.
    pub tenths: u8,
}

/// What is left of a name that has to be cut still tells it from `others`, among which it may be itself.
pub fn fit(name: &str, others: &[String], room: &Room) -> Fit {
    let least =
        (LEAST_TENTHS..10).find(|tenths| room.size * f64::from(*tenths) >= LEAST_SIZE * 10.0).unwrap_or(10);
    let largest = |text: &str| (least..=10).rev().find_map(|tenths| room.holding(text, tenths));
    if let Some(whole) = largest(name) {
        return whole;
    }
    let words: Vec<&str> = name.split(' ').collect();
    let rivals = others.iter().filter(|other| *other != name);
    let rivals: Vec<Vec<&str>> = rivals.map(|other| other.split(' ').collect()).collect();
    let mut kept = vec![true; words.len()];
    let mut spare = spare_words(&words, &rivals).into_iter();
    let mut word_width = room.width * 10.0 / f64::from(least);
    loop {
        let is_within = |text: &str| (room.measure)(text) <= word_width;
        let is_narrow =
            |word: &str| if room.lines < 2.0 { is_within(word) } else { pieces(word).all(is_within) };
        let text = with_gaps(&words, &kept, |word| clipped(word, &rivals, &is_narrow));
        if let Some(fit) = largest(&text) {
            return fit;
        }
        match spare.next() {
            Some(at) => kept[at] = false,
            None if word_width > 1.0 => word_width *= 0.9,
            None => return Fit { lines: vec![text], tenths: least },
        }
    }
}

/// Breaks a text into lines, between its words.
pub fn wrapped(text: &str, fits: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces(text) {
        match lines.last_mut() {
            Some(line) if fits(format!("{line}{piece}").trim_end()) => line.push_str(piece),
            Some(line) if line.rfind(OPEN) > line.rfind(CLOSE) => lines.push(format!("{OPEN}{piece}")),
            _ => lines.push(piece.into()),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}

impl Room<'_> {
    fn holding(&self, text: &str, tenths: u8) -> Option<Fit> {
        let scale = f64::from(tenths) / 10.0;
        let fits = |line: &str| (self.measure)(line) * scale <= self.width;
        let lines = wrapped(text, &fits);
        let is_held =
            lines.len() as f64 * scale <= self.lines.max(1.0) && lines.iter().all(|line| fits(line));
        is_held.then_some(Fit { lines, tenths })
    }
}

/// A line may end after a space, within a double name such as "Müller-Schneider", and anywhere in Chinese or Japanese.
fn pieces(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let ends = |&(at, letter): &(usize, char)| match letter {
            ' ' => true,
            '-' => at > MARK && rest[at + 1..].chars().take_while(|next| next.is_alphabetic()).count() > MARK,
            _ => matches!(letter, '\u{3041}'..='\u{9fff}') && rest[at + 3..].starts_with(char::is_alphabetic),
        };
        let end = rest.char_indices().find(ends).map_or(rest.len(), |(at, letter)| at + letter.len_utf8());
        let (piece, after) = rest.split_at(end);
        rest = after;
        (!piece.is_empty()).then_some(piece)
    })
}

fn is_mark(word: &str) -> bool {
    word.chars().count() <= MARK
}

/// The places of the words that may go, in the order in which they do: a "U.S.S.", the middle, the end, the start.
fn spare_words(words: &[&str], rivals: &[Vec<&str>]) -> Vec<usize> {
    let is_plain = |at: &usize| !is_mark(words[*at]) && !is_registry(words[*at]);
    let is_number = |at: &usize| words[*at].starts_with(|letter: char| letter.is_ascii_digit());
    let (last, first) =
        (words.len() - 1, (0..words.len()).find(|at| is_plain(at) || is_number(at)).unwrap_or(0));
    let order = (first + 1..last).rev().chain(0..first);
    let registry = (first > 0 && is_registry(words[0])).then_some(0);
    let mut kept = vec![true; words.len()];
    let mut spare = Vec::new();
    for at in registry.into_iter().chain(order).chain([last, first]) {
        if !kept[at] || (at == last && is_mark(words[at])) || (at == first && is_number(&at)) {
            continue;
        }
        kept[at] = false;
        let left = || (0..words.len()).filter(|at| kept[*at]);
        let could_be = |rival: &Vec<&str>| left().all(|at| rival.contains(&words[at]));
        let is_told_by_it = rivals.iter().any(|rival| could_be(rival) && !rival.contains(&words[at]));
        kept[at] = is_told_by_it || !left().any(|at| is_plain(&at) || (at == first && !is_number(&at)));
        spare.extend((!kept[at]).then_some(at));
    }
    spare
}

/// The kept words, with "…" wherever others are left out.
fn with_gaps(words: &[&str], kept: &[bool], shown: impl Fn(&str) -> String) -> String {
    let mut text = String::new();
    for (word, is_kept) in words.iter().zip(kept) {
        if *is_kept {
            let shown = shown(word);
            let shown = shown.strip_prefix('…').filter(|_| text.ends_with('…')).unwrap_or(&shown);
            text.push_str(if text.is_empty() || text == "…" { "" } else { " " });
            text.push_str(shown);
        } else if !text.ends_with('…') && !is_registry(word) {
            text.push('…');
        }
        if word.contains(CLOSE) && text.rfind(OPEN) > text.rfind(CLOSE) {
            text.push(CLOSE);
        }
    }
    text
}

/// As much of a word's start as fits. If a rival's word starts so too, the letters in which the two differ follow.
fn clipped(word: &str, rivals: &[Vec<&str>], fits: &dyn Fn(&str) -> bool) -> String {
    if is_mark(word) || is_registry(word) || fits(word) {
        return word.into();
    }
    if let Some(half) = telling_half(word, rivals).filter(|half| fits(half)) {
        return half;
    }
    let starts = letter_starts(word);
    let shared = |other: &&str| starts.iter().rposition(|at| other.starts_with(&word[..*at])).unwrap_or(0);
    let parts_at = rivals.iter().flatten().filter(|other| **other != word).map(shared).max().unwrap_or(0);
    let from = parts_at.min(starts.len().saturating_sub(MARK));
    let difference = &word[starts[from]..starts.get(from + MARK).copied().unwrap_or(word.len())];
    let keeping =
        |count: usize| format!("{}…{}", &word[..starts[count]], if count <= from { difference } else { "" });
    let counts = (1..starts.len()).rev().filter(|count| *count < from || *count > parts_at);
    counts
        .map(keeping)
        .reduce(|longer, shorter| if fits(&longer) { longer } else { shorter })
        .unwrap_or(word.into())
}

/// The second half of a double name, if a rival has the same first half and none has the same second.
fn telling_half(word: &str, rivals: &[Vec<&str>]) -> Option<String> {
    let first = pieces(word).next().filter(|first| first.ends_with('-') && *first != word)?;
    let second = &word[first.len()..];
    let others = || rivals.iter().flatten().filter(|other| **other != word);
    let is_telling =
        others().any(|other| other.starts_with(first)) && !others().any(|other| other.ends_with(second));
    is_telling.then(|| format!("…{second}"))
}

/// Where each letter starts. An accent, a skin tone, a flag's second half or a joined emoji stays with its letter.
fn letter_starts(word: &str) -> Vec<usize> {
    let mut is_open = true;
    let mut starts = vec![0];
    for (at, letter) in word.char_indices() {
        let is_part =
            is_accent(letter) || is_invisible(letter) || matches!(letter, '\u{1f3fb}'..='\u{1f3ff}');
        starts.extend((!is_open && !is_part).then_some(at));
        is_open = letter == '\u{200d}'
            || (matches!(letter, '\u{1f1e6}'..='\u{1f1ff}') && starts.last() == Some(&at));
    }
    starts
}
