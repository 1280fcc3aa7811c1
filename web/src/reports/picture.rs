//! A picture to post: what it is drawn with. `picture.ts` does the painting.
//!
//! A colour is a variable of the look's dark theme, such as "--ink", or any CSS colour.

mod paragraphs;
mod sheet;

use chaos_rules::text::{Room, fit};
use wasm_bindgen::prelude::*;
use web_sys::Element;

pub use self::{
    paragraphs::{LEFT_TO_RIGHT, Paragraphs},
    sheet::{Preview, button},
};

pub const WIDTH: f64 = 1080.0;
/// The strip along the bottom that holds the app's name.
pub const FOOT: f64 = 90.0;
/// A picture is seen smaller than it is drawn, so its type stops shrinking this much sooner than a screen's.
const REDUCTION: f64 = 1.5;

#[wasm_bindgen(raw_module = "imports/picture")]
extern "C" {
    pub type Picture;
    #[wasm_bindgen(constructor, catch)]
    fn new(canvas: &Element, width: f64, height: f64) -> Result<Picture, JsValue>;
    #[wasm_bindgen(js_name = widthInPicture)]
    fn width_of(words: &str, size: f64, face: &str) -> f64;
    #[wasm_bindgen(method)]
    fn line(this: &Picture, words: &str, x: f64, y: f64, size: f64, face: &str, align: &str, colour: &str);
    #[wasm_bindgen(method)]
    pub fn block(this: &Picture, x: f64, y: f64, width: f64, height: f64, radius: f64, colour: &str);
    /// Fills an SVG path.
    #[wasm_bindgen(method)]
    pub fn fill(this: &Picture, path: &str, colour: &str);
    #[wasm_bindgen(method)]
    pub fn stroke(this: &Picture, path: &str, width: f64, colour: &str);
    #[wasm_bindgen(method)]
    pub fn glow(this: &Picture, x: f64, y: f64, radius: f64, colour: &str);
    /// Fills a path that was drawn for an icon's box.
    #[wasm_bindgen(method)]
    pub fn shape(this: &Picture, path: &str, left: f64, top: f64, size: f64, colour: &str);
    /// Strokes one.
    #[wasm_bindgen(method)]
    pub fn outline(this: &Picture, path: &str, left: f64, top: f64, size: f64, colour: &str);
    /// A symbol of `web/shell/icons.svg`.
    #[wasm_bindgen(method)]
    pub fn icon(this: &Picture, name: &str, left: f64, top: f64, size: f64, colour: &str);
    #[wasm_bindgen(method, js_name = setOpacity)]
    fn set_opacity(this: &Picture, opacity: f64);
}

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
            self.line(
                line,
                x,
                middle + (1.1 * below + MIDDLE) * fitted.size,
                fitted.size,
                style.face,
                style.align,
                style.colour,
            );
        }
        lines.iter().map(|line| fitted.width_of(line)).fold(0.0, f64::max)
    }

    pub fn faded(&self, opacity: f64, paint: impl FnOnce()) {
        self.set_opacity(opacity);
        paint();
        self.set_opacity(1.0);
    }

    /// Blank but for the look's sky and the app's name.
    fn begin(canvas: &Element, height: f64) -> Option<Self> {
        let picture = Self::new(canvas, WIDTH, height).ok()?;
        picture.block(0.0, 0.0, WIDTH, height, 0.0, "--page");
        picture.glow(WIDTH / 2.0, 0.0, WIDTH * 0.8, "--glow");
        let signature = Type::display(28.0).coloured("--soft").centred();
        picture.text("Chaos Companion", WIDTH / 2.0, height - FOOT / 2.0, WIDTH, signature);
        Some(picture)
    }
}

/// How text is set.
#[derive(Clone, Copy)]
pub struct Type<'a> {
    size: f64,
    face: &'static str,
    align: &'static str,
    colour: &'a str,
}

impl<'a> Type<'a> {
    pub const fn body(size: f64) -> Self {
        Self { size, face: "body", align: "left", colour: "--ink" }
    }

    pub const fn bold(size: f64) -> Self {
        Self { face: "bold", ..Self::body(size) }
    }

    /// The face of the look's headings.
    pub const fn display(size: f64) -> Self {
        Self { face: "display", ..Self::body(size) }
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
        width_of(words, self.size, self.face)
    }

    /// A name's lines in a room that is `lines` high, and the type that they are set in.
    fn fitting(self, name: &str, others: &[String], width: f64, lines: f64) -> (Vec<String>, Self) {
        let room = Room { width, lines, size: self.size / REDUCTION, measure: &|words| self.width_of(words) };
        let fit = fit(name, others, &room);
        (fit.lines, Self { size: self.size * f64::from(fit.tenths) / 10.0, ..self })
    }
}
