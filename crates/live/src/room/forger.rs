//! The room's messages, each with any text where its JSON belongs.

use chaos_rules::{link::packed, prelude::*};

use super::{Hello, News, digest};
use crate::{Forger, Post, To, wire};

impl Forger {
    pub fn word(&self, word: &str, now: Millis) -> Post {
        let hello =
            Hello { time: now, asks: None, has: [0; 2], word: Some((now.unsigned_abs(), word.into())) };
        self.seal(To::Host, &wire::write(&hello))
    }

    pub fn board(&self, board: &str, now: Millis) -> Post {
        self.news(Some(packed::pack(board)), None, now)
    }

    pub fn own(&self, own: &str, now: Millis) -> Post {
        self.news(None, Some(own.into()), now)
    }

    fn news(&self, board: Option<String>, own: Option<String>, now: Millis) -> Post {
        let digest = digest(board.as_deref().unwrap_or_default());
        let news = News { said: (now, 0), echo: None, digest, board, own, has_ended: false };
        self.seal(To::Phone(self.phone()), &wire::write(&news))
    }
}
