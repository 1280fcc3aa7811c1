//! The sheet that shows a picture before it is shared or saved.

use yew::{platform::spawn_local, prelude::*};

use super::{
    Picture,
    file::{can_share, save, share},
};
use crate::{kit::widgets, prelude::*, reports::Sheet};

pub fn button() -> Html {
    widgets::button("button primary", &t!("chronicle-share-picture"), open(Sheet::Picture))
}

#[derive(PartialEq, Properties)]
pub struct Subject {
    /// "mission" or "council".
    pub look: AttrValue,
    pub file_name: AttrValue,
    /// For those who cannot see it.
    pub description: AttrValue,
    pub height: f64,
    pub paint: Callback<Picture>,
}

#[component]
pub fn Preview(subject: &Subject) -> Html {
    use_language();
    let canvas = use_node_ref();
    let trouble = use_state_eq(|| None::<Message>);
    let is_blank = use_state_eq(|| false);
    let (on_canvas, note_blank) = (canvas.clone(), is_blank.setter());
    use_effect_with((subject.paint.clone(), subject.height), move |(paint, height)| {
        let picture = on_canvas.cast().and_then(|canvas| Picture::begin(&canvas, *height));
        note_blank.set(picture.is_none());
        if let Some(picture) = picture {
            paint.emit(picture);
        }
    });
    let pass_on = |by_sharing: bool| {
        let (canvas, name, tell) = (canvas.clone(), subject.file_name.clone(), trouble.setter());
        tapped(move || {
            let (Some(canvas), name, tell) = (canvas.cast(), name.clone(), tell.clone()) else { return };
            if by_sharing {
                spawn_local(async move {
                    tell.set(share(&canvas, &name).await.err());
                });
            } else {
                tell.set(save(&canvas, &name).err());
            }
        })
    };
    let can_share = *use_memo((), |()| can_share());
    let save_class = if can_share { "button" } else { "button primary" };
    let body = html! {
        <div class="picture-sheet">
            <div class="picture" data-theme="dark">
                <canvas ref={canvas.clone()} data-look={&subject.look} role="img" aria-label={&subject.description} />
            </div>
            <div class="stack">
                if let Some(trouble) = &*trouble {
                    { alert(&word(trouble)) }
                }
                if *is_blank {
                    { alert(&t!("chronicle-picture-not-made")) }
                } else {
                    <div class="row">
                        { Button::new(save_class, with_icon("download", &t!("chronicle-save-picture")), pass_on(false)).view() }
                        if can_share {
                            { widgets::button("button primary", &t!("common-share"), pass_on(true)) }
                        }
                    </div>
                }
            </div>
        </div>
    };
    panel(&t!("chronicle-share-picture"), &[body])
}
