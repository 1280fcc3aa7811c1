use crate::{BONUS_PER_TOKEN, Sp, prelude::*};

bounded!(Minutes, 1..=600, "mission-a-time-limit");

pub(super) const NO_OR_YES: [&str; 2] = ["no", "yes"];

/// The table's choices, where the scenario prints none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "MissionSettings"))]
pub struct Settings {
    /// `None` is no time limit.
    pub minutes: Option<Minutes>,
    pub fleet_point_base: Sp,
    /// Destroyed ships' tokens count for the end, the objectives and the bonus.
    pub destroyed_tokens_count: bool,
    /// With no token on any ship, objective 2 treats all ships as tied instead of being skipped.
    pub tie_at_zero: bool,
    /// The organiser's ruling, if any, on whether ships in different universes bump.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub bump: Option<bool>,
    /// The same on whether a target lock stays once its two ships are in different universes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub keep_locks: Option<bool>,
    /// The same on whether anomalies are obstacles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub obstacles: Option<bool>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            minutes: Some(Minutes::clamped(60)),
            fleet_point_base: Sp::clamped(130),
            destroyed_tokens_count: false,
            tie_at_zero: false,
            bump: None,
            keep_locks: None,
            obstacles: None,
        }
    }
}

impl Settings {
    /// The settings in a few words. All but the time limit are named only when they are unusual.
    pub fn brief(self) -> Message {
        let limit = self.minutes.map(|minutes| say!("mission-short-limit", minutes));
        let base = self.fleet_point_base;
        let parts = [
            limit.or(Some(say!("mission-no-limit"))),
            (base != Self::default().fleet_point_base).then(|| say!("mission-short-base", base)),
            self.destroyed_tokens_count.then(|| say!("mission-short-destroyed")),
            self.tie_at_zero.then(|| say!("mission-short-zero")),
        ];
        Message::joined(" · ", parts.into_iter().flatten())
    }

    /// Whether the organiser has answered any of the questions that the scenario leaves open.
    pub fn has_answers(self) -> bool {
        self.bump.or(self.keep_locks).or(self.obstacles).is_some()
    }

    /// Each of those questions, with its answer or with whom to ask.
    pub fn answers(self) -> [Message; 3] {
        let word = |answer: Option<bool>| answer.map_or("open", |is_so| NO_OR_YES[usize::from(is_so)]);
        [
            say!("mission-bump", answer = word(self.bump)),
            say!("mission-keep-locks", answer = word(self.keep_locks)),
            say!("mission-obstacles", answer = word(self.obstacles)),
        ]
    }

    /// Each other setting in words.
    pub fn lines(self) -> [Message; 4] {
        [
            self.minutes.map_or(say!("mission-no-limit"), |minutes| say!("mission-limit", minutes)),
            say!("mission-base", base = self.fleet_point_base, bonus = BONUS_PER_TOKEN),
            say!("mission-destroyed-tokens", counted = self.destroyed_tokens_count),
            say!("mission-zero", tied = self.tie_at_zero),
        ]
    }
}
