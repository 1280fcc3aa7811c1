//! An input to a live target: a save's head, and then steps. Each step is a letter for its kind, and any bytes.

use chaos_live::{Forger, MAX_POST_BYTES, Post, Secret, To};
use chaos_rules::{
    log::{read_json, write_json},
    prelude::*,
};
use serde::de::DeserializeOwned;

/// No text holds this byte.
const APART: u8 = 0xf5;
/// Each may cost a signature.
const MOST_STEPS: usize = 40;

pub const HOST: Secret = [1; 32];
/// The phone that runs the app as it is.
pub const PHONE: Secret = [2; 32];
/// Phones that have the invitation, and say what they like.
pub const ROGUES: [Secret; 2] = [[3; 32], [4; 32]];
pub const FRESH: Secret = [5; 32];

pub type Step<'a> = (u8, &'a [u8]);

pub fn read(input: &[u8]) -> Option<(&str, Vec<Step<'_>>)> {
    let mut parts = input.split(|byte| *byte == APART);
    let head = str::from_utf8(parts.next()?).ok()?;
    let steps = parts.filter_map(<[_]>::split_first).map(|(kind, bytes)| (*kind, bytes));
    Some((head, steps.take(MOST_STEPS).collect()))
}

pub fn step(kind: u8, bytes: impl AsRef<[u8]>) -> Vec<u8> {
    [&[APART, kind], bytes.as_ref()].concat()
}

/// The post of a step that holds a whole message, as it is behind the cipher or as it comes from the relay.
pub fn post_of((kind, bytes): Step, phone: &Forger, rogue: &Forger) -> Option<Post> {
    let to = match kind.to_ascii_uppercase() {
        b'H' => To::Host,
        b'A' => To::All,
        b'P' => To::Phone(phone.phone()),
        _ => return None,
    };
    let forger = if to == To::Host { rogue } else { phone };
    Some(if kind.is_ascii_uppercase() { forger.seal(to, bytes) } else { Post { to, bytes: bytes.into() } })
}

/// The step that says again what a post said.
pub fn step_of(post: &Post, phone: &Forger) -> Option<Vec<u8>> {
    let kind = match post.to {
        To::Host => b'H',
        To::All => b'A',
        To::Phone(_) => b'P',
    };
    Some(step(kind, phone.open(post)?))
}

pub fn check_size(post: &Post) {
    assert!(post.bytes.len() <= MAX_POST_BYTES, "a relay passes no post of {} bytes", post.bytes.len());
}

/// What is kept across a reload reads the same.
pub fn stored<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(kept: &T) -> T {
    let again = read_json(&write_json(kept)).unwrap();
    assert_eq!(*kept, again);
    again
}
