//! Which phone is which player's, and what each has said about their own game.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Arrival, Desk, PlayerId, Table},
    event::BattleRound,
    fleet::{self, FleetList},
    log::Kind,
    prelude::*,
};

use super::{Confirmed, Own, Room, Word};
use crate::Invitation;

const OLDEST_CALL: Millis = 12 * 60 * MINUTE;
/// Each is kept in the desk's log, with its fleet.
const MOST_CHECK_INS: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub phone: u64,
    pub player: PlayerId,
    /// Undo can give the number to somebody else.
    name: Name,
    /// The game that the rest is about.
    pub game: Option<(BattleRound, [PlayerId; 2])>,
    /// The desk has that very game in its latest round.
    pub is_at_table: bool,
    pub invitation: String,
    pub call: Option<Millis>,
    pub answered: Option<Millis>,
    pub confirmed: Option<Confirmed>,
    pub confirmed_at: Millis,
}

/// A phone that has spoken since the desk's page loaded.
pub(super) struct Caller {
    pub phone: u64,
    pub version: u64,
    pub word: Word,
    pub is_new: bool,
    pub asked: Option<(PlayerId, Option<Rc<FleetList>>)>,
    pub refusal: Option<Message>,
    pub told: Own,
}

impl Caller {
    pub fn new(phone: u64) -> Self {
        let (version, word, is_new, asked, refusal, told) = Default::default();
        Self { phone, version, word, is_new, asked, refusal, told }
    }
}

impl Room {
    pub(super) fn seat_callers(&mut self, game: &mut Game<Desk>, now: Millis) {
        let is_named = |seat: &Seat| {
            let was_renamed = |to: &Name| {
                let rename = Action::Rename { player: seat.player, name: to.clone() };
                game.log().iter().any(|entry| entry.action.as_ref() == Some(&rename))
            };
            let player = game.state().player(seat.player);
            player.is_ok_and(|it| it.name == seat.name || was_renamed(&it.name) || was_renamed(&seat.name))
        };
        self.kept.seats.retain(is_named);
        for at in 0..self.callers.len() {
            let Caller { phone, ref mut word, ref mut is_new, .. } = self.callers[at];
            if !std::mem::take(is_new) {
                continue;
            }
            let (code, word) = (std::mem::take(&mut word.check_in), word.clone());
            if !code.is_empty() {
                let outcome = self.check_in(at, &code, game, now);
                self.callers[at].refusal = outcome.err().map(|refusal| refusal.reason);
            }
            let Some(seat) = self.kept.seats.iter_mut().find(|seat| seat.phone == phone) else { continue };
            let word = if word.game.is_some_and(|(_, players)| players.contains(&seat.player)) {
                word
            } else {
                Word::default()
            };
            // The opponent's phone opens it, so it must be an invitation and nothing else.
            let invitation = Invitation::read(&word.invitation).ok().filter(|it| it.game == Kind::Mission);
            seat.invitation = invitation.map(|it| it.link("")).unwrap_or_default();
            if seat.confirmed != word.confirmed {
                seat.confirmed_at = now;
            }
            // The desk shows it as a time of day.
            let call = word.call.filter(|at| at.abs_diff(now) < OLDEST_CALL.unsigned_abs());
            (seat.game, seat.call, seat.confirmed) = (word.game, call, word.confirmed);
        }
        let latest = game.state().latest_round();
        for seat in &mut self.kept.seats {
            let own =
                latest.and_then(|(number, round)| Some((number, round.table_of(seat.player)?.1.players)));
            seat.is_at_table = own.is_some() && own == seat.game;
        }
    }

    fn check_in(&mut self, at: usize, code: &str, game: &mut Game<Desk>, now: Millis) -> Result<()> {
        let (fleet::Player { name, fleet }, phone) = (fleet::Player::read(code)?, self.callers[at].phone);
        let (desk, fleet) = (game.state(), fleet.map(Rc::new));
        self.callers[at].asked = None;
        let own = self.kept.seats.iter().find(|seat| seat.phone == phone).map(|seat| seat.player);
        // Once somebody has come or played under a name, only the organiser knows whose phone that is.
        let is_taken =
            |player| self.seat_of(player).is_some() || desk.is_here(player) || desk.was_paired(player);
        match own.map_or_else(|| desk.arrival(&name), Arrival::Known) {
            Arrival::Known(player) if own.is_none() && is_taken(player) => {
                self.callers[at].asked = Some((player, fleet));
                Ok(())
            }
            Arrival::Known(player) => self.seat(phone, player, fleet, game, now),
            who @ Arrival::New(_) => {
                game.act(Action::CheckIn { who, fleet, alias: None }, now)?;
                let Arrival::Known(player) = game.state().arrival(&name) else { return Ok(()) };
                self.seat(phone, player, None, game, now)
            }
        }
    }

