use super::SharedClock;
use crate::prelude::*;

/// What can be done to any game. Undo skips all of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(tag = "type"))]
pub enum Control {
    Undo,
    Redo,
    Pause,
    Resume,
    AddTime {
        ms: Millis,
    },
    /// Takes back the last time that was added to the running clock.
    TakeBackTime,
    /// From now on the game's clock is an event's, by this device's time of day.
    #[cfg_attr(feature = "typescript", ts(skip))]
    JoinClock {
        clock: SharedClock,
    },
    /// Carries on a clock from another phone.
    #[cfg_attr(feature = "typescript", ts(skip))]
    SetClock {
        left_ms: Millis,
    },
    /// Says which game time it is now, after the device's clock was set back or the game changed phones.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Anchor {
        time: Millis,
    },
}

/// One input to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Command<A> {
    Action(A),
    Control(Control),
}

/// Which other phone proposed an entry, and that phone's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark(pub u64, pub u64);

/// One record of the log: an accepted action with its ruling, or a control.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Entry<R: Rules> {
    /// The device's time.
    pub at: Millis,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<R::Action>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<R::Ruling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub control: Option<Control>,
    #[serde(skip_serializing_if = "Option::is_none")]
    /// Boxed, since few entries have one and a long log must stay small.
    pub(super) by: Option<Box<Mark>>,
}

impl<R: Rules> Entry<R> {
    pub fn by(&self) -> Option<Mark> {
        self.by.as_deref().copied()
    }
}
