//! The tables as the desk sees them, and the few things that need the organiser.

use chaos_rules::{
    desk::{Desk, PlayerId},
    event::{BattleRound, TableNumber},
    prelude::*,
};

use super::{Confirmed, Progress, Room, seats::Seat};
use crate::has_passed;

/// The second player has this long before the organiser is asked.
const TIME_TO_CONFIRM: Millis = 30 * SECOND;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Floor {
    /// The latest round's, from table 1.
    pub tables: Vec<TableState>,
    pub needs: Vec<Need>,
    /// The players who have a phone, and whether it is in touch.
    pub phones: Vec<(PlayerId, bool)>,
}

impl Floor {
    /// Whether every table that plays hears of the clock by itself.
    pub fn reaches_all(&self) -> bool {
        !self.tables.is_empty()
            && !self.tables.iter().any(|it| matches!(it, TableState::ByCards | TableState::OutOfTouch))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableState {
    Done,
    NeedsOrganiser,
    /// Neither player has a phone at the event.
    ByCards,
    OutOfTouch,
    /// With no progress, neither has opened the game yet.
    InTouch(Option<Progress>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Need {
    Judge {
        table: TableNumber,
        players: [PlayerId; 2],
        since: Millis,
    },
    /// What Red and Blue have each confirmed.
    Result {
        round: BattleRound,
        table: TableNumber,
        players: [PlayerId; 2],
        confirmed: [Option<Confirmed>; 2],
        is_pressing: bool,
    },
    Seat {
        phone: u64,
        player: PlayerId,
    },
}

impl Need {
    /// A result is not, while the other player is at the game and may yet confirm it.
    pub fn is_pressing(&self) -> bool {
        !matches!(self, Self::Result { is_pressing: false, .. })
    }
}

impl Room {
    /// From the oldest. Each is at the table that its player was last sent to, whichever round it was made in.
    fn calls(&self, desk: &Desk) -> Vec<Need> {
        let call = |seat: &Seat| {
            let since = seat.call.filter(|call| Some(*call) != seat.answered)?;
            let tables =
                desk.rounds().filter_map(|(number, round)| Some((number, round.table_of(seat.player)?)));
            let (_, (table, it)) = tables.max_by_key(|(number, _)| desk.is_shown(*number))?;
            Some((since, table, it.players))
        };
        let mut calls: Vec<_> = self.kept.seats.iter().filter_map(call).collect();
        calls.sort_by_cached_key(|(since, ..)| *since);
        let is_first = |at: &usize| calls[..*at].iter().all(|(.., players)| *players != calls[*at].2);
        let firsts = (0..calls.len()).filter(is_first).map(|at| calls[at]);
        firsts.map(|(since, table, players)| Need::Judge { table, players, since }).collect()
    }

    pub fn floor(&self, desk: &Desk, now: Millis) -> Floor {
        let phones: Vec<_> = self
            .kept
            .seats
            .iter()
            .map(|seat| (seat.player, self.peers.is_in_touch(seat.phone, now)))
            .collect();
        let is_in_touch = |player: PlayerId| phones.iter().find(|(own, _)| *own == player).map(|(_, is)| *is);
        let (mut tables, mut needs) = (Vec::new(), self.calls(desk));
        for (round, (table, it)) in desk
            .latest_round()
            .into_iter()
            .flat_map(|(number, round)| round.numbered_tables().map(move |it| (number, it)))
        {
            let (seats, players, touch) = (self.seats_at(round, it), it.players, it.players.map(is_in_touch));
            let is_calling =
                needs.iter().any(|need| matches!(need, Need::Judge { players: at, .. } if *at == players));
            let confirmed = seats.map(|seat| seat?.confirmed.filter(|_| it.is_open()));
            let is_overdue = seats
                .iter()
                .flatten()
                .any(|seat| seat.confirmed.is_some() && has_passed(TIME_TO_CONFIRM, seat.confirmed_at, now));
            let may_yet_confirm =
                |at: usize| confirmed[at].is_none() && seats[at].is_some() && touch[at] == Some(true);
            let is_pressing = confirmed != [None; 2] && (is_overdue || !(0..2).any(may_yet_confirm));
            needs.extend((confirmed != [None; 2]).then_some(Need::Result {
                round,
                table,
                players,
                confirmed,
                is_pressing,
            }));
            let there = seats.into_iter().flatten().filter(|seat| self.peers.is_in_touch(seat.phone, now));
            let progress = there
                .filter_map(|seat| self.caller(seat.phone)?.word.progress)
                .max_by_key(|it| (it.is_over, it.round));
            tables.push(match touch {
                _ if is_calling || is_pressing => TableState::NeedsOrganiser,
                _ if !it.is_open() => TableState::Done,
                [None, None] => TableState::ByCards,
                _ if touch.contains(&Some(true)) => TableState::InTouch(progress),
                _ => TableState::OutOfTouch,
            });
        }
        let asking = self.callers.iter().filter(|caller| self.peers.is_in_touch(caller.phone, now));
        needs.extend(
            asking.filter_map(|caller| {
                Some(Need::Seat { phone: caller.phone, player: caller.asked.as_ref()?.0 })
            }),
        );
        needs.sort_by_cached_key(|need| (!matches!(need, Need::Judge { .. }), !need.is_pressing()));
        Floor { tables, needs, phones }
    }
}
