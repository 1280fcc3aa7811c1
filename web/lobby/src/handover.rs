//! Handing a live game to another phone, and taking one.

use chaos_rules::{
    archive::{self, AnyGame},
    link::{
        MAX_LINK_BYTES, Query,
        handover::{self, ROOM_IN_A_CODE},
    },
    log::minutes_and_seconds,
};
use gloo_timers::callback::Timeout;
use kit::{
    Route,
    files::shareable,
    qr::qr_code,
    save_new, shell, use_loaded, use_ready,
    widgets::{alert, button, div, hint, screen, tapped, text, title_bar, when},
};
use yew::prelude::*;

use crate::{kind_name, route_of, unopened};

/// A code holds the time left when it was drawn. Drawn more often, it would change under the other camera.
const REDRAW_MS: u32 = 5000;

#[component]
pub fn Send(route: &Route) -> Html {
    let query = Query::parse(&route.fragment).unwrap_or_default();
    let opened = use_loaded(query.clone(), |query| async move {
        let saved = match query.text("id") {
            Some(id) => shell::saved_text(id).await,
            None => shell::current_text(query.text("game").unwrap_or_default()).await,
        };
        archive::open(&saved.ok_or("There is no game to hand over.")?).map_err(|error| error.to_string())
    });
    let now = shell::now();
    let game = opened.as_ref().and_then(|opened| opened.as_ref().ok());
    let is_running = game.and_then(|game| game.clock(now)).is_some_and(|clock| clock.is_running());
    let redraw = use_force_update();
    use_effect(move || {
        let timer = is_running.then(|| Timeout::new(REDRAW_MS, move || redraw.force_update()));
        move || drop(timer)
    });
    let body = match &*opened {
        None => return Html::default(),
        Some(Err(cause)) => vec![alert(cause), way_out(&shell::app_address(), "Open the full app")],
        Some(Ok(game)) => codes(&**game, now),
    };
    screen("narrow", title_bar("Hand over", Html::default()), &body, &[])
}

/// Inside another site's frame the app has storage of its own, so a game gets out only by hand-over.
fn way_out(address: &str, label: &str) -> Html {
    when(
        shell::is_framed(),
        || html! { <a class="button primary" href={address.to_owned()} target="_blank" rel="noopener">{ label }</a> },
    )
}

fn codes(game: &dyn AnyGame, now: i64) -> Vec<Html> {
    let (app, id) = (shell::app_address(), game.id().to_owned());
    let export = button("button", "Export as a file", tapped(move || shell::export_game(&id)));
    let written = |room| handover::write(game, &app, room, now);
    let (code, link) = match (written(ROOM_IN_A_CODE), written(MAX_LINK_BYTES)) {
        (Ok(code), Ok(link)) => (code, link),
        (Err(refusal), _) | (_, Err(refusal)) => return vec![alert(&refusal.message), export],
    };
    let position_only = |what: &str| {
        hint(&format!("The log is too long for a {what}, so it carries the present position, without undo."))
    };
    let picture = qr_code(&code.link, "Hand-over code");
    let scan = || {
        div(
            "stack",
            &[
                text("p", "", "Scan this with the other phone, and play on there."),
                when(!code.has_log, || position_only("code")),
            ],
        )
    };
    vec![
        way_out(&link.link, "Go on with this game in the full app"),
        picture.map_or_else(
            || alert("This game is too large for a code. Send the link."),
            |picture| div("stack", &[picture, scan()]),
        ),
        shareable("Link", &link.link),
        when(!link.has_log, || position_only("link")),
        when(game.clock(now).is_some(), || {
            hint("The clock goes on from the time left now, so open it without delay, or pause first.")
        }),
        export,
    ]
}

#[component]
pub fn Receive(route: &Route) -> Html {
    use_ready(true);
    // Read once, so that the clock runs from the moment the link was opened.
    let received =
        use_memo(route.fragment.clone(), |link| handover::read(link, &shell::new_id(), shell::now()));
    let top = title_bar("Take over a game", Html::default());
    let (game, has_log) = match &*received {
        Ok(received) => received,
        Err(refusal) => return unopened(top, &refusal.message),
    };
    let summary = game.summary();
    let left =
        game.clock(shell::now()).map(|clock| format!(", with {} left", minutes_and_seconds(clock.left)));
    let about = [
        text("p", "eyebrow", kind_name(game.kind())),
        text("h2", "", &summary.title),
        text("p", "", &format!("{}{}.", summary.status, left.unwrap_or_default())),
    ];
    let body = [
        div("hero", &about),
        when(!has_log, || {
            text("p", "note", "This is the present position. The log stays on the other phone.")
        }),
        hint("If this phone has a live game of the same kind, that one waits in History."),
    ];
    let accept = tapped(move || {
        if let Ok((game, _)) = &*received {
            save_new(&**game, game.kind());
            shell::replace(&route_of(game.kind(), game.id()));
        }
    });
    screen("narrow", top, &body, &[button("button primary", "Play on here", accept)])
}
