//! The bundle of `#/event`. It only reads the link, and `page.ts` draws: without Yew it arrives in a third of the time.

mod bill;
mod calendar;
mod way_in;

use chaos_rules::{
    Refusal,
    council::Evening,
    link::{Invitation, Invites, Query},
    log::{Kind, read_json, write_json},
    mission::Mission,
};
use kit::{owner::UsualFleet, shell};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    bill::{Bill, Billed},
    way_in::{Stored, WayIn},
};

#[wasm_bindgen(raw_module = "event/page")]
extern "C" {
    fn open(reader: Reader);
}

fn main() {
    open(Reader);
}

/// `reader.ts` declares what it gives.
#[wasm_bindgen]
pub struct Reader;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    bill: Bill,
    way_in: WayIn,
    has_usual_fleet: bool,
}

#[wasm_bindgen]
impl Reader {
    /// The link's page as JSON, given this device's games of either kind. It throws the cause if there is none.
    pub fn read(&self, link: &str, stored: &str) -> Result<String, String> {
        let stored: Vec<Stored> = read_json(stored).unwrap_or_default();
        let page = Query::parse(link).and_then(|query| match query.text("game") {
            Some(game) if game.eq_ignore_ascii_case(Kind::Council.word()) => {
                page::<Evening>(link, &query, &stored)
            }
            // Either game's reader can say that a game is unknown.
            _ => page::<Mission>(link, &query, &stored),
        });
        page.map(|page| write_json(&page)).map_err(|refusal| refusal.message)
    }

    #[wasm_bindgen(js_name = shareClock)]
    pub fn share_clock(&self, id: &str, ends: f64) {
        kit::shared_clock::share(id, ends as _);
    }
}

fn page<R: Billed + Invites>(link: &str, query: &Query, stored: &[Stored]) -> Result<Page, Refusal> {
    let mut invitation = Invitation::<R>::read(link)?;
    let bill = Bill::of(&invitation, query, shell::device_time());
    invitation.setup.seat_regulars();
    Ok(Page {
        bill,
        way_in: WayIn::of(&invitation, stored),
        has_usual_fleet: !UsualFleet::chosen_id().is_empty(),
    })
}
