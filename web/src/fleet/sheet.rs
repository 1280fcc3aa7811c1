//! The build sheet, to print and hand in.

use chaos_rules::{
    event::Event,
    fleet::{Check, FleetList, Group, MAX_FLEET_SP},
};

use crate::{
    fleet::{findings, roster, share, verdict},
    prelude::*,
};

const BATTLE_ROUNDS: u8 = 6;

pub fn view(list: &FleetList, check: &Check, event: Option<&Event>, is_own: bool) -> Html {
    let player = if is_own { owner::read().name.to_string() } else { String::new() };
    let rules = event.map(|event| event.fleet_rules.lines()).unwrap_or_default();
    let unread = list.unread.iter().map(|line| t!("shelf-sheet-not-counted", line = line.shown()));
    let notes: Vec<String> = rules.iter().map(word).chain(unread).collect();
    let paper = html! {
        <div class="paper">
            { letterhead(list, check) }
            <div class="blanks">
                <p><small>{ t!("shelf-sheet-player") }</small>{ player }</p>
                <p><small>{ t!("shelf-sheet-event") }</small>{ event.map_or("", |event| &event.name) }</p>
                <p><small>{ t!("shelf-sheet-date") }</small></p>
            </div>
            <div class="builds">{ for list.groups().iter().map(build) }</div>
            if !check.findings.is_empty() {
                { findings::list(check, |_| Html::default()) }
            }
            if !notes.is_empty() {
                { bullets("hint", &notes) }
            }
            { rounds() }
            { hint(&t!("shelf-sheet-caveat")) }
        </div>
    };
    let print = button("button primary", &t!("common-print"), tapped(shell::print));
    screen("", titled(&t!("shelf-sheet")), &[paper], &[print])
}

fn letterhead(list: &FleetList, check: &Check) -> Html {
    let (verdict, total) = (check.verdict.name(), roster::figure(list.total()));
    let stamp = t!("shelf-sheet-stamp", verdict, total, max = MAX_FLEET_SP);
    html! {
        <div class="letterhead">
            <div>
                <p class="eyebrow">{ "Chronological Chaos" }</p>
                <h2>{ word(&list.heading()) }</h2>
                <p class="stamp">{ verdict::mark(check.verdict) }<b>{ stamp }</b></p>
            </div>
            { list.link().ok().and_then(|fragment| share::code(&(shell::app_address() + &fragment))) }
        </div>
    }
}

fn build(group: &Group) -> Html {
    html! {
        <table class="build">
            <caption><bdi>{ &group.label }</bdi>{ format!(" · {} SP", roster::figure(group.cost())) }</caption>
            <tbody>
                for (at, card) in group.all() {
                    <tr>
                        <td>{ &*card.name }<small>{ " " }{ roster::detail(card) }</small></td>
                        <td>if group.is_paid(at) { { roster::figure(card.cost) } }</td>
                    </tr>
                }
            </tbody>
        </table>
    }
}

fn rounds() -> Html {
    let columns = [
        t!("shelf-sheet-round"),
        t!("shelf-sheet-opponent"),
        t!("shelf-sheet-result"),
        t!("shelf-sheet-points"),
        t!("shelf-sheet-running-total"),
        t!("shelf-sheet-initials"),
    ];
    html! {
        <table class="rounds">
            <caption>{ t!("shelf-sheet-rounds") }</caption>
            <tbody>
                <tr>
                    for name in columns {
                        <th>{ name }</th>
                    }
                </tr>
                for round in 1..=BATTLE_ROUNDS {
                    <tr><td>{ round }</td><td /><td>{ t!("shelf-sheet-outcomes") }</td><td /><td /><td /></tr>
                }
            </tbody>
        </table>
    }
}
