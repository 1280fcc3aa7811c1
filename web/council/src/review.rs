//! The last look at the pledges, before the verdict. Nothing on it moves when the sand runs out.

use chaos_rules::{
    council::{Action, Council, House, Pledge, Points, Sector, Source, Step},
    text::counted,
};
use kit::{
    clock::digits,
    field::Field,
    house::{chip, colour, containment_bar, sector_icon, source_icon},
    menu::menu_button,
    notice::notice,
    panel::{open, panel},
    undo::undo_row,
    widgets::{Button, button, group, hint, icon, screen, title_bar},
};
use yew::prelude::*;

use crate::{LiveEvening, gifts, setup, undone};

pub const PLEDGES_PANEL: &str = "pledges ";
pub const COMPASS_PANEL: &str = "compass";

pub fn view(table: &LiveEvening, council: &Council) -> Html {
    let remark = if has_sand(table) {
        "Is this what everyone said? Tap a House to correct it."
    } else {
        "Time is up. Tap a House to correct it, or to add a pledge that was spoken in time."
    };
    let reopen = Button::new("button", "Back to pledging".into(), table.tap(Action::Reopen));
    let body = html! {
        <>
            { standing(table, council) }
            <div class="review-rows">{ for table.seats().map(|house| row(table, council, house)) }</div>
        </>
    };
    let dock = html! {
        <>
            { notice(table, remark) }
            <div class="row side-steps">
                { Button { refused: !has_sand(table), ..reopen }.view() }
                { button("button", "Sector or threshold", open(COMPASS_PANEL)) }
            </div>
            { undo_row(table, button("button primary", "Resolve", table.tap(Action::GoTo { step: Step::Verdict }))) }
        </>
    };
    let end = html! { <>{ table.clock.map(|clock| digits("review-clock", clock)) }{ menu_button() }</> };
    screen("spread review", title_bar("Review", end), &[body], &[dock])
}

fn has_sand(table: &LiveEvening) -> bool {
    table.clock.is_some_and(|clock| !clock.is_up())
}

fn standing(table: &LiveEvening, council: &Council) -> Html {
    let Some((sector, outlook)) = council.sector.zip(table.outlook()) else { return Html::default() };
    let (class, gap) = match outlook.needed {
        0 => ("review-gap enough", "Enough".into()),
        needed => ("review-gap", format!("{needed} short")),
    };
    html! {
        <section class="review-standing">
            { sector_icon(sector) }
            <div>
                <p class="eyebrow">{ format!("Council {} · {}", table.past.len() + 1, sector.name()) }</p>
                <h2>{ format!("{} of {} points", outlook.total, outlook.threshold) }</h2>
            </div>
            <p {class}>{ gap }</p>
            { containment_bar(council, outlook.threshold) }
            { undone::promise(table) }
        </section>
    }
}

fn row(table: &LiveEvening, council: &Council, house: House) -> Html {
    let (name, points) = (table.house_name(house), council.points(house));
    let gift =
        |pledge: &Pledge| html! { <span>{ source_icon(pledge.source) }{ pledge.source.name() }</span> };
    let face = html! {
        <>
            <span class="review-gifts">
                { chip(house, &name) }
                <small>
                    { for council.pledges_of(house).map(gift) }
                    if council.pledges_of(house).next().is_none() { { "Nothing" } }
                </small>
            </span>
            <b>{ points.to_string() }</b>
            { icon("pen") }
        </>
    };
    let onclick = open(format!("{PLEDGES_PANEL}{}", house.get()));
    let label = format!("Correct the pledges of {name}: {}", counted(points.into(), "point"));
    Button { class: classes!("due", colour(house)), content: face, onclick, ..Button::default() }
        .named(&label)
        .view()
}

/// One House's pledges, to add to and to take from.
pub fn pledges(table: &LiveEvening, house: House) -> Option<Html> {
    let council = table.council.as_ref().filter(|_| house.index() < table.houses.len())?;
    let (name, sector, late) = (table.house_name(house), council.sector?, council.closed);
    let add = |source: Source, points: Points| {
        table.tap(Action::Pledge { house, source, points: source.worth().is_none().then_some(points), late })
    };
    let note = |pledge: &Pledge| {
        let (id, label) = (pledge.id, format!("Note on {name}'s special card worth {}", pledge.points));
        Field::text(&label, &pledge.note, table.edit(move |note| Action::NotePledge { id, note })).view()
    };
    let remark = if has_sand(table) {
        "There is still sand, so a new pledge is in time."
    } else {
        "Add only what was spoken in time. The log marks it as entered late."
    };
    let body = html! {
        <div class={classes!("stack", "mending", colour(house))}>
            { gifts::to_add(&name, sector, &add) }
            { notice(table, remark) }
            <h3>{ format!("{} so far", counted(council.points(house).into(), "point")) }</h3>
            { gifts::to_remove(&name, council, house, &|id| table.tap(Action::RemovePledge { id })) }
            { for council.pledges_of(house).filter(|pledge| pledge.source == Source::SpecialCard).map(note) }
        </div>
    };
    Some(panel(&format!("Pledges of {name}"), &[body]))
}

/// The sector and the threshold, which can both be put right until the council is resolved.
pub fn compass(table: &LiveEvening) -> Option<Html> {
    let read = table.council.as_ref()?.sector;
    let option = |sector: Sector| {
        let cost = match table.named_pledges(&table.dropped_by(sector)).as_str() {
            _ if read == Some(sector) => "As it was read".into(),
            "" => "Every pledge still counts".into(),
            dropped => format!("Drops {dropped}"),
        };
        let face = html! { <>{ sector_icon(sector) }<span><b>{ sector.name() }</b>{ " " }<small>{ cost }</small></span></> };
        let action =
            if read.is_some() { Action::CorrectCompass { sector } } else { Action::ReadCompass { sector } };
        let button = Button::new("button sector-option", face, table.tap_and_close(action));
        Button { pressed: Some(read == Some(sector)), ..button }.view()
    };
    let body = [
        hint("What did the compass show?"),
        group("sector-options", "The compass showed", &Sector::ALL.map(option)),
        setup::threshold_field(table),
        notice(table, &table.threshold_warning().unwrap_or_default()),
    ];
    Some(panel("Sector or threshold", &body))
}
