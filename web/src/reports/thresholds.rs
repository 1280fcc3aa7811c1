//! `#/thresholds`: what each threshold would have contained, with the pledges that this device has on record.

mod chart;
mod survey;

use chaos_rules::{
    council::{
        Action, Evening, HOUSE_CAP, Threshold,
        chronicle::{Trial, Trials},
    },
    link::Query,
    log::Slot,
    text::Name,
};

use self::survey::{Survey, use_survey};
use crate::prelude::*;

#[component]
pub fn Thresholds(route: &Route) -> Html {
    let table = use_live(Slot::Council, || Evening::default().next_evening());
    let survey = use_survey();
    let (picked_size, picked) = (use_state(|| None::<usize>), use_state(|| None::<Threshold>));
    let (Some(table), Some(survey)) = (table, survey) else { return Html::default() };
    let top = titled(&t!("threshold-title"));
    let Ok(survey) = survey else { return screen("narrow", top, &[no_answer()], &[]) };
    let query = Query::parse(&route.fragment).unwrap_or_default();
    let asked = query.text("houses").and_then(|houses| houses.parse().ok());
    let asked = asked.filter(|houses| Trials::sizes().any(|size| size == *houses));
    let setting_up = Some(&table).filter(|table| table.is_saved() && table.setting_up);
    let houses = picked_size.or(asked).or(survey.trials.last_size()).unwrap_or(table.houses.len());
    let own = setting_up.filter(|table| table.houses.len() == houses);

    let trials = survey.trials.each(houses);
    let wanted = picked.or(own.and_then(|table| table.threshold)).or(survey.trials.last_threshold(houses));
    let shown = trials.iter().find(|trial| Some(trial.threshold) == wanted).or(trials.last());
    let shown = shown.filter(|_| survey.trials.councils(houses) > 0);
    let pick = Callback::from({
        let picked = picked.setter();
        move |threshold| picked.set(Some(threshold))
    });
    let pick_size = Callback::from(move |houses| {
        picked_size.set(Some(houses));
        picked.set(None);
    });
    let body = [
        html! {
            <div class="stack trial-choice">
                <p>{ t!("threshold-none-printed") }</p>
                { sizes(&survey.trials, houses, &pick_size) }
            </div>
        },
        shown.map_or_else(|| nothing_yet(&survey, houses), |shown| chart::view(&trials, shown, &pick)),
        html! { <div class="stack trial-notes">{ notes(&survey, houses) }</div> },
    ];
    let came_from_set_up = asked.is_some() && query.text("from").is_none();
    let dock = own.zip(shown).map(|(table, shown)| adoption(table, shown, came_from_set_up));
    screen("thresholds", top, &body, dock.as_slice())
}

fn sizes(trials: &Trials, chosen: usize, pick: &Callback<usize>) -> Html {
    let size = |houses: usize| {
        let councils = trials.councils(houses);
        let class = if councils > 0 { "button option on-record" } else { "button option" };
        let button = Button::new(class, houses.into(), pick.reform(move |_| houses));
        let name = t!("threshold-table-size", houses, councils);
        button.pressed(houses == chosen).named(&name).view()
    };
    html! {
        <div class="choices" role="group" aria-label={t!("threshold-houses")}>
            <span class="label">{ t!("threshold-how-many") }</span>
            <div class="table-sizes">{ for Trials::sizes().map(size) }</div>
        </div>
    }
}

fn nothing_yet(survey: &Survey, houses: usize) -> Html {
    let mut table = Evening::default();
    table.houses.resize(houses, Name::default());
    let (most, [low, middle, high]) = (table.most_points(), table.trial_thresholds());
    html! {
        <section class="card blank-page trial-chart">
            <span class="blank-seal">{ icon("hourglass") }</span>
            <h2>{ t!("threshold-no-councils", houses) }</h2>
            <p>{ t!("threshold-most", cap = HOUSE_CAP, houses, most) }</p>
            <p>{ t!("threshold-could-try", low, middle, high) }</p>
            <p>{ t!("threshold-after-first") }</p>
            if survey.trials.last_size().is_some() {
                { hint(&t!("threshold-sizes-apart")) }
            }
        </section>
    }
}

fn notes(survey: &Survey, houses: usize) -> Html {
    /// With fewer councils than this, one of them moves the chart a long way.
    const FEW: usize = 6;
    let councils = survey.trials.councils(houses);
    html! {
        <>
            if councils > 0 {
                <section class="card">
                    <h2>{ t!("threshold-care") }</h2>
                    <p>{ t!("threshold-tables-stop") }</p>
                    if councils < FEW {
                        <p>{ t!("threshold-few", councils) }</p>
                    }
                    { hint(&t!("threshold-no-rule")) }
                </section>
            }
            if survey.left > 0 {
                { hint(&t!("threshold-still-reading", count = survey.left)) }
            }
            if survey.unreadable > 0 {
                { hint(&t!("history-left-out", count = survey.unreadable)) }
            }
        </>
    }
}

/// Takes the threshold to the game that is being set up.
fn adoption(table: &Live<Evening>, &Trial { threshold, .. }: &Trial, came_from_it: bool) -> Html {
    let table = table.clone();
    let refused = refusal(&table);
    let adopt = tapped(move || {
        if table.threshold != Some(threshold) && !table.act(Action::SetThreshold { threshold }) {
            return;
        }
        if came_from_it { route::back() } else { route::go(Page::Council.address()) }
    });
    html! { <>{ refused }{ button("button primary", &t!("threshold-try", threshold), adopt) }</> }
}
