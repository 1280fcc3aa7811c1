//! Which games are live, whether they are saved, and their clocks. The device reaches all this through small traits,
//! so it is tested with no browser.
//!
//! The [`Library`] owns the games. It gives each open one a keeper, which keeps it in step with its save. A screen
//! looks through a [`Viewer`], and [`Clocks`] tick for every screen.

mod calls;
mod clocks;
mod device;
mod keeper;
mod library;
mod listing;
mod mirror;
mod parts;
mod signal;
mod viewer;

pub use calls::{Call, Containment, Voice};
pub use clocks::{Alarm, Clocks, Dial, Face};
pub use device::{
    Answer, Claim, Device, Disk, Failure, Index, Outcome, Patch, Preferences, Task, Time, Timer, Window,
};
pub use keeper::{News, Start};
pub use library::{Changed, Games, Library, NoAnswer, Trouble};
pub use listing::{Countdown, Listing};
pub use mirror::Mirror;
pub use parts::{Change, LogEnd, Parts};
pub use signal::{Listener, Signal};
pub use viewer::{Place, Seen, Standing, Viewer};
