//! The two ways in which a function says no: to bad input, and to an action that the rules do not allow.

use std::fmt;

use serde::Serialize;

use crate::{Language, refusal, words::Message};

/// Input that is not what a function takes. Its text names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

/// Why the rules do not accept something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// A stable word for programs, such as `"cap"`. `docs/package.md` lists them, and later releases may add more.
    pub code: &'static str,
    /// The reason, in words for the table.
    pub message: String,
}

impl Language {
    pub(super) fn error(self, cause: &Message) -> Error {
        Error(self.word(cause))
    }

    pub(super) fn refusal(self, refusal: &refusal::Refusal) -> Refusal {
        Refusal { code: refusal.code, message: self.word(&refusal.reason) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl std::error::Error for Refusal {}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self(refusal.message)
    }
}
