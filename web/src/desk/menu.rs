//! The desk's menu.

use chaos_rules::desk::Action;

use crate::{
    desk::{LiveDesk, Sheet, floor, page},
    kit::menu::device_settings,
    prelude::*,
};

pub fn view(desk: &LiveDesk) -> Html {
    let tiles = html! {
        <div class="tiles">
            { item("sliders", &t!("desk-settings"), open(Sheet::Settings)) }
            { link_item("print", &t!("desk-slips"), &page::address(Page::Slips)) }
            { page::big_screen() }
            { floor::offer("", desk) }
            { link_item("flag", &t!("desk-event-page"), &page::address(Page::DeskEvent)) }
            { item("list", &t!("desk-log"), open(Sheet::Log(0))) }
            { item("download", &t!("common-export"), desk.on(|desk| shell::export_game(&desk.id()))) }
            if desk.is_finished() {
                { item("undo", &t!("desk-reopen"), desk.tap_and_close(Action::Reopen)) }
            }
            { item("plus", &t!("desk-new-event"), open(Sheet::NewEvent)) }
            { link_item("clock", &t!("common-history"), Page::History.address()) }
            { link_item("home", &t!("common-home"), Page::Home.address()) }
        </div>
    };
    panel(&t!("common-menu"), &[tiles, device_settings(Html::default())])
}
