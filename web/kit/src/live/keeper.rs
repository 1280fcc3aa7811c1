//! Keeps a game in step with its save, and with other tabs that hold it.

use std::{
    cell::{Cell, Ref, RefCell},
    rc::{Rc, Weak},
};

use chaos_rules::{
    Refusal,
    log::{Command, Game, Millis, Rules},
};
use wasm_bindgen_futures::spawn_local;

use crate::{
    loaded::append,
    shell::{self, Changes, Save},
};

/// An input that storage has not confirmed. If another tab took its place in the log, it is decided again.
struct Pending<R: Rules> {
    index: usize,
    command: Command<R::Action>,
    at: Millis,
}

pub struct Keeper<R: Rules> {
    slot: &'static str,
    /// The one game to hold, whatever the slot points to.
    id: Option<String>,
    fresh: fn() -> R,
    redraw: Box<dyn Fn()>,
    game: RefCell<Option<Game<R>>>,
    save: RefCell<Option<Save>>,
    pending: RefCell<Vec<Pending<R>>>,
    /// Counts loads, so that only the newest lands.
    loads: Cell<u32>,
    is_loading: Cell<bool>,
    /// The latest game time that was on screen.
    seen: Cell<Millis>,
    refusal: RefCell<Option<String>>,
    unreadable: RefCell<Option<(String, String)>>,
    _changes: Changes,
}

impl<R: Rules> Keeper<R> {
    pub fn open(slot: &'static str, id: Option<String>, fresh: fn() -> R, redraw: Box<dyn Fn()>) -> Rc<Self> {
        let keeper = Rc::new_cyclic(|keeper: &Weak<Self>| {
            let keeper = keeper.clone();
            let changed = move |id: String, in_slot: String| {
                let concerned =
                    |keeper: &Rc<Self>| in_slot == slot || keeper.game().is_some_and(|game| game.id() == id);
                if let Some(keeper) = keeper.upgrade().filter(concerned) {
                    keeper.load();
                }
            };
            Self {
                slot,
                id,
                fresh,
                redraw,
                game: RefCell::default(),
                save: RefCell::default(),
                pending: RefCell::default(),
                loads: Cell::default(),
                is_loading: Cell::default(),
                seen: Cell::default(),
                refusal: RefCell::default(),
                unreadable: RefCell::default(),
                _changes: Changes::listen(changed),
            }
        });
        Rc::clone(&keeper).load();
        keeper
    }

    pub fn game(&self) -> Option<Ref<'_, Game<R>>> {
        Ref::filter_map(self.game.borrow(), Option::as_ref).ok()
    }

    pub fn is_saved(&self) -> bool {
        self.save.borrow().is_some()
    }

    pub fn unreadable(&self) -> Option<(String, String)> {
        self.unreadable.borrow().clone()
    }

    pub fn refusal(&self) -> Option<String> {
        self.refusal.borrow().clone()
    }

    pub fn refuse(&self, message: Option<String>) {
        message.iter().for_each(|message| shell::announce(message));
        self.refusal.replace(message);
        self.redraw();
    }

    pub fn redraw(&self) {
        (self.redraw)();
    }

    pub fn run(&self, command: Command<R::Action>) -> Result<(), Refusal> {
        self.watch_time();
        self.run_at(command, shell::now())?;
        if let Some(line) = self.game().as_ref().and_then(|game| game.lines().last()) {
            shell::announce(line);
        }
        self.refuse(None);
        Ok(())
    }

    /// Keeps the clocks running if the device's time was set back, also while the page was closed.
    pub fn watch_time(&self) {
        let now = shell::now();
        let anchor = self.game().and_then(|game| game.rewound(self.seen.get(), now));
        if anchor.is_some_and(|anchor| self.run_at(Command::Control(anchor), now).is_ok()) {
            self.redraw();
        }
        if let Some(game) = self.game().filter(|game| game.clock(now).is_some()) {
            self.seen.set(game.time(now));
            shell::remember(&self.seen_key(), &format!("{} {}", game.id(), game.time(now)));
        }
    }

    fn seen_key(&self) -> String {
        format!("seen-{}", self.slot)
    }

    pub fn draft(&self, setup: R) {
        self.loads.set(self.loads.get() + 1);
        self.pending.take();
        self.show(Game::new(&shell::new_id(), setup, shell::now()).ok(), None);
    }

    pub fn begin(&self, game: Game<R>) {
        self.draft((self.fresh)());
        self.show(Some(game), None);
        self.write(0);
    }

    fn show(&self, game: Option<Game<R>>, save: Option<Save>) {
        let seen = shell::pref(&self.seen_key());
        let seen = game.as_ref().and_then(|game| seen.strip_prefix(game.id())?.trim().parse().ok());
        self.seen.set(seen.unwrap_or(0));
        self.is_loading.set(false);
        self.unreadable.take();
        self.game.replace(game);
        self.save.replace(save);
        self.refuse(None);
    }

    fn run_at(&self, command: Command<R::Action>, at: Millis) -> Result<(), Refusal> {
        let index = {
            let mut game = self.game.borrow_mut();
            let Some(game) = game.as_mut() else { return Ok(()) };
            game.run(command.clone(), at)?;
            game.log().len() - 1
        };
        let accepted = self.accepted();
        let mut pending = self.pending.borrow_mut();
        pending.retain(|input| input.index >= accepted);
        pending.push(Pending { index, command, at });
        // While a load is under way the save may be behind, so the input waits for it.
        if !self.is_loading.get() {
            self.write(index);
        }
        Ok(())
    }

    fn accepted(&self) -> usize {
        self.save.borrow().as_ref().map_or(0, Save::accepted)
    }

    fn write(&self, from: usize) {
        let Some(game) = self.game() else { return };
        let mut save = self.save.borrow_mut();
        let save = save.get_or_insert_with(|| shell::create_save(self.slot, &game.head_json()));
        append(save, game.entries_json(from), &game.state().summary());
    }

    fn load(self: Rc<Self>) {
        let load = self.loads.get() + 1;
        self.loads.set(load);
        self.is_loading.set(true);
        spawn_local(async move {
            let save = shell::as_save(match &self.id {
                Some(id) => shell::open_save(id).await,
                None => shell::current_save(self.slot).await,
            });
            if self.loads.get() == load {
                self.land(save);
            }
        });
    }

    fn land(&self, save: Option<Save>) {
        let Some(save) = save else { return self.draft((self.fresh)()) };
        let game = match Game::<R>::from_json(&save.text()) {
            Ok(game) => game,
            Err(error) => {
                self.draft((self.fresh)());
                self.unreadable.replace(Some((save.id(), error.to_string())));
                return;
            }
        };
        let is_same_game = !self.is_saved() || self.game().is_some_and(|old| old.id() == game.id());
        let (accepted, pending) = (self.accepted(), self.pending.take());
        self.show(Some(game), Some(save));
        for input in pending.into_iter().filter(|input| is_same_game && input.index >= accepted) {
            if let Err(refusal) = self.run_at(input.command, input.at) {
                self.refuse(Some(format!("Another tab was quicker. {refusal}")));
            }
        }
    }
}
