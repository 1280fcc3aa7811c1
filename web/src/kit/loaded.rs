//! Hooks for what has to be read before a screen can show it.

use keeper::{Changed, Games};
use wasm_bindgen_futures::spawn_local;

use crate::{prelude::*, sections::Section};

/// Takes the splash away once the screen has what it needs. `use_live` and `use_loaded` call this themselves.
#[hook]
pub fn use_ready(is_ready: bool) {
    // An effect could come a frame later, since Yew pauses after a long draw.
    use_memo((is_ready, Section::of(Page::here())), |(is_ready, section)| {
        if *is_ready {
            section.note_shown();
        }
    });
}

/// Goes to the top whenever a route shows another screen.
#[hook]
pub fn use_screen<Screen: PartialEq + 'static>(screen: Screen) {
    use_effect_with(screen, |_| shell::arrive());
}

/// For a screen that may lack what is stored.
pub fn no_answer() -> Html {
    alert(&t!("kit-no-answer"))
}

/// A count of the changes of one sort, and the way to add one.
#[hook]
fn use_changes(counts: fn(&Changed) -> bool) -> (u32, Callback<()>) {
    let (count, redraw) = (use_mut_ref(|| 0), use_force_update());
    let so_far = *count.borrow();
    let add = Callback::from(move |()| {
        *count.borrow_mut() += 1;
        redraw.force_update();
    });
    let heard = add.clone();
    use_memo((), |()| {
        library().changes.listen(move |changed| {
            if counts(changed) {
                heard.emit(())
            }
        })
    });
    (so_far, add)
}

/// How many times storage may have changed as a whole, as it has when it answers again.
#[hook]
pub fn use_upheavals() -> u32 {
    use_changes(|changed| *changed == Changed::Anything).0
}

/// The result of a load, which runs again when the key changes or storage comes back. It is `None` until the first one lands.
#[hook]
pub fn use_loaded<K, T, F>(key: K, load: impl FnOnce(K) -> F + 'static) -> UseStateHandle<Option<T>>
where
    K: Clone + PartialEq + 'static,
    T: 'static,
    F: Future<Output = T> + 'static,
{
    let (value, upheavals) = (use_state(|| None), use_upheavals());
    use_ready(value.is_some());
    let setter = value.setter();
    use_effect_with((key, upheavals), move |(key, _)| {
        let loading = load(key.clone());
        spawn_local(async move { setter.set(Some(loading.await)) });
    });
    value
}

/// Every stored game, and the way to read them again after an import.
#[hook]
pub fn use_games() -> (Option<Games>, Callback<()>) {
    let (changes, refresh) = use_changes(|changed| *changed != Changed::Anything);
    let games = use_loaded(changes, |_| async { library().list().await });
    ((*games).clone(), refresh)
}
