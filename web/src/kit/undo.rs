//! Undo and Redo, which name what they will do.

use chaos_rules::log::{Command, Control, Rules};

use crate::prelude::*;

/// The letters of a name that leave a phone's button room to say what happened.
const NAME_ROOM: usize = 18;

/// Undo and Redo, each once it has something to do, and the screen's own button.
pub fn undo_row<R: Rules>(live: &Live<R>, primary: Html) -> Html {
    let (undo, redo) = live.with_game(|game| (game.undo_label().cloned(), game.redo_label().cloned()));
    let (undo, redo) =
        (undo.filter(|_| live.may(&Command::Control(Control::Undo))), redo.filter(|_| !live.is_guest()));
    let names = live.names();
    let step = |class, symbol, verb: String, line: Message, control| {
        let face = with_icon(symbol, &word(&line.with_short_names(NAME_ROOM, &names)));
        Button::new(class, face, live.control(control))
            .named(&t!("kit-step", verb, line = word(&line)))
            .view()
    };
    html! {
        <div class="undo-row">
            if let Some(line) = undo {
                { step("button undo repeats", "undo", t!("common-undo"), line, Control::Undo) }
            } else {
                <span class="undo" />
            }
            // Redo appears on the far side of Undo's own icon, so repeated taps on that keep undoing.
            if let Some(line) = redo {
                { step("button undo redo repeats", "redo", t!("kit-redo"), line, Control::Redo) }
            }
            { primary }
        </div>
    }
}
