//! The owner's record. Its card has one height before and after the games are read, so the list below stays put.

use chaos_rules::{
    mission::record::{Line, Record, Tally},
    text::{Name, counted},
};
use kit::{
    field::Field,
    owner::Owner,
    route::FleetPage,
    shell,
    widgets::{card, hint, link},
};
use yew::{functional::UseForceUpdateHandle, prelude::*};

/// How many of the latest results show beside the name.
const FORM: usize = 5;
/// From this width the record's column has room for it to lie open.
const WIDE: f64 = 832.0;

pub fn view(owner: &Owner, record: Option<&Record>, unreadable: usize, redraw: UseForceUpdateHandle) -> Html {
    if owner.name.is_empty() {
        return introduction(owner.clone(), redraw);
    }
    let width = web_sys::window().and_then(|window| window.inner_width().ok()?.as_f64());
    let figure = |label: &str, of: fn(Tally) -> usize| {
        let figure = record.map_or("…".into(), |record| of(record.tally).to_string());
        html! { <div><dt>{ label }</dt><dd>{ figure }</dd></div> }
    };
    html! {
        <section class="card own-record" aria-busy={record.is_none().to_string()}>
            <header>
                <h2>{ format!("{}'s record", owner.name) }</h2>
                { record.and_then(form) }
            </header>
            <dl>
                { figure("Wins", |tally| tally.wins) }
                { figure("Losses", |tally| tally.losses) }
                { figure("Fleet Points", |tally| tally.fleet_points as usize) }
            </dl>
            <details class="folded" open={width >= Some(WIDE)}>
                <summary>{ "By event and by fleet" }</summary>
                <div class="stack">
                    if let Some(record) = record {
                        { breakdown("Event", "Outside events", &record.by_event) }
                        { breakdown("Fleet", "No named fleet", &record.by_fleet) }
                        { small_print(owner, record.tally, unreadable) }
                    }
                </div>
            </details>
        </section>
    }
}

fn introduction(owner: Owner, redraw: UseForceUpdateHandle) -> Html {
    let name = Field::text("Your name", &Name::default(), move |name| {
        owner.rename(&name);
        redraw.force_update();
    });
    let why = "Give the name that you play under, and your wins, losses and Fleet Points add up here.";
    card("Keep your record", &[hint(why), name.view()])
}

fn form(record: &Record) -> Option<Html> {
    let latest: Vec<bool> = record.games.iter().take(FORM).map(|(_, won)| *won).rev().collect();
    let words: Vec<&str> = latest.iter().map(|won| if *won { "won" } else { "lost" }).collect();
    (!latest.is_empty()).then(|| {
        html! {
            <p class="own-form" role="img" aria-label={format!("Your last games, oldest first: {}", words.join(", "))}>
                for won in latest {
                    <b class={classes!(won.then_some("row-won"))}>{ if won { "W" } else { "L" } }</b>
                }
            </p>
        }
    })
}

fn breakdown(subject: &str, nameless: &str, lines: &[Line]) -> Html {
    let row = |line: &Line| {
        let has_namesake = lines.iter().filter(|other| other.name == line.name).count() > 1;
        html! {
            <tr>
                <th scope="row">
                    { if line.name.is_empty() { nameless } else { &line.name } }
                    if has_namesake {
                        <small>{ shell::date_and_time(line.last_played as f64) }</small>
                    }
                </th>
                <td>{ line.tally.wins }</td>
                <td>{ line.tally.losses }</td>
                <td>{ line.tally.fleet_points }</td>
            </tr>
        }
    };
    html! {
        if !lines.is_empty() {
            <table aria-label={subject.to_owned()}>
                <thead>
                    <tr>
                        for heading in [subject, "Won", "Lost", "Points"] {
                            <th scope="col">{ heading }</th>
                        }
                    </tr>
                </thead>
                <tbody>{ for lines.iter().map(row) }</tbody>
            </table>
        }
    }
}

fn small_print(owner: &Owner, tally: Tally, unreadable: usize) -> Html {
    let name = &owner.name;
    html! {
        <>
            { hint(&format!("A mission or quick score counts once it has a winner, if one player is called {name}. A game that is stored twice counts once, and a deleted one not at all.")) }
            if tally.unscored > 0 {
                { hint(&format!("No Fleet Points from {}, where the opponent's SP were not entered.", counted(tally.unscored, "game"))) }
            }
            if unreadable > 0 {
                { hint(&format!("Left out: {} that could not be opened.", counted(unreadable, "game"))) }
            }
            { link("button", "Change your name".into(), FleetPage::Owner.address()) }
        </>
    }
}
