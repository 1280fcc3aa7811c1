//! The desk's menu.

use chaos_rules::desk::Action;
use kit::{
    log_panel::LOG_PANEL,
    menu::{device_settings, item, link_item},
    panel::{open, panel},
    route::{HOME, LobbyPage},
    shell,
};
use yew::prelude::*;

use crate::{
    LiveDesk,
    page::{self, Page},
    sheet::Sheet,
};

pub fn view(desk: &LiveDesk) -> Html {
    let tiles = html! {
        <div class="tiles">
            { item("sliders", "Settings", Sheet::Settings.open()) }
            { link_item("print", "Table slips", &page::address(Page::Slips)) }
            { page::big_screen() }
            { link_item("flag", "Event page", &page::address(Page::Event)) }
            { item("list", "Log", open(LOG_PANEL)) }
            { item("download", "Export", desk.on(|desk| shell::export_game(&desk.id()))) }
            if desk.is_finished() {
                { item("undo", "Reopen", desk.tap_and_close(Action::Reopen)) }
            }
            { item("plus", "New event", Sheet::NewEvent.open()) }
            { link_item("clock", "History", LobbyPage::History.address()) }
            { link_item("home", "Home", HOME) }
        </div>
    };
    panel("Menu", &[tiles, device_settings(Html::default())])
}
