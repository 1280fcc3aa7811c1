//! From the review to the resolution: the verdict first, then what the table has to do about it.

use crate::{Action, Evening, prelude::*};

/// How far a closed council has got. It is resolved only after the last step, so it can be corrected in any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Step {
    #[default]
    Review,
    Verdict,
    /// Paying, choosing rewards and carrying out the outcome on the board.
    Pay,
    /// The same, when nobody has anything to pay. In older saves it follows `Pay`.
    Board,
    /// In older saves, the warning that another council follows at once.
    Again,
}

impl Evening {
    /// What follows the step that the sitting council is at.
    pub fn next_step(&self) -> Option<Action> {
        let council = self.council.as_ref()?;
        let step = match council.step {
            Step::Review => Step::Verdict,
            Step::Verdict if council.pledges.is_empty() => Step::Board,
            Step::Verdict => Step::Pay,
            Step::Pay | Step::Board | Step::Again => return Some(Action::Resolve),
        };
        Some(Action::GoTo { step })
    }
}
