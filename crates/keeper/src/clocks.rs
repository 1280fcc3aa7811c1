//! The live games' running clocks: their one timer, their warnings and alarms, and what they show on other screens.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use chaos_rules::log::{Slot, Warning, starts_soon};
use chaos_rules::prelude::*;

use crate::{Countdown, Library, Listener, Signal, Timer};

/// A clock that has run out stays in sight for this long.
const LINGERS: Millis = 10 * MINUTE;
const ROUND_STARTS: &str = "round-starts";
/// How long a window waits for one that is nearer to the players to sound an alarm.
const TURN_TO_SOUND: Millis = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Game(Slot),
    /// A game that another phone hosts.
    Joined(Slot),
    /// The time for setting up, on a player's phone.
    RoundStart,
}

impl Dial {
    /// The preference that holds the moment of its last warning that any window sounded.
    fn last_alarm(self) -> String {
        match self {
            Self::Game(slot) => format!("last-alarm-{}", slot.key()),
            Self::Joined(slot) => format!("last-alarm-joined-{}", slot.key()),
            Self::RoundStart => "last-alarm".into(),
        }
    }
}

/// What a clock shows away from its own screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    pub dial: Dial,
    pub left: Millis,
    /// A warning has sounded.
    pub is_low: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Alarm {
    pub dial: Dial,
    pub left: Millis,
    pub words: Message,
    /// None if another window has sounded it.
    pub tones: usize,
}

struct Watched {
    dial: Dial,
    countdown: Countdown,
    /// How many of its warnings lie behind it.
    passed: usize,
    /// An alarm that waits its turn, and lapses if the clock changes.
    waiting: Option<Timer>,
}

pub struct Clocks {
    library: Rc<Library>,
    watched: RefCell<Vec<Watched>>,
    joined: RefCell<Vec<(Dial, Countdown)>>,
    /// The next tick, and when it is due.
    timer: RefCell<Option<(Timer, Millis)>>,
    /// This window is a TV's or a big screen's.
    pub is_far: Cell<bool>,
    /// The digits of a running clock have just changed.
    pub ticks: Signal,
    /// A clock has started, stopped or changed.
    pub changes: Signal,
    pub alarms: Signal<Alarm>,
    _signs: Listener,
}

impl Countdown {
    fn left(&self, now: Millis) -> Millis {
        self.ends_at.saturating_sub(now).min(self.most_left.unwrap_or(Millis::MAX))
    }

    fn is_same(&self, other: &Self) -> bool {
        self.ends_at == other.ends_at && self.warnings == other.warnings
    }

    fn passed(&self, now: Millis) -> usize {
        self.warnings.iter().filter(|warning| self.ends_at.saturating_sub(now) <= warning.left).count()
    }
}

impl Clocks {
    pub fn of(library: &Rc<Library>) -> Rc<Self> {
        let clocks = Rc::new_cyclic(|clocks: &Weak<Self>| {
            let (clocks, (watched, joined, timer, is_far, ticks, changes, alarms)) =
                (clocks.clone(), Default::default());
            let _signs = library.signs.listen(move |()| clocks.upgrade().iter().for_each(Self::follow));
            Self {
                library: Rc::clone(library),
                watched,
                joined,
                timer,
                is_far,
                ticks,
                changes,
                alarms,
                _signs,
            }
        });
        clocks.follow();
        clocks
    }

    pub fn faces(&self) -> Vec<Face> {
        let now = self.library.device.now();
        let face = |Watched { dial, countdown, passed, .. }: &Watched| {
            let (left, lingers) = (countdown.left(now), if *dial == Dial::RoundStart { 0 } else { LINGERS });
            let face = Face { dial: *dial, left, is_low: *passed > 0 };
            (left > -lingers && !countdown.warnings.is_empty()).then_some(face)
        };
        self.watched.borrow().iter().filter_map(face).collect()
    }

    pub fn is_running(&self) -> bool {
        let now = self.library.device.now();
        self.watched.borrow().iter().any(|clock| clock.countdown.ends_at > now)
    }

    /// Counts down to a round's start on every screen, or with `None` stops that.
    pub fn count_down_to(self: &Rc<Self>, start: Option<Millis>) {
        self.library.device.set(ROUND_STARTS, &start.map(|start| start.to_string()).unwrap_or_default());
        self.follow();
    }

    pub fn follow_joined(self: &Rc<Self>, slot: Slot, clock: Option<Countdown>) {
        self.joined.borrow_mut().retain(|(dial, _)| *dial != Dial::Joined(slot));
        self.joined.borrow_mut().extend(clock.map(|clock| (Dial::Joined(slot), clock)));
        self.follow();
    }

