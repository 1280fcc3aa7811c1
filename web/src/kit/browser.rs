//! The browser, as the device that the library and the clocks run on.

use std::{any::Any, collections::HashMap, rc::Rc};

use chaos_rules::log::{Millis, Slot, read_json, write_json};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use js_sys::{JSON, Promise};
use keeper::{
    Answer, Change, Changed, Claim, Clocks, Disk, Failure, Index, Library, Listing, Outcome, Parts, Patch,
    Preferences, Signal, Task, Time, Timer, Window,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{BroadcastChannel, MessageEvent, StorageEvent};

use crate::prelude::*;

thread_local! {
    static LIBRARY: Rc<Library> = Library::open(Rc::new(Browser));
    static CLOCKS: Rc<Clocks> = Clocks::of(&library());
    static REDRAWS: Rc<Signal> = Rc::default();
    static OTHER_TABS: Option<BroadcastChannel> = BroadcastChannel::new("chaos-companion").ok();
}

pub fn library() -> Rc<Library> {
    LIBRARY.with(Rc::clone)
}

pub fn clocks() -> Rc<Clocks> {
    CLOCKS.with(Rc::clone)
}

/// Something that screens show has changed: the route, a preference, or the state of one of the browser's facilities.
pub fn redraws() -> Rc<Signal> {
    REDRAWS.with(Rc::clone)
}

/// Draws a component again at each signal.
#[hook]
pub fn use_signal<T: 'static>(signal: &Signal<T>) {
    let redraw = use_force_update();
    use_memo((), |()| signal.listen(move |_| redraw.force_update()));
}

pub fn random<const BYTES: usize>() -> Option<[u8; BYTES]> {
    let mut random = [0; BYTES];
    window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut random)).ok()?;
    Some(random)
}

pub fn new_id() -> String {
    format!("{:016x}", random().map_or(0, u64::from_le_bytes))
}

/// What tabs tell each other. With no id, anything may have changed.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Told {
    id: String,
    slot: String,
}

/// Passes the browser's events on, for as long as the result is kept.
pub fn follow_device() -> impl Any {
    shell::on_connection_lost(shell::listener(|| library().recover()));
    let other_tabs = OTHER_TABS.with(Option::clone).map(|channel| {
        EventListener::new(&channel, "message", |event| {
            let json = JSON::stringify(&event.unchecked_ref::<MessageEvent>().data()).ok();
            let Told { id, slot } = json.and_then(|json| read_json(&json.as_string()?)).unwrap_or_default();
            library().hear(&if id.is_empty() {
                Changed::Anything
            } else {
                Changed::Game(id, Slot::with_key(&slot))
            });
        })
    });
    let unsaved = EventListener::new(&window(), "storage", |event| {
        if event
            .unchecked_ref::<StorageEvent>()
            .key()
            .is_some_and(|key| key.starts_with("chaos-companion.unsaved"))
        {
            library().hear(&Changed::Anything);
        }
    });
    // A page in the background may have missed other tabs' news, or lost its storage unseen. Its timers sleep too.
    let visibility = EventListener::new(&document(), "visibilitychange", |_| {
        clocks().tick();
        if document().hidden() {
            drop(library().copy_unsettled())
        } else {
            library().recover()
        }
        redraws().emit(&());
    });
    let frozen = EventListener::new(&document(), "freeze", |_| library().fall_asleep());
    let leaving = EventListener::new_with_options(
        &window(),
        "beforeunload",
        EventListenerOptions::enable_prevent_default(),
        |event| {
            if library().copy_unsettled().iter().any(|(_, is_safe)| !is_safe) && library().trouble().is_some()
            {
                event.prevent_default();
            }
        },
    );
    (other_tabs, [unsaved, visibility, frozen, leaving])
}

struct Browser;

fn answer<T: DeserializeOwned + 'static, U: 'static>(asked: Promise, read: fn(T) -> U) -> Answer<U> {
    let asked = JsFuture::from(asked);
    Box::pin(async move {
        let json = asked.await.map_err(|error| {
            match error.unchecked_ref::<js_sys::Error>().name().as_string().unwrap_or_default().as_str() {
                "QuotaExceededError" => Failure::Full,
                "SecurityError" => Failure::Blocked,
                _ => Failure::Other,
            }
        })?;
        json.as_string().and_then(|json| read_json(&json)).map(read).ok_or(Failure::Other)
    })
}

impl Disk for Browser {
    fn index(&self, others: Option<Vec<String>>) -> Answer<Index> {
        answer(shell::read_index(&write_json(&others)), |(slots, records): (_, HashMap<String, String>)| {
            Index { slots, listings: records.iter().map(|(id, record)| Listing::read(id, record)).collect() }
        })
    }

    fn read(&self, id: &str) -> Answer<Option<Parts>> {
        answer(shell::read_save(id), |parts| parts)
    }

    fn write(&self, change: &Change, claim: Claim) -> Answer<Outcome> {
        answer(shell::write_save(&write_json(change), &write_json(&claim)), |outcome| outcome)
    }

    fn set_slot(&self, slot: Slot, id: &str) -> Answer<bool> {
        answer(shell::set_slot(slot.key(), id), |is_set| is_set)
    }

    fn patch(&self, id: &str, patch: &Patch) -> Answer<()> {
        answer(shell::patch_listing(id, &write_json(patch)), |_: bool| ())
    }

    fn remove(&self, id: &str) -> Answer<()> {
        answer(shell::remove_save(id), |_: bool| ())
    }
}

impl Preferences for Browser {
    fn get(&self, key: &str) -> String {
        shell::pref(key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        shell::remember(key, text)
    }

    fn starting_with(&self, prefix: &str) -> Vec<String> {
        shell::prefs_starting_with(prefix)
    }
}

impl Time for Browser {
    fn now(&self) -> Millis {
        shell::now()
    }

    fn steady(&self) -> Millis {
        window().performance().map_or_else(shell::now, |performance| performance.now() as Millis)
    }

    fn after(&self, wait: Millis, then: Box<dyn FnOnce()>) -> Timer {
        Box::new(Timeout::new(wait as u32, then))
    }
}

impl Window for Browser {
    fn is_in_view(&self) -> bool {
        !document().hidden()
    }

    fn can_sound(&self) -> bool {
        shell::can_sound()
    }

    fn spawn(&self, task: Task) {
        spawn_local(task);
    }

    fn tell_others(&self, changed: &Changed) {
        let told = match changed {
            Changed::Game(id, slot) => Told { id: id.clone(), slot: slot.map_or("", Slot::key).into() },
            Changed::Anything => Told::default(),
        };
        if let (Some(channel), Ok(told)) = (OTHER_TABS.with(Option::clone), JSON::parse(&write_json(&told))) {
            channel.post_message(&told).ok();
        }
    }

    fn new_id(&self) -> String {
        new_id()
    }
}
