//! `#/me`: the owner's name and usual fleet, and the code that shows them to another phone.

use chaos_rules::{
    event::{Event, FleetRules},
    fleet::{FleetList, Player},
    owner::{OwnFleets, Owner},
    text::Name,
};

use crate::{
    fleet::{
        Sheet, Visit, about, play,
        shelf::{self, Stored},
        usual, verdict,
    },
    prelude::*,
};

#[component]
pub fn Screen(Visit { errand, route }: &Visit) -> Html {
    let table = play::use_mission(errand);
    let (games, _) = use_games();
    let fleets = shelf::use_fleets(games);
    let picked = use_state(|| None::<Option<Event>>);
    use_screen(fleets.is_some() && table.is_some());
    let (Some(fleets), Some(table)) = (fleets, table) else { return Html::default() };
    let own = owner::fleets();
    let playing = table.under_way().and_then(|event| own.chosen_for(event)).map(|it| it.event.clone());
    let event = Option::clone(&picked).unwrap_or(errand.event.clone().or(playing));
    let (owner, rules) = (owner::at(event.as_ref()), event.clone().unwrap_or_default().fleet_rules);
    let list = owner.fleet.as_ref().and_then(|it| Some(fleets.list(&it.id)?.with_skills_from(&it.side)));
    let player = Player { name: owner.name.clone(), fleet: list.clone() };
    let address =
        (player != Player::default()).then(|| player.link().map(|link| shell::app_address() + &link));
    let body = html! {
        <div class="code-page pass">
            <div class="code-frame">
                { match &address {
                    Some(Ok(address)) => code(address),
                    Some(Err(refusal)) => alert(&word(&refusal.reason)),
                    None => blank_code(),
                } }
            </div>
            <div class="stack">
                <section class="card">{ usual::name_field(&owner) }{ fleet_entry(list.as_ref(), &rules) }</section>
                { occasions(&own, event.as_ref(), picked.setter()) }
                { about::event_rules(event.as_ref().filter(|_| list.is_some())) }
                { hint(&t!("owner-how-to-show")) }
                if let Some(Ok(address)) = &address {
                    { folded(&t!("owner-send-link"), &[shareable(&t!("card-link"), &t!("card-copy-link"), address)]) }
                }
                { former_names(&owner) }
                if owner.is_known() || !owner.former_names.is_empty() {
                    { button("button", &t!("owner-forget"), open(Sheet::Forget)) }
                }
            </div>
        </div>
    };
    html! {
        <>
            { screen("", titled(&t!("owner-title")), &[body], &[]) }
            { match route.sheet() {
                Some(Sheet::Fleets) => fleets_panel(&fleets.found, &owner, event.as_ref(), &rules),
                Some(Sheet::Forget) => forget_panel(),
                _ => Html::default(),
            } }
        </>
    }
}

/// Only a player who flies another fleet at some event has to say which code they want.
fn occasions(own: &OwnFleets, shown: Option<&Event>, pick: UseStateSetter<Option<Option<Event>>>) -> Html {
    let id = |event| own.at(event).map(|fleet| fleet.id);
    let events: Vec<_> =
        own.at_events.iter().map(|it| Some(&it.event)).filter(|it| id(*it) != id(None)).collect();
    let shown =
        shown.filter(|_| id(shown) != id(None)).and_then(|event| own.chosen_for(event)).map(|it| &it.event);
    let option = |event: Option<&Event>| {
        let label = event.map_or_else(|| t!("owner-other-games"), |event| word(&event.title()));
        let (pick, picked) = (pick.clone(), event.cloned());
        choice(&label, event == shown, tapped(move || pick.set(Some(picked.clone()))))
    };
    html! {
        if !events.is_empty() {
            { choices(&t!("owner-code-for"), events.into_iter().chain([None]).map(option)) }
        }
    }
}

fn code(address: &str) -> Html {
    qr_code(address, &t!("owner-code")).unwrap_or_else(|| alert(&t!("owner-code-too-long")))
}

fn blank_code() -> Html {
    html! {
        <div class="blank-code">
            { icon("code") }
            <h2>{ t!("owner-whose-phone") }</h2>
            { hint(&t!("owner-why")) }
        </div>
    }
}

fn fleet_entry(list: Option<&FleetList>, rules: &FleetRules) -> Html {
    let none = || {
        shelf::entry(
            verdict::seal("", "plus"),
            &t!("owner-choose-fleet"),
            &t!("owner-none-chosen"),
            open(Sheet::Fleets),
        )
    };
    html! {
        <div class="shelf" role="group" aria-label={t!("event-your-fleet")}>
            { list.map_or_else(none, |list| shelf::judged(list, rules, false, open(Sheet::Fleets))) }
        </div>
    }
}

fn and_close(change: impl Fn() + 'static) -> Callback<MouseEvent> {
    tapped(move || {
        change();
        route::close_panel();
    })
}

fn fleets_panel(fleets: &[Stored], owner: &Owner, event: Option<&Event>, rules: &FleetRules) -> Html {
    let offer = |fleet: &Stored| {
        let (id, list) = (fleet.listed.id.clone(), fleet.mine()?);
        let is_chosen = owner.fleet.as_ref().is_some_and(|own| own.id == id);
        let (event, chosen) = (event.cloned(), list.clone());
        let choose = move || owner::change_fleets(|fleets| fleets.choose(event.as_ref(), &id, &chosen));
        Some(shelf::judged(list, rules, is_chosen, and_close(choose)))
    };
    let offers: Vec<Html> = fleets.iter().filter_map(offer).collect();
    let body = html! {
        <>
            if offers.is_empty() {
                { hint(&t!("owner-no-fleets")) }
            }
            <div class="shelf">{ for offers }</div>
            <div class="row">
                { link("button", t!("owner-add-fleet").into(), &event.map_or(Page::Fleet.address().into(), |it| owner::address_for(Page::Fleet, it))) }
                if owner.fleet.is_some() && event.is_none() {
                    { button("button", &t!("owner-no-usual-fleet"), and_close(|| OWNER_FLEET.set(&None))) }
                }
            </div>
        </>
    };
    panel(&t!("shelf-my-fleets"), &[body])
}

fn former_names(owner: &Owner) -> Html {
    let row = |name: &Name| {
        let former = name.clone();
        let remove = icon_button(
            "bin",
            &t!("owner-not-me", name),
            tapped(move || owner::change_names(|owner| owner.disown(&former))),
        );
        html! { <li><span>{ &**name }</span>{ remove }</li> }
    };
    html! {
        if !owner.former_names.is_empty() {
            { card(&t!("owner-other-names"), &[
                hint(&t!("owner-other-names-count")),
                html! { <ul class="former-names plain">{ for owner.former_names.iter().map(row) }</ul> },
            ]) }
        }
    }
}

fn forget_panel() -> Html {
    let what = html! { <p>{ t!("owner-forget-means") }</p> };
    panel(
        &t!("owner-forget-title"),
        &[what, button("button danger", &t!("owner-forget-confirm"), and_close(owner::forget))],
    )
}
