//! Stage 4: what each number is, as far as its own line tells.
//!
//! | Written | Pieces |
//! | --- | --- |
//! | `Drex 4+1` | the name `Drex`, a cost of 5 |
//! | `Type 8 Phaser Array (2)` | the name `Type 8 Phaser Array`, a cost of 2 |
//! | `Kirk (skill 9, from the 2017 set) 6` | the name `Kirk`, Skill 9, a remark, a cost of 6 |
//! | `Ship total: 45` | a ship's total of 45 |

use super::{
    asides,
    figure::{Figure, Mark, Meaning, Scope, explains_term, is_number_next},
    tokens::{
        self,
        Token::{self, Brackets, Number, Plus, Sign, Word},
    },
    vocabulary::*,
};
use crate::fleet::{
    glossary::english,
    name::{Vocabulary, is_label, key},
    restricted::{ends_in_listed_name, mentioned},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Name(String),
    Figure(Figure),
    /// A sign of `Token::Sign`. "with" is `+`, and "and" is `&`.
    Joint(char),
    Each,
    /// Words in brackets, or a number that is no cost, such as `16 left`.
    Remark(String),
    /// A card in brackets: `USS Ash 20 (Kirk 6)`.
    Inner(Vec<Piece>),
}

/// A bare number this large after a name is part of it, as in "Cube 138".
const SERIAL: u32 = 100;

pub fn of(text: &str) -> Vec<Piece> {
    Pieces::default().read(text)
}

#[derive(Default)]
struct Pieces {
    done: Vec<Piece>,
    /// The words since the last piece.
    name: Vec<String>,
    /// How many brackets stand around these words.
    depth: usize,
}

impl Pieces {
    fn read(mut self, text: &str) -> Vec<Piece> {
        let tokens = tokens::split(text);
        let mut rest = &tokens[..];
        while let [token, others @ ..] = rest {
            rest = others;
            match *token {
                Word(word) => self.word(word, &mut rest),
                Number(value) => self.number(value, None, &mut rest),
                Sign(sign) if matches!(rest, [Number(_), ..]) && !",&#".contains(sign) => {
                    let [Number(value), others @ ..] = rest else { continue };
                    rest = others;
                    self.number(*value, Some(sign), &mut rest);
                }
                Plus => self.push(Piece::Joint('+')),
                Sign(sign) => self.push(Piece::Joint(sign)),
                Brackets(_, inside) if self.depth > 1 => self.name.push(format!("({inside})")),
                Brackets(open, inside) => self.brackets(open, inside),
            }
        }
        self.end_name();
        self.done
    }

    fn end_name(&mut self) {
        if !self.name.is_empty() {
            self.done.push(Piece::Name(std::mem::take(&mut self.name).join(" ")));
        }
    }

    fn push(&mut self, piece: Piece) {
        self.end_name();
        self.done.push(piece);
    }

    fn follows_figure(&self) -> bool {
        self.name.is_empty() && matches!(self.done.last(), Some(Piece::Figure(_)))
    }

    fn word(&mut self, word: &str, rest: &mut &[Token]) {
        let meant = english(word);
        let count = ["two", "three", "four", "five", "six"].iter().position(|number| *number == meant);
        let counts = self.name.is_empty() && matches!(rest, [Word(next), ..] if english(next) != "of");
        if let Some((count, others)) = count.zip(after_of_them(rest)) {
            *rest = others;
            return self.push(Piece::Figure(Figure::new(count as u32 + 2, Meaning::Count)));
        }
        match (&*meant, *rest) {
            ("w", [Sign('/'), others @ ..]) => {
                *rest = others;
                self.push(Piece::Joint('+'));
            }
            // "W. Jump" has an initial, and no "with".
            ("w", [Word(next), ..]) if mentioned(&format!("w {next}")) != mentioned(next) => {
                self.name.push(word.into())
            }
            ("with" | "plus", _) | ("w", [Word(_), ..]) => self.push(Piece::Joint('+')),
            ("and", _) => self.push(Piece::Joint('&')),
            // In capitals these are an Elite Talent and an initial.
            (_, [Word(_), ..]) if ["et", "y"].contains(&word) => self.push(Piece::Joint('&')),
            ("each", [Word("uno" | "una"), others @ ..]) => {
                *rest = others;
                self.push(Piece::Each);
            }
            ("x", [Number(count), others @ ..]) => {
                *rest = others;
                self.push(Piece::Figure(Figure::new(*count, Meaning::Count)));
            }
            ("twice", _) | ("both", []) => self.push(Piece::Figure(Figure::new(2, Meaning::Count))),
            ("free", [] | [Sign(_) | Brackets(..), ..]) => self.number(0, Some('-'), rest),
            _ if EACH.has(word) && (self.name.is_empty() || !matches!(rest, [Word(_), ..])) => {
                self.push(Piece::Each)
            }
            _ => match count.filter(|_| counts) {
                Some(count) => self.push(Piece::Figure(Figure::new(count as u32 + 2, Meaning::Count))),
                None => self.name.push(word.into()),
            },
        }
    }

