//! The round's code: for the big screen, for a desk that has none, and as a link for a chat.

use chaos_rules::link::{CODE_BYTES, MAX_LINK_BYTES, Part, RoundCode, SharedClock};
use kit::{
    files::shareable_as,
    panel,
    qr::qr_code,
    shell,
    widgets::{folded, hint},
};
use yew::prelude::*;

use crate::{LiveDesk, slips};

/// By the device's time, which the phones share. It stays the same while the clock ticks.
pub fn of(desk: &LiveDesk) -> Option<RoundCode> {
    let code = desk.with_game(|game| game.round_code(desk.now))?;
    let ends = code.clock.and_then(SharedClock::ends).map(shell::in_device_time);
    let clock = ends.map(SharedClock::Ends).or(code.clock);
    Some(RoundCode { starts: code.starts.map(shell::in_device_time), clock, ..code })
}

pub fn panel(desk: &LiveDesk) -> Html {
    let body = match of(desk) {
        Some(code) => [html! { <Offered {code} /> }, slips::clock_advice(desk)],
        None => [slips::nothing_to_show(desk), Html::default()],
    };
    panel::panel("Round's code", &body)
}

#[derive(PartialEq, Properties)]
struct Props {
    code: RoundCode,
}

/// A component, so that a tick of the clock does not draw the codes again.
#[component]
fn Offered(Props { code }: &Props) -> Html {
    let app = shell::app_address();
    let (links, codes) = (code.parts(&app, MAX_LINK_BYTES), code.parts(&app, CODE_BYTES));
    let link = |part: &Part| match links.len() {
        1 => shareable_as("Link for a chat", "Copy the round's link", &part.link),
        _ => shareable_as(&format!("Link for {}", served(part)), "Copy this link", &part.link),
    };
    let picture = |part: &Part| {
        let label = if codes.len() == 1 { "everyone".into() } else { served(part) };
        let picture = qr_code(&part.link, &format!("QR code for {label}")).unwrap_or_default();
        if codes.len() == 1 { picture } else { folded(&format!("Code for {label}"), &[picture]) }
    };
    html! {
        <>
            { hint("Each player sees their own table and opponent, from a code or from the link.") }
            { for codes.iter().map(picture) }
            { for links.iter().map(link) }
        </>
    }
}

/// "Ada to Gus".
fn served(part: &Part) -> String {
    match &part.players[..] {
        [first, .., last] => format!("{first} to {last}"),
        few => few.iter().map(ToString::to_string).collect(),
    }
}
