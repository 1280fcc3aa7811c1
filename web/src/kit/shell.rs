//! What `web/shell/main.ts` provides: all that must work before the wasm, after a crash, or that only JavaScript can do.

use chaos_rules::log::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = chaosShell)]
extern "C" {
    /// Covers the screen with the "splash", "waiting", "replaced" or nothing, and applies a section's styles.
    pub fn show(cover: &str, style: &str, look: &str);
    pub fn arrive();
    /// Whether this link's button was tapped before the app came. It says so once.
    #[wasm_bindgen(js_name = takeEarlyTap)]
    pub fn take_early_tap() -> bool;
    pub fn moved();
    pub fn crash(cause: &str);
    /// Gives "whole", "replaced" or "waiting".
    #[wasm_bindgen(js_name = downloadFiles)]
    pub async fn download_files(style: &str, part: &str) -> JsValue;
    #[wasm_bindgen(js_name = textPage)]
    pub fn text_page(name: &str) -> String;
    #[wasm_bindgen(js_name = onRedraw)]
    pub fn on_redraw(listener: JsValue);
    #[wasm_bindgen(js_name = appAddress)]
    pub fn app_address() -> String;
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Empty if this site has no relay, and `None` until that is known.
    #[wasm_bindgen(js_name = relayAddress)]
    pub fn relay_address() -> Option<String>;
    #[wasm_bindgen(js_name = invitationAddress)]
    pub fn invitation_address() -> String;

    #[wasm_bindgen(js_name = prepareOffline)]
    pub fn prepare_offline();
    #[wasm_bindgen(js_name = offlineState)]
    pub fn offline_state() -> String;
    #[wasm_bindgen(js_name = hasBothGames)]
    pub fn has_both_games() -> bool;
    #[wasm_bindgen(js_name = updateIsWaiting)]
    pub fn update_is_waiting() -> bool;
    pub fn update();
    #[wasm_bindgen(js_name = canInstall)]
    pub fn can_install() -> bool;
    pub fn install();

    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = wakeLockRefused)]
    pub fn wake_lock_refused() -> bool;
    #[wasm_bindgen(js_name = expectAlarms)]
    pub fn expect_alarms(on: bool);
    #[wasm_bindgen(js_name = canSound)]
    pub fn can_sound() -> bool;
    pub fn vibrate(times: usize);
    #[wasm_bindgen(js_name = playTones)]
    pub fn play_tones(tones: usize);
    pub fn announce(text: &str);

    pub fn pref(key: &str) -> String;
    #[wasm_bindgen(js_name = prefsStartingWith)]
    pub fn prefs_starting_with(prefix: &str) -> Vec<String>;
    /// False if it lasts only as long as the page.
    pub fn remember(key: &str, value: &str) -> bool;
    #[wasm_bindgen(js_name = setPref)]
    pub fn set_pref(key: &str, value: &str);

    pub fn word(message: &str) -> String;
    /// The code of the language that is being spoken, such as "de".
    pub fn language() -> String;
    /// The same with the region that dates and numbers follow, such as "de-AT".
    pub fn locale() -> String;
    pub fn languages() -> String;
    /// Gives "whole", "replaced" or "waiting".
    #[wasm_bindgen(js_name = setLanguage)]
    pub async fn set_language(code: &str) -> JsValue;
    #[wasm_bindgen(js_name = borrowLanguage)]
    pub fn borrow_language(code: &str);
    #[wasm_bindgen(js_name = onLanguage)]
    pub fn on_language(listener: JsValue);

    // Each takes and gives JSON, and rejects with the browser's error.
    #[wasm_bindgen(js_name = readIndex)]
    pub fn read_index(others: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = readSave)]
    pub fn read_save(id: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = writeSave)]
    pub fn write_save(change: &str, claim: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = setSlot)]
    pub fn set_slot(slot: &str, id: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = patchListing)]
    pub fn patch_listing(id: &str, patch: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = removeSave)]
    pub fn remove_save(id: &str) -> js_sys::Promise;
    #[wasm_bindgen(js_name = onConnectionLost)]
    pub fn on_connection_lost(listener: JsValue);

    pub fn download(name: &str, text: &str, media_type: &str);
    #[wasm_bindgen(js_name = download)]
    pub fn download_blob(name: &str, file: &web_sys::Blob, media_type: &str);
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(id: &str);
    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all();
    #[wasm_bindgen(js_name = readChosenFile)]
    pub async fn read_chosen_file(input: &web_sys::HtmlInputElement, limit: usize) -> JsValue;
    pub async fn copy(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub async fn share(text: &str) -> JsValue;
    pub fn print();
}

/// For the `on_` functions. It lasts as long as the page.
pub fn listener(function: fn()) -> JsValue {
    Closure::<dyn Fn()>::new(function).into_js_value()
}

/// The device's time.
pub fn now() -> Millis {
    (js_sys::Date::now() as Millis).max(0)
}
