//! A number, with what the words and signs beside it say that it is.

use super::{
    tokens::Token::{self, Brackets, Number, Plus, Sign, Word},
    vocabulary::{BEFORE_SKILL, DISCOUNT, EACH, LINKS, PENALTY, SKILL, TOTAL, UNITS},
};
use crate::fleet::glossary::english;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    /// Nothing says otherwise. A card may have several, and stage 6 chooses.
    Cost,
    Total(Scope),
    Skill,
    Count,
    /// `(+1 faction)`.
    Penalty,
    /// `(-2 discount)`.
    Discount,
    /// It may change the cost: `(5 with the penalty)`.
    Unclear,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Ship,
    Fleet,
    /// A bare "Total".
    Either,
    /// A number with no word at all.
    Unlabelled,
}

/// How a number is set off from its name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Bare,
    Parted,
    Equals,
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: u32,
    pub meaning: Meaning,
    pub mark: Mark,
    pub has_unit: bool,
    /// Of a sum such as `28 + 11`.
    pub first_term: Option<u32>,
}

impl Figure {
    pub fn new(value: u32, meaning: Meaning) -> Self {
        Self { value, meaning, mark: Mark::Bare, has_unit: false, first_term: None }
    }

    pub fn is_bare(self) -> bool {
        self.mark == Mark::Bare && !self.has_unit
    }

    pub fn is_bracketed(self) -> bool {
        matches!(self.mark, Mark::Round | Mark::Square)
    }

    /// Takes what follows the number and belongs to it: `+ 1 = 5`, `/130`, `SP`, `total`.
    /// `is_leading` is whether no name stands before it.
    pub fn read_on(&mut self, tokens: &mut &[Token], is_leading: bool) {
        loop {
            if let Some(rest) = after_skill(tokens).filter(|rest| !is_number_next(rest) && !self.has_unit) {
                (self.meaning, *tokens) = (Meaning::Skill, rest);
            }
            *tokens = match *tokens {
                [Word(unit), rest @ ..] if UNITS.has(unit) && self.meaning != Meaning::Skill => {
                    self.has_unit = true;
                    rest
                }
                // In "skill 7+2" the bonus belongs to the card that gives it.
                [Plus | Sign('+'), Number(bonus), Sign('='), Number(sum), rest @ ..]
                    if self.meaning == Meaning::Skill && self.value + bonus == *sum =>
                {
                    rest
                }
                [Plus, Number(_), rest @ ..] if self.meaning == Meaning::Skill => rest,
                [plus @ (Plus | Sign('+') | Word("plus")), Number(term), rest @ ..]
                    if self.is_sp() && ends_term(rest, is_leading || *plus == Plus) =>
                {
                    self.add(self.value + term, rest)
                }
                [Sign('−' | '-'), Number(term), rest @ ..] if self.is_difference(*term, rest) => {
                    self.add(self.value - term, rest)
                }
                [Sign('='), Number(sum), rest @ ..] if self.first_term.is_some() && *sum == self.value => {
                    rest
                }
                [Word(of), Number(100..), rest @ ..] if english(of) == "of" => {
                    self.meaning = Meaning::Total(Scope::Fleet);
                    rest
                }
                [Sign('/'), Number(100..), rest @ ..] | [Word("out"), Word("of"), Number(_), rest @ ..] => {
                    self.meaning = Meaning::Total(Scope::Fleet);
                    rest
                }
                [Word(link), Word("total" | "all")] if english(link) == "in" => self.totals(&[]),
                [Word(label), rest @ ..] if TOTAL.has(label) && !is_number_next(rest) => self.totals(rest),
                _ => return,
            };
        }
    }

    fn is_sp(self) -> bool {
        matches!(self.meaning, Meaning::Cost | Meaning::Total(_) | Meaning::Penalty)
    }

    /// A dash is a separator too, so only `5 - 2 = 3` and `5 - 2 discount` are differences.
    fn is_difference(self, term: u32, rest: &[Token]) -> bool {
        let Some(difference) = self.value.checked_sub(term).filter(|_| self.is_sp()) else { return false };
        match rest {
            [Sign('='), Number(result), ..] => *result == difference,
            [Word(word), ..] => DISCOUNT.has(word),
            _ => false,
        }
    }

    fn add<'a, 'b>(&mut self, value: u32, mut rest: &'a [Token<'b>]) -> &'a [Token<'b>] {
        (self.first_term, self.value) = (self.first_term.or(Some(self.value)), value);
        while let [Word(word), others @ ..] = rest
            && explains_term(word)
        {
            rest = others;
        }
        rest
    }

    fn totals<'a, 'b>(&mut self, rest: &'a [Token<'b>]) -> &'a [Token<'b>] {
        if self.meaning == Meaning::Cost {
            self.meaning = Meaning::Total(Scope::Either);
        }
        rest
    }
}

/// What follows "skill", "captain skill" or "to captain's skill".
fn after_skill<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<&'a [Token<'b>]> {
    match tokens {
        [Word(word), rest @ ..] if SKILL.has(word) => Some(rest),
        [Word(word), rest @ ..] if BEFORE_SKILL.has(word) => after_skill(rest),
        _ => None,
    }
}

pub fn explains_term(word: &str) -> bool {
    let parts = || word.split('-');
    parts().all(|part| PENALTY.has(part) || DISCOUNT.has(part) || LINKS.has(part))
}

/// In `Kirk 6 + 2 Mines 5` the 2 is no term of a sum. In `Drex 4+1 Worf 3` and `4 + 1 Drex` a name may follow one.
fn ends_term(rest: &[Token], may_lead_name: bool) -> bool {
    match rest {
        [Word("x" | "X"), Word(_), ..] => false,
        [Word(word), ..] => {
            may_lead_name || UNITS.has(word) || explains_term(word) || EACH.has(word) || TOTAL.has(word)
        }
        _ => true,
    }
}

pub fn is_number_next(tokens: &[Token]) -> bool {
    match tokens {
        [Number(_), ..] | [Sign(':' | '=' | '-' | '−' | '+'), Number(_), ..] => true,
        [Brackets(_, inside), ..] => inside.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}
