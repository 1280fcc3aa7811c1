//! `#/desk/season`: chosen events of this device, added up. It changes none of them.

use std::rc::Rc;

use chaos_rules::{
    desk::{Desk, EventLabel, Season},
    link::{Date, Occasion},
    log::{Kind, read_json, write_json},
    text::Name,
};
use kit::{
    field::Field,
    list_games,
    ranking::{day_and_place, podium, table},
    shell,
    storage::stored_game,
    use_loaded,
    widgets::{alert, hint, screen, switch, tapped, title_bar},
};
use yew::prelude::*;

use crate::standings::{Publication, print_and_export};

const PREF: &str = "season";

struct Stored {
    id: String,
    label: EventLabel,
    status: String,
    /// `None` if it cannot be read.
    desk: Option<Desk>,
}

/// What the organiser has chosen. The device remembers it for next week.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    title: Name,
    events: Vec<String>,
    same: Vec<[Name; 2]>,
}

impl Choice {
    fn remembered() -> Self {
        let (title, events, same) = read_json(&shell::pref(PREF)).unwrap_or_default();
        Self { title, events, same }
    }

    fn season(&self, stored: &[Stored]) -> Result<Season, String> {
        let chosen = stored.iter().filter(|event| self.events.contains(&event.id));
        let events: Vec<_> =
            chosen.filter_map(|event| Some((event.label.clone(), event.desk.as_ref()?))).collect();
        let title = Name::clipped(&self.title.or(|| "The season".into()));
        Season::of(title, &events, &self.same).map_err(|refusal| refusal.message)
    }
}

fn change(choice: &UseStateHandle<Choice>, edit: impl FnOnce(&mut Choice)) {
    let mut changed = (**choice).clone();
    edit(&mut changed);
    shell::remember(PREF, &write_json(&(&changed.title, &changed.events, &changed.same)));
    choice.set(changed);
}

fn set_member<T: Clone + PartialEq>(list: &mut Vec<T>, item: &T, is_in: bool) {
    list.retain(|other| other != item);
    list.extend(is_in.then(|| item.clone()));
}

/// From the earliest.
async fn load((): ()) -> Rc<[Stored]> {
    let mut events = Vec::new();
    for listed in list_games().await {
        if listed.kind() != Some(Kind::Desk) || listed.deleted || listed.draft {
            continue;
        }
        let desk =
            stored_game::<Desk>(&listed.id).await.and_then(Result::ok).map(|game| game.state().clone());
        let date = desk.as_ref().and_then(|desk| desk.plan().occasion.date);
        let date = date.unwrap_or(Date::Instant(listed.updated_at));
        let day = day_and_place(&Occasion { date: Some(date), ..Occasion::default() }).concat();
        let label = EventLabel::clipped(&format!("{}, {day}", listed.title));
        events.push((date.at(), Stored { id: listed.id, label, status: listed.status, desk }));
    }
    events.sort_by_key(|(at, _)| *at);
    events.into_iter().map(|(_, event)| event).collect()
}

#[component]
pub fn SeasonTable() -> Html {
    let loaded = use_loaded((), load);
    let choice = use_state(Choice::remembered);
    let stored = (*loaded).clone().unwrap_or_default();
    let season = use_memo(((*choice).clone(), stored.len()), |(choice, _)| choice.season(&stored));
    if loaded.is_none() {
        return Html::default();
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
                    <div class="heading">
                        <p class="eyebrow print-only">{ &*ranking.title }</p>
                        <h2>{ ranking.scope.heading() }</h2>
                        { hint(ranking.order_in_words()) }
                    </div>
                    { podium(ranking) }
                    { table(ranking, &ranking.rows) }
                    { hint("Every result so far in the chosen events is added up, and a bye is a win. Battle Points count only if all of them use Battle Points.") }
                } else if let Err(cause) = &*season {
                    { alert(cause) }
                } else {
                    <p class="note">{ "Choose events that have results, and their table appears here." }</p>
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
    screen("desk", title_bar("Season table", Html::default()), &[body], &[])
}

fn export(season: Season) -> Callback<MouseEvent> {
    tapped(move || shell::download("season.csv", &season.csv(), "text/csv"))
}

fn events(stored: &[Stored], choice: &UseStateHandle<Choice>) -> Html {
    let event = |event: &Stored| {
        let (handle, id) = (choice.clone(), event.id.clone());
        let toggle = move |is_in| change(&handle, |choice| set_member(&mut choice.events, &id, is_in));
        html! {
            <div class="season-event">
                if event.desk.is_some() {
                    { switch(&event.label, choice.events.contains(&event.id), toggle) }
                    { hint(&event.status) }
                } else {
                    { alert(&format!("{} cannot be read, so it cannot count.", event.label)) }
                }
            </div>
        }
    };
    let handle = choice.clone();
    let title =
        Field::text("Season name", &choice.title, move |title| change(&handle, |it| it.title = title));
    html! {
        <section class="card">
            <h2>{ "Events that count" }</h2>
            <div>{ for stored.iter().rev().map(event) }</div>
            { hint("These are the events on this device. History can import more.") }
            { title.placeholder("The season").view() }
        </section>
    }
}

fn lookalikes(season: &Season, choice: &UseStateHandle<Choice>) -> Html {
    let mut pairs: Vec<&[Name; 2]> = season.lookalikes.iter().chain(&choice.same).collect();
    // A pair keeps its place when it is ticked.
    pairs.sort_by_key(|[one, other]| (&**one, &**other));
    pairs.dedup();
    let pair = |names: &[Name; 2]| {
        let (handle, pair, [one, other]) = (choice.clone(), names.clone(), names);
        let toggle = move |is_in| change(&handle, |choice| set_member(&mut choice.same, &pair, is_in));
        switch(&format!("“{one}” is “{other}”"), choice.same.contains(names), toggle)
    };
    html! {
        if !pairs.is_empty() {
            <section class="card">
                <h2>{ "The same player?" }</h2>
                { hint("Names match whatever their capitals and accents. These only look alike, so they count apart until you tick them.") }
                <div>{ for pairs.into_iter().map(pair) }</div>
            </section>
        }
    }
}
