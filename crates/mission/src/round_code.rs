//! A round's code: who sits where, and the round's clock. Each phone makes its own table's game of it.

use crate::event::{Event, TableNumber};
use crate::link::{Invitation, Invites, Origin, Query, digest, wrong};
use crate::{Fleet, Minutes, Mission, Settings, log::SharedClock, prelude::*, text::is_namesake};

/// A code of this size can be read off a screen from a seat.
pub const CODE_BYTES: usize = 400;
const MAX_TABLES: usize = 64;
/// Stands for a comma within a name, which never holds a control character.
const COMMA: &str = "\u{1}";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundCode {
    /// Only its name, id and round are carried.
    pub event: Event,
    pub settings: Settings,
    pub clock: SharedClock,
    pub tables: Vec<Seating>,
    pub bye: Option<Name>,
    /// Names that another player may go by too, who need not be in this code.
    pub shared: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seating {
    pub table: TableNumber,
    /// Red, then Blue.
    pub players: [Name; 2],
    /// How much longer than the others the organiser lets this table play.
    pub extra: Option<Minutes>,
}

impl Seating {
    pub fn clock(&self, round_clock: SharedClock) -> SharedClock {
        round_clock.extended(self.extra.map_or(0, Minutes::get))
    }
}

/// One of the links that a field needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub link: String,
    /// Whom it is meant for. It serves their opponents too.
    pub players: Vec<Name>,
}

impl RoundCode {
    /// Everyone in it, by the alphabet.
    pub fn players(&self) -> Vec<&Name> {
        let mut players: Vec<&Name> =
            self.tables.iter().flat_map(|it| &it.players).chain(&self.bye).collect();
        players.sort_by_cached_key(|name| (folded(name), name.to_string()));
        players
    }

    /// Whose phone this is, unless it has to ask. `own` is its owner's name, and then their former ones.
    /// `before` is who they were when they last went to a table at this event.
    pub fn player_called(&self, own: &[Name], before: Option<&str>) -> Option<&Name> {
        let players = self.players();
        let is_among = |names: &[Name], name: &str| names.iter().any(|it| is_same_name(it, name));
        if let Some(before) = before.filter(|before| is_among(own, before)) {
            let exactly = players.iter().find(|name| ****name == *before);
            return exactly.or_else(|| players.iter().find(|name| is_same_name(name, before))).copied();
        }
        let fitting = |names: &[Name]| -> Vec<&Name> {
            let fits =
                |player: &Name| is_among(names, player) || names.iter().any(|it| is_namesake(it, player));
            players.iter().copied().filter(|player| fits(player)).collect()
        };
        let by_present_name = fitting(own.get(..1)?);
        let has_it = by_present_name.iter().any(|player| is_same_name(player, &own[0]));
        match (if has_it { by_present_name } else { fitting(own) })[..] {
            [player] if is_among(own, player) && !self.shared.contains(player) => Some(player),
            _ => None,
        }
    }

    pub fn seating_of(&self, player: &Name) -> Option<&Seating> {
        self.tables.iter().find(|seating| seating.players.contains(player))
    }

    /// As few links as stay within `most` bytes. Players know their own names and not yet their tables, so the field
    /// is split by the alphabet. A table whose names alone are too long still gets its link.
    pub fn parts(&self, app: &str, most: usize) -> Vec<Part> {
        self.split(self.players().into_iter().map(std::slice::from_ref), app, most)
    }

    /// The same for a room that can see its table numbers. No table is in two links, so there are about half as many.
    pub fn parts_by_table(&self, app: &str, most: usize) -> Vec<Part> {
        let tables = self.tables.iter().map(|seating| &seating.players[..]);
        self.split(tables.chain(self.bye.iter().map(std::slice::from_ref)), app, most)
    }

