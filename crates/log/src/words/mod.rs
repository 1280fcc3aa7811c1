//! What the rules say, as facts. The app words a [`Message`] in the shell, and programs through a `Language`.

mod argument;
mod language;

use std::sync::Arc;

use crate::prelude::*;

pub use argument::{Argument, Count, count};
pub use chaos_catalog::checked;
pub use language::Language;

/// A message of the catalog with its values: `say!("ship-passes", ship, anomaly = anomaly.name())`.
#[macro_export]
macro_rules! say {
    ($($call:tt)+) => {
        $crate::words::checked!($crate::words::Message::new, $crate::words::count, $($call)+)
    };
}

/// Something to say, in no language yet. It has no `Display`, so it cannot reach a screen unworded.
///
/// It holds JSON, which is how it reaches the shell and a listing:
///
/// | JSON | Is |
/// | --- | --- |
/// | `["id name other", value, value]` | A message of the catalog, and its variables |
/// | `{"joint": "and", "items": [values]}` | A list, with "and", "or" or a separator |
/// | `"Ash"`, `3` | A user's own text, and a number |
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message(Arc<str>);

impl Message {
    /// For `say!`, which checks the key and the values against the catalog.
    #[inline(never)]
    pub fn new(key: &'static str, values: &[&dyn Argument]) -> Self {
        let mut json = String::from("[");
        key.write(&mut json);
        for value in values {
            json.push(',');
            value.write(&mut json);
        }
        json.push(']');
        Self(json.into())
    }

    /// What is the same in every language: a user's text, a name that is printed on a card, or a number.
    pub fn verbatim(value: &dyn Argument) -> Self {
        let mut json = String::new();
        value.write(&mut json);
        Self(json.into())
    }

    /// "Ash, Birch and Cedar".
    pub fn and(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::joined("and", items)
    }

    /// "Ash, Birch or Cedar".
    pub fn or(items: impl IntoIterator<Item = impl Argument>) -> Self {
        Self::joined("or", items)
    }

    /// Whole sentences or labels, one after another, with a separator such as " " or " · ".
    pub fn joined(joint: &str, items: impl IntoIterator<Item = impl Argument>) -> Self {
        let mut json = String::from(r#"{"joint":"#);
        joint.write(&mut json);
        json.push_str(r#","items":["#);
        for (index, item) in items.into_iter().enumerate() {
            json.push_str(if index == 0 { "" } else { "," });
            item.write(&mut json);
        }
        json.push_str("]}");
        Self(json.into())
    }

    /// The same with each user's text shortened to `room` letters, so that a long name leaves room for the rest.
    /// What is left of it tells it from the other `names`.
    pub fn with_short_names(&self, room: usize, names: &[String]) -> Self {
        let (mut json, mut rest) = (String::new(), self.json());
        while let Some(start) = rest.find('"') {
            let mut is_escaped = false;
            let length = rest[start + 1..].find(|letter| {
                let closes = letter == '"' && !is_escaped;
                is_escaped = letter == '\\' && !is_escaped;
                closes
            });
            let Some(end) = length.map(|length| start + length + 2) else { break };
            json.push_str(&rest[..start]);
            // A message's id is the first thing in its brackets.
            let is_id = json.ends_with('[') && !json.ends_with(r#""items":["#);
            let text = crate::log::read_json::<String>(&rest[start..end]);
            match text.filter(|text| !is_id && text.chars().count() > room) {
                Some(text) => crate::text::short_label(&text, names, room).write(&mut json),
                None => json.push_str(&rest[start..end]),
            }
            rest = &rest[end..];
        }
        Self((json + rest).into())
    }

    pub fn is_empty(&self) -> bool {
        self.json() == r#""""#
    }

    pub fn json(&self) -> &str {
        &self.0
    }

    /// The inverse of `json`, for a message that had to pass through serde as an error's text.
    pub fn from_json(json: &str) -> Self {
        Self(json.into())
    }

    /// Not for the app, whose wasm would then carry every catalog.
    pub fn english(&self) -> String {
        Language::ENGLISH.word(self)
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::verbatim(&"")
    }
}
