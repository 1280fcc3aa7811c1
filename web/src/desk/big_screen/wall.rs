//! What the big screen needs of the browser: lettering that fills its boxes, and the whole display.

use gloo_utils::{document, document_element, window};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, MutationObserver, MutationObserverInit, ResizeObserver};

use crate::prelude::*;

/// As in `styles/desk/big-screen.css`. Anything smaller is in someone's hand, and scrolls.
const WALL: &str = "(min-width: 52rem) and (min-height: 30rem), (min-width: 45rem) and (min-height: 75rem)";

pub fn is_on_wall() -> bool {
    window().match_media(WALL).ok().flatten().is_some_and(|media| media.matches())
}

/// Only the browser knows how wide a name is, so the largest size that holds them all is found by trying.
fn fit(list: &HtmlElement) {
    let set = |name, value: u32| list.style().set_property(name, &value.to_string()).ok();
    let columns = list.get_attribute("data-columns").and_then(|columns| columns.parse().ok());
    set("--rows", list.child_element_count().div_ceil(columns.unwrap_or(1)));
    let fits_at = |percent| {
        set("--fit-percent", percent);
        list.scroll_height() <= list.client_height() && list.scroll_width() <= list.client_width()
    };
    if !is_on_wall() || fits_at(100) {
        return;
    }
    let (mut fits, mut too_large) = (10, 100);
    while too_large - fits > 1 {
        let between = u32::midpoint(fits, too_large);
        if fits_at(between) { fits = between } else { too_large = between }
    }
    fits_at(fits);
}

fn fit_all() {
    let lists = document().get_elements_by_class_name("wall-fit");
    (0..lists.length()).filter_map(|at| lists.item(at)).for_each(|list| fit(list.unchecked_ref()));
}

/// Now, and whenever the stage changes its size or its words. It gives the way to stop.
pub fn keep_fitted(stage: &Element) -> Option<impl FnOnce() + use<>> {
    let refit = shell::listener(fit_all);
    let resizes = ResizeObserver::new(refit.unchecked_ref()).ok()?;
    let changes = MutationObserver::new(refit.unchecked_ref()).ok()?;
    let words = MutationObserverInit::new();
    words.set_subtree(true);
    words.set_child_list(true);
    words.set_character_data(true);
    changes.observe_with_options(stage, &words).ok()?;
    resizes.observe(stage);
    fit_all();
    Some(move || {
        resizes.disconnect();
        changes.disconnect();
    })
}

/// Safari before 16.4 has only the prefixed names.
pub fn toggle_full_screen() {
    let either = |owner: &JsValue, names: [&str; 2]| {
        names.iter().find_map(|&name| Reflect::get(owner, &name.into()).ok().filter(JsValue::is_truthy))
    };
    let (owner, names): (JsValue, _) =
        match either(&document(), ["fullscreenElement", "webkitFullscreenElement"]) {
            Some(_) => (document().into(), ["exitFullscreen", "webkitExitFullscreen"]),
            None => (document_element().into(), ["requestFullscreen", "webkitRequestFullscreen"]),
        };
    if let Some(toggle) = either(&owner, names) {
        toggle.unchecked_ref::<Function>().call0(&owner).ok();
    }
}
