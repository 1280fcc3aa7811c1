//! A mission's parameters in an event link.

use crate::event::{Event, Verdict};
use crate::link::{Invites, Query, wrong};
use crate::settings::NO_OR_YES;
use crate::{Anomaly, Fleet, Mission, Settings, Ship, Side, Stage, prelude::*};

const DESTROYED: [&str; 2] = ["ignore", "count"];
const ZERO: [&str; 2] = ["skip", "tie"];
const NO_LIMIT: &str = "none";
const VERDICTS: [(Verdict, &str); 3] =
    [(Verdict::Legal, "legal"), (Verdict::Illegal, "illegal"), (Verdict::Ask, "ask")];

impl Invites for Mission {
    const SHARES_A_CLOCK: bool = true;
    const NAME: &str = "Chronological Chaos";

    fn in_brief() -> Vec<Message> {
        vec![
            say!("mission-brief-order", anomalies = Message::joined(", ", Anomaly::all().map(Anomaly::name))),
            say!("mission-brief-reach"),
            say!("mission-brief-end"),
            say!("mission-brief-winner"),
            say!("mission-brief-bonus", bonus = crate::BONUS_PER_TOKEN),
        ]
    }

    fn event(&self) -> Option<&Event> {
        self.event.as_ref()
    }

    fn set_event(&mut self, event: Event) {
        self.event = Some(event);
    }

    fn from_query(query: &Query) -> Result<Self> {
        let defaults = Settings::default();
        let unlimited = query.text("minutes").is_some_and(|word| word.eq_ignore_ascii_case(NO_LIMIT));
        if unlimited && query.text("ends").is_some() {
            return Err(wrong("minutes", &say!("mission-link-no-limit")));
        }
        let settings = Settings {
            minutes: if unlimited { None } else { query.get("minutes")?.or(defaults.minutes) },
            fleet_point_base: query.get("base")?.unwrap_or(defaults.fleet_point_base),
            destroyed_tokens_count: query.either("destroyed", DESTROYED)?,
            tie_at_zero: query.either("zero", ZERO)?,
            bump: read_answer(query, "bump")?,
            keep_locks: read_answer(query, "keep-locks")?,
            obstacles: read_answer(query, "obstacles")?,
        };
        let sides = [read_fleet(query, Side::Red)?, read_fleet(query, Side::Blue)?];
        Ok(Self { sides, settings, initiative: read_side(query, "initiative")?, ..Self::default() })
    }

    fn to_query(&self, query: &mut Query) {
        let Settings {
            minutes,
            fleet_point_base,
            destroyed_tokens_count,
            tie_at_zero,
            bump,
            keep_locks,
            obstacles,
        } = self.settings;
        query.put("minutes", minutes.map_or(NO_LIMIT.into(), |minutes| minutes.to_string()));
        let is_usual = fleet_point_base == Settings::default().fleet_point_base;
        query.put_some("base", (!is_usual).then_some(fleet_point_base));
        query.put_some("destroyed", destroyed_tokens_count.then_some(DESTROYED[1]));
        query.put_some("zero", tie_at_zero.then_some(ZERO[1]));
        for (key, answer) in [("bump", bump), ("keep-locks", keep_locks), ("obstacles", obstacles)] {
            query.put_some(key, answer.map(|is_so| NO_OR_YES[usize::from(is_so)]));
        }
        query.put_some("initiative", self.initiative.map(Side::word));
        for side in Side::BOTH {
            write_fleet(query, side.word(), self.fleet(side));
        }
    }

    fn players(&self) -> Vec<&Name> {
        self.sides.iter().map(|fleet| &fleet.name).collect()
    }

    fn line_up(&self) -> Option<Message> {
        let is_named = self.sides.iter().any(|fleet| !fleet.name.is_empty());
        is_named.then(|| self.versus())
    }

    fn setting_lines(&self) -> Vec<Message> {
        let mut lines = self.settings.lines().to_vec();
        if self.settings.has_answers() {
            lines.extend_from_slice(&self.settings.answers());
        }
        lines
    }

