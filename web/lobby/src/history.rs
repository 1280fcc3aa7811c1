//! Everything that this device has stored.

use chaos_rules::archive;
use kit::{
    Listed, shell, use_games,
    widgets::{Button, alert, button, div, hint, icon_button, screen, tag, tapped, text, title_bar, when},
};
use yew::{platform::spawn_local, prelude::*};

use crate::{import::Import, kind_name, route_of};

/// The game that would not open, and why.
type Failure = UseStateHandle<Option<(String, String)>>;

const PAGE: usize = 50;

#[component]
pub fn History() -> Html {
    let (games, refresh) = use_games();
    let failure = use_state(|| None);
    let shown = use_state(|| PAGE);
    let Some(games) = games else { return Html::default() };
    let rows: Vec<Html> = games.iter().take(*shown).map(|game| row(game, &failure, &refresh)).collect();
    let more = when(games.len() > *shown, || {
        button("button", "Show older", tapped(move || shown.set(*shown + PAGE)))
    });
    let has_games = games.iter().any(|game| !game.deleted);
    let export = when(has_games, || button("button", "Export everything", tapped(shell::export_all)));
    let body = [
        html! { <Import imported={refresh} {export} /> },
        if rows.is_empty() {
            text("p", "empty", "No games yet. Each one is kept here as you play.")
        } else {
            tag("ul", "games", &rows)
        },
        more,
        hint(
            "Games are stored on this device alone. A browser may clear a site that goes unused, so export what matters.",
        ),
    ];
    screen("", title_bar("History", Html::default()), &body, &[])
}

fn row(game: &Listed, failure: &Failure, refresh: &Callback<()>) -> Html {
    let set_deleted = |deleted: bool| {
        let (id, refresh) = (game.id.clone(), refresh.clone());
        tapped(move || {
            shell::set_deleted(&id, deleted);
            shell::announce(if deleted { "Deleted" } else { "Restored" });
            refresh.emit(());
        })
    };
    let (id, title) = (game.id.clone(), &game.title);
    let parts = if game.deleted {
        let undo =
            Button::new("button", "Undo".into(), set_deleted(false)).named(&format!("Undo deleting {title}"));
        vec![
            tag(
                "p",
                "lines deleted",
                &[text("b", "", title), text("small", "", "Deleted. It can come back for a day.")],
            ),
            undo.view(),
        ]
    } else {
        let about = [
            text("small", "", &format!("{} · {}", kind_name(&game.kind), game.when)),
            text("b", "", title),
            text("small", "", &game.status),
        ];
        vec![
            Button::new("reopen", tag("span", "lines", &about), reopen(&game.id, failure)).view(),
            icon_button("download", &format!("Export {title}"), tapped(move || shell::export_game(&id))),
            icon_button("bin", &format!("Delete {title}"), set_deleted(true)),
        ]
    };
    let cause = failure.as_ref().filter(|(id, _)| *id == game.id);
    let cause = cause.map(|(_, cause)| alert(&format!("{cause} It is left untouched, and can be exported.")));
    html! { <li key={game.id.clone()} data-look={game.kind.clone()}>{ div("game", &parts) }{ cause }</li> }
}

/// A game takes its slot only once it is known to open, so that a damaged one never displaces a live one.
fn reopen(id: &str, failure: &Failure) -> Callback<MouseEvent> {
    let (id, failure) = (id.to_owned(), failure.clone());
    tapped(move || {
        let (id, failure) = (id.clone(), failure.clone());
        spawn_local(async move {
            match archive::open(&shell::saved_text(&id).await.unwrap_or_default()) {
                Ok(game) => {
                    shell::make_current(game.kind(), &id);
                    shell::go(&route_of(game.kind(), &id));
                }
                Err(error) => failure.set(Some((id, error.to_string()))),
            }
        });
    })
}
