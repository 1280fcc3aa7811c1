//! The Houses and the threshold, before the game and as corrections during it.

use std::rc::Rc;

use chaos_rules::{
    council::{Action, Chaos, Evening, House, Threshold},
    text::Name,
};
use kit::{
    event_form::council_settings,
    field::Field,
    house::{colour, emblem},
    invitation::leave_event,
    menu::menu_button,
    notice::refusal,
    route::{ChroniclePage, TextPage},
    standing::unreadable,
    undo::undo_row,
    widgets::{
        Button, alert, button, choices, folded, hint, icon_button, link, screen, title_bar, with_icon,
    },
};
use yew::prelude::*;

use crate::{LiveEvening, panels};

pub fn view(table: &LiveEvening) -> Html {
    let start_at =
        table.edit(|chaos: Option<Chaos>| Action::SetStartingChaos { chaos: chaos.unwrap_or_default() });
    let more = [
        Field::number("Starting Chaos", Some(table.chaos), start_at).view(),
        settings(table),
        link("button", "Read the rules".into(), TextPage::CouncilRules.address()),
    ];
    let body = html! {
        <>
            { unreadable(table) }
            { panels::event_strip(table) }
            { leave_event(table, Evening::next_evening) }
            <div class="summons">
                <section class="stack">
                    <div>
                        <p class="eyebrow">{ "Chaos and Breaking Point" }</p>
                        <h2>{ "The Houses, in turn order" }</h2>
                    </div>
                    { houses(table) }
                </section>
                <section class="stack">
                    <div class="card">{ threshold(table) }</div>
                    { folded("More settings, and the rules", &more) }
                </section>
            </div>
        </>
    };
    let start = button("button primary", "Start game", table.tap(Action::Start));
    screen(
        "convening",
        title_bar("New game", menu_button()),
        &[body],
        &[refusal(table), undo_row(table, start)],
    )
}

pub fn threshold_field(table: &LiveEvening) -> Html {
    let set = table.edit(|threshold| Action::SetThreshold { threshold });
    html! { <div class="threshold">{ Field::required("Containment threshold", table.threshold, set).view() }</div> }
}

/// The field, with help for a table that has no number.
pub fn threshold(table: &LiveEvening) -> Html {
    let (houses, most) = (table.houses.len(), table.most_points());
    let trial = |threshold: Threshold| {
        let each = usize::from(threshold.get()) / houses;
        let face = html! { <><b>{ threshold.to_string() }</b>{ " " }<small>{ format!("{each} per House") }</small></> };
        let button =
            Button::new("button option trial-value", face, table.tap(Action::SetThreshold { threshold }));
        Button { pressed: Some(table.threshold == Some(threshold)), ..button }.view()
    };
    let history = format!("{}?houses={houses}", ChroniclePage::Thresholds.address());
    html! {
        <div class="stack threshold-help">
            { threshold_field(table) }
            { hint(&format!("The points that contain a crisis: see your rulebook or event. {houses} Houses can give at most {most}.")) }
            { choices("No number? These trial values are ours, not a rule.", table.trial_thresholds().map(trial)) }
            { table.threshold_warning().map(|warning| alert(&warning)) }
            { link("button quiet", with_icon("list", "Help with the threshold"), &history) }
        </div>
    }
}

pub fn settings(table: &LiveEvening) -> Html {
    council_settings(table.settings, &table.edit(|settings| Action::SetSettings { settings }).into())
}

pub fn houses(table: &LiveEvening) -> Html {
    let offer = |icon: &str, label: String, action: Action| {
        table.allows(&action).then(|| icon_button(icon, &label, table.tap(action)))
    };
    let row = |(house, typed): (House, &Name)| {
        let (name, live) = (table.house_name(house), table.clone());
        let rename =
            Rc::new(move |typed: &str| live.try_act(Action::NameHouse { house, name: typed.parse()? }));
        let label = format!("Name of House {}", house.get() + 1);
        html! {
            <div class={classes!("house-row", colour(house))}>
                <span class="house-shield">{ emblem(house) }</span>
                { Field::new(&label, typed.to_string(), rename).caption("").placeholder(&name).view() }
                { offer("up", format!("Move {name} up"), Action::MoveHouseUp { house }) }
                { offer("bin", format!("Remove {name}"), Action::RemoveHouse { house }) }
            </div>
        }
    };
    let add = Button::new("button", with_icon("plus", "Add a House"), table.tap(Action::AddHouse));
    html! {
        <div class="house-rows">
            { for table.seats().zip(&table.houses).map(row) }
            { Button { refused: !table.allows(&Action::AddHouse), ..add }.view() }
        </div>
    }
}
