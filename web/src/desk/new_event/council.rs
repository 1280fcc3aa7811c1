//! The page of an evening of councils.

use chaos_rules::{
    council::Evening,
    link::{Dates, Invitation, Invites},
};

use super::{Form, dates, round_and_table, use_kept};
use crate::{
    desk::settings::event_card,
    kit::{
        event_form::{council_settings, names},
        table_card::Poster,
    },
    prelude::*,
};

#[component]
pub(super) fn CouncilForm(Form { head, .. }: &Form) -> Html {
    let (evening, change) = use_kept(
        || LINK_COUNCIL.get().map(|kept| kept.setup).unwrap_or_default(),
        |evening: &Evening| LINK_COUNCIL.keep(&Some(Invitation { setup: evening.clone(), ends: None })),
    );
    let (dates, change_dates) = use_kept(
        || COUNCIL_DATES.get().unwrap_or_else(dates::of_earlier_releases).resumed(shell::now()),
        |dates: &Dates| COUNCIL_DATES.keep(&Some(dates.clone())),
    );
    let event = evening.event().cloned().unwrap_or_default();
    let change_event = part(&evening, &change, Evening::set_event).into();
    let occasion = part(&dates, &change_dates, |it, occasion| it.occasion = occasion).into();
    let threshold = part(&evening, &change, |it, threshold| it.threshold = threshold);
    let chaos = part(&evening, &change, |it, chaos: Option<_>| it.chaos = chaos.unwrap_or_default());
    let houses = part(&evening, &change, |it, houses: Vec<_>| {
        it.houses = if houses.is_empty() { Evening::default().houses } else { houses };
    });
    let named: Vec<_> = evening.houses.iter().filter(|name| !name.is_empty()).cloned().collect();
    let settings = part(&evening, &change, |it, settings| it.settings = settings).into();
    let rules = [
        Field::number(&t!("evening-starting-chaos"), Some(evening.chaos), chaos).view(),
        council_settings(evening.settings, &settings),
    ];
    let fields = html! {
        <>
            { head.clone() }
            { dates::watching(event_card(&event, &change_event, &dates.occasion, &occasion), &dates, &change_dates) }
            <div class="card">
                { Field::number(&t!("organise-threshold"), evening.threshold, threshold).placeholder(&t!("organise-own-threshold")).view() }
                { names(&t!("organise-houses"), &named, houses) }
            </div>
            <div class="boxed folds">
                { folded(&t!("organise-council-rules"), &rules) }
                { folded(&t!("organise-one-round"), &[round_and_table(&event, &change_event)]) }
            </div>
        </>
    };
    let poster = Poster {
        invitation: Invitation { setup: evening, ends: None },
        question: dates::question(&dates, &change_dates),
        occasion: dates.occasion,
        scan: say!("organise-scan"),
    };
    poster.screen(&t!("organise-title"), fields, Html::default(), Html::default())
}
