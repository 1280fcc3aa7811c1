//! A mission's state and score, as callers get them.

use chaos_rules::mission::{self, Ending, Mission, Settings, ShipId, Side, Skill, Stage, TieBreak};
use chaos_rules::say;
use chaos_rules::words::{Language, Message};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Error, Input, Package, read, spelling};

/// A mission's position. Sides and ships count from 0, and Red is side 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MissionFields")]
pub struct MissionState {
    pub sides: [FleetState; 2],
    pub initiative: Option<Side>,
    /// Each side's count of Battle Stations.
    pub roll_off: Option<[u16; 2]>,
    pub settings: Settings,
    pub stage: Stage,
    pub round: u16,
    pub board: Vec<BoardTokenState>,
    pub tokens_in_use: usize,
    /// Null during play, and for a copy of a result card, which does not say how the game ended.
    pub ending: Option<Ending>,
    /// The result, or before the end the score if time were called now.
    pub score: Score,
    pub order: Order,
}

/// Who moves, who fires, and at whom. Each list holds the living ships, one group for each Captain Skill, and last a
/// group for those whose Skill is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Order {
    /// Ascending Skill. The ships of one group are tied.
    pub activation: Vec<OrderGroup<ShipId>>,
    /// Descending Skill. In a group, the side with Initiative comes first.
    pub combat: Vec<OrderGroup<Attacker>>,
}

/// The ships that act at one Captain Skill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OrderGroup<T> {
    pub skill: Option<u16>,
    pub ships: Vec<T>,
}

/// A ship in the Combat Phase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Attacker {
    pub side: Side,
    pub ship: usize,
    /// The living enemies that share its universe.
    pub targets: Vec<ShipId>,
}

/// One side of a mission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FleetState {
    /// The player's name.
    pub name: String,
    pub ships: Vec<ShipState>,
    /// The SP of a resource that is assigned to no card.
    pub resource: Option<u16>,
    /// Replaces the sum of the surviving SP.
    pub surviving_sp: Option<u16>,
}

/// One ship in a mission.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ShipState {
    pub name: String,
    pub tokens: u16,
    pub skill: Option<u16>,
    /// SP, with all its cards.
    pub cost: Option<u16>,
    pub destroyed: bool,
}

/// A mine or other token on the board. It keeps the count of tokens that its ship had then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct BoardTokenState {
    pub id: u32,
    pub name: String,
    pub side: Side,
    /// The name of the ship that dropped it.
    pub from: String,
    pub tokens: u16,
}

/// Who wins a mission. What cannot be worked out is null, and `needs` lists what would settle it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Score {
    pub winner: Option<Side>,
    /// The objective that decides, from 1, even while its tie-break is open.
    #[ts(type = "1 | 2 | 3 | 4")]
    pub objective: u16,
    pub tie_break: Option<TieBreak>,
    pub fleet_points: [Option<u16>; 2],
    pub needs: Vec<Need>,
    /// Why, as a sentence that follows "Blue wins:".
    pub reason: String,
}

/// Something that the table must say before the score is whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Need {
    Skill(ShipId),
    Cost(ShipId),
    Initiative,
    RollOff,
}

impl MissionState {
    pub(super) fn of(mission: &Mission, language: Language) -> Self {
        let token = |token: &mission::BoardToken| BoardTokenState {
            id: token.id,
            name: token.name.to_string(),
            side: token.side,
            from: language.word(&token.dropped_by()),
            tokens: token.tokens.get(),
        };
        let result = mission.outcome.as_ref();
        Self {
            sides: Side::BOTH.map(|side| FleetState::of(mission, side, language)),
            initiative: mission.initiative,
            roll_off: mission.roll_off.map(|stations| stations.map(|count| count.get())),
            settings: mission.settings,
            stage: mission.stage,
            round: mission.round.get(),
            board: mission.board.iter().map(token).collect(),
            tokens_in_use: mission.tokens_in_use(),
            ending: result.map(|result| result.ending).filter(|ending| *ending != Ending::Reported),
            score: Score::of(result.map_or_else(|| mission.score(), |result| result.score.clone()), language),
            order: Order::of(mission),
        }
    }
}

impl Order {
    fn of(mission: &Mission) -> Self {
        let attacker = |id: ShipId| Attacker { side: id.side, ship: id.ship, targets: mission.targets(id) };
        let activation = mission.activation().into_iter().map(|group| OrderGroup::of(group, |id| id));
        let combat = mission.combat().into_iter().map(|group| OrderGroup::of(group, attacker));
        Self { activation: activation.collect(), combat: combat.collect() }
    }
}

impl<T> OrderGroup<T> {
    fn of(group: mission::SkillGroup, ship: impl Fn(ShipId) -> T) -> Self {
        Self { skill: group.skill.map(Skill::get), ships: group.ships.into_iter().map(ship).collect() }
    }
}

impl FleetState {
    fn of(mission: &Mission, side: Side, language: Language) -> Self {
        let ships = mission.ships(side).map(|(id, ship)| ShipState {
            name: language.word(&mission.ship_name(id)),
            tokens: ship.tokens.get(),
            skill: ship.skill.map(|skill| skill.get()),
            cost: ship.cost.map(|sp| sp.get()),
            destroyed: ship.destroyed,
        });
        Self {
            name: language.word(&mission.player(side)),
            ships: ships.collect(),
            resource: mission.fleet(side).resource.map(|sp| sp.get()),
            surviving_sp: mission.fleet(side).surviving_sp.map(|sp| sp.get()),
        }
    }
}

impl Package {
    pub fn score_mission(self, position: &Value) -> Result<Score, Error> {
        let mission = read_position(position).map_err(|reason| self.error(&reason))?;
        Ok(Score::of(mission.score(), self.0))
    }
}

impl Score {
    fn of(score: mission::Score, language: Language) -> Self {
        let need = |need| match need {
            mission::Need::Skill(id) => Need::Skill(id),
            mission::Need::Cost(id) => Need::Cost(id),
            mission::Need::Initiative => Need::Initiative,
            mission::Need::RollOff => Need::RollOff,
        };
        Self {
            winner: score.winner,
            objective: score.objective.get(),
            tie_break: score.tie_break,
            fleet_points: score.fleet_points.map(|points| points.map(|points| points.get())),
            needs: score.needs.into_iter().map(need).collect(),
            reason: language.word(&score.reason),
        }
    }
}

fn read_position(position: &Value) -> Result<Mission, Message> {
    spelling::check_mission(Input::Position, position)?;
    let mission: Mission = read(Input::Position, position)?;
    if position["sides"].is_null() {
        return Err(say!("score-no-sides"));
    }
    mission.check_position().map_err(|refusal| refusal.reason)?;
    Ok(mission)
}
