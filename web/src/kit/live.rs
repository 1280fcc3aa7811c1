//! The live game of a slot: every input goes rules → log → storage → screen through here.

mod refused;
mod source;

use std::{ops::Deref, rc::Rc};

use chaos_rules::{
    log::{Command, Control, Game, Millis, Reading, Rules, Seat, Slot},
    refusal::Refusal,
};
use keeper::{Place, Standing, Start, Viewer};

use self::source::Source;
pub use self::{refused::Notice, source::Afar};
use crate::prelude::*;

/// One draw's view of the game, and the way to act on it. It derefs to the game's state.
pub struct Live<R: Rules> {
    source: Source<R>,
    notice: Rc<Notice>,
    state: Rc<R>,
    pub clock: Option<Reading>,
    pub now: Millis,
}

/// Opens the slot's game, or an unsaved one from `fresh`, which is stored with its first action.
/// It is `None` while the game loads.
#[hook]
pub fn use_live<R: Rules>(slot: Slot, fresh: fn() -> R) -> Option<Live<R>> {
    use_viewer(Place::Slot(slot), fresh)
}

/// The same, unless the address names a stored game, which is then only looked at.
#[hook]
pub fn use_live_or_past<R: Rules>(slot: Slot, fresh: fn() -> R) -> Option<Live<R>> {
    use_viewer(stored_id().map_or(Place::Slot(slot), Place::Id), fresh)
}

/// One stored game, so that two tabs can hold two. If it is not stored, `fresh` stands in.
#[hook]
pub fn use_saved<R: Rules>(id: &str, fresh: fn() -> R) -> Option<Live<R>> {
    use_viewer(Place::Id(id.to_owned()), fresh)
}

#[hook]
fn use_viewer<R: Rules>(place: Place, fresh: fn() -> R) -> Option<Live<R>> {
    let redraw = use_force_update();
    let opened = use_memo(place, |place| {
        let notice = Rc::new(Notice::new(redraw));
        let told = Rc::clone(&notice);
        let viewer = Viewer::open(&library(), place.clone(), fresh, Box::new(move |seen| told.see(seen)));
        let (ticked, drawn) = (Rc::clone(&viewer), Rc::clone(&notice));
        let ticks = clocks().ticks.listen(move |()| {
            if ticked.with_game(|game| game.clock(shell::now())).flatten().is_some_and(|clock| !clock.paused)
            {
                ticked.watch_time();
                drawn.redraw.force_update();
            }
        });
        (viewer, notice, ticks)
    });
    let (viewer, notice, _) = &*opened;
    let live = Live::of(Source::Own(Rc::clone(viewer)), notice, shell::now());
    use_ready(live.is_some());
    live
}

impl<R: Rules> Live<R> {
    fn of(source: Source<R>, notice: &Rc<Notice>, now: Millis) -> Option<Self> {
        let (state, clock) = source.with_game(|game| (Rc::new(game.state().clone()), game.clock(now)))?;
        Some(Self { source, notice: Rc::clone(notice), state, clock, now })
    }

    /// A game that another phone hosts, once it has arrived.
    pub fn afar(afar: Rc<dyn Afar<R>>, notice: &Rc<Notice>) -> Option<Self> {
        let now = afar.host_time();
        Self::of(Source::Afar(afar), notice, now)
    }

    pub fn is_guest(&self) -> bool {
        self.source.afar().is_some()
    }

    /// Whether this phone enters things for that seat. The host's does for all.
    pub fn speaks_for(&self, seat: Seat) -> bool {
        self.source.afar().is_none_or(|afar| afar.seat() == Some(seat))
    }

    pub fn may(&self, command: &Command<R::Action>) -> bool {
        self.source.afar().is_none_or(|afar| afar.may(command))
    }

    /// Reads the game as it is now, which after an action is ahead of this draw's state.
    pub fn with_game<T: Default>(&self, read: impl FnOnce(&Game<R>) -> T) -> T {
        self.source.with_game(read).unwrap_or_default()
    }

    pub fn id(&self) -> String {
        self.with_game(|game| game.id().to_owned())
    }

    /// False for a stand-in that has had no action yet.
    pub fn is_saved(&self) -> bool {
        self.source.own().is_none_or(|viewer| viewer.is_saved())
    }

    pub fn standing(&self) -> Standing {
        self.source.own().map(|viewer| viewer.standing()).unwrap_or_default()
    }

    /// False for a game that is only looked at.
    pub fn takes_input(&self) -> bool {
        self.source.own().is_none_or(|viewer| viewer.takes_input())
    }

    /// The id of the stored game that this one stands in for, and why that cannot be opened.
    pub fn unreadable(&self) -> Option<(String, Message)> {
        match self.standing() {
            Standing::InsteadOf { id, cause } => Some((id, cause)),
            _ => None,
        }
    }

