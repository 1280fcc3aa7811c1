//! One stored game, fleet or event.

use chaos_rules::{
    log::{Kind, Rules},
    with_rules,
};
use kit::{
    Listed,
    route::{ChroniclePage, address_of, address_of_stored, with_id},
    shell,
    storage::stored_game,
    widgets::{Button, alert, icon, icon_button, tapped},
};
use yew::{platform::spawn_local, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Listed,
    pub status: String,
    /// For a game in the owner's record.
    pub has_won: Option<bool>,
}

#[component]
pub fn Row(Props { game, status, has_won }: &Props) -> Html {
    let failure = use_state(|| None);
    let (id, title) = (game.id.clone(), &game.title);
    let name = game.kind().map_or("Unknown", Kind::name);
    let about = html! {
        <span class="lines">
            <small>{ format!("{name} · {}", shell::date_and_time(game.updated_at as f64)) }</small>
            <b>{ title }</b>
            <small>
                if game.deleted {
                    { "Deleted. It can come back for a day." }
                } else {
                    if game.live && !game.finished {
                        <span class="tag good">{ "Live" }</span>{ " " }
                    }
                    { status }
                }
            </small>
        </span>
    };
    let undo = Button::new("button", "Undo".into(), set_deleted(game, false));
    let tale = tale(game);
    html! {
        <li data-look={game.kind().map(Kind::word)}>
            // The row keeps its height when it is deleted, so that no other moves under the finger.
            <div class={classes!("history-row", tale.is_some().then_some("with-tale"))}>
                { seal(game, *has_won) }
                if game.deleted {
                    <p class="deleted">{ about }</p>
                    <div class="row-tools">{ undo.named(&format!("Undo deleting {title}")).view() }</div>
                } else {
                    { Button::new("reopen", about, look_at(game, failure.setter())).view() }
                    <div class="row-tools">
                        { tale }
                        { icon_button("download", &format!("Export {title}"), tapped(move || shell::export_game(&id))) }
                        { icon_button("bin", &format!("Delete {title}"), set_deleted(game, true)) }
                    </div>
                }
            </div>
            if let Some(cause) = &*failure {
                { alert(&format!("{cause} It is left untouched, and can be exported.")) }
            }
        </li>
    }
}

fn seal(game: &Listed, has_won: Option<bool>) -> Html {
    let symbol = match game.kind() {
        _ if has_won == Some(true) => "trophy",
        Some(Kind::Mission) => "red",
        Some(Kind::Council) => "hourglass",
        Some(Kind::Fleet) => "list",
        Some(Kind::Desk) => "people",
        None => "ask",
    };
    html! { <span class={classes!("row-seal", (has_won == Some(true)).then_some("row-won"))}>{ icon(symbol) }</span> }
}

/// The way to a mission's story, or to a finished evening's chronicle.
fn tale(game: &Listed) -> Option<Html> {
    let title = &game.title;
    let (page, word, label) = match game.kind()? {
        Kind::Mission => (ChroniclePage::Story, "Story", format!("Story of {title}")),
        Kind::Council if game.finished => {
            (ChroniclePage::Evening, "Chronicle", format!("Chronicle of {title}"))
        }
        Kind::Council | Kind::Fleet | Kind::Desk => return None,
    };
    Some(
        html! { <a class="button quiet to-tale" href={with_id(page.address(), &game.id)} aria-label={label}>{ word }</a> },
    )
}

fn set_deleted(game: &Listed, deleted: bool) -> Callback<MouseEvent> {
    let id = game.id.clone();
    tapped(move || {
        shell::set_deleted(&id, deleted);
        shell::announce(if deleted { "Deleted" } else { "Restored" });
    })
}

fn look_at(game: &Listed, failure: UseStateSetter<Option<String>>) -> Callback<MouseEvent> {
    let game = game.clone();
    tapped(move || {
        let (game, failure) = (game.clone(), failure.clone());
        spawn_local(async move {
            let address = match game.kind() {
                Some(kind) => with_rules!(kind, R => address::<R>(&game).await),
                None => Err("It was saved by a newer version. Update to open it.".into()),
            };
            address.map_or_else(|cause| failure.set(Some(cause)), |address| shell::go(&address));
        });
    })
}

/// Where the game shows, once it is known to open.
async fn address<R: Rules>(listed: &Listed) -> Result<String, String> {
    let game = stored_game::<R>(&listed.id).await.ok_or("Storage did not answer.")?;
    let slot = game.map_err(|error| error.to_string())?.state().slot();
    let live = match slot {
        Some(slot) => kit::storage::find_live(slot).await,
        None => None,
    };
    Ok(match slot.filter(|_| !listed.finished && live.is_some_and(|live| live.id == listed.id)) {
        Some(slot) => address_of(slot).into(),
        None => address_of_stored(slot, &listed.id),
    })
}
