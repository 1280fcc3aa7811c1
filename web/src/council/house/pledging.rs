//! One House's pledges, as large buttons that say what counts.

use chaos_rules::council::{Action, Council, House, Points, Sector, Source};

use crate::{council::LiveEvening, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: LiveEvening,
    pub house: House,
    pub sector: Sector,
}

#[component]
pub fn Pledges(Props { table, house, sector }: &Props) -> Html {
    let is_special = use_state_eq(|| false);
    let (Some(council), house) = (&table.council, *house) else { return Html::default() };
    let offer = |source: Source, points: Option<Points>, face: Html| {
        let (action, done) = (Action::Pledge { house, source, points, late: false }, is_special.setter());
        let is_given = points.is_none() && council.count(house, source) > 0;
        Button::new(
            "own-pledge repeats awaited",
            face,
            table.tap_then(action.clone(), move || done.set(false)),
        )
        .also(is_given.then_some("given"))
        .refused(!table.allows(&action))
        .view()
    };
    let plain = |source: &Source| {
        let (given, points) = (council.count(house, *source), source.worth().unwrap_or_default());
        let counts = sector.condition(*source).map_or_else(|| t!("sitting-points", points), |it| word(&it));
        let face = html! {
            <>
                <b>{ source_icon(*source) }{ word(&source.name()) }</b>{ " " }
                <small>{ counts }</small>{ " " }
                <i>{ (given > 0).then(|| format!("×{given}")) }</i>
            </>
        };
        offer(*source, None, face)
    };
    let special =
        |points| offer(Source::SpecialCard, Some(points), html! { <b>{ t!("sitting-points", points) }</b> });
    let (label, toggle) = (
        if *is_special { t!("common-cancel") } else { word(&Source::SpecialCard.name()) },
        is_special.clone(),
    );
    html! {
        <div class="own-pledges" role="group" aria-label={t!("house-pledge")}>
            if *is_special {
                { for Points::all().map(special) }
            } else {
                { for sector.sources().iter().map(plain) }
            }
            <button type="button" class="own-pledge rare" onclick={tapped(move || toggle.set(!*toggle))}>
                <b>{ label }</b>{ " " }
                <small>{ if *is_special { t!("sitting-tap-card-points") } else { t!("house-special") } }</small>
            </button>
        </div>
    }
}

pub fn take_back(table: &LiveEvening, council: &Council, house: House) -> Html {
    let Some(last) = council.pledges_of(house).last() else { return Html::default() };
    let face = with_icon("undo", &t!("house-take-back", source = last.source.name()));
    Button::new("button undo", face, table.tap(Action::RemovePledge { id: last.id })).view()
}
