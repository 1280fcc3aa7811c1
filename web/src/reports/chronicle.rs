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
};

use crate::{
    prelude::*,
    reports::{Sheet, picture},
};

#[component]
pub fn Screen(route: &Route) -> Html {
    let table = use_live_or_past(Slot::Council, || Evening::default().next_evening());
    let Some(table) = table else { return Html::default() };
    if let Some((id, cause)) = table.unreadable() {
        return blank(&t!("chronicle-unreadable"), why_unreadable(id, &cause));
    }
    if table.standing() == Standing::Unanswered {
        return blank(&t!("chronicle-unreadable"), no_answer());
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
                { route.sheet().map(|open| sheet(&chronicle, open)) }
            }
        </>
    }
}

fn blank(heading: &str, more: Html) -> Html {
    let body = super::blank_page("hourglass", heading, &[more]);
    screen("narrow", titled(&t!("chronicle-title")), &[body], &[])
}

fn no_evening() -> Html {
    let history = link("button", t!("chronicle-look-in-history").into(), Page::History.address());
    if stored_id().is_some() {
        let why = t!("chronicle-elsewhere-why");
        return blank(&t!("chronicle-elsewhere"), html! { <><p>{ why }</p>{ history }</> });
    }
    let begin = link("button primary", t!("chronicle-set-up").into(), Page::Council.address());
    let what = t!("chronicle-purpose");
    blank(&t!("chronicle-no-game"), html! { <><p>{ what }</p>{ begin }{ history }</> })
}

fn untold(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let words = match table.council {
        _ if table.over => t!("chronicle-ended-calm"),
        Some(_) => t!("chronicle-first-sitting"),
        None => t!("chronicle-none-yet"),
    };
    blank(&word(&chronicle.headline()), html! { <><p>{ words }</p>{ way_back(table, "button primary") }</> })
}

fn way_back(table: &Live<Evening>, class: &'static str) -> Html {
    if table.takes_input() {
        link(class, t!("chronicle-back-to-game").into(), Page::Council.address())
    } else {
        link(class, t!("chronicle-open-game").into(), &address_of_stored(Some(Slot::Council), &table.id()))
    }
}

fn told(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let can_correct = table.takes_input();
    let houses = chronicle.councils.last().map_or(0, |council| council.parts.len());
    let thresholds = format!("{}?houses={houses}&from=chronicle", Page::Thresholds.address());
    let summary = html! {
        <div class="evening-summary">
            { title_page(table, chronicle) }
            <section class="house-totals">
                <h2>{ t!("chronicle-totals") }</h2>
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
            <nav class="row onward no-print" aria-label={t!("chronicle-more")}>
                { way_back(table, "button") }
                { link("button", t!("threshold-title").into(), &thresholds) }
            </nav>
            if !can_correct {
                <p class="hint onward no-print">{ t!("chronicle-how-to-correct") }</p>
            }
        </div>
    };
    let (name, csv) = (file_name(chronicle, "csv"), chronicle.clone());
    let sharing = html! {
        <div class="passing-on row">
            { button("button", &t!("chronicle-copy-as-text"), open(Sheet::Text)) }
            { button("button", &t!("chronicle-export-csv"), tapped(move || shell::download(&name, &csv.csv(), "text/csv"))) }
            { picture::button() }
        </div>
    };
    screen("chronicle", titled(&t!("chronicle-title")), &[summary, councils], &[sharing])
}

fn title_page(table: &Live<Evening>, chronicle: &Chronicle) -> Html {
    let next = chronicle.councils.len() + 1;
    html! {
        <div class="title-page">
            <p class="eyebrow">
                if let Some(event) = &chronicle.event {
                    <bdi>{ word(&event.heading()) }</bdi>{ " · " }
                }
                <span>{ date(chronicle) }</span>
            </p>
            <h2>{ word(&chronicle.headline()) }</h2>
            <div class="seals">{ for seal::latest(chronicle).iter().map(seal::view) }</div>
            if table.council.is_some() {
                <p class="hint">{ t!("chronicle-next-sitting", number = next) }</p>
            } else if !chronicle.finished {
                <p class="hint">{ t!("chronicle-game-so-far") }</p>
            }
        </div>
    }
}

fn total(total: &Total) -> Html {
    html! {
        <li class={colour(total.look)}>
            <div class="house-banner"><span class="pennant">{ emblem(total.look) }</span>{ points(total.points) }</div>
            <p>
                <b>{ fitted(&word(&total.name)) }</b>
                <small>{ word(&total.attendance()) }</small>
                if let Some(rewards) = total.rewards() {
                    <small>{ word(&rewards) }</small>
                }
            </p>
        </li>
    }
}

/// A large figure over its unit.
fn points(points: usize) -> Html {
    html! { <p class="points-given"><b>{ points }</b>{ " " }<small>{ t!("chronicle-points-unit", points) }</small></p> }
}

fn sheet(chronicle: &Chronicle, sheet: Sheet) -> Html {
    match sheet {
        Sheet::Text => {
            let text = word(&chronicle.text(&date(chronicle)));
            panel(
                &t!("chronicle-copy-as-text"),
                &[shareable(&t!("chronicle-title"), &t!("chronicle-copy"), &text)],
            )
        }
        Sheet::Picture => {
            let gave =
                |total: &Total| say!("chronicle-house-gave", house = total.name, points = total.points);
            let houses = Message::and(chronicle.houses.iter().map(gave));
            let poster = poster::Poster::of(chronicle.clone());
            let height = poster.height();
            html! {
                <picture::Preview look="council" file_name={file_name(chronicle, "png")}
                    description={t!("chronicle-picture-described", headline = chronicle.headline(), houses)}
                    {height} paint={move |picture| poster.paint(&picture)} />
            }
        }
    }
}

fn date(chronicle: &Chronicle) -> String {
    formats::date_and_time(chronicle.date)
}

fn file_name(chronicle: &Chronicle, ending: &str) -> String {
    let day = js_sys::Date::new(&(chronicle.date as f64).into());
    format!("chronicle-{}-{:02}-{:02}.{ending}", day.get_full_year(), day.get_month() + 1, day.get_date())
}
