//! Text that leaves the app, and files that enter it.

use chaos_rules::fleet;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::{
    shell,
    widgets::{button, div, tapped, text, when},
};

/// Why a chosen file gave no bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unread {
    /// It is over the limit, and was not read at all.
    TooLarge,
    Unreadable,
}

pub fn file_button(label: &str, limit: usize, chosen: Callback<Result<Vec<u8>, Unread>>) -> Html {
    let onchange = move |event: Event| {
        let (input, chosen): (HtmlInputElement, _) = (event.target_unchecked_into(), chosen.clone());
        spawn_local(async move {
            chosen.emit(match shell::read_chosen_file(&input, limit).await {
                nothing if nothing.is_undefined() => Err(Unread::Unreadable),
                size if size.as_f64().is_some() => Err(Unread::TooLarge),
                bytes => Ok(js_sys::Uint8Array::new(&bytes).to_vec()),
            });
        });
    };
    html! { <label class="button file"><input type="file" {onchange} />{ label }</label> }
}

/// Gives the text of a chosen fleet file, or why there is none.
pub fn fleet_file_button(read: &Callback<Result<String, String>>) -> Html {
    let chosen = read.reform(|file: Result<Vec<u8>, Unread>| match file {
        Ok(bytes) => fleet::decode(&bytes).map_err(|refusal| refusal.message),
        Err(Unread::TooLarge) => Err(fleet::TOO_LARGE.into()),
        Err(Unread::Unreadable) => {
            Err("The file could not be read. Choose it again, or paste its text.".into())
        }
    });
    file_button("Choose a file", fleet::MAX_FILE_BYTES, chosen)
}

#[derive(PartialEq, Properties)]
struct Shared {
    label: String,
    content: String,
    rows: usize,
}

/// Text to pass on: readable, with Copy, and with Share where the device has it.
pub fn shareable(label: &str, content: &str) -> Html {
    let rows = (content.lines().count() + 1).clamp(3, 6);
    html! { <Shareable label={label.to_owned()} content={content.to_owned()} {rows} /> }
}

#[component]
fn Shareable(Shared { label, content, rows }: &Shared) -> Html {
    // The outcome belongs to the text that was copied, not to a later one.
    let copied = use_state(|| None::<(String, bool)>);
    let outcome = copied.as_ref().filter(|(text, _)| text == content).map(|(_, worked)| *worked);
    let (to_copy, to_share) = (content.clone(), content.clone());
    let copy = tapped(move || {
        let (content, copied) = (to_copy.clone(), copied.clone());
        spawn_local(async move {
            let worked = shell::copy(&content).await.is_truthy();
            shell::announce(if worked { "Copied" } else { "Not copied" });
            copied.set(Some((content, worked)));
        });
    });
    let noun = if label.starts_with("HTML") { label.clone() } else { label.to_lowercase() };
    let buttons = [
        button("button", &if outcome == Some(true) { "Copied".into() } else { format!("Copy {noun}") }, copy),
        when(shell::can_share(), || button("button", "Share", tapped(move || shell::share(&to_share)))),
    ];
    html! {
        <div class="stack no-print">
            <label class="field">
                { text("span", "", label) }
                <textarea class="shared" readonly=true rows={rows.to_string()} value={content.clone()} />
            </label>
            { div("row", &buttons) }
            { when(outcome == Some(false), || text("p", "error", "The browser would not copy. Select the text instead.")) }
        </div>
    }
}
