//! The ships and cards as they were understood. Each line opens its correction.

use chaos_rules::fleet::{Card, Check, Group, Level, Role, printing_name};

use crate::{
    fleet::{Kept, Sheet, skill, verdict},
    prelude::*,
};

pub fn view(kept: &Kept, check: &Check) -> Html {
    html! {
        <div class="stack">
            for (place, group) in kept.groups().iter().enumerate() {
                { block(place, group, check) }
            }
            { Button::new("button another-ship", with_icon("plus", &t!("ship-add")), open(Sheet::AddShip)).view() }
        </div>
    }
}

pub fn figure(number: Option<impl ToString>) -> String {
    number.map_or("?".into(), |number| number.to_string())
}

/// The card's role, Skill and printing, where they say anything.
pub fn detail(card: &Card) -> String {
    let role = (card.role != Role::Upgrade).then(|| word(&card.role.label()));
    let skill = card.skill.and_then(|skill| match card.role {
        _ if card.raises_skill() => Some(t!("shelf-skill-added", skill)),
        Role::Captain => Some(t!("shelf-skill", skill)),
        _ => None,
    });
    let printing = (!card.printing.is_empty()).then(|| word(&printing_name(&card.printing)));
    [role, skill, printing].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn block(place: usize, group: &Group, check: &Check) -> Html {
    html! {
        <section class={verdict::colour(place, group)}>
            <div class="hull boxed">
                if group.is_ship() {
                    <div class="top"><h2>{ &group.label }</h2><b>{ figure(group.cost()) }{ " SP" }</b></div>
                }
                <div class="cards">{ for group.all().map(|(at, card)| line(group, at, card, check)) }</div>
                if group.is_ship() {
                    { foot(place, group) }
                }
            </div>
        </section>
    }
}

fn line(group: &Group, at: usize, card: &Card, check: &Check) -> Html {
    let gravest = check.findings.iter().find(|finding| finding.at == Some(at) && !finding.card.is_empty());
    let level = gravest.map(|finding| finding.level).filter(|level| *level != Level::Warning);
    html! {
        <button type="button" class="line" onclick={open(Sheet::Card(at))}>
            <span class="what">
                if card.role == Role::Ship {
                    <span class="unseen">{ format!("{}: ", group.label) }</span>{ t!("shelf-ship-itself") }{ " " }
                } else {
                    <span>{ &*card.name }</span><small>{ format!(" {} ", detail(card)) }</small>
                }
            </span>
            { level.map(verdict::level_mark) }
            if group.is_paid(at) {
                <b>{ figure(card.cost) }<span class="unseen">{ " SP" }</span></b>
            }
        </button>
    }
}

fn foot(place: usize, ship: &Group) -> Html {
    let add =
        Button::new("button quiet", with_icon("plus", &t!("shelf-add-card")), open(Sheet::AddCard(place)));
    let add = add.named(&t!("shelf-add-card-to", ship = ship.label));
    html! { <div class="foot">{ skill::chip(ship) }{ add.view() }</div> }
}
