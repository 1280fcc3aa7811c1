//! Event links: a ready table in an address.

use super::{Query, time, wrong};
use crate::{
    Refusal,
    event::Event,
    log::{Control, Game, Millis, Rules},
    refusal::require,
    text::{Text, quoted},
};

/// A game that an event link can set up.
pub trait Invites: Rules {
    /// Whether the link's `ends` means anything to this game.
    const SHARES_A_CLOCK: bool;

    fn event(&self) -> Option<&Event>;
    fn set_event(&mut self, event: Event);
    fn from_query(query: &Query) -> Result<Self, Refusal>;
    fn to_query(&self, query: &mut Query);
    /// The settings in words.
    fn terms(&self) -> Vec<String>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation<R> {
    pub setup: R,
    /// When every table's clock runs out.
    pub ends: Option<Millis>,
}

impl<R: Invites> Invitation<R> {
    pub fn read(link: &str) -> Result<Self, Refusal> {
        let query = Query::parse(link)?;
        query.check_seal()?;
        let game = query.text("game").unwrap_or_default();
        require!(
            !game.is_empty(),
            "link",
            "The link names no game. It needs “game=mission” or “game=council”."
        );
        if !game.eq_ignore_ascii_case(R::KIND) {
            return Err(wrong("game", &format!("It is “mission” or “council”, not {}.", quoted(game))));
        }
        let ends = query.text("ends").filter(|_| R::SHARES_A_CLOCK).map(time::read).transpose();
        let mut invitation =
            Self { setup: R::from_query(&query)?, ends: ends.map_err(|e| wrong("ends", &e))? };
        let event = Event::read(&query)?;
        invitation.setup.set_event(event.clone());
        let link = digest(&invitation.query().to_string());
        invitation.setup.set_event(Event { link, ..event });
        Ok(invitation)
    }

    /// The invitation's address under `app`.
    pub fn link(&self, app: &str) -> String {
        format!("{app}#/event?{}", self.query().sealed())
    }

    fn query(&self) -> Query {
        let mut query = Query::default();
        query.put("game", R::KIND);
        if let Some(event) = self.setup.event() {
            event.write(&mut query);
        }
        self.setup.to_query(&mut query);
        query.put_some("ends", self.ends.map(time::written));
        query
    }

    pub fn start(&self, id: &str, now: Millis) -> Result<Game<R>, Refusal> {
        let mut game = Game::new(id, self.setup.clone(), now)?;
        if let Some(ends) = self.ends {
            let written = time::written(ends);
            require!(
                ends > now,
                "link",
                "The link's end time, {written}, has passed. Ask for this round's link."
            );
            game.control(Control::SetClock { left_ms: ends - now }, now)
                .map_err(|_| wrong("ends", &format!("{written} is more than four days away.")))?;
        }
        Ok(game)
    }
}

/// FNV-1a. Saved games hold it, so it must not change with the Rust version as `std`'s hasher may.
fn digest(text: &str) -> Text<16> {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    Text::clipped(&format!("{hash:x}"))
}
