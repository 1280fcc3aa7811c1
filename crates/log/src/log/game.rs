use super::clock::{Clocks, check_time};
use super::{
    Command, Control, Entry, Mark, Reading, SetAside, SharedClock, minutes_and_seconds, set_aside::Shelf,
};
use crate::prelude::*;

pub const MAX_ENTRIES: usize = 20_000;
/// Undo replays from the last checkpoint, so its cost does not grow with the game.
const CHECKPOINT_EVERY: usize = 32;
/// Past this many the older ones are thinned out, since each is a whole state.
const MOST_CHECKPOINTS: usize = 32;

/// Whether it is this evening's game, and not one that was left on another day.
pub fn is_recent(last_played: Millis, now: Millis) -> bool {
    now - last_played < 12 * 60 * super::MINUTE
}

/// A set-up, its log, and the state that they fold to.
#[derive(Clone)]
pub struct Game<R: Rules> {
    id: String,
    created_at: Millis,
    setup: R,
    pub(super) log: Vec<Entry<R>>,
    lines: Vec<Message>,
    state: R,
    done: Vec<Stamp>,
    undone: Vec<Stamp>,
    /// Each with how many of `done` lead to it.
    checkpoints: Vec<(usize, R)>,
    clocks: Clocks,
    shelf: Shelf<R>,
}

