//! A ship's, House's or player's name, in the room that its place gives it. `names.ts` measures that room.

use std::sync::Once;

use chaos_rules::text::{self, Room};
use wasm_bindgen::prelude::*;

use crate::prelude::*;

#[wasm_bindgen(raw_module = "imports/names")]
extern "C" {
    #[wasm_bindgen(js_name = fitNamesBy)]
    fn fit_names_by(fit: JsValue);
    #[wasm_bindgen(js_name = widthOf)]
    fn width_of(text: &str) -> f64;
}

/// It takes up to two lines, or as many as its box sets in `--name-lines`. Screen readers get the whole name.
pub fn fitted(name: &str) -> Html {
    static FITTING: Once = Once::new();
    FITTING.call_once(|| fit_names_by(Closure::<dyn Fn(_, _, _, _, _) -> _>::new(fit).into_js_value()));
    html! {
        <bdi class="fitted-name"><name-room name={name.to_owned()} aria-hidden="true" /><span>{ name }</span></bdi>
    }
}

fn fit(name: String, others: String, width: f64, lines: f64, size: f64) -> Vec<String> {
    let others: Vec<String> = others.lines().map(String::from).collect();
    let mut fit = text::fit(&name, &others, &Room { width, lines, size, measure: &width_of });
    fit.lines.insert(0, fit.tenths.to_string());
    fit.lines
}
