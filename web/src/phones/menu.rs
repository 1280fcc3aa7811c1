//! A follower's menu, and its ways on when the host is silent.

use std::rc::Rc;

use chaos_rules::log::Slot;
use serde::{Deserialize, Serialize};

use super::{Guest, Joins};
use crate::{kit::menu::device_settings, prelude::*};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sheet {
    /// A game's own screens open it by the name that its menu has on the host.
    #[serde(rename = "menu")]
    Guest,
    GuestLog(usize),
    Astray,
    /// The game's own, once this phone carries on as its host.
    Invite,
}

impl Sheets for Sheet {}

pub fn sheet<R: Joins>(guest: &Guest<R>, sheet: Sheet) -> Html {
    match sheet {
        Sheet::Guest => menu(guest),
        Sheet::GuestLog(page) => log_panel(&guest.table, page, Sheet::GuestLog),
        Sheet::Astray => astray(guest),
        Sheet::Invite => Html::default(),
    }
}

fn leave<R: Joins>(guest: &Guest<R>) -> Callback<MouseEvent> {
    let joined = Rc::clone(&guest.joined);
    tapped(move || joined.leave(|| route::replace(Page::Home.address())))
}

fn menu<R: Joins>(guest: &Guest<R>) -> Html {
    let (table, facts, joined) = (&guest.table, guest.joined.facts(), Rc::clone(&guest.joined));
    let (rules, tale, tale_name) = match R::SLOT {
        Slot::Council => (Page::CouncilRules, Page::Chronicle, t!("chronicle-title")),
        _ => (Page::MissionRules, Page::Story, t!("history-story")),
    };
    let has_seat = guest.seat.is_some();
    let change = table.on(move |table| {
        if has_seat {
            R::before_changing_seat(table);
            joined.sit(None)
        } else {
            joined.watch(false)
        }
        route::close_panel();
    });
    // Taps that wait would be lost, so they are shown first.
    let leave =
        if facts.is_in_touch || facts.pending.is_empty() { leave(guest) } else { open(Sheet::Astray) };
    let others = table.named_seats().into_iter().filter_map(|(seat, name)| {
        let ((class, emblem), sitter) = (R::badge(seat), facts.company.at(seat).filter(|_| facts.is_in_touch)?);
        Some(html! { <li {class}>{ emblem }<b>{ fitted(&word(&name)) }</b>{ company::sign(Some(sitter.is_in_touch)) }</li> })
    });
    let body = html! {
        <>
            <div class="tiles">
                { has_seat.then(|| R::menu_items(table)) }
                { item("swap", &t!("join-change-seat"), change) }
                if table.with_game(|game| !game.log().is_empty()) {
                    { link_item("hourglass", &tale_name, &with_id(tale.address(), &table.id())) }
                }
                { item("list", &t!("kit-log"), open(Sheet::GuestLog(0))) }
                { link_item("book", &t!("common-rules"), rules.address()) }
                { link_item("home", &t!("common-home"), Page::Home.address()) }
                { item("close", &t!("join-leave"), leave) }
            </div>
            <ul class="sitters plain">{ for others }</ul>
        </>
    };
    panel(&t!("common-menu"), &[body, device_settings(Html::default())])
}

fn astray<R: Joins>(guest: &Guest<R>) -> Html {
    let facts = guest.joined.facts();
    if facts.is_in_touch {
        return panel(&t!("kit-in-touch"), &[html! { <p role="status">{ t!("join-back") }</p> }]);
    }
    let carry_on = |then: fn()| {
        let joined = Rc::clone(&guest.joined);
        guest.table.on(move |table| table.refuse(joined.carry_on(then).err().map(|it| it.reason)))
    };
    let ways_on = [
        hint(&t!("join-carry-on-how")),
        button("button", &t!("join-carry-on"), carry_on(|| ())),
        button(
            "button",
            &t!("join-carry-on-and-invite"),
            carry_on(|| company::open_invitation(R::SLOT, &Sheet::Invite)),
        ),
    ];
    let waiting: Vec<String> = facts.pending.iter().map(|(line, _)| word(line)).collect();
    let body = html! {
        <>
            if !facts.company.has_ended {
                <p>{ if facts.is_on_line { t!("join-host-is-silent") } else { t!("join-no-signal") } }</p>
            }
            if !waiting.is_empty() {
                { card(&t!("join-waiting", count = waiting.len()), &[bullets("", &waiting)]) }
            }
            { card(&t!("join-host-gone"), &ways_on) }
            { refusal(&guest.table) }
            { button("button", &t!("join-leave"), leave(guest)) }
        </>
    };
    panel(&t!("kit-out-of-touch"), &[body])
}
