//! The refusal on screen, and how long it stays there.

use std::cell::RefCell;

use chaos_rules::log::Millis;
use keeper::{News, Seen};
use yew::functional::UseForceUpdateHandle;

use crate::prelude::*;

const TIME_TO_READ: Millis = 4000;

struct Refused {
    message: Message,
    /// The panel that was open at the time.
    panel: String,
    /// Whose tap it was, where several players tap at once.
    seat: Option<usize>,
    at: Millis,
}

/// Every change of it draws its screen again.
pub struct Notice {
    refused: RefCell<Option<Refused>>,
    pub redraw: UseForceUpdateHandle,
}

impl Notice {
    pub fn new(redraw: UseForceUpdateHandle) -> Self {
        Self { refused: RefCell::default(), redraw }
    }

    /// In a panel that was opened later, it would seem to be about that panel.
    pub fn refusal(&self) -> Option<Message> {
        let refused = self.refused.borrow();
        let (Refused { message, panel, .. }, open) = (refused.as_ref()?, route::panel());
        (open.is_empty() || open == *panel).then(|| message.clone())
    }

    pub fn refuse(&self, seat: Option<usize>, message: Option<Message>) {
        if let Some(message) = &message {
            shell::announce(&word(message));
        }
        self.refused.replace(message.map(|message| Refused {
            message,
            panel: route::panel(),
            seat,
            at: shell::now(),
        }));
        self.redraw.force_update();
    }

    /// One player's accepted tap must not wipe out what another has had no time to read.
    pub fn accept(&self, seat: Option<usize>) {
        self.refused.borrow_mut().take_if(|refused| {
            let is_anothers = refused.seat.zip(seat).is_some_and(|(own, other)| own != other);
            !is_anothers || shell::now() - refused.at >= TIME_TO_READ
        });
        self.redraw.force_update();
    }

    pub fn see(&self, seen: Seen) {
        let Seen::OtherWindow(News { refusals, renumbered, is_from_afar }) = seen else {
            return self.refuse(None, None);
        };
        if *is_from_afar && !renumbered {
            return self.redraw.force_update();
        }
        let mut messages: Vec<Message> = refusals.iter().map(|refusal| refusal.reason.clone()).collect();
        // A sheet knows its ship, House or card by a number, which may now be another's.
        if *renumbered && !matches!(&*route::panel(), "" | r#""invite""#) {
            route::close_panel();
            messages.push(say!("kit-sheet-closed"));
        }
        let message = match &messages[..] {
            [first, _, ..] => Some(say!("kit-more-did-not-count", first)),
            _ => messages.pop(),
        };
        self.refuse(None, message);
    }
}
