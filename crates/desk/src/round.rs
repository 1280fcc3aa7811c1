//! A Battle Round: its tables, its bye and its results.

use crate::event::{BattleRound, TableNumber};
use crate::mission::{FleetPoints, Minutes, Points, TOKEN_SUPPLY};
use crate::swiss::{self, Entrant};
use crate::{Desk, Forfeit, Pairing, PlayerId, Standing, prelude::*};

/// How a game ended. The mission has no draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct TableResult {
    pub winner: PlayerId,
    pub winner_points: FleetPoints,
    pub loser: PlayerId,
    pub loser_points: FleetPoints,
}

/// A result on its way to the desk. It names players, not a table, so that it cannot land on the wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub round: BattleRound,
    pub outcome: TableResult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub players: [PlayerId; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub outcome: Option<TableResult>,
    /// Why the game was not played out. `outcome` then follows from it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeit: Option<Forfeit>,
    /// Those who missed this game, and have come back since.
    #[serde(default, skip_serializing_if = "is_default")]
    pub back: Vec<PlayerId>,
    /// How much longer than the others it may play.
    #[serde(default, skip_serializing_if = "is_default")]
    pub extra: Option<Minutes>,
    /// For the organiser's eyes only.
    #[serde(default, skip_serializing_if = "is_default")]
    pub note: Note,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    pub tables: Vec<Table>,
    #[serde(skip_serializing_if = "is_default")]
    pub bye: Option<PlayerId>,
    /// In a final, its players from the best seed.
    #[serde(skip_serializing_if = "is_default")]
    pub seeds: Vec<PlayerId>,
    /// Whether the organiser has shown or started it, or entered a result.
    #[serde(skip_serializing_if = "is_default")]
    pub shown: bool,
}

impl Table {
    pub(super) fn new(players: [PlayerId; 2]) -> Self {
        Self { players, outcome: None, forfeit: None, back: Vec::new(), extra: None, note: Note::default() }
    }

    /// Whether it still needs a result.
    pub fn is_open(&self) -> bool {
        self.outcome.is_none() && self.forfeit.is_none()
    }

    pub fn opponent_of(&self, player: PlayerId) -> Option<PlayerId> {
        let seat = self.players.iter().position(|seated| *seated == player)?;
        Some(self.players[1 - seat])
    }

    /// Whether the player won here, and with how many Fleet Points.
    pub fn score_of(&self, player: PlayerId) -> Option<(bool, FleetPoints)> {
        let Some(outcome) = self.outcome else {
            return self.was_missed_by(player).then_some((false, FleetPoints::MIN));
        };
        let won = (player == outcome.winner).then_some((true, outcome.winner_points));
        won.or((player == outcome.loser).then_some((false, outcome.loser_points)))
    }
}

impl Round {
    pub(super) fn new(pairing: &Pairing) -> Self {
        let tables = pairing.tables.iter().copied().map(Table::new).collect();
        Self { tables, bye: pairing.bye, seeds: pairing.seeds.clone(), shown: false }
    }

    pub(super) fn pairing(&self) -> Pairing {
        Pairing {
            tables: self.tables.iter().map(|table| table.players).collect(),
            bye: self.bye,
            seeds: self.seeds.clone(),
        }
    }

    /// Whether everyone has the same opponent in both, at whichever table and side.
    pub fn has_the_games_of(&self, other: &Self) -> bool {
        let is_in_other = |Table { players: [red, blue], .. }: &Table| {
            other.tables.iter().any(|table| table.opponent_of(*red) == Some(*blue))
        };
        self.bye == other.bye
            && self.tables.len() == other.tables.len()
            && self.tables.iter().all(is_in_other)
    }

    pub fn numbered_tables(&self) -> impl Iterator<Item = (TableNumber, &Table)> {
        TableNumber::all().zip(&self.tables)
    }

    pub fn table(&self, number: TableNumber) -> Option<&Table> {
        self.tables.get(usize::from(number.get()) - 1)
    }

    pub fn table_of(&self, player: PlayerId) -> Option<(TableNumber, &Table)> {
        self.numbered_tables().find(|(_, table)| table.players.contains(&player))
    }

    /// Everyone in the round, the bye included.
    pub fn seats(&self) -> impl Iterator<Item = PlayerId> {
        self.tables.iter().flat_map(|table| table.players).chain(self.bye)
    }

    pub(super) fn seats_mut(&mut self) -> impl Iterator<Item = &mut PlayerId> {
        self.tables.iter_mut().flat_map(|table| &mut table.players).chain(&mut self.bye)
    }

    pub fn results_in(&self) -> usize {
        self.tables.iter().filter(|table| !table.is_open()).count()
    }

    pub fn is_complete(&self) -> bool {
        self.results_in() == self.tables.len()
    }
}

impl Desk {
    pub(super) fn rounds_before(&self, round: BattleRound) -> &[Round] {
        self.rounds.get(..usize::from(round.get()) - 1).unwrap_or(&self.rounds)
    }

