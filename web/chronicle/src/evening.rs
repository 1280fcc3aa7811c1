//! `#/chronicle`: who gave what in each of an evening's councils.

mod council;
mod poster;
mod seal;

use chaos_rules::{
    council::{
        Evening,
        chronicle::{Chronicle, Total},
    },
    log::Slot,
    text::{counted, listed},
};
use kit::{
    Live, Route, Standing,
    files::shareable_as,
    house::{colour, emblem},
    panel::{open, panel},
    route::{ChroniclePage, CouncilPage, LobbyPage, address_of_stored, stored_id},
    shell,
    standing::standing_banner,
    use_live_or_past,
    widgets::{alert, button, hint, icon, link, screen, tapped, title_bar},
};
use yew::prelude::*;

use crate::picture;

const TITLE: &str = "The chronicle";
const TEXT_PANEL: &str = "text";

#[component]
pub fn Page(route: &Route) -> Html {
    let table = use_live_or_past(Slot::Council, || Evening::default().next_evening());
    let Some(table) = table else { return Html::default() };
    if let Some((id, cause)) = table.unreadable() {
        let export = button("button", "Export it", tapped(move || shell::export_game(&id)));
        let kept = hint("It stays in History, untouched.");
        return blank("This evening cannot be opened", html! { <>{ alert(&cause) }{ kept }{ export }</> });
    }
    let chronicle = table.with_game(|game| Some(Chronicle::of(game)));
    let Some(chronicle) = chronicle.filter(|_| table.is_saved()) else { return no_evening() };
    html! {
        <>
            if table.standing() == Standing::Deleted {
                { standing_banner(&table) }
            }
            if chronicle.councils.is_empty() {
                { untold(&table, &chronicle) }
            } else {
                { told(&table, &chronicle) }
                { sheet(&chronicle, &route.panel) }
            }
        </>
    }
}

fn blank(heading: &str, more: Html) -> Html {
    let body = html! {
        <div class="blank-page">
            <span class="blank-seal">{ icon("hourglass") }</span>
            <h2>{ heading }</h2>
            { more }
        </div>
    };
    screen("narrow", title_bar(TITLE, Html::default()), &[body], &[])
}

fn no_evening() -> Html {
    let history = link("button", "Look in History".into(), LobbyPage::History.address());
    if stored_id().is_some() {
        let why =
            "Games stay on the device that they were played on. A deleted one goes for good after a day.";
        return blank("That evening is not on this device", html! { <><p>{ why }</p>{ history }</> });
    }
    let begin = link("button primary", "Set up a game".into(), CouncilPage::Play.address());
    let what = "Once a council has met, this page tells who gave what.";
    blank("No game is under way", html! { <><p>{ what }</p>{ begin }{ history }</> })
}

fn untold(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let words = match table.council {
        _ if table.over => "The game ended with no crisis on record.",
        Some(_) => "The first council is sitting. It appears here once it is resolved.",
        None => "Each council appears here once it is resolved, with who gave what.",
    };
    blank(&chronicle.headline(), html! { <><p>{ words }</p>{ way_back(table, "button primary") }</> })
}

fn way_back(table: &Live<Evening>, class: &'static str) -> Html {
    if table.takes_input() {
        link(class, "Back to the game".into(), CouncilPage::Play.address())
    } else {
        link(class, "Open the game".into(), &address_of_stored(Some(Slot::Council), &table.id()))
    }
}

