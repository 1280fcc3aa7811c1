//! Missions to test on.

use chaos_rules::{
    mission::{Action, Anomaly, Ending, Mission, Piece, Score, ShipId, Side},
    words::Message,
};
use serde_json::{Value, json};

use super::Device;

pub const RED: Side = Side::Red;
pub const BLUE: Side = Side::Blue;
pub const R1: ShipId = ShipId { side: RED, ship: 0 };
pub const R2: ShipId = ShipId { side: RED, ship: 1 };
pub const B1: ShipId = ShipId { side: BLUE, ship: 0 };
pub const B2: ShipId = ShipId { side: BLUE, ship: 1 };
pub const STATION: i64 = 1;
pub const DERELICT: i64 = 2;
pub const ASTEROIDS: i64 = 3;
pub const DEBRIS: i64 = 4;

/// Each side's ships, such as `"4 s7 c40, 2 x"`: tokens, then s for Skill, c for cost and x for destroyed.
pub fn sides(red: &str, blue: &str) -> Value {
    let ship = |text: &str| {
        let mut ship = json!({});
        for word in text.split_whitespace() {
            let number = |digits: &str| json!(digits.parse::<u16>().unwrap());
            match word.split_at(1) {
                ("s", skill) => ship["skill"] = number(skill),
                ("c", cost) => ship["cost"] = number(cost),
                ("x", "") => ship["destroyed"] = json!(true),
                _ => ship["tokens"] = number(word),
            }
        }
        ship
    };
    json!([red, blue].map(|ships| json!({ "ships": ships.split(',').map(ship).collect::<Vec<_>>() })))
}

pub fn mission(red: &str, blue: &str) -> Device<Mission> {
    mission_with(red, blue, json!({}))
}

pub fn mission_with(red: &str, blue: &str, mut setup: Value) -> Device<Mission> {
    setup["sides"] = sides(red, blue);
    Device::at(setup)
}

pub fn pass(ShipId { side, ship }: ShipId, anomaly: i64) -> Action {
    Action::Pass { side, ship, anomaly: Anomaly::try_from(anomaly).unwrap() }
}

pub fn destroy(ShipId { side, ship }: ShipId) -> Action {
    Action::Destroy { side, ship }
}

pub fn lay_mines(ShipId { side, ship }: ShipId) -> Action {
    Action::DropToken { side, ship, name: super::name("Mines") }
}

pub fn fleet_points(score: &Score) -> [Option<u16>; 2] {
    score.fleet_points.map(|points| points.map(|points| points.get()))
}

impl Device<Mission> {
    pub fn tokens(&self, id: ShipId) -> u16 {
        self.ship(id).unwrap().tokens.get()
    }

    /// What a ship can affect, in English.
    pub fn reach_of(&self, id: ShipId) -> String {
        self.reach_in_words(Piece::Ship(id), &self.labels(&Message::english)).english()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.outcome.as_ref().map(|outcome| outcome.ending)
    }

    /// The stored result. The mission is ended first, if it is not over.
    pub fn result(&mut self) -> Score {
        if self.outcome.is_none() {
            self.act(Action::Finish);
        }
        self.outcome.clone().unwrap().score
    }

    /// The result's winner and objective.
    pub fn ruling(&mut self) -> (Option<Side>, u16) {
        let score = self.result();
        (score.winner, score.objective.get())
    }
}
