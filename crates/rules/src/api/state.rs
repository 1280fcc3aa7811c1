//! What `replay` returns. Unlike a save, it spells out every default, so a page need not know them.

use serde_json::{Value, json};

use crate::{
    council::{Council, Evening},
    log::{Game, Millis, Rules},
    mission::{Mission, Need, Score, Ship, ShipId, Side},
};

pub(super) fn of<R: Rules>(game: &Game<R>, now: Millis, position: fn(&R) -> Value) -> Value {
    let mut state = position(game.state());
    state["kind"] = json!(R::KIND);
    state["finished"] = json!(game.state().summary().finished);
    state["clock"] = json!(game.clock(now));
    state["undo"] = json!(game.undo_label());
    state["redo"] = json!(game.redo_label());
    state["log"] = json!(game.lines());
    state
}

pub(super) fn mission(mission: &Mission) -> Value {
    let ship = |(id, ship): (ShipId, &Ship)| {
        json!({
            "name": mission.ship_name(id), "tokens": ship.tokens, "skill": ship.skill, "cost": ship.cost,
            "destroyed": ship.destroyed,
        })
    };
    let side = |side: Side| {
        json!({
            "name": mission.player(side), "ships": mission.ships(side).map(ship).collect::<Vec<_>>(),
            "resource": mission.fleet(side).resource, "survivingSp": mission.fleet(side).surviving_sp,
        })
    };
    json!({
        "sides": Side::BOTH.map(side),
        "initiative": mission.initiative,
        "rollOff": mission.roll_off,
        "settings": mission.settings,
        "round": mission.round,
        "board": mission.board,
        "tokensInUse": mission.tokens_in_use(),
        "ending": mission.outcome.as_ref().map(|outcome| outcome.ending),
        "score": score(&mission.outcome.as_ref().map_or_else(|| mission.score(), |outcome| outcome.score.clone())),
    })
}

pub(super) fn score(score: &Score) -> Value {
    let need = |need: &Need| match need {
        Need::Skill(id) => json!({ "type": "skill", "side": id.side, "ship": id.ship }),
        Need::Cost(id) => json!({ "type": "cost", "side": id.side, "ship": id.ship }),
        Need::Initiative | Need::RollOff => json!({ "type": need }),
    };
    let mut value = json!(score);
    value["needs"] = score.needs.iter().map(need).collect();
    value
}

pub(super) fn evening(evening: &Evening) -> Value {
    let council = |council: &Council| {
        let pledges = council.pledges.iter().map(|pledge| {
            json!({
                "id": pledge.id, "house": pledge.house, "source": pledge.source, "points": pledge.points,
                "late": pledge.late, "note": pledge.note,
            })
        });
        json!({
            "sector": council.sector,
            "pledges": pledges.collect::<Vec<_>>(),
            "points": evening.seats().map(|house| council.points(house)).collect::<Vec<_>>(),
            "rewards": evening.seats().map(|house| council.reward(house)).collect::<Vec<_>>(),
            "queued": council.queued,
            "closed": council.closed,
        })
    };
    let past = evening.past.iter().map(|record| {
        json!({ "contained": record.outcome.contained, "threshold": record.threshold, "council": council(&record.council) })
    });
    json!({
        "houses": evening.seats().map(|house| evening.house_name(house)).collect::<Vec<_>>(),
        "threshold": evening.threshold,
        "settings": evening.settings,
        "chaos": evening.chaos,
        "council": evening.council.as_ref().map(council),
        "outlook": evening.outlook(),
        "effects": evening.reminders(),
        "past": past.collect::<Vec<_>>(),
    })
}
