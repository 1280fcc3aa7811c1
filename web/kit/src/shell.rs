//! The browser facilities that `web/shell/main.ts` provides.

use chaos_rules::log::Millis;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = chaosShell)]
extern "C" {
    pub fn alarm(beeps: u32);
    #[wasm_bindgen(js_name = expectAlarms)]
    pub fn expect_alarms(on: bool);
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(on: bool);
    #[wasm_bindgen(js_name = wakeLockRefused)]
    pub fn wake_lock_refused() -> bool;
    pub fn announce(text: &str);
    #[wasm_bindgen(js_name = offlineStatus)]
    pub fn offline_status() -> String;
    pub fn pref(key: &str) -> String;
    pub fn remember(key: &str, value: &str);
    #[wasm_bindgen(js_name = setPref)]
    pub fn set_pref(key: &str, value: &str);

    #[wasm_bindgen(js_name = appAddress)]
    pub fn app_address() -> String;
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    pub fn back();
    pub fn go(address: &str);
    pub fn replace(address: &str);
    #[wasm_bindgen(js_name = openPanel)]
    pub fn open_panel(name: &str);
    #[wasm_bindgen(js_name = closePanel)]
    pub fn close_panel();
    pub(crate) fn fragment() -> String;
    pub(crate) fn panel() -> String;
    pub(crate) fn path() -> String;

    #[wasm_bindgen(js_name = createSave)]
    pub(crate) fn create_save(slot: &str, head: &str) -> Save;
    #[wasm_bindgen(js_name = currentSave)]
    pub(crate) async fn current_save(slot: &str) -> JsValue;
    #[wasm_bindgen(js_name = openSave)]
    pub(crate) async fn open_save(id: &str) -> JsValue;
    #[wasm_bindgen(js_name = gameOfLink)]
    pub(crate) async fn game_of_link(digest: &str) -> JsValue;
    #[wasm_bindgen(js_name = listGames)]
    pub(crate) async fn list_games() -> JsValue;
    #[wasm_bindgen(js_name = makeCurrent)]
    pub fn make_current(slot: &str, id: &str);
    #[wasm_bindgen(js_name = setDeleted)]
    pub fn set_deleted(id: &str, deleted: bool);
    #[wasm_bindgen(js_name = newId)]
    pub fn new_id() -> String;

    pub fn download(name: &str, text: &str, media_type: &str);
    #[wasm_bindgen(js_name = exportGame)]
    pub fn export_game(id: &str);
    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all();
    #[wasm_bindgen(js_name = readChosenFile)]
    pub(crate) async fn read_chosen_file(input: &web_sys::HtmlInputElement, limit: usize) -> JsValue;
    pub(crate) async fn copy(text: &str) -> JsValue;
    #[wasm_bindgen(js_name = canShare)]
    pub(crate) fn can_share() -> bool;
    pub(crate) fn share(text: &str);

    #[wasm_bindgen(js_name = activeBundle)]
    pub(crate) fn active_bundle() -> String;
    pub(crate) fn arrive();
    pub(crate) fn crash(bundle: &str, cause: &str);
    #[wasm_bindgen(js_name = viewReady)]
    pub(crate) fn view_ready(bundle: &str);
    #[wasm_bindgen(js_name = onRedraw)]
    pub(crate) fn on_redraw(listener: &Closure<dyn Fn()>) -> js_sys::Function;
    /// Hears the id and the slot of what another tab changed. It returns the way to stop.
    #[wasm_bindgen(js_name = onChange)]
    pub(crate) fn on_change(listener: &Closure<dyn Fn(String, String)>) -> js_sys::Function;
}

#[wasm_bindgen]
extern "C" {
    pub fn print();

    pub(crate) type Save;
    #[wasm_bindgen(method)]
    pub(crate) fn text(this: &Save) -> String;
    #[wasm_bindgen(method)]
    pub(crate) fn append(this: &Save, entries: Vec<String>, summary: &str);
    #[wasm_bindgen(method, getter)]
    pub(crate) fn accepted(this: &Save) -> usize;
    #[wasm_bindgen(method, getter)]
    pub(crate) fn id(this: &Save) -> String;
}

pub(crate) fn as_save(value: JsValue) -> Option<Save> {
    (!value.is_undefined()).then(|| value.unchecked_into())
}

/// A stored game as JSON, whether or not it can be read.
pub async fn saved_text(id: &str) -> Option<String> {
    as_save(open_save(id).await).map(|save| save.text())
}

/// The same for a slot's live game.
pub async fn current_text(slot: &str) -> Option<String> {
    as_save(current_save(slot).await).map(|save| save.text())
}

/// Calls a listener whenever another tab changes a game, until this is dropped.
pub(crate) struct Changes {
    _listener: Closure<dyn Fn(String, String)>,
    stop: js_sys::Function,
}

impl Changes {
    pub fn listen(listener: impl Fn(String, String) + 'static) -> Self {
        let listener = Closure::<dyn Fn(String, String)>::new(listener);
        Self { stop: on_change(&listener), _listener: listener }
    }
}

impl Drop for Changes {
    fn drop(&mut self) {
        let _ = self.stop.call0(&JsValue::UNDEFINED);
    }
}

pub fn now() -> Millis {
    (js_sys::Date::now() as Millis).max(0)
}

pub fn is_on(pref_key: &str) -> bool {
    !pref(pref_key).is_empty()
}
