//! What the result asks the table for, and only when it matters.

use std::cell::Cell;

use chaos_rules::{
    log::{Game, Millis},
    mission::{Action, Conclusion, Ending, Need, Score, ShipId, Side, Skill, Stations, TieBreak},
};
use kit::widgets::{Button, button, card, choice, choices, hint};
use yew::prelude::*;

use crate::{LiveMission, fleets, order};

type Roll = [Option<Stations>; 2];

thread_local! {
    /// A new roll until both sides' counts are in, with the time of the game's last entry, since the next one ends it.
    static ROLLING: Cell<Option<(Millis, Roll)>> = const { Cell::new(None) };
}

/// What the printed rules leave open, and this app settles.
pub fn our_ruling(words: &str) -> Html {
    html! { <p class="hint our-ruling"><b class="tag">{ "Our ruling" }</b>{ " " }{ words }</p> }
}

pub fn view(table: &LiveMission, Conclusion { ending, score }: &Conclusion) -> Html {
    let question = match score.tie_break {
        Some(TieBreak::RollOff) => roll_off(table),
        Some(TieBreak::Skill | TieBreak::Initiative) => tie(table, score),
        None if score.winner.is_none() => {
            card("How many SP survive?", &[hint("Enter the SP of each ship below, with all its cards.")])
        }
        None => Html::default(),
    };
    html! { <>{ question }{ (*ending == Ending::Elimination).then(|| last_volley(table)) }</> }
}

/// One question at a time, with its answer above the tied ships, however many they are.
fn tie(table: &LiveMission, score: &Score) -> Html {
    let (title, answer) = match score.needs.first() {
        Some(Need::Skill(id)) => ("Which Captain Skill?", skill_pad(table, *id)),
        Some(Need::Initiative) => ("Who has Initiative?", fleets::initiative(table)),
        _ if table.awaits_confirmed_skills() => (
            "Are these the Skills at the end?",
            button("button primary", "Confirm these Skills", table.tap(Action::ConfirmSkills)),
        ),
        _ => ("Captain Skill at the end", Html::default()),
    };
    let by_initiative = score.tie_break == Some(TieBreak::Initiative) && score.winner.is_some();
    card(
        title,
        &[answer, captains(table), if by_initiative { fleets::initiative(table) } else { Html::default() }],
    )
}

fn skill_pad(table: &LiveMission, id: ShipId) -> Html {
    html! { <div class={["tie-pad red", "tie-pad blue"][id.side]}>{ order::skill_picker(table, id) }</div> }
}

/// The Skill of each ship in the tie.
fn captains(table: &LiveMission) -> Html {
    let row = |id: ShipId| {
        let (name, skill) = (table.ship_name(id), table.ship(id).ok().and_then(|ship| ship.skill));
        let step = |by: i64, sign: &str, way: &str| {
            let stepped = Skill::clamped(skill.map_or(1, |skill| i64::from(skill.get()) + by));
            let onclick = table.tap(order::set_skill(id, stepped));
            Button::new("button repeats", sign.into(), onclick).named(&format!("{name}: Skill {way}")).view()
        };
        html! {
            <div class={["tied red", "tied blue"][id.side]}>
                { fleets::skill_field(table, id).caption(&name).view() }
                { step(-1, "−", "down") }
                { step(1, "+", "up") }
            </div>
        }
    };
    let rows = Side::BOTH.into_iter().flat_map(|side| table.leading_ships(side)).map(row).collect();
    let how = hint("Add an admiral's bonus. With no captain, or a disabled one, the Skill is 1.");
    let ruling = our_ruling("Only each side's best tied captain counts, at the Skill it has at the end.");
    [rows, how, ruling].into_iter().collect()
}

fn last_volley(table: &LiveMission) -> Html {
    let ships = Side::BOTH.into_iter().flat_map(|side| table.ships(side)).filter(|(_, ship)| !ship.destroyed);
    let buttons: Vec<Html> = ships
        .map(|(id, _)| {
            let destroy = table.tap(Action::Destroy { side: id.side, ship: id.ship });
            button("button", &format!("{} died too", table.ship_name(id)), destroy)
        })
        .collect();
    if buttons.is_empty() {
        return Html::default();
    }
    let ruling = our_ruling(
        "Losing the last ship ends the mission at once, but ships of equal Skill still fire back.",
    );
    card("Did the last volley destroy more?", &[html! { <div class="row">{ buttons }</div> }, ruling])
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
        choices(&format!("{}'s Battle Stations", table.player(side)), [Stations::all().map(option).collect()])
    });
    let next = if shown[0].is_some() && shown[0] == shown[1] {
        button("button primary", "Roll again", enter([None; 2]))
    } else {
        hint("One player rolls five attack dice and the other five defense dice. Count only Battle Stations.")
    };
    card("Roll-off", &[red, blue, next, our_ruling("Roll real dice, and roll again on a tie.")])
}
