//! The event's own page, as a link, a card and HTML for a site.

use chaos_rules::desk::{Action, Plan};
use kit::{
    event_form::{event_fields, part},
    notice::refusal,
    table_card::{self, link_maker, occasion_fields},
    widgets::{button, hint, screen, title_bar},
};
use yew::prelude::*;

use crate::{LiveDesk, sheet::Sheet};

const SCAN: &str =
    "Scan to see the event and check your fleet. It needs no account, and no signal once it has loaded.";

pub fn view(desk: &LiveDesk) -> Html {
    let plan = desk.plan();
    let change = Callback::from(desk.edit(|plan: Plan| Action::ChangePlan { plan: Box::new(plan) }));
    let event = part(plan, &change, |it, event| it.event = event).into();
    let occasion = part(plan, &change, |it, occasion| it.occasion = occasion).into();
    let fields = html! {
        <>
            <p>{ "Post this link, or print its card. Players see what is played, and check their fleets under your rulings." }</p>
            <section class="card">
                <h2>{ "Event" }</h2>
                { event_fields(&plan.event, &event) }
                { occasion_fields(&plan.occasion, &occasion) }
                { button("button", "Time limit and rulings", Sheet::Settings.open()) }
                { refusal(desk) }
            </section>
            { hint("A link holds the event as it is now, so post it again after a change. \
                    A game begun from any of them counts here if its two players are paired.") }
        </>
    };
    let made = table_card::view(&desk.open_invitation(), &plan.occasion, SCAN);
    screen("desk", title_bar("Event page", Html::default()), &[link_maker(fields, made)], &[])
}
