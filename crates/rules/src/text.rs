//! What people type, and the small pieces of English that the rules answer in.

use std::{fmt, ops::Deref, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Refusal, refusal::require};

/// One trimmed line of at most `MAX` characters. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text<const MAX: usize>(String);

pub type Name = Text<60>;
pub type Note = Text<500>;

impl<const MAX: usize> Text<MAX> {
    /// For text from elsewhere, where shortening serves better than refusing.
    pub fn clipped(text: &str) -> Self {
        Self(one_line(&one_line(text).chars().take(MAX).collect::<String>()))
    }

    pub fn or(&self, fallback: impl FnOnce() -> String) -> String {
        if self.is_empty() { fallback() } else { self.0.clone() }
    }
}

fn one_line(text: &str) -> String {
    // Direction overrides would reorder the app's own words around a name.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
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
        line_within(text, MAX).map(Self)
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
