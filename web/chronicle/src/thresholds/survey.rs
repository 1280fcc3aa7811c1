//! Reads every stored evening, newest first. The newest are shown while the rest are still being read.

use std::{cell::Cell, rc::Rc};

use chaos_rules::{
    council::{Evening, chronicle::Trials},
    log::Kind,
};
use kit::{list_games, storage::stored_game};
use yew::{platform::spawn_local, prelude::*};

/// How many evenings are read between two draws.
const BATCH: usize = 25;

#[derive(Clone, Default)]
pub struct Survey {
    pub trials: Trials,
    pub unreadable: usize,
    /// The evenings that are yet to be read.
    pub left: usize,
}

#[hook]
pub fn use_survey() -> Option<Survey> {
    let survey = use_state(|| None);
    let show = survey.setter();
    use_effect_with((), move |()| {
        let is_wanted = Rc::new(Cell::new(true));
        spawn_local(read(show, Rc::clone(&is_wanted)));
        move || is_wanted.set(false)
    });
    (*survey).clone()
}

async fn read(show: UseStateSetter<Option<Survey>>, is_wanted: Rc<Cell<bool>>) {
    let mut games = list_games().await;
    games.retain(|game| game.kind() == Some(Kind::Council) && !game.deleted);
    let mut survey = Survey { left: games.len(), ..Survey::default() };
    if games.is_empty() {
        show.set(Some(Survey::default()));
    }
    for batch in games.chunks(BATCH).take_while(|_| is_wanted.get()) {
        for listed in batch {
            match stored_game::<Evening>(&listed.id).await {
                Some(Ok(game)) => survey.trials.add(game.state()),
                _ => survey.unreadable += 1,
            }
        }
        survey.left -= batch.len();
        show.set(Some(survey.clone()));
    }
}
