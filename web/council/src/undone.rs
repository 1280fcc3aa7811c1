//! A council that Undo took away, and the way back to it.

use chaos_rules::{
    council::{Action, Chaos, Council},
    log::minutes_and_seconds,
    text::counted,
};
use kit::widgets::button;
use yew::prelude::*;

use crate::LiveEvening;

/// "2 pledges and 1:20 of sand".
fn holdings(council: &Council) -> String {
    format!(
        "{} and {} of sand",
        counted(council.pledges.len(), "pledge"),
        minutes_and_seconds(council.sand())
    )
}

/// For the review: what becomes of the next council, if the table has come back through it.
pub fn promise(table: &LiveEvening) -> Html {
    let number = table.past.len() + 2;
    let Some(next) = table.with_game(|game| game.undone_council(number)) else { return Html::default() };
    let fate = match table.chaos_after_reset() {
        Chaos::MAX => "It carries on when you resolve this one.",
        _ if next.pledges.is_empty() => return Html::default(),
        _ => "You can bring it back at the next Breaking Point.",
    };
    html! { <p class="note">{ format!("Council {number} is kept, with {}. {fate}", holdings(&next)) }</p> }
}

/// For the compass: the council that had this number before. Reading the compass starts afresh instead.
pub fn offer(table: &LiveEvening) -> Option<Html> {
    let council = table.with_game(|game| game.undone_council(table.past.len() + 1))?;
    let sector = council.sector.filter(|_| !council.pledges.is_empty())?;
    let words = format!("Undo took away a council on {}, with {}.", sector.name(), holdings(&council));
    let recall = Some(Action::Recall { council }).filter(|recall| table.allows(recall))?;
    Some(html! {
        <div class="note meanwhile">
            <p>{ words }</p>
            { button("button primary", "Bring it back", table.tap(recall)) }
        </div>
    })
}
