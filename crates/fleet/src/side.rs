//! From a list to a side of the mission.

use chaos_log::link::digest;

use crate::card::{Card, Role};
use crate::list::{FleetList, Group, numbered};
use crate::mission::{Action, Fleet, ListMark, Mission, Ship, Side, Skill, Sp, Stage};
use crate::name::{before, has_phrase, key};
use crate::{Correction, event::FleetRules, log::write_json, prelude::*, restricted::name_and_aside};

/// Cards that leave a lasting token on the board.
const MINES: [&str; 8] = [
    "Antimatter Mines",
    "Cloaked Mines",
    "Nuclear Warhead",
    "Multi Kinetic Neutronic Mines",
    "Verteron Pulse Trap",
    "Energy Web",
    "Escape Pod",
    "Long-Range Probe",
];

/// What the player has to say before a ship's Captain Skill is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum SkillQuestion {
    /// The list gives no Skill.
    Captain,
    /// A Borg captain's Skill is its Drone Tokens.
    Drones,
    /// No list gives the bonus of an admiral, a Fleet Captain or a Fleet Commander.
    AdmiralBonus,
}

impl Card {
    /// Whether its `skill` is a bonus to the captain's.
    pub fn raises_skill(&self) -> bool {
        let is_named = ["Fleet Captain", "Fleet Commander"].iter().any(|name| has_phrase(&self.name, name));
        self.role == Role::Admiral || (is_named && !self.role.leads())
    }
}

impl Group<'_> {
    /// The Skill so far as the list and the player give it. A bonus may be missing.
    pub fn skill(&self) -> Option<Skill> {
        let captain = match self.with_role(Role::Captain) {
            Some((_, captain)) => captain.skill,
            // The tournament rule for a ship with no captain, where the list would have shown one.
            None => self.marks_roles.then(Skill::without_captain),
        };
        let bonuses = self.cards.iter().filter(|card| card.raises_skill()).filter_map(|card| card.skill);
        let bonus: u16 = bonuses.map(Skill::get).sum();
        self.lead.skill.or(captain.map(|skill| Skill::clamped((skill.get() + bonus).into())))
    }

    /// The next open question, and the index of the card whose `skill` answers it.
    pub fn skill_question(&self) -> Option<(SkillQuestion, usize)> {
        if !self.is_ship() || self.lead.skill.is_some() {
            return None;
        }
        let open_bonus = self.all().find(|(_, card)| card.skill.is_none() && card.raises_skill());
        match (self.skill(), self.with_role(Role::Captain), open_bonus) {
            (None, Some((at, Card { drones: true, .. })), _) => Some((SkillQuestion::Drones, at)),
            (None, Some((at, _)), _) => Some((SkillQuestion::Captain, at)),
            (None, None, _) => Some((SkillQuestion::Captain, self.at)),
            (Some(_), _, Some((at, _))) => Some((SkillQuestion::AdmiralBonus, at)),
            _ => None,
        }
    }

    fn cards_besides_captain(&self) -> Vec<Name> {
        let captain = self.with_role(Role::Captain).map(|(at, _)| at);
        let others = self.all().filter(|(at, _)| *at != self.at && Some(*at) != captain);
        others.map(|(_, card)| card.name.clone()).collect()
    }

    fn mines(&self) -> Vec<Name> {
        let carried = |mine: &&str| self.cards.iter().any(|card| key(name_and_aside(card).0) == key(mine));
        MINES.into_iter().filter(carried).map(Name::clipped).collect()
    }
}

/// A row at the table is narrow, and "Klingon Starship (B'Rel Class)" differs from its sisters only at its end.
fn short_name(name: &str) -> &str {
    let generic = name.split_once(" (").filter(|(start, _)| before(start, " starship").is_some());
    let class = generic.and_then(|(_, class)| class.strip_suffix(')'));
    class.filter(|class| !class.trim().is_empty()).unwrap_or(name)
}

impl FleetList {
    /// The same as `to_side` for a list that is kept under this id, so that the side can follow its corrections.
    pub fn to_marked_side(&self, id: &str, rules: &FleetRules) -> Fleet {
        Fleet { list: Some(self.mark(id)), ..self.to_side(rules) }
    }

