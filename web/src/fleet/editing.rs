//! Correcting one card.

use chaos_rules::{
    fleet::{Card, Correction, Role, printing_name},
    text::Name,
};

use crate::{fleet::Kept, prelude::*};

fn fields(card: &Card, set: &Callback<Card>) -> Html {
    let role = |role: Role| {
        let change = part(card, set, |card, role| card.role = role);
        choice(&word(&role.label()), card.role == role, tapped(move || change(role)))
    };
    html! {
        <div class="stack">
            <div class="pair name-and-cost">
                { Field::text(&t!("common-name"), &card.name, part(card, set, Card::rename)).view() }
                { Field::number("SP", card.cost, part(card, set, |card, cost| card.cost = cost)).view() }
            </div>
            { choices(&t!("shelf-card-role"), Role::ALL.map(role)) }
        </div>
    }
}

pub fn sheet(kept: &Kept, at: usize) -> Option<Html> {
    let card = kept.cards.get(at)?;
    let set: Callback<Card> = kept.edit(move |card| Correction::SetCard { at, card }).into();
    let has_cards = card.role.leads() && kept.cards.get(at + 1).is_some_and(|next| !next.role.leads());
    let remove = if has_cards { t!("shelf-remove-with-cards") } else { t!("shelf-remove-card") };
    let body = html! {
        <>
            { refusal(kept) }
            { fields(card, &set) }
            { figures(card, &set) }
            { Field::text(&t!("shelf-card-note"), &card.note, part(card, &set, |card, note| card.note = note)).view() }
            { printings(card, &set) }
            { hint(&t!("shelf-card-cost-means")) }
            { button("button danger", &remove, kept.tap_and_close(Correction::RemoveCard { at })) }
        </>
    };
    Some(panel(&t!("shelf-correct-title"), &[body]))
}

/// The numbers that only some cards have.
fn figures(card: &Card, set: &Callback<Card>) -> Html {
    let skill = |label: &str| {
        Field::number(label, card.skill, part(card, set, |card, skill| card.skill = skill)).view()
    };
    let restate = part(card, set, |card, total| card.stated_total = total);
    html! {
        if card.role == Role::Ship {
            <div class="pair">
                { skill(&t!("shelf-final-skill")) }
                { Field::number(&t!("shelf-card-total"), card.stated_total, restate).view() }
            </div>
        } else if card.raises_skill() {
            { skill(&t!("shelf-skill-bonus")) }
        } else if card.role == Role::Captain {
            { skill(&t!("shelf-captain-skill")) }
        }
    }
}

fn printings(card: &Card, set: &Callback<Card>) -> Html {
    let printings = card.printings();
    let option = |printing: &'static str| {
        let choose = part(card, set, |card, printing| card.printing = Name::clipped(printing));
        choice(&word(&printing_name(printing)), *card.printing == *printing, tapped(move || choose(printing)))
    };
    html! {
        if !printings.is_empty() {
            { choices(&t!("shelf-card-printing"), printings.iter().map(|row| option(row.printing))) }
        }
    }
}
