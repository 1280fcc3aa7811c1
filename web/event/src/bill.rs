//! What an event's page says: all that is the same on every phone.

use chaos_rules::{
    council::Evening,
    event::Event,
    fleet::{self, MAX_FLEET_SP, tournament_format},
    link::{Invitation, Invites, Occasion, Origin, Query},
    log::Kind,
    mission::Mission,
    text::counted,
};
use kit::{invitation::LAST_COUNCIL, shell};
use serde::Serialize;

use crate::calendar;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bill {
    game: Kind,
    name: String,
    pairing: String,
    /// What is played, and its main settings.
    summary: String,
    players: String,
    note: String,
    occasion: Occasion,
    calendar: Option<String>,
    /// What is wrong in the link, and keeps nobody from playing.
    faults: Vec<String>,
    restrictions: Vec<String>,
    rules: Vec<String>,
    settings: Vec<String>,
    /// The parameters that bring this event's rulings to the fleet check.
    rulings: String,
    /// A desk made it, and has yet to seat the player.
    has_check_in: bool,
}

/// What only one game has to say.
pub trait Billed {
    fn main_settings(&self) -> Vec<String>;
    fn restrictions(&self) -> Vec<String> {
        Vec::new()
    }
    /// Fills in the players whom this device had last, where the link names none.
    fn seat_regulars(&mut self) {}
}

impl Bill {
    pub fn of<R: Billed + Invites>(invitation: &Invitation<R>, query: &Query) -> Self {
        let setup = &invitation.setup;
        let event = setup.event().cloned().unwrap_or_default();
        let (occasion, faults) = Occasion::read(query);
        let summary = [vec![R::NAME.into()], setup.main_settings()].concat().join(" · ");
        let address = invitation.announcement(&shell::app_address(), &occasion);
        Self {
            game: R::KIND,
            name: event.title(),
            pairing: event.pairing().join(" · "),
            calendar: calendar::entry(&event, &occasion, &summary, &address, shell::device_time()),
            summary,
            players: setup.line_up().unwrap_or_default(),
            note: event.note.to_string(),
            occasion,
            faults: faults.into_iter().map(|fault| fault.message).collect(),
            restrictions: setup.restrictions(),
            rules: R::in_brief(),
            settings: setup.setting_lines(),
            rulings: rulings(&event),
            has_check_in: !event.id.is_empty() && event.round.is_none(),
        }
    }
}

fn rulings(event: &Event) -> String {
    let mut query = Query::default();
    fleet::put_event(event, &mut query);
    query.to_string()
}

impl Billed for Mission {
    fn main_settings(&self) -> Vec<String> {
        let minutes = self.settings.minutes.map(|minutes| counted(minutes.get().into(), "minute"));
        vec![format!("{MAX_FLEET_SP} SP"), minutes.unwrap_or("No time limit".into())]
    }

    fn restrictions(&self) -> Vec<String> {
        let mut lines = vec![
            format!("At most {MAX_FLEET_SP} SP, and no ship on an oversized base."),
            "No upgrade that takes a ship off the mat, or changes an enemy's maneuver.".into(),
        ];
        if let Some(Event { fleet_rules, .. }) = &self.event {
            lines.extend(fleet_rules.lines().iter().map(|line| format!("{line}.")));
            lines.extend(fleet_rules.enforce_format.then(|| tournament_format().join(" ")));
        }
        lines
    }
}

impl Billed for Evening {
    fn main_settings(&self) -> Vec<String> {
        self.threshold.iter().map(|threshold| format!("Containment threshold {threshold}")).collect()
    }

    fn seat_regulars(&mut self) {
        if self.houses == Self::default().houses
            && let Some(regulars) = Origin::of(&shell::pref(LAST_COUNCIL)).houses()
        {
            self.houses = regulars;
        }
    }
}
