//! Stage 5: the cards on a line, each with its own figures.
//!
//! | Written | Entries |
//! | --- | --- |
//! | `USS Ash (20): Kirk (6) & Worf (3)` | `USS Ash` 20, `Kirk` 6, `Worf` 3 |
//! | `20 USS Ash, 6 Kirk` | `USS Ash` 20, `Kirk` 6 |
//! | `Captain: Kirk / Federation / 6` | `Kirk` 6, a captain, with the note `Federation` |
//! | `Bay 4 Fighters (3)` | `Bay 4 Fighters` 3 |
//! | `Worf, Son of Mogh 5 - my best card` | `Worf, Son of Mogh` 5, with a note |

use super::{entry::Entry, figure::*, vocabulary::*};
use crate::name::{CARD_TYPES, FACTIONS, words};
use crate::{Doubt, Role, glossary::english, restricted::mentioned};

/// A name that has grown past this is a sentence, and is not searched again at each comma.
const LONGEST_SHIP_NAME: usize = 120;

impl Entry {
    fn take_label(&mut self, label: String) {
        let roles: Vec<_> = words(&label).iter().filter_map(|word| role(word)).collect();
        if let [role] = roles[..] {
            self.role = role;
        }
        self.notes.push(label);
    }

    fn take_figure(&mut self, figure: Figure) {
        match figure.meaning {
            Meaning::Total(scope) if self.total.is_none() => self.total = Some((scope, figure.value)),
            Meaning::Skill => (self.skill, self.is_bonus) = (Some(figure.value), figure.has_plus),
            _ => self.figures.push(figure),
        }
    }

    fn take_remark(&mut self, remark: String, follows_name: bool) {
        if (self.is_generic_ship() || self.name.len() == 1) && !is_all_labels(&remark) {
            // The name alone does not say which card it is.
            self.name += &format!(" ({remark})");
        } else if is_all_labels(&remark) {
            if follows_name && remark.contains(char::is_uppercase) {
                self.label = Some(remark.clone());
            }
            self.take_label(remark);
        } else {
            self.notes.push(remark);
        }
    }

    /// Finds the role in the name: "Captain Kirk", "Ferengi Captain", "Federation Flagship".
    fn finish(mut self) -> Self {
        if !self.name.contains(char::is_alphabetic) {
            // "Federation 0" is the generic captain.
            let labels = (0..self.notes.len()).filter(|&at| is_all_labels(&self.notes[at]));
            let label =
                labels.max_by_key(|&at| (FACTIONS.is_in(&self.notes[at]), self.notes[at].contains(' ')));
            self.name = label.map(|at| self.notes.remove(at)).unwrap_or_default();
            // "Tech, Federation, 5" has lost its name, which may be a barred one.
            let is_typed = self.notes.iter().any(|note| is_all_labels(note) && CARD_TYPES.is_in(note));
            self.is_unsure |= is_typed
                && self.has_sp()
                && FACTIONS.is_in(&self.name)
                && matches!(self.role, Role::Upgrade | Role::Ship)
                && !self.notes.iter().any(|note| is_assigned_resource(note));
        }
        let is_assigned = is_assigned_resource(&self.name)
            || (self.notes.iter().any(|note| is_all_labels(note) && is_assigned_resource(note))
                && FACTIONS.starts(&self.name));
        if is_assigned && self.role != Role::Resource && !has_registry(&self.name) {
            self.role = Role::AssignedResource;
            return self;
        }
        let (first, rest) = self.name.split_once(' ').unwrap_or_default();
        let last = self.name.rsplit(' ').next().unwrap_or_default();
        let is_of = rest
            .split_once(' ')
            .is_some_and(|(word, _)| english(word) == "of" && !word.starts_with(char::is_uppercase));
        match (role(first), role(last)) {
            (Some(role), _) if role != Role::Ship && !is_of => (self.role, self.name) = (role, rest.into()),
            (_, Some(role)) if role != Role::Ship && self.role == Role::Upgrade => self.role = role,
            _ if self.role == Role::Upgrade
                && self.skill.is_some()
                && !self.is_bonus
                && self.size() <= Some(LIKELY_SHIP_SP) =>
            {
                self.role = Role::Captain
            }
            _ => {}
        }
        self.skill.take_if(|_| self.is_bonus && self.role == Role::Captain);
        self
    }
}

