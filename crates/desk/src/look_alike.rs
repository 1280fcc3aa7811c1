//! Whether two folded names may be one person's.

pub(crate) fn look_alike(one: &str, other: &str) -> bool {
    abbreviates(one, other) || abbreviates(other, one) || differ_by_a_slip(one, other)
}

/// "Ada", "Ada Q." and "Quill, Ada" for "Ada Quill".
fn abbreviates(short: &str, full: &str) -> bool {
    fn words(name: &str) -> impl Iterator<Item = &str> {
        name.split([' ', '.', ',', '-']).filter(|word| !word.is_empty())
    }
    words(short).any(|word| words(full).any(|whole| whole == word))
        && words(short).all(|word| words(full).any(|whole| whole.starts_with(word)))
}

/// One letter more, less or different, or two swapped. In a short name, that makes another name.
fn differ_by_a_slip(one: &str, other: &str) -> bool {
    let [one, other] = [one, other].map(|name| name.chars().collect::<Vec<_>>());
    let start = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    let (a, b) = (&one[start..], &other[start..]);
    let end = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    let is_slip = match (&a[..a.len() - end], &b[..b.len() - end]) {
        ([a, b], [c, d]) => a == d && b == c,
        (a, b) => a.len() <= 1 && b.len() <= 1,
    };
    is_slip && one.len().max(other.len()) >= 5
}
