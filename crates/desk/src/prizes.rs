//! Who picks a prize when: in the order of the final standings.

use crate::{Desk, PlayerId, prelude::*};

impl Desk {
    pub fn has_picked(&self, player: PlayerId) -> bool {
        self.picked.contains(&player)
    }

    /// The best-placed player who has no prize yet, or all who share that rank.
    pub fn next_to_pick(&self) -> Vec<PlayerId> {
        let mut rows = self.ranking().rows;
        rows.retain(|row| !self.has_picked(row.player));
        rows.iter().take_while(|row| row.shares_rank(&rows[0])).map(|row| row.player).collect()
    }

    pub(super) fn judge_prize(&self, player: PlayerId, picked: bool) -> Result<()> {
        self.player(player)?;
        require!(self.finished, "finished", "tournament-not-finished");
        require!(self.has_picked(player) != picked, "unchanged", "tournament-unchanged");
        Ok(())
    }

    pub(super) fn tick_prize(&mut self, player: PlayerId, picked: bool) {
        self.picked.retain(|it| *it != player);
        self.picked.extend(picked.then_some(player));
    }
}
