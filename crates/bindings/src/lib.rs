//! The package's functions as JavaScript calls them: plain objects in and out, and an `Error` on bad input.
//! Their types are in `crates/package/functions.d.ts`.

use chaos_package::{Package, Refusal};
use chaos_rules::{log::write_json, words::Language};
use js_sys::{Date, JSON, Math};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

fn text_of(what: &str, value: &JsValue) -> Result<String, JsError> {
    // JSON would turn NaN into null, which here means "not known".
    let keep_odd_numbers = &mut |_, value: JsValue| {
        Ok(Some(
            value.as_f64().filter(|number| !number.is_finite()).map_or(value, |odd| odd.to_string().into()),
        ))
    };
    let text = JSON::stringify_with_replacer_func(value, keep_odd_numbers, None)
        .map_err(|_| JsError::new(&format!("The {what} is not plain data: it holds a cycle or a BigInt.")))?;
    text.as_string().ok_or_else(|| JsError::new(&format!("The {what} is missing.")))
}

fn from_js(what: &str, value: &JsValue) -> Result<Value, JsError> {
    serde_json::from_str(&text_of(what, value)?)
        .map_err(|error| JsError::new(&format!("The {what} cannot be read: {error}")))
}

fn to_js(json: &str) -> Result<JsValue, JsError> {
    JSON::parse(json).map_err(|_| JsError::new("The result is too large for this JavaScript engine."))
}

fn refused(refusal: &Refusal) -> String {
    json!({ "ok": false, "refusal": refusal }).to_string()
}

fn time(now_ms: &JsValue) -> Result<i64, JsError> {
    let now =
        if now_ms.is_undefined() { Some(Date::now()) } else { now_ms.as_f64().filter(|now| now.is_finite()) };
    now.map(|now| now as i64)
        .ok_or_else(|| JsError::new("nowMs must be a number of milliseconds, as Date.now() gives."))
}

/// Every function, in one language.
#[wasm_bindgen]
pub struct Rules(Package);

const ENGLISH: Rules = Rules(Package::ENGLISH);

type Create = fn(Package, &Value, &str, i64) -> Result<String, chaos_package::Error>;

#[wasm_bindgen]
impl Rules {
    fn create(&self, create: Create, setup: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        let setup = if setup.is_undefined() { json!({}) } else { from_js("set-up", setup)? };
        let id = format!("{:x}", (Math::random() * 2_f64.powi(53)) as u64);
        to_js(&create(self.0, &setup, &id, time(now_ms)?)?)
    }

    #[wasm_bindgen(js_name = createMission)]
    pub fn create_mission(&self, setup: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        self.create(Package::create_mission, setup, now_ms)
    }

    #[wasm_bindgen(js_name = createCouncil)]
    pub fn create_council(&self, setup: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        self.create(Package::create_council, setup, now_ms)
    }

    pub fn replay(&self, game: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        to_js(&self.0.replay(&text_of("saved game", game)?, time(now_ms)?)?)
    }

    pub fn act(&self, game: &JsValue, action: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        let (game, action) = (text_of("saved game", game)?, from_js("action", action)?);
        to_js(&match self.0.act(&game, &action, time(now_ms)?)? {
            Ok(game) => format!(r#"{{"ok":true,"game":{game}}}"#),
            Err(refusal) => refused(&refusal),
        })
    }

    #[wasm_bindgen(js_name = scoreMission)]
    pub fn score_mission(&self, position: &JsValue) -> Result<JsValue, JsError> {
        to_js(&write_json(&self.0.score_mission(&from_js("position", position)?)?))
    }

    #[wasm_bindgen(js_name = checkFleet)]
    pub fn check_fleet(&self, text: &JsValue) -> Result<JsValue, JsError> {
        let text = text.as_string().ok_or_else(|| JsError::new("The fleet list must be a string."))?;
        to_js(&write_json(&self.0.check_fleet(&text)?))
    }

    #[wasm_bindgen(js_name = openGame)]
    pub fn open_game(&self, game: &JsValue) -> Result<OpenGame, JsError> {
        Ok(OpenGame(Some(self.0.open_game(&text_of("saved game", game)?)?)))
    }
}

#[wasm_bindgen(js_name = inLanguage)]
pub fn in_language(tag: &JsValue) -> Result<Rules, JsError> {
    let tag =
        tag.as_string().ok_or_else(|| JsError::new("The language must be a string, such as \"de\"."))?;
    Ok(Rules(Package(Language::new(&tag)?)))
}

#[wasm_bindgen]
pub fn languages() -> Vec<String> {
    Language::all().map(|language| language.code().into()).collect()
}

#[wasm_bindgen(js_name = createMission)]
pub fn create_mission(setup: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.create_mission(setup, now_ms)
}

#[wasm_bindgen(js_name = createCouncil)]
pub fn create_council(setup: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.create_council(setup, now_ms)
}

#[wasm_bindgen]
pub fn replay(game: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.replay(game, now_ms)
}

#[wasm_bindgen]
pub fn act(game: &JsValue, action: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.act(game, action, now_ms)
}

#[wasm_bindgen(js_name = scoreMission)]
pub fn score_mission(position: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.score_mission(position)
}

#[wasm_bindgen(js_name = checkFleet)]
pub fn check_fleet(text: &JsValue) -> Result<JsValue, JsError> {
    ENGLISH.check_fleet(text)
}

#[wasm_bindgen(js_name = openGame)]
pub fn open_game(game: &JsValue) -> Result<OpenGame, JsError> {
    ENGLISH.open_game(game)
}

/// `None` once it is closed.
#[wasm_bindgen]
pub struct OpenGame(Option<chaos_package::OpenGame>);

#[wasm_bindgen]
impl OpenGame {
    pub fn act(&mut self, action: &JsValue, now_ms: &JsValue) -> Result<JsValue, JsError> {
        to_js(&match self.held()?.act(&from_js("action", action)?, time(now_ms)?)? {
            Ok(()) => r#"{"ok":true}"#.into(),
            Err(refusal) => refused(&refusal),
        })
    }

    pub fn state(&mut self, now_ms: &JsValue) -> Result<JsValue, JsError> {
        to_js(&write_json(&self.held()?.state(time(now_ms)?)?))
    }

    pub fn log(&mut self, from: &JsValue) -> Result<JsValue, JsError> {
        let from = if from.is_undefined() { Some(0.0) } else { from.as_f64().filter(|from| *from >= 0.0) };
        let from = from.ok_or_else(|| JsError::new("from must be a line's number, counted from 0."))?;
        to_js(&write_json(&self.held()?.log().get(from as usize..).unwrap_or_default()))
    }

    pub fn save(&mut self) -> Result<JsValue, JsError> {
        to_js(&self.held()?.save())
    }

    pub fn close(&mut self) {
        self.0 = None;
    }

    fn held(&mut self) -> Result<&mut chaos_package::OpenGame, JsError> {
        self.0.as_mut().ok_or_else(|| JsError::new("The game was closed. Open its save again."))
    }
}
