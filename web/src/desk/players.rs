//! The list of players, and one player's sheet.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Arrival, MAX_PLAYERS, Player, PlayerId, Status},
    refusal::Refusal,
    text::quoted,
};

use crate::{
    desk::{
        AtDesk, LiveDesk, Sheet, fleet, floor, frame,
        inputs::{entry, finder},
        page, steps, winner,
    },
    prelude::*,
};

/// Up to this many names are taken in at a glance.
const FEW: usize = 8;

#[component]
pub fn Players(AtDesk { desk }: &AtDesk) -> Html {
    use_language();
    let typed = use_state(String::new);
    let count = desk.players().count();
    let found = desk.look_up(if count > FEW { &typed } else { "" });
    let rows = found.iter().filter_map(|id| Some(row(desk, *id, desk.player(*id).ok()?)));
    let body = html! {
        <div class="split">
            <div class="beside">
                { check_in(desk) }
                // Once it is open, the count of phones leads to its code.
                if floor::of(desk).is_none() {
                    { floor::offer(if count == 0 { "button primary" } else { "button" }, desk) }
                }
                <div class="card adding">
                    { entry("player-name", &t!("players-name"), &t!("players-add"), add(desk.clone())) }
                    { Button::new("button", with_icon("list", &t!("desk-paste-list")), open(Sheet::List)).view() }
                </div>
                if count == 0 {
                    { link("button", with_icon("flag", &t!("players-share-page")), &page::address(Page::DeskEvent)) }
                }
            </div>
            <div class="stack">
                if count == 0 {
                    { nobody() }
                } else {
                    <div class="heading">
                        <div>
                            <h2>{ t!("players-count", count) }</h2>
                            { hint(&if count > 1 { steps::length(desk) } else { t!("players-one-more") }) }
                        </div>
                        if count > FEW {
                            { finder(&t!("desk-find-player"), &typed) }
                        }
                    </div>
                    if found.is_empty() {
                        <p class="note" role="status">{ t!("players-not-found", text = quoted(typed.trim())) }</p>
                    } else {
                        <ol class="players plain">{ for rows }</ol>
                    }
                }
            </div>
        </div>
    };
    frame::view(desk, Page::DeskPlayers, body)
}

fn add(desk: LiveDesk) -> impl Fn(String) -> Result<(), Refusal> {
    move |typed| desk.try_act(desk.typed_in(typed.parse()?))
}

/// The tag of a player who is not being paired.
pub fn away(desk: &LiveDesk, id: PlayerId) -> Option<String> {
    desk.is_away(id).then(|| if desk.has_dropped(id) { t!("ranking-dropped") } else { t!("ranking-absent") })
}

fn nobody() -> Html {
    let words = t!("players-empty-hint", most = MAX_PLAYERS);
    html! { <div class="unpaired">{ icon("people") }<h2>{ t!("players-empty") }</h2>{ hint(&words) }</div> }
}

fn check_in(desk: &LiveDesk) -> Html {
    let (here, all, players) = (desk.checked_in(), desk.players().count(), desk.awaited());
    let of_all = if all == 0 { t!("players-checked-in") } else { t!("players-checked-in-of", all) };
    let scan = Button::new(
        if all == 0 && !company::has_relay() { "button primary" } else { "button" },
        with_icon("scan", &t!("players-check-in")),
        open(Sheet::Scan),
    );
    html! {
        <section class="card console check-in-count" aria-label={t!("checkin-title")}>
            <div class="console-head">
                <p class="console-title"><b>{ format!("{here} ") }</b><span>{ of_all }</span></p>
                { frame::progress(here, all) }
            </div>
            { scan.view() }
            // One place for all of these, so that a first or last tick moves nothing.
            <div class="absentees">
                if (here == 0 || players.is_empty()) && !desk.absent().is_empty() {
                    { hint(&t!("players-absent-hint")) }
                } else if here == 0 {
                    { hint(&t!("players-check-in-hint")) }
                } else if players.is_empty() {
                    { hint(&if here == all { t!("players-all-here") } else { t!("players-unticked-paired") }) }
                } else {
                    { button("button", &t!("players-leave-out", count = players.len()), desk.tap(Action::LeaveOut { players })) }
                }
            </div>
        </section>
    }
}

fn row(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    let is_here = desk.is_here(id);
    let arrive = Action::CheckIn { who: Arrival::Known(id), fleet: None, alias: None };
    let action = if is_here { Action::CheckOut { player: id } } else { arrive };
    let tick = Button::new("arrived", icon("check"), desk.tap(action)).pressed(is_here);
    let fleet = match player.fleet.as_ref().map(|list| list.total()) {
        Some(Some(sp)) => t!("players-sp", sp),
        Some(None) => t!("players-sp-unknown"),
        None => t!("players-no-fleet"),
    };
    let table = player.table.map(|table| t!("players-always-table", table));
    let group = (!player.group.is_empty()).then(|| player.group.to_string());
    let facts: Vec<String> = [fleet].into_iter().chain(table).chain(group).collect();
    html! {
        <li key={id.get()} class="boxed">
            { tick.named(&t!("players-is-here", name = player.name)).view() }
            <button type="button" class="entrant-row" onclick={open(Sheet::Player(id))}>
                <span>
                    <b>{ fitted(&player.name) }</b>{ " " }
                    <span class="entrant-facts">
                        <small>{ facts.join(" · ") }</small>
                        { player.fleet.as_ref().map(|list| fleet::verdict(desk, list)) }
                        if let Some(tag) = away(desk, id) {
                            <span class="tag">{ tag }</span>
                        }
                    </span>
                </span>
                { icon("next") }
            </button>
        </li>
    }
}

fn fixed_table(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    let fix = desk.edit(move |table| Action::FixTable { player: id, table });
    Field::number(&t!("players-fixed-table"), player.table, fix).placeholder(&t!("players-any-table")).view()
}

pub fn panel(desk: &LiveDesk, id: PlayerId) -> Option<Html> {
    let player = desk.player(id).ok()?;
    let live = desk.clone();
    let rename =
        Rc::new(move |typed: &str| live.try_act(Action::Rename { player: id, name: typed.parse()? }));
    let body = html! {
        <>
            <div class="particulars">
                { Field::new(&t!("common-name"), player.name.to_string(), rename).view() }
                { fixed_table(desk, id, player) }
            </div>
            { refusal(desk) }
            if player.table.is_some() {
                { hint(&t!("players-fixed-table-hint")) }
            }
            <div class="row">
                if desk.is_absent(id) {
                    { button("button", &t!("desk-is-back", name = player.name), desk.tap_and_close(Action::Reinstate { player: id })) }
                }
                if player.status == Status::Dropped {
                    { button("button", &t!("players-reinstate"), desk.tap_and_close(Action::Reinstate { player: id })) }
                } else {
                    { button("button", &t!("desk-drop"), desk.tap_and_close(Action::Drop { player: id })) }
                }
                if !desk.was_paired(id) {
                    { button("button danger", &t!("common-remove"), desk.tap_and_close(Action::Remove { player: id })) }
                }
            </div>
            { hint(&t!("players-drop-hint")) }
            if desk.latest_round().is_some_and(|(_, round)| round.bye == Some(id) && !round.is_complete()) {
                { hint(&t!("players-drop-bye-hint")) }
            }
            { winner::group_field(desk, id, player) }
            { fleet::view(desk, id, player) }
        </>
    };
    Some(crate::kit::panel::panel(&player.name, &[body]))
}
