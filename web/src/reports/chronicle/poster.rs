//! The chronicle as a picture: a seal for each council, over a banner for each House.

use chaos_rules::council::{
    Look,
    chronicle::{Chronicle, Meeting, Total},
};

use super::seal;
use crate::{
    kit::house::{emblem_path, sector_path},
    prelude::*,
    reports::picture::{FOOT, Paragraphs, Picture, Type, WIDTH},
};

/// Four by five, which feeds show uncropped. Only a long evening at a full table needs more.
const USUAL_HEIGHT: f64 = 1350.0;
const MIDDLE: f64 = WIDTH / 2.0;
const ROOM: f64 = WIDTH - 140.0;
const HEAD: f64 = 290.0;
const DIVIDER: f64 = 70.0;
/// Between a caption and the next row.
const GAP: f64 = 30.0;

/// Things in rows of even length, each row centred.
#[derive(Clone, Copy)]
struct Rows {
    count: usize,
    across: usize,
}

impl Rows {
    fn of(count: usize, most_across: usize) -> Self {
        Self { count, across: count.div_ceil(count.div_ceil(most_across).max(1)).max(1) }
    }

    fn down(self) -> f64 {
        self.count.div_ceil(self.across) as f64
    }

    fn width(self) -> f64 {
        ROOM / self.across as f64
    }

    /// A thing's middle, and its row.
    fn place(self, at: usize) -> (f64, f64) {
        let row = at / self.across;
        let in_row = self.across.min(self.count - row * self.across);
        (MIDDLE + ((at % self.across) as f64 - (in_row - 1) as f64 / 2.0) * self.width(), row as f64)
    }
}

/// Rows of seals or of banners, each over its caption. The longest caption decides how far apart the rows are.
struct Gallery {
    rows: Rows,
    size: f64,
    captions: Vec<Paragraphs>,
}

impl Gallery {
    fn row_height(&self) -> f64 {
        self.size + self.captions.iter().map(Paragraphs::height).fold(0.0, f64::max) + GAP
    }

    fn height(&self) -> f64 {
        self.rows.down() * self.row_height()
    }

    /// `draw` is given each thing's number, its middle and its top.
    fn paint(&self, picture: &Picture, top: f64, draw: impl Fn(usize, f64, f64)) {
        for (at, caption) in self.captions.iter().enumerate() {
            let (x, row) = self.rows.place(at);
            let top = top + row * self.row_height();
            draw(at, x, top);
            caption.paint(picture, x, top + self.size + 10.0);
        }
    }
}

pub struct Poster {
    chronicle: Chronicle,
    seals: Gallery,
    banners: Gallery,
}

impl Poster {
    pub fn of(chronicle: Chronicle) -> Self {
        let (councils, houses) = (seal::latest(&chronicle), &chronicle.houses);
        let (seals, banners) = (Rows::of(councils.len(), 6), Rows::of(houses.len(), 5));
        let is_roomy = seals.down() + banners.down() < 3.0;
        let seals = Gallery {
            rows: seals,
            size: (seals.width() * 0.78).min(if is_roomy { 300.0 } else { 150.0 }),
            captions: councils.iter().map(|council| seal_caption(council, seals.width() - 18.0)).collect(),
        };
        let names: Vec<String> = houses.iter().map(|total| word(&total.name)).collect();
        let banners = Gallery {
            rows: banners,
            size: (banners.width() * 1.25).min(if is_roomy { 290.0 } else { 170.0 }),
            captions: houses
                .iter()
                .map(|total| banner_caption(total, &names, banners.width() - 20.0))
                .collect(),
        };
        Self { chronicle, seals, banners }
    }

    fn least_height(&self) -> f64 {
        HEAD + self.seals.height() + DIVIDER + self.banners.height() + FOOT
    }

    pub fn height(&self) -> f64 {
        self.least_height().max(USUAL_HEIGHT).ceil()
    }

    pub fn paint(&self, picture: &Picture) {
        let Self { chronicle, seals, banners } = self;
        let slack = (self.height() - self.least_height()) / 3.0;
        frame(picture, self.height());
        head(picture, chronicle);
        let (top, councils) = (HEAD + slack, seal::latest(chronicle));
        seals.paint(picture, top, |at, x, top| council_seal(picture, &councils[at], x, top, seals.size));
        let top = top + seals.height() + slack;
        divider(picture, &t!("chronicle-totals"), top + DIVIDER / 2.0);
        banners.paint(picture, top + DIVIDER, |at, x, top| {
            banner(picture, &chronicle.houses[at], x, top, banners.size);
        });
    }
}

fn colour(look: Look) -> &'static str {
    const BRIGHT: [&str; 8] = [
        "--bright-0",
        "--bright-1",
        "--bright-2",
        "--bright-3",
        "--bright-4",
        "--bright-5",
        "--bright-6",
        "--bright-7",
    ];
    BRIGHT[usize::from(look.get())]
}

