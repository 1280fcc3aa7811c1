//! A player's phone at an event, or a screen that only shows it.

mod table;

use std::cmp::Ordering;

use chaos_rules::{
    desk::{Desk, PlayerId},
    json,
    link::packed,
    log::{Control, SharedClock, check_time, read_json, write_json},
    prelude::*,
};

pub use self::table::Place;
use super::{Board, Hello, News, Own, Word, digest};
use crate::{
    BEAT, Invitation, Post, SILENCE, Secret, Trouble,
    clock::HostClock,
    has_passed,
    keys::{Between, Nonces, PhoneKey, phone_of},
    wire,
};

const RETRY: Millis = SECOND;
const PATIENCE: Millis = 2 * MINUTE;
const LEAST_PAUSE: Millis = 200;

/// What a member keeps across a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Membership {
    pub link: String,
    /// When it last heard the desk, by its own time.
    pub heard: Millis,
    pub is_screen: bool,
    pub has_ended: bool,
    /// How far the desk's time is ahead. It moves only by whole seconds, since each move sets a game's clock again.
    ahead: Millis,
    version: u64,
    word: Word,
    board: String,
    own: String,
}

pub struct Member {
    kept: Membership,
    invitation: Invitation,
    key: PhoneKey,
    ciphers: Between,
    nonces: Nonces,
    clock: HostClock,
    desk: Option<Shown>,
    own: Own,
    in_step: Option<Millis>,
    trouble: Option<Trouble>,
    spoke: Option<Millis>,
    is_urged: bool,
    outbox: Vec<Post>,
}

/// The board, with the desk as a game that has no past. Its times are the desk's.
struct Shown {
    game: Game<Desk>,
    clock: SharedClock,
    scan_again: Option<Millis>,
}

fn open(board: &str, now: Millis) -> Result<Shown> {
    let Board { desk, clock, scan_again } =
        json::read(&packed::unpack(board)?).map_err(|error| Refusal::new("json", error.reason()))?;
    let (mut game, scan_again) = (Game::new("room", desk, now)?, scan_again.map(check_time).transpose()?);
    game.control(Control::JoinClock { clock }, now).map(|()| Shown { game, clock, scan_again })
}

impl Member {
    pub fn new(invitation: Invitation, kept: Membership, device: &Secret, fresh: Secret) -> Self {
        let ((key, ciphers), (in_step, trouble, spoke, is_urged, outbox)) =
            (invitation.keys_for(device), Default::default());
        Self {
            desk: open(&kept.board, kept.heard.saturating_add(kept.ahead).max(0)).ok(),
            own: read_json(&kept.own).unwrap_or_default(),
            clock: HostClock::new(kept.ahead),
            kept: Membership { link: invitation.link(""), ..kept },
            nonces: Nonces(fresh),
            invitation,
            key,
            ciphers,
            in_step,
            trouble,
            spoke,
            is_urged,
            outbox,
        }
    }

    pub fn phone(&self) -> u64 {
        phone_of(&self.key)
    }

    /// To be stored before the posts go out.
    pub fn kept(&self) -> &Membership {
        &self.kept
    }