    fn number(&mut self, value: u32, sign: Option<char>, rest: &mut &[Token]) {
        if let Some(others) = after_of_them(rest) {
            *rest = others;
            return self.push(Piece::Figure(Figure::new(value, Meaning::Count)));
        }
        if self.is_in_name(value, sign, rest) {
            return self.name.push(value.to_string());
        }
        if self.is_count(value, sign, rest) {
            return;
        }
        let mut figure = Figure::new(value, Meaning::Cost);
        figure.mark = match sign {
            None => Mark::Bare,
            Some('=') => Mark::Equals,
            Some(_) => Mark::Parted,
        };
        // "28 Calindra + 3 Degra": the sign stands between two cards.
        let leads_name = matches!(rest, [Word(word), ..] if !UNITS.has(word) && !explains_term(word));
        match sign {
            Some('+') if !leads_name || self.done.is_empty() => figure.meaning = Meaning::Penalty,
            // "Drex 4 + 1 Worf 3": a penalty, or a count.
            Some('+') if value == 1 && self.follows_figure() && !matches!(rest, [Word("x"), ..]) => {
                figure.meaning = Meaning::Unclear
            }
            Some('−') if self.follows_figure() || (self.depth > 0 && self.done.is_empty()) => {
                figure.meaning = Meaning::Unclear;
            }
            _ => {}
        }
        self.take_label(&mut figure);
        let follows_name =
            !self.name.is_empty() || matches!(self.done.last(), Some(Piece::Name(_) | Piece::Remark(_)));
        figure.read_on(rest, !follows_name);
        self.take_explanation(&mut figure, rest);
        // "Hull 4, Shields 3" describes a ship, but "Shields 3" or "Max Speed 5" alone may be a card.
        let is_stat = |token: &Token| matches!(token, Word(word) if STATS.has(word));
        let has_more_stats = rest.iter().take(3).any(is_stat)
            || matches!(&self.done[..], [.., Piece::Remark(_)] | [.., Piece::Remark(_), Piece::Joint(_)]);
        let names_stat =
            self.name.iter().any(|word| STATS.has(word)) && self.name.iter().all(|word| MEASURES.has(word));
        if self.depth == 0 && names_stat && !has_more_stats {
            figure.meaning = Meaning::Unclear;
        } else if self.is_measure(figure, rest) {
            return;
        }
        let is_each_next = matches!(rest, [Word(word), ..] if EACH.has(word));
        if figure.is_bare() && !is_each_next && self.name.last().is_some_and(|word| PREPOSITIONS.has(word)) {
            figure.meaning = Meaning::Unclear;
        } else if self.name.len() > 1 {
            self.name.pop_if(|word| ["for", "at"].contains(&&*english(word)));
        }
        self.push(Piece::Figure(figure));
        let is_count = |piece: &Piece| matches!(piece, Piece::Figure(it) if it.meaning == Meaning::Count);
        if sign == Some('@') && self.done.iter().rev().take(4).any(is_count) {
            self.done.push(Piece::Each);
        }
    }

