//! A changed date is a moved event or another one, and only its organiser can say which.

use chaos_rules::link::{Dates, Occasion};
use web_sys::HtmlInputElement;

use crate::prelude::*;

pub fn of_earlier_releases() -> Dates {
    Dates { occasion: OLD_OCCASION.get(), announced: OLD_ANNOUNCED.get() }
}

/// A date passes through others as it is typed, so it counts once its field is left.
pub fn watching(fields: Html, dates: &Dates, change: &Callback<Dates>) -> Html {
    let (dates, change) = (dates.clone(), change.clone());
    let onfocusout = move |event: FocusEvent| {
        if event.target_dyn_into::<HtmlInputElement>().is_some_and(|field| field.type_() == "datetime-local")
        {
            change.emit(dates.clone().settled(shell::now()));
        }
    };
    html! { <div {onfocusout}>{ fields }</div> }
}

/// It stands in place of the link, which depends on the answer.
pub fn question(dates: &Dates, change: &Callback<Dates>) -> Option<Html> {
    let earlier = dates.in_doubt(shell::now())?;
    let answer = |label: &str, occasion: Occasion| {
        button("button", label, change.reform(move |_| Dates::announcing(occasion.clone())))
    };
    Some(html! {
        <>
            <p class="note" role="status">{ t!("organise-date-changed") }</p>
            <div class="share-row">
                { answer(&t!("organise-moved"), dates.occasion.moved_from(earlier)) }
                { answer(&t!("organise-another-event"), dates.occasion.as_another_event()) }
            </div>
        </>
    })
}
