//! Stored games other than the live one.

use std::future::Future;

use chaos_rules::{archive::AnyGame, log::Summary};
use serde::Deserialize;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::{
    shell::{self, Changes, Save},
    use_ready,
};

/// A stored game as lists show it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Listed {
    pub id: String,
    pub kind: String,
    pub title: String,
    pub status: String,
    pub finished: bool,
    /// It can still be brought back.
    pub deleted: bool,
    /// When it last changed, in the device's own way of writing dates.
    pub when: String,
}

pub(crate) fn append(save: &Save, entries: Vec<String>, summary: &Summary) {
    save.append(entries, &serde_json::to_string(summary).unwrap_or_default());
}

/// Stores a game that is not stored yet. With a slot's name, it also becomes that slot's live game.
pub fn save_new(game: &(impl AnyGame + ?Sized), slot: &str) {
    append(&shell::create_save(slot, &game.head()), game.entries(), &game.summary());
}

/// The result of a load, which runs again when the key changes. It is `None` until the first one lands.
#[hook]
pub fn use_loaded<K, T, F>(key: K, load: impl FnOnce(K) -> F + 'static) -> UseStateHandle<Option<T>>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
    F: Future<Output = T> + 'static,
{
    let value = use_state(|| None);
    use_ready(value.is_some());
    let setter = value.setter();
    use_effect_with(key, move |key| {
        let loading = load(key.clone());
        spawn_local(async move { setter.set(Some(loading.await)) });
    });
    value
}

/// Every stored game, newest first.
pub async fn list_games() -> Vec<Listed> {
    serde_json::from_str(&shell::list_games().await.as_string().unwrap_or_default()).unwrap_or_default()
}

/// Every stored game, and the way to read them again after changing one here.
#[hook]
pub fn use_games() -> (Option<Vec<Listed>>, Callback<()>) {
    let changes = use_mut_ref(|| 0_u32);
    let redraw = use_force_update();
    let version = *changes.borrow();
    let refresh = Callback::from(move |()| {
        *changes.borrow_mut() += 1;
        redraw.force_update();
    });
    let on_change = refresh.clone();
    use_memo((), |()| Changes::listen(move |_, _| on_change.emit(())));
    let games = use_loaded(version, |_| list_games());
    ((*games).clone(), refresh)
}
