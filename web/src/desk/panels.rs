//! Draws whichever sheet is open.

use crate::{
    desk::{
        LiveDesk, Sheet, floor, menu, players, redraw, result, roster, round_code, rules, scanner, settings,
        slips, swap,
    },
    prelude::*,
};

/// `None` if what it is about has gone, as after Undo in another tab.
pub fn view(desk: LiveDesk, sheet: Sheet, route: &Route) -> Option<Html> {
    Some(match sheet {
        Sheet::Menu => menu::view(&desk),
        Sheet::Log(page) => log_panel(&desk, page, Sheet::Log),
        Sheet::NewEvent => return None,
        Sheet::Settings => settings::panel(&desk),
        Sheet::Rules => rules::sheet(&desk, route),
        Sheet::List => panel(&t!("desk-paste-list"), &[html! { <roster::PastedList {desk} /> }]),
        Sheet::Scan => panel(&t!("desk-scan-code"), &[html! { <scanner::Scanner {desk} camera=true /> }]),
        Sheet::Paste => panel(&t!("desk-paste-code"), &[html! { <scanner::Scanner {desk} camera=false /> }]),
        Sheet::RoundCode => round_code::sheet(&desk),
        Sheet::Room => floor::sheet(&desk),
        Sheet::Swap => panel(&t!("desk-swap"), &[html! { <swap::Swap {desk} /> }]),
        Sheet::PairAgain(round) => redraw::pair_again_panel(&desk, round),
        Sheet::Cancel(round) => redraw::cancel_panel(&desk, round),
        Sheet::Player(id) => players::panel(&desk, id)?,
        Sheet::Code(round, table) => slips::panel(&desk, round, table)?,
        Sheet::Result(round, table) => result::panel(&desk, round, table)?,
    })
}
