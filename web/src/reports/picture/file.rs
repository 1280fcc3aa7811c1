//! A picture as a file, to share or to save.

use base64::{Engine, prelude::BASE64_STANDARD};
use gloo_utils::window;
use js_sys::{Array, Reflect, Uint8Array};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FilePropertyBag, HtmlCanvasElement, ShareData};

use crate::prelude::*;

const PNG: &str = "image/png";

fn png(bytes: &[u8], name: &str) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(PNG);
    File::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(bytes)), name, &options).ok()
}

/// Not `toBlob`: Safari forgets the tap while that works, and then refuses to share.
fn file_of(canvas: &HtmlCanvasElement, name: &str) -> Option<File> {
    let address = canvas.to_data_url().ok()?;
    let bytes = BASE64_STANDARD.decode(address.split_once(',')?.1).ok().filter(|bytes| !bytes.is_empty())?;
    png(&bytes, name)
}

fn offer(file: &File) -> ShareData {
    let offer = ShareData::new();
    offer.set_files(&Array::of1(file));
    offer
}

pub fn can_share() -> bool {
    let navigator = window().navigator();
    // Some web views set what they lack to undefined.
    let has = |name: &str| Reflect::get(&navigator, &name.into()).is_ok_and(|it| it.is_function());
    has("share")
        && has("canShare")
        && png(&[], "picture.png").is_some_and(|file| navigator.can_share_with_data(&offer(&file)))
}

/// Closing the share sheet rejects too, as does a second tap while it is open. Neither is a fault.
pub async fn share(canvas: &HtmlCanvasElement, name: &str) -> Result<(), Message> {
    let file = file_of(canvas, name).ok_or_else(|| say!("chronicle-picture-not-made"))?;
    let Err(error) = JsFuture::from(window().navigator().share_with_data(&offer(&file))).await else {
        return Ok(());
    };
    match Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string()).as_deref() {
        Some("AbortError" | "InvalidStateError") => Ok(()),
        _ => Err(say!("chronicle-picture-not-shared")),
    }
}

pub fn save(canvas: &HtmlCanvasElement, name: &str) -> Result<(), Message> {
    let file = file_of(canvas, name).ok_or_else(|| say!("chronicle-picture-not-made"))?;
    shell::download_blob(name, &file, PNG);
    Ok(())
}
