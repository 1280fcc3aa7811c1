//! The story as a picture to post.

use std::rc::Rc;

use chaos_rules::mission::{Anomaly, Side};
use js_sys::JsString;

use super::{
    Told,
    chart::{Chart, Course, caption},
};
use crate::{
    prelude::*,
    reports::picture::{FOOT, LEFT_TO_RIGHT, Paragraphs, Picture, Type, WIDTH},
};

const MARGIN: f64 = 60.0;
const INNER: f64 = WIDTH - 2.0 * MARGIN;
/// The shape that feeds show whole. Many ships make the picture taller.
const USUAL_HEIGHT: f64 = 1350.0;
const CHART_TOP: f64 = 490.0;
const LINES_LEFT: f64 = MARGIN + 24.0;
const LINES_WIDTH: f64 = 690.0;
/// From the chart's floor to the first sentence.
const AXIS: f64 = 62.0;

pub struct Poster {
    told: Rc<Told>,
    chart: Chart,
    telling: Paragraphs,
}

fn colour(side: Side) -> &'static str {
    ["--red", "--blue"][side]
}

impl Poster {
    pub fn of(told: Rc<Told>) -> Self {
        let mut sentences = told.story.sentences();
        sentences.extend(told.story.mission.outcome.as_ref().map(|outcome| outcome.score.ruling()));
        let mut telling = Paragraphs::within(INNER);
        telling.add(&word(&Message::joined(" ", sentences)), Type::body(30.0));
        let room = USUAL_HEIGHT - CHART_TOP - AXIS - telling.height() - FOOT;
        let zoom = (room / Chart::of(&told.story, LINES_WIDTH, 1.0).height).max(1.6);
        Self { chart: Chart::of(&told.story, LINES_WIDTH, zoom), told, telling }
    }

    pub fn height(&self) -> f64 {
        (CHART_TOP + self.chart.height + AXIS + self.telling.height() + FOOT).round()
    }

    pub fn paint(&self, picture: &Picture) {
        self.sky(picture);
        self.masthead(picture);
        Side::BOTH.into_iter().for_each(|side| self.player(picture, side));
        self.universes(picture);
        let labels = self.chart.labels();
        self.chart.courses.iter().for_each(|it| course(picture, it, &labels));
        self.names(picture);
        self.telling.paint(picture, MARGIN, CHART_TOP + self.chart.height + AXIS);
    }

    /// Stars, and the winner's emblem inside the four universes.
    fn sky(&self, picture: &Picture) {
        picture.faded(0.35, || {
            for star in 1..70_u32 {
                let (x, y) = (star * star * 37 % WIDTH as u32, star * 211 % CHART_TOP as u32);
                let size = f64::from(2 + star % 2);
                picture.block(x.into(), y.into(), size, size, size, "--ink");
            }
        });
        let (x, y) = (WIDTH - 170.0, 165.0);
        let side = self.told.winner().map_or("--accent", colour);
        picture.faded(0.3, || picture.glow(x, y, 300.0, side));
        for anomaly in Anomaly::all() {
            let ring = circle(x, y, 58.0 + 20.0 * f64::from(anomaly.get()));
            picture.stroke(&ring, 2.5, &format!("--u{anomaly}"));
        }
        picture.fill(&circle(x, y, 58.0), side);
        picture.icon(self.told.winner().map_or("hourglass", Side::word), x - 32.0, y - 34.0, 68.0, "--page");
    }

    fn masthead(&self, picture: &Picture) {
        let (told, room) = (&self.told, INNER - 270.0);
        picture.text("CHRONOLOGICAL CHAOS", MARGIN, 88.0, room, Type::bold(28.0).coloured("--accent"));
        let headline = Type::display(104.0).coloured(told.winner().map_or("--ink", colour));
        picture.text(&format!("{LEFT_TO_RIGHT}{}", told.headline()), MARGIN, 196.0, room, headline);
        picture.text(&told.state(), MARGIN, 256.0, room, Type::bold(34.0));
        picture.text(&told.occasion(), MARGIN, 302.0, room, Type::body(28.0).coloured("--soft"));
    }

