//! Who can affect whom.

use super::{Mission, ShipId, Side, Tokens};
use crate::{
    refusal::{Refusal, require},
    text::{counted, listed},
};

/// A longer list of ships would cover the board that shows them.
const MOST_NAMED: usize = 5;

/// Something on the board that is in a universe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Ship(ShipId),
    Token(u32),
}

impl Mission {
    pub fn piece_name(&self, piece: Piece) -> String {
        match piece {
            Piece::Ship(id) => self.ship_name(id),
            Piece::Token(id) => self.board_token(id).map(|token| token.label()).unwrap_or_default(),
        }
    }

    pub fn universe(&self, piece: Piece) -> Result<Tokens, Refusal> {
        match piece {
            Piece::Token(id) => Ok(self.board_token(id)?.tokens),
            Piece::Ship(id) => {
                let ship = self.ship(id)?;
                require!(!ship.destroyed, "destroyed", "{} is destroyed.", self.ship_name(id));
                Ok(ship.tokens)
            }
        }
    }

    /// Friend or foe, a piece affects only ships with its own token count.
    pub fn can_affect(&self, piece: Piece, target: ShipId) -> Result<(), Refusal> {
        let (here, there) = (self.universe(piece)?, self.universe(Piece::Ship(target))?);
        require!(
            here == there,
            "universe",
            "{} holds {} and {} holds {there}, so they are in different universes.",
            self.piece_name(piece),
            counted(here.get().into(), "token"),
            self.ship_name(target)
        );
        Ok(())
    }

    /// Every other ship that a piece can affect.
    pub fn reach(&self, piece: Piece) -> Vec<ShipId> {
        let ships = Side::BOTH.into_iter().flat_map(|side| self.ships(side)).map(|(id, _)| id);
        ships.filter(|id| piece != Piece::Ship(*id) && self.can_affect(piece, *id).is_ok()).collect()
    }

    /// What a piece can affect and, for a ship, the board tokens that can affect it.
    pub fn reach_in_words(&self, piece: Piece) -> String {
        let labels = self.labels();
        let names: Vec<String> = self.reach(piece).into_iter().map(|id| labels.of(id).into()).collect();
        let name = if let Piece::Ship(id) = piece { labels.of(id).into() } else { self.piece_name(piece) };
        let reach = match self.universe(piece) {
            Err(refusal) => refusal.message,
            Ok(tokens) if names.is_empty() => format!("{name} can affect no ship: no other holds {tokens}."),
            Ok(_) if names.len() > MOST_NAMED => {
                format!("{name} can affect the {} ships that share its column.", names.len())
            }
            Ok(_) => format!("{name} can affect {}.", listed(&names)),
        };
        let mut threats = Vec::new();
        for token in &self.board {
            let threatens =
                matches!(piece, Piece::Ship(id) if self.can_affect(Piece::Token(token.id), id).is_ok());
            if threatens && !threats.contains(&token.label()) {
                threats.push(token.label());
            }
        }
        match threats.len() {
            0 => reach,
            1 | 2 => format!("{reach} {} can affect it.", listed(&threats)),
            kinds => format!("{reach} {kinds} kinds of board token can affect it."),
        }
    }
}
