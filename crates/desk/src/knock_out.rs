//! A final by knock-out, in ordinary rounds. No official rule was found for one, so all of this is our ruling.

use crate::tie_breaks::{players_of, split};
use crate::{Desk, MAX_PLAYERS, Pairing, PlayerId, Round, Standing, event::BattleRound, prelude::*};

/// How many players a final, or one of its rounds, has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Top {
    Two = 2,
    Four = 4,
    Eight = 8,
}

impl Top {
    pub const ALL: [Self; 3] = [Self::Two, Self::Four, Self::Eight];

    pub fn count(self) -> usize {
        self as usize
    }

    fn holding(players: usize) -> Self {
        Self::ALL.into_iter().find(|top| top.count() >= players).unwrap_or(Self::Eight)
    }

    pub fn round_name(self) -> Message {
        match self {
            Self::Two => say!("tournament-final"),
            Self::Four => say!("tournament-semi-finals"),
            Self::Eight => say!("tournament-quarter-finals"),
        }
    }
}

/// How far a player has come in the final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reach {
    Won,
    Reached(Top),
}

impl Reach {
    pub(super) fn in_words(self) -> Message {
        match self {
            Self::Won => say!("tournament-won-final"),
            Self::Reached(Top::Two) => say!("tournament-reached-final"),
            Self::Reached(Top::Four) => say!("tournament-reached-semi-finals"),
            Self::Reached(Top::Eight) => say!("tournament-reached-quarter-finals"),
        }
    }
}

impl Round {
    /// Which round of the final this is, if any.
    pub fn stage(&self) -> Option<Top> {
        (!self.seeds.is_empty()).then(|| Top::holding(self.seats().count()))
    }

    fn sends_on(&self, player: PlayerId) -> bool {
        self.bye == Some(player)
            || self.tables.iter().any(|table| table.outcome.is_some_and(|it| it.winner == player))
    }
}

pub(super) fn before_final(rounds: &[Round]) -> &[Round] {
    &rounds[..rounds.iter().take_while(|round| round.stage().is_none()).count()]
}

/// Those who are here, from the best, and how many of them the final takes.
pub(super) struct Cut {
    rows: Vec<Standing>,
    places: usize,
}

impl Cut {
    /// The tie for the last place, and if wanted those that only change who meets whom.
    pub(super) fn ties(&self, with_seeds: bool) -> Vec<Vec<Standing>> {
        let (mut ties, mut start) = (Vec::new(), 0);
        for level in self.rows.chunk_by(Standing::shares_rank) {
            let end = start + level.len();
            if start < self.places && (end > self.places || with_seeds && self.places > 2) {
                ties.push(level.to_vec());
            }
            start = end;
        }
        ties
    }
}