impl<R: Rules> Game<R> {
    pub fn new(id: &str, mut setup: R, now: Millis) -> Result<Self> {
        let plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        require!(plain && (1..=64).contains(&id.len()), "id", "log-bad-id", id = quoted(id));
        setup.open(Stamp { entry: 0, time: check_time(now)? })?;
        let mut clocks = Clocks::default();
        clocks.advance(now);
        Ok(Self {
            id: id.to_owned(),
            created_at: now,
            state: setup.clone(),
            setup,
            log: Vec::new(),
            lines: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
            checkpoints: Vec::new(),
            clocks,
            shelf: Shelf::new(),
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn created_at(&self) -> Millis {
        self.created_at
    }

    pub fn setup(&self) -> &R {
        &self.setup
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn log(&self) -> &[Entry<R>] {
        &self.log
    }

    /// The log as it is told, one line for each entry.
    pub fn lines(&self) -> &[Message] {
        &self.lines
    }

    pub fn undo_label(&self) -> Option<&Message> {
        self.done.last().map(|stamp| self.line(*stamp))
    }

    pub fn redo_label(&self) -> Option<&Message> {
        self.undone.last().map(|stamp| self.line(*stamp))
    }

    /// The actions that stand: those that are not undone, oldest first.
    pub(super) fn standing(&self) -> impl Iterator<Item = &Entry<R>> {
        self.done.iter().map(|stamp| &self.log[stamp.entry - 1])
    }

    /// The same, each with its place in the log and its game time.
    pub fn stamped(&self) -> impl Iterator<Item = (Stamp, &Entry<R>)> {
        self.done.iter().copied().zip(self.standing())
    }

    pub(super) fn to_redo(&self) -> Option<&Entry<R>> {
        self.undone.last().map(|stamp| &self.log[stamp.entry - 1])
    }

    /// The device's time at the last entry.
    pub fn last_played(&self) -> Millis {
        self.log.last().map_or(self.created_at, |entry| entry.at)
    }

    pub fn is_recent(&self, now: Millis) -> bool {
        is_recent(self.last_played(), now)
    }

    fn line(&self, stamp: Stamp) -> &Message {
        &self.lines[stamp.entry - 1]
    }

    pub fn clock(&self, now: Millis) -> Option<Reading> {
        self.state.timer().map(|timer| self.clocks.read(timer, now))
    }

    /// The device's time at which the clock runs out, if the last entry left it running.
    pub fn clock_ends(&self) -> Option<Millis> {
        let latest = self.clocks.latest_on_device();
        let wait = self.set_up_left(latest).unwrap_or(0);
        self.clock(latest).filter(|clock| clock.is_running()).map(|clock| latest + wait + clock.left)
    }

    /// The device's time at which a clock that is not paused runs out, or did so.
    pub fn clock_deadline(&self) -> Option<Millis> {
        self.state.timer().map(|timer| self.clocks.deadline(timer))
    }

    /// How long it is until the clock starts by itself, while the tables set up.
    pub fn set_up_left(&self, now: Millis) -> Option<Millis> {
        let timer = self.state.timer().filter(|timer| !self.clocks.read(*timer, now).paused)?;
        Some(self.clocks.wait(timer, now)).filter(|wait| *wait > 0)
    }

    /// It rises whenever the clock is started, stopped or changed.
    pub fn clock_revision(&self) -> u64 {
        self.clocks.revision
    }

    /// The event's clock that the game keeps to.
    pub fn shared_clock(&self) -> Option<SharedClock> {
        self.clocks.shared.map(|(clock, _)| clock)
    }

    /// What puts the game on an event's clock. Nothing does if it has a newer one, or this one by the same time of
    /// day, so that a table keeps its own pause or added time.
    pub fn joining(&self, clock: SharedClock, now: Millis) -> Option<Control> {
        let stays = |(own, lead): (SharedClock, Millis)| {
            own.revision > clock.revision || own == clock && (self.time(now) - now - lead).abs() <= SECOND
        };
        (clock.is_set() && !self.clocks.shared.is_some_and(stays)).then_some(Control::JoinClock { clock })
    }

    /// Goes on from game time `time` on another device. An event's clock has not waited for that.
    pub fn carry_on(&mut self, time: Millis, now: Millis) -> Result<()> {
        let events = self.clocks.shared.map(|(_, lead)| now.saturating_add(lead));
        self.control(Control::Anchor { time: events.map_or(time, |events| events.max(time)) }, now)
    }

    /// The added time that `TakeBackTime` would take back.
    pub fn added_time(&self) -> Option<Millis> {
        self.clocks.last_added(self.state.timer()?)
    }

    pub fn set_aside(&self) -> &[SetAside<R>] {
        &self.shelf.kept
    }

    /// The game's own time, which another device needs in order to carry the clocks on.
    pub fn time(&self, now: Millis) -> Millis {
        self.clocks.time(now)
    }

    /// The control that keeps the clocks running, if the device's time has gone back since game time `seen`.
    pub fn rewound(&self, seen: Millis, now: Millis) -> Option<Control> {
        self.clocks.rewound(seen, now).map(|time| Control::Anchor { time })
    }

    /// Whether an action would be accepted now, and if not, why.
    pub fn check(&self, action: &R::Action, now: Millis) -> Result<()> {
        self.state.decide(action, self.clock(now)).map(drop)
    }

    pub fn act(&mut self, action: R::Action, now: Millis) -> Result<()> {
        self.run(Command::Action(action), now)
    }

    pub fn control(&mut self, control: Control, now: Millis) -> Result<()> {
        self.run(Command::Control(control), now)
    }

    pub fn run(&mut self, command: Command<R::Action>, now: Millis) -> Result<()> {
        self.run_for(None, command, now)
    }

    /// The same for an input that another phone proposed.
    pub fn run_for(&mut self, by: Option<Mark>, command: Command<R::Action>, now: Millis) -> Result<()> {
        let mut entry = Entry { at: now, action: None, ruling: None, control: None, by: by.map(Box::new) };
        match command {
            Command::Action(action) => {
                entry.ruling = self.state.decide(&action, self.clock(now))?;
                if let Some(ruling) = &mut entry.ruling {
                    self.state.bring_back(&action, ruling, self.set_aside());
                }
                entry.action = Some(action);
            }
            Command::Control(control) => {
                match (control, self.clock(now)) {
                    (Control::Pause, Some(clock)) => {
                        require!(clock.is_running(), "clock", "log-clock-not-running")
                    }
                    (Control::Resume, Some(clock)) => require!(clock.paused, "clock", "log-clock-not-paused"),
                    (Control::AddTime { ms }, _) => require!(ms > 0, "clock", "log-no-time-given"),
                    _ => {}
                }
                entry.control = Some(control);
            }
        }
        self.record(entry)
    }

    /// The present position and time left, as a game with no past.
    pub fn position(&self, id: &str, now: Millis) -> Result<Self> {
        let mut state = self.state.clone();
        state.travel_light();
        let mut game = Self::new(id, state, now)?;
        if let Some(clock) = self.shared_clock() {
            game.control(Control::JoinClock { clock }, now)?;
        }
        if let Some(clock) = self.clock(now) {
            game.control(Control::SetClock { left_ms: clock.left }, now)?;
            if game.clock(now) != Some(clock) {
                game.control(if clock.paused { Control::Pause } else { Control::Resume }, now)?;
            }
        }
        Ok(game)
    }

    /// The same game under another id, for keeping two versions of it.
    pub fn copy_as(&self, id: &str) -> Result<Self> {
        self.copy_up_to(id, self.log.len())
    }

    /// The game as it stood after so many entries.
    pub(super) fn copy_up_to(&self, id: &str, entries: usize) -> Result<Self> {
        let mut game = Self::new(id, self.setup.clone(), self.created_at)?;
        self.log[..entries].iter().try_for_each(|entry| game.record(entry.clone()))?;
        Ok(game)
    }

    /// Adds an entry that was already decided. A failure changes nothing.
    pub(super) fn record(&mut self, entry: Entry<R>) -> Result<()> {
        require!(self.log.len() < MAX_ENTRIES, "full", "log-full", most = MAX_ENTRIES);
        check_time(entry.at)?;
        let timing = |state: &R| (state.timer(), state.tables_retimed_by());
        let before = timing(&self.state);
        let line = match (&entry.action, entry.control) {
            (Some(action), None) => {
                let stamp = Stamp { entry: self.log.len() + 1, time: self.clocks.time(entry.at) };
                let line = self.state.describe(action, entry.ruling.as_ref());
                // A copy of the state for each entry would cost a long log more than all else.
                if let Err(refusal) = self.state.apply(action, entry.ruling.as_ref(), stamp) {
                    self.state = self.state_after(&self.done, self.done.len())?;
                    return Err(refusal);
                }
                self.advance(stamp);
                self.undone.clear();
                self.shelf.acted();
                line
            }
            (None, Some(control)) => self.obey(control, entry.at)?,
            _ => return Err(refusal!("entry", "log-bad-entry")),
        };
        self.clocks.advance(entry.at);
        if before != timing(&self.state)
            || !matches!(entry.control, None | Some(Control::Undo | Control::Redo))
        {
            self.clocks.revise();
        }
        self.lines.push(line);
        self.log.push(entry);
        Ok(())
    }

    fn advance(&mut self, stamp: Stamp) {
        self.done.push(stamp);
        if self.done.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.keep_checkpoint(self.done.len(), self.state.clone());
        }
    }

    fn keep_checkpoint(&mut self, done: usize, state: R) {
        self.checkpoints.push((done, state));
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            let older = &self.checkpoints[..MOST_CHECKPOINTS / 2];
            let closest = (1..older.len()).min_by_key(|at| older[*at].0 - older[at - 1].0);
            self.checkpoints.remove(closest.unwrap_or(0));
        }
    }

    /// The state that these actions lead to, of which the first `shared` still stand.
    pub(super) fn state_after(&self, stamps: &[Stamp], shared: usize) -> Result<R> {
        let checkpoints = self.checkpoints.partition_point(|(done, _)| *done <= shared);
        let (done, from) =
            self.checkpoints[..checkpoints].last().map_or((0, &self.setup), |(done, state)| (*done, state));
        self.replayed(from, &stamps[done..])
    }

    fn replayed(&self, from: &R, stamps: &[Stamp]) -> Result<R> {
        let mut state = from.clone();
        for stamp in stamps {
            let entry = &self.log[stamp.entry - 1];
            if let Some(action) = &entry.action {
                state.apply(action, entry.ruling.as_ref(), *stamp)?;
            }
        }
        Ok(state)
    }

    fn undo(&mut self, now: Millis) -> Result<Message> {
        let &stamp = self.done.last().ok_or_else(|| refusal!("undo", "log-nothing-to-undo"))?;
        let kept = self.done.len() - 1;
        self.checkpoints.retain(|(done, _)| *done <= kept);
        // It leaves checkpoints that lie ever closer, so that a run of undos replays few actions twice.
        let mut reached = self.checkpoints.last().map_or(0, |(done, _)| *done);
        while reached < kept {
            reached = (reached + kept).div_ceil(2);
            self.keep_checkpoint(reached, self.state_after(&self.done[..reached], reached)?);
        }
        let earlier = self.state_after(&self.done[..kept], kept)?;
        self.shelf.undone(std::mem::replace(&mut self.state, earlier), stamp, &self.clocks, now);
        self.done.pop();
        self.undone.push(stamp);
        Ok(say!("log-undone", line = self.line(stamp)))
    }

    fn redo(&mut self) -> Result<Message> {
        let &stamp = self.undone.last().ok_or_else(|| refusal!("redo", "log-nothing-to-redo"))?;
        self.state = self.replayed(&self.state, &[stamp])?;
        self.advance(stamp);
        self.undone.pop();
        self.shelf.redone(stamp);
        Ok(say!("log-redone", line = self.line(stamp)))
    }

    fn obey(&mut self, control: Control, now: Millis) -> Result<Message> {
        match control {
            Control::Undo => self.undo(now),
            Control::Redo => self.redo(),
            Control::Anchor { time } => {
                self.clocks.anchor(now, time).map(|()| say!("log-clock-carried-over"))
            }
            Control::JoinClock { clock } => self.clocks.join(clock, now).map(|()| say!("log-clock-joined")),
            Control::Pause => self.change_clock(control, now).map(|left| say!("log-clock-paused", left)),
            Control::Resume => self.change_clock(control, now).map(|left| say!("log-clock-resumed", left)),
            Control::SetClock { .. } => {
                self.change_clock(control, now).map(|left| say!("log-clock-set", left))
            }
            Control::AddTime { ms } => {
                let left = self.change_clock(control, now)?;
                Ok(say!("log-time-added", time = minutes_and_seconds(ms), left))
            }
            Control::TakeBackTime => {
                let time = minutes_and_seconds(self.added_time().unwrap_or(0));
                self.change_clock(control, now).map(|left| say!("log-time-taken-back", time, left))
            }
        }
    }

    /// Gives the digits that the clock then shows.
    fn change_clock(&mut self, control: Control, now: Millis) -> Result<String> {
        let timer = self.state.timer().ok_or_else(|| refusal!("clock", "log-no-clock"))?;
        let adds_time = matches!(control, Control::AddTime { .. });
        require!(timer.extendable || !adds_time, "clock", "log-no-refill");
        self.clocks.change(timer, control, now)?;
        Ok(minutes_and_seconds(self.clocks.read(timer, now).left))
    }
}
