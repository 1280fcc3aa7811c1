//! The standings, and the ways to pass them on.

use chaos_rules::{desk::Ranking, link::handover::ROOM_IN_A_CODE};

use crate::{
    desk::{LiveDesk, frame, winner},
    kit::{
        files::share_button,
        ranking::{podium, table},
        table_card::frame_html,
    },
    prelude::*,
};

pub fn heading(ranking: &Ranking) -> Html {
    html! {
        <div class="heading">
            <p class="eyebrow print-only">{ word(&ranking.name()) }</p>
            <h2>{ word(&ranking.scope.heading()) }</h2>
            { hint(&word(&ranking.order_in_words())) }
        </div>
    }
}

pub fn view(desk: &LiveDesk) -> Html {
    let ranking = desk.ranking();
    let export = desk.on(|desk| shell::download("standings.csv", &desk.standings_csv(), "text/csv"));
    let body = html! {
        <div class="split">
            <div class="beside">
                { heading(&ranking) }
                { winner::roll_offs(desk) }
                { podium(&ranking) }
                { winner::prizes(desk, &ranking) }
            </div>
            <div class="stack">{ table(&ranking, &ranking.rows) }</div>
            <div class="beside no-print">
                <section class="card">
                    { shareable(&t!("desk-standings"), &t!("season-copy-standings"), &word(&desk.standings_text())) }
                    { print_and_export(export) }
                </section>
                <Publication ranking={ranking.clone()} />
                { link("button", with_icon("trophy", &t!("season-title")), Page::Season.address()) }
            </div>
        </div>
    };
    frame::view(desk, Page::DeskStandings, body)
}

pub fn print_and_export(export: Callback<MouseEvent>) -> Html {
    html! {
        <div class="row">
            { Button::new("button", with_icon("print", &t!("common-print")), tapped(shell::print)).view() }
            { Button::new("button", with_icon("download", &t!("season-export")), export).view() }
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
    use_language();
    let ways = ranking.link(&shell::app_address()).map(|link| {
        let title = t!("season-frame-title", name = ranking.name(), heading = ranking.scope.heading());
        let code = (link.len() <= ROOM_IN_A_CODE).then(|| qr_code(&link, &t!("season-code"))).flatten();
        let texts = [
            shareable(&t!("season-link"), &t!("card-copy-link"), &link),
            shareable(&t!("card-frame-html"), &t!("card-copy-frame-html"), &frame_html(&link, &title)),
        ];
        html! {
            <>
                { hint(&t!("season-link-hint")) }
                { share_button("button", &t!("common-share"), &link) }
                <a class="button" href={link.clone()} target="_blank">{ t!("card-try") }</a>
                <div>
                    { code.map(|code| folded(&t!("season-show-code"), &[code])) }
                    { folded(&t!("card-as-text"), &texts) }
                </div>
            </>
        }
    });
    card(&t!("season-share"), &[ways.unwrap_or_else(|refusal| alert(&word(&refusal.reason)))])
}
