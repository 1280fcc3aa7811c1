//! Whether an action is allowed, and what a resolution brings.

use super::{
    Action, Chaos, Evening, House, Outcome, Points, Ruling, Sector, Turn, crisis::Seconds,
    evening::MAX_COUNCILS,
};
use crate::{
    refusal::Refusal,
    log::Millis,
    refusal::{check_count, require},
};

pub(super) fn decide(evening: &Evening, action: &Action, sand: Millis) -> Result<Option<Ruling>, Refusal> {
    let mends_the_past = matches!(
        action,
        Action::PlayOn | Action::Amend(_) | Action::SetEffects { .. } | Action::NoteEffect { .. }
    );
    require!(!evening.over || mends_the_past, "over", "This game is finished. Play on to change that.");
    let in_review = evening.council.as_ref().is_some_and(|council| council.closed || sand == 0);
    judge(evening, action, sand == 0, in_review)?;
    let (ruling, left) = (Ruling::default(), Some(Seconds::of(sand)));
    Ok(match *action {
        Action::Resolve => evening.resolution().map(|it| evening.cycle_end_of_council().with(it)),
        Action::Amend(ref amendment) => Some(ruling.with(evening.judge_amendment(amendment)?)),
        Action::Pledge { source, points, late, .. } => {
            let worth = Some(Points::of_pledge(source.worth(), points)?);
            Some(Ruling { worth, left: left.filter(|_| late && sand > 0), ..ruling })
        }
        Action::CorrectCompass { sector } => Some(Ruling {
            dropped: evening.dropped_by(sector).iter().map(|pledge| pledge.id).collect(),
            ..ruling
        }),
        Action::Close => Some(Ruling { left, ..ruling }),
        Action::EndCycle => Some(evening.cycle_end()),
        _ => None,
    })
}

