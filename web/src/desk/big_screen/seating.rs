//! A round: who sits where, by name, beside the code that opens their games.

use chaos_rules::{
    desk::{PlayerId, Round},
    event::TableNumber,
    link::{CODE_BYTES, Part, RoundCode},
    log::Millis,
    mission::{FleetPoints, Side},
    text::{Name, folded},
};

use super::{MOST_TILES, Page, roll};
use crate::{
    desk::{LiveDesk, round_code},
    prelude::*,
};

#[derive(Clone, PartialEq)]
pub struct Seating {
    code: RoundCode,
    /// By the alphabet.
    seats: Vec<Seat>,
    clock_changed_at: Option<Millis>,
    /// The players' phones are told their tables.
    has_room: bool,
}

#[derive(Clone, PartialEq)]
struct Seat {
    player: Name,
    /// Their table, their side and their opponent. The bye has none.
    game: Option<(TableNumber, Side, Name)>,
    score: Option<(bool, FleetPoints)>,
}

impl Seating {
    pub fn of(
        desk: &LiveDesk,
        round: &Round,
        clock_changed_at: Option<Millis>,
        has_room: bool,
    ) -> Option<Self> {
        let name = |player| Name::clipped(desk.name(player));
        let seat = |player: PlayerId| {
            let table = round.table_of(player);
            let game = table.and_then(|(number, table)| {
                let side = Side::BOTH[usize::from(table.players[1] == player)];
                Some((number, side, name(table.opponent_of(player)?)))
            });
            Seat { player: name(player), game, score: table.and_then(|(_, table)| table.score_of(player)) }
        };
        let mut seats: Vec<_> = round.seats().map(seat).collect();
        seats.sort_by_cached_key(|seat| folded(&seat.player));
        Some(Self { code: round_code::of(desk)?, seats, clock_changed_at, has_room })
    }

    /// The names stay, and only the code changes.
    pub(super) fn pages(&self) -> Vec<Page> {
        let parts = self.code.parts_by_table(&shell::app_address(), CODE_BYTES);
        parts.iter().map(|part| self.page(part, (parts.len() > 1).then(|| self.tables_in(part)))).collect()
    }

    fn tables_in(&self, part: &Part) -> String {
        let mut tables = part.players.iter().filter_map(|name| self.code.seating_of(name)).map(|it| it.table);
        match (tables.next(), tables.next_back()) {
            (Some(first), Some(last)) if first != last => t!("wall-tables", first, last),
            (Some(table), _) => t!("event-table", table),
            (None, _) => t!("desk-bye"),
        }
    }

    fn page(&self, part: &Part, tables: Option<String>) -> Page {
        let is_tile = self.seats.len() <= MOST_TILES;
        let seats = self.seats.iter().map(|it| seat(it, part.players.contains(&it.player), is_tile));
        let view = html! {
            <div class="wall-part">
                { roll("", seats.collect()) }
                <figure class={classes!("wall-code", self.clock_changed_at.map(|_| "wall-again"))}>
                    { round_code::picture(part, tables.clone()) }
                    <figcaption>
                        if let Some(tables) = tables {
                            <strong>{ tables }</strong>
                        }
                        if let Some(at) = self.clock_changed_at {
                            <b>{ t!("wall-scan-again") }</b>
                            <span>{ t!("wall-clock-changed", time = time_of_day(at)) }</span>
                        } else {
                            <b>{ t!("wall-scan-game") }</b>
                            if self.has_room {
                                <span>{ t!("wall-scan-if-no-table") }</span>
                            }
                        }
                    </figcaption>
                </figure>
            </div>
        };
        Page { holds: String::new(), view }
    }
}

fn seat(Seat { player, game, score }: &Seat, is_in_code: bool, is_tile: bool) -> Html {
    let is_called = is_in_code && score.is_none() && game.is_some();
    html! {
        <li class={classes!(is_called.then_some("wall-called"))}>
            <span class="wall-table">
                if let Some((table, ..)) = game {
                    <small class={classes!((!is_tile).then_some("unseen"))}>{ t!("desk-table-stub") }{ " " }</small><b>{ table.get() }</b>
                } else {
                    <small>{ t!("desk-bye-stub") }</small>
                }
            </span>
            <span class="wall-who">
                <b>{ fitted(player) }</b>
                if is_tile {
                    <span class="wall-against">
                        if let Some((_, side, opponent)) = game {
                            <span class={side.word()} role="img" aria-label={word(&side.colour())}>{ icon(side.word()) }</span>
                            <span>{ t!("wall-versus") }</span>
                            <span class="wall-opponent">{ fitted(opponent) }</span>
                        } else {
                            { t!("wall-bye-wins") }
                        }
                    </span>
                }
            </span>
            if let Some((won, points)) = score.filter(|_| is_tile) {
                <span class={classes!("wall-score", won.then_some("wall-won"))}>
                    <small>{ if won { t!("wall-won") } else { t!("wall-lost") } }{ " " }</small><b>{ points.get() }</b>
                </span>
            }
        </li>
    }
}
