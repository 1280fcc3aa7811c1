//! One player's wins, losses and Fleet Points.
//!
//! A mission or a quick score counts once it has a winner, if one side is the player's. A game can be stored more than
//! once, by a hand-over or an import, and then only the copy that was played last counts.

use crate::{Fleet, Mission, Side, event::EventId, prelude::*, story::joined_late};

/// What the record needs of a game that has a winner.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub id: String,
    pub mission: Mission,
    winner: Side,
    setup: Mission,
    joined_late: bool,
    created_at: Millis,
    first_played: Option<Millis>,
    last_played: Millis,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: usize,
    pub losses: usize,
    pub fleet_points: u32,
    /// Games whose Fleet Points were never worked out, and so add none.
    pub unscored: usize,
}

/// The games at one event, or with one fleet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Empty for the games at no event, or with no named fleet.
    pub name: Message,
    pub last_played: Millis,
    pub tally: Tally,
    /// Tells apart two events of one name, and knows one event under two.
    event: EventId,
}

/// Each list has the latest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub tally: Tally,
    pub by_event: Vec<Line>,
    pub by_fleet: Vec<Line>,
    /// The id of each game that counts, and whether the player won it.
    pub games: Vec<(String, bool)>,
}

impl Played {
    pub fn of(game: &Game<Mission>) -> Option<Self> {
        Some(Self {
            winner: game.state().winner()?,
            id: game.id().into(),
            mission: game.state().clone(),
            setup: game.setup().clone(),
            joined_late: joined_late(game) && !game.state().is_reported(),
            created_at: game.created_at(),
            first_played: game.log().first().map(|entry| entry.at),
            last_played: game.last_played(),
        })
    }

    fn is_same_game(&self, other: &Self) -> bool {
        let is_copy = (self.created_at, self.first_played) == (other.created_at, other.first_played)
            && self.setup == other.setup;
        let events = self.mission.event.as_ref().zip(other.mission.event.as_ref());
        is_copy
            || events.is_some_and(|(one, other)| one.is_pairing_of(other))
            || self.carries_on(other)
            || other.carries_on(self)
    }

    /// Whether it began as a hand-over of the other's position, which brings no log to know it by.
    fn carries_on(&self, other: &Self) -> bool {
        let (taken, given) = (&self.setup, &other.mission);
        let same_player = |side: Side| is_same_name(&taken.fleet(side).name, &given.fleet(side).name);
        self.joined_late
            && Side::BOTH.into_iter().all(same_player)
            && ((other.created_at..other.last_played).contains(&self.created_at)
                || (taken.outcome == given.outcome && taken.sides == given.sides))
    }
}

impl Tally {
    fn add(&mut self, game: &Played, side: Side) {
        *if game.winner == side { &mut self.wins } else { &mut self.losses } += 1;
        match game.mission.outcome.as_ref().and_then(|outcome| outcome.score.fleet_points[side]) {
            Some(points) => self.fleet_points += u32::from(points.get()),
            None => self.unscored += 1,
        }
    }
}

impl Record {
    /// `side_in` says which side of a game is the player's, if either is.
    pub fn of<'a>(
        games: impl IntoIterator<Item = &'a Played>,
        side_in: impl Fn(&Mission) -> Option<Side>,
    ) -> Self {
        let mut own: Vec<_> =
            games.into_iter().filter_map(|game| Some((game, side_in(&game.mission)?))).collect();
        own.sort_by_cached_key(|(game, _)| -game.last_played);
        let mut record = Self::default();
        for (at, &(game, side)) in own.iter().enumerate() {
            if own[..at].iter().any(|(later, _)| later.is_same_game(game)) {
                continue;
            }
            let event = game.mission.event.as_ref().map(|event| (event.title(), event.id.clone()));
            let (title, id) = event.unwrap_or_default();
            record.tally.add(game, side);
            line(&mut record.by_event, title, id, game).add(game, side);
            line(&mut record.by_fleet, fleet_name(game.mission.fleet(side)), EventId::default(), game)
                .add(game, side);
            record.games.push((game.id.clone(), game.winner == side));
        }
        record
    }

    pub fn has_won(&self, id: &str) -> Option<bool> {
        self.games.iter().find(|(counted, _)| counted == id).map(|(_, won)| *won)
    }
}

/// A fleet with no title goes by its first ship, as it does among My fleets.
fn fleet_name(fleet: &Fleet) -> Message {
    let first = fleet.ships.first().filter(|ship| !ship.name.is_empty());
    fleet.title.or(|| first.map(|ship| say!("listing-fleet-untitled", ship = ship.name)).unwrap_or_default())
}

fn line<'a>(lines: &'a mut Vec<Line>, name: Message, event: EventId, game: &Played) -> &'a mut Tally {
    let is_it = |line: &Line| line.event == event && (!event.is_empty() || line.name == name);
    let at = lines.iter().position(is_it).unwrap_or(lines.len());
    if at == lines.len() {
        lines.push(Line { name, event, last_played: game.last_played, tally: Tally::default() });
    }
    &mut lines[at].tally
}
