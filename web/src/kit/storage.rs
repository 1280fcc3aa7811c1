//! The library's games, as screens ask for them.

use chaos_rules::log::{Game, Rules};
use keeper::{Failure, NoAnswer, Parts};

use crate::prelude::*;

pub fn cause_of(failure: Failure) -> Message {
    match failure {
        Failure::Full => say!("shell-storage-full"),
        Failure::Blocked => say!("shell-storage-blocked"),
        Failure::Other => say!("shell-storage-failed"),
    }
}

/// For a screen whose every failure is a message.
pub fn unanswered(_: NoAnswer) -> Message {
    say!("kit-no-answer")
}

/// Deletes a stored game or fleet, or brings it back.
pub fn set_deleted(id: &str, deleted: bool) {
    owner::follow_deletion(id, deleted);
    library().set_deleted(id, deleted);
}

/// The game, or why it does not open.
pub async fn stored_game<R: Rules>(id: &str) -> Result<Result<Game<R>, Message>, NoAnswer> {
    Ok(match library().parts(id).await? {
        Some((parts, _)) => parts.open().map_err(|error| error.reason()),
        None => Err(say!("kit-not-on-device")),
    })
}

/// How many games to read side by side. All their logs are in memory at once.
pub const READ_AT_ONCE: usize = 12;

/// Each game's parts, if it has any.
pub async fn parts_of(games: &[&Listing]) -> Vec<Result<Option<Parts>, NoAnswer>> {
    let asked: Vec<_> = games.iter().map(|game| library().parts(&game.id)).collect();
    let mut answers = Vec::new();
    for answer in asked {
        answers.push(answer.await.map(|found| found.map(|(parts, _)| parts)));
    }
    answers
}
