//! Comparing names as people spell them.

/// A name without its case, spaces and punctuation: "Goss’ shuttle" and "GOSS SHUTTLE" have one key.
pub(super) fn key(name: &str) -> String {
    name.chars().filter(|&c| !is_gap(c)).map(|c| c.to_ascii_lowercase()).collect()
}

fn is_gap(c: char) -> bool {
    (c.is_ascii() && !c.is_ascii_alphanumeric()) || ('\u{2000}'..='\u{206f}').contains(&c)
}

/// Text in which to look for whole words.
pub(super) struct Words(String);

impl Words {
    pub fn of(text: &str) -> Self {
        let words: Vec<String> = text
            .split(|c| is_gap(c) && !".'’".contains(c))
            .map(key)
            .filter(|word| !word.is_empty())
            .collect();
        Self(format!(" {} ", words.join(" ")))
    }

    pub fn has(&self, phrase: &str) -> bool {
        self.0.contains(&Self::of(phrase).0)
    }

    /// Whether any word is in `list`, which is lower-case words between spaces.
    pub fn has_any(&self, list: &str) -> bool {
        self.0.split_whitespace().any(|word| is_one_of(word, list))
    }

    pub fn starts_with_any(&self, list: &str) -> bool {
        self.0.split_whitespace().next().is_some_and(|word| is_one_of(word, list))
    }

    pub fn all_in(&self, list: &str) -> bool {
        self.0.split_whitespace().all(|word| is_one_of(word, list))
    }

    pub fn count(&self) -> usize {
        self.0.split_whitespace().count()
    }
}

pub(super) fn is_one_of(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}

/// The rest of `text` after `prefix`, in any case.
pub(super) fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|parts| parts.1)
}

/// The start of `text` before `suffix`, in any case.
pub(super) fn before<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (start, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    end.eq_ignore_ascii_case(suffix).then_some(start)
}
