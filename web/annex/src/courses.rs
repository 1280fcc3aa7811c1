//! Saying how far a council's effects have run, in case a tap was stray or missed.

use chaos_rules::council::{Course, Stop};
use council::{LiveEvening, effects};
use kit::{
    notice::refusal,
    panel::panel,
    widgets::{choice, choices, hint},
};
use yew::prelude::*;

pub fn sheet(table: &LiveEvening, council: u32) -> Option<Html> {
    let (record, courses) = (table.record(council).ok()?, table.courses(council));
    let stop = |Stop { label, holds, action }| choice(&label, holds, table.tap(action));
    let course = |Course { title, stops }| choices(&title, stops.into_iter().map(stop));
    // The outcome's own words, unlike a reminder's, stay the same as its effects are changed.
    let body = html! {
        <>
            <h3>{ record.outcome.name() }</h3>
            <p>{ record.checklist().join(" ") }</p>
            if courses.is_empty() {
                { hint("Nothing lingers from it.") }
            } else {
                { hint("Is this how things stand today? Tap to change it.") }
                <div class="stack courses">{ for courses.into_iter().map(course) }</div>
                { effects::notes(table, council, record) }
            }
        </>
    };
    Some(panel(&format!("Effects of council {council}"), &[body, refusal(table)]))
}
