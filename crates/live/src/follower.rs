//! A phone that has joined. It shows the host's log, with its own inputs on top until the host has answered them.

mod pending;

use std::cmp::Ordering;

use chaos_rules::{
    log::{ReadError, Seat, Seated, check_time},
    prelude::*,
};

use self::pending::Pending;
use crate::{
    BEAT, Company, Invitation, Post, SILENCE, Secret,
    clock::HostClock,
    has_passed,
    keys::{Between, Nonces, PhoneKey, phone_of},
    transcript::Transcript,
    wire::{self, Hello, News},
};

/// While something is unanswered. After a long silence it falls back to the beat.
const RETRY: Millis = SECOND;
const PATIENCE: Millis = 2 * MINUTE;
/// News that shows a gap is answered at once, but not more often than this.
const LEAST_PAUSE: Millis = 200;

const GRACE: Millis = 1500;

/// What a follower keeps across a reload, beside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Joining {
    pub link: String,
    /// The id of the host's game.
    pub game: String,
    /// When this phone was last in step, by its own time.
    pub heard: Millis,
    /// They have taken a seat before, or chosen to watch.
    pub has_chosen: bool,
    pub is_watching: bool,
    offset: Millis,
    company: Company,
    number: u64,
    pending: Vec<Pending>,
    /// What still waited for the last table. They are told once this one has taken its place.
    #[serde(skip)]
    left_behind: Vec<Message>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    UpdateHere,
    UpdateHost,
    Unreadable(Message),
}

pub struct Follower<R: Rules> {
    kept: Joining,
    invitation: Invitation,
    key: PhoneKey,
    ciphers: Between,
    nonces: Nonces,
    clock: HostClock,
    /// As far as it has arrived, and how much of that is in `game`.
    transcript: Transcript,
    read: usize,
    game: Option<Game<R>>,
    /// The game with the pending inputs, while there are any.
    hoped: Option<Game<R>>,
    /// When this page last had the whole log, and whether later news has shown a gap.
    in_step: Option<Millis>,
    is_behind: bool,
    trouble: Option<Trouble>,
    /// When it last spoke, and whether it has something to say at once.
    spoke: Option<Millis>,
    is_urged: bool,
    outbox: Vec<Post>,
    refusals: Vec<Message>,
}

impl<R: Seated> Follower<R> {
    /// `stored` is this phone's copy of the game, if it has one.
    pub fn new(
        invitation: Invitation,
        kept: Joining,
        stored: Option<Game<R>>,
        device: &Secret,
        fresh: Secret,
    ) -> Self {
        let ((key, ciphers), mut transcript) = (invitation.keys_for(device), Transcript::default());
        stored.iter().for_each(|game| _ = transcript.follow(game));
        let (hoped, in_step, is_behind, trouble, spoke, is_urged, outbox, refusals) = Default::default();
        let mut follower = Self {
            clock: HostClock::new(kept.offset),
            kept: Joining { link: invitation.link(""), ..kept },
            read: transcript.text().len(),
            game: stored,
            nonces: Nonces(fresh),
            invitation,
            key,
            ciphers,
            transcript,
            hoped,
            in_step,
            is_behind,
            trouble,
            spoke,
            is_urged,
            outbox,
            refusals,
        };
        follower.take_answer(None);
        follower.hope();
        follower
    }

    pub fn phone(&self) -> u64 {
        phone_of(&self.key)
    }

    /// To be stored before the posts go out.
    pub fn kept(&self) -> &Joining {
        &self.kept
    }

