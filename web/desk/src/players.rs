//! The list of players, and one player's panel.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Player, PlayerId, Status},
    text::counted,
};
use kit::{
    field::Field,
    table::refusal,
    widgets::{Button, button, div, hint, icon, tag, text, when, with_icon},
};
use yew::prelude::*;

use crate::{
    LiveDesk, fleet,
    frame::{self, Page},
    inputs::entry,
    panels::Panel,
};

pub fn view(desk: &LiveDesk) -> Html {
    let live = desk.clone();
    let add =
        entry("Player's name", "Add", move |name| live.try_act(Action::Enter { names: vec![name.parse()?] }));
    let paste = Button::new("button", with_icon("list", "Paste a list"), Panel::List.open()).view();
    let rows: Vec<Html> = desk.players().map(|(id, player)| row(desk, id, player)).collect();
    let advice = match rows.len() {
        0 | 1 => "Add 2 to 128 players. Latecomers can join in any round.".into(),
        _ => format!(
            "{} suggested. Tap a player to attach a fleet.",
            counted(frame::rounds_to_play(desk), "round")
        ),
    };
    let heading = div("heading", &[text("h2", "", &counted(rows.len(), "player")), hint(&advice)]);
    let list = when(!rows.is_empty(), || tag("ol", "players", &rows));
    let parts = [div("side", &[div("card", &[add, paste])]), div("stack", &[heading, list])];
    frame::view(desk, Page::Players, &[div("split", &parts)])
}

fn row(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    let content = [
        text("b", "", &player.name),
        when(player.status == Status::Dropped, || text("span", "tag", "Dropped")),
        player.fleet.as_ref().map(|list| fleet::verdict(desk, list)).unwrap_or_default(),
        icon("next"),
    ];
    tag("li", "", &[Button::new("player", content.into_iter().collect(), Panel::Player(id).open()).view()])
}

pub fn panel(desk: &LiveDesk, id: PlayerId) -> Option<Html> {
    let player = desk.player(id).ok()?;
    let live = desk.clone();
    let rename =
        Rc::new(move |typed: &str| live.try_act(Action::Rename { player: id, name: typed.parse()? }));
    let presence = [
        match player.status {
            Status::Dropped => {
                button("button", "Reinstate", desk.tap_and_close(Action::Reinstate { player: id }))
            }
            _ => button("button", "Drop", desk.tap_and_close(Action::Drop { player: id })),
        },
        when(!desk.was_paired(id), || {
            button("button danger", "Remove", desk.tap_and_close(Action::Remove { player: id }))
        }),
    ];
    Some(kit::panel::panel(
        &player.name,
        &[
            Field::new("Name", player.name.to_string(), rename).view(),
            div("row", &presence),
            hint("A player who drops stays in the standings, and is not paired again."),
            refusal(desk),
            fleet::view(desk, id, player),
        ],
    ))
}
