//! The benchmark's baseline: one button, with the libraries that any Yew app with saves and a clock would link.

use gloo_timers::callback::Timeout;
use yew::prelude::*;

#[component]
fn Counter() -> Html {
    let saved = use_state(|| String::from("[]"));
    let mut taps: Vec<usize> = serde_json::from_str(&saved).unwrap_or_default();
    let count = taps.len();
    taps.push(count);
    let onclick = move |_| {
        let (saved, text) = (saved.clone(), serde_json::to_string(&taps).unwrap_or_default());
        Timeout::new(0, move || saved.set(text)).forget();
    };
    html! { <button class="primary" {onclick}>{ count }</button> }
}

fn main() {
    yew::Renderer::<Counter>::new().render();
}