    /// "Deep Space 9", "Type 8 Phaser Array", "7 of 9", "Cube 138", "Ship 2".
    fn is_in_name(&self, value: u32, sign: Option<char>, rest: &[Token]) -> bool {
        let next = if let [Word(word), ..] = rest { *word } else { "" };
        if UNITS.has(next)
            || TOTAL.has(next) && value > 9
            || matches!(rest, [Sign('/'), Number(SERIAL..), ..])
        {
            return false;
        }
        let is_drone = matches!(rest, [Word("of"), Number(..SERIAL) | Word(_), ..]) && value < 10;
        let Some(last) = self.name.last().filter(|_| sign.is_none() || !next.is_empty()) else {
            return is_drone;
        };
        if NUMBERED.has(last) || sign.is_some() {
            return NUMBERED.has(last);
        }
        let is_labelled = self.name.iter().any(|word| TOTAL.has(word)) || UNITS.has(last) || COST.has(last);
        let is_borg = is_like_ships_name(&self.name.join(" ")) || key(last) == "scout";
        let may_be_total = rest.is_empty() && value < 2 * SERIAL && !is_borg;
        is_drone
            || (value >= SERIAL && !is_labelled && !may_be_total && english(next) != "of" && next != "out")
            || (value < 10
                && !self.name.iter().any(|word| english(word) == "penalty")
                && (["squadron", "of"].contains(&&*key(last))
                    || english(&key(&self.name.concat())) == "ship"))
            || ends_in_listed_name(&self.name, value)
    }

    /// `2x Mines`, `Mines 2 x 5`, and not the cost in `Mines 5 x2`.
    fn is_count(&mut self, value: u32, sign: Option<char>, rest: &mut &[Token]) -> bool {
        let [Word("x" | "X" | "copies"), others @ ..] = *rest else { return false };
        let times = if let [Number(times), ..] = others { Some(*times) } else { None };
        if times.is_some_and(|times| times < value) || (value == 0 && sign.is_none()) {
            return false;
        }
        self.push(Piece::Figure(Figure::new(value, Meaning::Count)));
        self.done.extend(times.map(|_| Piece::Each));
        *rest = others;
        true
    }

    /// Moves the words before a number from the name to its meaning: `skill 9`, `cost: 5`, `Fleet total 114`.
    fn take_label(&mut self, figure: &mut Figure) {
        let name = &mut self.name;
        // "Habilidad del capitán", "Talent du capitaine".
        if let [.., skill, of, captain] = &name[..]
            && (SKILL.has(skill) || english(skill) == "talent")
            && [english(of), english(captain)] == ["of", "captain"]
        {
            name.truncate(name.len() - 3);
            return figure.meaning = Meaning::Skill;
        }
        if name.pop_if(|word| SKILL.has(word)).is_some() {
            if name.len() == 1 {
                name.pop_if(|word| english(word) == "captain");
            }
            return figure.meaning = Meaning::Skill;
        }
        if name.pop_if(|word| COUNT.has(word)).is_some() {
            return figure.meaning = Meaning::Count;
        }
        let is_sp = |word: &str| UNITS.has(word) || COST.has(word);
        let is_about_total = |word: &String| {
            let numbers_ship = word.len() == 1 && word.parse::<u8>().is_ok();
            numbers_ship
                || is_sp(word)
                || [&TOTAL, &OF_FLEET, &OF_SHIP, &FILLERS].iter().any(|it| it.has(word))
        };
        let has = |vocabulary: &Vocabulary| {
            name.iter().any(|word| word.split('-').any(|part| vocabulary.has(part)))
        };
        let is_all_label = name.iter().all(is_about_total);
        let is_of_cards = name.iter().all(|word| is_about_total(word) || is_label(word));
        let is_total =
            (has(&TOTAL) && (is_of_cards || figure.value >= 10)) || (is_all_label && has(&OF_FLEET));
        if is_total && !name.iter().any(|word| MEASURES.has(word)) {
            figure.meaning = Meaning::Total(match () {
                () if has(&OF_SHIP) => Scope::Ship,
                () if has(&OF_FLEET) => Scope::Fleet,
                () => Scope::Either,
            });
            return name.retain(|word| !is_about_total(word) && !word.split('-').any(|part| TOTAL.has(part)));
        }
        while name.pop_if(|word| is_sp(word)).is_some() {
            figure.has_unit = true;
            // "Ship cost: 26" names no card.
            if name.len() == 1 {
                name.pop_if(|word| OF_SHIP.has(word));
            }
        }
    }

