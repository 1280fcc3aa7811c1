//! Evenings to test on, for the Houses Ash, Birch and Cedar.

use chaos_rules::{
    council::{Action, Chaos, Council, Evening, House, Points, Reminder, Sector, Source},
    words::Message,
};
use serde_json::{Value, json};

use super::Device;

pub const ASH: i64 = 0;
pub const BIRCH: i64 = 1;
pub const CEDAR: i64 = 2;

pub fn house(seat: i64) -> House {
    House::try_from(seat).unwrap()
}

pub fn evening(chaos: u8, threshold: u8) -> Device<Evening> {
    evening_with(chaos, threshold, json!({}))
}

pub fn evening_with(chaos: u8, threshold: u8, settings: Value) -> Device<Evening> {
    let houses = ["Ash", "Birch", "Cedar"];
    Device::at(json!({ "houses": houses, "threshold": threshold, "chaos": chaos, "settings": settings }))
}

/// A council that has just begun, with its compass read.
pub fn council(sector: Sector, threshold: u8) -> Device<Evening> {
    let mut table = evening(5, threshold);
    table.act(Action::DestroySite).act(Action::ReadCompass { sector });
    table
}

pub fn add_chaos(amount: i64) -> Action {
    Action::AddChaos { amount: Chaos::try_from(amount).unwrap() }
}

pub fn pledge(seat: i64, source: Source) -> Action {
    Action::Pledge { house: house(seat), source, points: None, late: false }
}

pub fn special_card(seat: i64, points: i64) -> Action {
    let points = Some(Points::try_from(points).unwrap());
    Action::Pledge { house: house(seat), source: Source::SpecialCard, points, late: false }
}

impl Device<Evening> {
    pub fn sitting(&self) -> &Council {
        self.council.as_ref().unwrap()
    }

    pub fn points(&self) -> Vec<u16> {
        self.seats().map(|house| self.sitting().points(house)).collect()
    }

    #[track_caller]
    pub fn give(&mut self, seat: i64, count: usize, source: Source) -> &mut Self {
        for _ in 0..count {
            self.act(pledge(seat, source));
        }
        self
    }

    #[track_caller]
    pub fn resolve(&mut self) -> &mut Self {
        if !self.sitting().closed {
            self.act(Action::Close);
        }
        self.act(Action::Resolve)
    }

    /// Brings a new council to its review. To be contained, it needs a threshold of 1.
    pub fn review(&mut self, sector: Sector, contained: bool) -> &mut Self {
        self.act(add_chaos(6 - i64::from(self.chaos.get()))).act(Action::ReadCompass { sector });
        self.give(ASH, contained.into(), Source::Card).act(Action::Close)
    }

    pub fn checklist(&self) -> String {
        Message::joined(" ", self.outcome().unwrap().checklist(self.settings)).english()
    }

    pub fn titles(&self) -> Vec<String> {
        self.reminders().into_iter().map(|reminder| reminder.title.english()).collect()
    }

    pub fn reminder(&self) -> Reminder {
        self.reminders().remove(0)
    }
}
