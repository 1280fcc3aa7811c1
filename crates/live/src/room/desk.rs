//! The desk's end: it hears the phones, and tells the room of each change.

use chaos_rules::{
    desk::{Desk, clock_changed_at, round_time},
    json,
    link::packed,
    log::{Kind, is_recent, write_json},
    prelude::*,
};

use super::{
    Board, Hello, News, Own, Word, digest,
    seats::{Caller, Seat},
};
use crate::{
    BEAT, Invitation, MAX_POST_BYTES, Post, Secret, To, has_passed,
    keys::{HostKey, Nonces},
    peers::{MAX_PEERS, Peers},
    wire,
};

/// Results come in runs, and each change goes to every phone.
const BETWEEN_BOARDS: Millis = 700;

/// What the desk keeps across a reload, beside its event.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Roll {
    secret: Secret,
    event: String,
    played: Millis,
    pub(super) seats: Vec<Seat>,
    has_ended: bool,
}

impl Roll {
    pub fn new(secret: Secret, game: &Game<Desk>, now: Millis) -> Self {
        Self { secret, event: game.id().into(), played: now, ..Self::default() }
    }

    pub fn invitation(&self) -> Invitation {
        HostKey::new(&self.secret, Kind::Desk).invitation
    }
}

pub struct Room {
    pub(super) kept: Roll,
    key: HostKey,
    nonces: Nonces,
    pub(super) peers: Peers,
    pub(super) callers: Vec<Caller>,
    /// As the room has it: its digest, the board, and how far the log had got.
    board: (u64, String, Option<(usize, Millis)>),
    /// As the board has it.
    scan_again: Option<Millis>,
    /// When the room last heard anything, and last got a board.
    told: Option<(Millis, Millis)>,
    /// Something that a phone is told alone may have changed.
    pub(super) is_stirred: bool,
    in_touch: usize,
    count: u32,
    outbox: Vec<Post>,
}

