//! The owner's record. Its card has one height before and after the games are read, so the list below stays put.

use chaos_rules::{
    mission::record::{Line, Record, Tally},
    owner::Owner,
    text::Name,
};
use yew::{functional::UseForceUpdateHandle, prelude::*};

use crate::prelude::*;

/// How many of the latest results show beside the name.
const FORM: usize = 5;
/// From this width the record's column has room for it to lie open.
const WIDE: f64 = 832.0;

pub fn view(owner: &Owner, record: Option<&Record>, unreadable: usize, redraw: UseForceUpdateHandle) -> Html {
    if owner.name.is_empty() {
        return introduction(redraw);
    }
    let width = web_sys::window().and_then(|window| window.inner_width().ok()?.as_f64());
    let figure = |label: &str, of: fn(Tally) -> usize| {
        let figure = record.map_or("…".into(), |record| formats::number(of(record.tally) as i64));
        html! { <div><dt>{ label }</dt><dd>{ figure }</dd></div> }
    };
    html! {
        <section class="card own-record" aria-busy={record.is_none().to_string()}>
            <header>
                <h2>{ fitted(&t!("history-record-of", name = owner.name)) }</h2>
                { record.and_then(form) }
            </header>
            <dl>
                { figure(&t!("history-wins"), |tally| tally.wins) }
                { figure(&t!("history-losses"), |tally| tally.losses) }
                { figure(&t!("history-fleet-points"), |tally| tally.fleet_points as usize) }
            </dl>
            <details class="folded" open={width >= Some(WIDE)}>
                <summary>{ t!("history-breakdown") }</summary>
                <div class="stack">
                    if let Some(record) = record {
                        { breakdown(&t!("history-by-event"), &t!("history-no-event"), &record.by_event) }
                        { breakdown(&t!("history-by-fleet"), &t!("history-no-fleet"), &record.by_fleet) }
                        { small_print(owner, record.tally, unreadable) }
                    }
                </div>
            </details>
        </section>
    }
}

fn introduction(redraw: UseForceUpdateHandle) -> Html {
    let name = Field::text(&t!("owner-name"), &Name::default(), move |name| {
        owner::change_names(|owner| owner.rename(&name));
        redraw.force_update();
    });
    card(&t!("history-keep-record"), &[hint(&t!("history-record-why")), name.view()])
}

fn form(record: &Record) -> Option<Html> {
    let latest: Vec<bool> = record.games.iter().take(FORM).map(|(_, won)| *won).rev().collect();
    let results = Message::joined(", ", latest.iter().map(|won| say!("history-form-result", won)));
    (!latest.is_empty()).then(|| {
        html! {
            <p class="own-form" role="img" aria-label={t!("history-form", results)}>
                for won in latest {
                    <b class={classes!(won.then_some("row-won"))}>{ t!("history-form-letter", won) }</b>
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
                    { if line.name.is_empty() { nameless.into() } else { fitted(&word(&line.name)) } }
                    if has_namesake {
                        <small>{ formats::date_and_time(line.last_played) }</small>
                    }
                </th>
                <td>{ line.tally.wins }</td>
                <td>{ line.tally.losses }</td>
                <td>{ formats::number(line.tally.fleet_points as i64) }</td>
            </tr>
        }
    };
    html! {
        if !lines.is_empty() {
            <table aria-label={subject.to_owned()}>
                <thead>
                    <tr>
                        for heading in [subject.into(), t!("history-column-won"), t!("history-column-lost"), t!("history-column-points")] {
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
            { hint(&t!("history-what-counts", name)) }
            if tally.unscored > 0 {
                { hint(&t!("history-unscored", count = tally.unscored)) }
            }
            if unreadable > 0 {
                { hint(&t!("history-left-out", count = unreadable)) }
            }
            { link("button", t!("history-change-name").into(), Page::Owner.address()) }
        </>
    }
}
