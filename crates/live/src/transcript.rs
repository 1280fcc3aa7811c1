//! A save as one text that only grows: its head and its entries, a line each. It travels in pieces of any size.

use chaos_rules::prelude::*;
use sha2::{Digest, Sha256};

const PIECE_BYTES: usize = 48_000;
/// Well over a full log.
const MAX_BYTES: usize = 16_000_000;

/// How much of which text a phone has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Position {
    length: usize,
    digest: [u8; 8],
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Piece {
    /// It is for a phone that stands just here.
    after: Position,
    /// What that phone has is of another game, or of a log that has been rewritten.
    pub replaces: bool,
    text: String,
}

#[derive(Default)]
pub(crate) struct Transcript {
    text: String,
    hasher: Sha256,
    /// The game's id, how many entries there are, and the last of them.
    end: (String, usize, Option<String>),
}

/// A short name for a game as it stood after so many entries. A log that was rewritten up to there has another.
pub(crate) fn tag<R: Rules>(game: &Game<R>, seen: usize) -> u32 {
    let last = game.log().get(..seen).and_then(<[_]>::last).map_or(0, |entry| entry.at);
    let digest = Sha256::new_with_prefix(game.id()).chain_update(last.to_le_bytes()).finalize();
    digest[..4].iter().fold(0, |tag, byte| tag << 8 | u32::from(*byte))
}

fn position(length: usize, hasher: Sha256) -> Position {
    let digest = hasher.finalize();
    Position { length, digest: std::array::from_fn(|at| digest[at]) }
}

impl Transcript {
    pub fn position(&self) -> Position {
        position(self.text.len(), self.hasher.clone())
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.hasher.update(text);
    }

    /// Catches up with the game, and gives what it has gained if it has only grown.
    pub fn follow<R: Rules>(&mut self, game: &Game<R>) -> Option<Piece> {
        let ((id, count, last), before) = (&self.end, self.position());
        let mut lines = game.entries_json(count.saturating_sub(1));
        let is_another = id != game.id() || last.as_ref().is_some_and(|last| lines.first() != Some(last));
        if is_another {
            (*self, lines) = (Self::default(), game.entries_json(0));
            self.push(&(game.head_json() + "\n"));
        }
        lines.iter().skip(usize::from(self.end.2.is_some())).for_each(|line| self.push(&format!("{line}\n")));
        self.end = (game.id().into(), game.log().len(), lines.pop());
        (!is_another && before.length < self.text.len()).then(|| self.piece(before, false))
    }

    /// What comes next for a phone that stands there.
    pub fn piece_after(&self, after: Position) -> Option<Piece> {
        if after == self.position() {
            return None;
        }
        let start = self.text.get(..after.length);
        let replaces =
            start.is_none_or(|start| position(start.len(), Sha256::new_with_prefix(start)) != after);
        Some(self.piece(after, replaces))
    }

    /// The same, but only for a phone that has this text's beginning.
    pub fn rest_after(&self, after: Position) -> Option<Piece> {
        self.piece_after(after).filter(|piece| after.length > 0 && !piece.replaces)
    }

    fn piece(&self, after: Position, replaces: bool) -> Piece {
        let rest = self.text.get(if replaces { 0 } else { after.length }..).unwrap_or_default();
        Piece { after, replaces, text: rest[..rest.floor_char_boundary(PIECE_BYTES)].into() }
    }

    /// Whether the piece was the next.
    pub fn take(&mut self, piece: &Piece) -> bool {
        let fits = piece.after == self.position() && (piece.replaces || self.text.len() < MAX_BYTES);
        if fits {
            if piece.replaces {
                *self = Self::default();
            }
            self.push(&piece.text);
        }
        fits
    }
}
