//! Dates and numbers, as the locale writes them.

use chaos_rules::log::Millis;
use wasm_bindgen::prelude::*;

use crate::{
    shell,
    words::{Message, word},
};

#[wasm_bindgen(raw_module = "kit/formats", js_namespace = formats)]
extern "C" {
    #[wasm_bindgen(js_name = dateAndTime)]
    fn date_and_time_at(at: f64) -> String;
    #[wasm_bindgen(js_name = day)]
    fn day_at(at: f64, is_instant: bool) -> String;
    #[wasm_bindgen(js_name = timeOfDay)]
    fn time_of_day_at(at: f64) -> String;
    /// "2.5", with this many digits after the point.
    pub fn decimal(value: f64, digits: u32) -> String;
    /// "40%" for 0.4.
    pub fn percent(fraction: f64) -> String;
}

/// "4 Jan 2030, 12:00", of a time that the device showed.
pub fn date_and_time(at: Millis) -> String {
    date_and_time_at(at as f64)
}

/// "4 January 2030". A date that is no instant is the venue's, and reads the same wherever the reader is.
pub fn day(at: Millis, is_instant: bool) -> String {
    day_at(at as f64, is_instant)
}

/// "19:05", of a game's time, in the device's time zone.
pub fn time_of_day(at: Millis) -> String {
    time_of_day_at(shell::in_device_time(at) as f64)
}

pub fn number(value: i64) -> String {
    word(&Message::verbatim(&value))
}
