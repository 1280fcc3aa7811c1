//! What the result asks the table for, and only when it matters.

use std::cell::Cell;

use chaos_rules::{
    log::{Game, Millis},
    mission::{Action, Conclusion, Ending, Need, Score, ShipId, Side, Skill, Stations, TieBreak},
};

use crate::{
    mission::{LiveMission, fleets, skills},
    prelude::*,
};

type Roll = [Option<Stations>; 2];

thread_local! {
    /// A new roll until both sides' counts are in, with the time of the game's last entry, since the next one ends it.
    static ROLLING: Cell<Option<(Millis, Roll)>> = const { Cell::new(None) };
}

/// What the printed rules leave open, and this app settles.
pub fn our_ruling(words: &str) -> Html {
    html! { <p class="hint our-ruling"><b class="tag">{ t!("result-our-ruling") }</b>{ " " }{ words }</p> }
}

pub fn view(table: &LiveMission, Conclusion { ending, score, .. }: &Conclusion) -> Html {
    let question = match score.tie_break {
        Some(TieBreak::RollOff) if table.is_guest() => {
            let how = if score.winner.is_none() {
                [hint(&t!("result-roll-how")), hint(&t!("result-host-enters"))]
            } else {
                Default::default()
            };
            card(&t!("result-roll-off"), &[all(&how), our_ruling(&t!("result-roll-ruling"))])
        }
        Some(TieBreak::RollOff) => roll_off(table),
        Some(TieBreak::Skill | TieBreak::Initiative) => tie(table, score),
        None if score.winner.is_none() => card(&t!("result-ask-sp"), &[hint(&t!("result-ask-sp-how"))]),
        None => Html::default(),
    };
    html! { <>{ question }{ (*ending == Ending::Elimination).then(|| last_volley(table)) }</> }
}

/// One question at a time, with its answer above the tied ships, however many they are.
fn tie(table: &LiveMission, score: &Score) -> Html {
    let answered_by = |is_this_phone: bool, answer: Html| {
        if is_this_phone { answer } else { hint(&t!("result-host-enters")) }
    };
    let is_own = |id: &ShipId| table.speaks_for(id.side.seat());
    let own_first = score.needs.iter().find(|need| matches!(need, Need::Skill(id) if is_own(id)));
    let (title, answer) = match own_first.or(score.needs.first()) {
        Some(Need::Skill(id)) => (t!("result-ask-skill"), answered_by(is_own(id), skill_pad(table, *id))),
        Some(Need::Initiative) => {
            (t!("mission-ask-initiative"), answered_by(!table.is_guest(), fleets::initiative(table)))
        }
        _ if table.awaits_confirmed_skills() => (
            t!("result-ask-confirm"),
            answered_by(
                !table.is_guest(),
                button("button primary", &t!("result-confirm"), table.tap(Action::ConfirmSkills)),
            ),
        ),
        _ => (t!("result-skills"), Html::default()),
    };
    let by_initiative = score.tie_break == Some(TieBreak::Initiative) && score.winner.is_some();
    card(
        &title,
        &[answer, captains(table), if by_initiative { fleets::initiative(table) } else { Html::default() }],
    )
}

fn skill_pad(table: &LiveMission, id: ShipId) -> Html {
    html! { <div class={["tie-pad red", "tie-pad blue"][id.side]}>{ skills::skill_picker(table, id) }</div> }
}

/// The Skill of each ship in the tie.
fn captains(table: &LiveMission) -> Html {
    let row = |id: ShipId| {
        let (name, skill) = (table.ship_name(id), table.ship(id).ok().and_then(|ship| ship.skill));
        let step = |by: i64, sign: &str, label: String| {
            let stepped = Skill::clamped(skill.map_or(1, |skill| i64::from(skill.get()) + by));
            let onclick = table.tap(skills::set_skill(id, stepped));
            Button::new("button repeats", sign.into(), onclick).named(&label).view()
        };
        html! {
            <div class={["tied red", "tied blue"][id.side]}>
                { fleets::skill_field(table, id).caption(&word(&name)).view() }
                if table.speaks_for(id.side.seat()) {
                    { step(-1, "−", t!("result-skill-down", name)) }
                    { step(1, "+", t!("result-skill-up", name)) }
                }
            </div>
        }
    };
    let rows = Side::BOTH.into_iter().flat_map(|side| table.leading_ships(side)).map(row).collect();
    let how = hint(&t!("result-skills-how"));
    let ruling = our_ruling(&t!("result-skills-ruling"));
    [rows, how, ruling].into_iter().collect()
}

fn last_volley(table: &LiveMission) -> Html {
    let ships = table.all_ships().filter(|(id, ship)| !ship.destroyed && table.speaks_for(id.side.seat()));
    let buttons: Vec<Html> = ships
        .map(|(id, _)| {
            let destroy = table.tap(Action::Destroy { side: id.side, ship: id.ship });
            button("button", &t!("result-died-too", ship = table.ship_name(id)), destroy)
        })
        .collect();
    if buttons.is_empty() {
        return Html::default();
    }
    let ruling = our_ruling(&t!("result-volley-ruling"));
    card(&t!("result-ask-volley"), &[html! { <div class="row">{ buttons }</div> }, ruling])
}

fn roll_off(table: &LiveMission) -> Html {
    let since = table.with_game(Game::last_played);
    let rolling = ROLLING.get().filter(|(at, _)| *at == since).map(|(_, roll)| roll);
    // Once both counts are in, a tap corrects one and leaves the other.
    let shown = rolling.or(table.roll_off.map(|rolled| rolled.map(Some))).unwrap_or_default();
    let enter = |roll: Roll| {
        table.on(move |table| match roll {
            [Some(red), Some(blue)] => {
                ROLLING.set(None);
                table.act(Action::RollOff { stations: [red, blue] });
            }
            _ => {
                ROLLING.set(Some((since, roll)));
                table.refuse(None);
            }
        })
    };
    let [red, blue] = Side::BOTH.map(|side| {
        let option = |count: Stations| {
            let mut roll = shown;
            roll[side] = Some(count);
            choice(&count.to_string(), shown[side] == Some(count), enter(roll))
        };
        choices(&t!("result-stations", player = table.player(side)), [Stations::all().map(option).collect()])
    });
    let next = if shown[0].is_some() && shown[0] == shown[1] {
        button("button primary", &t!("result-roll-again"), enter([None; 2]))
    } else {
        hint(&t!("result-roll-how"))
    };
    card(&t!("result-roll-off"), &[red, blue, next, our_ruling(&t!("result-roll-ruling"))])
}
