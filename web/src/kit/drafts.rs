//! Every draft, and what it belongs to. Drafts last as long as their tab.

use std::{cell::RefCell, collections::HashMap};

use chaos_rules::{
    council::Amendment,
    desk::{Amendments, Choices, Entered, PlayerId, ResultDraft},
    event::BattleRound,
    fleet::CardDraft,
    log::write_json,
    mission::ShipId,
};

use crate::kit::{
    route,
    stored_form::{Form, TEXT, json},
};

/// A field's draft comes back only over the value that it was typed over.
pub fn field(label: &str, value: &str) -> Key<String> {
    Key(format!("{} {label} {value}", route::path()), TEXT)
}

/// A line of which the app has only one, by a name that is the same in every language.
pub fn line(name: &str) -> Key<String> {
    Key(name.into(), TEXT)
}

pub fn dropped_token(game: &str, ShipId { side, ship }: ShipId) -> Key<String> {
    Key(format!("drop {game} {side} {ship}"), TEXT)
}

/// It is kept under the record that it corrects, so it outlasts the sheet but not that record.
pub fn amendment(game: &str, on_record: &Amendment) -> Key<Option<Amendment>> {
    Key(format!("amend {game} {}", write_json(on_record)), json())
}

/// By its fleet, and the line of the list that it is made from.
pub fn card(fleet: &str, line: &str) -> Key<Option<CardDraft>> {
    Key(format!("card {fleet} {line}"), json())
}

pub fn players_fleet(player: PlayerId) -> Key<String> {
    Key(format!("sheet player {player}"), TEXT)
}

pub fn sign_up_list() -> Key<String> {
    Key("sheet list".into(), TEXT)
}

/// With the first line of the list that they were made for.
pub fn sign_up_choices() -> Key<(String, Choices)> {
    Key("sheet list choices".into(), json())
}

pub fn sign_up_amendments() -> Key<Amendments> {
    Key("sheet list amendments".into(), Form { read: Amendments::from_kept, write: Amendments::kept })
}

/// A result that starts from a card has a draft of its own.
pub fn result(
    event: &str,
    round: BattleRound,
    [red, blue]: [PlayerId; 2],
    card: Option<&Entered>,
) -> Key<Option<ResultDraft>> {
    let card = card.map(Entered::kept).unwrap_or_default();
    let write = |draft: &Option<ResultDraft>| draft.as_ref().map(ResultDraft::kept).unwrap_or_default();
    Key(format!("result {event} {round} {red} {blue} {card}"), Form { read: ResultDraft::from_kept, write })
}

thread_local! {
    /// Storage may be barred, or too small for what was pasted.
    static HELD: RefCell<HashMap<String, String>> = RefCell::default();
}

#[derive(Clone)]
pub struct Key<T>(String, Form<T>);

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Key<T> {
    pub fn get(&self) -> T {
        let stored = || self.place().and_then(|(storage, key)| storage.get_item(&key).ok()?);
        (self.1.read)(
            &HELD.with_borrow(|held| held.get(&self.0).cloned()).or_else(stored).unwrap_or_default(),
        )
    }

    pub fn keep(&self, value: &T) {
        self.keep_text((self.1.write)(value));
    }

    pub fn forget(&self) {
        self.keep_text(String::new());
    }

    fn keep_text(&self, text: String) {
        if let Some((storage, key)) = self.place()
            && (text.is_empty() || storage.set_item(&key, &text).is_err())
        {
            storage.remove_item(&key).ok();
        }
        HELD.with_borrow_mut(|held| held.insert(self.0.clone(), text));
    }

    fn place(&self) -> Option<(web_sys::Storage, String)> {
        Some((gloo_utils::window().session_storage().ok()??, format!("chaos-companion.draft.{}", self.0)))
    }
}
