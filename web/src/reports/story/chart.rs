//! Where the race's lines run, for the screen and the picture alike. Time goes right, and the universes go up.

use chaos_rules::{
    log::MINUTE,
    mission::{
        Labels, Tokens,
        story::{Deed, Scale, Story, Voyage},
    },
};

use crate::prelude::*;

/// The heights of a universe's name, of a ship that ends in it, of one that passes through, and of the gap below.
const HEAD: f64 = 24.0;
const BERTH: f64 = 19.0;
const LANE: f64 = 6.0;
const GAP: f64 = 3.0;
/// The share of the width that a ship takes to rise into the next universe.
const RISE: f64 = 0.09;
const MOST_TICKS: i64 = 8;

pub struct Chart {
    pub height: f64,
    /// From the top down.
    pub bands: Vec<Band>,
    pub courses: Vec<Course>,
    pub ticks: Vec<Tick>,
}

pub struct Band {
    pub universe: Tokens,
    pub top: f64,
    pub height: f64,
    /// Each ship that was ever in it, by its place among the voyages, with the height of its line.
    lanes: Vec<(usize, f64)>,
}

pub struct Course {
    pub voyage: Voyage,
    pub label: String,
    start: f64,
    rise: f64,
    pub passes: Vec<(f64, f64)>,
    /// Where it was destroyed, or the right edge.
    pub end: (f64, f64),
}

pub struct Tick {
    pub line: f64,
    pub label: String,
    /// A round's number stands in the middle of the round.
    pub label_at: f64,
}

impl Chart {
    /// Heights are multiplied by `zoom`.
    pub fn of(story: &Story, width: f64, zoom: f64) -> Self {
        let mut bands: Vec<Band> = Vec::new();
        let mut height = 0.0;
        for count in (0..=Tokens::MAX.get()).rev() {
            let band = band(story, Tokens::clamped(count.into()), height, zoom);
            height += band.height + GAP * zoom;
            bands.push(band);
        }
        let labels = story.mission.labels(&word);
        let courses = (0..story.voyages.len()).map(|at| course(story, at, &bands, &labels, width)).collect();
        Self { height, bands, courses, ticks: ticks(story.scale, width) }
    }

    pub fn labels(&self) -> Vec<String> {
        self.courses.iter().map(|course| course.label.clone()).collect()
    }
}

impl Course {
    /// Its line as an SVG path, in a chart whose top left corner is at the given point.
    pub fn path(&self, left: f64, top: f64) -> String {
        let (mut x, mut y) = (left, top + self.start);
        let mut path = format!("M{x:.1} {y:.1}");
        for (there, above) in self.passes.iter().map(|(x, y)| (left + x, top + y)) {
            let from = x.max(there - self.rise);
            let middle = from.midpoint(there);
            path += &format!("H{from:.1}C{middle:.1} {y:.1} {middle:.1} {above:.1} {there:.1} {above:.1}");
            (x, y) = (there, above);
        }
        path + &format!("H{:.1}", left + self.end.0)
    }
}

/// What the width measures.
pub fn caption(scale: Scale) -> String {
    match scale {
        Scale::Rounds { .. } => t!("story-scale-rounds"),
        Scale::Time(_) => t!("story-scale-minutes"),
        Scale::Order => t!("story-scale-order"),
        Scale::Position => t!("story-scale-position"),
    }
}

fn band(story: &Story, universe: Tokens, top: f64, zoom: f64) -> Band {
    let leaves = |voyage: &Voyage| {
        let is_onward = |deed| matches!(deed, Deed::Passed(anomaly) if anomaly.tokens() > universe);
        let mut moments = story.moments.iter();
        moments.position(|moment| moment.ship == voyage.ship && is_onward(moment.deed)).unwrap_or(usize::MAX)
    };
    let mut visitors: Vec<_> =
        story.voyages.iter().enumerate().filter(|(_, it)| (it.from..=it.to).contains(&universe)).collect();
    // The first to leave lies on top, and so crosses no line on its way up.
    visitors.sort_by_cached_key(|(_, voyage)| leaves(voyage));
    // Those that pass through never reach the right edge, so they share their height with the universe's name.
    let passing = visitors.iter().filter(|(_, voyage)| voyage.to != universe).count() as f64;
    let mut height = (HEAD - passing * LANE).max(2.0 * GAP) * zoom;
    let mut lanes = Vec::new();
    for (at, voyage) in visitors {
        let room = zoom * if voyage.to == universe { BERTH } else { LANE };
        lanes.push((at, top + height + room / 2.0));
        height += room;
    }
    Band { universe, top, height: height + GAP * zoom, lanes }
}

fn course(story: &Story, at: usize, bands: &[Band], labels: &Labels, width: f64) -> Course {
    let voyage = story.voyages[at];
    let lane = |universe: Tokens| {
        let lanes = bands.iter().filter(|band| band.universe == universe).flat_map(|band| &band.lanes);
        lanes.copied().find(|(ship, _)| *ship == at).map_or(0.0, |(_, y)| y)
    };
    let mut passes = Vec::new();
    let mut end = if voyage.began_lost && story.scale != Scale::Position { 0.0 } else { width };
    for moment in story.moments_of(voyage.ship) {
        match moment.deed {
            Deed::Passed(anomaly) => passes.push((moment.along * width, lane(anomaly.tokens()))),
            Deed::Lost => end = moment.along * width,
        }
    }
    let label = labels.of(voyage.ship).into();
    Course {
        voyage,
        label,
        start: lane(voyage.from),
        rise: RISE * width,
        passes,
        end: (end, lane(voyage.to)),
    }
}

fn ticks(scale: Scale, width: f64) -> Vec<Tick> {
    let (first, last, span, offset) = match scale {
        Scale::Rounds { first, last } => {
            let (first, last) = (i64::from(first.get()), i64::from(last.get()));
            (first, last, (last - first + 1) as f64, 0.5)
        }
        Scale::Time(took) => (0, took / MINUTE, took as f64 / MINUTE as f64, 0.0),
        Scale::Order | Scale::Position => return Vec::new(),
    };
    // Numbers of more digits need more room.
    let most = if last < 100 { MOST_TICKS } else { MOST_TICKS / 2 };
    let mut steps = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let step = steps.find(|step| (last - first) / step < most).unwrap_or(last);
    let tick = |count: i64| {
        let place = |offset: f64| ((count - first) as f64 + offset) / span * width;
        Tick { line: place(0.0), label: count.to_string(), label_at: place(offset) }
    };
    (first..=last).step_by(step as usize).map(tick).collect()
}
