//! The story in a few sentences.

use super::{Deed, Moment, Scale, Story, Voyage};
use crate::{
    mission::{Anomaly, Side, Stage, Tokens},
    text::{counted, listed},
};

/// More losses than this on one side are counted, not named.
const MOST_NAMED: usize = 3;

impl Story {
    /// How it turned, in the order that it is told.
    pub fn sentences(&self) -> Vec<String> {
        if self.mission.stage == Stage::SettingUp {
            return vec!["The mission has not begun.".into()];
        }
        let told = [self.opening(), self.first_token(), self.lead(), self.furthest(), Some(self.losses())];
        told.into_iter().flatten().collect()
    }

    /// "7 rounds" or "48 minutes", if either is known.
    pub fn length(&self) -> Option<String> {
        match self.scale {
            Scale::Rounds { last, .. } => Some(counted(last.get().into(), "round")),
            Scale::Time(took) => Some(counted((took / super::MINUTE) as usize, "minute")),
            Scale::Order | Scale::Position => None,
        }
    }

    /// "Lantern passed the Debris in round 6".
    pub fn in_words(&self, moment: &Moment) -> String {
        let (ship, when) = (self.mission.ship_name(moment.ship), dated(moment));
        match moment.deed {
            Deed::Passed(anomaly) => format!("{ship} passed the {}{when}", anomaly.name()),
            Deed::Lost => format!("{ship} was destroyed{when}"),
        }
    }

    fn opening(&self) -> Option<String> {
        match self.scale {
            Scale::Position => Some("This game was scored from its final position alone.".into()),
            _ if !self.joined_late => None,
            Scale::Rounds { first, .. } => {
                Some(format!("The story joins the game in round {first}. What came before was not kept."))
            }
            _ => Some("The story joins the game under way. What came before was not kept.".into()),
        }
    }

    /// The first pass of an anomaly, unless a ship was past it before the log began.
    fn first_past(&self, anomaly: Anomaly) -> Option<&Moment> {
        let is_news = self.voyages.iter().all(|voyage| voyage.from < anomaly.tokens());
        self.moments.iter().find(|moment| is_news && moment.deed == Deed::Passed(anomaly))
    }

    fn first_token(&self) -> Option<String> {
        let moment = self.first_past(Anomaly::MIN)?;
        Some(format!("{} took the first token{}.", self.mission.ship_name(moment.ship), dated(moment)))
    }

    fn furthest(&self) -> Option<String> {
        if let Some(moment) = self.first_past(Anomaly::MAX) {
            let ship = self.mission.ship_name(moment.ship);
            return Some(format!("{ship} was first to hold all four tokens{}.", dated(moment)));
        }
        match self.voyages.iter().map(|voyage| voyage.to).max()?.anomaly() {
            None => Some("No ship earned a token.".into()),
            Some(Anomaly::MAX) => None,
            Some(anomaly) => Some(format!("No ship got beyond the {}.", anomaly.name())),
        }
    }

    /// The race is led by the side whose best ship holds more tokens. Drawing level changes nothing.
    fn lead(&self) -> Option<String> {
        let mut ships: Vec<Voyage> =
            self.voyages.iter().map(|it| Voyage { to: it.from, is_lost: it.began_lost, ..*it }).collect();
        let mut leader = self.ahead(&ships);
        let mut turns = Vec::new();
        for moment in &self.moments {
            let ship = ships.iter_mut().find(|voyage| voyage.ship == moment.ship)?;
            match moment.deed {
                Deed::Passed(anomaly) => ship.to = anomaly.tokens(),
                Deed::Lost => ship.is_lost = true,
            }
            let Some(side) = self.ahead(&ships) else { continue };
            if leader.replace(side) == Some(side.other()) {
                turns.push(moment);
            }
        }
        let player = self.mission.player(leader?);
        match turns[..] {
            [] if self.joined_late || self.scale == Scale::Position => None,
            [] => Some(format!("{player} never fell behind in the race.")),
            [turn] => Some(format!("The race turned to {player} when {}.", self.in_words(turn))),
            [.., turn] => Some(format!(
                "The lead changed hands {} times, and last went to {player} when {}.",
                turns.len(),
                self.in_words(turn)
            )),
        }
    }

    fn ahead(&self, ships: &[Voyage]) -> Option<Side> {
        let counts = |ship: &&Voyage| !ship.is_lost || self.mission.settings.destroyed_tokens_count;
        let best = Side::BOTH.map(|side| {
            let own = ships.iter().filter(counts).filter(|voyage| voyage.ship.side == side);
            own.map(|voyage| voyage.to).max().unwrap_or(Tokens::MIN)
        });
        Side::BOTH.into_iter().find(|side| best[*side] > best[side.other()])
    }

    fn losses(&self) -> String {
        let mission = &self.mission;
        let [red, blue] = Side::BOTH.map(|side| {
            let lost = mission.ships(side).filter(|(_, ship)| ship.destroyed);
            let names: Vec<String> = lost.map(|(id, _)| mission.ship_name(id)).collect();
            let player = mission.player(side);
            match names.len() {
                0 => None,
                2.. if mission.fleet(side).is_eliminated() => Some(format!("{player} lost every ship.")),
                1..=MOST_NAMED => Some(format!("{player} lost {}.", listed(&names))),
                count => Some(format!("{player} lost {count} ships.")),
            }
        });
        let told: Vec<String> = red.into_iter().chain(blue).collect();
        if told.is_empty() { "No ship was lost.".into() } else { told.join(" ") }
    }
}

fn dated(moment: &Moment) -> String {
    moment.when.map(|when| format!(" {when}")).unwrap_or_default()
}
