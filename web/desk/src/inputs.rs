//! Input that is read as it is typed, or sent with a button. The kit's fields commit when they are left.

use chaos_rules::Refusal;
use kit::widgets::text;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

pub fn line(label: &str, value: &str, numeric: bool, typed: Callback<String>) -> Html {
    let oninput = typed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! {
        <label class="field">
            { text("span", "", label) }
            <input {oninput} value={value.to_owned()} inputmode={numeric.then_some("numeric")} autocomplete="off" />
        </label>
    }
}

pub fn area(label: &str, placeholder: &'static str, value: &UseStateHandle<String>) -> Html {
    let state = value.clone();
    let oninput =
        move |event: InputEvent| state.set(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <label class="field">
            { text("span", "", label) }
            <textarea {oninput} {placeholder} rows="5" spellcheck="false" value={(**value).clone()} />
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

pub fn send_button(class: &'static str, label: &str) -> Html {
    html! { <button {class}>{ label }</button> }
}

fn error(refusal: Option<&Refusal>) -> Html {
    html! { <p class="error" role="alert">{ refusal.map_or("", |refusal| &refusal.message) }</p> }
}

#[derive(PartialEq, Properties)]
struct Props {
    label: &'static str,
    verb: &'static str,
    send: Callback<String, Result<(), Refusal>>,
}

/// One line and its button. It empties for the next line, or keeps a refused one.
pub fn entry(
    label: &'static str,
    verb: &'static str,
    send: impl Fn(String) -> Result<(), Refusal> + 'static,
) -> Html {
    html! { <Entry {label} {verb} send={Callback::from(send)} /> }
}

#[component]
fn Entry(Props { label, verb, send }: &Props) -> Html {
    let state = use_state(|| (String::new(), None));
    let (typed, refusal) = &*state;
    let setter = state.setter();
    let parts = [
        line(label, typed, false, Callback::from(move |typed| setter.set((typed, None)))),
        send_button("button", verb),
        error(refusal.as_ref()),
    ];
    let (typed, send) = (typed.clone(), send.clone());
    form("entry", &parts, move || match send.emit(typed.clone()) {
        Ok(()) => state.set((String::new(), None)),
        Err(refusal) => state.set((typed.clone(), Some(refusal))),
    })
}