fn lozenge(picture: &Picture, x: f64, y: f64) {
    picture.fill(&format!("M{x} {y}m0-9l9 9-9 9-9-9z"), "--accent");
}

fn frame(picture: &Picture, height: f64) {
    let (right, bottom) = (WIDTH - 22.0, height - 22.0);
    picture.stroke(&format!("M22 22H{right}V{bottom}H22z"), 2.0, "--edge");
    for (x, y) in [(22.0, 22.0), (right, 22.0), (22.0, bottom), (right, bottom)] {
        lozenge(picture, x, y);
    }
}

fn head(picture: &Picture, chronicle: &Chronicle) {
    let title =
        chronicle.event.as_ref().map_or("Chaos and Breaking Point".into(), |event| word(&event.heading()));
    picture.text(&title, MIDDLE, 104.0, ROOM, Type::display(40.0).coloured("--accent").centred());
    picture.text(&word(&chronicle.headline()), MIDDLE, 190.0, ROOM, Type::display(78.0).centred());
    let (shown, all) = (seal::latest(chronicle).len(), chronicle.councils.len());
    let mut facts = vec![super::date(chronicle)];
    facts.extend((!chronicle.finished).then(|| t!("chronicle-game-so-far")));
    facts.extend((shown < all).then(|| t!("chronicle-last-shown", count = shown)));
    picture.text(&facts.join("  ·  "), MIDDLE, 242.0, ROOM, Type::body(28.0).coloured("--soft").centred());
}

fn divider(picture: &Picture, words: &str, y: f64) {
    let style = Type::display(32.0).coloured("--accent").centred();
    let clear = picture.text(words, MIDDLE, y + 2.0, ROOM, style) / 2.0 + 32.0;
    for side in [-1.0, 1.0] {
        let (near, far, y) = (MIDDLE + side * clear, MIDDLE + side * ROOM / 2.0, y - 8.0);
        picture.stroke(&format!("M{near} {y}H{far}"), 2.0, "--edge");
        lozenge(picture, near, y);
    }
}

fn ending(council: &Meeting) -> &'static str {
    if council.record.outcome.contained { "--good" } else { "--alert" }
}

fn council_seal(picture: &Picture, council: &Meeting, x: f64, top: f64, size: f64) {
    let (outcome, radius) = (council.record.outcome, size / 2.0);
    let (y, ending) = (top + radius, ending(council));
    picture.faded(0.3, || picture.glow(x, y, radius * 1.45, ending));
    for (outline, giver) in seal::places(council, x, y, radius) {
        picture.fill(&outline, giver.map_or("--line", colour));
    }
    let face = radius * (0.9 - seal::RING);
    let (wax, stamp) = if outcome.contained { (ending, "--page") } else { ("--page", ending) };
    picture.block(x - face, y - face, 2.0 * face, 2.0 * face, face, wax);
    let icon = face * 1.3;
    picture.outline(sector_path(outcome.sector), x - icon / 2.0, y - icon / 2.0, icon, stamp);
}

fn seal_caption(council: &Meeting, room: f64) -> Paragraphs {
    let size = (room / 8.5).clamp(21.0, 34.0);
    let mut caption = Paragraphs::within(room);
    caption
        .add(&word(&council.record.outcome.name()), Type::display(size).coloured(ending(council)).centred());
    for fact in [council.points()].into_iter().chain(council.time_taken()) {
        caption.add_line(word(&fact), Type::body(size.min(24.0) - 1.0).coloured("--soft").centred());
    }
    caption
}

fn banner(picture: &Picture, total: &Total, x: f64, top: f64, height: f64) {
    let (half, foot) = (height * 0.18 + 28.0, top + height);
    let (left, right, notch) = (x - half, x + half, foot - height * 0.14);
    picture.fill(&format!("M{left} {top}H{right}V{foot}L{x} {notch}L{left} {foot}z"), colour(total.look));
    picture.stroke(&format!("M{} {top}H{}", left - 12.0, right + 12.0), 7.0, "--accent");
    let emblem = height * 0.24;
    picture.shape(emblem_path(total.look), x - emblem / 2.0, top + height * 0.1, emblem, "--page");
    let figure = Type::display(height * 0.33).coloured("--page").centred();
    picture.text(&total.points.to_string(), x, top + height * 0.65, 1.8 * half, figure);
    let unit = Type::bold(10.0 + height * 0.055).coloured("--page").centred();
    picture.text(
        &t!("chronicle-points-unit", points = total.points),
        x,
        top + height * 0.78,
        1.8 * half,
        unit,
    );
}

fn banner_caption(total: &Total, names: &[String], room: f64) -> Paragraphs {
    let mut caption = Paragraphs::within(room);
    caption.add_name(&word(&total.name), names, Type::display(38.0).coloured(colour(total.look)).centred());
    if let Some(remark) = total.rewards().or_else(|| (total.sat_in == 0).then(|| total.attendance())) {
        caption.add(&word(&remark), Type::body(22.0).coloured("--soft").centred());
    }
    caption
}
