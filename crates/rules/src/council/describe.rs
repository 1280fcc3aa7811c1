//! Each action in words, short enough for the Undo button.

use super::{Action, Check, Effect, Evening, Lingering, Pledge, Ruling, Source, Step, stored};
use crate::text::{changed, counted};

impl Pledge {
    /// "+2 Clue (entered late)".
    pub fn label(&self) -> String {
        gift(self.points.get(), self.source, self.late)
    }
}

fn gift(points: u16, source: Source, late: bool) -> String {
    format!("+{points} {}{}", source.name(), if late { " (entered late)" } else { "" })
}

pub(super) fn describe(evening: &Evening, action: &Action, ruling: Option<&Ruling>) -> String {
    let name = |house| evening.house_name(house);
    let waiting = if evening.council.is_some() { " waiting" } else { "" };
    let pledge = |id| {
        let pledge = evening.sitting().and_then(|council| council.pledge(id));
        pledge.map(|pledge| format!("{} {}", name(pledge.house), pledge.label())).unwrap_or_default()
    };
    let outcome = || ruling.and_then(Ruling::resolution).map(|it| it.outcome.name()).unwrap_or_default();
    match *action {
        Action::AddHouse => "House added".into(),
        Action::RemoveHouse { house } => format!("{} removed", name(house)),
        Action::MoveHouseUp { house } => format!("{} moves up the turn order", name(house)),
        Action::NameHouse { house, name: ref new } => {
            format!("{} is now {}", name(house), new.or(|| "unnamed".into()))
        }
        Action::SetThreshold { threshold } => format!("Setting: Containment threshold {threshold}"),
        Action::SetSettings { settings } => changed(&evening.settings.lines(), &settings.lines()),
        Action::SetStartingChaos { chaos } => format!("Chaos starts at {chaos}"),
        Action::Start => "Game begins".into(),
        Action::DestroySite => format!("Site destroyed: +1 Chaos{waiting}"),
        Action::AddChaos { amount } => format!("+{amount} Chaos{waiting}"),
        Action::RemoveChaos { amount } => format!("−{amount} Chaos{waiting}"),
        Action::ReadCompass { sector } => format!("Compass shows {}", sector.name()),
        Action::CorrectCompass { sector } => {
            let pledges = evening.council.iter().flat_map(|council| &council.pledges);
            let dropped: Vec<_> =
                pledges.filter(|it| ruling.is_some_and(|ruling| ruling.dropped.contains(&it.id))).collect();
            match evening.named_pledges(&dropped).as_str() {
                "" => format!("Compass corrected to {}", sector.name()),
                named => format!("Compass corrected to {}, which drops {named}", sector.name()),
            }
        }
        Action::Pledge { house, source, points, late } => {
            format!(
                "{} {}",
                name(house),
                gift(
                    stored::worth(source, points, ruling).unwrap_or_default().get(),
                    source,
                    stored::is_late(late, ruling)
                )
            )
        }
        Action::RemovePledge { id } => format!("Removed: {}", pledge(id)),
        Action::NotePledge { id, ref note } => format!("Note on {}: {note}", pledge(id)),
        Action::Close => "Council closed for review".into(),
        Action::Reopen => "Council reopened".into(),
        Action::ChooseReward { house, reward } => format!("{} takes {}", name(house), reward.name()),
        Action::SkipPick { house, on } => {
            format!("{} has {} to pick", name(house), if on { "nothing" } else { "something" })
        }
        Action::Tick { step, on } => {
            format!("Step {} {}", step.saturating_add(1), if on { "done" } else { "not done" })
        }
        Action::BetweenCycles { on } => {
            format!("Crisis fell {}", if on { "between cycles" } else { "mid-cycle" })
        }
        Action::Resolve => format!("Resolved: {}", outcome()),
        Action::GoTo { step } => match step {
            Step::Review => "Back to the review".into(),
            Step::Verdict => {
                format!("Verdict: {}", evening.outcome().map(|it| it.name()).unwrap_or_default())
            }
            Step::Pay => "On to paying".into(),
            Step::Board => "On to the board".into(),
            Step::Again => "Another council is due".into(),
        },
        Action::NoteEffect { council, house, ref note } => match house {
            _ if note.is_empty() => format!("Note on council {council} removed"),
            Some(house) => format!("{} picks {note}", name(house)),
            None => format!("Note on council {council}: {note}"),
        },
        Action::EndCycle if ruling.is_some_and(|ruling| ruling.ends_cycle == Some(false)) => {
            "That cycle's end was counted already. The next one will count".into()
        }
        Action::EndCycle => "Cycle ends".into(),
        Action::ProductionStep => "Production step".into(),
        Action::BeginTurn { house } => format!("{}'s turn begins", name(house)),
        Action::BreachCheck { council, check, passed } => {
            let (severe, closes) = evening.breach(council).unwrap_or_default();
            let wound = if severe { "Mark 1 wound" } else { "No wound" };
            let line: String = match (check, passed) {
                (Check::Seal, true) if closes => "Seal passed. The Breach is closed".into(),
                (Check::Seal, true) => "Seal passed. One more closes the Breach".into(),
                (Check::Seal, false) => format!("Seal failed. {wound}"),
                (Check::Action, true) => "Check passed. The action goes ahead".into(),
                (Check::Action, false) => format!("Check failed. The action is cancelled. {wound}"),
            };
            let is_another =
                |it: &Effect| it.council != council && matches!(it.lingering, Lingering::Breach { .. });
            if evening.effects.iter().any(is_another) {
                format!("Breach of council {council}: {line}")
            } else {
                line
            }
        }
        Action::Finish => "Game finished".into(),
        Action::PlayOn => "Finish taken back".into(),
        Action::Amend(ref amendment) => format!("Council {} corrected: {}", amendment.council, outcome()),
        Action::SetEffects { council, .. } => format!("Effects of council {council} corrected"),
        Action::CallOff => "Council called off: −1 Chaos".into(),
        Action::Recall { ref council } => {
            format!("Council brought back with {}", counted(council.pledges.len(), "pledge"))
        }
    }
}
