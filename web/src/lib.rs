//! The app. `root` draws whichever section the address names, and each folder is named after what it shows.

mod banners;
mod council;
mod desk;
mod event;
mod fleet;
mod handover;
mod history;
mod home;
mod kit;
mod mission;
mod phones;
mod prelude;
mod reports;
mod room;
mod root;
mod sections;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| kit::shell::crash(&panic.to_string())));
    if let Some(screen) = gloo_utils::document().get_element_by_id("screen") {
        yew::Renderer::<root::Root>::with_root(screen).render();
    }
}
