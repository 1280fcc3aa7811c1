//! Dates and numbers, as the locale writes them.

use chaos_rules::{
    link::Date,
    log::{MINUTE, Millis},
};
use wasm_bindgen::prelude::*;

use crate::prelude::*;

#[wasm_bindgen(raw_module = "imports/formats", js_namespace = formats)]
extern "C" {
    #[wasm_bindgen(js_name = dateAndTime)]
    fn date_and_time_at(at: f64) -> String;
    #[wasm_bindgen(js_name = day)]
    fn day_at(at: f64, is_instant: bool) -> String;
    #[wasm_bindgen(js_name = timeOfDay)]
    fn time_of_day_at(at: f64) -> String;
    #[wasm_bindgen(js_name = occasion)]
    fn occasion_at(at: f64, has_time: bool, is_instant: bool) -> String;
}

/// "4 Jan 2030, 12:00", of a time that the device showed.
pub fn date_and_time(at: Millis) -> String {
    date_and_time_at(at as f64)
}

/// "4 January 2030". A date that is no instant is the venue's, and reads the same wherever the reader is.
pub fn day(at: Millis, is_instant: bool) -> String {
    day_at(at as f64, is_instant)
}

/// "Fri 4 Jan, 19:00". A time with no zone is the venue's, and reads the same wherever the phone is.
pub fn occasion_date(date: Date) -> String {
    occasion_at(date.at() as f64, !matches!(date, Date::Day(_)), matches!(date, Date::Instant(_)))
}

/// "19:05", in the device's time zone.
pub fn time_of_day(at: Millis) -> String {
    time_of_day_at(at as f64)
}

/// An instant, as this device's clock would show it.
pub fn at_the_venue(date: Date) -> Date {
    let Date::Instant(at) = date else { return date };
    Date::Local(at + zone_at(at))
}

/// How far this device's clock is ahead of UTC at that time.
pub fn zone_at(at: Millis) -> Millis {
    -js_sys::Date::new(&(at as f64).into()).get_timezone_offset() as Millis * MINUTE
}

pub fn number(value: i64) -> String {
    word(&Message::verbatim(&value))
}
