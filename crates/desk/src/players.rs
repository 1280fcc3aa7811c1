//! Who is in the event. Result cards name players, so no two may share a name.

use std::{collections::BTreeMap, rc::Rc};

use crate::{Desk, event::TableNumber, fleet::FleetList, prelude::*};

pub const MAX_PLAYERS: usize = 128;
/// Each name at the desk is looked for among them. No slip is as old as the ones before these.
const MAX_FORMER_NAMES: usize = 20;

bounded!(
    /// A place in the order of entry. It never changes, and is never used again.
    PlayerId, 0..=999, "tournament-player-number"
);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Status {
    #[default]
    Playing,
    /// No longer paired, but still in the standings.
    Dropped,
    /// Entered by mistake.
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Player {
    pub name: Name,
    /// A slip that was printed before a name was corrected still gives a result card that counts.
    #[serde(skip_serializing_if = "is_default")]
    pub former_names: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub status: Status,
    /// Shared, because the log copies the whole state at each action.
    #[serde(skip_serializing_if = "is_default")]
    pub fleet: Option<Rc<FleetList>>,
    #[serde(skip_serializing_if = "is_default")]
    pub checked_in: bool,
    /// Those who came together have the same one, and are kept apart in round 1.
    #[serde(skip_serializing_if = "is_default")]
    pub group: Name,
    /// Where they play every round, if the round has that many tables.
    #[serde(skip_serializing_if = "is_default")]
    pub table: Option<TableNumber>,
}

impl Player {
    pub(super) fn forget_oldest_names(&mut self) {
        self.former_names.drain(..self.former_names.len().saturating_sub(MAX_FORMER_NAMES));
    }
}

/// A list of names, sorted into those that can be entered and those that are taken.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Admission {
    pub names: Vec<Name>,
    pub duplicates: Vec<Name>,
}

impl Desk {
    pub fn players(&self) -> impl Iterator<Item = (PlayerId, &Player)> {
        PlayerId::all().zip(&self.players).filter(|(_, player)| player.status != Status::Removed)
    }

    /// Those whom the next round would pair.
    pub fn playing(&self) -> impl Iterator<Item = PlayerId> {
        self.players().map(|(id, _)| id).filter(|id| !self.is_away(*id))
    }

    pub fn has_dropped(&self, id: PlayerId) -> bool {
        self.player(id).is_ok_and(|player| player.status == Status::Dropped)
    }

    pub fn player(&self, id: PlayerId) -> Result<&Player> {
        let player = self.players.get(usize::from(id.get()));
        player.filter(|player| player.status != Status::Removed).ok_or_else(|| unknown(id))
    }

    pub(super) fn player_mut(&mut self, id: PlayerId) -> Result<&mut Player> {
        self.players.get_mut(usize::from(id.get())).ok_or_else(|| unknown(id))
    }

    pub fn name(&self, id: PlayerId) -> &str {
        self.player(id).map_or("?", |player| &player.name)
    }

    /// Those whose names hold what was typed, however it is spelt.
    pub fn look_up(&self, typed: &str) -> Vec<PlayerId> {
        let wanted = folded(typed);
        let found = self.players().filter(|(_, player)| folded(&player.name).contains(&wanted));
        found.map(|(id, _)| id).collect()
    }

    /// The others of a player's group, however its name is spelt.
    pub fn came_with(&self, id: PlayerId) -> Vec<PlayerId> {
        let Some(own) = self.player(id).ok().filter(|own| !own.group.is_empty()) else { return Vec::new() };
        let others = self.players().filter(|(other, it)| *other != id && is_same_name(&it.group, &own.group));
        others.map(|(other, _)| other).collect()
    }

    pub fn was_paired(&self, id: PlayerId) -> bool {
        self.rounds.iter().any(|round| round.seats().any(|seated| seated == id))
    }

    /// With `namesakes`, a repeated name is another person, who is entered as "Sam (2)".
    pub fn admit(&self, names: &[Name], namesakes: bool) -> Admission {
        let mut taken = Taken::at(self);
        let mut admission = Admission::default();
        for name in names {
            // One name too many is enough for the refusal, and keeps a huge list quick.
            if taken.0.len() > MAX_PLAYERS {
                break;
            }
            let is_duplicate = taken.has(name);
            admission.duplicates.extend(is_duplicate.then(|| name.clone()));
            admission.names.extend((namesakes || !is_duplicate).then(|| taken.take(name)));
        }
        admission
    }

    /// How many more players can be entered.
    pub fn room(&self) -> usize {
        let unused_ids = PlayerId::all().count().saturating_sub(self.players.len());
        MAX_PLAYERS.saturating_sub(self.players().count()).min(unused_ids)
    }

    pub(super) fn check_new_names(&self, names: &[Name]) -> Result<()> {
        let are_named = !names.is_empty() && names.iter().all(|name| !folded(name).is_empty());
        require!(are_named, "name", "tournament-needs-name");
        match self.admit(names, false).duplicates.first() {
            Some(name) => Err(refusal!("duplicate", "tournament-duplicate", name = quoted(name))),
            None => Ok(()),
        }
    }

    pub(super) fn check_field_size(&self) -> Result<()> {
        let most = MAX_PLAYERS;
        require!(self.players().count() <= most, "players", "tournament-most-players", most);
        let most = PlayerId::all().count();
        require!(self.players.len() <= most, "players", "tournament-most-entries", most);
        Ok(())
    }
}

fn unknown(id: PlayerId) -> Refusal {
    refusal!("player", "tournament-no-such-player", id)
}

/// The names that are in use, however they are spelt, each with the last number that a namesake was given.
pub(super) struct Taken(BTreeMap<String, usize>);

impl Taken {
    pub(super) fn at(desk: &Desk) -> Self {
        Self(desk.players().map(|(_, player)| (folded(&player.name), 1)).collect())
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.0.contains_key(&folded(name))
    }

    /// Takes the name, or the first of "Sam (2)", "Sam (3)" and so on that is free.
    pub(super) fn take(&mut self, name: &Name) -> Name {
        let stem: String = name.chars().take(50).collect();
        let (mut free, mut number) = (name.clone(), self.0.get(&folded(name)).copied().unwrap_or(1));
        while self.has(&free) {
            number += 1;
            free = Name::clipped(&format!("{stem} ({number})"));
        }
        self.0.insert(folded(&free), 1);
        self.0.insert(folded(name), number);
        free
    }
}
