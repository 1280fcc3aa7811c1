//! What a crisis leaves behind, and what ends it.

use serde::{Deserialize, Serialize};

use super::{Evening, House, Sector};
use crate::{refusal::Refusal, bounded::bounded, text::listed};

bounded!(
    /// How many cycle ends an effect still waits for.
    Cycles, 1..=2, "An effect's count of cycles"
);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Lingering {
    /// For these Houses, whose next turn has not begun.
    InactivePicks {
        houses: Vec<House>,
    },
    InactiveStructures {
        cycles: Cycles,
    },
    NoYield {
        houses: Vec<House>,
    },
    Surcharge {
        cycles: Cycles,
    },
    AccordBan {
        cycles: Cycles,
        from_now: bool,
    },
    OpenWar {
        cycles: Cycles,
    },
    Breach {
        severe: bool,
        sealed_once: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effect {
    /// The number of the council that caused it, from 1. A Breach is known by this.
    pub council: u32,
    pub lingering: Lingering,
}

/// An effect as the main screen tells it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reminder {
    pub council: u32,
    pub sector: Sector,
    pub title: String,
    pub rule: String,
    pub ends: String,
    /// False while it has yet to start.
    pub in_force: bool,
    pub is_breach: bool,
    /// The Houses that it still holds for, if each picks a site.
    pub houses: Vec<House>,
    /// The table's note on it, or the sites that those Houses picked.
    pub note: String,
}

impl Lingering {
    pub(super) fn title(&self) -> String {
        match self {
            Self::InactivePicks { .. } => "Picked sites are inactive",
            Self::InactiveStructures { .. } => "Structures down",
            Self::NoYield { .. } => "Lost production",
            Self::Surcharge { .. } => "Accords cost more",
            Self::AccordBan { .. } => "No new Accords",
            Self::OpenWar { .. } => "Open War",
            Self::Breach { severe: true, .. } => "Breach, radius 3",
            Self::Breach { severe: false, .. } => "Breach, radius 1",
        }
        .into()
    }

    pub(super) fn houses(&self) -> &[House] {
        match self {
            Self::InactivePicks { houses } | Self::NoYield { houses } => houses,
            _ => &[],
        }
    }

    pub(super) fn houses_mut(&mut self) -> Option<&mut Vec<House>> {
        match self {
            Self::InactivePicks { houses } | Self::NoYield { houses } => Some(houses),
            _ => None,
        }
    }

    pub(super) fn cycles_mut(&mut self) -> Option<&mut Cycles> {
        match self {
            Self::InactiveStructures { cycles }
            | Self::Surcharge { cycles }
            | Self::AccordBan { cycles, .. }
            | Self::OpenWar { cycles } => Some(cycles),
            Self::InactivePicks { .. } | Self::NoYield { .. } | Self::Breach { .. } => None,
        }
    }

    /// Counts the end of a cycle, and says whether the effect lasts.
    pub(super) fn outlasts_cycle(&mut self) -> bool {
        self.cycles_mut().is_none_or(|cycles| std::mem::replace(cycles, Cycles::MIN) > Cycles::MIN)
    }
}

pub(super) fn until(cycles: Cycles) -> String {
    format!("Until the end of {} cycle", if cycles == Cycles::MIN { "this" } else { "the next" })
}

impl Evening {
    fn lingering(&self) -> impl Iterator<Item = &Lingering> {
        self.effects.iter().map(|effect| &effect.lingering)
    }

    pub(crate) fn waits_on_cycle(&self) -> bool {
        use Lingering::*;
        self.lingering()
            .any(|effect| !matches!(effect, InactivePicks { .. } | NoYield { .. } | Breach { .. }))
    }

    pub(crate) fn waits_on_production(&self) -> bool {
        self.lingering().any(|effect| matches!(effect, Lingering::NoYield { .. }))
    }

    pub(crate) fn waits_on_turn(&self, house: House) -> bool {
        self.lingering()
            .any(|effect| matches!(effect, Lingering::InactivePicks { houses } if houses.contains(&house)))
    }

    /// Whether that council's Breach is Severe, and whether the next passed seal closes it.
    pub(super) fn breach(&self, council: u32) -> Result<(bool, bool), Refusal> {
        let found = self.effects.iter().find_map(|effect| match effect.lingering {
            Lingering::Breach { severe, sealed_once } if effect.council == council => {
                Some((severe, sealed_once || !severe))
            }
            _ => None,
        });
        found.ok_or_else(|| Refusal::new("breach", format!("Council {council} left no open Breach.")))
    }

    pub fn reminders(&self) -> Vec<Reminder> {
        let surcharges =
            self.lingering().filter(|effect| matches!(effect, Lingering::Surcharge { .. })).count();
        let wars = self.lingering().filter(|effect| matches!(effect, Lingering::OpenWar { .. })).count();
        self.effects.iter().map(|effect| self.reminder(effect, surcharges, wars)).collect()
    }

    fn note_on(&self, effect: &Effect) -> String {
        let Ok(record) = self.record(effect.council) else { return String::new() };
        let pick = |house: &House| {
            let site = record.pick(*house);
            (!site.is_empty()).then(|| format!("{}: {site}", self.house_name(*house)))
        };
        match effect.lingering.houses() {
            [] => record.note.to_string(),
            houses => houses.iter().filter_map(pick).collect::<Vec<_>>().join(" · "),
        }
    }

    fn reminder(&self, effect: &Effect, surcharges: usize, wars: usize) -> Reminder {
        let names = |houses: &[House]| {
            listed(&houses.iter().map(|house| self.house_name(*house)).collect::<Vec<_>>())
        };
        let told = |sector, rule: &str, ends: String| Reminder {
            council: effect.council,
            sector,
            title: effect.lingering.title(),
            rule: rule.into(),
            ends,
            in_force: true,
            is_breach: false,
            houses: effect.lingering.houses().to_vec(),
            note: self.note_on(effect),
        };
        match effect.lingering {
            Lingering::InactivePicks { ref houses } => told(
                Sector::Forge,
                &format!("The picked structure or production site is inactive for {}.", names(houses)),
                "Until that House's next turn begins".into(),
            ),
            Lingering::InactiveStructures { cycles } => told(
                Sector::Forge,
                "Every player-built structure is inactive, as are routes, Waylines and movement that relies on structures.",
                until(cycles),
            ),
            Lingering::NoYield { ref houses } => told(
                Sector::Forge,
                &format!(
                    "For that step only, one picked production site yields nothing for {}.",
                    names(houses)
                ),
                "Pick in the next Production step".into(),
            ),
            Lingering::Surcharge { cycles } => {
                let sum = if surcharges > 1 {
                    format!(" These costs add up: {surcharges} in all.")
                } else {
                    String::new()
                };
                let rule =
                    "Only the proposer pays: 1 more Influence for every new Accord. Active Accords stay.";
                told(Sector::Accord, &format!("{rule}{sum}"), until(cycles))
            }
            Lingering::AccordBan { cycles, from_now } => {
                let in_force = from_now || cycles == Cycles::MIN;
                let ends = if in_force {
                    until(cycles)
                } else {
                    "Starts with the next cycle, and ends with it".into()
                };
                let rule =
                    "No new Accord can be formed. Normal trade and diplomacy give no passive Influence.";
                Reminder { in_force, ..told(Sector::Accord, rule, ends) }
            }
            Lingering::OpenWar { cycles } => {
                let rule = "In each House Turn, the first attack that hits gains +1 weapon damage before Armor; a miss \
                            does not use it up. Any character Downed in Open War starts with Med Flag 2.";
                let once = if wars > 1 { " Open War does not stack." } else { "" };
                told(Sector::Conflict, &format!("{rule}{once}"), until(cycles))
            }
            Lingering::Breach { severe, sealed_once } => {
                let (insight, cost) = if severe {
                    (13, "Any failed check costs 1 wound.")
                } else {
                    (11, "Failure costs no wound.")
                };
                let rule = format!(
                    "Inside, special movement, Reveal and Relic activation need Insight {insight}, or are cancelled. \
                     An adjacent character seals with a Command and Insight {insight}. {cost}"
                );
                let seals =
                    format!("Until sealed: {} of {}", u8::from(sealed_once), if severe { 2 } else { 1 });
                Reminder { is_breach: true, ..told(Sector::Veil, &rule, seals) }
            }
        }
    }
}