    fn seat(
        &mut self,
        phone: u64,
        player: PlayerId,
        fleet: Option<Rc<FleetList>>,
        game: &mut Game<Desk>,
        now: Millis,
    ) -> Result<()> {
        let (name, has_played) = (game.state().player(player)?.name.clone(), game.state().was_paired(player));
        let is_new = self.seat_of(player).is_none_or(|seat| seat.phone != phone);
        if is_new {
            self.kept.seats.retain(|seat| seat.phone != phone && seat.player != player);
            let (game, is_at_table, invitation, call, answered, confirmed, confirmed_at) = Default::default();
            self.kept.seats.push(Seat {
                phone,
                player,
                name,
                game,
                is_at_table,
                invitation,
                call,
                answered,
                confirmed,
                confirmed_at,
            });
        }
        // A player keeps one fleet through the event, and only the organiser brings back one who has left it.
        let check_in = Action::CheckIn { who: Arrival::Known(player), fleet, alias: None };
        let sent = game.log().iter().filter(|entry| {
            matches!(entry.action, Some(Action::CheckIn { who: Arrival::Known(who), .. }) if who == player)
        });
        let is_settled = has_played || game.state().has_dropped(player) || sent.count() >= MOST_CHECK_INS;
        match game.check(&check_in, now) {
            Err(refusal) if refusal.code == "counted" => Ok(()),
            _ if is_settled && is_new => Ok(()),
            _ if is_settled => Err(refusal!("fleet", "live-fleet-at-desk")),
            _ => game.act(check_in, now),
        }
    }

    /// Gives a player's seat to the phone that has asked for it.
    pub fn give_seat(&mut self, phone: u64, game: &mut Game<Desk>, now: Millis) {
        let Some(at) = self.callers.iter().position(|caller| caller.phone == phone) else { return };
        if let Some((player, fleet)) = self.callers[at].asked.take() {
            self.callers[at].refusal = self.seat(phone, player, fleet, game, now).err().map(|it| it.reason);
            // What it said of its game while it had no seat counts now.
            (self.callers[at].is_new, self.is_stirred) = (true, true);
        }
    }

    pub fn turn_away(&mut self, phone: u64) {
        for caller in self.callers.iter_mut().filter(|caller| caller.phone == phone && caller.asked.is_some())
        {
            (caller.asked, caller.refusal, self.is_stirred) = (None, Some(say!("live-seat-not-given")), true);
        }
    }

    pub fn answer_call(&mut self, players: [PlayerId; 2]) {
        for seat in self.kept.seats.iter_mut().filter(|seat| players.contains(&seat.player)) {
            (seat.answered, self.is_stirred) = (seat.call.or(seat.answered), true);
        }
    }

    pub(super) fn seat_of(&self, player: PlayerId) -> Option<&Seat> {
        self.kept.seats.iter().find(|seat| seat.player == player)
    }

    /// Red's and Blue's, as far as each has spoken of this very game.
    pub(super) fn seats_at(&self, round: BattleRound, table: &Table) -> [Option<&Seat>; 2] {
        table
            .players
            .map(|player| self.seat_of(player).filter(|seat| seat.game == Some((round, table.players))))
    }

    /// A result that the organiser has undone or cleared does not count by itself again.
    pub(super) fn count_agreed(&mut self, game: &mut Game<Desk>, now: Millis) {
        let Some((number, round)) = game.state().latest_round() else { return };
        let agreed = round.tables.iter().filter(|table| table.is_open()).filter_map(|table| {
            let [red, blue] = self.seats_at(number, table).map(|seat| seat?.confirmed);
            red.filter(|_| red == blue)?.report(number, table.players)
        });
        let is_plausible =
            |report: &chaos_rules::desk::Report| game.state().doubt_about(report.outcome).is_none();
        for action in agreed.filter(is_plausible).map(Action::Record).collect::<Vec<_>>() {
            if game.log().iter().all(|entry| entry.action.as_ref() != Some(&action)) {
                // If it is refused, it stays among what needs the organiser.
                game.act(action, now).ok();
            }
        }
    }
}
