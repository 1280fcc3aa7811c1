//! The buttons that correct one House's pledges, in a review or on record.

use chaos_rules::council::{Council, House, Pledge, Points, Sector, Source};
use kit::{
    house::source_icon,
    widgets::{Button, choices, icon},
};
use yew::prelude::*;

pub fn to_add(name: &str, sector: Sector, add: &dyn Fn(Source, Points) -> Callback<MouseEvent>) -> Html {
    let source = |source: &Source| {
        let worth = Points::clamped(source.worth().unwrap_or_default().into());
        let face = html! { <>{ source_icon(*source) }{ source.name() }</> };
        let button = Button::new("button repeats", face, add(*source, worth));
        button.named(&format!("Add {name} +{worth} {}", source.name())).view()
    };
    let special = |points: Points| {
        let button =
            Button::new("button option", points.to_string().into(), add(Source::SpecialCard, points));
        button.named(&format!("Add {name} +{points} Special card")).view()
    };
    html! {
        <>
            <div class="gift-sources">{ for sector.sources().iter().map(source) }</div>
            { choices("Or a card whose own text gives", Points::all().map(special)) }
        </>
    }
}

pub fn to_remove(
    name: &str,
    council: &Council,
    house: House,
    remove: &dyn Fn(u32) -> Callback<MouseEvent>,
) -> Html {
    let removal = |pledge: &Pledge| {
        let counts = council.sector.is_some_and(|sector| sector.counts(pledge.source));
        let face = html! { <>{ icon("close") }{ pledge.label() }</> };
        let button = Button::new(if counts { "button" } else { "button danger" }, face, remove(pledge.id));
        button.named(&format!("Remove {name} {}", pledge.label())).view()
    };
    html! { <div class="gifts">{ for council.pledges_of(house).map(removal) }</div> }
}
