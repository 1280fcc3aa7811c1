//! The app's addresses, and the history that Back walks through.

use std::cell::{Cell, RefCell};

use chaos_rules::log::{Slot, read_json, write_json};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, history, window};
use js_sys::JSON;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, UrlSearchParams};

use crate::{kit::browser, prelude::*};

macro_rules! pages {
    ($($page:ident = $path:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Page {
            $($page,)+
            Home,
            Unknown,
        }

        impl Page {
            pub fn at(path: &str) -> Self {
                match path {
                    $($path => Self::$page,)+
                    "" => Self::Home,
                    _ => Self::Unknown,
                }
            }

            pub fn address(self) -> &'static str {
                match self {
                    $(Self::$page => concat!("#", $path),)+
                    Self::Home | Self::Unknown => "#/",
                }
            }
        }
    };
}

pages! {
    Mission = "/mission",
    QuickScore = "/mission/score",
    ResultCard = "/result",
    Council = "/council",
    Tv = "/council/tv",
    Corrections = "/council/correct",
    Join = "/join",
    Event = "/event",
    Round = "/round",
    Chronicle = "/chronicle",
    Thresholds = "/thresholds",
    Story = "/story",
    Standings = "/standings",
    Fleet = "/fleet",
    Owner = "/me",
    Player = "/player",
    Scan = "/scan",
    History = "/history",
    Send = "/send",
    Receive = "/handover",
    Organise = "/organise",
    Desk = "/desk",
    DeskPlayers = "/desk/players",
    DeskStandings = "/desk/standings",
    DeskEvent = "/desk/event",
    Slips = "/desk/slips",
    Season = "/desk/season",
    BigScreen = "/desk/screen",
    MissionRules = "/rules/mission",
    MissionSetup = "/rules/setup",
    CouncilRules = "/rules/council",
    About = "/about",
}

/// Where the app is.
#[derive(Clone, Debug, PartialEq, Properties)]
pub struct Route {
    pub page: Page,
    /// The whole fragment, with its parameters.
    pub fragment: String,
    /// The open sheet as JSON, or nothing. [`Route::sheet`] reads it.
    pub open_sheet: String,
    /// Differs on every draw, so that a changed preference or facility reaches components whose route is the same.
    pub draw: u32,
}

/// The enum of a section's sheets. The open one is kept in the browser's history.
pub trait Sheets: Serialize + DeserializeOwned + 'static {}

impl Route {
    pub fn here(draw: u32) -> Self {
        Self { page: Page::here(), fragment: fragment(), open_sheet: panel(), draw }
    }

    /// The open sheet, if it is one of this section's.
    pub fn sheet<Sheet: Sheets>(&self) -> Option<Sheet> {
        read_json(&self.open_sheet)
    }
}

impl Page {
    pub fn here() -> Self {
        Self::at(&path())
    }
}

/// Where a slot's live game is played.
pub fn address_of(slot: Slot) -> &'static str {
    let page = match slot {
        Slot::Mission => Page::Mission,
        Slot::QuickScore => Page::QuickScore,
        Slot::Council => Page::Council,
        Slot::Desk => Page::Desk,
    };
    page.address()
}

/// Where a stored game is looked at, without becoming the live one. A fleet has no slot.
pub fn address_of_stored(slot: Option<Slot>, id: &str) -> String {
    with_id(slot.map_or(Page::Fleet.address(), address_of), id)
}

pub fn with_id(address: &str, id: &str) -> String {
    format!("{address}?id={}", String::from(js_sys::encode_uri_component(id)))
}

/// The stored game that the address names, if any.
pub fn stored_id() -> Option<String> {
    UrlSearchParams::new_with_str(fragment().split('?').nth(1)?).ok()?.get("id").filter(|id| !id.is_empty())
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Such as "/mission".
pub fn path() -> String {
    let fragment = fragment();
    let path = fragment.trim_start_matches('#').split(['?', '&', '#']).next().unwrap_or_default();
    path.trim_end_matches('/').to_ascii_lowercase()
}

/// An open panel is history state, so that Back closes it and a reload keeps it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Place {
    panel: String,
    /// Whether Back stays in the app.
    inside: bool,
}

