//! Sounds the clocks' alarms, and reads them out.

use std::{
    any::Any,
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_rules::log::Slot;
use keeper::{Alarm, Dial};

use crate::{kit::browser::redraws, prelude::*};

type Caller = dyn Fn(&Alarm);

thread_local!(static CALLER: RefCell<Option<Weak<Caller>>> = const { RefCell::new(None) });

/// Gives the council's alarms to a voice in place of the tones, for as long as the result is kept.
pub fn call_council(call: impl Fn(&Alarm) + 'static) -> Rc<Caller> {
    let caller: Rc<Caller> = Rc::new(call);
    CALLER.set(Some(Rc::downgrade(&caller)));
    caller
}

fn sound(alarm: &Alarm) {
    shell::vibrate(alarm.tones);
    match CALLER.with_borrow(|caller| caller.as_ref()?.upgrade()) {
        Some(call) if alarm.dial == Dial::Game(Slot::Council) => call(alarm),
        _ => shell::play_tones(alarm.tones),
    }
}

/// For as long as the result is kept.
pub fn sound_alarms() -> impl Any {
    let note_page = |(): &()| clocks().is_far.set(matches!(Page::here(), Page::Tv | Page::BigScreen));
    note_page(&());
    let alarms = clocks().alarms.listen(|alarm| {
        if alarm.tones > 0 && !MUTE.get() {
            sound(alarm);
        }
        shell::announce(&match alarm.dial {
            Dial::RoundStart => t!("shell-round-starts"),
            _ => word(&alarm.words),
        });
    });
    (redraws().listen(note_page), alarms)
}