    pub fn posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.outbox)
    }

    /// Why inputs of this phone did not count. Each is given once.
    pub fn refusals(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.refusals)
    }

    /// The game as the host has it.
    pub fn confirmed(&self) -> Option<&Game<R>> {
        self.game.as_ref()
    }

    /// The game to show.
    pub fn game(&self) -> Option<&Game<R>> {
        self.hoped.as_ref().or(self.confirmed())
    }

    /// The time by which the game's clocks are read.
    pub fn host_time(&self, now: Millis) -> Millis {
        now.saturating_add(self.clock.offset).max(0)
    }

    pub fn company(&self) -> &Company {
        &self.kept.company
    }

    pub fn seat(&self) -> Option<Seat> {
        let phone = self.phone();
        self.company().sitters.iter().find(|sitter| sitter.phone == phone).map(|sitter| sitter.seat)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Whether what it shows is how the game stands. A gap that is being filled has a moment's grace.
    pub fn is_in_touch(&self, now: Millis) -> bool {
        let lasts = self.in_step.is_some_and(|at| !has_passed(SILENCE, at, now));
        lasts && self.trouble.is_none() && !self.company().has_ended
    }

    /// The line is down, or the phone has slept.
    pub fn lose_touch(&mut self) {
        self.in_step = None;
    }

    /// The line has just come up.
    pub fn reconnected(&mut self, now: Millis) {
        self.clock.doubt();
        self.speak(now);
    }

    /// Whether it has spoken for a while with no answer, which may be the line's fault.
    pub fn is_kept_waiting(&self, now: Millis) -> bool {
        let is_overdue = |pending: &Pending| !pending.is_late && has_passed(RETRY, pending.made, now);
        !self.is_in_touch(now) || self.kept.pending.iter().any(is_overdue)
    }

    /// Called several times a second.
    pub fn tick(&mut self, now: Millis) {
        let is_waiting = !self.is_in_touch(now)
            || self.is_behind
            || !self.clock.is_sure()
            || !self.kept.pending.is_empty();
        let is_given_up = self.kept.heard > 0 && has_passed(PATIENCE, self.kept.heard, now);
        let pause = match () {
            () if self.is_urged => LEAST_PAUSE,
            () if is_waiting && !is_given_up && self.trouble.is_none() => RETRY,
            () => BEAT,
        };
        if self.spoke.is_none_or(|spoke| has_passed(pause, spoke, now)) {
            self.speak(now);
        }
    }

    fn speak(&mut self, now: Millis) {
        if self.company().has_ended {
            return;
        }
        let hello = Hello {
            time: self.host_time(now),
            asks: (!self.clock.is_sure() || !self.is_in_touch(now)).then(|| self.clock.ask(now)),
            has: self.transcript.position(),
            proposals: self.kept.pending.iter().map(|pending| pending.proposal.clone()).collect(),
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

    fn take(&mut self, News { said, whole, piece, company, answer }: News, now: Millis) {
        let echo = answer.as_ref().and_then(|answer| answer.echo);
        let is_new = self.clock.hear(said, echo, now);
        // An ending is for good, so it holds however late it comes, and nothing can be measured after it.
        if company.as_ref().is_some_and(|company| company.has_ended) {
            self.kept.company.has_ended = true;
            let has_gained = piece.is_some_and(|piece| !piece.replaces && self.transcript.take(&piece));
            if has_gained && self.transcript.position() == whole && self.read_on().is_ok() {
                self.take_answer(None);
            }
            return self.give_up_pending(self.transcript.position() == whole);
        }
        self.is_urged |= !self.clock.is_sure();
        if !is_new || self.company().has_ended {
            return;
        }
        self.kept.offset = self.clock.offset;
        if let Some(company) = company {
            self.kept.company = company;
        }
        let has_gained = piece.as_ref().is_some_and(|piece| self.transcript.take(piece));
        if has_gained && piece.is_some_and(|piece| piece.replaces) {
            self.read = 0;
        }
        self.is_behind = self.transcript.position() != whole;
        if self.is_behind {
            // A gap that is not filled soon puts the phone out of touch.
            self.in_step = self.in_step.map(|at| at.min(now - SILENCE + GRACE));
            self.is_urged = true;
            if has_gained {
                self.speak(now);
            }
            return;
        }
        self.trouble = self.read_on().err().map(|error| Trouble::Unreadable(error.reason()));
        if self.trouble.is_none() {
            (self.in_step, self.kept.heard) = (Some(now), now);
            self.refusals.append(&mut self.kept.left_behind);
            self.take_answer(answer.as_ref());
            self.hope();
        }
    }

    /// Only a whole transcript is read, since only that is known to be the host's.
    fn read_on(&mut self) -> Result<(), ReadError> {
        let mut lines = self.transcript.text()[self.read..].split_inclusive('\n');
        if let Some(game) = self.game.as_mut().filter(|_| self.read > 0) {
            return lines.try_for_each(|line| game.read_on(line).map(|()| self.read += line.len()));
        }
        let head = lines.next().unwrap_or_default();
        let game = Game::from_parts(head, &lines.map(String::from).collect::<Vec<_>>())?;
        (self.read, self.kept.game) = (self.transcript.text().len(), game.id().into());
        let before = self.game.replace(game);
        before.iter().for_each(|before| self.miss_lost_entries(before));
        Ok(())
    }
}
