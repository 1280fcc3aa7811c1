//! Labels for names that stand side by side. No two are alike, and none is cut: `fit` does that where it must.

use super::{Room, fit, folded};

/// Each name without its "U.S.S.", unless that is what tells it from another.
pub fn labels(names: &[String]) -> Vec<String> {
    let keys: Vec<String> = names.iter().map(|name| folded(without_registry(name))).collect();
    let label = |(name, key): (&String, &String)| {
        let is_telling = names.iter().zip(&keys).any(|(other, theirs)| theirs == key && other != name);
        if is_telling { name } else { without_registry(name) }.to_owned()
    };
    numbered(&names.iter().zip(&keys).map(label).collect::<Vec<_>>())
}

/// Labels of at most `letters` characters, for a sentence or a chart, where a name has no box of its own.
pub fn short_labels(names: &[String], letters: usize) -> Vec<String> {
    let labels = labels(names);
    numbered(&labels.iter().map(|label| cut(label, &labels, letters)).collect::<Vec<_>>())
}

/// The same for one name, which may be among `others`.
pub fn short_label(name: &str, others: &[String], letters: usize) -> String {
    let others = others.iter().filter(|other| *other != name && !other.is_empty()).cloned();
    let labels = labels(&std::iter::once(name.to_owned()).chain(others).collect::<Vec<_>>());
    cut(&labels[0], &labels, letters)
}

fn cut(label: &str, others: &[String], letters: usize) -> String {
    let room =
        Room { width: letters as f64, lines: 1.0, size: 0.0, measure: &|text| text.chars().count() as f64 };
    fit(label, others, &room).lines.concat()
}

/// Numbers the names that are alike.
pub fn numbered(names: &[String]) -> Vec<String> {
    let keys: Vec<String> = names.iter().map(|name| folded(name)).collect();
    let mut taken = keys.clone();
    let number = |(name, key): (&String, &String)| {
        let is_twin = keys.iter().filter(|other| *other == key).count() > 1;
        let mut numbers = (1..).map(|number: usize| format!("{name} {number}"));
        let free = is_twin.then(|| numbers.find(|new| !taken.contains(&folded(new)))).flatten();
        taken.extend(free.as_deref().map(folded));
        free.unwrap_or_else(|| name.clone())
    };
    names.iter().zip(&keys).map(number).collect()
}

fn without_registry(name: &str) -> &str {
    name.split_once(' ').filter(|(first, _)| is_registry(first)).map_or(name, |(_, rest)| rest)
}

/// "U.S.S." or "IKS".
pub(super) fn is_registry(word: &str) -> bool {
    word.bytes().filter(|byte| *byte == b'.').count() > 2 || ["USS", "ISS", "IKS", "IRW"].contains(&word)
}
