//! Who may join, leave or change places, and what the Houses can give between them.

use super::{Action, Evening, HOUSE_CAP, House, Threshold, Turn};
use crate::{
    refusal::{Refusal, refusal, require},
    text::{Name, quoted},
};

impl Evening {
    pub fn most_points(&self) -> u16 {
        self.seats().map(|_| HOUSE_CAP).sum()
    }

    /// For a table with no threshold to go by: what 1, 2 and 3 points from each House come to. No rule gives these.
    pub fn trial_thresholds(&self) -> [Threshold; 3] {
        [1, 2, 3].map(|each| Threshold::clamped(each * self.houses.len() as i64))
    }

    /// Carries out an action on the list of Houses.
    pub(super) fn reseat(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            Action::AddHouse => {
                Self::check_house_count(self.houses.len() + 1)?;
                self.houses.push(Name::default());
            }
            Action::RemoveHouse { house } => {
                let seat = self.movable(house)?;
                Self::check_house_count(self.houses.len() - 1)?;
                self.houses.remove(seat);
            }
            Action::MoveHouseUp { house } => {
                let seat = self.seated(house)?;
                let before = self.movable(House::clamped(seat as i64 - 1))?;
                self.houses.swap(seat, before);
            }
            Action::NameHouse { house, ref name } => {
                let seat = self.seated(house)?;
                self.houses[seat] = name.clone();
            }
            _ => {}
        }
        if action.renumbers() && matches!(self.turn, Turn::Of { .. }) {
            self.turn = Turn::Unknown;
        }
        Ok(())
    }

    /// Refuses a change that would give two Houses one name. An older game that has such a pair plays on.
    pub(super) fn judge_seating(&self, action: &Action) -> Result<(), Refusal> {
        let mut after = self.clone();
        after.reseat(action)?;
        if after.shared_names().len() > self.shared_names().len() { after.check_names() } else { Ok(()) }
    }

    pub(super) fn check_names(&self) -> Result<(), Refusal> {
        let Some(name) = self.shared_names().pop() else { return Ok(()) };
        Err(refusal!("houses", "council-name-twice", name = quoted(&name)))
    }

    fn shared_names(&self) -> Vec<String> {
        let (mut seen, mut shared) = (Vec::<String>::new(), Vec::new());
        for name in self.seats().map(|house| self.house_key(house)) {
            let is_taken = seen.iter().any(|other| other.eq_ignore_ascii_case(&name));
            if is_taken { &mut shared } else { &mut seen }.push(name);
        }
        shared
    }

    /// Records and effects know a House by its seat, so only one that has joined since can leave or move.
    fn movable(&self, house: House) -> Result<usize, Refusal> {
        let seat = self.seated(house)?;
        let is_affected =
            self.effects.iter().flat_map(|effect| effect.lingering.houses()).any(|other| *other >= house);
        let has_sat = self.council.is_some() || self.past.iter().any(|record| seat < record.seated);
        require!(!has_sat && !is_affected, "houses", "council-keeps-seat", house = self.house_name(house));
        Ok(seat)
    }
}
