//! A column for each threshold, and the figures of the one that is picked.

use chaos_rules::{
    council::{Threshold, chronicle::Trial},
    text::counted,
};
use kit::widgets::{Button, icon};
use yew::prelude::*;

/// With more columns than this, a phone has room for only some of their numbers.
const ROOMY: usize = 16;

pub fn view(trials: &[Trial], shown: &Trial, pick: &Callback<Threshold>) -> Html {
    let (threshold, councils) = (shown.threshold, shown.councils());
    let step = |by: i64, name: &str, label: &str| {
        let to = Threshold::clamped((i64::from(threshold.get()) + by).min(trials.len() as i64));
        let button = Button::new("button square repeats", icon(name), pick.reform(move |_| to));
        Button { refused: to == threshold, ..button }.named(label).view()
    };
    html! {
        <section class="card trial-chart" aria-label="What each threshold would have contained">
            <div class="trial-reading">
                { step(-1, "back", "Lower threshold") }
                <p role="status">
                    <b>{ format!("Threshold {threshold}") }</b>
                    { " " }
                    <span>{ format!("would have contained {} of {}", shown.contained, counted(councils, "council")) }</span>
                </p>
                { step(1, "next", "Higher threshold") }
            </div>
            // The two buttons lead to the same figures, by keyboard and by ear.
            <div class={classes!("trial-columns", (trials.len() > ROOMY).then_some("crowded"))} aria-hidden="true">
                for trial in trials {
                    { column(trial, threshold, pick) }
                }
            </div>
            <p class="hint trial-axis" aria-hidden="true">{ format!("Thresholds up to {}, the most they can give", trials.len()) }</p>
            <dl class="trial-key">
                { key("reached", "Councils that gave this much or more", shown.contained) }
                { key("untested", "Met a lower threshold, and might have given more", shown.untested) }
                { key("missed", "Gave less, and failed at the time too", shown.short) }
            </dl>
        </section>
    }
}

fn column(trial: &Trial, shown: Threshold, pick: &Callback<Threshold>) -> Html {
    let &Trial { threshold, contained, untested, short } = trial;
    let part = |class: &'static str, top: usize, height: usize| {
        html! { <rect {class} y={top.to_string()} width="1" height={height.to_string()} /> }
    };
    let distance = threshold.get().abs_diff(shown.get());
    let class = classes!((distance == 0).then_some("picked"), (distance == 1).then_some("beside"));
    html! {
        <div {class} onclick={pick.reform(move |_| threshold)}>
            <svg viewBox={format!("0 0 1 {}", trial.councils())} preserveAspectRatio="none">
                { part("missed", 0, short) }
                { part("untested", short, untested) }
                { part("reached", short + untested, contained) }
            </svg>
            <span>{ threshold.get() }</span>
        </div>
    }
}

fn key(class: &'static str, words: &str, councils: usize) -> Html {
    html! { <div {class}><dt>{ words }</dt><dd>{ councils }</dd></div> }
}
