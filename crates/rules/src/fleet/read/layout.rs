//! Works out from a text's layout which lines are ships and which are their cards.

use super::{
    entry,
    guess::{self, is_cheap, is_dear, is_like_ship, is_officer, is_surely_ship},
    line::{Gap, Kind, Line, Scope, lines},
    not_a_fleet, sum,
};
use crate::{
    Refusal,
    fleet::{
        Card, FleetList, Role, Source, Unread, card::points, list::check_length, name::Words,
        restricted::identify,
    },
    mission::Sp,
    text::{Name, Note},
};

struct Reader<'a> {
    list: FleetList,
    lines: &'a [Line<'a>],
    /// The ship or resource that takes the next card, and its line.
    open: Option<(usize, &'a Line<'a>)>,
    /// The fleet's total has been given below its ships.
    closed: bool,
    under_resources: bool,
}

pub(super) fn read(text: &str) -> Result<FleetList, Refusal> {
    let (lines, source) = lines(text);
    let list = FleetList { source, ..FleetList::default() };
    let mut reader = Reader { list, lines: &lines, open: None, closed: false, under_resources: false };
    for (at, line) in lines.iter().enumerate() {
        match line.kind {
            Kind::Total(scope, total) => reader.total(at, scope, total),
            Kind::Words => reader.words(at),
            Kind::Other => reader.unread(line),
        }
        check_length(reader.list.cards.len(), reader.list.unread.len())?;
    }
    if guess::starts_with_its_total(&reader.list) && reader.list.title.is_empty() {
        reader.list.title = reader.list.cards.remove(0).name;
    }
    if !is_a_fleet(&reader.list, &lines) {
        return Err(not_a_fleet("no ship was found. Put each ship on a line, with its cards below it."));
    }
    reader.list.check_shape()?;
    Ok(reader.list)
}

/// Any text has lines. A fleet has something that only fleets have, or at least their shape.
fn is_a_fleet(list: &FleetList, lines: &[Line]) -> bool {
    let ships = list.ships();
    let tells = |card: &Card| is_officer(card) || !identify(card).is_empty();
    let is_short = |line: &Line| Words::of(line.text).count() <= 4 && !line.text.contains([',', ';', '=']);
    let has_shape = ships.len() > 1 && ships.len() < list.cards.len() && lines.iter().all(is_short);
    let is_known = list.source != Source::Typed || list.cards.iter().any(tells);
    !ships.is_empty() && (is_known || has_shape || ships.iter().any(|ship| is_like_ship(ship.lead)))
}

