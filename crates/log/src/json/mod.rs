//! Reads JSON with `serde_json`, within limits that keep a small file from filling the memory.

mod error;
mod limits;

pub use error::Error;
pub use limits::Items;
use serde::Deserialize;

/// Reads a value, unless it is past a limit.
pub fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    measure(text)?;
    parse(text)
}

/// How many items its lists hold in all. It builds nothing, so what is too large is refused before it takes memory.
pub(crate) fn measure(text: &str) -> Result<usize, Error> {
    parse(text).map(|limits::Size(items)| items)
}

/// Reads with no limits: what was measured already, or a type that leaves its large parts as `RawValue` or [`Items`].
///
/// All types are read by `serde_json::from_str` and in no other way, since wasm holds a copy of a type's reader for each kind of deserializer.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Error> {
    serde_json::from_str(text).map_err(|error| Error::of(&error, text))
}
