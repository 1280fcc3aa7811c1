//! The scenario's set-up as a checklist, beside a picture of the step that is next.

use kit::{shell, widgets::switch};
use yew::prelude::*;

use crate::LiveMission;

/// The game's id, a space, and the number of each step that is ticked. Ticks are no part of the game.
const TICKS: &str = "set-up-ticks";
const STEPS: [(char, &str); 5] = [
    ('1', "Put one Space Station at the centre, face up."),
    ('2', "Shuffle the other four objective tokens face down, and deal two each. Do not look."),
    ('3', "Take turns to place them face down, Initiative first: none within range 2 of an edge or a token."),
    ('4', "Turn them over, and take away the second Space Station."),
    ('5', "Deploy your ships as usual."),
];

/// The checklist, and whether all of it is ticked.
pub fn view(table: &LiveMission) -> (Html, bool) {
    let stored = shell::pref(TICKS);
    let ticks = stored.split_once(' ').filter(|(id, _)| *id == table.id()).unwrap_or_default().1;
    let next = STEPS.iter().map(|(step, _)| *step).find(|step| !ticks.contains(*step));
    let line = |&(step, words): &(char, &str)| {
        let (table, others): (_, String) = (table.clone(), ticks.chars().filter(|it| *it != step).collect());
        let tick = switch(words, ticks.contains(step), move |is_ticked| {
            super::store(&table);
            let mut ticks = format!("{} {others}", table.id());
            ticks.extend(is_ticked.then_some(step));
            shell::set_pref(TICKS, &ticks);
        });
        html! { <div class={(next == Some(step)).then_some("pictured")}>{ tick }</div> }
    };
    let list = html! {
        <div class="lay-out" data-next={next.unwrap_or('5').to_string()}>
            { Html::from_html_unchecked(include_str!("mat.svg").into()) }
            <div>{ for STEPS.iter().map(line) }</div>
        </div>
    };
    (list, next.is_none())
}
