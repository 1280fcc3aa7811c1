//! Entering each captain's Skill.

use chaos_rules::mission::{Action, ShipId, Skill};

use crate::{
    mission::{LiveMission, fleets},
    prelude::*,
};

/// The Skills that have a button of their own. The rest are a few steps away.
const USUAL_SKILLS: i64 = 10;

pub fn sheet(table: &LiveMission) -> Html {
    let ship = |id: ShipId| html! { <div class={id.side.word()}>{ skill_picker(table, id) }</div> };
    let living = table.all_ships().filter(|(id, ship)| !ship.destroyed && table.speaks_for(id.side.seat()));
    let body = [
        hint(&t!("ship-skills-how")),
        living.map(|(id, _)| ship(id)).collect(),
        fleets::initiative(table),
        hint(&t!("ship-skills-order")),
        refusal(table),
    ];
    panel(&t!("ship-skills"), &body)
}

/// Takes a ship's Skill with no keyboard.
pub fn skill_picker(table: &LiveMission, id: ShipId) -> Html {
    if !table.speaks_for(id.side.seat()) {
        return Html::default();
    }
    let now = table.ship(id).ok().and_then(|ship| ship.skill);
    let set = |to: i64| table.tap(set_skill(id, Skill::clamped(to)));
    let figure = now.map_or(0, |skill| i64::from(skill.get()));
    let usual = (1..=USUAL_SKILLS).map(|skill| choice(&skill.to_string(), skill == figure, set(skill)));
    let step = |sign: &str, by| Button::new("button option repeats", sign.into(), set(figure + by)).view();
    let label = t!("ship-skill-of", ship = table.ship_name(id));
    html! {
        <div class="skills">
            { choices(&label, usual.chain([step("−1", -1), step("+1", 1)])) }
            <b role="status">{ now.map_or("?".into(), |skill| skill.to_string()) }</b>
        </div>
    }
}

pub fn set_skill(ShipId { side, ship }: ShipId, skill: Skill) -> Action {
    Action::SetSkill { side, ship, skill: Some(skill), in_play: false }
}
