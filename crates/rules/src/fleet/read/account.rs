//! Stage 9: the list itself, in which every line is accounted for and whatever is still open is a question.

use super::{
    draft::{Block, Draft, RemarkKind},
    entries::Entry,
    figure::Scope,
    lines::Line,
    signs::{LIKELY_SHIP_SP, NO_SHIP_SP},
};
use crate::{
    fleet::{
        Card, Doubt, FleetList, ReadLine, Role, Sense, Source, Unread,
        list::check_length,
        restricted::{claims_a_card, denies, mentioned},
    },
    mission::{MAX_SHIPS, Skill, Sp},
    refusal::Refusal,
    text::{Name, Note},
};

struct Account<'a> {
    list: FleetList,
    lines: &'a [Line<'a>],
    /// Of each line, why it is not wholly read as cards.
    remarks: Vec<Option<RemarkKind>>,
}

pub fn close(draft: Draft, lines: &[Line], source: Source) -> Result<FleetList, Refusal> {
    let read_line = |line: &Line| ReadLine {
        text: Note::clipped(&line.whole.trim().replace('\t', " · ")),
        senses: Vec::new(),
    };
    let list = FleetList {
        source,
        stated_total: draft.stated_total.map(sp),
        lines: lines.iter().map(read_line).collect(),
        ..FleetList::default()
    };
    let mut account = Account { list, lines, remarks: vec![None; lines.len()] };
    let strays = draft.strays.into_iter().map(|lead| Block { lead, ..Block::default() });
    for block in draft.blocks.into_iter().chain(strays) {
        account.block(block);
        check_length(account.list.cards.len(), 0)?;
    }
    for (line, scope, total) in draft.totals {
        let sense = if scope == Scope::Fleet { Sense::FleetTotal } else { Sense::Total };
        account.list.lines[line].senses.push(sense(sp(total)));
    }
    draft.remarks.iter().for_each(|remark| account.remark(remark.line, remark.kind));
    (0..lines.len()).for_each(|line| {
        account.rest_of(line, draft.title == Some(line) && !claims_a_card(&lines[line].text))
    });
    Ok(account.list)
}

fn sp(cost: u32) -> Sp {
    Sp::clamped(cost.into())
}

