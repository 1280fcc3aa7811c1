//! Reads a QR code in a camera frame. The decoder panics on some pictures, so it has a wasm module of its own,
//! which `web/desk/camera.ts` throws away when that happens.

use wasm_bindgen::prelude::*;

fn main() {}

/// The text of the first code that can be read in a picture with four bytes to a pixel.
#[wasm_bindgen(js_name = readCode)]
pub fn read_code(pixels: &[u8], width: usize, height: usize) -> Option<String> {
    // Green carries most of the brightness, and a camera resolves it best.
    let green = |x: usize, y: usize| pixels[4 * (y * width + x) + 1];
    let mut picture = rqrr::PreparedImage::prepare_from_greyscale(width, height, green);
    picture.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
}
