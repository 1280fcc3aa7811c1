//! `#/desk/season`: chosen events of this device, added up. It changes none of them.

use std::rc::Rc;

use chaos_rules::{
    archive::SeasonChoice,
    desk::{Desk, EventLabel, Season},
    link::Date,
    log::Kind,
    text::Name,
};

use crate::{
    desk::standings::{Publication, heading, print_and_export},
    kit::ranking::{podium, table},
    prelude::*,
};

struct Stored {
    id: String,
    name: Message,
    date: Date,
    status: Message,
    /// `None` if it cannot be read.
    desk: Option<Desk>,
}

fn season_of(choice: &SeasonChoice, stored: &[Stored]) -> Result<Season, Message> {
    let chosen = stored.iter().filter(|event| choice.events.contains(&event.id));
    let label =
        |event: &Stored, desk: &Desk| EventLabel { title: desk.plan().event.name.clone(), date: event.date };
    let events: Vec<_> =
        chosen.filter_map(|event| event.desk.as_ref().map(|desk| (label(event, desk), desk))).collect();
    Season::of(choice.title.clone(), &events, &choice.same, choice.best).map_err(|refusal| refusal.reason)
}

fn change(choice: &UseStateHandle<SeasonChoice>, edit: impl FnOnce(&mut SeasonChoice)) {
    let mut changed = (**choice).clone();
    edit(&mut changed);
    SEASON.keep(&changed);
    choice.set(changed);
}

fn set_member<T: Clone + PartialEq>(list: &mut Vec<T>, item: &T, is_in: bool) {
    list.retain(|other| other != item);
    list.extend(is_in.then(|| item.clone()));
}

/// From the earliest.
async fn load((): ()) -> Result<Rc<[Stored]>, NoAnswer> {
    let mut events = Vec::new();
    for listed in library().list().await.whole()? {
        if listed.kind() != Some(Kind::Desk) || listed.deleted || listed.draft {
            continue;
        }
        let desk = stored_game::<Desk>(&listed.id).await?.ok().map(|game| game.state().clone());
        let date = desk.as_ref().and_then(|desk| desk.plan().occasion.date);
        // An evening's instant may be the next day in UTC, which a spreadsheet or a far-off reader would then show.
        let date = formats::at_the_venue(date.unwrap_or(Date::Instant(listed.updated_at)));
        let name = desk.as_ref().map_or(listed.title, Desk::title);
        events.push(Stored { id: listed.id, name, date, status: listed.status, desk });
    }
    events.sort_by_cached_key(|event| event.date.at());
    Ok(events.into())
}

#[component]
pub fn SeasonTable() -> Html {
    use_language();
    let loaded = use_loaded((), load);
    let choice = use_state(|| SEASON.get());
    let stored = (*loaded).clone().and_then(Result::ok).unwrap_or_default();
    let season = use_memo(((*choice).clone(), Rc::as_ptr(&stored)), |(choice, _)| season_of(choice, &stored));
    let top = titled(&t!("season-title"));
    match *loaded {
        None => return Html::default(),
        Some(Err(NoAnswer)) => return screen("desk", top, &[no_answer()], &[]),
        Some(Ok(_)) => {}
    }
    let counted = season.as_ref().as_ref().ok().filter(|season| !season.ranking.rows.is_empty());
    let body = html! {
        <div class="split">
            <div class="beside no-print">
                { events(&stored, &choice) }
                { counted.map(|season| lookalikes(season, &choice)) }
            </div>
            <div class="stack">
                if let Some(Season { ranking, .. }) = counted {
                    { heading(ranking) }
                    { podium(ranking) }
                    { table(ranking, &ranking.rows) }
                    { hint(&t!("season-how")) }
                } else if let Err(cause) = &*season {
                    { alert(&word(cause)) }
                } else {
                    <div class="unpaired">{ icon("trophy") }{ hint(&t!("season-empty")) }</div>
                }
            </div>
            if let Some(season) = counted {
                <div class="beside no-print">
                    <Publication ranking={season.ranking.clone()} />
                    { print_and_export(export(season.clone())) }
                </div>
            }
        </div>
    };
    screen("desk", top, &[body], &[])
}

fn export(season: Season) -> Callback<MouseEvent> {
    tapped(move || shell::download("season.csv", &season.csv(), "text/csv"))
}

fn events(stored: &[Stored], choice: &UseStateHandle<SeasonChoice>) -> Html {
    let handle = choice.clone();
    let title =
        Field::text(&t!("season-name"), &choice.title, move |title| change(&handle, |it| it.title = title));
    let handle = choice.clone();
    let best =
        Field::number(&t!("season-best"), choice.best, move |best| change(&handle, |it| it.best = best));
    let best = [best.placeholder(&t!("season-best-all")).view(), hint(&t!("season-best-hint"))];
    html! {
        <section class="card">
            <h2>{ t!("season-events") }</h2>
            <div>{ for stored.iter().rev().map(|event| event_row(event, choice)) }</div>
            { hint(&t!("season-events-hint")) }
            { title.placeholder(&t!("season-name-placeholder")).view() }
            { folded(&t!("season-best-title"), &best) }
        </section>
    }
}

fn event_row(event: &Stored, choice: &UseStateHandle<SeasonChoice>) -> Html {
    let day = formats::day(event.date.at(), false);
    if event.desk.is_none() {
        return alert(&t!("season-unreadable", event = t!("season-event", name = event.name, day)));
    }
    let (counts, choice, id) = (choice.events.contains(&event.id), choice.clone(), event.id.clone());
    let onchange = move |_| change(&choice, |choice| set_member(&mut choice.events, &id, !counts));
    html! {
        <label class="switch season-event">
            <input type="checkbox" checked={counts} {onchange} />
            <span>
                <b>{ word(&event.name) }</b>{ " " }<small>{ day }</small>{ " " }<small>{ word(&event.status) }</small>
            </span>
        </label>
    }
}

fn lookalikes(season: &Season, choice: &UseStateHandle<SeasonChoice>) -> Html {
    let mut pairs: Vec<&[Name; 2]> = season.lookalikes.iter().chain(&choice.same).collect();
    // A pair keeps its place when it is ticked.
    pairs.sort_by_cached_key(|[one, other]| (&**one, &**other));
    pairs.dedup();
    let pair = |names: &[Name; 2]| {
        let (handle, pair, [one, other]) = (choice.clone(), names.clone(), names);
        let toggle = move |is_in| change(&handle, |choice| set_member(&mut choice.same, &pair, is_in));
        switch(&t!("season-same", one, other), choice.same.contains(names), toggle)
    };
    html! {
        if !pairs.is_empty() {
            { card(&t!("season-same-title"), &[hint(&t!("season-same-hint")), html! { <div>{ for pairs.into_iter().map(pair) }</div> }]) }
        }
    }
}
