//! One fleet: its verdict, its cards, and what can be done with it.

use chaos_rules::fleet::{Card, Correction, FleetList, Role};

use crate::{
    fleet::{
        Errand, Kept, Sheet, about, adding::Adding, editing, findings, lines, play, roster, share, sheet,
        shelf, skill, usual, verdict,
    },
    prelude::*,
};

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub id: String,
    pub errand: Errand,
    pub route: Route,
}

fn stand_in() -> FleetList {
    FleetList { cards: vec![Card::named("Ship", Role::Ship)], ..FleetList::default() }
}

/// Loading gives a fleet that was typed at a table its list, and catches up with an import.
#[component]
pub fn Screen(props: &Props) -> Html {
    let loaded = use_loaded(props.id.clone(), |id| async move {
        shelf::load(library().list().await, Some(&id)).await;
    });
    html! {
        if loaded.is_some() {
            <Opened ..props.clone() />
        }
    }
}

#[component]
fn Opened(Props { id, errand, route }: &Props) -> Html {
    let (kept, table) = (use_saved(id, stand_in), play::use_mission(errand));
    let is_printing = route.sheet() == Some(Sheet::Print);
    use_screen((kept.is_some(), is_printing));
    let has_skills = usual::use_follow(kept.as_ref());
    play::use_reseat(kept.as_ref(), table.as_ref());
    let due = kept
        .clone()
        .filter(Kept::is_saved)
        .zip(table.clone())
        .zip(errand.side.filter(|_| errand.at_once && has_skills));
    use_effect_with(due.is_some(), move |_| {
        if let Some(((kept, table), side)) = due {
            table.field_now(&kept, side);
        }
    });
    let judged = kept.as_deref().cloned().zip(table.as_ref().map(|table| table.rules()));
    let check = use_memo(judged, |judged| judged.as_ref().map(|(list, rules)| list.check(rules)));
    let (Some(kept), Some(table), Some(check)) = (kept, table, &*check) else { return Html::default() };
    if !kept.is_saved() {
        return screen("", top(&kept, errand), &[missing(&kept, errand)], &[]);
    }
    if is_printing {
        return sheet::view(&kept, check, table.event(), usual::is_own(id, &kept));
    }
    let body = html! {
        <div class="columns">
            <div class="stack">
                { verdict::view(&kept, check, open(Sheet::Details)) }
                { about::event_rules(table.event()) }
                { findings::view(&kept, check) }
                { lines::summary(&kept) }
                { skill::questions(&kept) }
                if kept.takes_input() {
                    { usual::offer(&kept, errand.event.as_ref()) }
                }
            </div>
            <div class="stack">
                { roster::view(&kept, check) }
                { actions(id, errand) }
                { about::limits() }
            </div>
        </div>
    };
    let adding = |group: Option<usize>, line: Option<usize>| {
        html! { <Adding kept={kept.clone()} rules={table.rules()} {group} {line} /> }
    };
    let panel = route.sheet().and_then(|sheet| match sheet {
        Sheet::Log(page) => Some(log_panel(&kept, page, Sheet::Log)),
        Sheet::Details => Some(details(&kept)),
        Sheet::Share => Some(share::view(&kept)),
        Sheet::Play => Some(table.panel(&kept, check.verdict)),
        Sheet::Restricted => Some(about::sheet()),
        Sheet::Lines => Some(lines::sheet(&kept)),
        Sheet::Card(at) => editing::sheet(&kept, at),
        Sheet::Skill(at) => skill::sheet(&kept, at),
        Sheet::AddShip => Some(adding(None, None)),
        Sheet::AddCard(group) => Some(adding(Some(group), None)),
        Sheet::Line(line) => kept.unread.get(line).map(|_| adding(Some(0), Some(line))),
        Sheet::Print | Sheet::Fleets | Sheet::Forget => None,
    });
    html! {
        <>
            { standing_banner(&kept) }
            { screen("", top(&kept, errand), &[body], &[refusal(&kept), undo_row(&kept, table.button(&kept))]) }
            { panel }
        </>
    }
}

fn top(kept: &Kept, errand: &Errand) -> Html {
    let buttons = html! {
        <>
            if kept.is_saved() {
                { icon_button("code", &t!("common-share"), open(Sheet::Share)) }
            }
            { icon_button("list", &t!("shelf-my-fleets"), errand.link_to("")) }
        </>
    };
    title_bar(&t!("shelf-check-title"), buttons)
}

fn missing(kept: &Kept, errand: &Errand) -> Html {
    html! {
        <section class="card">
            <h2>{ t!("shelf-missing") }</h2>
            if let Some((id, cause)) = kept.unreadable() {
                { why_unreadable(id, &cause) }
            } else if kept.standing() == Standing::Unanswered {
                { no_answer() }
            } else {
                { alert(&t!("shelf-missing-elsewhere")) }
            }
            { button("button primary", &t!("shelf-check-a-fleet"), errand.link_to("")) }
        </section>
    }
}

fn actions(id: &str, errand: &Errand) -> Html {
    let (exported, deleted, shelf) = (id.to_owned(), id.to_owned(), errand.address(""));
    let delete = move || {
        set_deleted(&deleted, true);
        route::replace(&shelf);
    };
    html! {
        <div class="tiles actions">
            { item("print", &t!("shelf-sheet"), open(Sheet::Print)) }
            { item("clock", &t!("kit-log"), open(Sheet::Log(0))) }
            { item("download", &t!("common-export"), tapped(move || shell::export_game(&exported))) }
            { item("bin", &t!("shelf-delete"), tapped(delete)) }
        </div>
    }
}

fn details(kept: &Kept) -> Html {
    let rename = kept.edit(|title| Correction::Rename { title });
    let restate = kept.edit(|total| Correction::SetStatedTotal { total });
    let fields = [
        Field::text(&t!("shelf-fleet-name"), &kept.title, rename).placeholder(&word(&kept.heading())).view(),
        Field::number(&t!("shelf-stated-total"), kept.stated_total, restate)
            .placeholder(&t!("shelf-no-total"))
            .view(),
    ];
    panel(&t!("shelf-details"), &fields)
}
