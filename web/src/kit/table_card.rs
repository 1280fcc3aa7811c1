//! What an event's page goes out as: a link to share, a card for the table, and HTML for a site.
//! A section that shows it imports `web/kit/table-card.css`.

use chaos_rules::{
    link::{Date, Invitation, Invites, Occasion},
    log::Millis,
    refusal::Refusal,
};

use crate::{
    kit::{
        files::share_button,
        formats::day,
        invitation::terms,
        print::{self, in_print},
    },
    prelude::*,
};

pub struct Poster<R> {
    pub invitation: Invitation<R>,
    pub occasion: Occasion,
    /// What the organiser must answer or correct before there is a link.
    pub question: Option<Html>,
    /// It tells a player what the code is for.
    pub scan: Message,
}

impl<R: Invites> Poster<R> {
    /// The fields, and beside them what they make. A field keeps what it refused to itself, so `table-card.css` is what
    /// withholds the link meanwhile: it would be the one from before.
    pub fn screen(&self, title: &str, fields: Html, notice: Html, onward: Html) -> Html {
        let address = self.invitation.announcement(&shell::app_address(), &self.occasion);
        let (made, dock) = match (self.as_read(&address), &self.question) {
            (Err(refusal), _) => (Html::default(), alert(&word(&refusal.reason))),
            (_, Some(question)) => (Html::default(), question.clone()),
            (Ok(read), None) => (
                self.made(&read, &address),
                html! { <div class="share-row link-made">{ share_button("button primary", &t!("card-share"), &address) }{ onward }</div> },
            ),
        };
        let body = html! {
            <div class="columns">
                <div class="stack no-print">{ fields }</div>
                <div class="stack link-made">{ made }</div>
            </div>
        };
        let withheld = html! { <p class="note alert link-withheld">{ t!("card-withheld") }</p> };
        screen("link-maker", titled(title), &[body], &[notice, withheld, dock])
    }

    /// What is offered is what a player's phone would read.
    fn as_read(&self, address: &str) -> Result<Invitation<R>, Refusal> {
        let zone = self.occasion.date.map_or(0, |date| formats::zone_at(date.at()));
        self.invitation.check_to_announce(&self.occasion, zone, shell::now())?;
        Invitation::read(address)
    }

    /// The card and the HTML are in the language for print.
    fn made(&self, invitation: &Invitation<R>, address: &str) -> Html {
        let heading = invitation.setup.event().map(|event| event.heading()).unwrap_or_default();
        let code = in_print(|| qr_code(address, &t!("card-code")));
        let card = code.map(|code| in_print(|| card(invitation, &self.occasion, &heading, code, &self.scan)));
        let (link_html, frame_html) =
            in_print(|| (link_html(address, &heading), frame_html(address, &word(&heading))));
        let texts = [
            shareable(&t!("card-link"), &t!("card-copy-link"), address),
            shareable(&t!("card-link-html"), &t!("card-copy-link-html"), &link_html),
            shareable(&t!("card-frame-html"), &t!("card-copy-frame-html"), &frame_html),
        ];
        html! {
            <>
                { card.clone().unwrap_or_else(|| alert(&t!("card-too-long"))) }
                <div class="share-row">
                    { link("button", t!("card-try").into(), address.trim_start_matches(&shell::app_address())) }
                    if card.is_some() {
                        { button("button", &t!("card-print"), tapped(shell::print)) }
                    }
                </div>
                <div class="boxed folds no-print">
                    { folded(&t!("card-other-language"), &[print::chooser()]) }
                    { folded(&t!("card-as-text"), &texts) }
                </div>
            </>
        }
    }
}

fn card<R: Invites>(
    invitation: &Invitation<R>,
    occasion: &Occasion,
    heading: &Message,
    code: Html,
    scan: &Message,
) -> Html {
    let rules: Vec<String> = R::in_brief().iter().map(word).collect();
    html! {
        <section class="card table-card code-card" lang={print::language()} data-look={R::KIND.word()}>
            <p class="eyebrow">{ R::NAME }</p>
            <h2>{ word(heading) }</h2>
            { bullets("card-facts plain", &facts(invitation, occasion)) }
            { code }
            <p class="scan">{ word(scan) }</p>
            { bullets("terms", &rules) }
            { terms(&invitation.setup) }
            <p class="hint">{ t!("card-unofficial") }</p>
        </section>
    }
}

fn link_html(address: &str, heading: &Message) -> String {
    let (href, text) = (escaped(address), escaped(&unfenced(&t!("card-link-text", event = heading))));
    format!(r#"<a href="{href}">{text}</a>"#)
}

/// A page of the app, for another site to embed.
pub fn frame_html(address: &str, title: &str) -> String {
    let (src, title) = (escaped(address), escaped(&unfenced(title)));
    format!(
        r#"<iframe src="{src}" title="{title}" width="390" height="720" style="max-width:100%;border:0" allow="screen-wake-lock; clipboard-write; web-share"></iframe>"#
    )
}

/// When, where and who, as far as the link says.
fn facts<R: Invites>(invitation: &Invitation<R>, occasion: &Occasion) -> Vec<String> {
    let date = occasion.date.map(|date| match date {
        Date::Day(at) => day(at, false),
        Date::Local(_) | Date::Instant(_) => date_and_time(js_sys::Date::parse(&date.to_string()) as Millis),
    });
    let ends = invitation.ends.map(|ends| t!("card-ends", time = date_and_time(ends)));
    let place = Some(occasion.place.to_string()).filter(|place| !place.is_empty());
    [date, place, invitation.setup.line_up().as_ref().map(word), ends].into_iter().flatten().collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
