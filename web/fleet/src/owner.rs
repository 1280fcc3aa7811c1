//! `#/me`: the owner's name and usual fleet, and the code that shows them to another phone.

use chaos_rules::{
    event::FleetRules,
    fleet::{FleetList, Player},
    text::Name,
};
use kit::{
    Route,
    files::shareable,
    owner::{Owner, UsualFleet},
    panel::{open, panel},
    qr::qr_code,
    route::FleetPage,
    shell, use_games, use_screen,
    widgets::{alert, button, card, folded, hint, icon, icon_button, link, screen, tapped, title_bar},
};
use yew::prelude::*;

use crate::{
    shelf::{self, Stored},
    usual, verdict,
};

const FLEETS: &str = "fleets";
const FORGET: &str = "forget";

#[component]
pub fn Screen(route: &Route) -> Html {
    let (games, _) = use_games();
    let fleets = shelf::use_fleets(games.as_deref());
    use_screen(fleets.as_ref().map(|_| 0));
    let Some(fleets) = fleets else { return Html::default() };
    let owner = Owner::read();
    let list = fleets.iter().find(|fleet| usual::is_usual(&fleet.listed.id)).and_then(Stored::mine);
    let player = Player { name: owner.name.clone(), fleet: list.cloned() };
    let address =
        (player != Player::default()).then(|| player.link().map(|link| shell::app_address() + &link));
    let body = html! {
        <div class="pass">
            <div class="pass-code">
                { match &address {
                    Some(Ok(address)) => code(address),
                    Some(Err(refusal)) => alert(&refusal.message),
                    None => blank_code(),
                } }
            </div>
            <div class="stack">
                <section class="card">{ usual::name_field(&owner) }{ fleet_entry(list) }</section>
                { hint("Your opponent taps Scan a code, and points their phone here. The code holds your name and \
                        whole fleet, so it needs no signal.") }
                if let Some(Ok(address)) = &address {
                    { folded("Send it as a link", &[shareable("Link", address)]) }
                }
                { former_names(&owner) }
                if owner.is_known() || !owner.former_names.is_empty() {
                    { button("button", "Forget me", open(FORGET)) }
                }
            </div>
        </div>
    };
    html! {
        <>
            { screen("", title_bar("My code", Html::default()), &[body], &[]) }
            { match route.panel.as_str() {
                FLEETS => fleets_panel(&fleets, &owner),
                FORGET => forget_panel(),
                _ => Html::default(),
            } }
        </>
    }
}

fn code(address: &str) -> Html {
    qr_code(address, "QR code of your name and fleet")
        .unwrap_or_else(|| alert("Your fleet is too long for a QR code. Send it as a link."))
}

fn blank_code() -> Html {
    html! {
        <div class="blank-code">
            { icon("code") }
            <h2>{ "Whose phone is this?" }</h2>
            { hint("Give your name and usual fleet once. Your code appears here, and you join each mission in one tap.") }
        </div>
    }
}

fn entry(list: &FleetList, rank: &str, onclick: Callback<MouseEvent>) -> Html {
    let verdict = list.check(&FleetRules::default()).verdict;
    let detail = format!("{} · {}{rank}", verdict.label(), list.size());
    shelf::entry(verdict::mark(verdict), &list.heading(), &detail, onclick)
}

fn fleet_entry(list: Option<&FleetList>) -> Html {
    let none =
        || shelf::entry(verdict::seal("", "plus"), "Choose your usual fleet", "None yet", open(FLEETS));
    html! {
        <div class="shelf" role="group" aria-label="Your usual fleet">
            { list.map_or_else(none, |list| entry(list, "", open(FLEETS))) }
        </div>
    }
}

fn and_close(change: impl Fn() + 'static) -> Callback<MouseEvent> {
    tapped(move || {
        change();
        shell::close_panel();
    })
}

fn fleets_panel(fleets: &[Stored], owner: &Owner) -> Html {
    let offer = |fleet: &Stored| {
        let (id, list) = (fleet.listed.id.clone(), fleet.mine()?);
        let (rank, chosen) = (if usual::is_usual(&id) { " · Your usual" } else { "" }, list.clone());
        Some(entry(list, rank, and_close(move || usual::choose(&id, &chosen))))
    };
    let offers: Vec<Html> = fleets.iter().filter_map(offer).collect();
    let body = html! {
        <>
            if offers.is_empty() {
                { hint("You have no fleet on this device yet. Add one from Utopia, Space Dock or your notes.") }
            }
            <div class="shelf">{ for offers }</div>
            <div class="row">
                { link("button", "Add or edit a fleet".into(), FleetPage::Check.address()) }
                if owner.fleet.is_some() {
                    { button("button", "No usual fleet", and_close(UsualFleet::forget)) }
                }
            </div>
        </>
    };
    panel("Your usual fleet", &[body])
}

fn former_names(owner: &Owner) -> Html {
    let row = |name: &Name| {
        let former = name.clone();
        let remove =
            icon_button("bin", &format!("{name} is not me"), tapped(move || Owner::read().disown(&former)));
        html! { <li><span>{ &**name }</span>{ remove }</li> }
    };
    html! {
        if !owner.former_names.is_empty() {
            { card("Your other names", &[
                hint("Games under these names count in your record too."),
                html! { <ul class="former-names">{ for owner.former_names.iter().map(row) }</ul> },
            ]) }
        }
    }
}

fn forget_panel() -> Html {
    let what = html! {
        <p>{ "This device forgets your names and which fleet is your usual one. Your fleets and games stay in History." }</p>
    };
    panel("Forget you?", &[what, button("button danger", "Yes, forget me", and_close(Owner::forget))])
}
