//! An event to test on, whose players are named P0, P1 and so on.

use chaos_rules::{
    desk::{Action, Desk, Forfeit, Plan, PlayerId, Ranking, Report, Round, Standing, TableResult},
    event::BattleRound,
    log::{Game, Millis},
    mission::FleetPoints,
    refusal::Refusal,
    text::Name,
};
use serde_json::json;

pub const NOW: Millis = 1_800_000_000_000;

pub struct Evening(pub Game<Desk>);

pub fn names(list: &[&str]) -> Vec<Name> {
    list.iter().map(|name| name.parse().unwrap()).collect()
}

pub fn id(index: usize) -> PlayerId {
    PlayerId::clamped(index as i64)
}

pub fn sorted(mut players: Vec<PlayerId>) -> Vec<PlayerId> {
    players.sort();
    players
}

pub fn round(number: usize) -> BattleRound {
    BattleRound::clamped(number as i64)
}

pub fn report(number: usize, [winner, loser]: [PlayerId; 2], points: [i64; 2]) -> Report {
    let [winner_points, loser_points] = points.map(FleetPoints::clamped);
    Report { round: round(number), outcome: TableResult { winner, winner_points, loser, loser_points } }
}

pub fn places(ranking: &Ranking) -> Vec<String> {
    let place = |row: &Standing| {
        let reason = row.reason().map(|it| format!(": {}", it.english())).unwrap_or_default();
        format!("{}{} {}{reason}", row.rank, if row.tied { "=" } else { "" }, row.name)
    };
    ranking.rows.iter().map(place).collect()
}

impl Evening {
    /// After these rounds, each a list of a winner, a loser and their Fleet Points. It uses tie-breaks.
    pub fn after(players: usize, rounds: &[&[[usize; 4]]]) -> Self {
        let table = |[winner, loser, won, lost]: &[usize; 4]| {
            let outcome =
                json!({ "winner": winner, "winnerPoints": won, "loser": loser, "loserPoints": lost });
            json!({ "players": [winner, loser], "outcome": outcome })
        };
        let round = |games: &&[_]| json!({ "tables": games.iter().map(table).collect::<Vec<_>>() });
        let position = json!({
            "plan": { "tieBreaks": true, "rounds": rounds.len() },
            "players": (0..players).map(|at| json!({ "name": format!("P{at}") })).collect::<Vec<_>>(),
            "rounds": rounds.iter().map(round).collect::<Vec<_>>(),
        });
        Self(Game::new("evening", serde_json::from_value(position).unwrap(), NOW).unwrap())
    }

    pub fn of(players: usize, seed: u32) -> Self {
        let mut plan = Plan::default();
        plan.event.name = Name::clipped("Friday OP");
        plan.event.id = "k3x9".parse().unwrap();
        let mut evening = Self(Game::new("evening", Desk::new(plan, seed), NOW).unwrap());
        let names = (0..players).map(|index| Name::clipped(&format!("P{index}"))).collect();
        evening.act(Action::Enter { names });
        evening
    }

    pub fn desk(&self) -> &Desk {
        self.0.state()
    }

    #[track_caller]
    pub fn act(&mut self, action: Action) {
        self.0.act(action, NOW).unwrap();
    }

    #[track_caller]
    pub fn refusal(&mut self, action: Action) -> Refusal {
        self.0.act(action, NOW).unwrap_err()
    }

    pub fn last_line(&self) -> String {
        self.0.undo_label().unwrap().english()
    }

    pub fn change_plan(&mut self, change: impl FnOnce(&mut Plan)) {
        let mut plan = Box::new(self.desk().plan().clone());
        change(&mut plan);
        self.act(Action::ChangePlan { plan });
    }

    /// Each row's rank, name and reason.
    pub fn places(&self) -> Vec<String> {
        places(&self.desk().ranking())
    }

    pub fn played(&self) -> usize {
        self.desk().rounds().count()
    }

    pub fn latest(&self) -> Round {
        self.desk().latest_round().unwrap().1.clone()
    }

    pub fn tables(&self) -> Vec<[PlayerId; 2]> {
        self.latest().tables.iter().map(|table| table.players).collect()
    }

    pub fn pair(&mut self) -> Vec<[PlayerId; 2]> {
        self.act(Action::Pair { round: round(self.played() + 1) });
        self.tables()
    }

    /// The first player beats the second in the latest round.
    pub fn win(&mut self, players: [PlayerId; 2], points: [i64; 2]) {
        self.act(Action::Record(report(self.played(), players, points)));
    }

    pub fn forfeit(&mut self, players: [PlayerId; 2], forfeit: Forfeit) {
        self.act(Action::Forfeit { round: round(self.played()), players, forfeit });
    }

    /// Pairs a round in which each table's first player wins by 100 to 50.
    pub fn play_round(&mut self) -> Vec<[PlayerId; 2]> {
        let tables = self.pair();
        tables.iter().for_each(|players| self.win(*players, [100, 50]));
        tables
    }
}
