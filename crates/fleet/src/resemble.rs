//! Names that are not quite a restricted card's: longer, cut short or misspelt.

use crate::name::{is_label, words};

/// The keys of legal cards whose names hold, or nearly spell, a restricted one.
const LOOK_ALIKES: [&str; 3] = ["artificialquantumsingularity", "lore", "luke"];

/// More than any name has, even with a space in the wrong place.
const MOST_WORDS: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Holds,
    Misspelt,
    Shortened,
    Reworded,
}

/// A text in which to look for names.
pub(super) struct Haystack {
    words: Vec<String>,
    /// The words run together, and where each starts and the last ends.
    letters: String,
    edges: Vec<usize>,
}

impl Haystack {
    pub fn of(text: &str) -> Self {
        let mut haystack = Self::joined(words(text));
        for look_alike in LOOK_ALIKES {
            let mut found = haystack.runs(look_alike);
            found.retain(|run| is_spelt_like(haystack.run(*run), look_alike, 0));
            if !found.is_empty() {
                found.into_iter().for_each(|(from, to)| haystack.words[from..to].fill("_".into()));
                haystack = Self::joined(haystack.words);
            }
        }
        haystack
    }

    fn joined(words: Vec<String>) -> Self {
        let mut edges = vec![0];
        words.iter().for_each(|word| edges.push(edges[edges.len() - 1] + word.len()));
        Self { letters: words.concat(), words, edges }
    }

    fn run(&self, (from, to): (usize, usize)) -> &str {
        &self.letters[self.edges[from]..self.edges[to]]
    }

    /// The runs of words that are about as long as `name`, and in a sentence have its first letter too.
    fn runs(&self, name: &str) -> Vec<(usize, usize)> {
        let (name, letters, mut runs) = (name.as_bytes(), self.letters.as_bytes(), Vec::new());
        let is_short = self.words.len() <= 4;
        for (from, &start) in self.edges.iter().enumerate() {
            if start + name.len() > letters.len() + 2 {
                break;
            } else if is_short || letters.get(start) == name.first() {
                let ends = self.edges.iter().enumerate().skip(from + 1).take(MOST_WORDS);
                let within = ends.take_while(|(_, end)| **end <= start + name.len() + 2);
                runs.extend(
                    within.filter(|(_, end)| **end + 2 >= start + name.len()).map(|(to, _)| (from, to)),
                );
            }
        }
        runs
    }

    pub fn holds(&self, name_key: &str) -> bool {
        self.letters.contains(name_key)
            && self.runs(name_key).into_iter().any(|run| self.run(run) == name_key)
    }

    /// How the text resembles a name, given as its words.
    pub fn likeness(&self, name: &[String], name_key: &str) -> Option<Likeness> {
        // In a sentence, "sure" is no slip for "Lure".
        let slips = usize::from(self.words.len() == 1);
        let likeness = |run| match self.run(run) {
            run if run == name_key => Some(Likeness::Holds),
            run => is_spelt_like(run, name_key, slips).then_some(Likeness::Misspelt),
        };
        let closest = self.runs(name_key).into_iter().filter_map(likeness).min();
        closest.or_else(|| (self.shortens(name) || self.abbreviates(name)).then_some(Likeness::Shortened))
    }

    /// "Quantum Torps" or "Q Torps" and "Quantum Torpedoes", whichever of them the text holds.
    pub fn shares_stems(&self, name: &[String]) -> bool {
        let stem = |(one, other): (&String, &String)| {
            let (short, long) = if one.len() <= other.len() { (one, other) } else { (other, one) };
            let stem = short.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(short);
            let is_cut = long.starts_with(stem) && stem.chars().all(char::is_alphabetic);
            (short == long || is_cut).then_some(stem.len())
        };
        let is_alike = |run: &[String]| {
            let stems: Option<Vec<usize>> = run.iter().zip(name).map(stem).collect();
            stems.is_some_and(|stems| stems.iter().any(|letters| *letters > 3))
        };
        name.len() > 1 && self.words.windows(name.len()).any(is_alike)
    }

    /// "Slipstream Drive", "Q. Singularity", "Transwarp Cond".
    fn shortens(&self, name: &[String]) -> bool {
        let starts_one = |word: &String| name.iter().any(|whole| whole.starts_with(word));
        let is_telling =
            self.words.len() > 1 || ["slipstream", "singularity", "fluidic"].contains(&&*self.letters);
        is_telling
            && self.words.len() <= name.len()
            && self.letters.len() >= 7 + usize::from(self.words.len() > 1)
            && self.words.iter().all(starts_one)
    }

    /// "W. Jump", "Faked Msgs", "Warp Jumping": one word is whole, and the others are forms of theirs.
    fn abbreviates(&self, name: &[String]) -> bool {
        let is_form = |(word, whole): (&String, &String)| {
            let mut letters = whole.chars();
            let is_clipped = word.chars().next() == whole.chars().next()
                && word.chars().skip(1).all(|letter| letter.is_alphabetic() && !"aeiou".contains(letter))
                && word.chars().all(|letter| letters.any(|it| it == letter));
            is_clipped
                || word.strip_prefix(whole.as_str()).is_some_and(|end| ["", "ing", "ed"].contains(&end))
        };
        let pairs = || self.words.iter().zip(name);
        self.words.len() == name.len()
            && pairs()
                .any(|(word, whole)| word == whole && word.len() > 3 && !is_label(word) && word != "class")
            && pairs().all(is_form)
    }
}

/// One slip in a short name and two in a long one, with the same digits: Cube 138 is not Cube 112.
fn is_spelt_like(written: &str, name: &str, slips_if_tiny: usize) -> bool {
    let digits = |text: &str| {
        text.bytes()
            .filter(u8::is_ascii_digit)
            .fold((0, 0), |(count, sum), it| (count + 1, sum + u32::from(it)))
    };
    let starts_alike = written.bytes().next() == name.bytes().next();
    let slips = match name.len() {
        ..=3 => 0,
        4..=5 => slips_if_tiny * usize::from(starts_alike),
        6..=9 => 1,
        _ => 1 + usize::from(starts_alike),
    };
    // Counting letters rules out most names far sooner than the distance does.
    let letters = |text: &str| text.bytes().fold(0_u32, |letters, it| letters | 1 << (it % 32));
    let odd_letters = || (letters(written) ^ letters(name)).count_ones() as usize;
    let is_plural = written.strip_suffix('s') == Some(name);
    written == name
        || is_plural
        || (slips > 0
            && odd_letters() <= 2 * slips
            && digits(written) == digits(name)
            && strsim::osa_distance(written, name) <= slips)
}
