//! Whether an input still means what it did, after another tab changed the event.

use crate::{Action, Arrival, Desk, PlayerId, Report, event::BattleRound, log::Since, text::is_same_name};

pub(super) fn still_means(now: &Desk, action: &Action, since: &Since<Desk>) -> bool {
    let then = since.then;
    // Players are known by their order of entry, which two tabs can give to two people.
    let same_player = |id: &PlayerId| is_same_name(then.name(*id), now.name(*id));
    let same_round = |round: &BattleRound| then.round(*round) == now.round(*round);
    let same_table = |round: &BattleRound, players: [PlayerId; 2]| {
        let outcome =
            |desk: &Desk| desk.meeting(*round, players).map(|(_, table)| (table.outcome, table.forfeit)).ok();
        players.iter().all(same_player) && outcome(then) == outcome(now)
    };
    match action {
        _ if since.actions.contains(action) => false,
        Action::ChangePlan { .. } => then.plan == now.plan,
        Action::Rename { player, .. }
        | Action::CheckOut { player }
        | Action::FixTable { player, .. }
        | Action::SetGroup { player, .. }
        | Action::TickPrize { player, .. }
        | Action::Remove { player }
        | Action::Drop { player }
        | Action::Reinstate { player } => same_player(player),
        Action::RollOff(roll_off) => roll_off.level.iter().all(same_player),
        Action::LeaveOut { players } => players.iter().all(same_player),
        Action::CheckIn { who: Arrival::Known(player), .. }
        | Action::AttachFleet { player, .. }
        | Action::CorrectFleet { player, .. } => then.player(*player) == now.player(*player),
        Action::Show { round } | Action::PairAgain { round } | Action::CancelRound { round } => {
            same_round(round)
        }
        Action::Swap { round, players } => same_round(round) && players.iter().all(same_player),
        Action::Seat { round, player } => same_round(round) && same_player(player),
        Action::Record(Report { round, outcome }) | Action::Correct(Report { round, outcome }) => {
            same_table(round, [outcome.winner, outcome.loser])
        }
        Action::ClearResult { round, players } | Action::Forfeit { round, players, .. } => {
            same_table(round, *players)
        }
        Action::GiveTime { round, players, .. } | Action::NoteTable { round, players, .. } => {
            let [then, now] = [then, now].map(|desk| desk.meeting(*round, *players).ok());
            let same = then.zip(now).is_some_and(|((_, then), (_, now))| match action {
                Action::GiveTime { .. } => then.extra == now.extra,
                _ => then.note == now.note,
            });
            same && players.iter().all(same_player)
        }
        // Announced late, it would set back a clock that the other tab has started.
        Action::Announce { round, .. } => same_round(round) && then.clock_stamp == now.clock_stamp,
        Action::CheckIn { who: Arrival::New(_), .. }
        | Action::Enter { .. }
        | Action::RuleOn { .. }
        | Action::Pair { .. }
        | Action::StartClock { .. }
        | Action::Finish
        | Action::Reopen => true,
    }
}
