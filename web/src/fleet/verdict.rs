//! The verdict, and a ring that shows how the ships fill the SP limit.

use chaos_rules::{
    event::Verdict,
    fleet::{Check, FleetList, Group, Level, MAX_FLEET_SP, Remedy},
};

use crate::{fleet::roster::figure, prelude::*};

/// Ships take the universes' colours in turn, in the ring and on their cards.
pub fn colour(place: usize, group: &Group) -> &'static str {
    if group.is_ship() { ["u1", "u2", "u3", "u4"][place % 4] } else { "u0" }
}

pub fn seal(tone: &'static str, symbol: &str) -> Html {
    html! { <span class={classes!("seal", tone)}>{ icon(symbol) }</span> }
}

pub fn mark(verdict: Verdict) -> Html {
    match verdict {
        Verdict::Legal => seal("legal", "check"),
        Verdict::Illegal => level_mark(Level::Illegal),
        Verdict::Ask => level_mark(Level::Ask),
    }
}

/// What a screen reader says for the mark.
pub fn level_name(level: Level) -> String {
    let name = match level {
        Level::Illegal => t!("shelf-level-illegal"),
        Level::Ask => t!("shelf-level-question"),
        Level::Warning => t!("shelf-level-note"),
    };
    name + " "
}

pub fn level_mark(level: Level) -> Html {
    match level {
        Level::Illegal => seal("illegal", "close"),
        Level::Ask => seal("ask", "ask"),
        Level::Warning => seal("", "warning"),
    }
}

/// The mark inside a small ring, which gives each fleet in a list a face of its own.
pub fn badge(list: &FleetList, verdict: Verdict) -> Html {
    html! { <span class="ring small-ring">{ arcs(&shares(list)) }{ mark(verdict) }</span> }
}

pub fn ring(list: &FleetList) -> Html {
    html! {
        <div class="ring">
            { arcs(&shares(list)) }
            <p><b>{ figure(list.total()) }</b><small>{ " " }{ t!("shelf-of-limit", max = MAX_FLEET_SP) }</small></p>
        </div>
    }
}

/// The ring before there is a fleet to fill it.
pub fn emblem() -> Html {
    html! {
        <div class="ring" aria-hidden="true">
            { arcs(&[("u1", 44), ("u2", 36), ("u3", 28), ("u4", 22)]) }
            <p><b>{ MAX_FLEET_SP }</b><small>{ "SP" }</small></p>
        </div>
    }
}

/// "Meets the limits · 3 ships · 93 SP".
pub fn in_brief(list: &FleetList, verdict: Verdict) -> String {
    word(&Message::joined(" · ", [verdict.name(), list.size()]))
}

pub fn view(list: &FleetList, check: &Check, rename: Callback<MouseEvent>) -> Html {
    let tone = match check.verdict {
        Verdict::Legal => "legal",
        Verdict::Ask => "ask",
        Verdict::Illegal => "illegal",
    };
    html! {
        <section class={classes!("plate", tone)}>
            <div class="reading">
                { ring(list) }
                // A correction can change the verdict while it is out of sight.
                <div class="ruling" role="status">
                    <h2>{ mark(check.verdict) }<span>{ word(&check.verdict.name()) }</span></h2>
                    <p>{ remark(check) }</p>
                </div>
            </div>
            <button type="button" class="fleet-name" onclick={rename}>
                <span class="unseen">{ t!("shelf-rename") }{ " " }</span>
                <span class="lines">
                    <b>{ fitted(&word(&list.heading())) }</b>
                    <small>{ word(&list.source.name()) }{ " · " }{ t!("shelf-ships", count = list.ships().len()) }</small>
                </span>
                { icon("pen") }
            </button>
        </section>
    }
}

fn remark(check: &Check) -> String {
    let at = |level| check.findings.iter().filter(move |finding| finding.level == level);
    let count = |level| at(level).count();
    let needs_ruling = at(Level::Ask).any(|finding| matches!(finding.remedy, Remedy::Ruling(_)));
    match check.verdict {
        Verdict::Legal if check.findings.is_empty() => t!("shelf-what-was-checked"),
        Verdict::Legal => {
            [t!("shelf-what-was-checked"), t!("shelf-notes-below", count = count(Level::Warning))].join(" ")
        }
        Verdict::Ask if needs_ruling => t!("shelf-questions-open", count = count(Level::Ask)),
        Verdict::Ask => t!("shelf-questions-below", count = count(Level::Ask)),
        Verdict::Illegal => t!("shelf-problems", count = count(Level::Illegal)),
    }
}

/// A colour, and the SP that it fills.
type Share = (&'static str, u32);

fn shares(list: &FleetList) -> Vec<Share> {
    list.groups()
        .iter()
        .enumerate()
        .map(|(place, group)| (colour(place, group), group.cost().unwrap_or(0)))
        .collect()
}

fn arcs(shares: &[Share]) -> Html {
    let sum = |shares: &[Share]| shares.iter().map(|(_, sp)| sp).sum::<u32>();
    let length = sum(shares).max(MAX_FLEET_SP);
    html! {
        <svg viewBox="0 0 100 100" aria-hidden="true">
            <circle cx="50" cy="50" r="44" />
            // One SP's worth is left clear, to part an arc from the next.
            for (place, (colour, sp)) in shares.iter().enumerate() {
                <circle class={*colour} cx="50" cy="50" r="44" pathLength={length.to_string()}
                    stroke-dasharray={format!("0 {} {} {length}", sum(&shares[..place]), sp.saturating_sub(1))} />
            }
        </svg>
    }
}
