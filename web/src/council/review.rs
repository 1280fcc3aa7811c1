//! The last look at the pledges, before the verdict. Nothing on it moves when the sand runs out.

use chaos_rules::council::{Action, Council, House, Pledge, Points, Source, Step};

use crate::{
    council::{LiveEvening, Sheet, gifts, pledges::source_face, setup, sitting, undone},
    prelude::*,
};

pub fn view(table: &LiveEvening, council: &Council) -> Html {
    let remark = if has_sand(table) { t!("evening-review-hint") } else { t!("evening-review-hint-late") };
    let reopen = Button::new("button", t!("evening-back-to-pledging").into(), table.tap(Action::Reopen));
    let body = html! {
        <>
            { standing(table, council) }
            { company::late(table) }
            <div class="review-rows">{ for table.seats().map(|house| row(table, council, house)) }</div>
        </>
    };
    let dock = html! {
        <>
            { notice(table, &remark) }
            <div class="row side-steps">
                { reopen.refused(!has_sand(table)).view() }
                { button("button", &t!("evening-sector-or-threshold"), open(Sheet::Compass)) }
            </div>
            { undo_row(table, button("button primary", &t!("evening-resolve"), table.tap(Action::GoTo { step: Step::Verdict }))) }
        </>
    };
    let end =
        html! { <>{ table.clock.map(|clock| digits("review-clock", clock)) }{ menu_button(Sheet::Menu) }</> };
    screen("spread review", title_bar(&t!("evening-review"), end), &[body], &[dock])
}

fn has_sand(table: &LiveEvening) -> bool {
    table.clock.is_some_and(|clock| !clock.is_up())
}

fn standing(table: &LiveEvening, council: &Council) -> Html {
    let Some((sector, outlook)) = council.sector.zip(table.outlook()) else { return Html::default() };
    let (class, gap) = match outlook.needed {
        0 => ("review-gap enough", t!("evening-enough")),
        needed => ("review-gap", t!("evening-short", needed)),
    };
    html! {
        <section class="review-standing">
            { sector_icon(sector) }
            <div>
                <p class="eyebrow">{ t!("sitting-council-in-sector", number = table.past.len() + 1, sector = sector.name()) }</p>
                <h2>{ t!("sitting-points-of", total = outlook.total, most = outlook.threshold) }</h2>
            </div>
            <p {class}>{ gap }</p>
            { containment_bar(&table.givers(council), outlook.threshold) }
            { undone::promise(table) }
        </section>
    }
}

fn row(table: &LiveEvening, council: &Council, house: House) -> Html {
    let (name, points) = (name_of(table, house), council.points(house));
    let gift = |pledge: &Pledge| html! { <span>{ source_face(pledge.source) }</span> };
    let face = html! {
        <>
            <span class="review-gifts">
                { chip(table.look(house), &name) }
                <small>
                    { for council.pledges_of(house).map(gift) }
                    if council.pledges_of(house).next().is_none() { { t!("sitting-nothing-given") } }
                </small>
            </span>
            <b>{ points.to_string() }</b>
            { icon("pen") }
        </>
    };
    let onclick = open(Sheet::Pledges(house));
    let label = t!("evening-correct-pledges", house = name, points);
    Button::new("due", face, onclick).also(colour(table.look(house))).named(&label).view()
}

/// One House's pledges, to add to and to take from.
pub fn pledges(table: &LiveEvening, house: House) -> Option<Html> {
    let council = table.council.as_ref().filter(|_| house.index() < table.houses.len())?;
    let (name, sector, late) = (name_of(table, house), council.sector?, council.closed);
    let add = |source: Source, points: Points| {
        table.tap(Action::Pledge { house, source, points: source.worth().is_none().then_some(points), late })
    };
    let note = |pledge: &Pledge| {
        let (id, label) = (pledge.id, t!("evening-note-on-special", house = name, points = pledge.points));
        Field::text(&label, &pledge.note, table.edit(move |note| Action::NotePledge { id, note })).view()
    };
    let remark = if has_sand(table) { t!("evening-in-time") } else { t!("evening-late") };
    let body = html! {
        <div class={classes!("stack", "mending", colour(table.look(house)))}>
            { gifts::to_add(&name, sector, &add) }
            { notice(table, &remark) }
            <h3>{ t!("evening-points-so-far", points = council.points(house)) }</h3>
            { gifts::to_remove(&name, council, house, &|id| table.tap(Action::RemovePledge { id })) }
            { for council.pledges_of(house).filter(|pledge| pledge.source == Source::SpecialCard).map(note) }
        </div>
    };
    Some(panel(&t!("evening-pledges-of", house = name), &[body]))
}

/// The sector and the threshold, which can both be put right until the council is resolved.
pub fn compass(table: &LiveEvening) -> Option<Html> {
    let body = [
        hint(&t!("evening-compass-showed")),
        sitting::compass(table, table.council.as_ref()?, &Callback::from(|()| route::close_panel())),
        setup::threshold_field(table),
        notice(table, &word(&table.threshold_warning().unwrap_or_default())),
    ];
    Some(panel(&t!("evening-sector-or-threshold"), &body))
}
