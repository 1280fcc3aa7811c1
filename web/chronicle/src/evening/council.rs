//! One council's page of the chronicle.

use chaos_rules::council::chronicle::{Meeting, Part};
use kit::{
    house::{chip, colour, containment_bar, sector_icon, source_icon},
    route::AnnexPage,
    shell,
    widgets::{icon, icon_button, tapped},
};
use yew::prelude::*;

pub fn view(council: &Meeting, can_correct: bool) -> Html {
    let Meeting { number, record, parts, .. } = council;
    let (givers, others): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(|part| !part.gifts.is_empty());
    html! {
        <section class={classes!("card", "meeting", super::seal::ending(council))} aria-label={format!("Council {number}")}>
            <header>
                { sector_icon(record.outcome.sector) }
                <h2><span class="eyebrow">{ format!("Council {number}") }</span>{ " " }{ record.outcome.name() }</h2>
                if can_correct {
                    { correction(*number) }
                }
            </header>
            { containment_bar(&record.council, record.threshold.get()) }
            <p class="meeting-facts">
                <span>{ council.points() }{ ", " }<b>{ council.margin_in_words() }</b></span>
                if let Some(time) = council.time_taken() {
                    <span>{ icon("hourglass") }{ time }</span>
                }
            </p>
            if !givers.is_empty() {
                <ul class="givers">{ for givers.into_iter().map(giver) }</ul>
            }
            if !others.is_empty() {
                <p class="abstainers">
                    <span>{ "Gave nothing:" }</span>
                    { for others.into_iter().map(|part| chip(part.house, &part.name)) }
                </p>
            }
        </section>
    }
}

fn correction(number: usize) -> Html {
    let open = tapped(move || {
        shell::go(AnnexPage::Corrections.address());
        shell::open_panel(&format!("amend {number}"));
    });
    icon_button("pen", &format!("Correct council {number}"), open)
}

fn giver(part: &Part) -> Html {
    html! {
        <li class={colour(part.house)}>
            { chip(part.house, &part.name) }
            <p class="given">
                for gift in &part.gifts {
                    <span>{ source_icon(gift.source) }<span>{ gift.label() }</span></span>
                }
            </p>
            if let Some(earned) = part.earned {
                <p class="earned">{ format!("Reward: {}", earned.name()) }</p>
            }
            { super::points(part.points.into()) }
        </li>
    }
}
