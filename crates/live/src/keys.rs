//! An invitation is the host's public key, which the relay never sees. It gives the room's name, its cipher and the
//! check of the host's signature. Each follower also shares two ciphers with the host alone.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use chacha20poly1305::{KeyInit, XChaCha20Poly1305, aead::Aead};
use chaos_rules::{link::Query, log::Kind, prelude::*};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use crate::{MAX_POST_BYTES, Post, To};

/// Random bytes, which the caller brings.
pub type Secret = [u8; 32];
/// A follower's public key, for one invitation.
pub(crate) type PhoneKey = [u8; 32];

fn derived(purpose: &str, parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new_with_prefix(purpose), Sha256::chain_update).finalize().into()
}

/// A phone's short name, in logs and topics. JavaScript can hold it as a number.
pub(crate) fn phone_of(key: &PhoneKey) -> u64 {
    derived("phone", &[key])[..6].iter().fold(0, |id, byte| id << 8 | u64::from(*byte))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub game: Kind,
    host: VerifyingKey,
}

impl Invitation {
    pub fn read(link: &str) -> Result<Self> {
        let query = Query::parse(link)?;
        let game = query.text("game").and_then(|game| Kind::named(&game.to_ascii_lowercase()));
        let key = query.text("key").and_then(|key| URL_SAFE_NO_PAD.decode(key).ok()?.try_into().ok());
        let host = key.and_then(|key| VerifyingKey::from_bytes(&key).ok()).filter(|key| !key.is_weak());
        match game.zip(host) {
            Some((game @ (Kind::Mission | Kind::Council | Kind::Desk), host)) => Ok(Self { game, host }),
            _ => Err(refusal!("link", "live-invitation-spoilt")),
        }
    }

    /// The key is not last, where chat apps would take a closing "-" or "_" for punctuation.
    pub fn link(&self, app: &str) -> String {
        format!("{app}#/join?key={}&game={}", URL_SAFE_NO_PAD.encode(self.host), self.game)
    }

    pub fn room(&self) -> String {
        URL_SAFE_NO_PAD.encode(&derived("room", &[self.host.as_bytes()])[..12])
    }

    fn cipher(&self) -> Cipher {
        Cipher(derived("to all", &[self.host.as_bytes()]))
    }

    fn between(&self, shared: [u8; 32], phone: &PhoneKey) -> Between {
        let cipher = |way| Cipher(derived(way, &[&shared, self.host.as_bytes(), phone]));
        Between { to_host: cipher("to host"), to_phone: cipher("to phone") }
    }

    /// A phone has one key for each invitation, so it gets its seat back however often it scans.
    pub(crate) fn keys_for(&self, device: &Secret) -> (PhoneKey, Between) {
        let secret = derived("follower", &[device, self.host.as_bytes()]);
        let key = x25519(secret, X25519_BASEPOINT_BYTES);
        (key, self.between(x25519(secret, self.host.to_montgomery().to_bytes()), &key))
    }

    /// What the host said to all, if it was the host.
    pub(crate) fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let signed = self.cipher().open(sealed)?;
        let (said, signature) = signed.split_last_chunk()?;
        self.host.verify_strict(said, &Signature::from_bytes(signature)).ok()?;
        Some(said.into())
    }
}

pub(crate) struct HostKey {
    signing: SigningKey,
    pub invitation: Invitation,
}

impl HostKey {
    pub fn new(secret: &Secret, game: Kind) -> Self {
        let signing = SigningKey::from_bytes(secret);
        Self { invitation: Invitation { game, host: signing.verifying_key() }, signing }
    }

    pub fn seal(&self, said: &[u8], nonces: &mut Nonces) -> Vec<u8> {
        self.invitation.cipher().seal(&[said, &self.signing.sign(said).to_bytes()].concat(), nonces)
    }

    pub fn with(&self, phone: &PhoneKey) -> Between {
        self.invitation.between(x25519(self.signing.to_scalar_bytes(), *phone), phone)
    }
}

#[derive(Clone)]
pub(crate) struct Between {
    pub to_host: Cipher,
    pub to_phone: Cipher,
}

impl Between {
    /// From the phone with this key.
    pub fn post(&self, key: &PhoneKey, said: &[u8], nonces: &mut Nonces) -> Post {
        Post { to: To::Host, bytes: [&key[..], &self.to_host.seal(said, nonces)].concat() }
    }

    /// What the host said, to all or to this phone.
    pub fn open(&self, invitation: &Invitation, Post { to, bytes }: &Post) -> Option<Vec<u8>> {
        match to {
            _ if bytes.len() > MAX_POST_BYTES => None,
            To::All => invitation.open(bytes),
            To::Phone(_) | To::Host => self.to_phone.open(bytes),
        }
    }
}

#[derive(Clone)]
pub(crate) struct Cipher([u8; 32]);

impl Cipher {
    pub fn seal(&self, said: &[u8], nonces: &mut Nonces) -> Vec<u8> {
        let nonce = nonces.next();
        let sealed = XChaCha20Poly1305::new(&self.0.into()).encrypt(&nonce.into(), said);
        [&nonce[..], &sealed.unwrap_or_default()].concat()
    }

    pub fn open(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, sealed) = sealed.split_first_chunk::<24>()?;
        XChaCha20Poly1305::new(&self.0.into()).decrypt(&(*nonce).into(), sealed).ok()
    }
}

/// From a secret that is fresh each time that the page loads, so none comes twice.
pub(crate) struct Nonces(pub Secret);

impl Nonces {
    fn next(&mut self) -> [u8; 24] {
        self.0 = derived("next", &[&self.0]);
        let nonce = derived("nonce", &[&self.0]);
        std::array::from_fn(|at| nonce[at])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_with_the_invitation_can_neither_pose_as_the_host_nor_read_another_phone() {
        let (host, poser) = (HostKey::new(&[1; 32], Kind::Council), HostKey::new(&[2; 32], Kind::Council));
        let (invitation, nonces) = (host.invitation, &mut Nonces([3; 32]));
        assert_eq!(invitation.open(&host.seal(b"news", nonces)).as_deref(), Some(&b"news"[..]));
        assert_eq!(invitation.open(&HostKey { invitation, ..poser }.seal(b"news", nonces)), None);

        let [(key, own), (_, other)] = [[4; 32], [5; 32]].map(|device| invitation.keys_for(&device));
        let hello = own.to_host.seal(b"hello", nonces);
        assert!(host.with(&key).to_host.open(&hello).is_some());
        assert!(
            [other.to_host, own.to_phone, invitation.cipher()]
                .iter()
                .all(|cipher| cipher.open(&hello).is_none())
        );
    }
}
