//! The screen between councils: the Chaos track, and what past crises left behind.

use chaos_rules::council::{Action, Chaos, RESET, Turn};
use kit::{
    menu::menu_button,
    notice::notice,
    undo::undo_row,
    widgets::{Button, button, group, link, screen, title_bar},
};
use yew::prelude::*;

use crate::{LiveEvening, dial::dial, effects, panels, past, turns};

pub fn view(table: &LiveEvening) -> Html {
    let body = html! {
        <>
            <div class="track-chaos">
                { panels::event_strip(table) }
                <div class="track-dial">{ dial(table.chaos) }</div>
                { button("button primary destroy", "Site destroyed", table.tap(Action::DestroySite)) }
                { group("track-changes", "Other changes to Chaos", &[-1, 1, 2, 3].map(|by| change(table, by))) }
            </div>
            { effects::view(table) }
        </>
    };
    let chronicle = (!table.past.is_empty())
        .then(|| link("button to-past", "Past councils".into(), &past::chronicle(table)));
    let dock =
        [notice(table, &remark(table)), turns::view(table), undo_row(table, chronicle.unwrap_or_default())];
    let class = if table.effects.is_empty() { "spread track" } else { "spread track lingering" };
    screen(class, title_bar("The Chaos track", menu_button()), &[body], &dock)
}

/// A button that adds or removes Chaos. In a council it changes what is waiting.
pub fn change(table: &LiveEvening, by: i64) -> Html {
    let amount = Chaos::clamped(by.abs());
    let (face, label, action) = if by < 0 {
        (format!("−{amount}"), format!("Remove {amount} Chaos"), Action::RemoveChaos { amount })
    } else {
        (format!("+{amount}"), format!("Add {amount} Chaos"), Action::AddChaos { amount })
    };
    let refused = !table.allows(&action);
    Button { refused, ..Button::new("button", face.into(), table.tap(action)) }.named(&label).view()
}

fn remark(table: &LiveEvening) -> String {
    let last = table.with_game(|game| game.log().last().cloned().zip(game.lines().last().cloned()));
    match (last.and_then(|(entry, line)| Some((entry.action?, line))), table.turn) {
        (Some((Action::BreachCheck { .. } | Action::EndCycle, line)), _) => format!("{line}."),
        (_, Turn::EndCounted) if table.counts_turns() => {
            "The cycle ended with the council, and is counted.".into()
        }
        (Some((Action::Resolve, _)), _) if table.chaos == RESET => {
            format!("Chaos is back at {RESET}. Play on.")
        }
        (_, Turn::Of { house }) if table.counts_turns() => {
            format!("It is {}'s turn.", table.house_name(house))
        }
        _ => "A destroyed site adds 1 Chaos. Ordinary combat adds none, unless a rule says so.".into(),
    }
}