    fn get_ready(&mut self) {
        self.stage = Stage::SettingUp;
    }
}

pub(super) fn read_side(query: &Query, key: &str) -> Result<Option<Side>> {
    let blue = query.either(key, Side::BOTH.map(Side::word))?;
    Ok(query.text(key).map(|_| Side::BOTH[usize::from(blue)]))
}

fn read_answer(query: &Query, key: &str) -> Result<Option<bool>> {
    query.text(key).map(|_| query.either(key, NO_OR_YES)).transpose()
}

fn read_fleet(query: &Query, side: Side) -> Result<Fleet> {
    let key = |suffix: &str| format!("{}-{suffix}", side.word());
    let mut fleet = Fleet {
        name: query.get(side.word())?.unwrap_or_default(),
        resource: query.get(&key("resource"))?,
        verdict: read_verdict(query, &key("verdict"))?,
        ..Fleet::default()
    };
    let ships = query.all(&key("ship"));
    if !ships.is_empty() {
        let read = Fleet::check_size(ships.len()).and_then(|()| ships.into_iter().map(read_ship).collect());
        fleet.ships = read.map_err(|refusal| wrong(&key("ship"), &refusal.reason))?;
    }
    for mine in query.all(&key("mine")) {
        read_mine(&mut fleet, mine).map_err(|refusal| wrong(&key("mine"), &refusal.reason))?;
    }
    Ok(fleet)
}

fn read_verdict(query: &Query, key: &str) -> Result<Option<Verdict>> {
    let Some(given) = query.text(key) else { return Ok(None) };
    match VERDICTS.iter().find(|(_, word)| word.eq_ignore_ascii_case(given)) {
        Some((verdict, _)) => Ok(Some(*verdict)),
        None => Err(wrong(key, &say!("mission-link-verdict", given = quoted(given)))),
    }
}

/// "Voyager,8,45", "Voyager,,45" or "Voyager". The numbers are read from the right, so a name may hold commas.
fn read_ship(text: &str) -> Result<Ship> {
    let given = |number: &str| !number.trim().is_empty();
    match text.rsplitn(3, ',').collect::<Vec<_>>()[..] {
        [cost, skill, name] => Ok(Ship {
            name: name.parse()?,
            skill: given(skill).then(|| skill.parse()).transpose()?,
            cost: given(cost).then(|| cost.parse()).transpose()?,
            ..Ship::default()
        }),
        [name] => Ok(Ship { name: name.parse()?, ..Ship::default() }),
        _ => Err(refusal!("link", "mission-link-ship", given = quoted(text))),
    }
}

/// "2,Cloaked Mines": a card of the side's second ship.
fn read_mine(fleet: &mut Fleet, text: &str) -> Result<()> {
    let (place, card) = text.split_once(',').unwrap_or_default();
    let ship =
        place.trim().parse::<usize>().ok().and_then(|place| fleet.ships.get_mut(place.checked_sub(1)?));
    let malformed = || refusal!("link", "mission-link-mine", given = quoted(text));
    ship.ok_or_else(malformed)?.mines.push(card.parse()?);
    Ok(())
}

fn write_fleet(query: &mut Query, side: &str, fleet: &Fleet) {
    query.put(side, &fleet.name);
    if fleet.ships != Fleet::default().ships {
        for (place, ship) in (1..).zip(&fleet.ships) {
            let skill = ship.skill.map(|skill| skill.to_string()).unwrap_or_default();
            let cost = ship.cost.map(|cost| cost.to_string()).unwrap_or_default();
            query.put(&format!("{side}-ship"), format!("{},{skill},{cost}", ship.name));
            for mine in &ship.mines {
                query.put(&format!("{side}-mine"), format!("{place},{mine}"));
            }
        }
    }
    query.put_some(&format!("{side}-resource"), fleet.resource);
    let verdict = VERDICTS.iter().find(|(verdict, _)| Some(*verdict) == fleet.verdict);
    query.put_some(&format!("{side}-verdict"), verdict.map(|(_, word)| word));
}
