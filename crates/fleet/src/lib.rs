//! Fleet lists: reading them, checking them, and bringing them to the table. See `docs/fleets.md`.

mod building;
mod card;
mod check;
mod correction;
mod glossary;
mod link;
mod list;
mod name;
mod player;
mod read;
mod resemble;
mod restricted;
mod rulings;
mod sense;
mod side;
mod stated;

pub use building::{CardDraft, Suggestion};
pub use card::{Card, Doubt, Role};
pub use check::{Basis, Check, Finding, Level, Remedy, model_labelled, tournament_format};
pub use correction::Correction;
pub use link::{event_in, for_fleets, from_link, put_event, shared_in};
pub use list::{FleetList, Group, Source, Unread};
pub use player::Player;
pub use read::{MAX_FILE_BYTES, MAX_TEXT_BYTES, decode, read, read_all, too_large};
pub use restricted::{Restricted, Status, printing_name, restricted_cards};
pub use rulings::{check_rulings, ruling_names, rulings_text};
pub use sense::{ReadLine, Sense};
pub use side::SkillQuestion;

use chaos_log::{event, log, prelude, text};
use chaos_mission as mission;
pub use chaos_mission::{MAX_CARDS, MAX_FLEET_SP};
