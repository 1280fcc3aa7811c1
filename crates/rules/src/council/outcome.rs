//! The eight ways that a council can end.

use serde::{Deserialize, Serialize};

use super::{Council, Evening, House, Lingering, Sector, Settings, effect::Cycles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub sector: Sector,
    pub contained: bool,
}

/// What resolving a council decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolution {
    pub outcome: Outcome,
    pub effects: Vec<Lingering>,
    /// The council that follows at once, if it had met already and Undo took it away.
    pub next: Option<Council>,
}

impl Outcome {
    pub fn name(self) -> String {
        format!("{} {}", self.sector.name(), if self.contained { "contained" } else { "Severe" })
    }

    /// A line to weigh while the sand runs.
    pub fn stake(self) -> &'static str {
        match (self.sector, self.contained) {
            (Sector::Forge, true) => "each House idles one structure or site",
            (Sector::Forge, false) => "all structures and routes stop",
            (Sector::Accord, true) => "new Accords cost 1 more Influence",
            (Sector::Accord, false) => "all Accords end, and new ones are barred",
            (Sector::Conflict, true) => "each House may shift one character",
            (Sector::Conflict, false) => "Open War through the next cycle",
            (Sector::Veil, true) => "a radius 1 Breach, Insight 11",
            (Sector::Veil, false) => "a radius 3 Breach, Insight 13, wounds",
        }
    }

    /// What it brings, as the verdict says it.
    pub fn sequel(self) -> &'static str {
        match (self.sector, self.contained) {
            (Sector::Forge, true) => "Each House loses the use of one site, until its next turn.",
            (Sector::Forge, false) => "Every structure and route stops, and production suffers.",
            (Sector::Accord, true) => "The Accords hold, but new ones cost more for a while.",
            (Sector::Accord, false) => "Every Accord ends, and new ones are barred for a while.",
            (Sector::Conflict, true) => "There is no war. Each House may shift one character.",
            (Sector::Conflict, false) => "It is Open War, to the end of the next cycle.",
            (Sector::Veil, true) => "Only a small Breach opens, and one seal will close it.",
            (Sector::Veil, false) => "A wide Breach opens. It wounds, and takes two seals.",
        }
    }

    /// What the table does on the board, step by step. It falls on every House.
    pub fn checklist(self, settings: Settings) -> &'static [&'static str] {
        const END_ACCORDS: &str = "End every active Accord. Nobody gains Breach or Uphold rewards.";
        const RETURN_COMMITMENTS: &str = "Return unresolved commitments to their owners.";
        match (self.sector, self.contained) {
            (Sector::Forge, true) => &[
                "Each House picks one structure or production site that it controls.",
                "Mark each pick inactive until that House's own next turn begins.",
            ],
            (Sector::Forge, false) => &[
                "Mark every player-built structure inactive, to the end of the next cycle.",
                "Routes, Waylines and movement that relies on structures are inactive too.",
                "Pick nothing yet. During the next Production step, each House picks one production site that it controls, which yields nothing.",
            ],
            (Sector::Accord, true) => &[
                "Leave every active Accord in place.",
                "To the end of the next cycle, whoever proposes a new Accord pays 1 more Influence.",
            ],
            (Sector::Accord, false) if settings.accord_ban_from_now => &[
                END_ACCORDS,
                RETURN_COMMITMENTS,
                "From now to the end of the next cycle no new Accord can be formed, and normal trade and diplomacy give no passive Influence.",
            ],
            (Sector::Accord, false) => &[
                END_ACCORDS,
                RETURN_COMMITMENTS,
                "During the next cycle no new Accord can be formed, and normal trade and diplomacy give no passive Influence.",
            ],
            (Sector::Conflict, true) => &[
                "Each House may shift one standing character by up to 2 coordinates.",
                "The shift is movement only: no attack, reaction, claim or interaction.",
            ],
            (Sector::Conflict, false) => &[
                "Open War lasts to the end of the next cycle: the first successful attack of each House Turn gains +1 weapon damage before Armor.",
                "A character Downed during Open War starts with Med Flag 2.",
            ],
            (Sector::Veil, true) => &[
                "Mark a Breach of radius 1 at the centre.",
                "Inside it, special movement, Reveal and Relic activation need Insight 11. One passed seal closes it.",
            ],
            (Sector::Veil, false) => &[
                "Mark a Breach of radius 3 at the centre.",
                "Every check is Insight 13, and a failed one costs 1 wound. Two passed seals close it.",
            ],
        }
    }

    /// Whether each House picks something at once, which one with nothing to pick skips.
    pub fn has_pick(self) -> bool {
        self.sector == Sector::Forge && self.contained
    }

    pub fn rewards(self, council: &Council, house: House) -> bool {
        self.contained && council.points(house) > 0
    }
}

impl Evening {
    /// How the sitting council would end if it were resolved now.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { sector: self.council.as_ref()?.sector?, contained: self.outlook()?.contained })
    }

    pub(super) fn resolution(&self) -> Option<Resolution> {
        let (outcome, council) = (self.outcome()?, self.council.as_ref()?);
        let pickers = self.seats().filter(|house| !council.skipped.contains(house)).collect();
        Some(Resolution {
            outcome,
            effects: outcome.leaves(pickers, council.between_cycles, self.settings),
            next: None,
        })
    }
}

impl Outcome {
    /// Its effects as they begin, given the Houses that have something to pick.
    pub(super) fn leaves(
        self,
        houses: Vec<House>,
        between_cycles: bool,
        settings: Settings,
    ) -> Vec<Lingering> {
        // A crisis between two cycles belongs to the one that just ended, so only one is left to run.
        let cycles = if between_cycles { Cycles::MIN } else { Cycles::MAX };
        let anyone_picks = !houses.is_empty();
        match (self.sector, self.contained) {
            (Sector::Forge, true) if anyone_picks => vec![Lingering::InactivePicks { houses }],
            (Sector::Forge, true) | (Sector::Conflict, true) => vec![],
            (Sector::Forge, false) if anyone_picks => {
                vec![Lingering::InactiveStructures { cycles }, Lingering::NoYield { houses }]
            }
            (Sector::Forge, false) => vec![Lingering::InactiveStructures { cycles }],
            (Sector::Accord, true) => vec![Lingering::Surcharge { cycles }],
            (Sector::Accord, false) => {
                vec![Lingering::AccordBan { cycles, from_now: settings.accord_ban_from_now }]
            }
            (Sector::Conflict, false) => vec![Lingering::OpenWar { cycles }],
            (Sector::Veil, contained) => vec![Lingering::Breach { severe: !contained, sealed_once: false }],
        }
    }
}
