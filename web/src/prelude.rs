//! What screens are written with: Yew, and the parts of the kit that several sections use.

pub use chaos_rules::{say, words::Message};
pub use keeper::{Games, Listing, NoAnswer, Standing};
pub use yew::prelude::*;

pub(crate) use crate::kit::words::t;
pub use crate::kit::{
    browser::{clocks, library, new_id, use_signal},
    clock::{digits, use_in_play},
    company,
    draft::{Entry, use_draft},
    drafts,
    event_form::part,
    field::Field,
    files::shareable,
    formats::{self, date_and_time, time_of_day},
    house::{chip, colour, containment_bar, drawing, emblem, name_of, sector_icon, source_icon},
    language::LanguageMenu,
    live::{Live, use_live, use_live_or_past, use_saved},
    loaded::{no_answer, use_games, use_loaded, use_ready, use_screen, use_upheavals},
    log_panel::log_panel,
    menu::{item, link_item, menu_button},
    names::fitted,
    notice::{notice, refusal},
    owner,
    panel::{open, panel},
    prefs::*,
    qr::qr_code,
    route::{self, Page, Route, Sheets, address_of, address_of_stored, stored_id, with_id},
    shell,
    standing::{standing_banner, unreadable, why_unreadable},
    storage::{set_deleted, stored_game, unanswered},
    undo::undo_row,
    widgets::*,
    words::{unfenced, use_language, word},
};
