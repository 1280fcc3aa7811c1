//! Reads a QR code in a camera frame. The decoder panics on some pictures, so it has a wasm module of its own,
//! which `camera.ts` throws away when that happens.

mod picture;

use wasm_bindgen::prelude::*;

use crate::picture::Picture;

fn main() {}

/// The text of the first code that can be read in a frame with four bytes to a pixel.
#[wasm_bindgen(js_name = readCode)]
pub fn read_code(pixels: &[u8], width: usize, height: usize) -> Option<String> {
    let frame = Picture::of_frame(pixels, width, height);
    decode(&frame).or_else(|| decode(&frame.zoomed()))
}

fn decode(picture: &Picture) -> Option<String> {
    let mut bitmap =
        rqrr::PreparedImage::prepare_from_bitmap(picture.width, picture.height, picture.darkness());
    bitmap.detect_grids().iter().find_map(|grid| grid.decode().ok()).map(|(_, text)| text)
}
