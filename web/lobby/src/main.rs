//! What happens around a game: History, hand-over, result cards, and the making of event links.

mod handover;
mod history;
mod import;
mod organise;
mod result_card;
mod table_card;

use kit::{
    shell,
    widgets::{alert, link, screen},
};
use yew::prelude::*;

fn main() {
    kit::run("lobby", |route| match route.path.as_str() {
        "/send" => html! { <handover::Send ..route /> },
        "/handover" => html! { <handover::Receive ..route /> },
        "/result" => html! { <result_card::Card ..route /> },
        "/organise" => html! { <organise::Organise /> },
        _ => html! { <history::History /> },
    });
}

/// A kind's route shows the game in its slot, except that a fleet goes by its id.
fn route_of(kind: &str, id: &str) -> String {
    if kind == "fleet" { format!("#/fleet?id={id}") } else { format!("#/{kind}") }
}

fn kind_name(kind: &str) -> &'static str {
    match kind {
        "mission" => "Mission",
        "council" => "Council",
        "fleet" => "Fleet",
        "desk" => "Event",
        _ => "Unknown",
    }
}

/// An address in this app, as a link that stays in the page.
fn local(address: &str) -> &str {
    address.strip_prefix(&shell::app_address()).unwrap_or(address)
}

/// The screen of a link that does not open.
fn unopened(top: Html, cause: &str) -> Html {
    screen("narrow", top, &[alert(cause), link("button", "Home".into(), "#/")], &[])
}
