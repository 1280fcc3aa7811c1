//! Where play stands in its cycle, as far as the table has said.

use serde::{Deserialize, Serialize};

use super::{Action, Evening, House, Lingering, Ruling};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    #[default]
    Unknown,
    Of {
        house: House,
    },
    /// The table has entered a cycle's end, and no turn since.
    CycleEnded,
    /// A council between two cycles has counted the end, so entering that end as well changes nothing.
    EndCounted,
}

impl Evening {
    /// Whether any effect waits on turns or cycles. Nobody need enter them otherwise.
    pub fn counts_turns(&self) -> bool {
        self.waits_on_cycle() || self.seats().any(|house| self.waits_on_turn(house))
    }

    /// The House that plays next, if that is known and matters.
    pub fn next_turn(&self) -> Option<House> {
        let next = match self.turn {
            Turn::Unknown => return None,
            Turn::Of { house } => self.seats().find(|next| *next > house),
            Turn::CycleEnded | Turn::EndCounted => None,
        };
        self.counts_turns().then(|| next.unwrap_or(House::MIN))
    }

    /// What moves play on: the next turn, or after the last House the cycle's end.
    pub fn next_moment(&self) -> Option<Action> {
        let house = self.next_turn()?;
        let ends_cycle = house == House::MIN && matches!(self.turn, Turn::Of { .. });
        Some(if ends_cycle { Action::EndCycle } else { Action::BeginTurn { house } })
    }

    /// Whether a council between cycles would take an end that the table entered earlier for its own,
    /// and so leave an older effect standing.
    pub fn shares_cycle_end(&self) -> bool {
        self.council.as_ref().is_some_and(|council| council.between_cycles)
            && self.turn == Turn::CycleEnded
            && self.counts_turns()
    }

    /// A cycle's end, with the turns that must have come before it.
    pub(super) fn cycle_end(&self) -> Ruling {
        let must_have_played = |next: &House| match self.turn {
            Turn::Unknown | Turn::EndCounted => false,
            Turn::Of { house } => *next > house,
            Turn::CycleEnded => true,
        };
        Ruling {
            ends_cycle: Some(self.turn != Turn::EndCounted),
            turns: self.seats().filter(must_have_played).collect(),
            ..Ruling::default()
        }
    }

    /// The turns that must have come before this House's in the same cycle, though nobody entered them.
    pub(super) fn turns_before(&self, house: House) -> Vec<House> {
        let was_passed_over = |other: &House| match self.turn {
            Turn::Unknown => false,
            // A council since that turn may have met in any later one, whose House then keeps its pick.
            Turn::Of { house: last } => *other > last && self.passed.turns[last.index()] == self.past.len(),
            Turn::CycleEnded | Turn::EndCounted => true,
        };
        self.seats().take(house.index()).filter(was_passed_over).collect()
    }

    /// The cycle's end that the sitting council brings, unless it is mid-cycle or the end is counted already.
    pub(super) fn cycle_end_of_council(&self) -> Ruling {
        let is_between = self.council.as_ref().is_some_and(|council| council.between_cycles);
        if is_between && !self.is_between_cycles() { self.cycle_end() } else { Ruling::default() }
    }

    fn is_between_cycles(&self) -> bool {
        matches!(self.turn, Turn::CycleEnded | Turn::EndCounted)
    }

    /// Format 1 kept no ruling, and every end counted.
    pub(super) fn end_cycle(&mut self, ruling: Option<&Ruling>) {
        self.catch_up(ruling);
        if ruling.is_none_or(|ruling| ruling.ends_cycle != Some(false)) {
            self.passed.cycles = [self.past.len(), self.passed.cycles[0]];
            self.effects.retain_mut(|effect| effect.lingering.outlasts_cycle());
        }
        self.turn = if self.council.is_some() { Turn::EndCounted } else { Turn::CycleEnded };
    }

    /// Places a council in the cycle, before its own effects begin.
    pub(super) fn place_council(&mut self, between_cycles: bool, ruling: Option<&Ruling>) {
        if ruling.is_some_and(|ruling| ruling.ends_cycle == Some(true)) {
            self.end_cycle(ruling);
        } else if between_cycles != self.is_between_cycles() {
            self.turn = if between_cycles { Turn::CycleEnded } else { Turn::Unknown };
        }
    }

    /// Play has gone on. With nothing to wait for, the table enters no turns, so the last one says nothing.
    pub(super) fn lose_count(&mut self) {
        let may_be_at_that_end = self.council.is_some() && self.is_between_cycles();
        self.turn = match (self.counts_turns(), may_be_at_that_end) {
            (true, false) => self.turn,
            // The track has filled anew, perhaps a whole cycle later, which the table must be able to say.
            (true, true) => Turn::CycleEnded,
            (false, false) => Turn::Unknown,
            // That end may be long past, so the table may yet enter the one at which this council meets.
            (false, true) => Turn::EndCounted,
        };
    }

    /// Begins the turns that a ruling says have come.
    pub(super) fn catch_up(&mut self, ruling: Option<&Ruling>) {
        ruling.iter().flat_map(|ruling| &ruling.turns).for_each(|house| self.begin_turn(*house));
    }

    pub(super) fn begin_turn(&mut self, house: House) {
        self.turn = Turn::Of { house };
        self.passed.turns[house.index()] = self.past.len();
        self.effects.retain_mut(|effect| match &mut effect.lingering {
            Lingering::InactivePicks { houses } => {
                houses.retain(|other| *other != house);
                !houses.is_empty()
            }
            _ => true,
        });
    }
}