impl Account<'_> {
    fn remark(&mut self, line: usize, kind: RemarkKind) {
        self.remarks[line] = Some(match (self.remarks[line], kind) {
            (Some(RemarkKind::Open(one)), RemarkKind::Open(other)) => RemarkKind::Open(one + other),
            (Some(open @ RemarkKind::Open(_)), _) => open,
            _ => kind,
        });
    }

    /// Whether the entry is surely a card. If not, its line becomes a remark.
    fn admits(&mut self, entry: &Entry) -> bool {
        if entry.is_remark {
            self.remark(entry.line, RemarkKind::Talk);
        } else if entry.is_unsure {
            self.remark(entry.line, RemarkKind::Open(entry.sp_at_stake()));
        }
        !entry.is_remark && !entry.is_unsure
    }

    fn block(&mut self, Block { mut lead, cards, stated_total }: Block) {
        if !self.admits(&lead) {
            return cards
                .iter()
                .for_each(|card| self.remark(card.line, RemarkKind::Open(card.sp_at_stake())));
        }
        // In "3x Raptor Class, 14 each, 42 total" the total is no one ship's.
        let is_of_copies = lead.copies() > 1 && cards.is_empty() && lead.price.likeliest() == stated_total;
        let stated_total = stated_total.filter(|_| !is_of_copies);
        if lead.role == Role::Ship && !lead.is_exported {
            let each = lead.price.likeliest().map(|cost| cost / lead.copies().max(1));
            if each.is_some_and(|cost| !(LIKELY_SHIP_SP..NO_SHIP_SP).contains(&cost)) {
                lead.doubt = Some(Doubt::Ship);
            } else if lead.copies() > 1 && (!cards.is_empty() || stated_total.is_some()) {
                lead.doubt = Some(Doubt::Copies);
            }
        }
        self.entry(&lead);
        if let Some(card) = self.list.cards.last_mut() {
            card.stated_total = stated_total.map(sp);
        }
        for card in &cards {
            if self.admits(card) {
                self.entry(card);
            }
        }
    }

    fn entry(&mut self, entry: &Entry) {
        let copies = entry.copies().clamp(1, MAX_SHIPS as u32);
        let mut notes = entry.notes.clone();
        // A name too long to keep whole is still checked whole.
        notes.extend((entry.name.chars().count() > 60).then(|| entry.name.clone()));
        for copy in 0..copies {
            let share = |all: u32| sp(all / copies + if copy == 0 { all % copies } else { 0 });
            let even = entry.price.options.iter().filter(|&&all| all.is_multiple_of(copies));
            let costs: Vec<Sp> = even.map(|&all| share(all)).take(4).collect();
            // Whether 5 SP is for each of two copies or for both, the first of them can have it.
            let least = costs.first().copied().filter(|_| costs.len() == 1 && copies > 1 && copy == 0);
            let cost = entry.price.likeliest().filter(|_| entry.price.is_sure).map(share).or(least);
            let is_open = cost.is_none() && !entry.price.options.is_empty();
            let card = Card {
                cost,
                skill: entry.skill.and_then(|skill| Skill::try_from(i64::from(skill)).ok()),
                drones: entry.has_drones,
                note: Note::clipped(&notes.join(", ")),
                doubt: if is_open {
                    Some(Doubt::Cost(costs))
                } else {
                    entry.doubt.clone().filter(|_| copy == copies - 1)
                },
                ..Card::named(&entry.name, entry.role)
            };
            let as_read = Card { note: Note::default(), doubt: None, ..card.clone() };
            self.list.lines[entry.line].senses.push(Sense::Card(as_read));
            self.list.cards.push(card);
        }
    }

    /// A line that gave no card and no total is the title, a heading, a remark or a question.
    fn rest_of(&mut self, at: usize, is_title: bool) {
        let line = &self.lines[at];
        let senses = &mut self.list.lines[at].senses;
        let kind = match self.remarks[at] {
            Some(RemarkKind::Continued) => return senses.push(Sense::Continued),
            None | Some(RemarkKind::Heading) if !senses.is_empty() => return,
            kind => kind.unwrap_or(RemarkKind::Talk),
        };
        let title = line.text.trim_end_matches([':', '=', '#', '-', ',', ';', ' ', '\t']).parse::<Name>();
        if let (true, RemarkKind::Talk, Ok(title)) = (is_title && senses.is_empty(), kind, title) {
            senses.push(Sense::Title);
            return self.list.title = title;
        }
        let (sense, sp_at_stake) = match kind {
            RemarkKind::Heading | RemarkKind::Continued => (Sense::Heading, None),
            RemarkKind::Notes | RemarkKind::Talk => (Sense::Remark, None),
            RemarkKind::Open(at_stake) => (Sense::Question, Some(sp(at_stake))),
        };
        senses.push(sense);
        let is_denial = line.text.starts_with('(') && line.text.ends_with(')') && denies(&line.text);
        let among_ships = kind != RemarkKind::Notes && !is_title && !is_denial;
        self.list.unread.push(Unread {
            text: excerpt(line.whole),
            among_ships,
            sp_at_stake,
            ..Unread::default()
        });
    }
}

/// As much of a line as can be kept: its start, or else the part that mentions a restricted card.
fn excerpt(line: &str) -> Note {
    const PART: usize = 498;
    const OVERLAP: usize = 50;
    let start = Note::clipped(line);
    let chars: Vec<char> = line.chars().collect();
    let later = (PART - OVERLAP..chars.len()).step_by(PART - OVERLAP).filter(|_| chars.len() > PART);
    let mut parts = later.map(|at| chars[at..].iter().take(PART).collect::<String>());
    parts.find(|part| mentioned(part).is_some()).map_or(start, |part| Note::clipped(&format!("… {part}")))
}
