//! Whether an input still means what it did, after another tab changed the evening.

use crate::log::{Rules, Since};
use crate::{Action, Evening};

pub(super) fn still_means(now: &Evening, action: &Action, since: &Since<Evening>) -> bool {
    let then = since.then;
    let same_seats = !since.actions.iter().any(Evening::renumbers);
    let sector = |evening: &Evening| evening.council.as_ref().map(|council| council.sector);
    let same_moment = same_seats && then.past.len() == now.past.len() && sector(then) == sector(now);
    match *action {
        // A House may well give two of a kind.
        Action::Pledge { .. } => same_moment,
        // Otherwise, two tabs that record one thing are two people who saw it happen.
        _ if since.actions.contains(action) => false,
        Action::AddHouse | Action::Start | Action::SetThreshold { .. } | Action::SetStartingChaos { .. } => {
            true
        }
        Action::RemoveHouse { .. }
        | Action::MoveHouseUp { .. }
        | Action::PlayEarlier { .. }
        | Action::NameHouse { .. } => same_seats,
        Action::SetSettings { .. } => then.settings == now.settings,
        Action::RemovePledge { id } | Action::NotePledge { id, .. } => {
            let pledge =
                |evening: &Evening| evening.sitting().and_then(|council| council.pledge(id).cloned());
            same_moment && pledge(then) == pledge(now)
        }
        // It counted the pledges that it would drop.
        Action::CorrectCompass { sector } => same_moment && then.dropped_by(sector) == now.dropped_by(sector),
        Action::NoteEffect { council, .. } => {
            let outcome = |evening: &Evening| evening.record(council).map(|record| record.outcome);
            same_seats && outcome(then) == outcome(now)
        }
        Action::EndCycle | Action::EndNextCycle => {
            same_moment
                && !since.actions.iter().any(|it| matches!(it, Action::EndCycle | Action::EndNextCycle))
        }
        Action::GoTo { .. } => {
            let step = |evening: &Evening| evening.council.as_ref().map(|council| council.step);
            same_moment && then.outcome() == now.outcome() && step(then) == step(now)
        }
        Action::ChooseReward { .. } | Action::SkipPick { .. } | Action::Tick { .. } => {
            same_moment && then.outcome() == now.outcome()
        }
        Action::DestroySite
        | Action::AddChaos { .. }
        | Action::RemoveChaos { .. }
        | Action::ReadCompass { .. }
        | Action::Close
        | Action::Reopen
        | Action::BetweenCycles { .. }
        | Action::ProductionStep
        | Action::BeginTurn { .. }
        | Action::BreachCheck { .. } => same_moment,
        // The rest, Resolve above all, answer the position as a whole.
        _ => since.actions.is_empty(),
    }
}
