//! Whose phone this is: the names that they play under, and their fleets.

mod fleets;

pub use self::fleets::{EventFleet, OwnFleets};
pub(crate) use self::fleets::{MAX_EVENTS, is_same_event};
use crate::log::{read_json, write_json};
use crate::mission::{Action, Fleet, ListMark, Mission, ResultCard, Ship, Side};
use crate::{
    event::{Event, FleetRules},
    fleet::FleetList,
    prelude::*,
};

pub(crate) const MAX_FORMER_NAMES: usize = 20;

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
    /// With the Skills that a table has given it since.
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

    /// The side that can only be theirs, in a mission that they join: it bears their name, or it alone has none.
    pub fn side_to_join(&self, mission: &Mission) -> Option<Side> {
        let is_free =
            |side: Side| (mission.fleet(side).name.is_empty() && !self.name.is_empty()).then_some(side);
        self.side_in(mission).or(is_free(Side::Red).xor(is_free(Side::Blue)))
    }

    /// What gives the side that they have joined the name and the fleet that it lacks.
    pub fn bring_to(&self, mission: &Mission, side: Side) -> Option<Action> {
        let own = mission.fleet(side);
        let name = if own.name.is_empty() { &self.name } else { &own.name }.clone();
        // This is asked at each return to the table, and names alone add nothing to names.
        let adds = |usual: &&UsualFleet| if usual.side.is_bare() { !own.is_entered() } else { own.is_bare() };
        match self.fleet.as_ref().filter(adds).filter(|_| mission.is_unplayed(side)) {
            // The list that it was made from is on this phone alone.
            Some(usual) => {
                Some(Action::SetFleet { side, fleet: Fleet { name, list: None, ..usual.side.clone() } })
            }
            None => (name != own.name).then_some(Action::NamePlayer { side, name }),
        }
    }

    /// Whether to offer them this side: it is theirs or free, and they have a name or a fleet to bring to it.
    pub fn is_offered(&self, mission: &Mission, side: Side) -> bool {
        let (is_free, opposite) = (mission.fleet(side).name.is_empty(), mission.fleet(side.other()));
        let flies_opposite =
            opposite.name.is_empty() && self.fleet.as_ref().is_some_and(|it| it.side.ships == opposite.ships);
        let is_theirs = self.side_in(mission).map_or(is_free && !flies_opposite, |own| own == side);
        is_theirs && (self.fleet.is_some() || (is_free && !self.name.is_empty()))
    }

    /// Seats them in an event's game: on the side that bears their name, or as Red at an empty table.
    pub fn take_seat(&self, mission: &mut Mission) {
        let is_empty = mission.sides.iter().all(|side| side.name.is_empty() && !side.is_entered());
        if let Some(side) = self.side_in(mission).or(is_empty.then_some(Side::Red)) {
            self.bring_fleet(mission, side);
        }
    }

    /// The game that follows this one. At an event, they fly the same fleet in it.
    pub fn next_game(&self, last: &Mission) -> Mission {
        let mut next = last.next_game();
        if next.event.is_some() {
            self.take_seat(&mut next);
        }
        next
    }

    /// Ships that a link gave this side stay, and only gain the Skills that they lack.
    pub fn bring_fleet(&self, mission: &mut Mission, side: Side) {
        let Some(UsualFleet { side: own, .. }) = &self.fleet else { return };
        // A desk has judged the fleets that it pairs, by rulings that may be newer than the phone's.
        let verdict = own.verdict.filter(|_| !mission.event.as_ref().is_some_and(Event::is_pairing));
        let seated = &mut mission.sides[side];
        if seated.is_entered() {
            copy_skills(own, seated);
        } else {
            let name = if seated.name.is_empty() { &self.name } else { &seated.name }.clone();
            *seated = Fleet { name, verdict, ..own.clone() };
        }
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

/// Between two sides of the very same list, a Skill replaces the old one. Otherwise it only fills a blank.
fn copy_skills(from: &Fleet, to: &mut Fleet) {
    let is_same_list = from.list.is_some() && from.list == to.list;
    for ship in to.ships.iter_mut().filter(|ship| is_same_list || ship.skill.is_none()) {
        let is_it = |it: &&Ship| {
            let is_same_build = it.cost == ship.cost
                && (it.captain == ship.captain || it.captain.is_empty() || ship.captain.is_empty());
            it.name == ship.name && (is_same_list || is_same_build)
        };
        ship.skill = from.ships.iter().find(is_it).and_then(|it| it.skill).or(ship.skill);
    }
}

impl UsualFleet {
    pub fn of(id: &str, list: &FleetList, rules: &FleetRules) -> Self {
        Self {
            id: id.into(),
            flagship: list.ships().first().map(|ship| ship.lead.name.clone()).unwrap_or_default(),
            sp: list.total(),
            list: list.link().unwrap_or_default(),
            side: list.to_marked_side(id, rules),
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
