//! The visitor's own fleet on an event's page, by that event's rulings.

use chaos_rules::{event::Verdict, fleet::event_in, link::Query};

use crate::{fleet::shelf, prelude::*};

/// The route's fragment is the fleet check's address, with the event's rulings.
pub fn view(route: Route) -> Html {
    html! { <Checked ..route /> }
}

pub fn unchecked(address: &str) -> Html {
    let add = link("aside", t!("event-fleet-check").into(), address);
    card(None, &t!("event-fleet-unknown"), &[t!("event-fleet-paste")], add, Html::default())
}

fn card(verdict: Option<Verdict>, title: &str, lines: &[String], beside: Html, below: Html) -> Html {
    let (code, symbol) = match verdict {
        None => (None, "red"),
        Some(Verdict::Legal) => (Some("legal"), "check"),
        Some(Verdict::Illegal) => (Some("illegal"), "warning"),
        Some(Verdict::Ask) => (Some("ask"), "ask"),
    };
    html! {
        <section class="card own-fleet" data-verdict={code}>
            <h2>{ t!("event-your-fleet") }</h2>
            <div class="one-line">
                { icon(symbol) }
                <p><b>{ title }</b>{ " " }<span>{ lines.join("\n") }</span></p>
                { beside }
            </div>
            { below }
        </section>
    }
}

#[component]
fn Checked(route: &Route) -> Html {
    let (games, _) = use_games();
    let fleets = shelf::use_fleets(games);
    let event = Query::parse(&route.fragment).ok().and_then(|query| event_in(&query));
    let own = owner::at(event.as_ref()).fleet;
    let list = own.as_ref().zip(fleets).and_then(|(own, fleets)| fleets.list(&own.id).cloned());
    let checked = event.zip(own).zip(list);
    // What the page shows is what they fly there.
    use_effect_with(checked.clone(), |checked| {
        if let Some(((event, own), list)) = checked {
            owner::change_fleets(|fleets| fleets.choose(Some(event), &own.id, list));
        }
    });
    let Some(((event, own), list)) = checked else { return unchecked(&route.fragment) };
    let check = list.check(&event.fleet_rules);
    let ruling = match (check.verdict, check.findings.first()) {
        (Verdict::Illegal | Verdict::Ask, Some(gravest)) => {
            let (verdict, reason) = (check.verdict.name(), &gravest.reason);
            match [&gravest.card, &gravest.ship].into_iter().find(|name| !name.is_empty()) {
                Some(card) => t!("owner-ruling-on-card", verdict, card, reason),
                None => t!("owner-ruling", verdict, reason),
            }
        }
        _ => t!("owner-legal-at-event"),
    };
    let title = word(&owner::fleet_title(&own)) + &own.sp.map(|sp| format!(", {sp} SP")).unwrap_or_default();
    // A fleet that was built by hand cannot have been misread.
    let reading = if list.lines.is_empty() { Vec::new() } else { list.typed_reading() };
    let ways = html! {
        <div class="row">
            { link("button", t!("event-fleet-open").into(), &format!("{}&id={}", route.fragment, own.id)) }
            { link("button", t!("event-fleet-change").into(), &route.fragment) }
            // A desk's page has it as the way to check in.
            if event.id.is_empty() {
                { link("button", t!("owner-title").into(), &owner::address_for(Page::Owner, &event)) }
            }
        </div>
    };
    card(Some(check.verdict), &title, &[vec![ruling], reading].concat(), Html::default(), ways)
}
