//! Time on screen.

use chaos_rules::log::{Reading, Slot, minutes_and_seconds};
use yew::prelude::*;

use crate::shell;

pub fn digits(class: &'static str, clock: Reading) -> Html {
    html! { <span {class} role="timer">{ minutes_and_seconds(clock.left) }</span> }
}

/// Keeps the screen on while a game is in play. A screen that shows a slot's clock names it, and the shell shows the others.
#[hook]
pub fn use_in_play(in_play: bool, shows_clock_of: Option<Slot>) {
    use_effect_with((in_play, shows_clock_of), |(in_play, slot)| {
        shell::keep_awake(*in_play);
        shell::show_clock_of(slot.map_or("", Slot::key));
        || {
            shell::keep_awake(false);
            shell::show_clock_of("");
        }
    });
}