    /// Timers sleep in a hidden page, so its return calls this too.
    pub fn tick(self: &Rc<Self>) {
        self.timer.take();
        self.library.watch_time();
        self.sound_warnings();
        self.ticks.emit(&());
        self.wind_up();
    }

    fn follow(self: &Rc<Self>) {
        let (now, games) = (self.library.device.now(), self.library.live_games());
        let mut clocks: Vec<(Dial, Countdown)> = games
            .into_iter()
            .filter_map(|(slot, listing)| Some((Dial::Game(slot), listing.clock?)))
            .chain(self.joined.borrow().clone())
            .collect();
        let starts = self.library.device.get(ROUND_STARTS).parse().ok();
        if let Some(ends_at) = starts.filter(|starts| starts_soon(*starts, now)) {
            let warnings = vec![Warning { left: 0, words: Message::default() }];
            clocks.push((Dial::RoundStart, Countdown { ends_at, warnings, ..Countdown::default() }));
        } else if starts.is_some() {
            self.library.device.set(ROUND_STARTS, "");
        }
        // A tap in the very second of a warning must not swallow it.
        if self.timer.borrow().as_ref().is_some_and(|(_, due)| (0..SECOND).contains(&(now - due))) {
            self.sound_warnings();
        }
        let mut before = self.watched.take();
        let watch = |(dial, countdown): (Dial, Countdown)| {
            let same = before.iter_mut().find(|it| it.dial == dial && it.countdown.is_same(&countdown));
            let (passed, waiting) =
                same.map_or((countdown.passed(now), None), |it| (it.passed, it.waiting.take()));
            Watched { dial, countdown, passed, waiting }
        };
        self.watched.replace(clocks.into_iter().map(watch).collect());
        self.wind_up();
        self.changes.emit(&());
    }

    /// One wake-up a second, just as the digits change, and none without a running clock.
    fn wind_up(self: &Rc<Self>) {
        let now = self.library.device.now();
        // A tick that is due is left to come, or a clock could stay on its last second.
        if self.timer.borrow().as_ref().is_some_and(|(_, due)| *due <= now) {
            return;
        }
        let lefts: Vec<Millis> =
            self.watched.borrow().iter().map(|it| it.countdown.ends_at.saturating_sub(now)).collect();
        let wait = lefts.into_iter().filter(|left| *left > 0).map(|left| (left - 1) % SECOND + 1).min();
        let clocks = Rc::clone(self);
        self.timer.replace(
            wait.map(|wait| (self.library.device.after(wait, Box::new(move || clocks.tick())), now + wait)),
        );
    }

    fn sound_warnings(self: &Rc<Self>) {
        let device = &self.library.device;
        let (now, mut at_once) = (device.now(), Vec::new());
        let turn = if device.is_in_view() { Millis::from(self.is_far.get()) } else { 2 };
        for Watched { dial, countdown, passed, waiting } in self.watched.borrow_mut().iter_mut() {
            let reached = countdown.passed(now);
            let before = std::mem::replace(passed, reached);
            if reached < before {
                // The device's time was ahead, so the real warning is yet to come.
                device.set(&dial.last_alarm(), "");
            } else if reached > before {
                let has_run_out = reached == countdown.warnings.len() && *dial != Dial::RoundStart;
                let Warning { left, words } = countdown.warnings[reached - 1].clone();
                let tones = if has_run_out { 6 } else { reached + 1 };
                let alarm = Alarm { dial: *dial, left: countdown.left(now), words, tones };
                let (clocks, moment) = (Rc::clone(self), countdown.ends_at.saturating_sub(left));
                let sound = move || clocks.sound(moment, alarm);
                match turn {
                    0 => at_once.push(sound),
                    _ => *waiting = Some(device.after(turn * TURN_TO_SOUND, Box::new(sound))),
                }
            }
        }
        at_once.into_iter().for_each(|sound| sound());
    }

    /// Of the device's windows, the first that can sounds each alarm. A hidden one may come a whole warning late.
    fn sound(&self, moment: Millis, alarm: Alarm) {
        let (device, key) = (&self.library.device, alarm.dial.last_alarm());
        let has_sounded = device.get(&key).parse().is_ok_and(|last| (moment..=device.now()).contains(&last));
        if !has_sounded && device.can_sound() {
            device.set(&key, &moment.to_string());
        }
        self.alarms.emit(&Alarm { tones: if has_sounded { 0 } else { alarm.tones }, ..alarm });
    }
}