fn judge(evening: &Evening, action: &Action, sand_is_out: bool, in_review: bool) -> Result<(), Refusal> {
    let reviewed = || -> Result<Outcome, Refusal> {
        evening.sitting()?;
        require!(in_review, "open", "The council is still open. Review it first.");
        evening.outcome().ok_or_else(no_sector)
    };
    match *action {
        Action::AddHouse => {
            require!(evening.council.is_none(), "council", "A House cannot join during a council.");
            evening.judge_seating(action)?;
        }
        Action::MoveHouseUp { house } => {
            require!(house > House::MIN, "house", "{} is first already.", evening.house_name(house));
            evening.judge_seating(action)?;
        }
        Action::RemoveHouse { .. } | Action::NameHouse { .. } => evening.judge_seating(action)?,
        Action::SetThreshold { .. } | Action::SetSettings { .. } => {}
        Action::SetStartingChaos { .. } => setting_up(evening)?,
        Action::Start => {
            setting_up(evening)?;
            evening.require_threshold()?;
            evening.check_names()?;
        }
        Action::DestroySite => in_play(evening)?,
        Action::AddChaos { amount } => chaos_change(evening, amount)?,
        Action::RemoveChaos { amount } => {
            chaos_change(evening, amount)?;
            match &evening.council {
                Some(council) => require!(council.queued.get() > 0, "chaos", "No Chaos is waiting."),
                None => require!(evening.chaos > Chaos::MIN, "chaos", "Chaos is at 0 already."),
            }
        }
        Action::ReadCompass { sector } => {
            evening.sitting()?;
            let dropped = evening.dropped_by(sector);
            require!(
                dropped.is_empty(),
                "sector",
                "{} would not count in {}. Correct the compass to drop that.",
                evening.named_pledges(&dropped),
                sector.name()
            );
        }
        Action::CorrectCompass { sector } => {
            let read = evening.sitting()?.sector.ok_or_else(no_sector)?;
            require!(read != sector, "sector", "The compass shows {} already.", sector.name());
        }
        Action::Pledge { house, source, points, late } => {
            let council = evening.sitting()?;
            evening.seated(house)?;
            let sector: Sector = council.sector.ok_or_else(no_sector)?;
            require!(
                late || !in_review,
                "closed",
                "Pledging has stopped. One spoken in time can be entered late."
            );
            require!(!late || in_review, "open", "The council is still open, so this pledge is not late.");
            require!(
                sector.counts(source),
                "sector",
                "{} does not count in {}.",
                source.name(),
                sector.name()
            );
            council.check_room(
                house,
                &evening.house_name(house),
                source,
                Points::of_pledge(source.worth(), points)?,
            )?;
        }
        Action::RemovePledge { id } | Action::NotePledge { id, .. } => drop(evening.sitting()?.pledge(id)?),
        Action::Close => {
            evening.sitting()?.sector.ok_or_else(no_sector)?;
            require!(!evening.sitting()?.closed, "closed", "The council is closed already.");
        }
        Action::Reopen => {
            require!(evening.sitting()?.closed, "open", "The table has not closed the council.");
            require!(!sand_is_out, "closed", "The sand has run out.");
        }
        Action::ChooseReward { house, .. } => {
            let outcome = reviewed()?;
            require!(outcome.contained, "reward", "A council that fails rewards nobody.");
            let name = evening.house_name(house);
            require!(
                outcome.rewards(evening.sitting()?, house),
                "reward",
                "{name} gave no point, so gets no reward."
            );
        }
        Action::SkipPick { house, .. } => {
            evening.seated(house)?;
            require!(reviewed()?.sector == Sector::Forge, "pick", "This outcome has no pick.");
        }
        Action::Tick { step, .. } => {
            require!(
                (step as usize) < reviewed()?.checklist(evening.settings).len(),
                "step",
                "The checklist has no step {step}."
            );
        }
        Action::BetweenCycles { .. } | Action::GoTo { .. } => drop(reviewed()?),
        Action::Resolve => {
            reviewed()?;
            check_count(evening.past.len() + 1, MAX_COUNCILS, "councils")?;
        }
        // The end that the table entered was an earlier one.
        Action::EndCycle if in_review && evening.shares_cycle_end() => {}
        Action::EndCycle => awaited(evening, evening.counts_turns(), "the end of a cycle")?,
        Action::ProductionStep => awaited(evening, evening.waits_on_production(), "a Production step")?,
        Action::BeginTurn { house } => {
            let is_new = evening.seated(house).is_ok() && evening.turn != Turn::Of { house };
            let waits = evening.waits_on_turn(house) || is_new && evening.counts_turns();
            awaited(evening, waits, "that House's turn")?;
        }
        Action::NoteEffect { council, house, .. } => {
            let record = evening.record(council)?;
            let picks =
                |house: House| record.outcome.sector == Sector::Forge && house.index() < record.seated;
            require!(house.is_none_or(picks), "pick", "That House picks nothing after council {council}.");
        }
        Action::BreachCheck { council, .. } => {
            between_councils(evening)?;
            evening.breach(council)?;
        }
        Action::Finish => between_councils(evening)?,
        Action::PlayOn => require!(evening.over, "stage", "The game is not finished."),
        Action::Amend(_) => {}
        Action::SetEffects { council, ref effects } => evening.judge_effects(council, effects)?,
        Action::CallOff => require!(
            evening.sitting()?.queued.get() == 0,
            "chaos",
            "More Chaos is waiting, so the track is full with one fewer too. Take 1 from what is waiting instead."
        ),
        Action::Recall { ref council } => {
            require!(evening.sitting()?.pledges.is_empty(), "pledge", "This council has pledges of its own.");
            require!(council.sector.is_some(), "compass", "That council never read its compass.");
            evening.judge_pledges(council)?;
        }
    }
    Ok(())
}

pub(super) fn no_sector() -> Refusal {
    Refusal::new("compass", "Read the compass first.")
}

fn setting_up(evening: &Evening) -> Result<(), Refusal> {
    require!(evening.setting_up, "stage", "The game has begun already.");
    Ok(())
}

fn in_play(evening: &Evening) -> Result<(), Refusal> {
    require!(!evening.setting_up, "stage", "The game has not begun.");
    Ok(())
}

fn between_councils(evening: &Evening) -> Result<(), Refusal> {
    require!(evening.council.is_none(), "council", "Play has stopped for the council.");
    in_play(evening)
}

fn chaos_change(evening: &Evening, amount: Chaos) -> Result<(), Refusal> {
    require!(amount > Chaos::MIN, "chaos", "Chaos changes by 1 or more.");
    in_play(evening)
}

fn awaited(evening: &Evening, waits: bool, what: &str) -> Result<(), Refusal> {
    between_councils(evening)?;
    require!(waits, "effect", "No effect waits on {what}.");
    Ok(())
}
