//! What the npm package takes and gives, as JSON. `docs/package.md` describes it.
//!
//! It is apart from `crates/bindings` so that tests can link it: cargo does no LTO on a cdylib that is also an rlib.

mod council;
mod error;
mod fleet;
mod functions;
mod mission;
mod open_game;
mod spelling;
mod state;

use chaos_rules::{json, say, words::Message};
pub use council::CouncilState;
pub use error::{Error, Refusal};
pub use fleet::FleetReport;
pub use functions::Package;
pub use mission::{MissionState, Score};
pub use open_game::OpenGame;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use state::State;

/// What a caller has handed over.
#[derive(Clone, Copy)]
enum Input {
    SetUp,
    Action,
    Position,
}

impl Input {
    fn wrong(self, cause: &Message) -> Message {
        match self {
            Self::SetUp => say!("api-wrong-setup", cause),
            Self::Action => say!("api-wrong-action", cause),
            Self::Position => say!("api-wrong-position", cause),
        }
    }
}

fn read<T: DeserializeOwned>(input: Input, value: &Value) -> Result<T, Message> {
    json::read(&value.to_string()).map_err(|error| input.wrong(&error.reason()))
}
