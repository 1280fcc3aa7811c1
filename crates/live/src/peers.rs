//! The phones that have spoken since the host's page loaded: their ciphers, their rate, and who is in touch.

use chaos_rules::prelude::*;

use crate::{
    SILENCE, has_passed,
    keys::{Between, HostKey, Nonces, PhoneKey, phone_of},
    wire::MAX_PROPOSALS,
};

/// An event's players, with some screens and spare phones.
pub(crate) const MAX_PEERS: usize = 200;
/// So many in so long from one phone. As many keys that were never heard before are tried, too.
const HELLOS: (usize, Millis) = (30, SECOND);
/// More than a hand can tap, and too few to fill a log before the host can free the seat.
const PROPOSALS: (usize, Millis) = (MAX_PROPOSALS, 4 * SECOND);
/// A hello that is further than this from the host's time was held up, or is being played again.
const FRESH: Millis = 4 * SECOND;

#[derive(Default)]
struct Rate {
    since: Millis,
    count: usize,
}

impl Rate {
    fn allows(&mut self, (most, span): (usize, Millis), now: Millis) -> bool {
        if has_passed(span, self.since, now) {
            *self = Self { since: now, count: 0 };
        }
        self.count = self.count.saturating_add(1);
        self.count <= most
    }
}

struct Peer {
    key: PhoneKey,
    phone: u64,
    ciphers: Between,
    hellos: Rate,
    proposals: Rate,
    /// The time on its last fresh hello, and when that came.
    heard: Option<(Millis, Millis)>,
}

impl Peer {
    fn is_in_touch(&self, now: Millis) -> bool {
        self.heard.is_some_and(|(_, at)| !has_passed(SILENCE, at, now))
    }
}

#[derive(Default)]
pub(crate) struct Peers {
    all: Vec<Peer>,
    strangers: Rate,
}

impl Peers {
    /// Who sent it, and what they said.
    pub fn open(&mut self, bytes: &[u8], host: &HostKey, now: Millis) -> Option<(u64, Vec<u8>)> {
        let (key, sealed) = bytes.split_first_chunk()?;
        if let Some(peer) = self.all.iter_mut().find(|peer| peer.key == *key) {
            // Junk in a phone's name must not use up that phone's share.
            let said = peer.ciphers.to_host.open(sealed)?;
            return peer.hellos.allows(HELLOS, now).then_some((peer.phone, said));
        }
        let (phone, ciphers) = (phone_of(key), self.strangers.allows(HELLOS, now).then(|| host.with(key))?);
        let said = ciphers.to_host.open(sealed).filter(|_| self.find(phone).is_none())?;
        if self.all.len() == MAX_PEERS {
            self.all.remove(self.all.iter().position(|peer| !peer.is_in_touch(now))?);
        }
        let (hellos, proposals, heard) = Default::default();
        self.all.push(Peer { key: *key, phone, ciphers, hellos, proposals, heard });
        Some((phone, said))
    }

    pub fn may_propose(&mut self, phone: u64, now: Millis) -> bool {
        self.all.iter_mut().any(|peer| peer.phone == phone && peer.proposals.allows(PROPOSALS, now))
    }

    pub fn seal(&self, phone: u64, said: &[u8], nonces: &mut Nonces) -> Option<Vec<u8>> {
        Some(self.find(phone)?.ciphers.to_phone.seal(said, nonces))
    }

    /// Whether a hello with this time on it shows that the phone is there now.
    pub fn note(&mut self, phone: u64, time: Millis, now: Millis) -> bool {
        let is_timely = |time: Millis| time.abs_diff(now) <= FRESH.unsigned_abs();
        let Some(peer) = self.all.iter_mut().find(|peer| peer.phone == phone && is_timely(time)) else {
            return false;
        };
        if peer.heard.is_none_or(|(last, _)| time > last || !is_timely(last)) {
            peer.heard = Some((time, now));
        }
        true
    }

    pub fn knows(&self, phone: u64) -> bool {
        self.find(phone).is_some()
    }

    pub fn is_in_touch(&self, phone: u64, now: Millis) -> bool {
        self.find(phone).is_some_and(|peer| peer.is_in_touch(now))
    }

    pub fn in_touch(&self, now: Millis) -> usize {
        self.all.iter().filter(|peer| peer.is_in_touch(now)).count()
    }

    fn find(&self, phone: u64) -> Option<&Peer> {
        self.all.iter().find(|peer| peer.phone == phone)
    }
}
