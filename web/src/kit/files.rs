//! Text that leaves the app, and files that enter it.

use chaos_rules::fleet;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;

use crate::prelude::*;

/// Why a chosen file gave no bytes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unread {
    /// It is over the limit, and was not read at all.
    TooLarge,
    Unreadable,
}

pub fn file_button(label: &str, limit: usize, chosen: Callback<Result<Vec<u8>, Unread>>) -> Html {
    let onchange = move |event: Event| {
        let (input, chosen): (HtmlInputElement, _) = (event.target_unchecked_into(), chosen.clone());
        spawn_local(async move {
            chosen.emit(match shell::read_chosen_file(&input, limit).await {
                nothing if nothing.is_undefined() => Err(Unread::Unreadable),
                size if size.as_f64().is_some() => Err(Unread::TooLarge),
                bytes => Ok(js_sys::Uint8Array::new(&bytes).to_vec()),
            });
        });
    };
    html! { <label class="button file"><input type="file" {onchange} />{ label }</label> }
}

/// Gives the text of a chosen fleet file, or why there is none.
pub fn fleet_file_button(read: &Callback<Result<String, Message>>) -> Html {
    let chosen = read.reform(|file: Result<Vec<u8>, Unread>| match file {
        Ok(bytes) => fleet::decode(&bytes).map_err(|refusal| refusal.reason),
        Err(Unread::TooLarge) => Err(fleet::too_large()),
        Err(Unread::Unreadable) => Err(say!("kit-file-unreadable")),
    });
    file_button(&t!("kit-choose-file"), fleet::MAX_FILE_BYTES, chosen)
}

#[derive(PartialEq, Properties)]
struct Shared {
    label: String,
    verb: String,
    content: String,
}

/// Text to pass on: readable, with Copy, and with Share where the device has it.
pub fn shareable(label: &str, verb: &str, content: &str) -> Html {
    html! { <Shareable label={label.to_owned()} verb={verb.to_owned()} content={content.to_owned()} /> }
}

/// Whether it is now on the clipboard, or why it was not passed on.
async fn pass(content: &str, by_sharing: bool) -> Result<bool, Message> {
    if by_sharing {
        return shell::share(content)
            .await
            .is_truthy()
            .then_some(false)
            .ok_or_else(|| say!("kit-not-shared"));
    }
    if !shell::copy(content).await.is_truthy() {
        return Err(say!("kit-not-copied"));
    }
    shell::announce(&t!("kit-copied"));
    Ok(true)
}

#[component]
fn Shareable(Shared { label, verb, content }: &Shared) -> Html {
    use_language();
    let rows = (content.lines().count() + 1).clamp(3, 6);
    // The outcome belongs to the text that was passed on, not to a later one.
    let last = use_state(|| None::<(String, Result<bool, Message>)>);
    let passed = last.as_ref().filter(|(text, _)| text == content).map(|(_, passed)| passed);
    let pass_on = |by_sharing: bool| {
        let (content, last) = (content.clone(), last.setter());
        tapped(move || {
            let (content, last) = (content.clone(), last.clone());
            spawn_local(async move {
                let passed = pass(&content, by_sharing).await;
                last.set(Some((content, passed)));
            });
        })
    };
    let copy_label = if passed == Some(&Ok(true)) { &t!("kit-copied") } else { verb };
    html! {
        <div class="stack no-print">
            <label class="field">
                <span>{ label }</span>
                <textarea class="shared" readonly=true rows={rows.to_string()} value={content.clone()} />
            </label>
            <div class="row">
                { button("button", copy_label, pass_on(false)) }
                if shell::can_share() {
                    { button("button", &t!("common-share"), pass_on(true)) }
                }
            </div>
            if let Some(Err(trouble)) = passed {
                <p class="error" role="alert">{ word(trouble) }</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Link {
    class: &'static str,
    label: String,
    address: String,
}

/// It opens the system's share sheet, or else copies the link.
pub fn share_button(class: &'static str, label: &str, address: &str) -> Html {
    html! { <ShareButton {class} label={label.to_owned()} address={address.to_owned()} /> }
}

#[component]
fn ShareButton(Link { class, label, address }: &Link) -> Html {
    let is_copied = use_state_eq(|| Ok(false));
    let (outcome, forget) = (is_copied.setter(), is_copied.setter());
    use_effect_with(address.clone(), move |_| forget.set(Ok(false)));
    let (address, copied) = (address.clone(), t!("card-link-copied"));
    let share = tapped(move || {
        let (address, outcome) = (address.clone(), outcome.clone());
        spawn_local(async move {
            let is_shared = shell::can_share() && pass(&address, true).await.is_ok();
            outcome.set(if is_shared { Ok(false) } else { pass(&address, false).await });
        });
    });
    html! {
        <>
            { button(class, if *is_copied == Ok(true) { &copied } else { label }, share) }
            if let Err(trouble) = &*is_copied {
                <p class="error" role="alert">{ word(trouble) }</p>
            }
        </>
    }
}