    /// `+1 off faction`, `-2 discount`.
    fn take_explanation(&self, figure: &mut Figure, rest: &mut &[Token]) {
        let mut others = *rest;
        let mut is_discount = false;
        while let [Word(word), more @ ..] = others
            && explains_term(word)
        {
            (others, is_discount) = (more, is_discount || DISCOUNT.has(word));
        }
        if others.len() < rest.len() && !matches!(others, [Word(_), ..]) && !is_number_next(others) {
            *rest = others;
            figure.meaning = match figure.meaning {
                Meaning::Cost | Meaning::Unclear if is_discount => Meaning::Discount,
                Meaning::Cost if self.name.is_empty() && figure.value == 1 => Meaning::Penalty,
                Meaning::Cost if self.name.is_empty() => Meaning::Unclear,
                meaning => meaning,
            };
        }
    }

    /// `Round 2`, `16 SP left`, `range 1-3`: it becomes a remark.
    fn is_measure(&mut self, figure: Figure, rest: &mut &[Token]) -> bool {
        let is_measured = |word: &String| MEASURES.has(word);
        let ends_phrase =
            |others: &[Token]| !others.iter().take(4).any(|it| matches!(it, Number(_) | Brackets(..)));
        // Cards end in such words too: "Counter Attack 3", "Improved Hull 5".
        let is_alone = self.name.iter().all(|word| is_measured(word) || UNITS.has(word) || CHATTER.has(word));
        let numbers_event = self.name.last().is_some_and(|word| is_measured(word) && TITLE.has(word));
        let is_in_talk =
            matches!(&self.name[..], [.., link, word] if PREPOSITIONS.has(link) && WHEN_OR_WHERE.has(word));
        let is_led = (is_alone && self.name.iter().any(is_measured))
            || ((numbers_event || is_in_talk) && figure.is_bare());
        let after = match *rest {
            _ if figure.meaning == Meaning::Skill => return false,
            [Sign('−'), Number(_), others @ ..] if is_led => {
                *rest = others;
                ""
            }
            _ if is_led => "",
            [Word("left"), Word("over"), others @ ..] => {
                *rest = others;
                "left over"
            }
            // "15. Januar", "15 de enero".
            [Sign('-') | Word("de"), Word(month), others @ ..]
                if english(month) == "month" && figure.is_bare() =>
            {
                *rest = others;
                month
            }
            [Word(word), others @ ..]
                if MEASURES.has(word) && ends_phrase(others) && self.may_measure(others) =>
            {
                *rest = others;
                word
            }
            _ => return false,
        };
        if is_alone {
            let before = std::mem::take(&mut self.name).join(" ");
            self.done.push(Piece::Remark(format!("{before} {} {after}", figure.value).trim().into()));
        } else {
            self.name.push(format!("{} {after}", figure.value).trim().into());
        }
        true
    }

    /// Not so in `3 Attack Pattern Delta`, where a name goes on.
    fn may_measure(&self, after: &[Token]) -> bool {
        !matches!(after, [Word(word), ..] if !CHATTER.has(word) && !MEASURES.has(word))
    }

    fn brackets(&mut self, open: char, inside: &str) {
        // "2 overridden to 0" is how Space Dock shows a cost that was set by hand.
        let inside = inside.rsplit_once("overridden to").map_or(inside, |(_, paid)| paid);
        let parts: Vec<_> = inside.split([',', ';']).map(str::trim).filter(|part| !part.is_empty()).collect();
        for part in parts {
            let mut pieces = Self { depth: self.depth + 1, ..Self::default() }.read(part);
            for piece in &mut pieces {
                if let Piece::Figure(figure) = piece {
                    figure.mark = if open == '[' { Mark::Square } else { Mark::Round };
                }
            }
            for mut piece in asides::read(part, pieces) {
                // "Total (37)" has its label outside.
                if let Piece::Figure(figure @ Figure { meaning: Meaning::Cost, .. }) = &mut piece {
                    self.take_label(figure);
                }
                self.push(piece);
            }
        }
    }
}

/// What follows the count in "2 of them".
fn after_of_them<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    if let [Word("of"), Word("them" | "these" | "those"), rest @ ..] = tokens { Some(rest) } else { None }
}
