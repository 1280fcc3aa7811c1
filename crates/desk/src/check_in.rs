//! Who has come. Check-in is optional, and keeps nobody from being paired.

use std::rc::Rc;

use crate::{
    Action, Desk, Player, PlayerId, fleet::FleetList, look_alike::look_alike, prelude::*, text::is_namesake,
};

/// Someone at the desk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Arrival {
    Known(PlayerId),
    New(Name),
}

impl Player {
    pub(super) fn is_new_alias(&self, alias: &Name) -> bool {
        let mut names = self.former_names.iter().chain([&self.name]);
        !folded(alias).is_empty() && !names.any(|name| is_same_name(name, alias))
    }
}

impl Desk {
    /// Whom a name means, however it is spelt. A present name counts before a former one.
    pub fn arrival(&self, name: &Name) -> Arrival {
        let is_it = |known: &Name| is_same_name(known, name);
        let by_former_name = || self.players().find(|(_, player)| player.former_names.iter().any(is_it));
        let known = self.players().find(|(_, player)| is_it(&player.name)).or_else(by_former_name);
        known.map_or_else(|| Arrival::New(name.clone()), |(id, _)| Arrival::Known(id))
    }

    /// What a name that is typed at the desk does. Once check-in has begun, whoever is typed in is standing there,
    /// and may be on the list already. So is a player who was absent.
    pub fn typed_in(&self, name: Name) -> Action {
        let who = match self.arrival(&name) {
            Arrival::Known(player) if self.is_absent(player) => return Action::Reinstate { player },
            _ if self.checked_in() == 0 => return Action::Enter { names: vec![name] },
            Arrival::Known(id) if self.awaited().contains(&id) => Arrival::Known(id),
            _ => Arrival::New(name),
        };
        Action::CheckIn { who, fleet: None, alias: None }
    }

    /// The others who may go by this name, as "Sam (2)" does by "Sam".
    pub fn namesakes(&self, name: &Name) -> Vec<PlayerId> {
        self.players().filter(|(_, other)| is_namesake(name, &other.name)).map(|(id, _)| id).collect()
    }

    /// Those who are not here yet and share a word with a name, as "Ada Lovelace" does with "Ada".
    pub fn lookalikes(&self, name: &Name) -> Vec<PlayerId> {
        let wanted = folded(name);
        let shares_a_word =
            |known: &Name| folded(known).split(' ').any(|word| wanted.split(' ').any(|it| it == word));
        let alike = self.players().filter(|(id, player)| !self.is_here(*id) && shares_a_word(&player.name));
        alike.map(|(id, _)| id).collect()
    }

    /// Who would be on the list twice, if they checked in under this name.
    pub fn listed_otherwise(&self, name: &Name) -> Vec<PlayerId> {
        let (is_new, wanted) = (matches!(self.arrival(name), Arrival::New(_)), folded(name));
        let awaited = self.players().filter(|(id, _)| is_new && !self.is_here(*id));
        awaited.filter(|(_, player)| look_alike(&wanted, &folded(&player.name))).map(|(id, _)| id).collect()
    }

    /// Whether a player has checked in, and has not been absent since.
    pub fn is_here(&self, id: PlayerId) -> bool {
        self.player(id).is_ok_and(|player| player.checked_in) && !self.is_absent(id)
    }

    pub fn checked_in(&self) -> usize {
        self.players().filter(|(id, _)| self.is_here(*id)).count()
    }

    /// Those on the list who have not checked in, and were never paired.
    pub fn awaited(&self) -> Vec<PlayerId> {
        let away = self.players().filter(|(id, player)| !player.checked_in && !self.was_paired(*id));
        away.map(|(id, _)| id).collect()
    }

    pub(super) fn judge_check_in(
        &self,
        who: &Arrival,
        fleet: Option<&Rc<FleetList>>,
        alias: Option<&Name>,
    ) -> Result<()> {
        let (id, player) = match who {
            Arrival::New(name) => return self.check_new_names(std::slice::from_ref(name)),
            Arrival::Known(id) => (*id, self.player(*id)?),
        };
        let has_another_fleet = fleet.is_some() && fleet != player.fleet.as_ref();
        let has_another_name = alias.is_some_and(|alias| player.is_new_alias(alias));
        let is_news = !player.checked_in || self.is_away(id) || has_another_fleet || has_another_name;
        require!(is_news, "counted", "tournament-already-checked-in", name = player.name);
        Ok(())
    }
}
