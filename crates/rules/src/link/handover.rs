//! A live game in a link, for when a battery dies.

use crate::archive::{self, AnyGame};
use crate::link::progress::{Arrival, Progress, id_of_copy, is_same_game, steps_before};
use crate::link::{MAX_LINK_BYTES, Query, digest, packed};
use crate::{log::MAX_ENTRIES, prelude::*};

/// A denser code is hard to read off another phone's screen.
pub const ROOM_IN_A_CODE: usize = 1000;
const LOG: [&str; 2] = ["whole", "none"];

pub struct Handover {
    pub link: String,
    /// False when only the present position fitted.
    pub has_log: bool,
}

/// The game's address under `app`: with its log if that fits in `room` bytes, else its position alone.
pub fn write(game: &dyn AnyGame, app: &str, room: usize, now: Millis) -> Result<Handover> {
    // The position alone differs with the time, so the link also says which game and which moment of it this is.
    let (source, progress) = (digest(&game.text()), game.progress());
    let written = |game: &dyn AnyGame, has_log: bool| {
        let text = game.text();
        let mut query = Query::default();
        // The game's own time travels with it, so the two phones' clocks need not agree.
        query.put("time", game.time(now));
        if !has_log {
            query.put("log", LOG[1]);
            query.put("steps", progress.steps);
            query.put_some("last", progress.inputs.last());
        }
        query.put("of", &source);
        query.put("game", packed::pack(&text));
        let handover = Handover { link: format!("{app}#/handover?{}", query.sealed()), has_log };
        (text.len() <= packed::MAX_UNPACKED_BYTES && handover.link.len() <= MAX_LINK_BYTES)
            .then_some(handover)
    };
    let can_grow = game.entries().len() < MAX_ENTRIES;
    if let Some(whole) =
        can_grow.then(|| written(game, true)).flatten().filter(|whole| whole.link.len() <= room)
    {
        return Ok(whole);
    }
    written(&*game.without_past(now)?, false).ok_or_else(|| refusal!("link", "link-game-too-large"))
}

/// A copy for a phone that carries on in the host's place, where it is now game time `time`.
pub fn carried_on<R: Rules>(game: &Game<R>, time: Millis, now: Millis) -> Result<Game<R>> {
    let mut copy = game.copy_as(&id_of_copy(game.id(), steps_before(game.id()), &digest(&game.to_json())))?;
    copy.carry_on(time, now).map(|()| copy)
}

pub struct Received {
    /// A copy under an id of its own, with its clock going on.
    pub game: Box<dyn AnyGame>,
    pub has_log: bool,
    progress: Progress,
    /// Which moment of the game it is. Format 2 stored the copy under this id.
    moment: String,
}

pub fn read(link: &str, now: Millis) -> Result<Received> {
    let query = Query::parse(link)?;
    query.check_seal()?;
    let packed = query.text("game").ok_or_else(|| refusal!("link", "link-carries-no-game"))?;
    let text = packed::unpack(packed)?;
    let number = |key| query.text(key).and_then(|number| number.parse::<Millis>().ok());
    let time = number("time").ok_or_else(|| refusal!("link", "link-carries-no-time"))?;
    let sent = archive::open(&text).map_err(|error| Refusal::new("link", error.reason()))?;
    let (has_log, moment) =
        (!query.either("log", LOG)?, digest(query.text("of").unwrap_or(packed)).to_string());
    let steps = number("steps").and_then(|steps| steps.try_into().ok());
    // Format 2 does not say how far a position has got, so that is a game of its own.
    let before = if has_log { Some(steps_before(sent.id())) } else { steps };
    let mut game =
        sent.copy(&before.map_or(moment.clone(), |before| id_of_copy(sent.id(), before, &moment)))?;
    game.carry_on(time, now)?;
    let mut progress = game.progress();
    if !has_log {
        progress.inputs = Vec::from_iter(number("last"));
    }
    Ok(Received { game, has_log, progress, moment })
}

impl Received {
    pub fn is_copy_of(&self, id: &str) -> bool {
        id == self.moment || is_same_game(id, self.game.id())
    }

    /// Of a phone's copies, each with whether it is deleted, the one that matters and what the link is to it.
    pub fn among<'a>(&self, copies: &'a [(Progress, bool)]) -> Option<(&'a str, Arrival)> {
        let judged = copies.iter().filter_map(|(own, is_deleted)| {
            let arrival = if own.id == self.moment { Arrival::Here } else { self.progress.beside(own) };
            let is_here = arrival == Arrival::Here;
            (is_here || !is_deleted).then_some(((is_here, !is_deleted, own.steps), (&*own.id, arrival)))
        });
        judged.max_by_key(|(weight, _)| *weight).map(|(_, found)| found)
    }
}