impl Reader<'_> {
    fn has_begun(&self) -> bool {
        !self.list.cards.is_empty()
    }

    fn is_typed(&self) -> bool {
        self.list.source == Source::Typed
    }

    fn unread(&mut self, line: &Line) {
        // Below a builder's ships come the player's notes.
        let among_ships = !self.closed && (self.open.is_some() || (self.has_begun() && self.is_typed()));
        self.list.unread.push(Unread { text: Note::clipped(line.raw), among_ships });
    }

    fn total(&mut self, at: usize, scope: Scope, total: Sp) {
        let open = self.open.take().map(|(lead, _)| lead);
        let is_ships = |lead: &usize| match scope {
            Scope::Ship => true,
            Scope::Fleet => false,
            Scope::Either => {
                self.list.cards[*lead].role == Role::Ship && self.is_ships_total(at, *lead, total)
            }
        };
        match open.filter(is_ships) {
            Some(lead) => self.list.cards[lead].stated_total = Some(total),
            None if scope == Scope::Ship || self.closed => self.unread(&self.lines[at]),
            None => (self.list.stated_total, self.closed) = (Some(total), self.has_begun()),
        }
    }

    /// A bare "Total" is its ship's, unless it is the last in a list whose other ships have none.
    fn is_ships_total(&self, at: usize, lead: usize, total: Sp) -> bool {
        let more_follow = self.lines[at + 1..].iter().any(|line| matches!(line.kind, Kind::Total(..)));
        let others_have_one = self.list.cards[..lead].iter().any(|card| card.stated_total.is_some());
        !self.is_typed() || more_follow || (others_have_one && self.list.total() != points(Some(total)))
    }

    /// A line's cards, and the total that it ends in.
    fn cards(&self, line: &Line) -> (Vec<Card>, Option<Sp>) {
        let above = self.open.map_or(&[][..], |(lead, _)| &self.list.cards[lead..]);
        let as_typed = || (entry::cards(line.text, Source::Typed), None);
        if self.is_typed() {
            return sum::split(line.text, above).unwrap_or_else(as_typed);
        }
        let cards = entry::cards(line.text, self.list.source);
        // A card that was added to an export by hand has its cost wherever the player put it.
        let is_added =
            self.open.is_some() && matches!(&cards[..], [Card { cost: None, role: Role::Upgrade, .. }]);
        if is_added { as_typed() } else { (cards, None) }
    }

    fn words(&mut self, at: usize) {
        let line = &self.lines[at];
        let (cards, total) = self.cards(line);
        if self.is_typed() && guess::is_heading(line.text) {
            self.under_resources = Words::of(line.text).starts_with_any("resource resources");
            return self.unread(line);
        }
        let is_named = cards.iter().all(|card| card.name.contains(char::is_alphabetic));
        let Some(first) = cards.first().filter(|_| is_named).cloned() else { return self.unread(line) };
        if !self.has_begun() && self.is_title(at, &first) {
            match line.text.trim_end_matches([':', '=', '#', '-', ' ']).parse::<Name>() {
                Ok(title) if self.list.title.is_empty() => self.list.title = title,
                _ => self.unread(line),
            }
            return;
        }
        let Some(role) = self.role(at, &first) else { return self.unread(line) };
        let has_several_ships = cards.iter().skip(1).any(is_surely_ship);
        for mut card in cards {
            if card.name == first.name {
                card.role = role;
            } else if is_surely_ship(&card) {
                card.role = Role::Ship;
            }
            if card.role.leads() {
                (self.open, self.closed) = (Some((self.list.cards.len(), line)), false);
            }
            self.list.cards.push(card);
        }
        match (total, self.open) {
            (Some(_), _) if has_several_ships => self.list.stated_total = total,
            (Some(_), Some((lead, _))) => self.list.cards[lead].stated_total = total,
            _ => {}
        }
    }

    /// The first card of the next line, if that line is in the same block or nested under this one.
    fn card_below(&self, at: usize) -> Option<Card> {
        let next = self.lines.get(at + 1).filter(|next| next.kind == Kind::Words)?;
        let follows = next.gap == Gap::None || (next.gap == Gap::Doubtful && next.is_nested(&self.lines[at]));
        let first = entry::cards(next.text, self.list.source).into_iter().next();
        first.filter(|card| follows && !is_surely_ship(card))
    }

    /// Whether a card or a ship's total goes on from this line.
    fn leads_more(&self, at: usize) -> bool {
        let is_total = |next: &Line| {
            matches!(next.kind, Kind::Total(Scope::Ship | Scope::Either, _)) && next.gap != Gap::Blank
        };
        self.lines.get(at + 1).is_some_and(is_total) || self.card_below(at).is_some()
    }

    fn is_title(&self, at: usize, card: &Card) -> bool {
        let line = &self.lines[at];
        let has_nested = self.lines.get(at + 1).is_some_and(|next| next.is_nested(line));
        let below = self.card_below(at);
        let has_cards =
            below.as_ref().is_some_and(|below| has_nested || is_cheap(below) || is_officer(below));
        if card.role.leads() {
            false
        } else if !self.is_typed() {
            !(has_cards
                || (card.cost.is_some()
                    && self.leads_more(at)
                    && (below.is_none() || !guess::is_like_title(line.text, card))))
        } else if guess::has_registry(card) && (card.cost.is_some() || below.is_some()) {
            false
        } else if guess::is_like_title(line.text, card) {
            !(has_cards && is_dear(card))
        } else if is_dear(card) || is_surely_ship(card) || has_cards || !identify(card).is_empty() {
            false
        } else {
            // Only in a list without costs does a ship have so little to show for itself.
            let mut nearby = self.lines[at + 1..].iter().take(8);
            let has_costs =
                nearby.clone().any(|other| entry::cards(other.text, Source::Typed).iter().any(is_dear));
            if is_like_ship(card) {
                has_costs && card.cost.is_none()
            } else {
                has_costs || below.is_none() || nearby.any(|other| other.is_nested(line))
            }
        }
    }

    /// What the line's first card is to the fleet, or `None` if the line is a remark.
    fn role(&self, at: usize, card: &Card) -> Option<Role> {
        let reopens =
            card.cost.is_some() && (card.role.leads() || is_surely_ship(card) || !identify(card).is_empty());
        if (self.closed && !reopens) || guess::is_sentence(card, !self.lines[at].bullet.is_empty()) {
            return None;
        }
        if card.role.leads() {
            return Some(card.role);
        }
        if self.under_resources {
            return Some(Role::Resource);
        }
        let Some((lead, _)) = self.open.filter(|&(_, lead_line)| self.belongs(at, card, lead_line)) else {
            return self.lead_role(at, card);
        };
        // Space Dock marks no captain, but always prints one before the other cards.
        let is_first = self.list.cards[lead + 1..].iter().all(|card| card.role == Role::AssignedResource);
        let is_captain = self.list.source == Source::SpaceDock && is_first && card.role == Role::Upgrade;
        Some(if is_captain && self.list.cards[lead].role == Role::Ship { Role::Captain } else { card.role })
    }

    fn belongs(&self, at: usize, card: &Card, lead: &Line) -> bool {
        let line = &self.lines[at];
        let is_bulleted = !line.bullet.is_empty() && line.bullet != lead.bullet;
        // In a list with no blank lines, a ship stands out from the cards above and below it.
        let stands_out = || {
            let below = self.lines.get(at + 1);
            self.lines[at - 1].is_nested(line)
                && !line.is_nested(lead)
                && below.is_some_and(|next| next.is_nested(line))
        };
        match (self.list.source, line.gap) {
            (Source::Utopia, gap) => {
                is_bulleted || is_officer(card) || (gap != Gap::Blank && !is_surely_ship(card))
            }
            (Source::Typed, Gap::Blank) => is_officer(card) || (is_bulleted && !is_like_ship(card)),
            (Source::Typed, _) if is_bulleted => true,
            (Source::Typed, _) if is_surely_ship(card) => false,
            (Source::Typed, Gap::None) => is_cheap(card) || !stands_out(),
            (Source::Typed, Gap::Doubtful) => line.is_nested(lead) || is_officer(card) || is_cheap(card),
            (_, gap) => gap != Gap::Blank,
        }
    }

    /// A line that starts a block is a ship, or else the resource that lists put after their ships.
    fn lead_role(&self, at: usize, card: &Card) -> Option<Role> {
        let is_alone = !self.leads_more(at);
        let has_resource = self.list.cards.iter().any(|card| card.role == Role::Resource);
        let is_block =
            self.lines.get(at + 1).is_some_and(|next| next.kind == Kind::Words && next.gap == Gap::None);
        let is_unlike_ships = self.list.cards.first().is_some_and(is_dear)
            && (!is_like_ship(card) || card.role == Role::AssignedResource);
        match self.list.source {
            Source::Typed if card.cost.is_some() && is_unlike_ships && !is_block => Some(Role::Resource),
            Source::Typed => Some(Role::Ship),
            Source::Utopia => (card.cost.is_some() || !is_alone).then_some(Role::Ship),
            _ if card.cost.is_none() => None,
            _ if is_alone || Words::of(&card.name).has_any("sideboard") => {
                (!has_resource).then_some(Role::Resource)
            }
            _ => Some(Role::Ship),
        }
    }
}
