//! Several phones on one game. The [`Host`] alone writes the log, and each [`Follower`] holds a copy and proposes
//! inputs. They speak through any MQTT broker, over a [`Line`], and the broker can neither read nor forge a word.
//!
//! None of this has a socket, a clock, storage or randomness in it. `docs/live.md` has the design.

mod clock;
mod follower;
#[cfg(feature = "forger")]
mod forger;
mod host;
mod keys;
mod line;
mod peers;
pub mod room;
mod transcript;
mod turn;
mod wire;

use chaos_rules::log::{Millis, SECOND};

pub use follower::{Follower, Joining, Trouble};
#[cfg(feature = "forger")]
pub use forger::Forger;
pub use host::{Host, Hosting, LateInput};
pub use keys::{Invitation, Secret};
pub use line::{Line, Order, Relay};
pub use turn::Turn;
pub use wire::{Company, MAX_POST_BYTES, Post, Sitter, To};

/// How often each phone says that it is there.
const BEAT: Millis = 5 * SECOND;
/// A phone that has been silent for this long is out of touch.
const SILENCE: Millis = 8 * SECOND;

/// A device's time may be set back, and then whatever waits on it is due.
fn has_passed(span: Millis, since: Millis, now: Millis) -> bool {
    !(0..span).contains(&now.saturating_sub(since))
}
