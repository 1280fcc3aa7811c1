//! The chronicle as a picture: a seal for each council, over a banner for each House.

use chaos_rules::council::{
    House,
    chronicle::{Chronicle, Meeting, Total},
};
use kit::house::{emblem_path, sector_path};

use super::seal;
use crate::picture::{FOOT, Picture, Type, WIDTH};

/// Four by five, which feeds show uncropped. Only a long evening at a full table needs more.
const USUAL_HEIGHT: f64 = 1350.0;
const MIDDLE: f64 = WIDTH / 2.0;
const ROOM: f64 = WIDTH - 140.0;
const HEAD: f64 = 290.0;
const CAPTIONS: f64 = 122.0;
const DIVIDER: f64 = 70.0;
const UNDER_BANNER: f64 = 158.0;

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

struct Layout {
    seals: Rows,
    seal: f64,
    banners: Rows,
    banner: f64,
}

impl Layout {
    fn of(chronicle: &Chronicle) -> Self {
        let councils = seal::latest(chronicle).len();
        let (seals, banners) = (Rows::of(councils, 6), Rows::of(chronicle.houses.len(), 5));
        let is_roomy = seals.down() + banners.down() < 3.0;
        let seal = (seals.width() * 0.78).min(if is_roomy { 300.0 } else { 150.0 });
        let banner = (banners.width() * 1.25).min(if is_roomy { 290.0 } else { 170.0 });
        Self { seals, seal, banners, banner }
    }

    fn seals_height(&self) -> f64 {
        self.seals.down() * (self.seal + CAPTIONS)
    }

    fn height(&self) -> f64 {
        HEAD + self.seals_height() + DIVIDER + self.banners.down() * (self.banner + UNDER_BANNER) + FOOT
    }
}

pub fn height(chronicle: &Chronicle) -> f64 {
    Layout::of(chronicle).height().max(USUAL_HEIGHT).ceil()
}

pub fn paint(picture: &Picture, chronicle: &Chronicle) {
    let (layout, height) = (Layout::of(chronicle), height(chronicle));
    let slack = (height - layout.height()) / 3.0;
    frame(picture, height);
    head(picture, chronicle);
    let top = HEAD + slack;
    for (at, council) in seal::latest(chronicle).iter().enumerate() {
        let (x, row) = layout.seals.place(at);
        council_seal(picture, council, x, top + row * (layout.seal + CAPTIONS), &layout);
    }
    let top = top + layout.seals_height() + slack;
    divider(picture, "What each House gave", top + DIVIDER / 2.0);
    for (at, total) in chronicle.houses.iter().enumerate() {
        let (x, row) = layout.banners.place(at);
        banner(picture, total, x, top + DIVIDER + row * (layout.banner + UNDER_BANNER), &layout);
    }
}

fn colour(house: House) -> String {
    format!("--bright-{}", house.index())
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
    let title = chronicle.event.as_deref().unwrap_or("Chaos and Breaking Point");
    picture.text(title, MIDDLE, 104.0, ROOM, Type::display(40.0).coloured("--accent").centred());
    picture.text(&chronicle.headline(), MIDDLE, 190.0, ROOM, Type::display(78.0).centred());
    let (shown, all) = (seal::latest(chronicle).len(), chronicle.councils.len());
    let mut facts = vec![super::date(chronicle)];
    facts.extend((!chronicle.finished).then(|| "The game so far".into()));
    facts.extend((shown < all).then(|| format!("The last {shown} councils are shown")));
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

fn council_seal(picture: &Picture, council: &Meeting, x: f64, top: f64, layout: &Layout) {
    let (outcome, radius) = (council.record.outcome, layout.seal / 2.0);
    let (y, ending) = (top + radius, if outcome.contained { "--good" } else { "--alert" });
    picture.faded(0.3, || picture.glow(x, y, radius * 1.45, ending));
    for (outline, giver) in seal::places(council, x, y, radius) {
        picture.fill(&outline, &giver.map_or("--line".into(), colour));
    }
    let face = radius * (0.9 - seal::RING);
    let (wax, stamp) = if outcome.contained { (ending, "--page") } else { ("--page", ending) };
    picture.block(x - face, y - face, 2.0 * face, 2.0 * face, face, wax);
    let icon = face * 1.3;
    picture.outline(sector_path(outcome.sector), x - icon / 2.0, y - icon / 2.0, icon, stamp);

    let (room, foot) = (layout.seals.width() - 12.0, top + layout.seal);
    let size = (room / 8.5).clamp(19.0, 34.0);
    picture.text(
        &outcome.name(),
        x,
        foot + size + 12.0,
        room,
        Type::display(size).coloured(ending).centred(),
    );
    let facts = [Some(council.points()), council.time_taken()];
    for (fact, line) in facts.iter().flatten().zip([1.0, 2.0]) {
        let style = Type::body(size.clamp(20.0, 24.0)).coloured("--soft").centred();
        picture.text(fact, x, foot + size + 14.0 + line * 28.0, room, style);
    }
}

fn banner(picture: &Picture, total: &Total, x: f64, top: f64, layout: &Layout) {
    let (height, colour) = (layout.banner, colour(total.house));
    let (half, foot) = (height * 0.18 + 28.0, top + height);
    let (left, right, notch) = (x - half, x + half, foot - height * 0.14);
    picture.fill(&format!("M{left} {top}H{right}V{foot}L{x} {notch}L{left} {foot}z"), &colour);
    picture.stroke(&format!("M{} {top}H{}", left - 12.0, right + 12.0), 7.0, "--accent");
    let emblem = height * 0.24;
    picture.shape(emblem_path(total.house), x - emblem / 2.0, top + height * 0.1, emblem, "--page");
    let figure = Type::display(height * 0.33).coloured("--page").centred();
    picture.text(&total.points.to_string(), x, top + height * 0.65, 1.8 * half, figure);
    let unit = Type::bold(10.0 + height * 0.055).coloured("--page").centred();
    picture.text(super::points_unit(total.points), x, top + height * 0.78, 1.8 * half, unit);

    let (room, mut y) = (layout.banners.width() - 20.0, foot + 8.0);
    let name = lines(&total.name, (room / 17.0) as usize);
    let size = if name.len() == 1 { 38.0 } else { 27.0 };
    for line in name {
        y += size + 2.0;
        picture.text(line, x, y, room, Type::display(size).coloured(&colour).centred());
    }
    let rewards = match &total.rewards()[..] {
        [] if total.sat_in == 0 => vec![total.attendance()],
        [] => Vec::new(),
        [only] => vec![format!("Earned {only}")],
        [first, others @ ..] => vec![format!("Earned {first}"), format!("and {}", others.join(", "))],
    };
    for (words, line) in rewards.iter().zip([1.0, 2.0]) {
        picture.text(words, x, y + 6.0 + line * 27.0, room, Type::body(22.0).coloured("--soft").centred());
    }
}

/// A long name breaks at the space nearest its middle.
fn lines(name: &str, letters_across: usize) -> Vec<&str> {
    let space = name.match_indices(' ').map(|(at, _)| at).min_by_key(|at| at.abs_diff(name.len() / 2));
    match space.filter(|_| name.chars().count() > letters_across) {
        Some(at) => vec![&name[..at], &name[at + 1..]],
        None => vec![name],
    }
}