pub fn of(pieces: &[Piece]) -> Vec<Entry> {
    let costs = pieces.iter().filter_map(cost).count();
    let mut row = Row { costs, leads_with_cost: leads_with_cost(pieces), ..Row::default() };
    for (at, piece) in pieces.iter().enumerate() {
        let rest = &pieces[at + 1..];
        match piece.clone() {
            Piece::Joint(sign) => row.joint = Some(sign),
            Piece::Name(label) if is_all_labels(&label) => row.label(label, rest),
            Piece::Name(name) => row.name(name, rest),
            Piece::Figure(figure) => row.figure(figure, rest),
            Piece::Each => row.open.is_each = true,
            Piece::Remark(remark) => {
                row.open.take_remark(remark, matches!(pieces[..at], [.., Piece::Name(_)]))
            }
            Piece::Inner(pieces) => row.inner(&pieces),
        }
        if !matches!(piece, Piece::Joint(_)) {
            row.joint = None;
        }
    }
    row.next();
    put_ship_first(&mut row.done);
    row.done
}

/// Unless a list labels most of its cards, the brackets in "Monday (Tech) 1" may be part of a name.
pub fn keep_odd_labels(entries: &mut [Entry]) {
    let is_upgrade = |entry: &&mut Entry| entry.role == Role::Upgrade && entry.is_cheap();
    let labelled = entries.iter().filter(|entry| entry.label.is_some()).count();
    let upgrades: Vec<_> = entries.iter_mut().filter(is_upgrade).collect();
    let are_odd = labelled == 1 || 2 * labelled <= upgrades.len();
    for Entry { name, label, .. } in upgrades {
        name.extend(label.take_if(|it| are_odd && !FACTIONS.is_in(it)).map(|it| format!(" ({it})")));
    }
}

fn cost(piece: &Piece) -> Option<Figure> {
    match piece {
        Piece::Figure(figure) if figure.meaning == Meaning::Cost => Some(*figure),
        _ => None,
    }
}

/// `6 Kirk` and `20 USS Ash (29)`, but not `2 Photon Torpedoes 5`.
fn leads_with_cost(pieces: &[Piece]) -> bool {
    let is_name = |piece: &Piece| matches!(piece, Piece::Name(name) if !is_all_labels(name));
    let (Some(first), Some(last)) = (pieces.iter().position(is_name), pieces.iter().rposition(is_name))
    else {
        return false;
    };
    let Some(lead) = pieces[..first].iter().find_map(cost) else { return false };
    let ends_in_cost = pieces[last..].iter().filter_map(cost).any(|figure| figure.mark != Mark::Equals);
    let is_labelled = pieces[..first].iter().any(|piece| matches!(piece, Piece::Name(_)));
    !ends_in_cost || (!is_labelled && (lead.value >= LIKELY_SHIP_SP || !lead.is_bare()))
}

/// `Kirk 6 on the USS Ash 20`.
fn put_ship_first(entries: &mut [Entry]) {
    let Some(at) = entries.iter().position(Entry::is_dear).filter(|&at| at > 0) else { return };
    let links = ["on ", "in ", "aboard ", "commanding ", "flying "];
    if let Some(name) = links.iter().find_map(|link| entries[at].name.strip_prefix(link)) {
        entries[at].name = name.strip_prefix("the ").unwrap_or(name).into();
        entries[..=at].rotate_right(1);
    }
}

#[derive(Default)]
struct Row {
    done: Vec<Entry>,
    open: Entry,
    /// The cards in the open entry's brackets.
    held: Vec<Entry>,
    /// The separator just before this piece.
    joint: Option<char>,
    leads_with_cost: bool,
    /// How many costs the whole line has.
    costs: usize,
}

impl Row {
    fn next(&mut self) {
        let entry = std::mem::take(&mut self.open).finish();
        if !entry.name.is_empty() || entry.has_sp() || entry.skill.is_some() || entry.copies() > 1 {
            self.done.push(entry);
        }
        self.done.append(&mut self.held);
    }

    /// Whether the open entry has both a name and its cost.
    fn is_whole(&self) -> bool {
        let is_named = !self.open.name.is_empty() || self.open.notes.iter().any(|note| is_all_labels(note));
        self.open.has_sp() && (is_named || self.open.total.is_some())
    }

    /// "Captain", "Tech", "Federation": for this card, or for the next.
    fn label(&mut self, label: String, rest: &[Piece]) {
        let is_figure_next = matches!(rest, [Piece::Figure(_), ..] | [Piece::Joint(_), Piece::Figure(_), ..]);
        let introduces = matches!(rest, [Piece::Joint(':'), ..]) && !self.open.name.is_empty();
        let is_for_card = self.open.is_dear()
            && !rest.is_empty()
            && !FACTIONS.starts(&label)
            && role(&label) != Some(Role::Ship);
        let is_generic = self.is_whole() && is_figure_next && !self.leads_with_cost;
        if introduces
            || is_generic
            || (is_for_card && !self.open.name.is_empty())
            || matches!(self.joint, Some('+' | 'w'))
        {
            self.next();
        }
        self.open.take_label(label);
    }

