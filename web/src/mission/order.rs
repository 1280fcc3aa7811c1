//! Who moves, who fires and at whom.

use chaos_rules::mission::{Labels, ShipId, SkillGroup, Tokens};

use crate::{
    mission::{LiveMission, Sheet, board, fleets},
    prelude::*,
};

/// More ships than this are counted, not named.
const MOST_NAMED: usize = 4;

pub fn view(table: &LiveMission, labels: &Labels) -> Html {
    let (moves, fires) = (table.activation(), table.combat());
    let (class, edit) = if moves.iter().any(|group| group.skill.is_none()) {
        ("button primary", t!("board-order-enter"))
    } else {
        ("button quiet", t!("ship-skills"))
    };
    let list = |groups: &[SkillGroup], row: fn(&LiveMission, &Labels, &SkillGroup, ShipId) -> Html| {
        html! { <ol>for group in groups { for id in &group.ships { { row(table, labels, group, *id) } } }</ol> }
    };
    html! {
        <div class="orders">
            <div class="order-head">
                { board::round(table) }
                { Button::new(class, with_icon("pen", &edit), open(Sheet::Skills)).view() }
            </div>
            <section class="order movers" aria-label={t!("board-moves")}>
                <h2>{ t!("board-moves") }</h2>
                { list(&moves, mover) }
            </section>
            <section class="order attackers" aria-label={t!("board-fires")}>
                <h2>{ t!("board-fires") }</h2>
                { list(&fires, attacker) }
                if fires.iter().any(|group| table.waits_for_initiative(group)) {
                    { fleets::initiative(table) }
                }
            </section>
        </div>
    }
}

/// Who moves first at equal Skill is not known, so a tie is shown, with who has Initiative, and no order is claimed.
fn mover(table: &LiveMission, labels: &Labels, group: &SkillGroup, id: ShipId) -> Html {
    let others = || group.ships.iter().filter(|other| **other != id);
    let has_initiative = table.initiative == Some(id.side) && others().any(|other| other.side != id.side);
    let note = match others().count() {
        _ if group.skill.is_none() => None,
        0 => None,
        _ if has_initiative => Some(t!("board-order-tied-initiative")),
        _ => Some(t!("board-order-tied")),
    };
    row(table, labels, group, id, false, note.map(Html::from))
}

fn attacker(table: &LiveMission, labels: &Labels, group: &SkillGroup, id: ShipId) -> Html {
    let targets = table.targets(id);
    let note = match targets.len() {
        0 => t!("board-no-target").into(),
        count if count > MOST_NAMED => t!("board-target-count", count).into(),
        _ => {
            let names = word(&Message::or(targets.iter().map(|target| labels.of(*target))));
            let line = t!("board-targets", names);
            match line.rsplit_once(&names) {
                Some((start, end)) => {
                    html! { <>{ start }<b class={id.side.other().word()}>{ &names }</b>{ end }</> }
                }
                None => line.into(),
            }
        }
    };
    let tie = table.waits_for_initiative(group).then(|| format!("{} · ", t!("board-order-tied")));
    row(table, labels, group, id, targets.is_empty(), Some(html! { <>{ tie }{ note }</> }))
}

fn row(
    table: &LiveMission,
    labels: &Labels,
    group: &SkillGroup,
    id: ShipId,
    is_idle: bool,
    note: Option<Html>,
) -> Html {
    let tokens = table.ship(id).map_or(Tokens::MIN, |ship| ship.tokens);
    html! {
        <li class={classes!(id.side.word(), board::universe_class(tokens), is_idle.then_some("idle"))}>
            <i>{ group.skill.map_or("?".into(), |skill| skill.to_string()) }</i>
            <div>
                <strong>{ icon(id.side.word()) }<span>{ fitted(labels.of(id)) }</span></strong>
                if let Some(note) = note {
                    <small>{ note }</small>
                }
            </div>
            { icon(&format!("universe-{tokens}")) }
        </li>
    }
}