    /// The reason for the last tap's refusal, until the next tap.
    pub fn refusal(&self) -> Option<Message> {
        self.notice.refusal()
    }

    /// Shows a refusal in the place reserved for it, or clears it.
    pub fn refuse(&self, message: Option<Message>) {
        self.notice.refuse(None, message);
    }

    pub fn allows(&self, action: &R::Action) -> bool {
        self.state.decide(action, self.clock).is_ok()
            && (!self.is_guest() || self.may(&Command::Action(action.clone())))
    }

    /// Acts, and leaves a refusal for the caller to show.
    pub fn try_act(&self, action: R::Action) -> Result<(), Refusal> {
        self.run(None, Command::Action(action))
    }

    /// Acts, or shows why not. It returns whether the action was accepted.
    pub fn act(&self, action: R::Action) -> bool {
        self.send(None, Command::Action(action))
    }

    /// The same for one of several players who tap at once. Another's refusal stays until they could read it.
    pub fn act_for(&self, seat: usize, action: R::Action) -> bool {
        self.send(Some(seat), Command::Action(action))
    }

    pub fn tap(&self, action: R::Action) -> Callback<MouseEvent> {
        self.on(move |live| _ = live.act(action.clone()))
    }

    /// Acts, and closes the open panel if the action was accepted.
    pub fn tap_and_close(&self, action: R::Action) -> Callback<MouseEvent> {
        self.tap_then(action, route::close_panel)
    }

    /// Acts, and goes on only if the action was accepted.
    pub fn tap_then(&self, action: R::Action, then: impl Fn() + 'static) -> Callback<MouseEvent> {
        self.on(move |live| {
            if live.act(action.clone()) {
                then();
            }
        })
    }

    pub fn control(&self, control: Control) -> Callback<MouseEvent> {
        self.on(move |live| live.obey(control))
    }

    pub fn pause_or_resume(&self) -> Callback<MouseEvent> {
        self.control(if self.clock.is_some_and(|clock| clock.paused) {
            Control::Resume
        } else {
            Control::Pause
        })
    }

    pub(crate) fn obey(&self, control: Control) {
        self.send(None, Command::Control(control));
    }

    /// A tap's handler that needs the game.
    pub fn on(&self, handler: impl Fn(&Self) + 'static) -> Callback<MouseEvent> {
        let live = self.clone();
        Callback::from(move |_| handler(&live))
    }

    /// For a field or a switch: turns its new value into an action.
    pub fn edit<T, F: Fn(T) -> R::Action + 'static>(&self, action: F) -> impl Fn(T) + use<R, T, F> {
        let live = self.clone();
        move |value| _ = live.act(action(value))
    }

    /// Makes a new game the live one. It stays out of History until its first action, and the old one goes there.
    pub fn draft(&self, setup: R) {
        if !self.takes_input() {
            return self.refuse(Some(Refusal::only_looking().reason));
        }
        match Game::new(&new_id(), setup, shell::now()) {
            Ok(game) => self.show(game, Start::Draft),
            Err(refusal) => self.refuse(Some(refusal.reason)),
        }
    }

    /// The same for a game that is under way from the start.
    pub fn begin(&self, game: Game<R>) {
        self.show(game, Start::New);
    }

    /// The table would rather begin a new game than wait for storage.
    pub fn stop_waiting(&self) {
        self.source.own().into_iter().for_each(|viewer| viewer.stop_waiting());
    }

    fn show(&self, game: Game<R>, start: Start) {
        let (slot, Some(viewer)) = (game.state().slot(), self.source.own()) else { return };
        viewer.begin(game, start);
        if let Some(slot) = slot.filter(|_| viewer.is_by_id()) {
            route::replace(address_of(slot));
        }
    }

    fn run(&self, seat: Option<usize>, command: Command<R::Action>) -> Result<(), Refusal> {
        self.source.run(command)?;
        shell::announce(&self.with_game(|game| game.lines().last().map(word).unwrap_or_default()));
        self.notice.accept(seat);
        Ok(())
    }

    fn send(&self, seat: Option<usize>, command: Command<R::Action>) -> bool {
        self.run(seat, command).map_err(|refusal| self.notice.refuse(seat, Some(refusal.reason))).is_ok()
    }
}

impl<R: Rules> Clone for Live<R> {
    fn clone(&self) -> Self {
        Self {
            source: self.source.clone(),
            notice: Rc::clone(&self.notice),
            state: Rc::clone(&self.state),
            ..*self
        }
    }
}

/// Each draw has a state of its own, so a component that takes the game as a property redraws with it.
impl<R: Rules> PartialEq for Live<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.state, &other.state)
    }
}

impl<R: Rules> Deref for Live<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.state
    }
}
