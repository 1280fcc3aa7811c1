use serde::{Deserialize, Serialize};

use super::Chaos;

/// The table's choices, where the printed rules can be read two ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Settings {
    /// Chaos beyond the point that reached 6 is dropped instead of queued.
    pub drop_overflow: bool,
    /// A Severe Accord crisis bars new Accords at once, not only during the next cycle.
    pub accord_ban_from_now: bool,
}

impl Settings {
    /// Each setting in words.
    pub fn lines(self) -> [String; 2] {
        let ban = if self.accord_ban_from_now { "at once" } else { "with the next cycle" };
        [
            format!(
                "Chaos past {} {}",
                Chaos::MAX,
                if self.drop_overflow { "is dropped" } else { "waits for the council's end" }
            ),
            format!("A ban on Accords starts {ban}"),
        ]
    }
}

impl super::Evening {
    /// The threshold and settings in a few words. The two switches are named only when they are on.
    pub fn brief(&self) -> String {
        let threshold = self.threshold.map_or("not given".into(), |threshold| threshold.to_string());
        let overflow = if self.settings.drop_overflow {
            format!(" · Chaos past {} dropped", Chaos::MAX)
        } else {
            String::new()
        };
        let ban = if self.settings.accord_ban_from_now { " · Accord ban at once" } else { "" };
        format!("Threshold {threshold}{overflow}{ban}")
    }
}
