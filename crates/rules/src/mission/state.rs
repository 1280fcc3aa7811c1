use serde::{Deserialize, Serialize};

use super::{Fleet, Score, Settings, Ship, Side, Stations, Tokens, again::BuiltFleet};
use crate::{
    refusal::Refusal,
    bounded::bounded,
    event::Event,
    fleet::MAX_CARDS,
    log::Stamp,
    refusal::{check_count, require},
    text::{Name, is_default},
};

/// How many mission tokens the scenario's component list has.
pub const TOKEN_SUPPLY: usize = 24;
/// No game rules, only bounds on what a file can ask of the screen.
const MAX_BOARD_TOKENS: usize = 200;
const MAX_RESULT_SIZE: usize = 2000;

bounded!(Round, 1..=30000, "A round");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShipId {
    pub side: Side,
    /// Its place in the side's ships, from 0.
    pub ship: usize,
}

impl ShipId {
    pub(super) fn unnamed(self) -> String {
        format!("{} {}", self.side.colour(), self.ship.saturating_add(1))
    }
}

/// A mine or other token that an effect left on the board. It keeps the count that its ship had then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardToken {
    pub id: u32,
    pub name: Name,
    pub side: Side,
    pub from: Name,
    pub tokens: Tokens,
    /// The place of the ship that dropped it, which may since have changed its name.
    #[serde(skip)]
    pub(super) ship: Option<usize>,
}

impl BoardToken {
    /// The ship that dropped it, while that is in the fleet.
    pub fn dropper(&self) -> Option<ShipId> {
        self.ship.map(|ship| ShipId { side: self.side, ship })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    SettingUp,
    #[default]
    Playing,
    /// The table played with cardboard, and enters the final position.
    QuickScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    FourTokens,
    Elimination,
    Time,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conclusion {
    pub ending: Ending,
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Mission {
    pub sides: [Fleet; 2],
    #[serde(skip_serializing_if = "is_default")]
    pub initiative: Option<Side>,
    /// Battle Stations faces in the last roll-off.
    #[serde(skip_serializing_if = "is_default")]
    pub roll_off: Option<[Stations; 2]>,
    pub settings: Settings,
    #[serde(skip_serializing_if = "is_default")]
    pub event: Option<Event>,
    pub stage: Stage,
    pub round: Round,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub board: Vec<BoardToken>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Conclusion>,
    #[serde(skip_serializing_if = "is_default")]
    pub skills_confirmed: bool,
    #[serde(skip)]
    pub(super) started: Stamp,
    #[serde(skip)]
    pub(super) built: [BuiltFleet; 2],
}

impl Mission {
    pub fn at(stage: Stage) -> Self {
        Self { stage, ..Self::default() }
    }

    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.sides[side]
    }

    pub fn ship(&self, id: ShipId) -> Result<&Ship, Refusal> {
        self.fleet(id.side).ships.get(id.ship).ok_or_else(|| no_such_ship(id))
    }

    pub(super) fn ship_mut(&mut self, id: ShipId) -> Result<&mut Ship, Refusal> {
        self.sides[id.side].ships.get_mut(id.ship).ok_or_else(|| no_such_ship(id))
    }

    pub fn ships(&self, side: Side) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.fleet(side)
            .ships
            .iter()
            .enumerate()
            .map(move |(index, ship)| (ShipId { side, ship: index }, ship))
    }

    /// Red's ships, then Blue's.
    pub fn all_ships(&self) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.ships(Side::Red).chain(self.ships(Side::Blue))
    }

    /// The ships whose tokens count for the end, the objectives and the bonus.
    pub(crate) fn counting(&self, side: Side) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.ships(side).filter(|(_, ship)| !ship.destroyed || self.settings.destroyed_tokens_count)
    }

    pub(crate) fn board_token(&self, id: u32) -> Result<&BoardToken, Refusal> {
        let token = self.board.iter().find(|token| token.id == id);
        token.ok_or_else(|| Refusal::new("token", format!("No board token has the id {id}.")))
    }

    /// A set-up knows a board token's ship only by its name.
    pub(super) fn trace_board_tokens(&mut self) {
        for at in 0..self.board.len() {
            let BoardToken { side, from, .. } = &self.board[at];
            let ship = self.ships(*side).position(|(id, _)| self.ship_name(id) == **from);
            self.board[at].ship = ship;
        }
    }

    /// What a ship dropped while it held a token that has since been taken back.
    pub fn stranded_tokens(&self, id: ShipId) -> Vec<&BoardToken> {
        let held = self.ship(id).map_or(Tokens::MAX, |ship| ship.tokens);
        let is_stranded =
            |token: &&BoardToken| token.side == id.side && token.ship == Some(id.ship) && token.tokens > held;
        self.board.iter().filter(is_stranded).collect()
    }

    pub fn player(&self, side: Side) -> String {
        self.fleet(side).name.or(|| side.colour().into())
    }

    pub fn ship_name(&self, id: ShipId) -> String {
        self.ship(id).map_or_else(|_| id.unnamed(), |ship| ship.name.or(|| id.unnamed()))
    }

    pub fn is_in_play(&self) -> bool {
        self.stage == Stage::Playing && self.outcome.is_none()
    }

    /// A ship whose four tokens end the mission with this round.
    pub fn holder_of_four(&self) -> Option<ShipId> {
        let mut ships = Side::BOTH.into_iter().flat_map(|side| self.counting(side));
        ships.find(|(_, ship)| ship.tokens == Tokens::MAX).map(|(id, _)| id)
    }

    /// Elimination ends play at once. In a quick score it waits, since the position is still being entered.
    pub(super) fn eliminated(&self) -> Option<Ending> {
        (self.stage == Stage::Playing && self.sides.iter().any(Fleet::is_eliminated))
            .then_some(Ending::Elimination)
    }

    /// Mission tokens on ships that count and on the board. Past the supply, the table needs stand-ins.
    pub fn tokens_in_use(&self) -> usize {
        let on_board: usize = self.board.iter().map(|token| usize::from(token.tokens.get())).sum();
        on_board + Side::BOTH.map(|side| usize::from(self.tokens_held(side))).iter().sum::<usize>()
    }

    pub(super) fn tokens_held(&self, side: Side) -> u16 {
        self.counting(side).map(|(_, ship)| ship.tokens.get()).sum()
    }

    /// The limits that the types cannot carry.
    pub(crate) fn check_position(&self) -> Result<(), Refusal> {
        for fleet in &self.sides {
            Fleet::check_size(fleet.ships.len())?;
            check_count(
                fleet.ships.iter().map(|ship| ship.mines.len()).sum(),
                MAX_CARDS,
                "mine cards a side",
            )?;
            check_count(fleet.ships.iter().map(|ship| ship.cards.len()).sum(), MAX_CARDS, "cards a side")?;
        }
        if let Some(Conclusion { score, .. }) = &self.outcome {
            check_count(score.reason.len() + score.needs.len(), MAX_RESULT_SIZE, "bytes of result")?;
        }
        self.event.iter().try_for_each(Event::check_size)?;
        require!(
            self.board.len() <= MAX_BOARD_TOKENS,
            "board",
            "The board holds at most {MAX_BOARD_TOKENS} tokens."
        );
        Ok(())
    }
}

fn no_such_ship(id: ShipId) -> Refusal {
    Refusal::new("ship", format!("Side {} has no ship {}.", id.side, id.ship))
}
