//! Small pieces of markup.

use crate::prelude::*;

pub fn hint(words: &str) -> Html {
    html! { <p class="hint">{ words }</p> }
}

/// A warning or an error, which screen readers hear when it appears.
pub fn alert(words: &str) -> Html {
    html! { <p class="note alert" role="alert">{ icon("warning") }<span>{ words }</span></p> }
}

pub fn bullets(class: &'static str, lines: &[String]) -> Html {
    html! { <ul {class}>for line in lines { <li>{ line }</li> }</ul> }
}

/// A titled group on a screen.
pub fn card(title: &str, children: &[Html]) -> Html {
    html! { <section class="card"><h2>{ title }</h2>{ all(children) }</section> }
}

/// Content that stays folded away until it is wanted.
pub fn folded(title: &str, children: &[Html]) -> Html {
    html! { <details class="folded"><summary>{ title }</summary><div class="stack">{ all(children) }</div></details> }
}

pub(crate) fn all(children: &[Html]) -> Html {
    children.iter().cloned().collect()
}

/// A symbol of `web/shell/icons.svg`.
pub fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><@{"use"} href={format!("#i-{name}")} /></svg> }
}

pub fn tapped(handler: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |_| handler())
}

/// A button, for the cases that `button` and `icon_button` do not cover.
#[derive(Default)]
pub struct Button {
    pub class: Classes,
    pub content: Html,
    /// What screen readers say, where the content does not say it.
    pub label: Option<String>,
    pub pressed: Option<bool>,
    /// It looks unavailable, but still takes a tap, so that the refusal can say why.
    pub refused: bool,
    /// Left out of the Tab order, where a neighbour does the same job for a keyboard.
    pub skipped: bool,
    pub onclick: Callback<MouseEvent>,
}

impl Button {
    pub fn new(class: &'static str, content: Html, onclick: Callback<MouseEvent>) -> Self {
        Self { class: class.into(), content, onclick, ..Self::default() }
    }

    pub fn named(self, label: &str) -> Self {
        Self { label: Some(label.to_owned()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn refused(self, refused: bool) -> Self {
        Self { refused, ..self }
    }

    /// With one more class, such as a House's colour.
    pub fn also(self, class: impl Into<Classes>) -> Self {
        Self { class: classes!(self.class, class.into()), ..self }
    }

    pub fn view(self) -> Html {
        html! {
            <button type="button" class={classes!(self.class, self.refused.then_some("refused"))}
                aria-label={self.label} aria-pressed={self.pressed.map(|pressed| pressed.to_string())}
                tabindex={self.skipped.then_some("-1")} onclick={self.onclick}>{ self.content }</button>
        }
    }
}

/// `class` is "button", with "primary", "quiet" or "danger" where they apply.
pub fn button(class: &'static str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    Button::new(class, label.into(), onclick).view()
}

pub fn icon_button(name: &str, label: &str, onclick: Callback<MouseEvent>) -> Html {
    Button::new("button quiet square", icon(name), onclick).named(label).view()
}

pub fn link(class: &'static str, content: Html, href: &str) -> Html {
    html! { <a {class} href={href.to_owned()}>{ content }</a> }
}

/// For a component that may draw nothing, between two things that come and go. Without a node that stays after it,
/// Yew 0.23 inserts the one before the other that it has just removed, and panics (yewstack/yew#4092).
pub fn anchored(component: Html) -> Html {
    html! { <>{ component }{ "" }</> }
}

pub fn with_icon(name: &str, label: &str) -> Html {
    html! { <>{ icon(name) }<span>{ label }</span></> }
}

/// A named group of buttons.
pub fn group(class: &'static str, label: &str, children: &[Html]) -> Html {
    html! { <div {class} role="group" aria-label={label.to_owned()}>{ all(children) }</div> }
}

/// One of a few values, as a row of buttons under a label.
pub fn choices(label: &str, options: impl IntoIterator<Item = Html>) -> Html {
    let options: Html = options.into_iter().collect();
    group(
        "choices",
        label,
        &[html! { <><span class="label">{ label }</span><div class="options">{ options }</div></> }],
    )
}

pub fn choice(label: &str, chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    Button::new("button option", label.into(), onclick).pressed(chosen).view()
}

/// A checkbox with its label.
pub fn switch(label: &str, on: bool, change: impl Fn(bool) + 'static) -> Html {
    switch_beside(label.into(), on, change)
}

pub fn switch_beside(label: Html, on: bool, change: impl Fn(bool) + 'static) -> Html {
    let (checked, onchange) = (on, move |_| change(!on));
    html! { <label class="switch"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}

/// A screen's top: the way back, its title, and whatever belongs on the right.
pub fn title_bar(title: &str, end: Html) -> Html {
    html! { <header class="bar">{ icon_button("back", &t!("common-back"), tapped(route::back)) }<h1>{ title }</h1>{ end }</header> }
}

/// The same with nothing on the right.
pub fn titled(title: &str) -> Html {
    title_bar(title, Html::default())
}

/// The screen of a link that does not open.
pub fn unopened(class: &'static str, top: Html, cause: &Message) -> Html {
    let home = link("button", t!("common-home").into(), Page::Home.address());
    screen(class, top, &[alert(&word(cause)), home], &[])
}

/// A whole screen. The dock stays in reach of a thumb while the body scrolls.
pub fn screen(class: &'static str, top: Html, body: &[Html], dock: &[Html]) -> Html {
    html! {
        <div class={classes!("screen", class)}>
            { top }
            <main class="body">{ all(body) }</main>
            if !dock.is_empty() {
                <footer class="dock">{ all(dock) }</footer>
            }
        </div>
    }
}
