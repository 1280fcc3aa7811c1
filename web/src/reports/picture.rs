//! A picture to post: what it is drawn with.
//!
//! A colour is a variable of the look's dark theme, such as "--ink", or any CSS colour.

mod canvas;
mod file;
mod paragraphs;
mod sheet;

use chaos_rules::text::{Room, fit};
use web_sys::HtmlCanvasElement;

pub use self::{
    canvas::Picture,
    paragraphs::{LEFT_TO_RIGHT, Paragraphs},
    sheet::{Preview, button},
};

pub const WIDTH: f64 = 1080.0;
/// The strip along the bottom that holds the app's name.
pub const FOOT: f64 = 90.0;
/// A picture is seen smaller than it is drawn, so its type stops shrinking this much sooner than a screen's.
const REDUCTION: f64 = 1.5;

impl Picture {
    /// One line, or two smaller ones in its place, no wider than `room`. Returns the width.
    pub fn text(&self, words: &str, x: f64, baseline: f64, room: f64, style: Type) -> f64 {
        self.name(words, &[], x, baseline, room, style)
    }

    /// Text that can be told from `others` even if it has to be cut.
    pub fn name(&self, name: &str, others: &[String], x: f64, baseline: f64, room: f64, style: Type) -> f64 {
        /// How far a line's middle is above its baseline, as a share of its size.
        const MIDDLE: f64 = 0.35;
        let (lines, fitted) = style.fitting(name, others, room, 1.2);
        let middle = baseline - MIDDLE * style.size;
        for (at, line) in lines.iter().enumerate() {
            let below = at as f64 - (lines.len() - 1) as f64 / 2.0;
            self.line(line, x, middle + (1.1 * below + MIDDLE) * fitted.size, fitted);
        }
        lines.iter().map(|line| fitted.width_of(line)).fold(0.0, f64::max)
    }

    /// Blank but for the look's sky and the app's name.
    fn begin(canvas: &HtmlCanvasElement, height: f64) -> Option<Self> {
        let picture = Self::new(canvas, WIDTH, height)?;
        picture.block(0.0, 0.0, WIDTH, height, 0.0, "--page");
        picture.glow(WIDTH / 2.0, 0.0, WIDTH * 0.8, "--glow");
        let signature = Type::display(28.0).coloured("--soft").centred();
        picture.text("Chaos Companion", WIDTH / 2.0, height - FOOT / 2.0, WIDTH, signature);
        Some(picture)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Face {
    Body,
    Bold,
    Display,
}

/// How text is set.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    size: f64,
    face: Face,
    align: &'static str,
    colour: &'a str,
}

impl<'a> Type<'a> {
    pub const fn body(size: f64) -> Self {
        Self { size, face: Face::Body, align: "left", colour: "--ink" }
    }

    pub const fn bold(size: f64) -> Self {
        Self { face: Face::Bold, ..Self::body(size) }
    }

    /// The face of the look's headings.
    pub const fn display(size: f64) -> Self {
        Self { face: Face::Display, ..Self::body(size) }
    }

    pub const fn coloured(self, colour: &'a str) -> Self {
        Self { colour, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: "center", ..self }
    }

    /// The text ends at its x.
    pub const fn ending(self) -> Self {
        Self { align: "right", ..self }
    }

    fn width_of(self, words: &str) -> f64 {
        canvas::width_of(words, self)
    }

    /// A name's lines in a room that is `lines` high, and the type that they are set in.
    fn fitting(self, name: &str, others: &[String], width: f64, lines: f64) -> (Vec<String>, Self) {
        let room = Room { width, lines, size: self.size / REDUCTION, measure: &|words| self.width_of(words) };
        let fit = fit(name, others, &room);
        (fit.lines, Self { size: self.size * f64::from(fit.tenths) / 10.0, ..self })
    }
}
