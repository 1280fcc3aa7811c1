//! What people type.

mod fit;
mod labels;
mod names;

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::Arc};

use encoding::{DecoderTrap, all::UTF_8};
use serde::Deserializer;

use crate::prelude::*;

pub use self::fit::{Fit, Room, fit, wrapped};
pub use self::labels::{labels, numbered, short_label, short_labels};
pub use self::names::{folded, is_accent, is_invisible, is_namesake, is_same_name, with_namesakes};

/// A file's text: UTF-8, which is not copied, or the UTF-16 that a byte-order mark announces.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let text = match str::from_utf8(bytes) {
        Ok(text) => Some(text.trim_start_matches('\u{feff}').into()),
        Err(_) => encoding::decode(bytes, DecoderTrap::Strict, UTF_8).0.ok().map(Cow::Owned),
    };
    // Zero bytes are valid UTF-8, but no text has them.
    text.filter(|text| !text.contains('\0')).ok_or_else(|| refusal!("text", "text-unreadable"))
}

/// A terminal's colour codes would read as brackets and numbers.
pub fn without_colours(text: &str) -> String {
    let mut parts = text.split("\u{1b}[");
    let first = parts.next().unwrap_or_default();
    let is_code = |c: char| c.is_ascii_digit() || c == ';';
    let others = parts.map(|part| part.trim_start_matches(is_code).strip_prefix('m').unwrap_or(part));
    std::iter::once(first).chain(others).collect()
}

/// One trimmed line of at most `MAX` characters. It may be empty. Copies share it, since a log copies its state often.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Text<const MAX: usize>(Arc<str>);

pub type Name = Text<60>;
pub type Note = Text<500>;

impl<const MAX: usize> Text<MAX> {
    /// For text from elsewhere, where shortening serves better than refusing.
    pub fn clipped(text: &str) -> Self {
        Self(one_line(&one_line(text).chars().take(MAX).collect::<String>()).into())
    }

    pub fn or(&self, fallback: impl FnOnce() -> Message) -> Message {
        if self.is_empty() { fallback() } else { Message::verbatim(self) }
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

fn line_within(text: &str, max: usize) -> Result<String> {
    let line = one_line(text);
    let length = line.chars().count();
    require!(length <= max, "length", "text-too-long", text = quoted(&line), length, max);
    Ok(line)
}

impl<const MAX: usize> FromStr for Text<MAX> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self> {
        line_within(text, MAX).map(|line| Self(line.into()))
    }
}

impl<'de, const MAX: usize> Deserialize<'de> for Text<MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Refusal::into_serde)
    }
}

crate::in_typescript!("string", impl<MAX> for Text<MAX>);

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
pub fn quoted(value: &str) -> Message {
    const SHOWN: usize = 32;
    let mut text: String = value.chars().take(SHOWN).collect();
    if text.len() < value.len() {
        text.push('…');
    }
    say!("text-quoted", text)
}

/// For `skip_serializing_if`: saves and links leave defaults out, to fit a QR code.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The log's line for a change of settings: the ones that now read differently.
pub fn changed(before: &[Message], after: &[Message]) -> Message {
    let new: Vec<&Message> = after.iter().filter(|line| !before.contains(line)).collect();
    if new.is_empty() {
        say!("log-settings-kept")
    } else {
        say!("log-settings-changed", settings = Message::joined("; ", new))
    }
}
