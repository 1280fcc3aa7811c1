//! Event links: a ready table in an address.

use super::{Occasion, Origin, Query, query::neither, time, wrong};
use crate::log::{LONGEST_CLOCK, SharedClock};
use crate::{event::Event, prelude::*};

/// A game that an event link can set up.
pub trait Invites: Rules {
    /// Whether the link's `ends` means anything to this game.
    const SHARES_A_CLOCK: bool;
    const NAME: &str;

    /// The rules in a few lines, for a card on the table.
    fn in_brief() -> Vec<Message>;
    fn event(&self) -> Option<&Event>;
    fn set_event(&mut self, event: Event);
    fn from_query(query: &Query) -> Result<Self>;
    fn to_query(&self, query: &mut Query);
    /// Who plays, as the set-up names them.
    fn players(&self) -> Vec<&Name>;
    /// The same in words, unless the link names nobody.
    fn line_up(&self) -> Option<Message>;
    /// The settings in words.
    fn setting_lines(&self) -> Vec<Message>;
    /// The same, and the event's rulings on fleets.
    fn terms(&self) -> Vec<Message> {
        let rulings = self.event().map(|event| event.fleet_rules.lines());
        [self.setting_lines(), rulings.unwrap_or_default()].concat()
    }
    /// Puts a link's set-up where its table begins.
    fn get_ready(&mut self) {}
    /// Refuses what no table could play as it stands. A link that is out already opens all the same.
    fn check_playable(&self) -> Result<()> {
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation<R> {
    pub setup: R,
    /// When every table's clock runs out.
    pub ends: Option<Millis>,
}

impl<R: Invites> Invitation<R> {
    pub fn read(link: &str) -> Result<Self> {
        Self::from_query(&Query::parse(link)?)
    }

    pub fn from_query(query: &Query) -> Result<Self> {
        query.check_seal()?;
        let game = query.text("game").unwrap_or_default();
        require!(!game.is_empty(), "link", "link-names-no-game");
        if !game.eq_ignore_ascii_case(R::KIND.word()) {
            return Err(neither("game", ["mission", "council"], game));
        }
        let ends = query.text("ends").filter(|_| R::SHARES_A_CLOCK).map(time::read).transpose();
        let mut invitation =
            Self { setup: R::from_query(query)?, ends: ends.map_err(|e| wrong("ends", &e.reason))? };
        let event = Event::read(query)?;
        invitation.setup.set_event(event.clone());
        let link = digest(&invitation.query().to_string());
        invitation.setup.set_event(Event { link, ..event });
        Ok(invitation)
    }

    /// The invitation's address under `app`.
    pub fn link(&self, app: &str) -> String {
        self.announcement(app, &Occasion::default())
    }

    /// The same with the date and place, which do not make it another link's game.
    pub fn announcement(&self, app: &str, occasion: &Occasion) -> String {
        let mut query = self.query();
        occasion.write(&mut query);
        format!("{app}#/event?{}", query.sealed())
    }

    /// The same with all of the round's clock, of which only the end makes it another link.
    pub fn timed_link(&self, app: &str, clock: SharedClock) -> String {
        let mut query = self.query();
        if self.ends.is_some() {
            SharedClock { ends: None, ..clock }.to_query(&mut query);
        }
        format!("{app}#/event?{}", query.sealed())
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

    /// Whether this very link began that game.
    pub fn began(&self, game: &Origin) -> bool {
        self.setup.event().zip(game.event.as_ref()).is_some_and(|(own, other)| own.link == other.link)
    }

    /// The same, or it is that table's code again. A code changes when the round's clock starts.
    pub fn is_for(&self, game: &Origin) -> bool {
        let events = self.setup.event().zip(game.event.as_ref());
        let is_same_table = events.is_some_and(|(own, other)| own.is_pairing_of(other));
        let keys = |names: Vec<&Name>| names.into_iter().map(|name| folded(name)).collect::<Vec<_>>();
        self.began(game) || (is_same_table && keys(self.setup.players()) == keys(game.players()))
    }

    /// Refuses a link that should not go out. `zone` is how far the venue's clock is ahead of UTC on the day.
    pub fn check_to_announce(&self, occasion: &Occasion, zone: Millis, now: Millis) -> Result<()> {
        require!(!occasion.date.is_some_and(|date| date.is_past(now)), "link", "link-date-is-past");
        if let Some(ends) = self.ends {
            let starts = occasion.date.map(|date| date.instant(zone));
            require!(starts.is_none_or(|starts| starts < ends), "link", "link-ends-before-start");
            require!(ends > now, "link", "link-end-is-past");
        }
        self.setup.check_playable()
    }

    /// Refuses a link whose shared clock has run out.
    pub fn check_not_over(&self, now: Millis) -> Result<()> {
        require!(self.ends.is_none_or(|ends| ends > now), "link", "link-end-has-passed");
        Ok(())
    }

    /// The link's game, before any clock runs.
    pub fn start(&self, id: &str, now: Millis) -> Result<Game<R>> {
        self.check_not_over(now)?;
        if let Some(ends) = self.ends.filter(|ends| ends - now > LONGEST_CLOCK) {
            return Err(refusal!("link", "link-end-is-far-off", days = (ends - now) / time::DAY));
        }
        let mut setup = self.setup.clone();
        setup.get_ready();
        Game::new(id, setup, now)
    }
}

/// FNV-1a. Saved games hold it, so it must not change with the Rust version as `std`'s hasher may.
pub fn digest(text: &str) -> Text<16> {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    Text::clipped(&format!("{hash:x}"))
}
