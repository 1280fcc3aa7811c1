use std::fmt;

use serde::Serialize;

/// Why the rules do not accept something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// A stable word for programs, such as `"cap"`.
    pub code: &'static str,
    /// The reason, in words for the table.
    pub message: String,
}

impl Refusal {
    pub(crate) fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}

/// Returns a refusal from the enclosing function unless the condition holds.
macro_rules! require {
    ($condition:expr, $code:literal, $($message:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($crate::Refusal::new($code, format!($($message)+)));
        }
    }};
}
pub(crate) use require;
