//! What happens around a game: History, hand-over, and the making of event links.

mod history;
mod import;
mod organise;
mod receive;
mod send;
mod ticket;

use chaos_rules::archive::AnyGame;
use gloo_timers::callback::Timeout;
use kit::{
    route::{HOME, LobbyPage},
    shell, t,
    widgets::{alert, link, screen},
    words::{Message, word},
};
use yew::prelude::*;

fn main() {
    kit::run("lobby", |route| match LobbyPage::at(&route.path) {
        Some(LobbyPage::Send) => html! { <send::Send ..route /> },
        Some(LobbyPage::Receive) => html! { <receive::Receive ..route /> },
        Some(LobbyPage::Organise) => html! { <organise::Organise ..route /> },
        Some(LobbyPage::History) | None => html! { <history::History /> },
    });
}

/// Draws a screen again after a while, for as long as its game's clock runs.
#[hook]
fn use_running_clock(game: Option<&dyn AnyGame>, every_ms: u32) {
    let is_running = game.and_then(|game| game.clock(shell::now())).is_some_and(|clock| clock.is_running());
    let redraw = use_force_update();
    use_effect(move || {
        let timer = is_running.then(|| Timeout::new(every_ms, move || redraw.force_update()));
        move || drop(timer)
    });
}

/// The screen of a link that does not open.
fn unopened(top: Html, cause: &Message) -> Html {
    screen("narrow", top, &[alert(&word(cause)), link("button", t!("common-home").into(), HOME)], &[])
}
