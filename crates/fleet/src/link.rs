//! `#/fleet?list=…`: rows of tab-separated fields, packed. JSON's keys would not fit a QR code.

use std::{fmt::Display, str::FromStr};

use chaos_log::link::{MAX_LINK_BYTES, Query, packed};

use crate::restricted::{identify, mentioned, resembled};
use crate::{Card, Doubt, FleetList, Player, Role, Source, Unread, event::Event, prelude::*, read};

const ROUTE: &str = "#/fleet?";
const VERSION: &str = "1";
/// Released links hold these, in the order of `Role::ALL` and `Source::ALL`.
const ROLES: [&str; 7] = ["s", "c", "a", "", "g", "r", "o"];
const SOURCES: [&str; 4] = ["t", "u", "d", "f"];
const EVENT_MARK: (&str, &str) = ("for", "event");
const UNREAD: &str = "?";
/// Room for the app's own address before the fragment.
const ADDRESS_BYTES: usize = 500;

impl FleetList {
    /// The fragment that opens this fleet.
    pub fn link(&self) -> Result<String> {
        within_limit(format!("{ROUTE}list={}", self.packed()))
    }

    /// A link's `list`. Sets, ids and unread lines go in only where the check reads them.
    pub(super) fn packed(&self) -> String {
        let head = [VERSION, SOURCES[self.source as usize], &self.title, &number(self.stated_total)];
        let mut rows = vec![row(&head)];
        rows.extend(self.cards.iter().map(card_row));
        let is_open = |line: &&Unread| {
            line.sp_at_stake.is_some() || (line.among_ships && mentioned(&line.text).is_some())
        };
        let open = self.unread.iter().filter(is_open);
        rows.extend(open.map(|line| row(&[&line.text, &number(line.sp_at_stake), UNREAD])));
        packed::pack(&rows.join("\n"))
    }

    /// The fragment that opens this fleet under an event's rulings.
    pub fn link_for(&self, event: &Event) -> Result<String> {
        let mut query = Query::default();
        put_event(event, &mut query);
        Ok(format!("{}&{query}", self.link()?))
    }

    /// Whether `other` is this fleet, or what its link carries of it.
    pub fn covers(&self, other: &Self) -> bool {
        let bare = |list: &Self| Self { lines: Vec::new(), is_guest: false, ..list.clone() };
        bare(self) == bare(other)
            || self.link().and_then(|link| read(&link)).is_ok_and(|shared| shared == bare(other))
    }
}

pub(super) fn within_limit(link: String) -> Result<String> {
    let fits = link.len() + ADDRESS_BYTES <= MAX_LINK_BYTES;
    require!(fits, "link", "fleet-link-too-long");
    Ok(link)
}

/// As much of an event as a fleet needs: which it is, and its rulings.
pub fn for_fleets(event: &Event) -> Event {
    Event { note: Note::default(), ..event.without_pairing() }
}

/// Writes an event's name and rulings into a fleet's address. The mark stands even for an event with neither.
pub fn put_event(event: &Event, query: &mut Query) {
    query.put(EVENT_MARK.0, EVENT_MARK.1);
    for_fleets(event).write(query);
}

pub fn event_in(query: &Query) -> Option<Event> {
    Event::read(query).ok().filter(|_| query.text(EVENT_MARK.0) == Some(EVENT_MARK.1))
}

fn number(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn row(fields: &[&str]) -> String {
    fields.join("\t").trim_end_matches('\t').into()
}

fn card_row(card: &Card) -> String {
    let plain = Card { note: Default::default(), id: Default::default(), ..card.clone() };
    let reads_alike =
        plain == *card || identify(&plain) == identify(card) && resembled(&plain) == resembled(card);
    let card = if reads_alike { &plain } else { card };
    let doubt = match &card.doubt {
        None => String::new(),
        Some(Doubt::Ship) => "s".into(),
        Some(Doubt::Copies) => "x".into(),
        Some(Doubt::Cost(costs)) => costs.iter().fold("c".into(), |code, cost| format!("{code} {cost}")),
    };
    row(&[
        &card.name,
        &number(card.cost),
        ROLES[card.role as usize],
        &number(card.skill),
        &number(card.stated_total),
        if card.drones { "*" } else { "" },
        &card.printing,
        &card.note,
        &card.id,
        if card.is_look_alike { "*" } else { "" },
        &doubt,
    ])
}

fn doubt(field: &str) -> Result<Option<Doubt>> {
    let mut parts = field.split(' ');
    match parts.next() {
        Some("c") => Ok(Some(Doubt::Cost(parts.take(4).map(str::parse).collect::<Result<_, _>>()?))),
        _ => coded(field, &["", "s", "x"], &[None, Some(Doubt::Ship), Some(Doubt::Copies)]),
    }
}

fn fields<const N: usize>(row: &str) -> [&str; N] {
    let mut fields = row.split('\t');
    std::array::from_fn(|_| fields.next().unwrap_or_default())
}

fn optional<T: FromStr<Err = Refusal>>(field: &str) -> Result<Option<T>> {
    (!field.is_empty()).then(|| field.parse()).transpose()
}

fn coded<T: Clone>(code: &str, codes: &[&str], values: &[T]) -> Result<T> {
    let at = codes.iter().position(|known| *known == code);
    at.map(|at| values[at].clone()).ok_or_else(|| refusal!("link", "fleet-link-holds-other"))
}

/// The fleet in a link's `list` parameter.
pub fn from_link(list: &str) -> Result<FleetList> {
    let text = packed::unpack(list)?;
    let mut rows = text.lines();
    let [version, source, title, stated_total] = fields(rows.next().unwrap_or_default());
    let is_newer = version.parse().is_ok_and(|version: u32| version > 1);
    require!(!is_newer, "link", "fleet-link-newer");
    coded(version, &[VERSION], &[()])?;
    let mut list = FleetList {
        source: coded(source, &SOURCES, &Source::ALL)?,
        title: title.parse()?,
        stated_total: optional(stated_total)?,
        ..FleetList::default()
    };
    for [name, cost, role, skill, stated_total, drones, printing, note, id, look_alike, open] in
        rows.map(fields)
    {
        super::list::check_length(list.cards.len(), list.unread.len())?;
        if role == UNREAD {
            let (text, sp_at_stake) = (name.parse()?, optional(cost)?);
            list.unread.push(Unread { text, among_ships: true, sp_at_stake, ..Unread::default() });
            continue;
        }
        list.cards.push(Card {
            name: name.parse()?,
            role: coded(role, &ROLES, &Role::ALL)?,
            cost: optional(cost)?,
            stated_total: optional(stated_total)?,
            skill: optional(skill)?,
            drones: !drones.is_empty(),
            note: note.parse()?,
            id: id.parse()?,
            printing: printing.parse()?,
            is_look_alike: !look_alike.is_empty(),
            doubt: doubt(open)?,
        });
    }
    list.check_shape()?;
    Ok(list)
}

/// The fleet of a share link or a player's link anywhere in a message, if there is such a link.
pub fn shared_in(text: &str) -> Option<Result<FleetList>> {
    if let Some(player) = Player::shared_in(text) {
        let no_fleet = || refusal!("link", "fleet-player-has-none");
        return Some(player.and_then(|player| player.fleet.ok_or_else(no_fleet)));
    }
    let link =
        text.get(text.find(ROUTE)?..)?.split_whitespace().next().filter(|link| link.contains("list="))?;
    Some(Query::parse(link).and_then(|query| {
        // A sentence may close around the link.
        let is_outside = |c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c);
        from_link(query.text("list").and_then(|list| list.split(is_outside).next()).unwrap_or_default())
    }))
}