impl Desk {
    pub fn is_in_final(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.stage().is_some())
    }

    /// Whether the round after these belongs to the final. One that has begun goes on, whatever the settings say.
    pub(super) fn final_follows(&self, played: &[Round]) -> bool {
        let is_due = self.plan.finalists.is_some() && played.len() >= self.rounds_to_play();
        played.last().is_some_and(|last| is_due || last.stage().is_some())
    }

    pub fn is_final_next(&self) -> bool {
        self.final_follows(&self.rounds)
    }

    /// The final's next round, if it has the players for one.
    pub fn next_stage(&self) -> Option<Top> {
        let left = self.is_final_next().then(|| self.left_after(&self.rounds, 0).len())?;
        (left >= 2).then(|| Top::holding(left))
    }

    /// Whether the final is due, and its first round can still be drawn.
    pub(super) fn is_at_cut(&self) -> bool {
        let played = before_final(&self.rounds);
        self.final_follows(played)
            && played.iter().all(Round::is_complete)
            && self.rounds[played.len()..].iter().all(|round| round.results_in() == 0)
    }

    /// With too few players, the final is the next smaller one.
    pub(super) fn cut_after(&self, played: &[Round]) -> Cut {
        let (mut rows, _) = self.standings_by_dice(played);
        rows.retain(|row| !self.is_away(row.player));
        let most = self.plan.finalists.map_or(0, Top::count).min(rows.len());
        Cut { rows, places: Top::ALL.map(Top::count).into_iter().rfind(|it| *it <= most).unwrap_or(0) }
    }

    /// Those who play on, from the best seed. Lots order level seeds, as they do level players in any round.
    fn left_after(&self, played: &[Round], draw: u16) -> Vec<PlayerId> {
        if let Some(last) = played.last().filter(|last| last.stage().is_some()) {
            return last
                .seeds
                .iter()
                .copied()
                .filter(|it| last.sends_on(*it) && !self.is_away(*it))
                .collect();
        }
        let Cut { mut rows, places } = self.cut_after(played);
        self.order_by_lot(&mut rows, draw);
        players_of(&rows[..places])
    }

    /// The best seed meets the lowest. If someone has left, the best seed has nobody to play.
    pub(super) fn final_pairing(&self, played: &[Round], draw: u16) -> Pairing {
        let seeds = self.left_after(played, draw);
        let (bye, playing) = seeds.split_at(seeds.len() % 2);
        let games = playing.iter().zip(playing.iter().rev()).take(playing.len() / 2);
        let tables = games.map(|(best, lowest)| [*best, *lowest]).collect();
        Pairing { tables, bye: bye.first().copied(), seeds }
    }

    pub(super) fn check_final_can_be_drawn(&self, round: BattleRound) -> Result<()> {
        let played = self.rounds_before(round);
        if !self.final_follows(played) {
            return Ok(());
        }
        require!(self.left_after(played, 0).len() >= 2, "players", "tournament-final-too-few");
        let is_first = before_final(played).len() == played.len();
        let is_clear = !is_first || self.cut_after(played).ties(false).is_empty();
        require!(is_clear, "tie", "tournament-cut-is-tied");
        Ok(())
    }

    /// A later round of the final was drawn from this table's winner, who therefore stays.
    pub(super) fn check_same_player_goes_on(
        &self,
        round: BattleRound,
        players: [PlayerId; 2],
        loser: Option<PlayerId>,
    ) -> Result<()> {
        let is_drawn_from = self.round(round)?.stage().is_some() && self.latest(round).is_err();
        let is_same = self.meeting(round, players)?.1.outcome.map(|it| it.loser) == loser;
        require!(!is_drawn_from || is_same, "final", "tournament-final-went-on", next = round.get() + 1);
        Ok(())
    }

    /// The standings with the finalists on top, by how far they came and then as they stood before.
    pub(super) fn placings(&self, rounds: &[Round]) -> Vec<Standing> {
        let (played, last_rounds) = rounds.split_at(before_final(rounds).len());
        let (mut rows, _) = self.standings_by_dice(played);
        let Some(last) = last_rounds.last() else { return rows };
        let last_seat =
            |player| last_rounds.iter().enumerate().rfind(|(_, it)| it.seats().any(|it| it == player));
        // In each round: knocked out, then still playing or gone home unbeaten, then through.
        let progress = |player| {
            last_seat(player).map_or(0, |(at, round)| {
                let is_playing = round.table_of(player).is_some_and(|(_, table)| table.is_open());
                let is_through = round.sends_on(player);
                let is_in = is_through && !self.has_dropped(player);
                1 + 3 * at + usize::from(is_playing || is_through) + usize::from(is_in)
            })
        };
        split(&mut rows, &|row| progress(row.player) * (MAX_PLAYERS + 1) + MAX_PLAYERS - row.rank);
        for alike in rows.chunk_by_mut(|a, b| progress(a.player) == progress(b.player)) {
            let is_alone = alike.len() == 1;
            for row in alike {
                let Some((_, round)) = last_seat(row.player) else { continue };
                let has_won = is_alone && row.rank == 1 && last.is_complete() && last.sends_on(row.player);
                row.reach = Some(if has_won {
                    Reach::Won
                } else {
                    Reach::Reached(Top::holding(round.seats().count()))
                });
                row.tie_break = row.tie_break.filter(|_| !is_alone);
            }
        }
        rows
    }
}
