use serde::{Deserialize, Serialize};

use super::Sp;
use crate::bounded::bounded;

bounded!(Minutes, 1..=600, "The time limit in minutes");

/// The table's choices, where the scenario prints none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// `None` is no time limit.
    pub minutes: Option<Minutes>,
    pub fleet_point_base: Sp,
    /// Destroyed ships' tokens count for the end, the objectives and the bonus.
    pub destroyed_tokens_count: bool,
    /// With no token on any ship, objective 2 treats all ships as tied instead of being skipped.
    pub tie_at_zero: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            minutes: Some(Minutes::clamped(60)),
            fleet_point_base: Sp::clamped(130),
            destroyed_tokens_count: false,
            tie_at_zero: false,
        }
    }
}

impl Settings {
    /// The settings in a few words. The two switches are named only when they are on.
    pub fn brief(self) -> String {
        let limit = self.minutes.map_or("No time limit".into(), |minutes| format!("{minutes} min"));
        let destroyed = if self.destroyed_tokens_count { " · destroyed ships count" } else { "" };
        format!(
            "{limit} · base {}{destroyed}{}",
            self.fleet_point_base,
            if self.tie_at_zero { " · tie at zero" } else { "" }
        )
    }

    /// Each setting in words.
    pub fn lines(self) -> [String; 4] {
        [
            self.minutes.map_or("No time limit".into(), |minutes| format!("{minutes}-minute time limit")),
            format!("Fleet Point base {}", self.fleet_point_base),
            format!(
                "Destroyed ships' tokens {}",
                if self.destroyed_tokens_count { "count" } else { "do not count" }
            ),
            format!(
                "With no tokens, objective 2 is {}",
                if self.tie_at_zero { "a tie at zero" } else { "skipped" }
            ),
        ]
    }
}
