//! What the result asks the table for, and only when it matters.

use chaos_rules::mission::{Action, Ending, Outcome, Side, Stations, TieBreak};
use kit::widgets::{button, card, choice, choices, div, hint, tapped, when};
use yew::prelude::*;

use crate::{Table, fleets};

pub fn view(table: &Table, outcome: &Outcome) -> Html {
    let score = &outcome.score;
    let tie_break = match score.tie_break {
        None => Html::default(),
        Some(TieBreak::RollOff) => html! { <RollOff table={table.clone()} /> },
        Some(tie_break) => {
            let confirm = when(table.awaits_confirmed_skills(), || {
                button("button primary", "Confirm these Skills", table.tap(Action::ConfirmSkills))
            });
            let initiative = when(tie_break == TieBreak::Initiative, || fleets::initiative(table));
            card("Captain Skill at the end", &[captains(table), initiative, confirm])
        }
    };
    [when(outcome.ending == Ending::Elimination, || last_volley(table)), tie_break].into_iter().collect()
}

/// The Skill of each ship in the tie.
pub fn captains(table: &Table) -> Html {
    let tied = Side::BOTH.into_iter().flat_map(|side| table.leading_ships(side));
    let fields: Vec<Html> =
        tied.map(|id| fleets::skill_field(table, id).caption(&table.ship_name(id)).view()).collect();
    let why = "Only the tied ships' captains count. Add an admiral's bonus. With no captain, or a disabled one, it is 1.";
    div("stack", &[div("pair", &fields), hint(why)])
}

/// Ships of equal skill fire at the same time, so the winner's may have died too.
fn last_volley(table: &Table) -> Html {
    let ships = Side::BOTH.into_iter().flat_map(|side| table.ships(side)).filter(|(_, ship)| !ship.destroyed);
    let buttons: Vec<Html> = ships
        .map(|(id, _)| {
            let destroy = table.tap(Action::Destroy { side: id.side, ship: id.ship });
            button("button", &format!("{} died too", table.ship_name(id)), destroy)
        })
        .collect();
    when(!buttons.is_empty(), || card("Did simultaneous fire destroy more?", &[div("row", &buttons)]))
}

#[derive(PartialEq, Properties)]
struct Props {
    table: Table,
}

#[component]
fn RollOff(Props { table }: &Props) -> Html {
    // One side's count, until the other's makes it a roll.
    let first = use_state(|| None::<(Side, Stations)>);
    let row = |side: Side| {
        let shown = match *first {
            Some((of, count)) => (of == side).then_some(count),
            None => table.roll_off.map(|rolled| rolled[side.index()]),
        };
        let option = |count: Stations| {
            let (table, first) = (table.clone(), first.clone());
            let enter = move || match *first {
                Some((of, other)) if of != side => {
                    first.set(None);
                    table.act(Action::RollOff {
                        stations: Side::BOTH.map(|it| if it == side { count } else { other }),
                    });
                }
                _ => first.set(Some((side, count))),
            };
            choice(&count.to_string(), shown == Some(count), tapped(enter))
        };
        choices(&format!("{}'s Battle Stations", table.player(side)), Stations::all().map(option))
    };
    let how = hint(
        "One player rolls five attack dice and the other five defense dice. Count only Battle Stations.",
    );
    card("Roll-off", &[how, row(Side::RED), row(Side::BLUE)])
}
