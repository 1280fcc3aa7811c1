//! The set-up of the next game, from this one.

use super::{Action, MAX_SHIPS, Mission, ShipId, Side, Skill, Sp, Stage, Tokens};
use crate::event::Event;

/// What a ship's figures were before play or scoring changed them. `None` is a figure that is still as built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Built {
    skill: Option<Option<Skill>>,
    cost: Option<Option<Sp>>,
    /// Its Skill before the latest change in play.
    last_skill: Option<Skill>,
}

pub(super) type BuiltFleet = [Built; MAX_SHIPS];

impl Mission {
    /// The fleets as built and the same settings, with nothing played.
    pub fn rematch(&self) -> Self {
        let mut sides = self.sides.clone();
        for (fleet, built) in sides.iter_mut().zip(&self.built) {
            fleet.surviving_sp = None;
            for (ship, built) in fleet.ships.iter_mut().zip(built) {
                (ship.tokens, ship.destroyed) = (Tokens::MIN, false);
                ship.skill = built.skill.unwrap_or(ship.skill);
                // SP are often first asked for at the end, and are the ship's own all the same.
                ship.cost = built.cost.flatten().or(ship.cost);
            }
        }
        // A rematch is not the event's pairing, so its card must not pass for that game's.
        let event = self.event.as_ref().map(Event::without_pairing);
        Self { sides, settings: self.settings, event, ..Self::at(Stage::SettingUp) }
    }

    /// An empty quick score with the same settings, for the next table.
    pub fn next_score(&self) -> Self {
        Self { settings: self.settings, ..Self::at(Stage::QuickScore) }
    }

    /// A new game with other fleets. An event's settings and rulings go on, as do a quick score's.
    pub fn next_game(&self) -> Self {
        let fresh = Self::at(Stage::SettingUp);
        match &self.event {
            _ if self.stage == Stage::QuickScore => self.next_score(),
            Some(event) => Self { event: Some(event.without_pairing()), settings: self.settings, ..fresh },
            None => fresh,
        }
    }

    /// The same set-up, at no event and with the usual settings.
    pub fn outside_event(&self) -> Self {
        Self { event: None, settings: Default::default(), ..self.clone() }
    }

    /// Nothing has happened that a new fleet on this side would inherit.
    pub fn is_unplayed(&self, side: Side) -> bool {
        self.outcome.is_none()
            && self.ships(side).all(|(_, ship)| ship.tokens == Tokens::MIN && !ship.destroyed)
    }

    /// The Skill that a ship had until it dropped to that of a disabled captain. A drop by one may be a spent Drone.
    pub fn skill_to_regain(&self, id: ShipId) -> Option<Skill> {
        let now = self.ship(id).ok()?.skill.filter(|skill| *skill == Skill::without_captain())?;
        self.built[id.side][id.ship].last_skill.filter(|last| last.get() > now.get() + 1)
    }

    /// Keeps a figure that this action is about to change. Skill can change in play, and SP only at scoring.
    pub(super) fn keep_as_built(&mut self, action: &Action) {
        let is_over = self.outcome.is_some();
        match *action {
            Action::SetSkill { side, ship, .. } if self.stage != Stage::SettingUp => {
                let skill = self.ship(ShipId { side, ship }).ok().map(|ship| ship.skill);
                if let Some(skill) = skill.filter(|skill| is_over || skill.is_some()) {
                    self.built[side][ship].skill.get_or_insert(skill);
                    self.built[side][ship].last_skill = skill;
                }
            }
            Action::SetCost { side, ship, .. } => {
                if let Ok(cost) = self.ship(ShipId { side, ship }).map(|ship| ship.cost) {
                    let built = &mut self.built[side][ship].cost;
                    *built = built.or(Some(cost)).filter(|_| is_over);
                }
            }
            Action::RemoveShip { side, ship, .. } if ship < MAX_SHIPS => {
                let later = &mut self.built[side][ship..];
                later.copy_within(1.., 0);
                self.built[side][MAX_SHIPS - 1] = Built::default();
            }
            Action::SetFleet { side, .. } => self.built[side] = BuiltFleet::default(),
            _ => {}
        }
    }
}
