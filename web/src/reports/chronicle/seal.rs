//! A council's seal: its sector, in a ring with a place for each point, filled in the colours of those who gave.

use std::f64::consts::TAU;

use chaos_rules::council::{
    Look,
    chronicle::{Chronicle, Meeting},
};

use crate::{kit::house::sector_path, prelude::*};

/// The ring's thickness, as a part of the seal's radius.
pub const RING: f64 = 0.2;
const MOST_SHOWN: usize = 24;

/// The councils whose seals there is room for.
pub fn latest(chronicle: &Chronicle) -> &[Meeting] {
    &chronicle.councils[chronicle.councils.len().saturating_sub(MOST_SHOWN)..]
}

/// The class that sets `--ending`.
pub fn ending(council: &Meeting) -> &'static str {
    if council.record.outcome.contained { "was-contained" } else { "was-severe" }
}

/// Each place of the ring as an outline, clockwise from the top, and who filled it.
pub fn places(council: &Meeting, x: f64, y: f64, radius: f64) -> Vec<(String, Option<Look>)> {
    let count = council.record.council.total().max(council.record.threshold.get());
    let (step, inner) = (TAU / f64::from(count), radius * (1.0 - RING));
    let gap = (step / 8.0).min(0.04);
    let point =
        |angle: f64, radius: f64| format!("{:.2} {:.2}", x + radius * angle.sin(), y - radius * angle.cos());
    let is_long = u8::from(count == 1);
    let outline = |at: u16| {
        let (from, to) = (f64::from(at) * step + gap, f64::from(at + 1) * step - gap);
        let outside =
            format!("M{}A{radius} {radius} 0 {is_long} 1 {}", point(from, radius), point(to, radius));
        format!("{outside}L{}A{inner} {inner} 0 {is_long} 0 {}z", point(to, inner), point(from, inner))
    };
    let mut givers = council.givers.iter().copied();
    (0..count).map(|at| (outline(at), givers.next())).collect()
}

pub fn view(council: &Meeting) -> Html {
    let outcome = council.record.outcome;
    html! {
        <figure class={classes!("council-seal", ending(council))}>
            <svg viewBox="-25 -25 50 50" role="img"
                aria-label={t!("evening-council-outcome", number = council.number, outcome = outcome.name())}>
                for (outline, giver) in places(council, 0.0, 0.0, 24.0) {
                    <path class={classes!("place", giver.map(colour))} d={outline} />
                }
                <circle r="16.5" />
                <path class="sector" d={sector_path(outcome.sector)} transform="scale(.9) translate(-12 -12)" />
            </svg>
            <figcaption aria-hidden="true">{ t!("chronicle-seal", contained = outcome.contained) }</figcaption>
        </figure>
    }
}
