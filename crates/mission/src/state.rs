use crate::{BoardToken, Fleet, Score, Settings, Ship, ShipNumber, Side, Stations, Tokens};
use crate::{event::Event, figures::FleetFigures, fleet::MAX_CARDS, prelude::*};

/// How many mission tokens the scenario's component list has.
pub const TOKEN_SUPPLY: usize = 24;
/// No game rules, only bounds on what a file can ask of the screen.
const MAX_BOARD_TOKENS: usize = 200;
const MAX_RESULT_SIZE: usize = 2000;

bounded!(Round, 1..=30000, "mission-a-round");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShipId {
    pub side: Side,
    /// Its place in the side's ships, from 0.
    pub ship: usize,
}

impl ShipNumber {
    /// "Red 3".
    pub(super) fn name(self, side: Side) -> Message {
        Message::joined(" ", [side.colour(), Message::verbatim(&self)])
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Stage {
    SettingUp,
    #[default]
    Playing,
    /// The table played with cardboard, and enters the final position.
    QuickScore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Ending {
    FourTokens,
    Elimination,
    Time,
    /// Another phone kept score, and only its result card is known.
    #[cfg_attr(feature = "typescript", ts(skip))]
    Reported,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Conclusion {
    pub ending: Ending,
    /// The players stopped before time was called. It is scored as if it had been.
    #[serde(default, skip_serializing_if = "is_default")]
    pub early: bool,
    pub score: Score,
}

impl Conclusion {
    /// How it ended.
    pub fn words(&self) -> Message {
        match self.ending {
            Ending::FourTokens => say!("result-by-four-tokens"),
            Ending::Elimination => say!("result-by-elimination"),
            Ending::Time if self.early => say!("result-by-agreement"),
            Ending::Time => say!("result-by-time"),
            Ending::Reported => say!("result-by-card"),
        }
    }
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
    pub(super) figures: [FleetFigures; 2],
}

impl Mission {
    pub fn at(stage: Stage) -> Self {
        Self { stage, ..Self::default() }
    }

    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.sides[side]
    }

    pub fn ship(&self, id: ShipId) -> Result<&Ship> {
        self.fleet(id.side).ships.get(id.ship).ok_or_else(|| no_such_ship(id))
    }

    pub(super) fn ship_mut(&mut self, id: ShipId) -> Result<&mut Ship> {
        self.sides[id.side].ships.get_mut(id.ship).ok_or_else(|| no_such_ship(id))
    }

    pub fn ships(&self, side: Side) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.fleet(side).ships.iter().enumerate().map(move |(ship, it)| (ShipId { side, ship }, it))
    }

    /// Red's ships, then Blue's.
    pub fn all_ships(&self) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.ships(Side::Red).chain(self.ships(Side::Blue))
    }

    /// The ships whose tokens count for the end, the objectives and the bonus.
    pub(crate) fn counting(&self, side: Side) -> impl Iterator<Item = (ShipId, &Ship)> {
        self.ships(side).filter(|(_, ship)| !ship.destroyed || self.settings.destroyed_tokens_count)
    }

    pub fn player(&self, side: Side) -> Message {
        self.fleet(side).name.or(|| side.colour())
    }

    /// "Ada v Bo".
    pub fn versus(&self) -> Message {
        say!("listing-mission-versus", red = self.player(Side::Red), blue = self.player(Side::Blue))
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
    pub fn check_position(&self) -> Result<()> {
        for fleet in &self.sides {
            Fleet::check_size(fleet.ships.len())?;
            let count = |cards: fn(&Ship) -> usize| fleet.ships.iter().map(cards).sum::<usize>();
            let most = MAX_CARDS;
            require!(count(|ship| ship.mines.len()) <= most, "full", "mission-too-many-mines", most);
            require!(count(|ship| ship.cards.len()) <= most, "full", "mission-too-many-cards", most);
        }
        if let Some(Conclusion { score, .. }) = &self.outcome {
            let size = score.stored_reason.len() + score.needs.len();
            require!(size <= MAX_RESULT_SIZE, "full", "result-too-large", most = MAX_RESULT_SIZE);
        }
        self.event.iter().try_for_each(Event::check_size)?;
        require!(self.board.len() <= MAX_BOARD_TOKENS, "board", "board-is-full", most = MAX_BOARD_TOKENS);
        Ok(())
    }
}

fn no_such_ship(id: ShipId) -> Refusal {
    refusal!("ship", "ship-unknown", side = id.side.index(), ship = id.ship.to_string())
}
