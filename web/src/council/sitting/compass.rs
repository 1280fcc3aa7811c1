//! The break at 6, and the reading of the compass.

use chaos_rules::council::{Action, Chaos, Council, Evening, RESET, Sector};

use crate::{
    council::{
        LiveEvening, effects,
        pledges::{Mode, Modes},
        undone,
    },
    prelude::*,
};

pub fn view(table: &LiveEvening, council: &Council, modes: &Modes) -> Html {
    let call = match council.sector {
        None => undone::offer(table).unwrap_or_else(|| breaking_point(table)),
        Some(_) => Html::default(),
    };
    let modes = modes.clone();
    html! { <>{ call }{ compass(table, council, &Callback::from(move |()| modes.set(Mode::Pledge))) }</> }
}

/// The four sectors, to read the compass or to correct the reading.
pub fn compass(table: &LiveEvening, council: &Council, done: &Callback<()>) -> Html {
    html! {
        <div class="compass" role="group" aria-label={t!("sitting-compass-group")}>
            for sector in Sector::ALL {
                { point(table, council, sector, done.clone()) }
            }
            <svg class="rose" viewBox="-50 -50 100 100" aria-hidden="true">
                <circle r="47" />
                <circle class="ticks" r="39" pathLength="48" />
                <path class="winds" d="M0-30L6-6 30 0 6 6 0 30-6 6-30 0-6-6z" />
                <path class="needle" d="M-29-29L0-9 29-29 9 0 29 29 0 9-29 29-9 0z" />
                <circle r="4" />
            </svg>
        </div>
    }
}

/// Says what has just happened, and that a later council is a new one.
pub fn breaking_point(evening: &Evening) -> Html {
    let title = if evening.past.is_empty() {
        t!("sitting-breaking-point")
    } else {
        t!("sitting-breaking-point-again")
    };
    let words = match evening.past.last() {
        None => t!("sitting-first-break"),
        Some(last) if RESET.get() + last.council.queued.get() >= Chaos::MAX.get() => {
            t!("sitting-break-at-once")
        }
        Some(_) => t!("sitting-later-break"),
    };
    html! {
        <div class="break">
            <div class="rupture" aria-hidden="true">
                <svg viewBox="-50 -50 100 100">
                    <circle r="34" pathLength="60" />
                    <path d="M22 0l10 3 6-5 11 2M11 19l3 11 8 3 2 10M-11 19l-9 7 1 8-7 8M-22 0l-10-4-6 6-11-2M-11-19l-2-11-8-3-3-10M11-19l9-7-1-8 7-8" />
                </svg>
                { Chaos::MAX.to_string() }
            </div>
            <h2>{ title }</h2>
            <p>{ words }</p>
        </div>
    }
}

fn point(table: &LiveEvening, council: &Council, sector: Sector, done: Callback<()>) -> Html {
    let is_read = council.sector == Some(sector);
    let action = match council.sector {
        None => Action::ReadCompass { sector },
        Some(_) => Action::CorrectCompass { sector },
    };
    let read = table.on(move |table| {
        if is_read || table.act(action.clone()) {
            done.emit(());
        }
    });
    let face = html! {
        <>
            { sector_icon(sector) }
            <b>{ word(&sector.name()) }</b>
            { dropped(table, sector).unwrap_or_else(|| html! { <small>{ word(&sector.crisis()) }</small> }) }
        </>
    };
    Button { pressed: council.sector.map(|_| is_read), ..Button::new("button point", face, read) }.view()
}

/// How many pledges would not count in another sector, and whose they are.
fn dropped(table: &LiveEvening, sector: Sector) -> Option<Html> {
    let dropped = table.dropped_by(sector);
    let losers = table.seats().filter(|house| dropped.iter().any(|pledge| pledge.house == *house));
    (!dropped.is_empty()).then(|| {
        html! {
            <small class="drops">
                <strong>{ t!("sitting-drops", count = dropped.len()) }</strong>
                { effects::emblems(table, losers) }
                <span class="unseen">{ word(&table.named_pledges(&dropped)) }</span>
            </small>
        }
    })
}