    fn name(&mut self, name: String, rest: &[Piece]) {
        if self.open.name.is_empty() && (self.leads_with_cost || !self.is_whole()) {
            // The number in "2 Photon Torpedoes 5" counts them.
            let counts = |figure: &&mut Figure| figure.meaning == Meaning::Cost && !self.leads_with_cost;
            self.open.figures.iter_mut().filter(counts).for_each(|figure| figure.meaning = Meaning::Count);
            return self.open.name = name;
        }
        let own_cost = rest.iter().find_map(cost);
        let has_own_cost = !self.leads_with_cost && own_cost.is_some();
        let is_talk = CHATTER.is_in(&name) || name.starts_with(char::is_lowercase) || self.joint == Some('#');
        let is_listed = matches!(self.joint, Some(',' | '+' | '&' | '/' | ':')) && words(&name).len() <= 5;
        if self.is_whole() && !has_own_cost && is_talk && !is_listed && mentioned(&name).is_none() {
            return self.open.notes.push(name);
        }
        let is_cheap = own_cost.is_some_and(|cost| cost.value < LIKELY_SHIP_SP);
        // A line with one marked cost is one card, so a bare number or a "with" is part of its name.
        let is_marked = self.done.is_empty() && has_own_cost && own_cost.is_some_and(|cost| !cost.is_bare());
        if let ([number], None) = (&self.open.figures[..], self.joint)
            && is_marked
            && self.costs == 2
            && number.is_bare()
            && !CHATTER.starts(&name)
            && !UNDECIDED.starts(&name)
        {
            if self.open.is_cheap() {
                self.open.name += &format!(" {}", number.value);
                self.open.figures.clear();
            } else if self.open.is_dear() && !is_like_ships_name(&self.open.name) {
                self.open.doubt = Some(Doubt::Ship);
            }
        }
        let follows_ship = || self.open.name.len() <= LONGEST_SHIP_NAME && is_ships_name(&self.open.name);
        let starts_card = match self.joint {
            None if self.is_whole() => true,
            // "Koranak: Gul Dukat 5" has a ship with no cost.
            Some(':') if is_cheap => !is_assigned_resource(&self.open.name),
            Some('-') if is_cheap && follows_ship() => true,
            _ if self.is_whole() && !self.leads_with_cost => true,
            Some('w') => !(is_marked && is_cheap && self.costs == 1),
            Some('+' | '/') => true,
            Some(',' | '&') if self.costs != 1 || !self.done.is_empty() => true,
            Some(',' | '&' | ':') => follows_ship() && !is_ships_name(&name),
            _ => false,
        };
        if starts_card {
            self.next();
            return self.open.name = name;
        }
        let joint = match self.joint {
            Some(',') => ", ",
            Some('&') => " and ",
            Some('w') => " with ",
            Some(':') => ": ",
            Some(_) => " - ",
            None => " ",
        };
        self.open.name += &format!("{joint}{name}");
    }

    fn figure(&mut self, mut figure: Figure, rest: &[Piece]) {
        let is_name_next =
            matches!(rest, [Piece::Name(_), ..] | [Piece::Joint('-' | ':'), Piece::Name(_), ..]);
        let leads_next_card = match figure.meaning {
            Meaning::Count => self.joint.is_some() || self.is_whole(),
            Meaning::Cost if self.leads_with_cost => true,
            Meaning::Cost => self.joint == Some(',') && self.is_whole() && figure.is_bare(),
            _ => false,
        };
        let is_second_total = matches!(figure.meaning, Meaning::Total(_)) && self.open.total.is_some();
        let is_named =
            !self.open.name.is_empty() || self.is_whole() && (self.joint.is_some() || figure.has_plus);
        if is_second_total || (leads_next_card && is_name_next && is_named) {
            self.next();
        }
        if self.joint.is_some() && figure.mark == Mark::Bare {
            figure.mark = Mark::Parted;
        }
        self.open.take_figure(figure);
    }

    /// Only a ship, or "with", surely holds a card in brackets.
    fn inner(&mut self, pieces: &[Piece]) {
        let is_sure = self.open.is_dear() || !self.open.has_sp() || matches!(pieces, [Piece::Joint('+'), ..]);
        let held = of(pieces).into_iter();
        self.held.extend(held.map(|entry| Entry { is_unsure: !is_sure, ..entry }));
    }
}
