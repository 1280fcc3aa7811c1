//! `#/council/tv`: the live evening for a second window, or for a screen that has joined. It only looks.

use chaos_rules::{
    council::{Chaos, Council, Effect, Evening, Outcome, Reminder, Sector, Step},
    log::{Reading, Slot},
};

use crate::{
    council::{
        LiveEvening,
        dial::dial,
        hourglass::{glass, reading, stakes, urgency},
        pledges::{house_chip, label, source_face, who, with_worth},
        sitting::breaking_point,
    },
    prelude::*,
};

/// As many as a TV has room for. The others are counted.
const EFFECTS_SHOWN: usize = 6;

#[component]
pub fn Tv(_: &Route) -> Html {
    let table = use_live(Slot::Council, || Evening::default().next_evening());
    use_in_play(true, Some(Slot::Council));
    table.as_ref().map(view).unwrap_or_default()
}

pub fn view(table: &LiveEvening) -> Html {
    let (scene, view) = match (&table.council, table.clock) {
        _ if table.setting_up => (classes!("tv-waiting"), waiting(table.is_guest())),
        (Some(council), _) if council.closed && council.step != Step::Review => verdict(table, council),
        // The table is checking the pledges, so nothing is settled yet.
        (Some(council), _) if council.closed => {
            (classes!("tv-verdict"), standing(table, council, &t!("tv-count"), &t!("tv-checking")))
        }
        (Some(council), Some(clock)) => (classes!("tv-sand", urgency(clock)), sand(table, council, clock)),
        _ => (classes!("tv-track"), track(table)),
    };
    html! { <main class={classes!("tv", scene)}>{ view }</main> }
}

fn waiting(is_guest: bool) -> Html {
    html! {
        <>
            <div class="tv-dial">{ dial(Chaos::MIN) }</div>
            <div class="tv-side">
                <h1>{ t!("tv-waiting") }</h1>
                <p>{ if is_guest { t!("house-waits") } else { t!("tv-how") } }</p>
            </div>
        </>
    }
}

fn sand(evening: &Evening, council: &Council, clock: Reading) -> Html {
    html! {
        <>
            <div class="sand-bar">{ glass(clock) }{ reading(evening, council, clock, false) }{ stakes(council.sector) }</div>
            if let Some(sector) = council.sector {
                { what_counts(sector) }
                { houses(evening, council) }
            } else {
                { breaking_point(evening) }
            }
        </>
    }
}

fn what_counts(sector: Sector) -> Html {
    html! {
        <section class="tv-counts">
            <h2 class="eyebrow">{ t!("tv-what-counts") }</h2>
            for source in sector.sources().iter().copied() {
                <p>
                    <b>{ source_icon(source) }{ with_worth(source) }</b>{ " " }
                    { sector.condition(source).as_ref().map(word) }
                </p>
            }
        </section>
    }
}

fn houses(evening: &Evening, council: &Council) -> Html {
    let house = |house| {
        let gifts = council.pledges_of(house).filter(|pledge| pledge.points.get() > 0);
        html! {
            <li class={colour(evening.look(house))}>
                { who(evening.look(house), &label(evening, house), council.points(house), None) }
                for pledge in gifts {
                    <p>{ source_face(pledge.source) }</p>
                }
            </li>
        }
    };
    html! { <ul class="tv-houses plain">{ evening.seats().map(house).collect::<Html>() }</ul> }
}

fn verdict(evening: &Evening, council: &Council) -> (Classes, Html) {
    let Some(outcome) = evening.outcome() else { return Default::default() };
    (
        classes!("tv-verdict", tone(outcome)),
        standing(evening, council, &word(&outcome.name()), &word(&outcome.sequel())),
    )
}

fn standing(evening: &Evening, council: &Council, title: &str, words: &str) -> Html {
    let Some(outlook) = evening.outlook() else { return Html::default() };
    html! {
        <>
            <div class="tv-seal">{ council.sector.map(sector_icon) }</div>
            <div class="tv-side">
                <p class="eyebrow">{ t!("tv-standing", number = evening.past.len() + 1, total = outlook.total, threshold = outlook.threshold) }</p>
                <h1>{ title }</h1>
                { containment_bar(&evening.givers(council), outlook.threshold) }
                <p>{ words }</p>
            </div>
            { houses(evening, council) }
        </>
    }
}

fn tone(outcome: Outcome) -> &'static str {
    if outcome.contained { "tv-held" } else { "tv-failed" }
}

fn track(evening: &Evening) -> Html {
    let reminders = evening.reminders();
    let unseen = reminders.len().saturating_sub(EFFECTS_SHOWN);
    let title = match reminders.len() {
        _ if evening.over => t!("tv-finished"),
        0 => t!("evening-track"),
        _ => t!("tv-effects"),
    };
    html! {
        <>
            <div class="tv-dial">{ dial(evening.chaos) }</div>
            <div class="tv-side">
                if let Some(event) = &evening.event {
                    <p class="eyebrow">{ word(&event.heading()) }</p>
                }
                if let Some(house) = evening.next_turn().filter(|_| evening.waits_on_turns()) {
                    <p>{ t!("tv-next") + " " }{ house_chip(evening, house) }</p>
                }
                <h1>{ title }</h1>
                <div class="tv-effects">{ evening.effects.iter().zip(&reminders).rev().take(EFFECTS_SHOWN).map(effect).collect::<Html>() }</div>
                if unseen > 0 {
                    <p>{ t!("tv-more", count = unseen) }</p>
                }
                if let Some(last) = evening.past.last() {
                    <div class={classes!("tv-last", tone(last.outcome))}>
                        <p>{ t!("evening-council-outcome", number = evening.past.len(), outcome = last.outcome.name()) }</p>
                        { containment_bar(&evening.givers(&last.council), last.threshold.get()) }
                    </div>
                } else if !evening.over {
                    <p>{ t!("evening-what-adds-chaos") }</p>
                }
            </div>
            <p class="tv-seats">{ evening.seats().map(|house| house_chip(evening, house)).collect::<Html>() }</p>
        </>
    }
}

fn effect((effect, reminder): (&Effect, &Reminder)) -> Html {
    html! {
        <section>
            <h2>{ sector_icon(reminder.sector) }{ word(&reminder.title) }</h2>
            if let Some(insight) = effect.lingering.insight() {
                <b>{ word(&insight) }</b>
            }
            <p class="tv-ends">{ t!("tv-effect-ends", number = reminder.council, ends = reminder.ends) }</p>
            <p class="tv-rule">{ word(&reminder.rule) }</p>
            if !reminder.note.is_empty() {
                <p class="tv-note clipped">{ word(&reminder.note) }</p>
            }
        </section>
    }
}
