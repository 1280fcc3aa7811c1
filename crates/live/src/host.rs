//! The phone that writes the log. It tells the others each entry, and never waits for them.

mod judge;

use std::{cmp::Ordering, marker::PhantomData};

use chaos_rules::{
    log::{Seat, Seated, is_recent},
    prelude::*,
};

pub use self::judge::LateInput;
use self::judge::{Guest, Late};
use crate::{
    BEAT, Company, Invitation, MAX_POST_BYTES, Post, Secret, Sitter, To, has_passed,
    keys::{HostKey, Nonces},
    peers::Peers,
    transcript::{Piece, Position, Transcript},
    wire::{self, Answer, Hello, News},
};

/// What a host keeps across a reload, beside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hosting {
    secret: Secret,
    /// The game's id, who plays in it, and when it was last played.
    game: String,
    company: String,
    played: Millis,
    guests: Vec<Guest>,
    late: Vec<Late>,
    has_ended: bool,
}

impl Hosting {
    pub fn new<R: Seated>(secret: Secret, game: &Game<R>, now: Millis) -> Self {
        Self {
            secret,
            game: game.id().into(),
            company: game.state().company(),
            played: now,
            ..Self::default()
        }
    }
}

pub struct Host<R> {
    kept: Hosting,
    key: HostKey,
    nonces: Nonces,
    transcript: Transcript,
    /// The game before a rematch, for a phone that was away at its end.
    earlier: Transcript,
    peers: Peers,
    /// As it was last told, and when.
    told: Option<(Company, Millis)>,
    count: u32,
    outbox: Vec<Post>,
    /// The seat of the player who holds this phone, which no other can take.
    pub own_seat: Option<Seat>,
    /// How the format of the last phone that could not be understood compares with ours.
    pub other_format: Option<Ordering>,
    misunderstood: u64,
    rules: PhantomData<R>,
}

impl<R: Seated> Host<R> {
    pub fn new(kept: Hosting, fresh: Secret) -> Self {
        let (transcript, earlier, peers, told, count, outbox, own_seat, other_format, misunderstood, rules) =
            Default::default();
        let (key, nonces) = (HostKey::new(&kept.secret, R::KIND), Nonces(fresh));
        Self {
            kept,
            key,
            nonces,
            transcript,
            earlier,
            peers,
            told,
            count,
            outbox,
            own_seat,
            other_format,
            misunderstood,
            rules,
        }
    }

    pub fn invitation(&self) -> Invitation {
        self.key.invitation
    }

    /// To be stored before the posts go out.
    pub fn kept(&self) -> &Hosting {
        &self.kept
    }

