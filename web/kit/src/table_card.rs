//! What an event link comes as: a card for the table, the link itself, and HTML for a site.
//! A bundle that shows it imports `web/kit/table-card.css`.

use chaos_rules::link::{Date, Invitation, Invites, Occasion};
use yew::prelude::*;

use crate::{
    event_form::part,
    field::Field,
    files::{shareable, shareable_as},
    invitation::terms,
    qr::qr_code,
    shell,
    widgets::{alert, bullets, button, link, tapped},
};

/// The fields, and beside them what they make. A field keeps what it refused to itself, so `table-card.css` is what
/// withholds the link meanwhile: it would be the one from before.
pub fn link_maker(fields: Html, made: Html) -> Html {
    html! {
        <div class="columns link-maker">
            <div class="stack no-print">{ fields }</div>
            <div class="link-made">{ made }</div>
            <p class="note link-withheld">{ "Correct the marked field first. The card and the link then come back." }</p>
        </div>
    }
}

pub fn occasion_fields(occasion: &Occasion, change: &Callback<Occasion>) -> Html {
    let date = part(occasion, change, |it, typed: String| it.date = typed.parse().ok());
    let place = part(occasion, change, |it, place| it.place = place);
    let typed = occasion.date.as_ref().map(Date::to_string).unwrap_or_default();
    html! {
        <>
            { date_field("Date and time", typed, date.into()) }
            { Field::text("Place", &occasion.place, place).view() }
        </>
    }
}

pub fn date_field(label: &str, value: String, change: Callback<String>) -> Html {
    let typed = |event: Event| event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="datetime-local" {value} onchange={change.reform(typed)} />
        </label>
    }
}

/// `scan` tells a player what the code is for.
pub fn view<R: Invites>(draft: &Invitation<R>, occasion: &Occasion, scan: &str) -> Html {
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
    html! {
        <div class="stack">
            { shareable("Link", &address) }
            <section class="card table-card">
                <p class="eyebrow">{ R::NAME }</p>
                <h2>{ &heading }</h2>
                { bullets("terms", &facts(&invitation, occasion)) }
                { qr_code(&address, "Event link code").unwrap_or_else(|| alert("The link is too long for a code. Shorten the note or the rulings on cards.")) }
                <p class="scan">{ scan }</p>
                { bullets("terms", &R::in_brief()) }
                { terms(&invitation.setup) }
                <p class="hint">{ "Chaos Companion is an unofficial aid." }</p>
            </section>
            <div class="row">
                { button("button", "Print the card", tapped(shell::print)) }
                { link("button", "Try the link".into(), address.trim_start_matches(&shell::app_address())) }
            </div>
            { shareable_as("HTML for a link", "Copy HTML for a link", &format!(r#"<a href="{href}">{title}: open your table</a>"#)) }
            { shareable_as("HTML for a frame", "Copy HTML for a frame", &frame_html(&address, &heading)) }
        </div>
    }
}

/// A page of the app, for another site to embed.
pub fn frame_html(address: &str, title: &str) -> String {
    let (src, title) = (escaped(address), escaped(title));
    format!(
        r#"<iframe src="{src}" title="{title}" width="390" height="720" style="max-width:100%;border:0" allow="screen-wake-lock; clipboard-write; web-share"></iframe>"#
    )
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
