//! Which of a device's windows is on the line. Two hosts would count each input twice, and Web Locks need HTTPS.

use chaos_rules::prelude::*;

use crate::has_passed;

const RENEWED: Millis = SECOND;
const LAPSES: Millis = 3 * SECOND;

/// The holder's id and when it last said so, as all windows share it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    window: String,
    at: Millis,
}

impl Turn {
    /// The turn to store, if it is this window's. One that has just come into view `insists`.
    pub fn taken_by(&self, window: &str, insists: bool, now: Millis) -> Option<Self> {
        let is_own = self.window == window;
        let at = if is_own && !has_passed(RENEWED, self.at, now) { self.at } else { now };
        (is_own || insists || has_passed(LAPSES, self.at, now)).then(|| Self { window: window.into(), at })
    }
}
