//! What an event link opens: the event, its settings, and one tap to start.

use chaos_rules::{
    Refusal,
    link::{Invitation, Invites},
};
use yew::prelude::*;

use crate::{
    Live, shell, use_loaded,
    widgets::{
        Button, alert, bullets, button, card, div, hint, link, screen, tag, tapped, text, title_bar, when,
    },
};

/// The event's note and settings, as the link's page and the game's own panel show them.
pub fn terms<R: Invites>(setup: &R) -> Html {
    let note = setup.event().map(|event| event.note.to_string()).unwrap_or_default();
    div("stack", &[when(!note.is_empty(), || text("p", "note", &note)), bullets("terms", &setup.terms())])
}

/// The event that a game belongs to, if any, for the top of its settings.
pub fn event_terms<R: Invites>(game: &R) -> Html {
    let about = game.event().map(|event| div("stack", &[text("h3", "", &event.heading()), terms(game)]));
    about.unwrap_or_default()
}

/// The event's name and main settings, which stay in view during play.
pub fn strip(heading: &str, settings: &str, onclick: Callback<MouseEvent>) -> Html {
    Button::new(
        "event-strip",
        tag("span", "lines", &[text("b", "", heading), text("small", "", settings)]),
        onclick,
    )
    .view()
}

#[derive(Properties)]
pub struct Props<R: Invites> {
    pub live: Live<R>,
    pub invitation: Result<Invitation<R>, Refusal>,
    /// The game's name, and who plays if the link says.
    pub billing: String,
}

/// The rest is read from the same draw as `live`.
impl<R: Invites> PartialEq for Props<R> {
    fn eq(&self, other: &Self) -> bool {
        self.live == other.live
    }
}

#[component]
pub fn Invited<R: Invites>(Props { live, invitation, billing }: &Props<R>) -> Html {
    let home = format!("#/{}", R::KIND);
    let digest = invitation.as_ref().ok().and_then(|it| it.setup.event()).map(|event| event.link.to_string());
    let begun = use_loaded(digest.clone(), |digest| async move {
        let id = shell::game_of_link(digest.as_ref()?).await.as_string()?;
        Some((digest, id))
    });
    let Some(begun) = &*begun else { return Html::default() };
    let begun = begun.clone().filter(|(of, _)| *of == digest).map(|(_, id)| id);
    if begun == Some(live.id()) {
        shell::replace(&home);
        return Html::default();
    }
    let top = title_bar("Event", Html::default());
    let invitation = match invitation {
        Ok(invitation) => invitation.clone(),
        Err(refusal) => return screen("", top, &[cannot_open(refusal)], &[]),
    };
    let summary = live.summary();
    let unfinished = live.is_saved() && !summary.finished;
    let heading = invitation.setup.event().map(|event| event.heading()).unwrap_or_default();
    let startable = invitation.start("trial", live.now).map(|game| game.clock(live.now));
    let shared_clock = invitation.ends.zip(startable.clone().ok().flatten()).map(|(_, clock)| {
        hint(&format!(
            "All tables share one clock, with {} minutes left.",
            clock.left / chaos_rules::log::MINUTE
        ))
    });
    let body = [
        div("hero", &[text("p", "eyebrow", billing), text("h2", "", &heading)]),
        startable.as_ref().err().filter(|_| begun.is_none()).map(cannot_open).unwrap_or_default(),
        when(unfinished, || {
            let about = text("p", "", &format!("{} · {}", summary.title, summary.status));
            let kept = hint("If you start the event's game, this one waits in History.");
            card("Another game is live", &[about, kept, link("button", "Go on with it".into(), &home)])
        }),
        card("At this event", &[terms(&invitation.setup), shared_clock.unwrap_or_default()]),
    ];
    let primary = match begun {
        Some(id) => button(
            "button primary",
            "Return to this event's game",
            tapped(move || {
                shell::make_current(R::KIND, &id);
                shell::replace(&home);
            }),
        ),
        None => when(startable.is_ok(), || {
            let start = live.on(move |live| match invitation.start(&shell::new_id(), shell::now()) {
                Ok(game) => {
                    live.begin(game);
                    shell::replace(&home);
                }
                Err(refusal) => live.refuse(Some(refusal.message)),
            });
            button("button primary", "Start the game", start)
        }),
    };
    screen("", top, &body, &[primary])
}

fn cannot_open(refusal: &Refusal) -> Html {
    card("This link cannot start a game", &[alert(&refusal.message), link("button", "Home".into(), "#/")])
}
