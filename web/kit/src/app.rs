//! A bundle's root: it draws while its route is open, and nothing otherwise.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use yew::prelude::*;

use crate::shell;

thread_local!(static BUNDLE: Cell<&'static str> = const { Cell::new("") });

/// The name of the bundle that is running.
pub(crate) fn bundle() -> &'static str {
    BUNDLE.get()
}

/// Where the app is.
#[derive(Clone, Debug, PartialEq, Properties)]
pub struct Route {
    /// Such as "/mission".
    pub path: String,
    /// The whole fragment, with its parameters.
    pub fragment: String,
    /// The open panel's name, or nothing.
    pub panel: String,
    /// Differs on every draw, so that a changed preference or facility reaches components whose route is the same.
    draw: u32,
}

struct Root {
    draws: u32,
}

#[derive(Properties)]
struct Screens {
    view: fn(Route) -> Html,
}

impl PartialEq for Screens {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Component for Root {
    type Message = ();
    type Properties = Screens;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link().clone();
        let listener = Closure::<dyn Fn()>::new(move || link.send_message(()));
        shell::on_redraw(&listener);
        // The root lives as long as the page.
        listener.forget();
        Self { draws: 0 }
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        self.draws = self.draws.wrapping_add(1);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if shell::active_bundle() != BUNDLE.get() {
            return Html::default();
        }
        let route = Route {
            path: shell::path(),
            fragment: shell::fragment(),
            panel: shell::panel(),
            draw: self.draws,
        };
        (context.props().view)(route)
    }
}

/// Starts a bundle in the element that the shell made for it.
pub fn run(bundle: &'static str, view: fn(Route) -> Html) {
    BUNDLE.set(bundle);
    yew::set_custom_panic_hook(Box::new(move |panic| {
        shell::crash(bundle, panic.payload_as_str().unwrap_or_default());
    }));
    let root = web_sys::window().and_then(|window| window.document()?.get_element_by_id(bundle));
    if let Some(root) = root {
        yew::Renderer::<Root>::with_root_and_props(root, Screens { view }).render();
    }
}

/// Takes the splash away once the screen has what it needs. `use_live` and `use_loaded` call this themselves.
#[hook]
pub fn use_ready(ready: bool) {
    use_effect_with(ready, |ready| {
        if *ready {
            shell::view_ready(BUNDLE.get());
        }
    });
}

/// Goes to the top whenever a route shows another screen. Any number that tells the screens apart will do.
#[hook]
pub fn use_screen(screen: Option<usize>) {
    use_effect_with(screen, |_| shell::arrive());
}
