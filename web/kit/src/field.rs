//! Typed input. A field commits when it is left, and keeps what was typed if that is refused.

use std::{fmt::Display, rc::Rc, str::FromStr};

use chaos_rules::{Refusal, text::Text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::widgets::text;

type Commit = Rc<dyn Fn(&str) -> Result<(), Refusal>>;

#[derive(Clone, Properties)]
pub struct Field {
    label: String,
    /// The label on screen, where the place says the rest.
    caption: Option<String>,
    value: String,
    placeholder: String,
    numeric: bool,
    commit: Commit,
}

/// The handler closes over its draw's state, so it is always the newest that counts.
impl PartialEq for Field {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

impl Field {
    pub fn new(label: &str, value: String, commit: Commit) -> Self {
        Self { label: label.into(), caption: None, value, placeholder: String::new(), numeric: false, commit }
    }

    pub fn text<const MAX: usize>(
        label: &str,
        value: &Text<MAX>,
        commit: impl Fn(Text<MAX>) + 'static,
    ) -> Self {
        Self::new(label, value.to_string(), Rc::new(move |typed| typed.parse().map(&commit)))
    }

    /// A number that may be left empty.
    pub fn number<T>(label: &str, value: Option<T>, commit: impl Fn(Option<T>) + 'static) -> Self
    where
        T: Display + FromStr<Err = Refusal>,
    {
        let read = |typed: &str| (!typed.trim().is_empty()).then(|| typed.parse()).transpose();
        let value = value.map(|value| value.to_string()).unwrap_or_default();
        Self { numeric: true, ..Self::new(label, value, Rc::new(move |typed| read(typed).map(&commit))) }
    }

    /// A number that, once given, cannot be emptied.
    pub fn required<T>(label: &str, value: Option<T>, commit: impl Fn(T) + 'static) -> Self
    where
        T: Display + FromStr<Err = Refusal> + 'static,
    {
        Self { commit: Rc::new(move |typed| typed.parse().map(&commit)), ..Self::number(label, value, drop) }
    }

    pub fn placeholder(self, placeholder: &str) -> Self {
        Self { placeholder: placeholder.into(), ..self }
    }

    pub fn caption(self, caption: &str) -> Self {
        Self { caption: Some(caption.into()), ..self }
    }

    pub fn view(self) -> Html {
        html! { <Input ..self /> }
    }
}

/// What is being typed, which a redraw of the clock must not wipe.
#[derive(Default)]
struct Input {
    typed: Option<String>,
    error: Option<String>,
}

enum Edit {
    Typed(String),
    Committed(Result<(), Refusal>),
}

impl Component for Input {
    type Message = Edit;
    type Properties = Field;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Typed(typed) => self.typed = Some(typed),
            Edit::Committed(Ok(())) => *self = Self::default(),
            Edit::Committed(Err(refusal)) => self.error = Some(refusal.message),
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Field) -> bool {
        if old.value != context.props().value || old.label != context.props().label {
            *self = Self::default();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let field = context.props();
        let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
        let commit = Rc::clone(&field.commit);
        let oninput = context.link().callback(move |event: InputEvent| Edit::Typed(typed(&event)));
        let onchange = context.link().callback(move |event: Event| Edit::Committed(commit(&typed(&event))));
        html! {
            <>
                <label class="field">
                    { text("span", "", field.caption.as_ref().unwrap_or(&field.label)) }
                    <input {oninput} {onchange} value={self.typed.as_ref().unwrap_or(&field.value).clone()}
                        aria-label={field.label.clone()} aria-invalid={self.error.is_some().then_some("true")}
                        placeholder={field.placeholder.clone()} inputmode={field.numeric.then_some("numeric")}
                        autocomplete="off" enterkeyhint="done" />
                </label>
                if let Some(error) = &self.error {
                    <p class="error" role="alert">{ error }{ " Nothing was changed." }</p>
                }
            </>
        }
    }
}