    pub fn posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.outbox)
    }

    pub fn company(&self, now: Millis) -> Company {
        let sitter = |guest: &Guest| {
            Some(Sitter {
                seat: guest.seat?,
                phone: guest.phone,
                is_in_touch: self.peers.is_in_touch(guest.phone, now),
            })
        };
        let sitters: Vec<Sitter> = self.kept.guests.iter().filter_map(sitter).collect();
        let watching = self.peers.in_touch(now) - sitters.iter().filter(|it| it.is_in_touch).count();
        let host = self.own_seat.filter(|own| sitters.iter().all(|sitter| sitter.seat != *own));
        Company { sitters, host, watching, has_ended: self.kept.has_ended }
    }

    pub fn free(&mut self, seat: Seat) {
        self.kept.guests.iter_mut().for_each(|guest| _ = guest.seat.take_if(|own| *own == seat));
    }

    pub fn end(&mut self) {
        self.kept.has_ended = true;
    }

    pub fn has_ended(&self) -> bool {
        self.kept.has_ended
    }

    /// The line has just come up, and whatever was said before may be lost.
    pub fn reconnected(&mut self) {
        self.told = None;
    }

    /// Tells the others whatever is new. It is called after each change to the game, and several times a second.
    pub fn follow(&mut self, game: &mut Game<R>, now: Millis) {
        let is_another = self.kept.game != game.id();
        // Another table's game, or another evening's, is none of these phones' business.
        if is_another && self.kept.company != game.state().company() || !is_recent(self.kept.played, now) {
            self.end();
        }
        let before = self.transcript.position();
        let mut piece = None;
        if !self.has_ended() {
            if is_another {
                self.earlier = std::mem::take(&mut self.transcript);
            }
            self.judge_late(game, now);
            piece = self.transcript.follow(game);
        }
        let has_changed = self.transcript.position() != before;
        if has_changed {
            let seats = game.state().named_seats();
            let is_gone = |seat: &mut Seat| seats.iter().all(|(own, _)| own != seat);
            self.kept.guests.iter_mut().for_each(|guest| _ = guest.seat.take_if(is_gone));
            (self.kept.game, self.kept.company) = (game.id().into(), game.state().company());
            self.kept.played = self.kept.played.max(game.last_played());
        }
        let company = self.company(now);
        let is_due = self.told.as_ref().is_none_or(|(told, at)| {
            *told != company || has_passed(BEAT, *at, now) && self.peers.in_touch(now) > 0
        });
        if is_due {
            self.told = Some((company.clone(), now));
        }
        if is_due || has_changed {
            let news = self.news(self.transcript.position(), piece, is_due.then_some(company), None, now);
            self.outbox.push(Post { to: To::All, bytes: self.key.seal(&news, &mut self.nonces) });
        }
    }

    /// Takes whatever came in on the host's topic, and trusts none of it.
    pub fn hear(&mut self, bytes: &[u8], game: &mut Game<R>, now: Millis) {
        self.follow(game, now);
        if self.has_ended() {
            return self.see_off(bytes, now);
        }
        let Some((phone, hello)) = self.open(bytes, now) else { return };
        let is_fresh = self.peers.note(phone, hello.time, now);
        if let piece @ Some(_) = self.earlier.rest_after(hello.has) {
            let answer = Answer { echo: hello.asks, ..Answer::default() };
            let news = self.news(self.earlier.position(), piece, None, Some(answer), now);
            // The next news shows it that there is another game.
            self.told = None;
            return self.tell(phone, &news);
        }
        let is_behind = hello.has != self.transcript.position();
        let (answer, is_all_in_log) = self.judge(phone, &hello.proposals, game, now);
        // A follower hears of its own entry as everyone does. Only what that cannot say is answered.
        self.follow(game, now);
        if is_behind || !is_all_in_log || !is_fresh || hello.asks.is_some() {
            let piece = is_behind.then(|| self.transcript.piece_after(hello.has)).flatten();
            let answer = Answer { echo: hello.asks, ..answer };
            let news =
                self.news(self.transcript.position(), piece, Some(self.company(now)), Some(answer), now);
            self.tell(phone, &news);
        }
    }

    /// Once it has ended: says so, and gives a phone that was away the rest of its game.
    pub fn see_off(&mut self, bytes: &[u8], now: Millis) {
        let Some((phone, hello)) = self.open(bytes, now) else { return };
        let (whole, piece) = (self.transcript.position(), self.transcript.rest_after(hello.has));
        let news =
            self.news(whole, piece, Some(Company { has_ended: true, ..Company::default() }), None, now);
        self.tell(phone, &news);
    }

    fn open(&mut self, bytes: &[u8], now: Millis) -> Option<(u64, Hello)> {
        let (phone, said) =
            (bytes.len() <= MAX_POST_BYTES).then(|| self.peers.open(bytes, &self.key, now))??;
        let hello = wire::read(&said);
        match hello {
            Ok(_) => _ = self.other_format.take_if(|_| self.misunderstood == phone),
            Err(Ordering::Equal) => {}
            Err(other) => {
                (self.other_format, self.misunderstood) = (Some(other), phone);
                self.tell(phone, &wire::write(&()));
            }
        }
        Some((phone, hello.ok()?))
    }

    fn news(
        &mut self,
        whole: Position,
        piece: Option<Piece>,
        company: Option<Company>,
        answer: Option<Answer>,
        now: Millis,
    ) -> Vec<u8> {
        self.count = self.count.wrapping_add(1);
        wire::write(&News { said: (now, self.count), whole, piece, company, answer })
    }

    fn tell(&mut self, phone: u64, said: &[u8]) {
        let sealed = self.peers.seal(phone, said, &mut self.nonces);
        self.outbox.extend(sealed.map(|bytes| Post { to: To::Phone(phone), bytes }));
    }
}

#[cfg(test)]
mod tests {
    use chaos_rules::mission::Mission;

    use super::*;
    use crate::Follower;

    #[test]
    fn a_phone_of_another_format_is_reported_until_it_has_updated() -> Result<()> {
        let mut game = Game::new("game", Mission::default(), 0)?;
        let mut host = Host::new(Hosting::new([1; 32], &game, 0), [2; 32]);
        let (key, ciphers) = host.invitation().keys_for(&[3; 32]);
        host.hear(&[&key[..], &ciphers.to_host.seal(&[0], &mut Nonces([4; 32]))].concat(), &mut game, 0);
        for (device, reported) in [([5; 32], Some(Ordering::Less)), ([3; 32], None)] {
            let mut phone =
                Follower::<Mission>::new(host.invitation(), Default::default(), None, &device, [6; 32]);
            phone.tick(0);
            phone.posts().iter().for_each(|post| host.hear(&post.bytes, &mut game, 0));
            assert_eq!(host.other_format, reported);
        }
        Ok(())
    }
}
