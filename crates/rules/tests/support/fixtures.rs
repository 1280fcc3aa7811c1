//! The saves and links of every released format, which are kept at the top of the repository.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

pub fn text(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

pub fn save(name: &str) -> String {
    text(format!("tests/saves/{name}.json"))
}

/// The text of every file under `tests/saves/*/`.
pub fn saves() -> Vec<String> {
    inside(&root().join("tests/saves")).iter().flat_map(texts_in).collect()
}

/// The text of every file in a folder.
pub fn texts_in(folder: impl AsRef<Path>) -> Vec<String> {
    inside(&root().join(folder)).into_iter().map(text).collect()
}

/// Every game in the saves.
pub fn games() -> Vec<Value> {
    let files = saves().into_iter().map(|file| serde_json::from_str::<Value>(&file).unwrap());
    files.flat_map(|file| file["games"].as_array().cloned().unwrap_or_else(|| vec![file])).collect()
}

/// Every link under `tests/links/`.
pub fn links() -> Vec<Value> {
    texts_in("tests/links")
        .iter()
        .flat_map(|file| serde_json::from_str::<Vec<Value>>(file).unwrap())
        .collect()
}

fn root() -> PathBuf {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.find(|folder| folder.join("Cargo.lock").exists()).unwrap().into()
}

fn inside(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    // The desktop leaves hidden files in folders.
    paths.retain(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    paths.sort();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths
}
