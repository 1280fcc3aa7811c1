//! The list of players, and one player's sheet.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Arrival, MAX_PLAYERS, Player, PlayerId, Status},
    event::TableNumber,
    text::{counted, quoted},
};
use kit::{
    field::Field,
    notice::refusal,
    widgets::{Button, button, hint, icon, link, with_icon},
};
use yew::prelude::*;

use crate::{
    AtDesk, LiveDesk, fleet, frame,
    inputs::{entry, finder},
    page::{self, Page},
    sheet::Sheet,
    steps,
};

/// Up to this many names are taken in at a glance.
const FEW: usize = 8;

#[component]
pub fn Players(AtDesk { desk }: &AtDesk) -> Html {
    let typed = use_state(String::new);
    let count = desk.players().count();
    let found = desk.look_up(if count > FEW { &typed } else { "" });
    let rows = found.iter().filter_map(|id| Some(row(desk, *id, desk.player(*id).ok()?)));
    let body = html! {
        <div class="split">
            <div class="beside">
                { check_in(desk) }
                <div class="card adding">
                    { entry("Player's name", "Add", add(desk.clone())) }
                    { Button::new("button", with_icon("list", "Paste a list"), Sheet::List.open()).view() }
                </div>
                if count == 0 {
                    { link("button", with_icon("flag", "Share the event's page"), &page::address(Page::Event)) }
                }
            </div>
            <div class="stack">
                if count == 0 {
                    { nobody() }
                } else {
                    <div class="heading">
                        <div>
                            <h2>{ counted(count, "player") }</h2>
                            { hint(&if count > 1 { steps::length(desk) } else { "Add at least one more.".into() }) }
                        </div>
                        if count > FEW {
                            { finder("Find a player", &typed) }
                        }
                    </div>
                    if found.is_empty() {
                        <p class="note" role="status">{ format!("Nobody has {} in their name.", quoted(typed.trim())) }</p>
                    } else {
                        <ol class="players">{ for rows }</ol>
                    }
                }
            </div>
        </div>
    };
    frame::view(desk, Page::Players, body)
}

/// Once check-in has begun, whoever is typed in is standing at the desk.
fn add(desk: LiveDesk) -> impl Fn(String) -> Result<(), chaos_rules::refusal::Refusal> {
    move |typed| {
        let name = typed.parse()?;
        desk.try_act(if desk.checked_in() > 0 {
            arrive(Arrival::New(name))
        } else {
            Action::Enter { names: vec![name] }
        })
    }
}

fn arrive(who: Arrival) -> Action {
    Action::CheckIn { who, fleet: None, alias: None }
}

fn nobody() -> Html {
    let words = format!(
        "Scan the code on each player's phone, paste the sign-up list, or type their names. There is room for {MAX_PLAYERS}, and latecomers can join in any round."
    );
    html! { <div class="unpaired">{ icon("people") }<h2>{ "Who is playing?" }</h2>{ hint(&words) }</div> }
}

fn check_in(desk: &LiveDesk) -> Html {
    let (here, all, players) = (desk.checked_in(), desk.players().count(), desk.awaited());

    let of_all = if all == 0 { "checked in".into() } else { format!("of {all} checked in") };
    let scan = Button::new(
        if all == 0 { "button primary" } else { "button" },
        with_icon("scan", "Check in"),
        Sheet::Scan.open(),
    );
    html! {
        <section class="card console check-in-count" aria-label="Check-in">
            <div class="console-head">
                <p class="console-title"><b>{ format!("{here} ") }</b><span>{ of_all }</span></p>
                { frame::progress(here, all) }
            </div>
            { scan.view() }
            // One place for all three, so that a first or last tick moves nothing.
            <div class="absentees">
                if here == 0 {
                    { hint("Scan a player's code, or tick their name. Everyone on the list is paired either way.") }
                } else if players.is_empty() {
                    { hint(if here == all { "Everyone is here." } else { "Those without a tick have been paired. Drop any who are not here." }) }
                } else {
                    { button("button", &format!("Leave out the {} not here", players.len()), desk.tap(Action::LeaveOut { players })) }
                }
            </div>
        </section>
    }
}

fn row(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    let action = if player.checked_in { Action::CheckOut { player: id } } else { arrive(Arrival::Known(id)) };
    let tick = Button {
        pressed: Some(player.checked_in),
        ..Button::new("arrived", icon("check"), desk.tap(action))
    };
    let fleet = player
        .fleet
        .as_ref()
        .map(|list| list.total().map_or("A fleet".into(), |total| format!("{total} SP")));
    let table = player.table.map(|at| format!("Always table {at}"));
    let facts: Vec<String> = [fleet.or(Some("No fleet yet".into())), table].into_iter().flatten().collect();
    html! {
        <li key={id.get()}>
            { tick.named(&format!("{} is here", player.name)).view() }
            <button type="button" class="entrant-row" onclick={Sheet::Player(id).open()}>
                <span><b>{ &*player.name }</b>{ " " }<small>{ facts.join(" · ") }</small></span>
                if player.status == Status::Dropped {
                    <span class="tag">{ "Dropped" }</span>
                }
                { player.fleet.as_ref().map(|list| fleet::verdict(desk, list)) }
                { icon("next") }
            </button>
        </li>
    }
}

fn fixed_table(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    let live = desk.clone();
    let fix = Rc::new(move |typed: &str| {
        let table = (!typed.trim().is_empty()).then(|| typed.parse::<TableNumber>()).transpose()?;
        live.try_act(Action::FixTable { player: id, table })
    });
    let value = player.table.map(|at| at.to_string()).unwrap_or_default();
    Field::new("Always at table", value, fix).placeholder("Any").view()
}

pub fn panel(desk: &LiveDesk, id: PlayerId) -> Option<Html> {
    let player = desk.player(id).ok()?;
    let live = desk.clone();
    let rename =
        Rc::new(move |typed: &str| live.try_act(Action::Rename { player: id, name: typed.parse()? }));
    let body = html! {
        <>
            <div class="particulars">
                { Field::new("Name", player.name.to_string(), rename).view() }
                { fixed_table(desk, id, player) }
            </div>
            if player.table.is_some() {
                { hint("Pairings that the room has seen stay as they are. Later ones keep this table, if there are that many.") }
            }
            <div class="row">
                if player.status == Status::Dropped {
                    { button("button", "Reinstate", desk.tap_and_close(Action::Reinstate { player: id })) }
                } else {
                    { button("button", "Drop", desk.tap_and_close(Action::Drop { player: id })) }
                }
                if !desk.was_paired(id) {
                    { button("button danger", "Remove", desk.tap_and_close(Action::Remove { player: id })) }
                }
            </div>
            { hint("A player who drops stays in the standings, and is not paired again.") }
            if desk.latest_round().is_some_and(|(_, round)| round.bye == Some(id) && !round.is_complete()) {
                { hint("They have this round's bye, and give it up if they drop before the round ends.") }
            }
            { refusal(desk) }
            { fleet::view(desk, id, player) }
        </>
    };
    Some(kit::panel::panel(&player.name, &[body]))
}
