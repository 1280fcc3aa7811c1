//! Whose phone this is: the names that they play under, and their usual fleet.

use crate::log::{read_json, write_json};
use crate::mission::{Fleet, ListMark, Mission, ResultCard, Side};
use crate::{event::FleetRules, fleet::FleetList, prelude::*};

const MAX_FORMER_NAMES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Owner {
    /// Empty until they give one.
    pub name: Name,
    /// Games that were played under these are theirs too. The latest comes first.
    pub former_names: Vec<Name>,
    pub fleet: Option<UsualFleet>,
}

/// A kept fleet, made ready for screens that have no fleet reader.
#[derive(Clone, Debug, PartialEq)]
pub struct UsualFleet {
    pub id: String,
    /// Its first ship, which names a fleet that has no title.
    pub flagship: Name,
    pub sp: Option<u32>,
    /// The fragment of its share link, or nothing if it is too long for one.
    pub list: String,
    /// As checked with no event's rulings.
    pub side: Fleet,
}

impl Owner {
    /// The name, then the former ones, a line each.
    pub fn kept_names(&self) -> String {
        let former = self.former_names.iter().take(MAX_FORMER_NAMES);
        former.fold(self.name.to_string(), |lines, name| lines + "\n" + name)
    }

    pub fn from_kept_names(kept: &str) -> Self {
        let mut names = kept.split('\n').map(Name::clipped);
        Self { name: names.next().unwrap_or_default(), former_names: names.collect(), fleet: None }
    }

    pub fn is_known(&self) -> bool {
        !self.name.is_empty() || self.fleet.is_some()
    }

    pub fn goes_by(&self, name: &str) -> bool {
        let is_it = |own: &Name| is_same_name(own, name);
        !name.is_empty() && (is_it(&self.name) || self.former_names.iter().any(is_it))
    }

    /// Whether to ask if this name is theirs too. `guest` is the name that last came from another phone.
    pub fn might_be(&self, name: &str, guest: &str) -> bool {
        !name.is_empty() && !self.goes_by(name) && !is_same_name(guest, name)
    }

    /// The side that bears their name. Between two namesakes there is no telling.
    pub fn side_in(&self, mission: &Mission) -> Option<Side> {
        match Side::BOTH.map(|side| self.goes_by(&mission.fleet(side).name)) {
            [true, false] => Some(Side::Red),
            [false, true] => Some(Side::Blue),
            _ => None,
        }
    }

    /// The same on a result card, with the name in full that they played under.
    pub fn side_on(&self, card: &ResultCard) -> Option<(Side, &Name)> {
        let names = || [&self.name].into_iter().chain(&self.former_names).filter(|own| !own.is_empty());
        let own = |side: Side| {
            Some((side, names().find(|own| card.named(side).is_some_and(|it| ResultCard::is_name(it, own)))?))
        };
        own(Side::Red).xor(own(Side::Blue))
    }

    /// Whether to offer them this side: it is theirs or free, and they have a name or a fleet to bring to it.
    pub fn is_offered(&self, mission: &Mission, side: Side) -> bool {
        let (is_free, opposite) = (mission.fleet(side).name.is_empty(), mission.fleet(side.other()));
        let flies_opposite =
            opposite.name.is_empty() && self.fleet.as_ref().is_some_and(|it| it.side.ships == opposite.ships);
        let is_theirs = self.side_in(mission).map_or(is_free && !flies_opposite, |own| own == side);
        is_theirs && (self.fleet.is_some() || (is_free && !self.name.is_empty()))
    }

    /// The usual fleet under their name. Only the fleet check can give its verdict under an event's own rulings.
    pub fn side(&self, rules: &FleetRules) -> Option<Fleet> {
        let side = self.fleet.as_ref()?.side.clone();
        let verdict = side.verdict.filter(|_| *rules == FleetRules::default());
        Some(Fleet { name: self.name.clone(), verdict, ..side })
    }

    /// The name that they had becomes a former one.
    pub fn rename(&mut self, name: &Name) {
        self.former_names.insert(0, std::mem::replace(&mut self.name, name.clone()));
        self.disown(name);
    }

    /// It becomes their name or, if they have one, joins the former ones.
    pub fn answer_to(&mut self, name: &Name) {
        let own = self.name.clone();
        self.rename(name);
        if !own.is_empty() {
            self.rename(&own);
        }
    }

    /// They are this one of an event's players, so the others' names are not theirs, whatever they tapped before.
    pub fn pick(&mut self, name: &Name, players: &[Name]) {
        if !self.goes_by(name) {
            self.answer_to(name);
        }
        for other in players.iter().filter(|other| !is_same_name(other, name)) {
            if is_same_name(&self.name, other) {
                self.rename(name);
            }
            self.disown(other);
        }
    }

    /// For a former name that was never theirs.
    pub fn disown(&mut self, name: &str) {
        self.former_names.retain(|former| !former.is_empty() && !is_same_name(former, name));
    }
}

impl UsualFleet {
    pub fn of(id: &str, list: &FleetList) -> Self {
        Self {
            id: id.into(),
            flagship: list.ships().first().map(|ship| ship.lead.name.clone()).unwrap_or_default(),
            sp: list.total(),
            list: list.link().unwrap_or_default(),
            side: list.to_marked_side(id, &FleetRules::default()),
        }
    }

    /// Its fields, a line each.
    pub fn kept(&self) -> String {
        let Self { id, flagship, sp, list, side } = self;
        format!("{id}\n{flagship}\n{}\n{list}\n{}", write_json(sp), write_json(side))
    }

    pub fn from_kept(kept: &str) -> Option<Self> {
        let mut lines = kept.split('\n');
        let mut usual = Self {
            id: lines.next()?.into(),
            flagship: Name::clipped(lines.next()?),
            sp: read_json(lines.next()?)?,
            list: lines.next()?.into(),
            side: read_json(lines.next()?)?,
        };
        // Format 2 stored no mark.
        usual.side.list.get_or_insert(ListMark { id: Text::clipped(&usual.id), digest: Text::default() });
        Some(usual)
    }
}
