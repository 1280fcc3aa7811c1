//! Text that takes as many lines as its language needs. It is measured first, since the picture grows to hold it.

use chaos_rules::text::wrapped;

use super::{Picture, Type};

/// A line's height, as a multiple of its type's size.
const LEADING: f64 = 1.32;
/// A sentence may begin with a name that runs the other way.
pub const LEFT_TO_RIGHT: char = '\u{200e}';

pub struct Paragraphs {
    room: f64,
    lines: Vec<(String, Type<'static>)>,
}

impl Paragraphs {
    pub fn within(room: f64) -> Self {
        Self { room, lines: Vec::new() }
    }

    pub fn add(&mut self, words: &str, style: Type<'static>) {
        for line in wrapped(words, &|line| style.width_of(line) <= self.room) {
            self.add_line(format!("{LEFT_TO_RIGHT}{line}"), style);
        }
    }

    /// On up to two lines of the full size.
    pub fn add_name(&mut self, name: &str, others: &[String], style: Type<'static>) {
        let (lines, style) = style.fitting(name, others, self.room, 2.0);
        self.lines.extend(lines.into_iter().map(|line| (line, style)));
    }

    /// It keeps to the height of one line.
    pub fn add_line(&mut self, line: String, style: Type<'static>) {
        self.lines.push((line, style));
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|(_, style)| style.size * LEADING).sum()
    }

    pub fn paint(&self, picture: &Picture, x: f64, mut top: f64) {
        for (line, style) in &self.lines {
            picture.text(line, x, top + style.size, self.room, *style);
            top += style.size * LEADING;
        }
    }
}