    fn player(&self, picture: &Picture, side: Side) {
        let (mission, width, top) = (&self.told.story.mission, (INNER - 20.0) / 2.0, 345.0);
        let left = MARGIN + (width + 20.0) * side.index() as f64;
        picture.faded(0.16, || picture.block(left, top, width, 120.0, 20.0, colour(side)));
        let points = mission.outcome.as_ref().and_then(|outcome| outcome.score.fleet_points[side]);
        let (right, soft) = (left + width - 24.0, Type::body(23.0).coloured("--soft"));
        let (mut room, mut room_below) = (width - 48.0, width - 48.0);
        if let Some(points) = points {
            room -= 16.0
                + picture.text(&points.to_string(), right, top + 68.0, 130.0, Type::display(62.0).ending());
            room_below -=
                16.0 + picture.text(&t!("story-fleet-points"), right, top + 98.0, 150.0, soft.ending());
        }
        picture.icon(side.word(), left + 22.0, top + 26.0, 36.0, colour(side));
        let name = Type::display(40.0).coloured(colour(side));
        let players = Side::BOTH.map(|side| word(&mission.player(side)));
        picture.name(&players[side], &players, left + 68.0, top + 58.0, room - 44.0, name);
        let (fleet, flying) =
            (mission.fleet(side), mission.ships(side).filter(|(_, it)| !it.destroyed).count());
        let survivors = t!("story-ships-left", left = flying, all = fleet.ships.len());
        picture.text(&survivors, left + 24.0, top + 98.0, room_below, soft);
    }

    fn universes(&self, picture: &Picture) {
        let (chart, soft) = (&self.chart, Type::body(26.0).coloured("--soft"));
        picture.faded(0.11, || {
            for band in &chart.bands {
                let colour = format!("--u{}", band.universe);
                picture.block(MARGIN, CHART_TOP + band.top, INNER, band.height, 14.0, &colour);
            }
        });
        let baseline = CHART_TOP + chart.height + 30.0;
        for tick in &chart.ticks {
            let line = format!("M{} {CHART_TOP}v{}", LINES_LEFT + tick.line, chart.height);
            picture.faded(0.1, || picture.stroke(&line, 2.0, "--ink"));
            picture.text(&tick.label, LINES_LEFT + tick.label_at, baseline, 120.0, soft.centred());
        }
        let left = LINES_LEFT + if chart.ticks.is_empty() { 0.0 } else { LINES_WIDTH + 28.0 };
        picture.text(&caption(self.told.story.scale), left, baseline, WIDTH - MARGIN - left, soft);
    }

    fn names(&self, picture: &Picture) {
        for band in &self.chart.bands {
            let (top, colour) = (CHART_TOP + band.top, format!("--u{}", band.universe));
            picture.icon(
                &format!("universe-{}", band.universe),
                WIDTH - MARGIN - 40.0,
                top + 9.0,
                26.0,
                &colour,
            );
            let style = Type::bold(21.0).coloured(&colour).ending();
            let name = String::from(JsString::from(word(&band.universe.universe())).to_upper_case());
            picture.text(&name, WIDTH - MARGIN - 50.0, top + 30.0, 200.0, style);
        }
    }
}

fn circle(x: f64, y: f64, radius: f64) -> String {
    format!("M{} {y}a{radius} {radius} 0 1 0 0 -0.01", x - radius)
}

fn course(picture: &Picture, course: &Course, labels: &[String]) {
    let (side, is_lost) = (course.voyage.ship.side, course.voyage.is_lost);
    let place = |(x, y): (f64, f64)| (LINES_LEFT + x, CHART_TOP + y);
    let (path, (x, y), edge) =
        (course.path(LINES_LEFT, CHART_TOP), place(course.end), LINES_LEFT + LINES_WIDTH);
    picture.faded(0.14, || picture.stroke(&path, 12.0, colour(side)));
    picture.faded(if is_lost { 0.6 } else { 1.0 }, || picture.stroke(&path, 4.0, colour(side)));
    for (x, y) in course.passes.iter().copied().map(place) {
        picture.fill(&circle(x, y, 6.0), colour(side));
    }
    if is_lost {
        picture.faded(0.25, || picture.stroke(&format!("M{x} {y}H{edge}"), 1.5, colour(side)));
    }
    picture.icon(if is_lost { "close" } else { side.word() }, x - 15.0, y - 15.0, 30.0, colour(side));
    let style =
        if is_lost { Type::body(26.0).coloured("--soft") } else { Type::bold(26.0).coloured(colour(side)) };
    picture.name(&course.label, labels, edge + 28.0, y + 9.0, WIDTH - MARGIN - edge - 40.0, style);
}