    pub fn posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.outbox)
    }

    /// Its clock is read at `desk_time`.
    pub fn desk(&self) -> Option<&Game<Desk>> {
        self.desk.as_ref().map(|shown| &shown.game)
    }

    /// When the clock changed, if some table must scan the round's code again for that.
    pub fn scan_again(&self) -> Option<Millis> {
        self.desk.as_ref()?.scan_again
    }

    /// It changes whenever the desk's board does.
    pub fn edition(&self) -> u64 {
        digest(&self.kept.board)
    }

    pub fn desk_time(&self, now: Millis) -> Millis {
        now.saturating_add(self.clock.offset).max(0)
    }

    pub fn player(&self) -> Option<PlayerId> {
        self.own.player.filter(|player| self.desk().is_some_and(|game| game.state().player(*player).is_ok()))
    }

    /// The seat that waits for the organiser's leave.
    pub fn asked(&self) -> Option<PlayerId> {
        self.own.asked
    }

    /// Why the desk did not take their check-in.
    pub fn refusal(&self) -> Option<&Message> {
        self.own.refusal.as_ref().filter(|_| self.is_heard())
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn is_in_touch(&self, now: Millis) -> bool {
        self.in_step.is_some_and(|at| !has_passed(SILENCE, at, now))
            && self.trouble.is_none()
            && !self.kept.has_ended
    }

    /// It waits for an answer, so a silent line is soon taken for dead.
    pub fn is_kept_waiting(&self, now: Millis) -> bool {
        !self.is_in_touch(now) || !self.is_heard()
    }

    /// Whether the desk has all that this phone has to say.
    pub fn is_heard(&self) -> bool {
        self.own.version == self.kept.version
    }

    pub fn is_checking_in(&self) -> bool {
        !self.kept.word.check_in.is_empty() && self.own.asked.is_none()
    }

    /// `code` is a player's own, with their name and fleet.
    pub fn check_in(&mut self, code: String, now: Millis) {
        self.say(now, |word| word.check_in = code);
    }

    pub fn show_as_screen(&mut self, is_screen: bool) {
        self.kept.is_screen = is_screen;
    }

    fn say(&mut self, now: Millis, change: impl FnOnce(&mut Word)) {
        let before = self.kept.word.clone();
        change(&mut self.kept.word);
        if self.kept.word != before {
            self.kept.version = self
                .kept
                .version
                .max(self.own.version)
                .saturating_add(1)
                .max(self.desk_time(now).unsigned_abs());
            self.is_urged = true;
        }
    }

    pub fn lose_touch(&mut self) {
        self.in_step = None;
    }

    pub fn reconnected(&mut self) {
        self.clock.doubt();
        self.spoke = None;
    }

    /// Called several times a second.
    pub fn tick(&mut self, now: Millis) {
        self.in_step.take_if(|at| has_passed(SILENCE, *at, now));
        let is_waiting = self.is_kept_waiting(now) || !self.clock.is_sure();
        let is_given_up =
            self.trouble.is_some() || self.kept.heard > 0 && has_passed(PATIENCE, self.kept.heard, now);
        let pause = if self.is_urged {
            LEAST_PAUSE
        } else if is_waiting && !is_given_up {
            RETRY
        } else {
            BEAT
        };
        if self.kept.has_ended || self.spoke.is_some_and(|spoke| !has_passed(pause, spoke, now)) {
            return;
        }
        let hello = Hello {
            time: self.desk_time(now),
            asks: (!self.clock.is_sure() || !self.is_in_touch(now)).then(|| self.clock.ask(now)),
            has: [self.edition(), digest(&self.kept.own)],
            word: (!self.is_heard()).then(|| (self.kept.version, write_json(&self.kept.word))),
        };
        self.outbox.push(self.ciphers.post(&self.key, &wire::write(&hello), &mut self.nonces));
        (self.spoke, self.is_urged) = (Some(now), false);
    }

    /// Takes whatever came in on its topics, and trusts none of it.
    pub fn hear(&mut self, post: &Post, now: Millis) {
        match self.ciphers.open(&self.invitation, post).as_deref().map(wire::read) {
            Some(Ok(news @ News { said: (time, _), .. })) if check_time(time).is_ok() => self.take(news, now),
            Some(Err(Ordering::Greater)) if !self.is_in_touch(now) => {
                self.trouble = Some(Trouble::UpdateHere)
            }
            Some(Err(Ordering::Less)) if !self.is_in_touch(now) => self.trouble = Some(Trouble::UpdateHost),
            _ => {}
        }
    }

    fn take(&mut self, news: News, now: Millis) {
        self.kept.has_ended |= news.has_ended;
        let is_new = self.clock.hear(news.said, news.echo, now);
        self.is_urged |= !self.clock.is_sure();
        if !is_new || self.kept.has_ended {
            return;
        }
        if self.clock.offset.abs_diff(self.kept.ahead) > SECOND.unsigned_abs() || self.desk.is_none() {
            self.kept.ahead = self.clock.offset;
        }
        if let Some(board) = news.board.filter(|board| *board != self.kept.board) {
            match open(&board, self.desk_time(now)) {
                Ok(desk) => (self.desk, self.kept.board) = (Some(desk), board),
                Err(refusal) => return self.trouble = Some(Trouble::Unreadable(refusal.reason)),
            }
        }
        if let Some(own) = news.own {
            (self.own, self.kept.own) = (json::read(&own).unwrap_or_default(), own);
            // This phone has lost what it kept, so the desk would take all that it says for old.
            if self.own.version > self.kept.version {
                self.kept.version = self.own.version.saturating_add(1);
            }
            if self.is_heard() && self.own.asked.is_none() {
                self.kept.word.check_in.clear();
            }
        }
        if news.digest == self.edition() {
            (self.in_step, self.kept.heard, self.trouble) = (Some(now), now, None);
        } else {
            self.is_urged = true;
        }
    }
}
