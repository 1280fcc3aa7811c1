//! The live game of a slot: every input goes rules → log → storage → screen through here.

mod keeper;

use std::{cell::Ref, ops::Deref, rc::Rc};

use chaos_rules::{
    Refusal,
    log::{Command, Control, Game, Millis, Reading, Rules, SECOND},
};
use gloo_timers::callback::Timeout;
use yew::prelude::*;

use self::keeper::Keeper;
use crate::{shell, use_ready};

/// One draw's view of the game, and the way to act on it. It derefs to the game's state.
pub struct Live<R: Rules> {
    keeper: Rc<Keeper<R>>,
    state: Rc<R>,
    pub clock: Option<Reading>,
    pub now: Millis,
}

/// Opens the slot's game, or an unsaved one from `fresh`, which is stored with its first action.
/// It is `None` while the game loads. The slot is fixed for the component's life, so key the component by it.
#[hook]
pub fn use_live<R: Rules>(slot: &'static str, fresh: fn() -> R) -> Option<Live<R>> {
    use_kept(slot, None, fresh)
}

/// The same for one stored game, so that two tabs can hold two. If it is not stored, `fresh` stands in, unsaved.
#[hook]
pub fn use_saved<R: Rules>(id: &str, fresh: fn() -> R) -> Option<Live<R>> {
    use_kept(R::KIND, Some(id.to_owned()), fresh)
}

#[hook]
fn use_kept<R: Rules>(slot: &'static str, id: Option<String>, fresh: fn() -> R) -> Option<Live<R>> {
    let redraw = use_force_update();
    let keeper = use_memo((), |()| Keeper::open(slot, id, fresh, Box::new(move || redraw.force_update())));
    let live = Live::of(&keeper);
    use_ready(live.is_some());
    let clock = live.as_ref().and_then(|live| live.clock).filter(|clock| clock.is_running());
    let keeper = Rc::clone(&keeper);
    use_effect(move || {
        // One draw a second, just as the digits change, and none without a running clock.
        let tick = clock.map(|clock| {
            keeper.watch_time();
            Timeout::new(((clock.left - 1) % SECOND + 1) as u32, move || keeper.redraw())
        });
        move || drop(tick)
    });
    live
}

impl<R: Rules> Live<R> {
    fn of(keeper: &Rc<Keeper<R>>) -> Option<Self> {
        let (game, now) = (keeper.game()?, shell::now());
        Some(Self {
            keeper: Rc::clone(keeper),
            state: Rc::new(game.state().clone()),
            clock: game.clock(now),
            now,
        })
    }

    /// Reads the game as it is now, which after an action is ahead of this draw's state.
    pub fn with_game<T: Default>(&self, read: impl FnOnce(&Game<R>) -> T) -> T {
        self.keeper.game().map(|game: Ref<Game<R>>| read(&game)).unwrap_or_default()
    }

    pub fn id(&self) -> String {
        self.with_game(|game| game.id().to_owned())
    }

    /// False for a fresh game that has had no action yet.
    pub fn is_saved(&self) -> bool {
        self.keeper.is_saved()
    }

    /// The id of the slot's stored game and why it cannot be opened, if so.
    pub fn unreadable(&self) -> Option<(String, String)> {
        self.keeper.unreadable()
    }

    /// The reason for the last tap's refusal, until the next tap.
    pub fn refusal(&self) -> Option<String> {
        self.keeper.refusal()
    }

    /// Shows a refusal in the place reserved for it, or clears it.
    pub fn refuse(&self, message: Option<String>) {
        self.keeper.refuse(message);
    }

    pub fn allows(&self, action: &R::Action) -> bool {
        self.state.decide(action, self.clock).is_ok()
    }

    /// Acts, and leaves a refusal for the caller to show.
    pub fn try_act(&self, action: R::Action) -> Result<(), Refusal> {
        self.keeper.run(Command::Action(action))
    }

    /// Acts, or shows why not. It returns whether the action was accepted.
    pub fn act(&self, action: R::Action) -> bool {
        self.send(Command::Action(action))
    }

    pub fn tap(&self, action: R::Action) -> Callback<MouseEvent> {
        self.on(move |live| _ = live.act(action.clone()))
    }

    /// Acts, and closes the open panel if the action was accepted.
    pub fn tap_and_close(&self, action: R::Action) -> Callback<MouseEvent> {
        self.on(move |live| {
            if live.act(action.clone()) {
                shell::close_panel();
            }
        })
    }

    pub fn control(&self, control: Control) -> Callback<MouseEvent> {
        self.on(move |live| _ = live.send(Command::Control(control)))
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

    /// Shows a new game, which takes the slot with its first action. The old one stays in History.
    pub fn draft(&self, setup: R) {
        self.keeper.draft(setup);
    }

    /// Stores a new game in the slot at once. The old one stays in History.
    pub fn begin(&self, game: Game<R>) {
        self.keeper.begin(game);
    }

    fn send(&self, command: Command<R::Action>) -> bool {
        self.keeper.run(command).map_err(|refusal| self.refuse(Some(refusal.message))).is_ok()
    }
}

impl<R: Rules> Clone for Live<R> {
    fn clone(&self) -> Self {
        Self { keeper: Rc::clone(&self.keeper), state: Rc::clone(&self.state), ..*self }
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
