//! Standings that have left the desk: an event's or a season's, for a screen or a link.

use crate::link::{MAX_LINK_BYTES, Occasion, Query, packed};
use crate::{BestEvents, Desk, EventLabel, PlayerId, Reach, Round, Standing, TieBreak};
use crate::{log::write_json, prelude::*, standings::rank, tie_breaks::split};

pub const MAX_RANKED: usize = 500;
pub const MAX_SEASON_EVENTS: usize = 60;
/// The ranks that stand on the podium.
const STEPS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranking {
    /// As it was typed, so it may be empty. `name` is for showing.
    pub title: Name,
    pub occasion: Occasion,
    pub scope: Scope,
    /// From first to last.
    pub rows: Vec<Standing>,
}

/// What has been counted. An event's cases hold a number of rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Scope {
    During(usize),
    After(usize),
    Final(usize),
    Season {
        events: Vec<EventLabel>,
        /// In how many of them each player played, from first to last.
        played: Vec<usize>,
        #[serde(default, skip_serializing_if = "is_default")]
        best: Option<BestEvents>,
    },
}

/// What a link packs. It holds ranks only where the figures do not give them.
#[derive(Serialize, Deserialize)]
struct Carried {
    title: Name,
    occasion: Occasion,
    scope: Scope,
    rows: Vec<CarriedRow>,
    /// The rows of absent players, counted from 0.
    #[serde(default, skip_serializing_if = "is_default")]
    absent: Vec<usize>,
    /// Each row's rank and its reasons, if a final or a tie-break placed anyone.
    #[serde(default, skip_serializing_if = "is_default")]
    places: Vec<Place>,
}

/// The name, Battle Points, then wins, losses, byes and Fleet Points, and whether they dropped.
type CarriedRow = (Name, Option<u32>, [u32; 4], bool);

type Place = (u16, Option<Reach>, Option<TieBreak>);

/// Whether the places fit the rows: only a finalist stands above better figures.
fn take_places(rows: &mut [Standing], places: &[Place]) -> bool {
    if places.len() != rows.len() {
        return false;
    }
    for (row, (_, reach, tie_break)) in rows.iter_mut().zip(places) {
        (row.rank, row.reach, row.tie_break) = (1, *reach, *tie_break);
    }
    split(rows, &|row| usize::from(u16::MAX - places[usize::from(row.player.get())].0));
    rows.is_sorted_by(|a, b| a.reach.is_some() || b.reach.is_none() && a.merit() >= b.merit())
}

impl Scope {
    pub fn heading(&self) -> Message {
        match self {
            Self::During(round) => say!("tournament-standings-during", round),
            Self::After(0) => say!("tournament-standings-before"),
            Self::After(round) => say!("tournament-standings-after", round),
            Self::Final(_) => say!("tournament-standings-final"),
            Self::Season { events, .. } => say!("tournament-season-after", events = events.len()),
        }
    }
}

impl Desk {
    /// The standings as the room may see them.
    pub fn ranking(&self) -> Ranking {
        let rounds = self.public_rounds();
        Ranking {
            title: self.plan.event.name.clone(),
            occasion: self.plan.occasion.clone(),
            scope: self.scope_of(rounds),
            rows: self.placings(rounds),
        }
    }

    /// A round that the organiser is still checking would give its bye away.
    pub(super) fn public_rounds(&self) -> &[Round] {
        let is_held = |(number, round): (_, &Round)| !self.is_shown(number) && round.results_in() == 0;
        &self.rounds[..self.rounds.len() - usize::from(self.latest_round().is_some_and(is_held))]
    }

    fn scope_of(&self, rounds: &[Round]) -> Scope {
        match rounds.last() {
            _ if self.finished => Scope::Final(rounds.len()),
            Some(round) if !round.is_complete() => Scope::During(rounds.len()),
            _ => Scope::After(rounds.len()),
        }
    }
}

impl Ranking {
    pub fn name(&self) -> Message {
        self.title.or(|| match self.scope {
            Scope::Season { .. } => say!("tournament-season-unnamed"),
            _ => say!("listing-desk-unnamed"),
        })
    }

    pub fn has_battle_points(&self) -> bool {
        self.rows.iter().any(|row| row.battle_points.is_some())
    }

