//! Ways to spoil a save or a link.

use fastrand::Rng;
use serde_json::{Value, json};

const PIECES: &str =
    "|{|}|[|]|\"|:|,|\\|\\ud800|null|-|0|9|1e9|99999999999999999999|é|🚀|\0|\n|&|=|%|%F|+|?|#|#/|T|Z";

/// The text with a few stretches replaced.
pub fn scratched(rng: &mut Rng, text: &str) -> String {
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(..=bytes.len());
        let end = (at + rng.usize(..3) * rng.usize(..6)).min(bytes.len());
        bytes.splice(at..end, rng.choice(&pieces).unwrap().bytes());
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Changes one value somewhere inside. The result is still JSON, so it gets past the parser to the rules.
pub fn alter(rng: &mut Rng, value: &mut Value) {
    match value {
        Value::Object(fields) if !fields.is_empty() && rng.u8(..12) > 0 => {
            let key = rng.choice(fields.keys()).unwrap().clone();
            if rng.u8(..10) == 0 {
                fields.remove(&key);
            } else {
                alter(rng, &mut fields[&key]);
            }
        }
        Value::Array(items) if !items.is_empty() && rng.u8(..12) > 0 => {
            let (at, to) = (rng.usize(..items.len()), rng.usize(..items.len()));
            match rng.u8(..8) {
                0 => drop(items.remove(at)),
                1 => items.insert(to, items[at].clone()),
                2 => items.swap(at, to),
                _ => alter(rng, &mut items[at]),
            }
        }
        Value::Bool(flag) if rng.bool() => *flag = !*flag,
        Value::Number(_) if rng.u8(..4) > 0 => {
            *value = json!(rng.choice([0, 1, 2, 3, 4, 7, 999, -1, u32::MAX.into(), i64::MAX, i64::MIN]));
        }
        _ => {
            *value = rng
                .choice([json!(null), json!(""), json!("undo"), json!(0.5), json!(u64::MAX), json!({})])
                .unwrap()
        }
    }
}
