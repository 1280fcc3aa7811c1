//! The screen between councils: the Chaos track, and what past crises left behind.

use chaos_rules::council::{Action, Chaos, RESET, Turn};

use crate::{
    council::{LiveEvening, Sheet, dial::dial, effects, panels, turns},
    prelude::*,
};

pub fn view(table: &LiveEvening) -> Html {
    let body = html! {
        <>
            <div class="track-chaos">
                { panels::event_strip(table) }
                <div class="track-dial">{ dial(table.chaos) }</div>
                { button("button primary destroy", &t!("evening-site-destroyed"), table.tap(Action::DestroySite)) }
                { group("track-changes", &t!("evening-other-changes"), &[-1, 1, 2, 3].map(|by| change(table, by))) }
            </div>
            { effects::view(table) }
        </>
    };
    let dock = [notice(table, &remark(table)), undo_row(table, turns::view(table))];
    let class = if table.effects.is_empty() {
        "spread track many-hands"
    } else {
        "spread track many-hands lingering"
    };
    screen(class, title_bar(&t!("evening-track"), menu_button(Sheet::Menu)), &[body], &dock)
}

/// A button that adds or removes Chaos. In a council it changes what is waiting.
pub fn change(table: &LiveEvening, by: i64) -> Html {
    let amount = Chaos::clamped(by.abs());
    let (face, label, action) = if by < 0 {
        (format!("−{amount}"), t!("evening-remove-chaos", amount), Action::RemoveChaos { amount })
    } else {
        (format!("+{amount}"), t!("evening-add-chaos", amount), Action::AddChaos { amount })
    };
    let refused = !table.allows(&action);
    Button::new("button repeats", face.into(), table.tap(action)).refused(refused).named(&label).view()
}

fn remark(table: &LiveEvening) -> String {
    let last = table.with_game(|game| game.log().last().cloned().zip(game.lines().last().cloned()));
    match (last.and_then(|(entry, line)| Some((entry.action?, line))), table.current_turn()) {
        (Some((Action::BreachCheck { .. } | Action::EndCycle | Action::EndNextCycle, line)), _) => {
            t!("evening-logged", line)
        }
        (_, Turn::EndCounted) if table.counts_turns() => t!("evening-end-counted"),
        (Some((Action::Resolve, _)), _) if table.chaos == RESET => t!("evening-play-on", reset = RESET),
        (_, Turn::Of { house }) if table.waits_on_turns() => {
            t!("evening-turn-of", house = table.house_name(house))
        }
        (None | Some((Action::Start, _)), _) if table.past.is_empty() => t!("evening-what-adds-chaos"),
        _ => String::new(),
    }
}
