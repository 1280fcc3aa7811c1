//! Whoever has an invitation can seal anything to its host, and a host anything to its phones. This does both.

use chaos_rules::{
    log::{Kind, Seat},
    prelude::*,
};

use crate::{
    Post, Secret, To,
    keys::{Between, HostKey, Nonces, PhoneKey, phone_of},
    transcript::{Transcript, tag},
    wire::{self, Hello, Input, News, Proposal, Want},
};

/// It has the keys of a host and of one phone.
pub struct Forger {
    host: HostKey,
    key: PhoneKey,
    ciphers: Between,
}

impl Forger {
    pub fn new(host: &Secret, game: Kind, device: &Secret) -> Self {
        let host = HostKey::new(host, game);
        let (key, ciphers) = host.invitation.keys_for(device);
        Self { host, key, ciphers }
    }

    pub fn phone(&self) -> u64 {
        phone_of(&self.key)
    }

    pub fn seal(&self, to: To, said: &[u8]) -> Post {
        let nonces = &mut Nonces(Secret::default());
        match to {
            To::Host => self.ciphers.post(&self.key, said, nonces),
            To::All => Post { to, bytes: self.host.seal(said, nonces) },
            To::Phone(_) => Post { to, bytes: self.ciphers.to_phone.seal(said, nonces) },
        }
    }

    pub fn open(&self, post: &Post) -> Option<Vec<u8>> {
        match post.to {
            To::Host => self.ciphers.to_host.open(post.bytes.strip_prefix(&self.key)?),
            To::All | To::Phone(_) => self.ciphers.open(&self.host.invitation, post),
        }
    }

    /// The phone takes a seat, and proposes any text as an action that it made after `seen` entries.
    pub fn proposal<R: Rules>(
        &self,
        seat: Seat,
        action: &str,
        game: &Game<R>,
        seen: usize,
        now: Millis,
    ) -> Post {
        let input = Input { game: tag(game, seen), seen, action: action.into() };
        let wants = (2 * now.unsigned_abs()..).zip([Want::Sit(Some(seat)), Want::Act(input)]);
        let proposals = wants.map(|(number, want)| Proposal { number, want }).collect();
        let hello = Hello { time: now, asks: None, has: Transcript::default().position(), proposals };
        self.seal(To::Host, &wire::write(&hello))
    }

    /// The host tells a phone that has this game that any text is its next entry.
    pub fn entry<R: Rules>(&self, entry: &str, game: &Game<R>, now: Millis) -> Post {
        let mut transcript = Transcript::default();
        transcript.follow(game);
        let before = transcript.position();
        transcript.push(entry);
        let (whole, piece) = (transcript.position(), transcript.piece_after(before));
        let news = News { said: (now, 0), whole, piece, company: None, answer: None };
        self.seal(To::Phone(self.phone()), &wire::write(&news))
    }
}