    /// Lots can fall the same way twice in a small field, so it draws until the games differ, if they can.
    pub(super) fn another_pairing_for(&self, number: BattleRound) -> Pairing {
        let tries = (256 / self.playing().count().max(1)).min(32) as u16;
        let is_new =
            |it: &Pairing| self.round(number).is_ok_and(|round| !round.has_the_games_of(&Round::new(it)));
        let mut pairing = self.pairing_for(number, self.draws);
        for extra in 1..tries {
            if is_new(&pairing) {
                break;
            }
            pairing = self.pairing_for(number, self.draws.wrapping_add(extra));
        }
        pairing
    }

    /// The same games, with each fixed player's at their table. Of two who meet, the first seat's table counts.
    pub(super) fn with_fixed_tables(&self, Pairing { tables, bye, seeds }: Pairing) -> Pairing {
        let mut places = vec![None; tables.len()];
        let mut others = Vec::new();
        for game in tables {
            let fixed = game.iter().filter_map(|player| self.player(*player).ok()?.table);
            match fixed.map(|at| usize::from(at.get()) - 1).find(|at| places.get(*at) == Some(&None)) {
                Some(at) => places[at] = Some(game),
                None => others.push(game),
            }
        }
        let mut others = others.into_iter();
        let tables = places.into_iter().filter_map(|game| game.or_else(|| others.next())).collect();
        Pairing { tables, bye, seeds }
    }

    pub(super) fn order_by_lot(&self, rows: &mut [Standing], draw: u16) {
        rows.sort_by_cached_key(|row| (row.rank, swiss::lot(self.seed, draw, row.player)));
    }

    pub(super) fn pairing_for(&self, round: BattleRound, draw: u16) -> Pairing {
        let played = self.rounds_before(round);
        if self.final_follows(played) {
            return self.with_fixed_tables(self.final_pairing(played, draw));
        }
        let mut rows = self.standings_after(played);
        rows.retain(|row| !self.is_away(row.player));
        self.order_by_lot(&mut rows, draw);
        let groups = rows.chunk_by(|a, b| a.record() == b.record()).enumerate();
        let entrants: Vec<Entrant> = groups
            .flat_map(|(group, rows)| rows.iter().map(move |row| (group, row)))
            .map(|(group, row)| Entrant {
                player: row.player,
                rank: row.rank,
                group,
                byes: row.byes,
                opponents: match played {
                    [] => self.came_with(row.player),
                    _ => opponents(played, row.player).collect(),
                },
            })
            .collect();
        self.with_fixed_tables(swiss::pair(&entrants))
    }

    /// Whether a table's players met in an earlier round. A final does not avoid that.
    pub fn is_rematch(&self, round: BattleRound, [one, other]: [PlayerId; 2]) -> bool {
        let played = self.rounds_before(round);
        !self.final_follows(played) && opponents(played, one).any(|met| met == other)
    }

    pub fn had_bye_before(&self, round: BattleRound, player: PlayerId) -> bool {
        self.rounds_before(round).iter().any(|round| round.bye == Some(player))
    }

    /// Late entrants, and players who are back, who have no place in the latest round. The next one pairs them.
    pub fn unseated(&self) -> Vec<PlayerId> {
        let Some(round) = self.rounds.last().filter(|_| !self.is_in_final()) else { return Vec::new() };
        self.playing().filter(|player| round.seats().all(|seated| seated != *player)).collect()
    }

    /// The table at which two players met in a round, or else where the first of them was.
    pub(super) fn meeting(
        &self,
        round: BattleRound,
        [one, other]: [PlayerId; 2],
    ) -> Result<(TableNumber, &Table)> {
        let (name, expected) = (self.name(one), self.name(other));
        let nowhere = || refusal!("pairing", "tournament-paired-nowhere", name, expected, round);
        let (table, game) = self.round(round)?.table_of(one).ok_or_else(nowhere)?;
        let met = game.opponent_of(one).ok_or_else(nowhere)?;
        let opponent = self.name(met);
        require!(
            met == other,
            "pairing",
            "tournament-paired-elsewhere",
            name,
            expected,
            round,
            opponent,
            table
        );
        Ok((table, game))
    }

    /// A word of doubt about Fleet Points that all the mission's tokens would not explain. They may still be true.
    pub fn doubt_about(&self, outcome: TableResult) -> Option<Message> {
        let (base, tokens) = (self.plan.settings.fleet_point_base.get(), TOKEN_SUPPLY as u16);
        let most = Points { base, surviving: Some(0), tokens }.total()?;
        let points = outcome.winner_points.max(outcome.loser_points);
        (points > most).then(|| say!("tournament-doubtful-points", points, tokens, most))
    }

    /// "Ada beat Bo, with 150 Fleet Points to 90".
    pub fn outcome_in_words(&self, outcome: TableResult) -> Message {
        let TableResult { winner, winner_points, loser, loser_points } = outcome;
        let (winner, loser) = (self.name(winner), self.name(loser));
        say!("tournament-outcome", winner, loser, winner_points, loser_points)
    }
}

fn opponents(rounds: &[Round], player: PlayerId) -> impl Iterator<Item = PlayerId> {
    rounds.iter().flat_map(|round| &round.tables).filter_map(move |table| table.opponent_of(player))
}
