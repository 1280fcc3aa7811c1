//! A player gives the desk their name and fleet.

use std::rc::Rc;

use chaos_rules::{
    fleet::{FleetList, Player},
    text::Name,
};

use super::{Seated, seated::Facts};
use crate::{desk::LiveDesk, prelude::*};

#[derive(Clone)]
pub struct CheckIn {
    pub desk: LiveDesk,
    pub seated: Rc<Seated>,
    pub fleet: Option<FleetList>,
    /// The name that they tried, which may be on the list in another form.
    pub doubted: UseStateHandle<Option<Name>>,
}

impl CheckIn {
    fn send(&self, name: Name) {
        let player = Player { name, fleet: self.fleet.clone() };
        match player.link() {
            _ if player.name.is_empty() => self.desk.refuse(Some(say!("room-needs-name"))),
            Ok(code) => {
                self.desk.refuse(None);
                self.seated.step(|member, now| member.check_in(code, now));
            }
            Err(refusal) => self.desk.refuse(Some(refusal.reason)),
        }
    }

    fn offer(&self, label: &str, name: Name) -> Html {
        let this = self.clone();
        button("button", label, tapped(move || this.send(name.clone())))
    }

    /// A round's code finds them by that name too.
    fn offer_listed(&self, name: &Name, choices: &[Name]) -> Html {
        let (this, picked, choices) = (self.clone(), name.clone(), choices.to_vec());
        let pick = tapped(move || {
            owner::change_names(|owner| owner.pick(&picked, &choices));
            this.send(picked.clone());
        });
        button("button", name, pick)
    }

    /// The listed names that they are being asked about.
    fn choices(&self) -> Vec<Name> {
        let doubted = self.doubted.as_ref().filter(|name| **name == OWNER_NAMES.get().name);
        let listed = doubted.into_iter().flat_map(|name| self.desk.listed_otherwise(name));
        listed.map(|player| Name::clipped(self.desk.name(player))).collect()
    }

    pub fn card(&self, facts: &Facts) -> Html {
        let rename = |name: Name| owner::change_names(|owner| owner.rename(&name));
        let choices = self.choices();
        let state = match (facts.asked, &facts.refusal) {
            (Some(player), _) => Some(t!("room-seat-asked", name = self.desk.name(player))),
            (_, Some(cause)) => Some(word(cause)),
            _ => facts.is_checking_in.then(|| t!("join-sending")),
        };
        let body = [
            Field::text(&t!("owner-name"), &OWNER_NAMES.get().name, rename).view(),
            html! { <p class="hint" role="status">{ state }</p> },
            choices.iter().map(|name| self.offer_listed(name, &choices)).collect(),
            choices
                .first()
                .map(|_| self.offer(&t!("room-not-listed"), OWNER_NAMES.get().name))
                .unwrap_or_default(),
        ];
        card(&t!("room-check-in"), &body)
    }

    /// The question takes the button's place, so that a second tap lands on no answer.
    pub fn step(&self) -> Html {
        if !self.choices().is_empty() {
            return html! { <p class="listed-question" role="alert">{ t!("room-listed") }</p> };
        }
        let this = self.clone();
        let check_in = tapped(move || {
            let name = OWNER_NAMES.get().name;
            if this.desk.listed_otherwise(&name).is_empty() {
                this.send(name);
            } else {
                this.doubted.set(Some(name));
            }
        });
        button("button primary", &t!("room-check-in"), check_in)
    }

    /// For a player who has their seat.
    pub fn send_fleet(&self, name: &str) -> Option<Html> {
        self.fleet.is_some().then(|| self.offer(&t!("room-send-fleet"), Name::clipped(name)))
    }
}
