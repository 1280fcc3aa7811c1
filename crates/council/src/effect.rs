//! What a crisis leaves behind, and what ends it.

use crate::{Evening, House, Sector, prelude::*};

bounded!(
    /// How many cycle ends an effect still waits for.
    Cycles, 1..=2, "effect-number-cycles"
);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reminder {
    pub council: u32,
    pub sector: Sector,
    pub title: Message,
    pub rule: Message,
    pub ends: Message,
    /// False while it has yet to start.
    pub in_force: bool,
    pub is_breach: bool,
    /// The Houses that it still holds for, if each picks a site.
    pub houses: Vec<House>,
    /// The table's note on it, or the sites that those Houses picked.
    pub note: Message,
}

impl Lingering {
    pub(super) fn title(&self) -> Message {
        match self {
            Self::InactivePicks { .. } => say!("effect-picks"),
            Self::InactiveStructures { .. } => say!("effect-structures"),
            Self::NoYield { .. } => say!("effect-no-yield"),
            Self::Surcharge { .. } => say!("effect-surcharge"),
            Self::AccordBan { .. } => say!("effect-ban"),
            Self::OpenWar { .. } => say!("effect-war"),
            Self::Breach { severe, .. } => say!("effect-breach", radius = if *severe { 3 } else { 1 }),
        }
    }

    /// What every check at a Breach needs.
    pub fn insight(&self) -> Option<Message> {
        let Self::Breach { severe, .. } = *self else { return None };
        Some(say!("effect-insight", insight = insight(severe)))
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

fn insight(is_severe: bool) -> u8 {
    if is_severe { 13 } else { 11 }
}

pub(super) fn until(cycles: Cycles) -> Message {
    if cycles == Cycles::MIN { say!("effect-until-this-cycle") } else { say!("effect-until-next-cycle") }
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
    pub(super) fn breach(&self, council: u32) -> Result<(bool, bool)> {
        let found = self.effects.iter().find_map(|effect| match effect.lingering {
            Lingering::Breach { severe, sealed_once } if effect.council == council => {
                Some((severe, sealed_once || !severe))
            }
            _ => None,
        });
        found.ok_or_else(|| refusal!("breach", "effect-no-open-breach", council))
    }

    pub fn reminders(&self) -> Vec<Reminder> {
        let surcharges =
            self.lingering().filter(|effect| matches!(effect, Lingering::Surcharge { .. })).count();
        let wars = self.lingering().filter(|effect| matches!(effect, Lingering::OpenWar { .. })).count();
        self.effects.iter().map(|effect| self.reminder(effect, surcharges, wars)).collect()
    }

    fn note_on(&self, effect: &Effect) -> Message {
        let Ok(record) = self.record(effect.council) else { return Message::default() };
        let houses = effect.lingering.houses();
        let pick = |house: &House| {
            let site = record.pick(*house);
            (!site.is_empty()).then(|| say!("effect-pick-of", house = self.house_name(*house), site))
        };
        let picks: Vec<Message> = houses.iter().filter_map(pick).collect();
        match (houses, &picks[..]) {
            ([], _) => Message::verbatim(&record.note),
            (_, []) => Message::default(),
            _ => Message::joined(" · ", picks),
        }
    }

    fn reminder(&self, effect: &Effect, surcharges: usize, wars: usize) -> Reminder {
        let held: Vec<House> =
            self.seats().filter(|house| effect.lingering.houses().contains(house)).collect();
        let houses = || self.house_names(held.iter().copied());
        let told = |sector, rule, ends| Reminder {
            council: effect.council,
            sector,
            title: effect.lingering.title(),
            rule,
            ends,
            in_force: true,
            is_breach: matches!(effect.lingering, Lingering::Breach { .. }),
            houses: held.clone(),
            note: self.note_on(effect),
        };
        match effect.lingering {
            Lingering::InactivePicks { .. } => {
                told(Sector::Forge, say!("effect-picks-rule", houses = houses()), say!("effect-until-turn"))
            }
            Lingering::InactiveStructures { cycles } => {
                told(Sector::Forge, say!("effect-structures-rule"), until(cycles))
            }
            Lingering::NoYield { .. } => {
                let rule = say!("effect-no-yield-rule", houses = houses());
                told(Sector::Forge, rule, say!("effect-at-production"))
            }
            Lingering::Surcharge { cycles } => {
                told(Sector::Accord, say!("effect-surcharge-rule", surcharges), until(cycles))
            }
            Lingering::AccordBan { cycles, from_now } => {
                let in_force = from_now || cycles == Cycles::MIN;
                let ends = if in_force { until(cycles) } else { say!("effect-during-next-cycle") };
                Reminder { in_force, ..told(Sector::Accord, say!("effect-ban-rule"), ends) }
            }
            Lingering::OpenWar { cycles } => {
                told(Sector::Conflict, say!("effect-war-rule", wars), until(cycles))
            }
            Lingering::Breach { severe, sealed_once } => {
                let (insight, needed) = (insight(severe), if severe { 2 } else { 1 });
                let seals = say!("effect-until-sealed", passed = u8::from(sealed_once), needed);
                told(Sector::Veil, say!("effect-breach-rule", insight, severe), seals)
            }
        }
    }
}
