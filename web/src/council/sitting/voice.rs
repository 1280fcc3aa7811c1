//! Spoken calls, for a table that is looking at its cards.

use chaos_rules::log::SECOND;
use gloo_events::EventListener;
use keeper::{Call, Containment};

use super::speech::{own_voice, speak, unlock};
use crate::{council::LiveEvening, kit::alarm, prelude::*};

fn is_wanted() -> bool {
    SPOKEN_CALLS.get() && !MUTE.get()
}

fn in_words(calls: &[Call]) -> String {
    let sentence = |call: &Call| match *call {
        Call::BreakingPoint => t!("voice-breaking-point"),
        Call::ReadCompass => t!("voice-read-compass"),
        Call::Crisis(sector) => t!("voice-crisis", sector = sector.name()),
        Call::Need(needed) => t!("voice-need", needed),
        Call::Contained => t!("voice-contained"),
        Call::Left(left) => t!("voice-seconds", seconds = (left + SECOND - 1) / SECOND),
        Call::TimeUp => t!("voice-time-up"),
    };
    calls.iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// Has the browser list its voices before the first call is due.
pub fn prepare_voice() {
    if SPOKEN_CALLS.get() {
        own_voice();
    }
}

/// Calls a council for as long as it is on screen.
#[hook]
pub fn use_calls(table: &LiveEvening) {
    let sector = table.council.as_ref().and_then(|council| council.sector);
    let outlook = table.outlook().filter(|_| is_wanted() && table.takes_input());
    let last = use_mut_ref(|| None);
    use_effect_with(outlook.map(|outlook| Containment { sector, needed: outlook.needed }), move |&now| {
        let before = last.replace(now);
        let listeners = now.map(|now| {
            let news = now.news(before);
            if !news.is_empty() {
                speak(&in_words(&news), 0);
            }
            (
                alarm::call_council(move |alarm| speak(&in_words(&now.alarm(alarm.left)), alarm.tones)),
                EventListener::new(&gloo_utils::window(), "click", |_| unlock()),
            )
        });
        || drop(listeners)
    });
}

pub fn voice_switch() -> Html {
    let change = |on| {
        SPOKEN_CALLS.set(&on);
        if is_wanted() {
            speak(&t!("voice-trial"), 0);
        }
    };
    // It is asked while the switch is off too, so that the list is there by the time that it is on.
    let has_voice = own_voice().is_some();
    html! {
        <div class="voice-switch">
            { switch(&t!("voice-switch"), SPOKEN_CALLS.get(), change) }
            if SPOKEN_CALLS.get() && !has_voice {
                { hint(&t!("voice-missing")) }
            }
        </div>
    }
}
