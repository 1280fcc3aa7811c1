//! The clock that an event's tables share. A link brings its end before the game's own clock runs, so that waits here.

use chaos_rules::{
    link::shared_clock,
    log::{Millis, Rules},
};
use yew::prelude::*;

use crate::{Live, clock::time_of_day, shell, widgets::hint};

/// The game's id, the end by the device's time, and the entry that started the clock which was last set by it.
const KEY: &str = "shared-clock";

/// Has a game's clock run out at this time, once it runs.
pub fn share(id: &str, ends: Millis) {
    shell::remember(KEY, &format!("{id} {ends} "));
}

fn shared_by(id: &str) -> Option<(Millis, Option<usize>)> {
    let kept = shell::pref(KEY);
    let (ends, set) = kept.strip_prefix(id)?.strip_prefix(' ')?.split_once(' ')?;
    Some((ends.parse().ok()?, set.parse().ok()))
}

/// Sets each clock that the game starts, once: the table may pause it or add time afterwards.
#[hook]
pub fn use_shared_clock<R: Rules>(live: Option<&Live<R>>) {
    let started = live.and_then(|live| Some((live.id(), live.timer()?.started.entry)));
    let live = live.cloned();
    use_effect_with(started, move |started| {
        if let Some((live, (id, entry))) = live.zip(started.as_ref())
            && let Some((ends, set)) = shared_by(id)
            && set != Some(*entry)
        {
            shell::remember(KEY, &format!("{id} {ends} {entry}"));
            live.obey(shared_clock(ends, shell::device_time()));
        }
    });
}

/// For the screen before the start.
pub fn shared_clock_note<R: Rules>(live: &Live<R>) -> Html {
    let ends = shared_by(&live.id()).map(|(ends, _)| time_of_day(shell::in_game_time(ends)));
    ends.map(|ends| hint(&format!("All tables share one clock, which is running. Time is called at {ends}.")))
        .unwrap_or_default()
}
