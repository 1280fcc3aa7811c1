//! What a player may enter on their own phone: all that is about their own side.

use crate::log::{Seat, Seated};
use crate::{Action, Mission, Side, prelude::*};

impl Side {
    pub fn seat(self) -> Seat {
        self.index() as Seat
    }

    pub fn at(seat: Seat) -> Option<Self> {
        Self::BOTH.get(usize::from(seat)).copied()
    }
}

impl Seated for Mission {
    fn named_seats(&self) -> Vec<(Seat, Message)> {
        Side::BOTH.map(|side| (side.seat(), self.player(side))).into()
    }

    fn seat_for(&self, action: &Action) -> Option<Seat> {
        let side = match *action {
            Action::NamePlayer { side, .. }
            | Action::SetResource { side, .. }
            | Action::SetSurvivingSp { side, .. }
            | Action::AddShip { side }
            | Action::SetFleet { side, .. } => side,
            Action::RemoveToken { id } | Action::MoveToken { id, .. } => self.board_token(id).ok()?.side,
            _ => action.ship()?.side,
        };
        Some(side.seat())
    }

    fn company(&self) -> String {
        let round = self.event.as_ref().and_then(|event| event.round);
        format!("{}\n{}\n{}", self.sides[0].name, self.sides[1].name, round.map_or(0, |round| round.get()))
    }
}