thread_local! {
    /// Where Back leads in a frame, with each panel. The browser's history is shared with the page around it there, so
    /// going back in that can move the host's page and leave the app as it was.
    static TRAIL: RefCell<Vec<(String, String)>> = RefCell::default();
    /// Going back takes a moment, and a second tap within it would go back twice.
    static IS_LEAVING: Cell<bool> = Cell::default();
}

fn place() -> Place {
    let state = history().state().and_then(|state| JSON::stringify(&state)).ok();
    state.and_then(|json| read_json(&json.as_string()?)).unwrap_or_default()
}

pub fn panel() -> String {
    place().panel
}

/// A field commits when it loses focus, which it would not do if it were simply removed.
fn leave_field() {
    let field = document().active_element().filter(|it| it.matches("input, textarea").unwrap_or(false));
    if let Some(field) = field {
        field.unchecked_into::<HtmlElement>().blur().ok();
    }
}

fn enter(address: &str, panel: &str, replaces: bool) {
    leave_field();
    if shell::is_framed() && !replaces {
        TRAIL.with_borrow_mut(|trail| trail.push((fragment(), self::panel())));
    }
    let replaces = replaces || shell::is_framed();
    let state = Place { panel: panel.into(), inside: !replaces || place().inside };
    let (state, address) = (
        JSON::parse(&write_json(&state)).unwrap_or_default(),
        Some(if address.is_empty() { "#/" } else { address }),
    );
    // Safari refuses more than a hundred of these in ten seconds, and the app then stays where it is.
    let entered = if replaces {
        history().replace_state_with_url(&state, "", address)
    } else {
        history().push_state_with_url(&state, "", address)
    };
    if entered.is_ok() {
        moved();
    }
}

fn moved() {
    shell::moved();
    browser::redraws().emit(&());
}

pub fn go(address: &str) {
    enter(address, "", !panel().is_empty());
}

pub fn replace(address: &str) {
    enter(address, "", true);
}

pub fn open_panel(sheet: &impl Sheets) {
    enter(&fragment(), &write_json(sheet), !panel().is_empty());
}

pub fn back() {
    if shell::is_framed() {
        let otherwise = || (if panel().is_empty() { String::new() } else { fragment() }, String::new());
        let (address, panel) = TRAIL.with_borrow_mut(Vec::pop).unwrap_or_else(otherwise);
        enter(&address, &panel, true);
    } else if !place().inside && !IS_LEAVING.get() {
        replace(Page::Home.address());
    } else if !IS_LEAVING.replace(true) {
        history().back().ok();
    }
}

pub fn close_panel() {
    if !panel().is_empty() {
        back();
    }
}

/// For leaving the screen under the panel too, so that Back does not lead to it.
pub fn close_panel_then(then: impl FnOnce() + 'static) {
    close_panel();
    if IS_LEAVING.get() { EventListener::once(&window(), "popstate", |_| then()).forget() } else { then() }
}

/// Follows the browser's own Back, and takes over every link within the app.
pub fn follow_history() -> [EventListener; 2] {
    let went_back = EventListener::new(&window(), "popstate", |_| {
        IS_LEAVING.set(false);
        leave_field();
        moved();
    });
    let clicked = EventListener::new_with_options(
        &window(),
        "click",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            let link = event
                .target_dyn_into::<Element>()
                .and_then(|it| it.closest(r##"a[href^="#/"]:not([target])"##).ok()?);
            let is_plain = event
                .dyn_ref::<MouseEvent>()
                .is_some_and(|it| !(it.ctrl_key() || it.meta_key() || it.shift_key()));
            if let Some(link) = link.filter(|_| is_plain) {
                event.prevent_default();
                if link.has_attribute("data-back") {
                    back()
                } else {
                    go(&link.get_attribute("href").unwrap_or_default())
                }
            }
        },
    );
    [went_back, clicked]
}
