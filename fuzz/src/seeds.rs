//! The first inputs, which each target makes from the project's fixtures as it starts.

use std::{collections::BTreeSet, env, fs, path::PathBuf};

use crate::fixtures;

/// Numbers at which something overflows.
const EXTREMES: &str = "255 65535 4294967295 8640000000000000 9223372036854775807 18446744073709551615";

/// Writes them to the folder `$FUZZ_SEEDS`, and their words to a dictionary beside it. One input is run without any.
pub fn sow<Seed: AsRef<[u8]>>(seeds: fn() -> Vec<Seed>) {
    let Some(folder) = env::var_os("FUZZ_SEEDS").map(PathBuf::from) else { return };
    let seeds = seeds();
    let mut words = BTreeSet::from_iter(EXTREMES.split(' ').map(String::from));
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(folder.join(number.to_string()), seed).unwrap();
        let text = String::from_utf8_lossy(seed.as_ref());
        let own = text.split(|letter: char| !letter.is_alphabetic());
        words.extend(own.filter(|word| (2..24).contains(&word.len())).map(String::from));
    }
    let lines: String =
        words.iter().map(|word| format!("\"{}\"\n", word.as_bytes().escape_ascii())).collect();
    fs::write(folder.with_extension("dict"), lines).unwrap();
}

/// The lists in a folder's files. Some files hold many, each under a title and above what it should give.
pub fn lists_in(folder: &str) -> Vec<String> {
    let mut lists = Vec::new();
    for file in fixtures::texts_in(folder) {
        for (number, part) in file.split("\n=== ").enumerate() {
            let lines = part.split_inclusive('\n').skip(number.min(1)).filter(|line| !line.starts_with('='));
            lists.extend(lines.collect::<String>().split("~~~\n").map(String::from));
        }
    }
    lists
}