    /// The list of a side that was typed at the table, if its ships have names. Each costs what it did with its cards.
    pub fn of_side(side: &Fleet) -> Option<Self> {
        let mut cards = Vec::new();
        for ship in &side.ships {
            let lead = Card { skill: ship.skill, ..Card::named(&ship.name, Role::Ship) };
            let captain =
                Some(Card::named(&ship.captain, Role::Captain)).filter(|card| !card.name.is_empty());
            let held: Vec<Card> = captain
                .into_iter()
                .chain(ship.cards.iter().map(|name| Card::named(name, Role::Upgrade)))
                .collect();
            cards.push(match held[..] {
                [] => Card { cost: ship.cost, ..lead },
                _ => Card { stated_total: ship.cost, ..lead },
            });
            cards.extend(held);
        }
        cards.extend(
            side.resource.map(|cost| Card { cost: Some(cost), ..Card::named("Resource", Role::Resource) }),
        );
        let list = Self { title: side.title.clone(), cards, ..Self::default() };
        list.check_shape().ok().map(|()| list)
    }

    /// The corrections that write down the Skills which a table gave this list's side.
    pub fn skills_from(&self, side: &Fleet) -> Vec<Correction> {
        if side.list.as_ref().is_none_or(|mark| *mark != self.mark(&mark.id)) {
            return Vec::new();
        }
        let (ships, own) = (self.ships(), self.to_side(&FleetRules::default()).ships);
        let learn = |(ship, own): (&Group, Ship)| {
            let skill = side.ships.iter().find(|flown| flown.name == own.name)?.skill?;
            let card = Card { skill: Some(skill), ..ship.lead.clone() };
            (own.skill != Some(skill)).then_some(Correction::SetCard { at: ship.at, card })
        };
        ships.iter().zip(own).filter_map(learn).collect()
    }

    pub fn with_skills_from(&self, side: &Fleet) -> Self {
        let mut list = self.clone();
        for correction in self.skills_from(side) {
            if let Correction::SetCard { at, card } = correction {
                list.cards[at] = card;
            }
        }
        list
    }

    pub fn mark(&self, id: &str) -> ListMark {
        ListMark { id: Text::clipped(id), digest: digest(&write_json(self)) }
    }

    /// What brings a mission that has not started up to date with this list, wherever that is seated.
    pub fn reseat(&self, id: &str, mission: &Mission) -> Vec<Action> {
        let (mark, rules) = (self.mark(id), mission.event.clone().unwrap_or_default().fleet_rules);
        let follow = |side: Side| {
            let seated = mission.fleet(side);
            let is_outdated = |it: &&ListMark| it.id == mark.id && **it != mark;
            seated.list.as_ref().filter(|_| mission.stage == Stage::SettingUp).filter(is_outdated)?;
            let mut fleet = Fleet { name: seated.name.clone(), ..self.to_marked_side(id, &rules) };
            // What the table typed stays, where the list still does not say. A cost holds only for the same cards.
            for ship in &mut fleet.ships {
                if let Some(old) =
                    seated.ships.iter().find(|old| old.name == ship.name && old.captain == ship.captain)
                {
                    ship.skill = ship.skill.or(old.skill);
                    ship.cost = ship.cost.or(old.cost.filter(|_| old.cards == ship.cards));
                }
            }
            Some(Action::SetFleet { side, fleet })
        };
        Side::BOTH.into_iter().filter_map(follow).collect()
    }

    /// The fleet as a side with no player's name. A Skill with an open question is left for the table to confirm.
    pub fn to_side(&self, rules: &FleetRules) -> Fleet {
        let sp = |cost: u32| Sp::clamped(cost.into());
        let (ships, others): (Vec<_>, Vec<_>) = self.groups().into_iter().partition(Group::is_ship);
        let labels = numbered(ships.iter().map(|ship| short_name(&ship.lead.name)).collect());
        let to_ship = |(ship, label): (&Group, String)| Ship {
            name: Name::clipped(&label),
            skill: ship.skill().filter(|_| ship.skill_question().is_none()),
            cost: ship.cost().map(sp),
            mines: ship.mines(),
            captain: ship.with_role(Role::Captain).map(|(_, card)| card.name.clone()).unwrap_or_default(),
            cards: ship.cards_besides_captain(),
            ..Ship::default()
        };
        let resource: u32 = others.iter().map(Group::least_cost).sum();
        Fleet {
            title: self.title.clone(),
            ships: ships.iter().zip(labels).map(to_ship).collect(),
            resource: (resource > 0).then(|| sp(resource)),
            verdict: Some(self.check(rules).verdict),
            ..Fleet::default()
        }
    }
}
