//! The links that go out from the desk: the event's page, a round's code and a table's slip.

use crate::event::{BattleRound, Event, FleetRules, TableNumber};
use crate::mission::{Fleet, Invitation, Mission, RoundCode, Seating};
use crate::{Desk, PlayerId, log::SharedClock, prelude::*, round_time, text::with_namesakes};

/// A phone reads a code of this size off a printed slip.
pub const SLIP_BYTES: usize = 1200;

type Cut = fn(&mut Mission);

/// A table's link, cut down to what a code holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slip {
    pub link: String,
    /// What did not fit, such as "the note", worded to follow "no room for".
    pub left_out: Vec<Message>,
}

impl Slip {
    /// The game needs none of what is left out, and is the same game without it.
    pub fn of(mut table: Invitation, clock: SharedClock, app: &str) -> Self {
        let mut slip = Self { link: table.timed_link(app, clock), left_out: Vec::new() };
        let cuts: [(Message, Cut); 3] = [
            (say!("tournament-slip-note"), |setup| {
                setup.event.iter_mut().for_each(|event| event.note = Note::default())
            }),
            (say!("tournament-slip-rulings"), |setup| {
                for FleetRules { allowed, barred, .. } in setup.event.iter_mut().map(|it| &mut it.fleet_rules)
                {
                    (*allowed, *barred) = Default::default();
                }
            }),
            (say!("tournament-slip-fleets"), |setup| {
                setup.sides = setup.sides.clone().map(|side| Fleet { name: side.name, ..Fleet::default() });
            }),
        ];
        for (part, cut) in cuts {
            if slip.link.len() <= SLIP_BYTES {
                break;
            }
            cut(&mut table.setup);
            let shorter = table.timed_link(app, clock);
            slip.left_out.extend((shorter != slip.link).then_some(part));
            slip.link = shorter;
        }
        slip
    }
}

/// The latest round for the players' phones, once its pairings show. Its times are counted as `now` is.
pub fn round_code(game: &Game<Desk>, now: Millis) -> Option<RoundCode> {
    let desk = game.state();
    let (number, round) = desk.latest_round().filter(|(number, _)| desk.is_shown(*number))?;
    let name = |player| Name::clipped(desk.name(player));
    let tables = round.numbered_tables().map(|(table, it)| Seating {
        table,
        players: it.players.map(name),
        extra: it.extra,
    });
    let Event { name: title, id, .. } = desk.plan.event.clone();
    let shared = with_namesakes(desk.players().map(|(_, player)| &player.name));
    (!desk.is_finished()).then(|| RoundCode {
        event: Event { name: title, id, round: Some(number), ..Event::default() },
        settings: desk.plan.settings,
        clock: round_time(game, now),
        tables: tables.collect(),
        bye: round.bye.map(name),
        shared: round.seats().map(name).filter(|name| shared.contains(&name)).collect(),
    })
}

impl Desk {
    /// The game of the event's page, which any two players can begin.
    pub fn open_invitation(&self) -> Invitation {
        let mut setup = Mission::default();
        (setup.settings, setup.event) = (self.plan.settings, Some(self.plan.event.without_pairing()));
        Invitation { setup, ends: None }
    }

    /// A table's game. Without `ends`, the table's own clock runs for the event's time limit.
    pub fn invitation(
        &self,
        round: BattleRound,
        table: TableNumber,
        players: [PlayerId; 2],
        ends: Option<Millis>,
    ) -> Invitation {
        let mut setup = Mission::default();
        setup.sides = players.map(|player| self.side_of(player));
        setup.settings = self.plan.settings;
        setup.event = Some(Event { round: Some(round), table: Some(table), ..self.plan.event.clone() });
        Invitation { setup, ends }
    }

    fn side_of(&self, id: PlayerId) -> Fleet {
        let Ok(player) = self.player(id) else { return Fleet::default() };
        let side = player.fleet.as_ref().map(|fleet| fleet.to_side(&self.plan.event.fleet_rules));
        let mut side = Fleet { name: player.name.clone(), ..side.unwrap_or_default() };
        side.leave_out_list();
        side
    }
}