impl Room {
    pub fn new(kept: Roll, fresh: Secret) -> Self {
        let (peers, callers, board, scan_again, told, is_stirred, in_touch, count, outbox) =
            Default::default();
        let (key, nonces) = (HostKey::new(&kept.secret, Kind::Desk), Nonces(fresh));
        Self {
            kept,
            key,
            nonces,
            peers,
            callers,
            board,
            scan_again,
            told,
            is_stirred,
            in_touch,
            count,
            outbox,
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.key.invitation
    }

    /// To be stored after `follow`, before the posts go out.
    pub fn kept(&self) -> &Roll {
        &self.kept
    }

    pub fn posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.outbox)
    }

    pub fn end(&mut self) {
        (self.kept.has_ended, self.told) = (true, None);
    }

    pub fn has_ended(&self) -> bool {
        self.kept.has_ended
    }

    pub fn reconnected(&mut self) {
        self.told = None;
    }

    /// Only notes what was said, so that a crowd costs the desk little between two calls of `follow`.
    pub fn hear(&mut self, bytes: &[u8], now: Millis) {
        let is_wanted = (self.has_ended() || self.board.2.is_some()) && bytes.len() <= MAX_POST_BYTES;
        let Some((phone, said)) = is_wanted.then(|| self.peers.open(bytes, &self.key, now)).flatten() else {
            return;
        };
        let hello: Hello = match wire::read(&said) {
            Ok(hello) => hello,
            Err(std::cmp::Ordering::Equal) => return,
            Err(_) => return self.tell(phone, &wire::write(&())),
        };
        if self.has_ended() {
            let news = self.news(None, false, None, now);
            return self.tell(phone, &news);
        }
        let is_fresh = self.peers.note(phone, hello.time, now);
        let word = hello
            .word
            .filter(|_| is_fresh)
            .and_then(|(version, word)| Some((version, json::read::<Word>(&word).ok()?)));
        if word.is_some() && self.caller(phone).is_none() {
            self.callers.retain(|caller| self.peers.knows(caller.phone));
            self.callers.extend((self.callers.len() < MAX_PEERS).then(|| Caller::new(phone)));
        }
        let caller = self.callers.iter_mut().find(|caller| caller.phone == phone);
        if let Some((caller, (version, word))) =
            caller.zip(word).filter(|(caller, (version, _))| *version > caller.version)
        {
            (caller.version, caller.word, caller.is_new, self.is_stirred) = (version, word, true, true);
        }
        // What it was told before the desk reloaded is told afresh, with a version that has it speak again.
        let own = self.caller(phone).map_or_else(|| self.own_of(phone, now), |caller| caller.told.clone());
        let (own, lacks_board) = (write_json(&own), hello.has[0] != self.board.0);
        let lacks_own = hello.has[1] != digest(&own);
        if lacks_board || lacks_own || !is_fresh || hello.asks.is_some() {
            let news = self.news(hello.asks, lacks_board, Some(own), now);
            self.tell(phone, &news);
        }
    }

    /// Deals with what the phones have said, and tells them what is new. It is called several times a second.
    pub fn follow(&mut self, game: &mut Game<Desk>, now: Millis) {
        if !self.has_ended() && (self.kept.event != game.id() || !is_recent(self.kept.played, now)) {
            self.end();
        }
        let stand = |game: &Game<Desk>| Some((game.log().len(), game.last_played()));
        let in_touch = self.peers.in_touch(now);
        self.is_stirred |= std::mem::replace(&mut self.in_touch, in_touch) != in_touch;
        let is_stirred = std::mem::take(&mut self.is_stirred) || self.board.2 != stand(game);
        if is_stirred && !self.has_ended() {
            self.seat_callers(game, now);
            self.count_agreed(game, now);
            self.kept.played = self.kept.played.max(game.last_played());
        }
        let may_post = self.told.is_none_or(|(_, posted)| has_passed(BETWEEN_BOARDS, posted, now));
        let before = self.board.0;
        let scan_again = clock_changed_at(game, now).filter(|_| !self.floor(game.state(), now).reaches_all());
        if may_post && !self.has_ended() && (self.board.2, self.scan_again) != (stand(game), scan_again) {
            self.scan_again = scan_again;
            let board = packed::pack(&write_json(&Board {
                desk: game.state().public(),
                clock: round_time(game, now),
                scan_again,
            }));
            self.board = (digest(&board), board, stand(game));
        }
        let is_new = self.board.0 != before;
        if is_new || self.told.is_none_or(|(at, _)| has_passed(BEAT, at, now) && in_touch > 0) {
            let news = self.news(None, is_new, None, now);
            self.outbox.push(Post { to: To::All, bytes: self.key.seal(&news, &mut self.nonces) });
            self.told = Some((now, self.told.filter(|_| !is_new).map_or(now, |(_, posted)| posted)));
        }
        for at in (0..self.callers.len()).filter(|_| is_stirred) {
            let phone = self.callers[at].phone;
            let own = self.own_of(phone, now);
            if own != self.callers[at].told {
                let news = self.news(None, false, Some(write_json(&own)), now);
                self.tell(phone, &news);
                self.callers[at].told = own;
            }
        }
    }

    pub(super) fn caller(&self, phone: u64) -> Option<&Caller> {
        self.callers.iter().find(|caller| caller.phone == phone)
    }

    fn own_of(&self, phone: u64, now: Millis) -> Own {
        let (seat, caller) = (self.kept.seats.iter().find(|seat| seat.phone == phone), self.caller(phone));
        let opponents = self.kept.seats.iter().filter(|other| {
            let is_theirs = |seat: &Seat| {
                other.player != seat.player
                    && other.game.is_some_and(|(_, players)| players.contains(&seat.player))
            };
            seat.is_some_and(is_theirs) && other.is_at_table && !other.invitation.is_empty()
        });
        let opponent = opponents.max_by_key(|other| other.game.map(|(round, _)| round));
        Own {
            version: caller.map_or(0, |caller| caller.version),
            player: seat.map(|seat| seat.player),
            asked: caller.and_then(|caller| caller.asked.as_ref()).map(|(player, _)| *player),
            refusal: caller.and_then(|caller| caller.refusal.clone()),
            answered: seat.and_then(|seat| seat.answered),
            is_host_there: opponent.is_some_and(|seat| self.peers.is_in_touch(seat.phone, now)),
            game: opponent.and_then(|seat| seat.game),
            invitation: opponent.map(|seat| seat.invitation.clone()).unwrap_or_default(),
        }
    }

    fn news(&mut self, echo: Option<Millis>, has_board: bool, own: Option<String>, now: Millis) -> Vec<u8> {
        self.count = self.count.wrapping_add(1);
        let (board, has_ended) = (has_board.then(|| self.board.1.clone()), self.has_ended());
        wire::write(&News { said: (now, self.count), echo, digest: self.board.0, board, own, has_ended })
    }

    fn tell(&mut self, phone: u64, said: &[u8]) {
        let sealed = self.peers.seal(phone, said, &mut self.nonces);
        self.outbox.extend(sealed.map(|bytes| Post { to: To::Phone(phone), bytes }));
    }
}
