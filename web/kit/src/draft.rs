//! Input that waits for its own button. Leaving it neither sends it nor loses it.

use std::ops::Deref;

use chaos_rules::refusal::Refusal;
use web_sys::HtmlInputElement;
use yew::{functional::UseForceUpdateHandle, prelude::*};

use crate::{
    shell,
    words::{Message, word},
};

/// The text that is kept under a key, through closed sheets and reloads, until it is set to nothing.
#[derive(Clone)]
pub struct Draft {
    key: String,
    text: String,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_draft(key: String) -> Draft {
    Draft { text: shell::draft(&key), key, redraw: use_force_update() }
}

impl Draft {
    pub fn set(&self, text: &str) {
        shell::keep_draft(&self.key, text);
        self.redraw.force_update();
    }
}

impl Deref for Draft {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

/// The key of the text that is pasted into the open sheet.
pub fn sheet_key() -> String {
    format!("sheet {}", shell::panel())
}

/// Forgets that text, once it has been used.
pub fn sheet_was_sent() {
    shell::keep_draft(&sheet_key(), "");
}

/// A field that is read as it is typed.
pub fn line(label: &str, value: &str, numeric: bool, typed: Callback<String>) -> Html {
    let oninput = typed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class={classes!("field", (!value.is_empty()).then_some("unsent"))}>
            <span>{ label }</span>
            <input {oninput} value={value.to_owned()} inputmode={numeric.then_some("numeric")} autocomplete="off" />
        </label>
    }
}

/// Enter in a field sends the form, like its button.
pub fn form(class: &'static str, children: &[Html], send: impl Fn() + 'static) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        send();
    };
    html! { <form {class} {onsubmit}>{ for children.iter().cloned() }</form> }
}

#[derive(PartialEq, Properties)]
pub struct EntryProps {
    /// The key of its draft.
    pub kept_as: String,
    pub label: String,
    pub verb: String,
    pub send: Callback<String, Result<(), Refusal>>,
}

/// One line and its button. It empties for the next line, or keeps a refused one.
#[component]
pub fn Entry(EntryProps { kept_as, label, verb, send }: &EntryProps) -> Html {
    let draft = use_draft(kept_as.clone());
    let refusal = use_state(Message::default);
    let typed = {
        let (draft, refusal) = (draft.clone(), refusal.setter());
        Callback::from(move |typed: String| {
            draft.set(&typed);
            refusal.set(Message::default());
        })
    };
    let parts = html! {
        <>
            { line(label, &draft, false, typed.clone()) }
            <button class="button">{ verb }</button>
            <p class="error" role="alert">{ word(&refusal) }</p>
        </>
    };
    let send = send.clone();
    form("send-line", &[parts], move || match send.emit(draft.to_string()) {
        Ok(()) => typed.emit(String::new()),
        Err(refused) => refusal.set(refused.reason),
    })
}
