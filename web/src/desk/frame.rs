//! What the desk's three main screens share: the tabs, Undo, and the next step of the evening.

use crate::{
    desk::{LiveDesk, Sheet, clock, floor, page, steps},
    prelude::*,
};

pub fn view(desk: &LiveDesk, shown: Page, body: Html) -> Html {
    let tab = |to: Page, icon, label: &str| {
        html! {
            <button type="button" aria-current={(to == shown).then_some("page")} onclick={tapped(move || page::show(to))}>
                { with_icon(icon, label) }
                if to == Page::Desk {
                    { clock::in_brief(desk) }
                }
            </button>
        }
    };
    let scan = Button::new("button scan-button", with_icon("scan", &t!("desk-scan")), open(Sheet::Scan));
    let top = html! {
        <>
            { title_bar(&word(&desk.title()), html! { <>{ scan.view() }{ menu_button(Sheet::Menu) }</> }) }
            <nav class="tabs no-print" aria-label={t!("desk-tabs")}>
                { tab(Page::DeskPlayers, "people", &t!("desk-players")) }
                { tab(Page::Desk, "swap", &t!("desk-round-tab")) }
                { tab(Page::DeskStandings, "trophy", &t!("desk-standings")) }
                { Button::new("to-rules", icon("book"), open(Sheet::Rules)).named(&t!("common-rules")).view() }
            </nav>
        </>
    };
    // What was undone may lie in another round or on another tab.
    let undone = desk.with_game(|game| game.redo_label().map(|line| t!("desk-undone", line)));
    let remark = undone.map_or_else(|| refusal(desk), |undone| notice(desk, &undone));
    let needs = floor::of(desk).map(|floor| floor.needs(desk)).unwrap_or_default();
    screen("desk", top, &[needs, body], &[remark, undo_row(desk, steps::next(desk))])
}

/// A bar that repeats the figures beside it.
pub fn progress(done: usize, all: usize) -> Html {
    html! { <progress class="desk-progress" aria-hidden="true" value={done.to_string()} max={all.max(1).to_string()} /> }
}
