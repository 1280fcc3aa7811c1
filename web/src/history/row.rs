//! One stored game, fleet or event.

use chaos_rules::{
    log::{Kind, Rules},
    with_rules,
};
use yew::{platform::spawn_local, prelude::*};

use crate::{handover::ticket, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Listing,
    /// Its title and its status.
    pub words: (Message, Message),
    /// For a game in the owner's record.
    pub has_won: Option<bool>,
}

#[component]
pub fn Row(Props { game, words: (title, status), has_won }: &Props) -> Html {
    use_language();
    let failure = use_state(|| None);
    let id = game.id.clone();
    let name = game.kind().map_or_else(|| say!("history-unknown-kind"), Kind::name);
    let about = html! {
        <span class="lines">
            <small>{ format!("{} · {}", word(&name), formats::date_and_time(game.updated_at)) }</small>
            <b>{ fitted(&word(title)) }</b>
            <small class="row-status">
                if game.deleted {
                    { t!("history-deleted-for-now") }
                } else {
                    if game.live && !game.finished {
                        <span class="tag good">{ t!("history-live") }</span>{ " " }
                    }
                    { fitted(&word(status)) }
                }
            </small>
        </span>
    };
    let undo = Button::new("button", t!("history-undo").into(), deleting(game, false));
    let tale = tale(game, title);
    html! {
        <li data-look={game.kind().map(Kind::word)}>
            // The row keeps its height when it is deleted, so that no other moves under the finger.
            <div class={classes!("history-row", tale.is_some().then_some("with-tale"))}>
                { seal(game, *has_won) }
                if game.deleted {
                    <p class="deleted">{ about }</p>
                    <div class="row-tools">{ undo.named(&t!("history-undo-deleting", title)).view() }</div>
                } else {
                    { Button::new("reopen", about, look_at(game, failure.setter())).view() }
                    <div class="row-tools">
                        { tale }
                        { icon_button("download", &t!("history-export-one", title), tapped(move || shell::export_game(&id))) }
                        { icon_button("bin", &t!("history-delete", title), deleting(game, true)) }
                    </div>
                }
            </div>
            if let Some(cause) = &*failure {
                { alert(&t!("history-untouched", cause)) }
            }
        </li>
    }
}

fn seal(game: &Listing, has_won: Option<bool>) -> Html {
    let symbol = if has_won == Some(true) { "trophy" } else { game.kind().map_or("ask", ticket::symbol) };
    html! { <span class={classes!("row-seal", (has_won == Some(true)).then_some("row-won"))}>{ icon(symbol) }</span> }
}

/// The way to a mission's story, or to a finished evening's chronicle.
fn tale(game: &Listing, title: &Message) -> Option<Html> {
    let (page, name, label) = match game.kind()? {
        Kind::Mission if chaos_rules::mission::is_reported(&game.id) => return None,
        Kind::Mission => (Page::Story, t!("history-story"), t!("history-story-of", title)),
        Kind::Council if game.finished => {
            (Page::Chronicle, t!("history-chronicle"), t!("history-chronicle-of", title))
        }
        Kind::Council | Kind::Fleet | Kind::Desk => return None,
    };
    Some(
        html! { <a class="button quiet to-tale" href={with_id(page.address(), &game.id)} aria-label={label}>{ name }</a> },
    )
}

fn deleting(game: &Listing, deleted: bool) -> Callback<MouseEvent> {
    let id = game.id.clone();
    tapped(move || {
        set_deleted(&id, deleted);
        shell::announce(&if deleted { t!("history-deleted") } else { t!("history-restored") });
    })
}

fn look_at(game: &Listing, failure: UseStateSetter<Option<Message>>) -> Callback<MouseEvent> {
    let game = game.clone();
    tapped(move || {
        let (game, failure) = (game.clone(), failure.clone());
        spawn_local(async move {
            let address = match game.kind() {
                Some(kind) => with_rules!(kind, R => address::<R>(&game).await),
                None => Err(say!("history-newer")),
            };
            address.map_or_else(|cause| failure.set(Some(cause)), |address| route::go(&address));
        });
    })
}

/// Where the game shows, once it is known to open.
async fn address<R: Rules>(listed: &Listing) -> Result<String, Message> {
    let slot = stored_game::<R>(&listed.id).await.map_err(unanswered)??.state().slot();
    let live = match slot {
        Some(slot) => library().find_live(slot).await.map_err(unanswered)?,
        None => None,
    };
    Ok(match slot.filter(|_| !listed.finished && live.is_some_and(|live| live.id == listed.id)) {
        Some(slot) => address_of(slot).into(),
        None => address_of_stored(slot, &listed.id),
    })
}
