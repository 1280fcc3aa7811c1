//! Sounds the clocks' alarms, and reads them out.

use std::any::Any;

use chaos_rules::log::SECOND;
use keeper::{Alarm, Dial};

use crate::{kit::browser::redraws, prelude::*};

/// For as long as the result is kept.
pub fn sound_alarms() -> impl Any {
    let note_page = |(): &()| clocks().is_far.set(matches!(Page::here(), Page::Tv | Page::BigScreen));
    note_page(&());
    let alarms = clocks().alarms.listen(|Alarm { dial, left, words, tones }| {
        let (slot, words) = match dial {
            Dial::Game(slot) => (slot.key(), word(words)),
            Dial::Joined(_) => ("", word(words)),
            Dial::RoundStart => ("", t!("shell-round-starts")),
        };
        if *tones > 0 && !MUTE.get() {
            shell::alarm(*tones, slot, (*left as f64 / SECOND as f64).ceil());
        }
        shell::announce(&words);
    });
    (redraws().listen(note_page), alarms)
}