    fn split<'a>(&self, groups: impl Iterator<Item = &'a [Name]>, app: &str, most: usize) -> Vec<Part> {
        let mut parts: Vec<Part> = Vec::new();
        for group in groups {
            let part = |players: Vec<Name>| Part { link: self.link(app, &players), players };
            let grown = parts.last().map(|last| part([&last.players[..], group].concat()));
            match (parts.last_mut(), grown) {
                (Some(last), Some(grown)) if grown.link.len() <= most.max(last.link.len()) => *last = grown,
                _ => parts.push(part(group.to_vec())),
            }
        }
        parts
    }

    fn link(&self, app: &str, players: &[Name]) -> String {
        let mut query = Query::default();
        Event { table: None, ..self.event.clone() }.write_pairing(&mut query);
        self.table_set_up().to_query(&mut query);
        self.clock.to_query(&mut query);
        let mut carried: Vec<&Name> = players.iter().collect();
        for Seating { table, players: [red, blue], extra } in &self.tables {
            if players.contains(red) || players.contains(blue) {
                carried.extend([red, blue]);
                let [red, blue] = [red, blue].map(|name| name.replace(',', COMMA));
                query.put("t", format!("{table},{red},{blue}"));
                query.put_some(&extra_key(*table), *extra);
            }
        }
        query.put_some("bye", self.bye.as_ref().filter(|bye| players.contains(bye)));
        self.shared.iter().filter(|name| carried.contains(name)).for_each(|name| query.put("shared", name));
        format!("{app}#/round?{}", query.sealed())
    }

    pub fn read(link: &str) -> Result<Self> {
        Self::from_query(&Query::parse(link)?)
    }

    pub fn from_query(query: &Query) -> Result<Self> {
        query.check_seal()?;
        let event = Event { table: None, ..Event::read_pairing(query)? };
        require!(!event.id.is_empty() && event.round.is_some(), "link", "link-names-no-round");
        let rows = query.all("t");
        require!(rows.len() <= MAX_TABLES, "full", "link-too-many-tables", most = MAX_TABLES);
        let tables: Result<Vec<_>, _> = rows.into_iter().map(read_seating).collect();
        let mut tables = tables.map_err(|cause| wrong("t", &cause.reason))?;
        for seating in &mut tables {
            seating.extra = query.get(&extra_key(seating.table))?;
        }
        let code = Self {
            event,
            settings: Mission::from_query(query)?.settings,
            clock: SharedClock::from_query(query)?,
            tables,
            bye: query.get("bye")?,
            shared: query.all("shared").into_iter().map(Name::clipped).collect(),
        };
        let players = code.players();
        require!(!players.is_empty(), "link", "link-seats-nobody");
        match players.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(refusal!("link", "link-seats-twice", player = quoted(pair[0]))),
            None => Ok(code),
        }
    }

    /// Refuses a code of a round before one that this phone has begun. Old codes stay in a chat.
    pub fn check_current<'a>(&self, games: impl Iterator<Item = &'a Origin>) -> Result<()> {
        let latest = games.filter_map(|game| game.round_at(&self.event)).max();
        let Some((round, latest)) = self.event.round.zip(latest) else { return Ok(()) };
        require!(round >= latest, "link", "link-round-is-past", round, latest);
        Ok(())
    }

    /// What all tables have in common.
    pub fn table_set_up(&self) -> Mission {
        let mut setup = Mission::default();
        (setup.settings, setup.event) = (self.settings, Some(self.event.clone()));
        setup
    }

    /// A table's game. It is the same one whichever part, and whichever state of the clock, was scanned.
    pub fn invitation(&self, seating: &Seating) -> Invitation<Mission> {
        let Seating { table, players, .. } = seating;
        let (id, round) = (&self.event.id, self.event.round.unwrap_or_default());
        let link = digest(&format!("{id} {round} {table} {} {}", players[0], players[1]));
        let mut setup = self.table_set_up();
        setup.sides = players.clone().map(|name| Fleet { name, ..Fleet::default() });
        setup.event = Some(Event { table: Some(*table), link, ..self.event.clone() });
        Invitation { setup, ends: seating.clock(self.clock).ends }
    }
}

fn extra_key(table: TableNumber) -> String {
    format!("extra-{table}")
}

/// "5,Ada Quill,Bo Marsh".
fn read_seating(row: &str) -> Result<Seating> {
    let name = |name: &str| name.replace(COMMA, ",").parse::<Name>();
    match row.split(',').collect::<Vec<_>>()[..] {
        [table, red, blue] if !name(red)?.is_empty() && !name(blue)?.is_empty() => {
            Ok(Seating { table: table.parse()?, players: [name(red)?, name(blue)?], extra: None })
        }
        _ => Err(refusal!("link", "link-seating-form", given = quoted(row))),
    }
}
