//! Who moves, who fires and at whom.

use chaos_rules::mission::{Labels, ShipId, SkillGroup, Tokens};

use crate::{
    kit::media::use_media,
    mission::{LiveMission, Sheet, board, fleets, play::NAME_ROOM},
    prelude::*,
};

/// As in `play-wide.css`.
const BESIDE_THE_BOARD: &str = "(min-width: 44rem) and (min-height: 36rem)";
/// Three or more targets whose names are longer than this are counted instead.
const TARGETS_ROOM: usize = 26;

/// What stands under a ship's name.
struct Note {
    words: Option<Html>,
    is_idle: bool,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: LiveMission,
    pub is_chosen: bool,
}

/// A phone shows them only under their tabs, and its taps on the board must not wait for them.
#[component]
pub fn Orders(Props { table, is_chosen }: &Props) -> Html {
    if !use_media(BESIDE_THE_BOARD) && !is_chosen {
        return Html::default();
    }
    let labels = table.labels(&word);
    view(table, &labels, &labels.shortened(NAME_ROOM))
}

fn view(table: &LiveMission, labels: &Labels, short: &Labels) -> Html {
    let (moves, fires) = (table.activation(), table.combat());
    let is_own = |id: &ShipId| table.speaks_for(id.side.seat());
    let (class, edit) = if moves.iter().any(|group| group.skill.is_none() && group.ships.iter().any(is_own)) {
        ("button primary", t!("board-order-enter"))
    } else {
        ("button quiet", t!("ship-skills"))
    };
    let list = |groups: &[SkillGroup], note: &dyn Fn(&SkillGroup, ShipId) -> Note| {
        html! { <ol>for group in groups { for id in &group.ships { { row(table, labels, group, *id, note(group, *id)) } } }</ol> }
    };
    html! {
        <div class="orders">
            <div class="order-head">
                { board::round(table) }
                if table.all_ships().any(|(id, _)| is_own(&id)) {
                    { Button::new(class, with_icon("pen", &edit), open(Sheet::Skills)).view() }
                }
            </div>
            <section class="order movers" aria-label={t!("board-moves")}>
                <h2>{ t!("board-moves") }</h2>
                { list(&moves, &|group, id| tie(table, group, id)) }
            </section>
            <section class="order attackers" aria-label={t!("board-fires")}>
                <h2>{ t!("board-fires") }</h2>
                if fires.iter().any(|group| table.waits_for_initiative(group)) {
                    { fleets::initiative(table) }
                }
                { list(&fires, &|group, id| targets(table, short, group, id)) }
            </section>
        </div>
    }
}

/// Who moves first at equal Skill is not known, so a tie is shown, with who has Initiative, and no order is claimed.
fn tie(table: &LiveMission, group: &SkillGroup, id: ShipId) -> Note {
    let others = || group.ships.iter().filter(|other| **other != id);
    let has_initiative = table.initiative == Some(id.side) && others().any(|other| other.side != id.side);
    let note = match others().count() {
        _ if group.skill.is_none() => None,
        0 => None,
        _ if has_initiative => Some(t!("board-order-tied-initiative")),
        _ => Some(t!("board-order-tied")),
    };
    Note { words: note.map(Html::from), is_idle: false }
}

fn targets(table: &LiveMission, labels: &Labels, group: &SkillGroup, id: ShipId) -> Note {
    let targets = table.targets(id);
    let names = word(&Message::or(targets.iter().map(|target| labels.of(*target))));
    let note = match targets.len() {
        0 => t!("board-no-target").into(),
        count @ 3.. if names.chars().count() > TARGETS_ROOM => t!("board-target-count", count).into(),
        _ => {
            let line = t!("board-targets", names);
            let (start, end) = line.rsplit_once(&names).unwrap_or_default();
            html! { <>{ start }<b class={id.side.other().word()}>{ &names }</b>{ end }</> }
        }
    };
    let tie = table.waits_for_initiative(group).then(|| format!("{} · ", t!("board-order-tied")));
    Note { words: Some(html! { <>{ tie }{ note }</> }), is_idle: targets.is_empty() }
}

fn row(table: &LiveMission, labels: &Labels, group: &SkillGroup, id: ShipId, note: Note) -> Html {
    let tokens = table.ship(id).map_or(Tokens::MIN, |ship| ship.tokens);
    html! {
        <li class={classes!(id.side.word(), board::universe_class(tokens), note.is_idle.then_some("idle"))}>
            <i>{ group.skill.map_or("?".into(), |skill| skill.to_string()) }</i>
            <div>
                <strong>{ icon(id.side.word()) }<span>{ fitted(labels.of(id)) }</span></strong>
                if let Some(words) = note.words {
                    <small>{ words }</small>
                }
            </div>
            { icon(&format!("universe-{tokens}")) }
        </li>
    }
}
