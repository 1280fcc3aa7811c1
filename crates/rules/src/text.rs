//! What people type, and the small pieces of English that the rules answer in.

mod labels;

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::Arc};

use encoding::{DecoderTrap, all::UTF_8};
use serde::{Deserialize, Serialize};

pub use self::labels::short_labels;
use crate::{Refusal, refusal::require};

/// A file's text: UTF-8, which is not copied, or the UTF-16 that a byte-order mark announces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => Some(text.trim_start_matches('\u{feff}').into()),
        Err(_) => encoding::decode(bytes, DecoderTrap::Strict, UTF_8).0.ok().map(Cow::Owned),
    };
    // Zero bytes are valid UTF-8, but no text has them.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        Refusal::new("text", "The file is not text that can be read. Save it as UTF-8, or paste its text.")
    })
}

/// One trimmed line of at most `MAX` characters. It may be empty. Copies share it, since a log copies its state often.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(Arc<str>);

pub type Name = Text<60>;
pub type Note = Text<500>;

impl<const MAX: usize> Text<MAX> {
    /// For text from elsewhere, where shortening serves better than refusing.
    pub fn clipped(text: &str) -> Self {
        Self(one_line(&one_line(text).chars().take(MAX).collect::<String>()).into())
    }

    pub fn or(&self, fallback: impl FnOnce() -> String) -> String {
        if self.is_empty() { fallback() } else { self.0.to_string() }
    }
}

fn one_line(text: &str) -> String {
    // Direction overrides would reorder the app's own words around a name.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let mut line: String =
        text.split(is_gap).filter(|word| !word.is_empty()).flat_map(|word| [word, " "]).collect();
    line.pop();
    line
}

fn line_within(text: &str, max: usize) -> Result<String, Refusal> {
    let line = one_line(text);
    let length = line.chars().count();
    require!(length <= max, "length", "{} has {length} characters, and {max} is the most.", quoted(&line));
    Ok(line)
}

impl<const MAX: usize> FromStr for Text<MAX> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        line_within(text, MAX).map(|line| Self(line.into()))
    }
}

impl<const MAX: usize> TryFrom<String> for Text<MAX> {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        text.parse()
    }
}

impl<const MAX: usize> Deref for Text<MAX> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<const MAX: usize> fmt::Display for Text<MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A value as a message cites it: in quotation marks, and short.
pub fn quoted(value: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = value.chars().take(SHOWN).collect();
    format!("“{start}{}”", if start.len() < value.len() { "…" } else { "" })
}

/// "1 token", "2 tokens".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "Ash", "Ash and Birch", "Ash, Birch and Cedar".
pub fn listed(names: &[String]) -> String {
    match names.split_last() {
        None => String::new(),
        Some((only, [])) => only.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}

/// For `skip_serializing_if`: saves and links leave defaults out, to fit a QR code.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The log's line for a change of settings: the ones that now read differently.
pub(crate) fn changed(before: &[String], after: &[String]) -> String {
    let new: Vec<&str> = after.iter().filter(|line| !before.contains(line)).map(String::as_str).collect();
    if new.is_empty() { "Settings kept".into() } else { format!("Setting: {}", new.join("; ")) }
}
