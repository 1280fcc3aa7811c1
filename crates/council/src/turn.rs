//! Where play stands in its cycle. Tables enter only some turns, so this counts what is said and what is certain.

use crate::{Action, Evening, House, Lingering, Ruling, prelude::*};

/// The last point of play that is known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    #[default]
    Unknown,
    Of {
        house: House,
    },
    /// The table entered a cycle's end.
    CycleEnded,
    /// A council between two cycles counted the end, which the table may yet enter.
    EndCounted,
    /// Play has gone on since such a council, so the next end that is entered is a new one.
    Resumed,
}

impl Evening {
    /// Whether any effect waits on turns or cycles. Nobody need enter them otherwise.
    pub fn counts_turns(&self) -> bool {
        self.waits_on_cycle() || self.waits_on_turns()
    }

    /// Whether it matters whose turn it is, and not only when the cycle ends.
    pub fn waits_on_turns(&self) -> bool {
        self.seats().any(|house| self.waits_on_turn(house))
    }

    /// The last known point, unless a council has met since, in who knows which turn.
    pub fn current_turn(&self) -> Turn {
        if self.councils_since_turn == 0 { self.turn } else { Turn::Unknown }
    }

    /// The House that plays next, if that is known and matters.
    pub fn next_turn(&self) -> Option<House> {
        let is_known = self.current_turn() != Turn::Unknown && self.counts_turns() && !self.over;
        self.yet_to_play().chain(self.seats()).next().filter(|_| is_known)
    }

    /// What moves play on: the next turn, or the cycle's end after the last House or where no turn matters.
    pub fn next_moment(&self) -> Option<Action> {
        if !self.waits_on_turns() {
            return self.waits_on_cycle().then_some(Action::EndCycle);
        }
        let house = self.next_turn()?;
        Some(self.yet_to_play().next().map_or(Action::EndCycle, |_| Action::BeginTurn { house }))
    }

    /// The Houses whose turns follow the last known point in its cycle.
    fn yet_to_play(&self) -> impl Iterator<Item = House> + use<> {
        self.seats().skip(match self.turn {
            Turn::Unknown => self.houses.len(),
            Turn::Of { house } => self.place(house) + 1,
            Turn::CycleEnded | Turn::EndCounted | Turn::Resumed => 0,
        })
    }

    /// Whether nothing that was entered shows that a turn has been played since a cycle's end.
    fn may_be_at_cycle_end(&self) -> bool {
        matches!(self.current_turn(), Turn::CycleEnded | Turn::EndCounted | Turn::Resumed)
    }

    /// A ruling that these turns came after the last known point. That frees nothing of a later council.
    fn having_played(&self, turns: Vec<House>) -> Ruling {
        let spared = if turns.is_empty() { 0 } else { self.councils_since_turn };
        Ruling { turns, spared, ..Ruling::default() }
    }

    /// A cycle's end, with the turns that must have come before it.
    pub(super) fn cycle_end(&self) -> Ruling {
        Ruling { ends_cycle: Some(true), ..self.having_played(self.yet_to_play().collect()) }
    }

    /// An end that is entered straight after a council between cycles is that council's, unless the table says otherwise.
    pub(super) fn entered_cycle_end(&self) -> Ruling {
        match self.current_turn() {
            Turn::EndCounted => Ruling { ends_cycle: Some(false), ..Ruling::default() },
            _ => self.cycle_end(),
        }
    }

    /// The turns that must have come before this House's in the same cycle, though nobody entered them.
    pub(super) fn turns_before(&self, house: House) -> Ruling {
        self.having_played(self.yet_to_play().filter(|it| self.place(*it) < self.place(house)).collect())
    }

    /// The cycle's end that the sitting council brings, unless it is mid-cycle or the end is counted already.
    pub(super) fn cycle_end_of_council(&self) -> Ruling {
        match &self.council {
            Some(it) if it.between_cycles && (it.new_end || !self.may_be_at_cycle_end()) => self.cycle_end(),
            _ => Ruling::default(),
        }
    }

    /// Format 1 kept no ruling, and every end counted.
    pub(super) fn end_cycle(&mut self, ruling: Option<&Ruling>) {
        self.catch_up(ruling);
        if ruling.is_none_or(|ruling| ruling.ends_cycle != Some(false)) {
            self.passed.cycles = [self.past.len(), self.passed.cycles[0]];
            self.effects.retain_mut(|effect| effect.lingering.outlasts_cycle());
        }
        self.reach(if self.council.is_some() { Turn::EndCounted } else { Turn::CycleEnded });
    }

    /// Places a council in the cycle, before its own effects begin.
    pub(super) fn place_council(&mut self, between_cycles: bool, ruling: Option<&Ruling>) {
        if ruling.is_some_and(|ruling| ruling.ends_cycle == Some(true)) {
            self.end_cycle(ruling);
        } else if !between_cycles {
            self.councils_since_turn += usize::from(self.turn != Turn::Unknown);
        } else if self.current_turn() != Turn::CycleEnded || !self.counts_turns() {
            // With nothing to wait for, the end that the table last entered may be long past.
            self.reach(Turn::EndCounted);
        }
    }

    /// Some other play was entered.
    pub(super) fn resume(&mut self) {
        if self.turn == Turn::EndCounted {
            self.turn = Turn::Resumed;
        }
    }

    pub(super) fn begin_turn(&mut self, house: House, ruling: Option<&Ruling>) {
        self.catch_up(ruling);
        self.free_picks(house, self.past.len());
        self.reach(Turn::Of { house });
    }

    pub(super) fn reach(&mut self, turn: Turn) {
        (self.turn, self.councils_since_turn) = (turn, 0);
    }

    fn catch_up(&mut self, ruling: Option<&Ruling>) {
        let Some(Ruling { turns, spared, .. }) = ruling else { return };
        for house in turns {
            self.free_picks(*house, self.past.len().saturating_sub(*spared));
        }
    }

    /// A House's turn has begun since the first so many councils.
    fn free_picks(&mut self, house: House, councils: usize) {
        let passed = &mut self.passed.turns[house.index()];
        *passed = councils.max(*passed);
        let is_every_council = councils == self.past.len();
        self.effects.retain_mut(|effect| match &mut effect.lingering {
            Lingering::InactivePicks { houses }
                if is_every_council || effect.council as usize <= councils =>
            {
                houses.retain(|other| *other != house);
                !houses.is_empty()
            }
            _ => true,
        });
    }
}