fn told(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let can_correct = table.takes_input();
    let houses = chronicle.councils.last().map_or(0, |council| council.parts.len());
    let thresholds = format!("{}?houses={houses}&from=chronicle", ChroniclePage::Thresholds.address());
    let summary = html! {
        <div class="evening-summary">
            { title_page(table, chronicle) }
            <section class="house-totals">
                <h2>{ "What each House gave" }</h2>
                <ul>{ for chronicle.houses.iter().map(total) }</ul>
            </section>
        </div>
    };
    let councils = html! {
        <div class="stack">
            <div class="meetings">
                for council in &chronicle.councils {
                    { council::view(council, can_correct) }
                }
            </div>
            <nav class="row onward no-print" aria-label="More">
                { way_back(table, "button") }
                { link("button", "Help with the threshold".into(), &thresholds) }
            </nav>
            if !can_correct {
                <p class="hint onward no-print">{ "To correct a council, open the game and make it the live one." }</p>
            }
        </div>
    };
    let (name, csv) = (file_name(chronicle, "csv"), chronicle.clone());
    let sharing = html! {
        <div class="passing-on">
            { button("button", "Copy as text", open(TEXT_PANEL)) }
            { button("button", "Export CSV", tapped(move || shell::download(&name, &csv.csv(), "text/csv"))) }
            { picture::button("button primary") }
        </div>
    };
    screen("chronicle", title_bar(TITLE, Html::default()), &[summary, councils], &[sharing])
}

fn title_page(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let next = chronicle.councils.len() + 1;
    html! {
        <div class="title-page">
            <p class="eyebrow">
                if let Some(event) = &chronicle.event {
                    <bdi>{ event }</bdi>{ " · " }
                }
                <span>{ date(chronicle) }</span>
            </p>
            <h2>{ chronicle.headline() }</h2>
            <div class="seals">{ for seal::latest(chronicle).iter().map(seal::view) }</div>
            if table.council.is_some() {
                <p class="hint">{ format!("Council {next} is sitting. It appears here once it is resolved.") }</p>
            } else if !chronicle.finished {
                <p class="hint">{ "The game is not finished. More may follow." }</p>
            }
        </div>
    }
}

fn total(total: &Total) -> Html {
    // A figure stays on the line of its word.
    let rewards: Vec<String> =
        total.rewards().iter().map(|reward| reward.replacen(' ', "\u{a0}", 1)).collect();
    html! {
        <li class={colour(total.house)}>
            <div class="house-banner"><span class="pennant">{ emblem(total.house) }</span>{ points(total.points) }</div>
            <p>
                <b><bdi>{ &total.name }</bdi></b>
                <small>{ total.attendance() }</small>
                if !rewards.is_empty() {
                    <small>{ format!("Earned {}", listed(&rewards)) }</small>
                }
            </p>
        </li>
    }
}

/// A large figure over its unit.
fn points(points: usize) -> Html {
    html! { <p class="points-given"><b>{ points }</b>{ " " }<small>{ points_unit(points) }</small></p> }
}

fn points_unit(points: usize) -> &'static str {
    if points == 1 { "point" } else { "points" }
}

fn sheet(chronicle: &Chronicle, name: &str) -> Html {
    match name {
        TEXT_PANEL => {
            panel("Copy as text", &[shareable_as(TITLE, "Copy", &chronicle.text(&date(chronicle)))])
        }
        picture::PANEL => {
            let gave = |total: &Total| format!("{} gave {}", total.name, counted(total.points, "point"));
            let houses: Vec<String> = chronicle.houses.iter().map(gave).collect();
            let painted = chronicle.clone();
            html! {
                <picture::Sheet look="council" file_name={file_name(chronicle, "png")}
                    description={format!("{}. {}.", chronicle.headline(), listed(&houses))}
                    height={poster::height(chronicle)} paint={move |picture| poster::paint(&picture, &painted)} />
            }
        }
        _ => Html::default(),
    }
}

fn date(chronicle: &Chronicle) -> String {
    shell::date_and_time(chronicle.date as f64)
}

fn file_name(chronicle: &Chronicle, ending: &str) -> String {
    let day = js_sys::Date::new(&(chronicle.date as f64).into());
    format!("chronicle-{}-{:02}-{:02}.{ending}", day.get_full_year(), day.get_month() + 1, day.get_date())
}
