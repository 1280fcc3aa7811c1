//! Where a screen's game comes from: this device's library, or the phone that hosts it.

use std::rc::Rc;

use chaos_rules::{
    log::{Command, Game, Millis, Rules, Seat},
    refusal::Refusal,
};
use keeper::Viewer;

pub trait Afar<R: Rules> {
    fn read(&self, read: &mut dyn FnMut(&Game<R>));
    fn run(&self, command: Command<R::Action>) -> Result<(), Refusal>;
    /// Whether it is this seat's to enter.
    fn may(&self, command: &Command<R::Action>) -> bool;
    fn seat(&self) -> Option<Seat>;
    fn host_time(&self) -> Millis;
}

#[derive(Clone)]
pub enum Source<R: Rules> {
    Own(Rc<Viewer<R>>),
    Afar(Rc<dyn Afar<R>>),
}

impl<R: Rules> Source<R> {
    pub fn own(&self) -> Option<&Rc<Viewer<R>>> {
        if let Self::Own(viewer) = self { Some(viewer) } else { None }
    }

    pub fn afar(&self) -> Option<&dyn Afar<R>> {
        if let Self::Afar(afar) = self { Some(&**afar) } else { None }
    }

    pub fn with_game<T>(&self, read: impl FnOnce(&Game<R>) -> T) -> Option<T> {
        match self {
            Self::Own(viewer) => viewer.with_game(read),
            Self::Afar(afar) => {
                let (mut read, mut result) = (Some(read), None);
                afar.read(&mut |game| result = read.take().map(|read| read(game)));
                result
            }
        }
    }

    pub fn run(&self, command: Command<R::Action>) -> Result<(), Refusal> {
        match self {
            Self::Own(viewer) => viewer.run(command),
            Self::Afar(afar) => afar.run(command),
        }
    }
}
