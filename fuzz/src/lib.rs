//! What the fuzz targets share. A target panics where a reader has broken a promise.

pub mod games;
pub mod script;
pub mod seeds;

// The tests' own files and their ways to spoil them.
#[path = "../../crates/rules/tests/support/damage.rs"]
pub mod damage;
#[path = "../../crates/rules/tests/support/fixtures.rs"]
pub mod fixtures;

use std::borrow::Borrow;

use chaos_rules::prelude::*;

/// When the fixtures' games begin.
pub const NOW: Millis = 1_804_273_200_000;

/// Each is well-formed, and can be put into words.
pub fn say(messages: impl IntoIterator<Item = impl Borrow<Message>>) {
    for message in messages {
        let message = message.borrow();
        serde_json::from_str::<serde::de::IgnoredAny>(message.json()).expect("a message is JSON");
        message.english();
    }
}

/// What was read. A refusal has to name a cause, and be short enough to read.
pub fn accepted<T>(read: Result<T>) -> Option<T> {
    read.inspect_err(|refusal| check_cause(&refusal.reason)).ok()
}

pub fn check_cause(cause: &Message) {
    let words = cause.english();
    assert!((1..2000).contains(&words.chars().count()), "the cause is “{words}”");
}
