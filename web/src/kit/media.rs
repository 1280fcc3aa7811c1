//! Media queries, for what is drawn only on some screens.

use gloo_events::EventListener;

use crate::prelude::*;

/// Whether the query holds. The component is drawn again when that changes.
#[hook]
pub fn use_media(query: &'static str) -> bool {
    let redraw = use_force_update();
    let watched = use_memo(query, |query| {
        let media = gloo_utils::window().match_media(query).ok()??;
        Some((EventListener::new(&media, "change", move |_| redraw.force_update()), media))
    });
    (*watched).as_ref().is_some_and(|(_, media)| media.matches())
}
