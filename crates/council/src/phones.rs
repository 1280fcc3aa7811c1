//! What a House may enter on its own phone.

use crate::log::{Seat, Seated};
use crate::{Action, Evening, House, prelude::*};

impl Evening {
    /// A House's number changes when another leaves, but its look never does.
    pub fn seat_of(&self, house: House) -> Seat {
        self.look(house).get() as Seat
    }

    pub fn house_at(&self, seat: Seat) -> Option<House> {
        self.by_number().find(|house| self.seat_of(*house) == seat)
    }
}

impl Seated for Evening {
    fn named_seats(&self) -> Vec<(Seat, Message)> {
        self.seats().map(|house| (self.seat_of(house), self.house_name(house))).collect()
    }

    fn seat_for(&self, action: &Action) -> Option<Seat> {
        let house = match *action {
            Action::Pledge { house, late: false, .. } | Action::ChooseReward { house, .. } => house,
            Action::RemovePledge { id } => {
                // Once the table has turned to the review, the list is the host's to correct.
                self.council.as_ref().filter(|council| !council.closed)?.pledge(id).ok()?.house
            }
            _ => return None,
        };
        self.seated(house).is_ok().then(|| self.seat_of(house))
    }

    fn taking_back(&self, action: &Action) -> Option<Action> {
        let Action::Pledge { house, .. } = *action else { return None };
        self.council.as_ref()?.pledges_of(house).last().map(|pledge| Action::RemovePledge { id: pledge.id })
    }

    fn as_late(action: &Action) -> Option<Action> {
        let Action::Pledge { house, source, points, .. } = *action else { return None };
        Some(Action::Pledge { house, source, points, late: true })
    }

    fn company(&self) -> String {
        self.by_number().map(|house| format!("{} {}\n", self.seat_of(house), self.house_key(house))).collect()
    }
}
