//! Handing a game to another phone.

use crate::prelude::*;
use chaos_rules::{
    archive::AnyGame,
    link::{
        MAX_LINK_BYTES, Query,
        handover::{self, ROOM_IN_A_CODE},
    },
    log::{Millis, Slot},
};

use super::{go_on, opened, ticket, use_running_clock};

/// A code holds the time left when it was drawn. Drawn more often, it would change under the other camera.
const REDRAW_MS: u32 = 5000;

async fn wanted(query: Query) -> Result<Box<dyn AnyGame>, Message> {
    let none = || say!("handover-no-game");
    let listed = match (query.text("id"), query.text("game").and_then(Slot::with_key)) {
        (Some(id), _) => library().find(id).await.map_err(unanswered)?,
        (None, Some(slot)) => {
            library().find_live(slot).await.map_err(unanswered)?.filter(|listed| !listed.deleted)
        }
        (None, None) => None,
    };
    let mut game = opened(&listed.ok_or_else(none)?).await.map_err(unanswered)??;
    game.take_clock(&SHARED_CLOCK.get());
    Ok(game)
}

#[component]
pub fn Send(route: &Route) -> Html {
    let opened = use_loaded(Query::parse(&route.fragment).unwrap_or_default(), wanted);
    let game = opened.as_ref().and_then(|opened| opened.as_ref().ok());
    use_running_clock(game.map(|game| &**game), REDRAW_MS);
    let gone = use_state(|| None::<Html>);
    let (body, dock) = match (&*gone, &*opened) {
        (Some(gone), _) => return gone.clone(),
        (None, None) => return Html::default(),
        (None, Some(Err(cause))) => (
            html! { <>{ alert(&word(cause)) }{ way_out(&shell::app_address(), &t!("handover-open-app")) }</> },
            None,
        ),
        (None, Some(Ok(game))) => {
            let (id, afterwards, gone) = (game.id().to_owned(), handed_over(&**game), gone.setter());
            // This phone cannot know that its code was scanned.
            let give_up = tapped(move || {
                set_deleted(&id, true);
                gone.set(Some(afterwards.clone()));
            });
            let is_under_way = game.slot().is_some() && !game.summary().finished;
            (
                codes(&**game, shell::now()),
                is_under_way.then(|| button("button", &t!("handover-done"), give_up)),
            )
        }
    };
    screen("", titled(&t!("kit-hand-over")), &[body], dock.as_slice())
}

fn handed_over(game: &dyn AnyGame) -> Html {
    let (id, slot, summary) = (game.id().to_owned(), game.slot(), game.summary());
    let body = [
        ticket::view(game.kind(), &summary.title, &summary.status, Html::default()),
        html! { <p class="note" role="status">{ t!("handover-gone") }</p> },
        button("button", &t!("handover-take-back"), tapped(move || go_on(slot, &id, false))),
    ];
    let home = link("button primary", t!("common-home").into(), Page::Home.address());
    screen("narrow taking-over", titled(&t!("kit-hand-over")), &body, &[home])
}

/// Inside another site's frame the app has storage of its own, so a game gets out only by hand-over.
fn way_out(address: &str, label: &str) -> Html {
    html! {
        if shell::is_framed() {
            <a class="button primary" href={address.to_owned()} target="_blank" rel="noopener">{ label }</a>
        }
    }
}

fn codes(game: &dyn AnyGame, now: Millis) -> Html {
    let (app, id) = (shell::app_address(), game.id().to_owned());
    let export = button("button", &t!("handover-export"), tapped(move || shell::export_game(&id)));
    let written = |room| handover::write(game, &app, room, now);
    let (code, link) = match (written(ROOM_IN_A_CODE), written(MAX_LINK_BYTES)) {
        (Ok(code), Ok(link)) => (code, link),
        (Err(refusal), _) | (_, Err(refusal)) => {
            return html! { <>{ alert(&word(&refusal.reason)) }{ export }</> };
        }
    };
    let summary = game.summary();
    html! {
        <div class="code-page handover">
            { ticket::view(game.kind(), &summary.title, &summary.status, way_out(&link.link, &t!("handover-to-app"))) }
            <div class="stack handover-code">
                if let Some(picture) = qr_code(&code.link, &t!("handover-code")) {
                    <div class="code-frame">{ picture }</div>
                    <p class="handover-call">{ t!("handover-scan") }</p>
                    if !code.has_log {
                        { hint(&t!("handover-code-without-log")) }
                    }
                } else {
                    { alert(&t!("handover-too-large")) }
                }
            </div>
            <div class="stack">
                if game.clock(now).is_some() && game.shared_clock().is_none() {
                    <p class="note">{ with_icon("clock", &t!("handover-clock-goes-on")) }</p>
                }
                <section class="card">
                    <h2>{ t!("handover-other-ways") }</h2>
                    { shareable(&t!("card-link"), &t!("card-copy-link"), &link.link) }
                    if !link.has_log {
                        { hint(&t!("handover-link-without-log")) }
                    }
                    { export }
                </section>
            </div>
        </div>
    }
}
