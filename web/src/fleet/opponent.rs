//! `#/player`: another player's code, shown before it changes anything.

use chaos_rules::{
    event::FleetRules,
    fleet::{FleetList, Group, Player},
    log::Slot,
    refusal::Refusal,
};

use crate::{
    fleet::{Visit, about, play, roster::figure, verdict},
    prelude::*,
};

#[component]
pub fn Screen(Visit { errand, route }: &Visit) -> Html {
    let table = play::use_mission(errand);
    let desk = use_loaded((), |()| async { library().find_live(Slot::Desk).await });
    let refusal = use_state(|| None::<Refusal>);
    use_screen(table.is_some() && desk.is_some());
    let (Some(table), Some(desk)) = (table, &*desk) else { return Html::default() };
    let top = titled(&t!("owner-guest-title"));
    let player = match Player::read(&route.fragment) {
        Ok(player) => player,
        Err(refusal) => {
            let again = link("button primary", t!("owner-guest-scan-again").into(), Page::Scan.address());
            return screen(
                "narrow",
                top,
                &[card(&t!("owner-guest-unreadable"), &[alert(&word(&refusal.reason)), again])],
                &[],
            );
        }
    };
    let event = table.event().or(table.under_way());
    let body = html! {
        <>
            <div class="hero">
                <p class="eyebrow">{ "Star Trek: Attack Wing" }</p>
                <h2>{ fitted(&word(&player.name.or(|| say!("owner-guest-unnamed")))) }</h2>
            </div>
            if owner::read().goes_by(&player.name) {
                <p class="note">{ t!("owner-guest-namesake", name = play::namesake(&player.name)) }</p>
            }
            if let Some(list) = &player.fleet {
                { fleet(list, &event.cloned().unwrap_or_default().fleet_rules) }
                { about::event_rules(event) }
            } else {
                { hint(&t!("owner-guest-no-fleet")) }
            }
        </>
    };
    let remark =
        refusal.as_ref().map_or_else(|| hint(&table.prospect(&player)), |it| alert(&word(&it.reason)));
    // The organiser's own camera app opens a player's code here.
    let to_desk = route.fragment.split_once('?').filter(|_| matches!(desk, Ok(Some(desk)) if !desk.deleted));
    let check_in = to_desk.map(|(_, query)| {
        link(
            "button primary",
            t!("owner-guest-check-in").into(),
            &format!("{}?{query}", Page::Desk.address()),
        )
    });
    let class = if check_in.is_some() { "button" } else { "button primary" };
    let play =
        button(class, &t!("owner-guest-play"), tapped(move || refusal.set(table.welcome(&player).err())));
    screen("narrow", top, &[body], &[remark, play, check_in.unwrap_or_default()])
}

fn fleet(list: &FleetList, rules: &FleetRules) -> Html {
    let verdict = list.check(rules).verdict;
    html! {
        <section class="card">
            <div class="entry">
                { verdict::badge(list, verdict) }
                <p class="lines">
                    <b>{ word(&list.heading()) }</b>
                    <small>{ verdict::in_brief(list, verdict) }</small>
                </p>
            </div>
            <ul class="line-up plain">{ for list.groups().iter().enumerate().map(ship) }</ul>
            if let Ok(address) = list.link() {
                { link("button", t!("owner-guest-whole-check").into(), &address) }
            }
        </section>
    }
}

fn ship((place, group): (usize, &Group)) -> Html {
    let skill = group.skill().filter(|_| group.is_ship()).map(|skill| t!("shelf-skill", skill));
    let details: Vec<String> =
        skill.into_iter().chain(group.cards.iter().map(|card| card.name.to_string())).collect();
    html! {
        <li class={verdict::colour(place, group)}>
            <b>{ &group.label }</b>
            <b>{ format!("{} SP", figure(group.cost())) }</b>
            <span class="hint">{ details.join(" · ") }</span>
        </li>
    }
}
