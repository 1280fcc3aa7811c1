//! What happens around a game: History, hand-over, and the making of event links.

mod history;
mod import;
mod organise;
mod receive;
mod send;

use kit::{
    route::{HOME, LobbyPage},
    widgets::{alert, link, screen},
};
use yew::prelude::*;

fn main() {
    kit::run("lobby", |route| match LobbyPage::at(&route.path) {
        Some(LobbyPage::Send) => html! { <send::Send ..route /> },
        Some(LobbyPage::Receive) => html! { <receive::Receive ..route /> },
        Some(LobbyPage::Organise) => html! { <organise::Organise /> },
        Some(LobbyPage::History) | None => html! { <history::History /> },
    });
}

/// The screen of a link that does not open.
fn unopened(top: Html, cause: &str) -> Html {
    screen("narrow", top, &[alert(cause), link("button", "Home".into(), HOME)], &[])
}
