//! A season: chosen events, added up by name. No official rule was found for one, so it ranks as an event does.

use crate::link::{Date, Occasion};
use crate::{Desk, MAX_RANKED, MAX_SEASON_EVENTS, PlayerId, Ranking, Scope, Standing};
use crate::{look_alike::look_alike, prelude::*, standings::rank};

bounded!(
    /// How many of each player's events count.
    BestEvents, 1..=60, "tournament-best-events"
);

/// An event's name and day. They stay apart in a link, so that each reader sees the day in their own language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventLabel {
    /// As it was typed, so it may be empty.
    pub title: Name,
    pub date: Date,
}

impl EventLabel {
    pub fn name(&self) -> Message {
        self.title.or(|| say!("listing-desk-unnamed"))
    }

    /// "Friday Night, 2026-10-02", for a spreadsheet.
    pub(super) fn plain(&self) -> String {
        let date = self.date.to_string();
        let day = date.split('T').next().unwrap_or_default();
        format!("{}, {day}", if self.title.is_empty() { "Event" } else { &self.title })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub ranking: Ranking,
    /// Names that may be one player's, and never met in one event. They count apart until someone says so.
    pub lookalikes: Vec<[Name; 2]>,
    /// Each row's rank in each event.
    pub(super) finishes: Vec<Vec<Option<usize>>>,
}

struct Regular {
    /// Folded.
    spellings: Vec<String>,
    /// One for each event.
    results: Vec<Option<Standing>>,
}

impl Regular {
    /// As it was last spelt.
    fn name(&self) -> Name {
        self.results.iter().flatten().last().map(|row| row.name.clone()).unwrap_or_default()
    }

    fn shares_an_event_with(&self, other: &Self) -> bool {
        self.results.iter().zip(&other.results).any(|(own, theirs)| own.is_some() && theirs.is_some())
    }

    fn total(&self, player: PlayerId, has_battle_points: bool, best: Option<BestEvents>) -> Standing {
        let mut counted: Vec<Standing> = self.results.iter().flatten().cloned().collect();
        // The best events are those that the season itself would rank highest.
        counted
            .iter_mut()
            .for_each(|row| row.battle_points = row.battle_points.filter(|_| has_battle_points));
        rank(&mut counted);
        counted.truncate(best.unwrap_or(BestEvents::MAX).get().into());
        let sum = |figure: fn(&Standing) -> u32| counted.iter().map(figure).sum();
        Standing {
            player,
            name: self.name(),
            battle_points: has_battle_points.then(|| sum(|row| row.battle_points.unwrap_or(0))),
            wins: sum(|row| row.wins),
            losses: sum(|row| row.losses),
            byes: sum(|row| row.byes),
            fleet_points: sum(|row| row.fleet_points),
            ..Standing::default()
        }
    }
}

impl Season {
    /// `events` run from the earliest. Each pair in `same` is two names of one player.
    pub fn of(
        title: Name,
        events: &[(EventLabel, &Desk)],
        same: &[[Name; 2]],
        best: Option<BestEvents>,
    ) -> Result<Self> {
        let most = MAX_SEASON_EVENTS;
        require!(events.len() <= most, "full", "tournament-season-most-events", most);
        let mut regulars = regulars_of(events)?;
        same.iter().for_each(|names| _ = join(&mut regulars, names));
        // Otherwise an evening without them would count for nothing.
        let has_battle_points = events.iter().all(|(_, desk)| desk.plan.scoring.battle_points.is_some());
        let totals =
            PlayerId::all().zip(&regulars).map(|(id, regular)| regular.total(id, has_battle_points, best));
        let mut rows: Vec<Standing> = totals.collect();
        rank(&mut rows);
        let results = rows.iter().map(|row| &regulars[usize::from(row.player.get())].results);
        let finishes: Vec<Vec<_>> =
            results.map(|results| results.iter().map(|row| Some(row.as_ref()?.rank)).collect()).collect();
        let scope = Scope::Season {
            events: events.iter().map(|(label, _)| label.clone()).collect(),
            played: finishes.iter().map(|ranks| ranks.iter().flatten().count()).collect(),
            best,
        };
        let ranking = Ranking { title, occasion: Occasion::default(), scope, rows };
        Ok(Self { ranking, lookalikes: lookalikes_among(&regulars), finishes })
    }
}

/// Everyone with a result.
fn regulars_of(events: &[(EventLabel, &Desk)]) -> Result<Vec<Regular>> {
    let mut regulars: Vec<Regular> = Vec::new();
    for (event, (_, desk)) in events.iter().enumerate() {
        for row in desk.ranking().rows.into_iter().filter(|row| row.wins + row.losses > 0) {
            let spellings = vec![folded(&row.name)];
            let known =
                regulars.iter().position(|it| it.spellings == spellings && it.results[event].is_none());
            let at = known.unwrap_or_else(|| {
                regulars.push(Regular { spellings, results: vec![None; events.len()] });
                regulars.len() - 1
            });
            regulars[at].results[event] = Some(row);
        }
        require!(regulars.len() <= MAX_RANKED, "full", "tournament-season-most-players", most = MAX_RANKED);
    }
    Ok(regulars)
}

/// Two who were in one event are two people, whatever was said.
fn join(regulars: &mut Vec<Regular>, names: &[Name; 2]) -> Option<()> {
    let [one, other] = names.each_ref().map(|name| {
        let spelling = folded(name);
        regulars.iter().position(|regular| regular.spellings.contains(&spelling))
    });
    let (kept, gone) = (one?.min(other?), one?.max(other?));
    (!regulars[kept].shares_an_event_with(&regulars[gone])).then(|| {
        let gone = regulars.remove(gone);
        let kept = &mut regulars[kept];
        kept.spellings.extend(gone.spellings);
        kept.results.iter_mut().zip(gone.results).for_each(|(own, theirs)| *own = own.take().or(theirs));
    })
}

fn lookalikes_among(regulars: &[Regular]) -> Vec<[Name; 2]> {
    let pairs = (0..).zip(regulars).flat_map(|(at, one)| regulars[..at].iter().map(move |it| (it, one)));
    pairs
        .filter(|(one, other)| !one.shares_an_event_with(other))
        .filter(|(one, other)| one.spellings.iter().any(|a| other.spellings.iter().any(|b| look_alike(a, b))))
        .map(|(one, other)| [one.name(), other.name()])
        .collect()
}
