//! The Houses and the threshold, before the game and as corrections during it.

use std::rc::Rc;

use chaos_rules::council::{Action, Chaos, Evening, House, Threshold};

use crate::{
    council::{LiveEvening, Sheet, panels},
    kit::{event_form::council_settings, invitation::leave_event},
    prelude::*,
};

pub fn view(table: &LiveEvening) -> Html {
    let start_at =
        table.edit(|chaos: Option<Chaos>| Action::SetStartingChaos { chaos: chaos.unwrap_or_default() });
    let more = [
        Field::number(&t!("evening-starting-chaos"), Some(table.chaos), start_at).view(),
        settings(table),
        link("button", t!("evening-read-rules").into(), Page::CouncilRules.address()),
    ];
    let body = html! {
        <>
            { unreadable(table) }
            { panels::event_strip(table) }
            { leave_event(table, Evening::next_evening) }
            <div class="summons">
                <section class="stack">
                    <div>
                        <p class="eyebrow">{ t!("evening-game") }</p>
                        <h2>{ t!("evening-houses-in-order") }</h2>
                    </div>
                    { houses(table) }
                    { company::invite("button", table, Sheet::Invite) }
                </section>
                <section class="stack">
                    <div class="card">{ threshold(table) }</div>
                    { folded(&t!("evening-more-settings"), &more) }
                </section>
            </div>
        </>
    };
    let start = button("button primary", &t!("evening-start"), table.tap(Action::Start));
    screen(
        "convening",
        title_bar(&t!("common-new-game"), menu_button(Sheet::Menu)),
        &[body],
        &[refusal(table), undo_row(table, start)],
    )
}

pub fn threshold_field(table: &LiveEvening) -> Html {
    let set = table.edit(|threshold| Action::SetThreshold { threshold });
    html! { <div class="threshold">{ Field::required(&t!("evening-threshold"), table.threshold, set).view() }</div> }
}

/// The field, with help for a table that has no number.
pub fn threshold(table: &LiveEvening) -> Html {
    let (houses, most) = (table.houses.len(), table.most_points());
    let trial = |threshold: Threshold| {
        let each = usize::from(threshold.get()) / houses;
        let face = html! { <><b>{ threshold.to_string() }</b>{ " " }<small>{ t!("evening-per-house", each) }</small></> };
        Button::new("button option trial-value", face, table.tap(Action::SetThreshold { threshold }))
            .pressed(table.threshold == Some(threshold))
            .view()
    };
    let history = format!("{}?houses={houses}", Page::Thresholds.address());
    html! {
        <div class="stack threshold-help">
            { threshold_field(table) }
            { hint(&t!("evening-threshold-hint", houses, most)) }
            { choices(&t!("evening-trial-values"), table.trial_thresholds().map(trial)) }
            { table.threshold_warning().map(|warning| alert(&word(&warning))) }
            { link("button quiet", with_icon("list", &t!("threshold-title")), &history) }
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
    let row = |house: House| {
        let typed = &table.houses[house.index()];
        let (name, live) = (name_of(table, house), table.clone());
        let rename =
            Rc::new(move |typed: &str| live.try_act(Action::NameHouse { house, name: typed.parse()? }));
        let label = t!("evening-name-of-house", number = house.get() + 1);
        html! {
            <div key={house.index()} class={classes!("house-row", colour(table.look(house)))}>
                <span class="house-shield">{ emblem(table.look(house)) }</span>
                { Field::new(&label, typed.to_string(), rename).caption("").placeholder(&name).view() }
                { offer("up", t!("evening-move-up", house = name), Action::PlayEarlier { house }) }
                { offer("bin", t!("evening-remove-house", house = name), Action::RemoveHouse { house }) }
            </div>
        }
    };
    let add = Button::new("button", with_icon("plus", &t!("evening-add-house")), table.tap(Action::AddHouse));
    html! {
        <div class="house-rows">
            { table.seats().map(row).collect::<Html>() }
            { add.refused(!table.allows(&Action::AddHouse)).view() }
        </div>
    }
}
