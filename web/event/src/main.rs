//! The bundle of `#/event` and `#/round`. It only reads the link, and `page.ts` draws, so that it needs no Yew.

mod bill;
mod calendar;
mod seat;
mod way_in;

use chaos_rules::{
    refusal::Refusal,
    council::Evening,
    link::{Invitation, Invites, Origin, Query, RoundCode, SharedClock},
    log::{Kind, read_json, write_json},
    mission::Mission,
    text::Name,
};
use kit::{
    owner::{Owner, UsualFleet},
    route::EventPage,
    shared_clock::share,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    bill::{Bill, Billed},
    seat::Seat,
    way_in::{Stored, WayIn},
};

#[wasm_bindgen(raw_module = "event/page")]
extern "C" {
    fn open(reader: Reader);
}

fn main() {
    open(Reader::default());
}

/// `reader.ts` declares what it gives.
#[wasm_bindgen]
#[derive(Default)]
pub struct Reader {
    clock: Option<SharedClock>,
    player: Option<Name>,
    /// The round's names, if the player tapped their own among them.
    roll: Vec<Name>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Page {
    bill: Bill,
    /// There is none for a player who has no table in a round, or has yet to say who they are.
    way_in: Option<WayIn>,
    seat: Option<Seat>,
    has_usual_fleet: bool,
}

/// What a tap on the page needs of the link.
struct Read {
    page: Page,
    clock: Option<SharedClock>,
}

#[wasm_bindgen]
impl Reader {
    /// The link's page as JSON, given the device's games and any name that was tapped. It throws the cause if there is none.
    pub fn read(&mut self, link: &str, stored: &str, chosen: Option<String>) -> Result<String, String> {
        let stored: Vec<Stored> = read_json(stored).unwrap_or_default();
        let Read { page, clock } =
            read(link, &stored, chosen.as_deref()).map_err(|refusal| refusal.message)?;
        (self.clock, self.player) = (clock, page.seat.as_ref().and_then(|seat| seat.player.clone()));
        self.roll = chosen.and(page.seat.as_ref()).map(|seat| seat.names.clone()).unwrap_or_default();
        Ok(write_json(&page))
    }

    /// The player takes their seat at this game, as the link was last read.
    pub fn sit(&self, id: &str, shares_clock: bool) {
        self.clock.filter(|_| shares_clock).inspect(|clock| share(id, *clock));
        self.player.as_ref().inspect(|player| Owner::pick(player, &self.roll));
    }
}

fn read(link: &str, stored: &[Stored], chosen: Option<&str>) -> Result<Read, Refusal> {
    let query = Query::parse(link)?;
    match (EventPage::here(), query.text("game")) {
        (Some(EventPage::Round), _) => round(link, &query, stored, chosen),
        (_, Some(game)) if game.eq_ignore_ascii_case(Kind::Council.word()) => {
            event::<Evening>(link, &query, stored)
        }
        // Either game's reader can say that a game is unknown.
        _ => event::<Mission>(link, &query, stored),
    }
}

fn event<R: Billed + Invites>(link: &str, query: &Query, stored: &[Stored]) -> Result<Read, Refusal> {
    let mut invitation = Invitation::<R>::read(link)?;
    let bill = Bill::of(&invitation, query);
    invitation.setup.seat_regulars();
    let clock = invitation.ends.map(SharedClock::Ends);
    let way_in = Some(WayIn::of(&invitation, clock, stored));
    let has_usual_fleet = !UsualFleet::chosen_id().is_empty();
    Ok(Read { page: Page { bill, way_in, seat: None, has_usual_fleet }, clock })
}

fn round(link: &str, query: &Query, stored: &[Stored], chosen: Option<&str>) -> Result<Read, Refusal> {
    let code = RoundCode::read(link)?;
    code.check_current(stored.iter().map(|game| Origin::of(&game.head)))?;
    let (seat, table) = Seat::find(&code, chosen);
    let bill = Bill::of(&Invitation { setup: code.table_set_up(), ends: None }, query);
    let way_in = table.map(|table| WayIn::of(&table, code.clock, stored).stopping_here());
    Ok(Read { page: Page { bill, way_in, seat: Some(seat), has_usual_fleet: false }, clock: code.clock })
}
