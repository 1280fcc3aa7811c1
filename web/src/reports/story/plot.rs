//! The race on screen. Only its lines stretch with the width, so its words keep their size.

use chaos_rules::{mission::story::Story, text::short_labels};

use super::chart::{Band, Chart, Course, caption};
use crate::prelude::*;

/// The share of the width, in percent, that the lines take. The ships' names have the rest.
const LINES: f64 = 64.0;
const MARGIN: f64 = 3.0;
const AXIS: f64 = 18.0;
/// Text in a drawing has no box to be fitted to. These many letters have room beside a narrow chart, and a wide one.
const LETTERS: [usize; 2] = [12, 24];

fn across(x: f64) -> String {
    format!("{:.2}%", MARGIN + x)
}

pub fn view(story: &Story) -> Html {
    let chart = Chart::of(story, LINES, 1.0);
    let [narrow, wide] = LETTERS.map(|letters| short_labels(&chart.labels(), letters));
    let (floor, height) = (chart.height.to_string(), (chart.height + AXIS).to_string());
    let (axis, caption_at) =
        ((chart.height + 13.0).to_string(), if chart.ticks.is_empty() { 0.0 } else { LINES + 4.0 });
    html! {
        <svg class="saga-chart" width="100%" {height} role="img"
            aria-label={t!("story-chart-described")}>
            { for chart.bands.iter().map(ground) }
            for tick in &chart.ticks {
                <g class="saga-tick">
                    <line x1={across(tick.line)} x2={across(tick.line)} y2={floor.clone()} />
                    <text x={across(tick.label_at)} y={axis.clone()}>{ &tick.label }</text>
                </g>
            }
            <text class="saga-scale" x={across(caption_at)} y={axis}>{ caption(story.scale) }</text>
            <svg x={across(0.0)} width={format!("{LINES}%")} height={floor.clone()}
                viewBox={format!("0 0 {LINES} {floor}")} preserveAspectRatio="none">
                for course in &chart.courses {
                    <path class={class_of(course)} d={course.path(0.0, 0.0)} />
                }
            </svg>
            { for chart.courses.iter().enumerate().map(|(at, course)| marks(course, &narrow[at], &wide[at])) }
            { for chart.bands.iter().map(name) }
        </svg>
    }
}

fn class_of(course: &Course) -> Classes {
    classes!("saga-course", course.voyage.ship.side.word(), course.voyage.is_lost.then_some("saga-lost"))
}

fn ground(band: &Band) -> Html {
    html! {
        <rect class={format!("saga-band u{}", band.universe)} y={band.top.to_string()} width="100%"
            height={band.height.to_string()} rx="7" />
    }
}

fn name(band: &Band) -> Html {
    html! {
        <svg class={format!("saga-universe u{}", band.universe)} x="100%" y={band.top.to_string()}>
            { symbol(&format!("universe-{}", band.universe), -21, 6) }
            <text x="-26" y="17">{ word(&band.universe.universe()) }</text>
        </svg>
    }
}

fn marks(course: &Course, narrow: &str, wide: &str) -> Html {
    let (end, y) = (across(course.end.0), course.end.1.to_string());
    let emblem = if course.voyage.is_lost { "close" } else { course.voyage.ship.side.word() };
    html! {
        <g class={class_of(course)}>
            for (x, y) in &course.passes {
                <circle cx={across(*x)} cy={y.to_string()} r="2.5" />
            }
            if course.voyage.is_lost {
                <line x1={end.clone()} x2={across(LINES)} y1={y.clone()} y2={y.clone()} />
            }
            <svg x={end} y={y.clone()}>{ symbol(emblem, -7, -7) }</svg>
            <text x={across(LINES)} {y} dx="11" dy="4">
                <tspan class="saga-narrow">{ narrow }</tspan><tspan class="saga-wide">{ wide }</tspan>
            </text>
        </g>
    }
}

fn symbol(name: &str, x: i32, y: i32) -> Html {
    html! { <@{"use"} href={format!("#i-{name}")} x={x.to_string()} y={y.to_string()} width="14" height="14" /> }
}
