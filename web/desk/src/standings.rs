//! The standings, and the ways to pass them on.

use chaos_rules::{desk::Ranking, link::handover::ROOM_IN_A_CODE};
use kit::{
    files::{shareable, shareable_as},
    qr::qr_code,
    ranking::{podium, table},
    shell,
    table_card::frame_html,
    widgets::{Button, alert, folded, hint, link, tapped, with_icon},
};
use yew::prelude::*;

use crate::{LiveDesk, frame, page::Page};

pub fn view(desk: &LiveDesk) -> Html {
    let ranking = desk.ranking();
    let export = desk.on(|desk| shell::download("standings.csv", &desk.standings_csv(), "text/csv"));
    let body = html! {
        <div class="split">
            <div class="beside">
                <div class="heading">
                    <p class="eyebrow print-only">{ desk.title() }</p>
                    <h2>{ ranking.scope.heading() }</h2>
                    { hint(ranking.order_in_words()) }
                </div>
                { podium(&ranking) }
            </div>
            <div class="stack">{ table(&ranking, &ranking.rows) }</div>
            <div class="beside no-print">
                <Publication ranking={ranking.clone()} />
                { print_and_export(export) }
                { shareable("Standings", &desk.standings_text()) }
                { link("button", with_icon("trophy", "Season table"), Page::Season.address()) }
            </div>
        </div>
    };
    frame::view(desk, Page::Standings, body)
}

pub fn print_and_export(export: Callback<MouseEvent>) -> Html {
    html! {
        <div class="row">
            { Button::new("button", with_icon("print", "Print"), tapped(shell::print)).view() }
            { Button::new("button", with_icon("download", "Export CSV"), export).view() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Published {
    pub ranking: Ranking,
}

/// The link, its code and its frame. As a component, it packs the link only when the standings change.
#[component]
pub fn Publication(Published { ranking }: &Published) -> Html {
    let ways = ranking.link(&shell::app_address()).map(|link| {
        let title = format!("{}: {}", ranking.title, ranking.scope.heading());
        let code = (link.len() <= ROOM_IN_A_CODE).then(|| qr_code(&link, "Standings code")).flatten();
        html! {
            <>
                { hint("Anyone can open this link. It holds the names and figures as they stand now, so share a new one when they change.") }
                { shareable_as("Standings link", "Copy link", &link) }
                <a class="button" href={link.clone()} target="_blank">{ "See the page" }</a>
                <div>
                    { code.map(|code| folded("Show it as a code", &[code])) }
                    { folded("Put it on a website", &[shareable_as("HTML for a frame", "Copy HTML for a frame", &frame_html(&link, &title))]) }
                </div>
            </>
        }
    });
    html! {
        <section class="card">
            <h2>{ "Share as a page" }</h2>
            { ways.unwrap_or_else(|refusal| alert(&refusal.message)) }
        </section>
    }
}