    pub fn order_in_words(&self) -> Message {
        let mut sentences = vec![if self.has_battle_points() {
            say!("tournament-order-by-battle-points")
        } else {
            say!("tournament-order-by-wins")
        }];
        if self.rows.iter().any(|row| row.tie_break.is_some()) {
            sentences.push(TieBreak::order_in_words());
        }
        if self.rows.iter().any(|row| row.reach.is_some()) {
            sentences.push(say!("tournament-order-final"));
        }
        if let Scope::Season { best: Some(best), .. } = self.scope {
            sentences.push(say!("tournament-order-best", best));
        }
        Message::joined(" ", sentences)
    }

    pub fn has_reasons(&self) -> bool {
        self.rows.iter().any(|row| row.reach.is_some() || row.tie_break.is_some())
    }

    /// Those on each step, from the top. A tie for first leaves no second, and an event under way has no podium.
    pub fn podium(&self) -> Vec<&[Standing]> {
        let is_settled = matches!(self.scope, Scope::Final(_) | Scope::Season { .. });
        let has_winner = is_settled && self.rows.first().is_some_and(|first| first.wins > 0);
        let steps = self.rows.chunk_by(|a, b| a.rank == b.rank);
        steps.take_while(|step| has_winner && step[0].rank <= STEPS).collect()
    }

    /// In how many of a season's events this row's player played.
    pub fn events_of(&self, row: &Standing) -> Option<usize> {
        let Scope::Season { played, .. } = &self.scope else { return None };
        played.get(self.rows.iter().position(|other| other.player == row.player)?).copied()
    }

    /// Its page's address under `app`. It holds everyone, or is refused.
    pub fn link(&self, app: &str) -> Result<String> {
        let row = |row: &Standing| {
            let figures = [row.wins, row.losses, row.byes, row.fleet_points];
            (row.name.clone(), row.battle_points, figures, row.dropped)
        };
        let Self { title, occasion, scope, rows } = self.clone();
        let absent = (0..rows.len()).filter(|at| rows[*at].absent).collect();
        let placed = if self.has_reasons() { &rows[..] } else { &[] };
        let places = placed.iter().map(|row| (row.rank as u16, row.reach, row.tie_break)).collect();
        let carried =
            Carried { title, occasion, scope, rows: rows.iter().map(row).collect(), absent, places };
        let mut query = Query::default();
        query.put("table", packed::pack(&write_json(&carried)));
        let link = format!("{app}#/standings?{}", query.sealed());
        let (length, most) = (link.len(), MAX_LINK_BYTES);
        require!(length <= most, "link", "tournament-link-too-long", names = rows.len(), length, most);
        Ok(link)
    }

    pub fn read(link: &str) -> Result<Self> {
        let query = Query::parse(link)?;
        query.check_seal()?;
        let table = query.text("table").ok_or_else(|| refusal!("link", "tournament-link-empty"))?;
        let Carried { title, occasion, scope, rows, absent, places } =
            chaos_log::json::read(&packed::unpack(table)?)
                .map_err(|_| refusal!("link", "tournament-link-foreign"))?;
        require!(rows.len() <= MAX_RANKED, "link", "tournament-link-most-players", most = MAX_RANKED);
        let row = |(player, (name, battle_points, figures, dropped)): (PlayerId, CarriedRow)| {
            let [wins, losses, byes, fleet_points] = figures;
            let unranked = Standing { absent: absent.contains(&player.get().into()), ..Standing::default() };
            Standing { player, name, battle_points, wins, losses, byes, fleet_points, dropped, ..unranked }
        };
        let mut rows: Vec<Standing> = PlayerId::all().zip(rows).map(row).collect();
        let is_whole = if places.is_empty() {
            rank(&mut rows);
            true
        } else {
            take_places(&mut rows, &places)
        };
        let is_in_order = is_whole && rows.is_sorted_by_key(|row| row.player.get());
        require!(is_in_order, "link", "tournament-link-disordered");
        if let Scope::Season { events, .. } = &scope {
            let most = MAX_SEASON_EVENTS;
            require!(events.len() <= most, "link", "tournament-season-most-events", most);
        }
        Ok(Self { title, occasion, scope, rows })
    }
}
