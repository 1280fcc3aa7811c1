//! The sheet that shows a picture before it is shared or saved.

use kit::{
    panel::{open, panel},
    widgets::{self, Button, alert, tapped, with_icon},
};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::{platform::spawn_local, prelude::*};

use super::Picture;

pub const PANEL: &str = "picture";
const TITLE: &str = "Share a picture";
const NOT_MADE: &str = "The browser could not make the picture. Close some other tabs, and try again.";
const NOT_SHARED: &str = "The browser would not share from here. Save the picture instead.";

#[wasm_bindgen(raw_module = "chronicle/picture")]
extern "C" {
    #[wasm_bindgen(js_name = canSharePictures)]
    fn can_share() -> bool;
    #[wasm_bindgen(js_name = sharePicture, catch)]
    async fn share(canvas: &Element, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = savePicture, catch)]
    fn save(canvas: &Element, name: &str) -> Result<(), JsValue>;
}

pub fn button(class: &'static str) -> Html {
    Button::new(class, TITLE.into(), open(PANEL)).view()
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
pub fn Sheet(subject: &Subject) -> Html {
    let canvas = use_node_ref();
    let trouble = use_state_eq(|| None::<&'static str>);
    let (on_canvas, say) = (canvas.clone(), trouble.setter());
    use_effect_with((subject.paint.clone(), subject.height), move |(paint, height)| {
        match on_canvas.cast().and_then(|canvas| Picture::begin(&canvas, *height)) {
            Some(picture) => paint.emit(picture),
            None => say.set(Some(NOT_MADE)),
        }
    });
    let pass_on = |by_sharing: bool| {
        let (canvas, name, say) = (canvas.clone(), subject.file_name.clone(), trouble.setter());
        tapped(move || {
            let (Some(canvas), name, say) = (canvas.cast(), name.clone(), say.clone()) else { return };
            if by_sharing {
                spawn_local(async move { say.set(share(&canvas, &name).await.err().map(|_| NOT_SHARED)) });
            } else {
                say.set(save(&canvas, &name).err().map(|_| NOT_MADE));
            }
        })
    };
    let save_class = if can_share() { "button" } else { "button primary" };
    let body = html! {
        <div class="picture-sheet">
            <div class="picture" data-theme="dark">
                <canvas ref={canvas.clone()} data-look={&subject.look} role="img" aria-label={&subject.description} />
            </div>
            <div class="stack">
                if let Some(trouble) = *trouble {
                    { alert(trouble) }
                }
                <div class="row">
                    { Button::new(save_class, with_icon("download", "Save picture"), pass_on(false)).view() }
                    if can_share() {
                        { widgets::button("button primary", "Share", pass_on(true)) }
                    }
                </div>
            </div>
        </div>
    };
    panel(TITLE, &[body])
}
