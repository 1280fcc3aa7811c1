//! Where this phone's player sits in a round, or the names to find themselves among.

use std::rc::Rc;

use chaos_rules::{
    link::{RoundCode, Seating},
    mission::{Invitation, Side},
    text::Name,
};

use crate::prelude::*;

#[derive(Clone)]
pub struct Seat {
    pub code: Rc<RoundCode>,
    player: Option<Name>,
    /// A player with none has the bye.
    pub table: Option<Seating>,
    chosen: UseStateHandle<Option<Name>>,
}

impl Seat {
    pub fn find(code: &Rc<RoundCode>, chosen: UseStateHandle<Option<Name>>) -> Self {
        let owner = owner::read();
        let own = [std::slice::from_ref(&owner.name), &owner.former_names].concat();
        let (event, last) = LAST_SEAT.get();
        let player = match &*chosen {
            Some(chosen) => code.players().into_iter().find(|name| *name == chosen),
            None => code.player_called(&own, (event == *code.event.id).then_some(&last)),
        };
        let table = player.and_then(|player| code.seating_of(player)).cloned();
        Self { code: Rc::clone(code), player: player.cloned(), table, chosen }
    }

    /// Their table's game, in which they fly their fleet for this event.
    pub fn invitation(&self) -> Option<Invitation> {
        let mut invitation = self.code.invitation(self.table.as_ref()?);
        let is_own = |side: &Side| Some(&invitation.setup.fleet(*side).name) == self.player.as_ref();
        if let Some(side) = Side::BOTH.into_iter().find(is_own) {
            owner::at(Some(&self.code.event)).bring_fleet(&mut invitation.setup, side);
        }
        Some(invitation)
    }

    /// The player that the page shows is this phone's owner.
    pub fn remember(&self) {
        if let Some(player) = &self.player {
            remember(&self.code, player, self.chosen.is_some());
        }
    }

    pub fn view(&self) -> Html {
        let Some(player) = &self.player else { return self.roll() };
        let opponent = self.table.iter().flat_map(|table| &table.players).find(|name| *name != player);
        let (fleet, ask_again) =
            (owner::at(Some(&self.code.event)).fleet.filter(|_| opponent.is_some()), self.chosen.setter());
        html! {
            <section class="card your-seat">
                <h2>{ self.table.as_ref().map_or_else(|| t!("event-bye"), |it| t!("event-table", table = it.table)) }</h2>
                if let Some(opponent) = opponent {
                    <p class="against">{ " " }{ stressing(opponent, &t!("event-against", name = "\n")) }</p>
                }
                if let Some(fleet) = fleet {
                    <p class="hint">{ stressing(&unfenced(&word(&owner::fleet_title(&fleet))), &t!("event-you-fly", fleet = "\n")) }</p>
                }
                <div class="one-line">
                    <p>{ stressing(player, &t!("event-you-are", name = "\n")) }</p>
                    { button("aside", &t!("event-not-me"), tapped(move || ask_again.set(Some(Name::default())))) }
                </div>
            </section>
        }
    }

    fn roll(&self) -> Html {
        let offer = |name: &Name| {
            let (code, chosen, picked) = (Rc::clone(&self.code), self.chosen.setter(), name.clone());
            let onclick = move |_| {
                // Anyone else is remembered as they go to their table, but the bye has no such button.
                if code.seating_of(&picked).is_none() {
                    remember(&code, &picked, true);
                }
                chosen.set(Some(picked.clone()));
            };
            html! { <button type="button" class="button" dir="auto" {onclick}>{ &**name }</button> }
        };
        let names = html! { <div class="roll row">{ for self.code.players().into_iter().map(offer) }</div> };
        card(&t!("event-tap-your-name"), &[names, hint(&t!("event-name-missing"))])
    }
}

/// A name stands out wherever the language puts it, which a line break marks.
fn stressing(name: &str, sentence: &str) -> Html {
    let (before, after) = sentence.split_once('\n').unwrap_or((sentence, ""));
    html! { <>{ before }<b dir="auto">{ name }</b>{ after }</> }
}

fn remember(code: &RoundCode, player: &Name, was_tapped: bool) {
    let others: Vec<Name> = code.players().into_iter().filter(|_| was_tapped).cloned().collect();
    owner::change_names(|owner| owner.pick(player, &others));
    LAST_SEAT.keep(&(code.event.id.to_string(), player.to_string()));
}
