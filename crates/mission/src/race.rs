//! The state of the race: who leads, and the nearest thing that would change that or end the mission.

use crate::{Anomaly, Labels, Mission, Score, ShipId, Side, TieBreak, Tokens, prelude::*};

/// What can happen to one ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// It passes each anomaly up to this one.
    Reaches(Anomaly),
    Destroyed,
}

/// One ship's fate that would change who leads, or end the mission.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    pub ship: ShipId,
    pub fate: Fate,
    /// Who would lead then. `None` is a lead that rests on something not yet known.
    pub leader: Option<Side>,
    /// A first fourth token ends the mission with its round, and a side's last loss at once.
    pub ends: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    /// The score if time were called now.
    pub score: Score,
    pub next: Option<TurningPoint>,
}

impl Mission {
    pub fn race(&self) -> Race {
        let score = self.score();
        Race { next: self.turning_point(score.winner), score }
    }

    /// The nearest takes the fewest passes, and a loss is as near as one pass. Of those equally near, an end
    /// comes before a new leader, that before an open lead, and a pass before a loss.
    fn turning_point(&self, leader: Option<Side>) -> Option<TurningPoint> {
        let mut trial = self.clone();
        (1..=Tokens::MAX.get()).find_map(|passes| {
            let mut best = None;
            for (id, ship) in self.all_ships().filter(|(_, ship)| !ship.destroyed) {
                let goal = Anomaly::try_from(i64::from(ship.tokens.get() + passes)).ok().map(Fate::Reaches);
                for fate in [goal, (passes == 1).then_some(Fate::Destroyed)].into_iter().flatten() {
                    let point = trial.try_out(id, fate);
                    let weight = |it: TurningPoint| {
                        (it.ends, it.leader.is_some() && it.leader != leader, it.fate != Fate::Destroyed)
                    };
                    if (point.ends || point.leader != leader) && Some(weight(point)) > best.map(weight) {
                        best = Some(point);
                    }
                }
            }
            best
        })
    }

    /// Scores a living ship's fate, and puts the position back.
    fn try_out(&mut self, id: ShipId, fate: Fate) -> TurningPoint {
        let was_last_round = self.holder_of_four().is_some();
        let fleet = &mut self.sides[id.side];
        let (tokens, surviving_sp) = (fleet.ships[id.ship].tokens, fleet.surviving_sp);
        match fate {
            Fate::Reaches(anomaly) => fleet.ships[id.ship].tokens = anomaly.tokens(),
            Fate::Destroyed => (fleet.ships[id.ship].destroyed, fleet.surviving_sp) = (true, None),
        }
        let ends = fleet.is_eliminated() || (!was_last_round && self.holder_of_four().is_some());
        let leader = self.score().winner;
        let fleet = &mut self.sides[id.side];
        fleet.surviving_sp = surviving_sp;
        (fleet.ships[id.ship].tokens, fleet.ships[id.ship].destroyed) = (tokens, false);
        TurningPoint { ship: id, fate, leader, ends }
    }
}

impl Race {
    /// Who leads, or what would decide that. Before the first token there may be nothing to say.
    pub fn lead_in_words(&self, labels: &Labels) -> Option<Message> {
        match (self.score.winner, self.score.tie_break) {
            (Some(side), _) => Some(say!("race-leads", player = labels.player(side))),
            (None, Some(TieBreak::Skill)) => Some(say!("race-skill-would-decide")),
            (None, Some(TieBreak::Initiative)) => Some(say!("race-initiative-would-decide")),
            (None, _) => None,
        }
    }

    /// The turning point, as a sentence.
    pub fn next_in_words(&self, mission: &Mission, labels: &Labels) -> Message {
        let Some(TurningPoint { ship, fate, leader, ends }) = self.next else {
            return say!("race-settled");
        };
        let (ship, player) = (labels.of(ship), leader.map(|side| labels.player(side)));
        let Fate::Reaches(anomaly) = fate else {
            return match (player, ends) {
                (Some(player), true) => say!("race-loss-wins", ship, player),
                (None, true) => say!("race-loss-ends", ship),
                (Some(player), false) => say!("race-loss-leads", ship, player),
                (None, false) => say!("race-loss-opens", ship),
            };
        };
        let (anomaly, is_first) =
            (anomaly.keyword(), Side::BOTH.map(|side| mission.tokens_held(side)) == [0, 0]);
        // Only a fourth token ends the mission, and only a first opens the race.
        match (player.filter(|_| leader != self.score.winner), ends) {
            (Some(_), false) if is_first && fate == Fate::Reaches(Anomaly::MIN) => say!("race-first-leads"),
            (Some(player), false) => say!("race-pass-leads", ship, anomaly, player),
            (None, false) => say!("race-pass-levels", ship, anomaly),
            (Some(player), true) => say!("race-fourth-leads", ship, player),
            (None, true) => say!("race-fourth-ends", ship),
        }
    }
}
