//! Typed input. A field commits when it is left, and keeps what was typed if that is refused or cut short.

use std::{fmt::Display, rc::Rc, str::FromStr};

use chaos_rules::{refusal::Refusal, text::Text};
use web_sys::HtmlInputElement;

use crate::{kit::drafts::Key, prelude::*};

type Commit = Rc<dyn Fn(&str) -> Result<(), Refusal>>;

#[derive(Clone, Properties)]
pub struct Field {
    label: String,
    /// The label on screen, where the place says the rest.
    caption: Option<String>,
    value: String,
    placeholder: String,
    numeric: bool,
    is_open: bool,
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
        Self {
            label: label.into(),
            caption: None,
            value,
            placeholder: String::new(),
            numeric: false,
            is_open: true,
            commit,
        }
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

    /// Otherwise it is somebody else's to fill in, and is only shown.
    pub fn open_if(self, is_open: bool) -> Self {
        Self { is_open, ..self }
    }

    pub fn view(self) -> Html {
        if self.is_open {
            return html! { <Input ..self /> };
        }
        let value = if self.value.is_empty() { "?".into() } else { self.value };
        html! { <div class="field"><span>{ self.caption.unwrap_or(self.label) }</span>{ " " }<b>{ value }</b></div> }
    }
}

/// What is being typed, which a redraw of the clock must not wipe.
struct Input {
    key: Key<String>,
    typed: Option<String>,
    trouble: Option<Trouble>,
}

enum Trouble {
    Refused(Message),
    /// It was typed before a reload, or before its sheet was closed.
    Unsaved,
}

enum Edit {
    Typed(String),
    Committed(Result<(), Refusal>),
}

impl Input {
    fn of(field: &Field) -> Self {
        let key = drafts::field(&field.label, &field.value);
        let typed = Some(key.get()).filter(|typed| !typed.is_empty() && *typed != field.value);
        Self { key, trouble: typed.as_ref().map(|_| Trouble::Unsaved), typed }
    }
}

impl Component for Input {
    type Message = Edit;
    type Properties = Field;

    fn create(context: &Context<Self>) -> Self {
        Self::of(context.props())
    }

    fn update(&mut self, _: &Context<Self>, edit: Edit) -> bool {
        match edit {
            Edit::Typed(typed) => {
                self.key.keep(&typed);
                self.typed = Some(typed);
            }
            Edit::Committed(Ok(())) => (self.typed, self.trouble) = (None, None),
            Edit::Committed(Err(refusal)) => self.trouble = Some(Trouble::Refused(refusal.reason)),
        }
        true
    }

    fn changed(&mut self, context: &Context<Self>, old: &Field) -> bool {
        if old.value != context.props().value || old.label != context.props().label {
            *self = Self::of(context.props());
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let field = context.props();
        let shown = self.typed.as_ref().unwrap_or(&field.value).clone();
        let (key, Field { commit, numeric, .. }) = (self.key.clone(), field.clone());
        let commit = context.link().callback(move |typed: String| {
            let result = commit(&typed);
            // A refused number would only hide the real one, but refused words can be shortened.
            if result.is_ok() || numeric {
                key.forget();
            }
            Edit::Committed(result)
        });
        let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
        let oninput = context.link().callback(move |event: InputEvent| Edit::Typed(typed(&event)));
        let onchange = commit.reform(move |event: Event| typed(&event));
        html! {
            <>
                <label class="field">
                    <span>{ field.caption.as_ref().unwrap_or(&field.label) }</span>
                    <input {oninput} {onchange} value={shown.clone()}
                        aria-label={field.label.clone()} aria-invalid={self.trouble.is_some().then_some("true")}
                        placeholder={field.placeholder.clone()} inputmode={field.numeric.then_some("numeric")}
                        autocomplete="off" enterkeyhint="done" />
                </label>
                if let Some(trouble) = &self.trouble {
                    <p class="error" role="alert">{ trouble.view(commit.reform(move |_| shown.clone())) }</p>
                }
            </>
        }
    }
}

impl Trouble {
    fn view(&self, save: Callback<MouseEvent>) -> Html {
        match self {
            Self::Refused(cause) => t!("kit-field-refused", cause).into(),
            Self::Unsaved => {
                html! { <>{ t!("kit-field-unsaved") }{ " " }{ button("button", &t!("kit-save-it"), save) }</> }
            }
        }
    }
}
