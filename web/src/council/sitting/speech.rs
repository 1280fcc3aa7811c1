//! The browser's speech, with tones wherever it fails.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use keeper::Voice;
use wasm_bindgen::prelude::*;
use web_sys::{
    SpeechSynthesis, SpeechSynthesisErrorCode, SpeechSynthesisErrorEvent, SpeechSynthesisUtterance,
    SpeechSynthesisVoice,
};

use crate::prelude::*;

const STARTS_WITHIN_MS: u32 = 1000;

thread_local! {
    static HAS_SPOKEN: Cell<bool> = const { Cell::new(false) };
    /// Sounds an alarm's tones, unless a call starts first.
    static FALLBACK: RefCell<Option<Timeout>> = const { RefCell::new(None) };
}

/// Android's web views have none.
fn speech() -> Option<SpeechSynthesis> {
    gloo_utils::window().speech_synthesis().ok().filter(|speech| speech.is_object())
}

/// Browsers list their voices only some time after they are first asked.
pub fn own_voice() -> Option<SpeechSynthesisVoice> {
    let locale = shell::locale();
    let with_merit = |listed: JsValue| {
        let listed: SpeechSynthesisVoice = listed.unchecked_into();
        let voice = Voice {
            name: listed.name(),
            uri: listed.voice_uri(),
            locale: listed.lang(),
            is_on_device: listed.local_service(),
            is_default: listed.default(),
        };
        Some((voice.merit(&locale)?, listed))
    };
    // Of equals, the first in the list.
    let best = speech()?.get_voices().iter().rev().filter_map(with_merit).max_by_key(|(merit, _)| *merit);
    best.map(|(_, voice)| voice)
}

fn utterance(words: &str) -> Option<(SpeechSynthesis, SpeechSynthesisUtterance)> {
    let voice = own_voice()?;
    let utterance = SpeechSynthesisUtterance::new_with_text(words).ok()?;
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    Some((speech()?, utterance))
}

/// A call is only true now, so it cuts off the one before. If it cannot be spoken, so many tones sound instead.
pub fn speak(words: &str, tones: usize) {
    let Some((speech, utterance)) = utterance(words) else { return shell::play_tones(tones) };
    let started = shell::listener(|| {
        HAS_SPOKEN.set(true);
        FALLBACK.take();
    });
    utterance.set_onstart(Some(started.unchecked_ref()));
    if tones > 0 {
        FALLBACK.set(Some(Timeout::new(STARTS_WITHIN_MS, move || shell::play_tones(tones))));
        let failed = Closure::<dyn Fn(_)>::new(move |event: SpeechSynthesisErrorEvent| {
            // WebKit calls every failure "canceled", and the timer covers those.
            if !matches!(
                event.error(),
                SpeechSynthesisErrorCode::Interrupted | SpeechSynthesisErrorCode::Canceled
            ) {
                FALLBACK.take();
                shell::play_tones(tones);
            }
        });
        utterance.set_onerror(Some(failed.into_js_value().unchecked_ref()));
    }
    speech.cancel();
    speech.speak(&utterance);
}

/// WebKit drops every call, with no event, until one is made during a tap. An empty one will do.
pub fn unlock() {
    if !HAS_SPOKEN.get()
        && let Some((speech, silence)) = utterance("")
        && !speech.speaking()
    {
        speech.speak(&silence);
    }
}
