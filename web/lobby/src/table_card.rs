//! What an event link comes as: a card for the table, the link itself, and HTML for a site.

use chaos_rules::link::{Invitation, Invites, Occasion};
use kit::{
    files::{shareable, shareable_as},
    invitation::terms,
    qr::qr_code,
    shell,
    widgets::{alert, bullets, button, link, tapped},
};
use yew::prelude::*;

use crate::local;

pub fn view<R: Invites>(draft: &Invitation<R>, occasion: &Occasion) -> Html {
    let address = draft.announcement(&shell::app_address(), occasion);
    // What is offered is what a player's phone would read.
    let read = Invitation::<R>::read(&address)
        .and_then(|read| read.check_not_over(shell::device_time()).map(|_| read));
    let invitation = match read {
        Ok(invitation) => invitation,
        Err(refusal) => return alert(&refusal.message),
    };
    let heading = invitation.setup.event().map(|event| event.heading()).unwrap_or_default();
    let (href, title) = (escaped(&address), escaped(&heading));
    let frame = format!(
        r#"<iframe src="{href}" title="{title}" width="390" height="720" style="max-width:100%;border:0" allow="screen-wake-lock; clipboard-write; web-share"></iframe>"#
    );
    html! {
        <div class="stack">
            <section class="card table-card">
                <p class="eyebrow">{ R::NAME }</p>
                <h2>{ &heading }</h2>
                { bullets("terms", &facts(&invitation, occasion)) }
                { qr_code(&address, "Event link code").unwrap_or_else(|| alert("The link is too long for a code. Shorten the note.")) }
                <p class="scan">{ "Scan to open this table. It needs no account, and no signal once it has loaded." }</p>
                { bullets("terms", &R::in_brief()) }
                { terms(&invitation.setup) }
                <p class="hint">{ "Chaos Companion is an unofficial aid." }</p>
            </section>
            <div class="row">
                { button("button", "Print the card", tapped(shell::print)) }
                { link("button", "Try the link".into(), local(&address)) }
            </div>
            { shareable("Link", &address) }
            { shareable_as("HTML for a link", "Copy HTML for a link", &format!(r#"<a href="{href}">{title}: open your table</a>"#)) }
            { shareable_as("HTML for a frame", "Copy HTML for a frame", &frame) }
        </div>
    }
}

/// When, where and who, as far as the link says.
fn facts<R: Invites>(invitation: &Invitation<R>, occasion: &Occasion) -> Vec<String> {
    let date = occasion.date.map(|date| shell::date_and_time(js_sys::Date::parse(&date.to_string())));
    let ends = invitation.ends.map(|ends| format!("Time is called: {}", shell::date_and_time(ends as f64)));
    let place = Some(occasion.place.to_string()).filter(|place| !place.is_empty());
    [date, place, invitation.setup.line_up(), ends].into_iter().flatten().collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
