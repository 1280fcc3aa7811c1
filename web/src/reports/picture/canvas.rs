//! Paints shapes and lines of text. It is a canvas, since the page's policy allows no made-up image.

use std::cell::RefCell;

use gloo_utils::{body, document, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, CssStyleDeclaration, Element, HtmlCanvasElement, Path2d};

use super::{Face, Type};

/// The side of the box that icons are drawn in.
const ICON: f64 = 24.0;

thread_local! {
    /// It measures in the page's own faces, which its picture has too.
    static RULER: RefCell<Option<Picture>> = const { RefCell::new(None) };
}

fn new_ruler() -> Option<Picture> {
    Picture::styled_like(&body(), document().create_element("canvas").ok()?.unchecked_ref())
}

pub fn width_of(words: &str, style: Type) -> f64 {
    let measured = RULER.with_borrow_mut(|ruler| {
        // A browser that had no memory for it may have some now.
        *ruler = ruler.take().or_else(new_ruler);
        ruler.as_ref()?.in_font(style).measure_text(words).ok()
    });
    measured.map_or(0.0, |measured| measured.width())
}

pub struct Picture {
    pen: CanvasRenderingContext2d,
    style: CssStyleDeclaration,
}

impl Picture {
    /// None if the browser has no memory left for a canvas.
    pub(super) fn new(canvas: &HtmlCanvasElement, width: f64, height: f64) -> Option<Self> {
        canvas.set_width(width as u32);
        canvas.set_height(height as u32);
        Self::styled_like(canvas, canvas)
    }

    fn styled_like(model: &Element, canvas: &HtmlCanvasElement) -> Option<Self> {
        let pen: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
        pen.set_line_cap("round");
        pen.set_line_join("round");
        Some(Self { pen, style: window().get_computed_style(model).ok()?? })
    }

    fn property(&self, name: &str) -> String {
        self.style.get_property_value(name).unwrap_or_default()
    }

    fn resolved(&self, colour: &str) -> String {
        if colour.starts_with("--") { self.property(colour) } else { colour.into() }
    }

    fn filling(&self, colour: &str) -> &CanvasRenderingContext2d {
        self.pen.set_fill_style_str(&self.resolved(colour));
        &self.pen
    }

    fn in_font(&self, Type { face, size, .. }: Type) -> &CanvasRenderingContext2d {
        let weight = if face == Face::Body { 400 } else { 700 };
        let family = self.property(if face == Face::Display { "--display" } else { "font-family" });
        self.pen.set_font(&format!("{weight} {size}px {family}"));
        &self.pen
    }

    pub(super) fn line(&self, words: &str, x: f64, y: f64, style: Type) {
        self.in_font(style).set_text_align(style.align);
        // The marks let the text's own first letter say which way it runs.
        self.filling(style.colour).fill_text(&format!("\u{2068}{words}\u{2069}"), x, y).ok();
    }

    pub fn block(&self, x: f64, y: f64, width: f64, height: f64, radius: f64, colour: &str) {
        self.pen.begin_path();
        self.pen.round_rect_with_f64(x, y, width, height, radius).ok();
        self.filling(colour).fill();
    }

    /// Fills an SVG path.
    pub fn fill(&self, path: &str, colour: &str) {
        let Ok(path) = Path2d::new_with_path_string(path) else { return };
        self.filling(colour).fill_with_path_2d(&path);
    }

    pub fn stroke(&self, path: &str, width: f64, colour: &str) {
        let Ok(path) = Path2d::new_with_path_string(path) else { return };
        self.pen.set_line_width(width);
        self.pen.set_stroke_style_str(&self.resolved(colour));
        self.pen.stroke_with_path(&path);
    }

    pub fn glow(&self, x: f64, y: f64, radius: f64, colour: &str) {
        let Ok(light) = self.pen.create_radial_gradient(x, y, 0.0, x, y, radius) else { return };
        // The pen spells an opaque colour as #rrggbb. Fading to plain `transparent` would pass through grey.
        let centre = self.filling(colour).fill_style().as_string().unwrap_or_default();
        let rim = if centre.starts_with('#') { &format!("{centre}00") } else { "transparent" };
        light.add_color_stop(0.0, &centre).and(light.add_color_stop(1.0, rim)).ok();
        self.pen.set_fill_style_canvas_gradient(&light);
        self.pen.fill_rect(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
    }

    fn in_icon_box(&self, left: f64, top: f64, size: f64, paint: impl FnOnce()) {
        self.pen.set_transform(size / ICON, 0.0, 0.0, size / ICON, left, top).ok();
        paint();
        self.pen.reset_transform().ok();
    }

    /// Fills a path that was drawn for an icon's box.
    pub fn shape(&self, path: &str, left: f64, top: f64, size: f64, colour: &str) {
        self.in_icon_box(left, top, size, || self.fill(path, colour));
    }

    /// Strokes one.
    pub fn outline(&self, path: &str, left: f64, top: f64, size: f64, colour: &str) {
        self.in_icon_box(left, top, size, || self.stroke(path, 2.0, colour));
    }

    /// A symbol of `web/shell/icons.svg`.
    pub fn icon(&self, name: &str, left: f64, top: f64, size: f64, colour: &str) {
        let first =
            document().get_element_by_id(&format!("i-{name}")).and_then(|icon| icon.first_element_child());
        for part in std::iter::successors(first, Element::next_element_sibling) {
            let path = part.get_attribute("d").unwrap_or_else(|| circle(&part));
            self.outline(&path, left, top, size, colour);
            if part.get_attribute("fill").as_deref() == Some("currentColor") {
                self.shape(&path, left, top, size, colour);
            }
        }
    }

    pub fn faded(&self, opacity: f64, paint: impl FnOnce()) {
        self.pen.set_global_alpha(opacity);
        paint();
        self.pen.set_global_alpha(1.0);
    }
}

/// The path of a `<circle>`, in four quarters.
fn circle(part: &Element) -> String {
    let [x, y, r] = ["cx", "cy", "r"].map(|name| part.get_attribute(name).unwrap_or_default());
    let arc = format!("a{r} {r} 0 0 1");
    format!("M{x} {y}m{r} 0{arc} -{r} {r}{arc} -{r} -{r}{arc} {r} -{r}{arc} {r} {r}")
}
