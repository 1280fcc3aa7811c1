//! My fleets.

use std::rc::Rc;

use chaos_rules::{
    event::FleetRules,
    fleet::FleetList,
    log::{Game, Rules},
};

use crate::{
    fleet::{Errand, usual, verdict},
    kit::storage::{READ_AT_ONCE, parts_of},
    prelude::*,
};

#[derive(PartialEq)]
pub struct Stored {
    pub listed: Listing,
    /// `None` if it cannot be opened.
    pub list: Option<FleetList>,
}

impl Stored {
    /// The fleet, if it is among My fleets.
    pub fn mine(&self) -> Option<&FleetList> {
        self.list.as_ref().filter(|list| usual::is_own(&self.listed.id, list) && !self.listed.deleted)
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Fleets {
    pub found: Rc<[Stored]>,
    /// Otherwise storage did not answer, and some may be missing.
    pub is_whole: bool,
}

impl Fleets {
    pub fn own(&self) -> impl Iterator<Item = &FleetList> {
        self.found.iter().filter_map(Stored::mine)
    }

    pub fn list(&self, id: &str) -> Option<&FleetList> {
        self.found.iter().find(|fleet| fleet.listed.id == id)?.list.as_ref()
    }
}

#[hook]
pub fn use_fleets(games: Option<Games>) -> Option<Fleets> {
    let mut games = games;
    games.iter_mut().for_each(|games| games.found.retain(|game| game.kind() == Some(FleetList::KIND)));
    let loaded = use_loaded(games, |games| async move { Some(load(games?, None).await) });
    (*loaded).clone().flatten()
}

/// Every stored fleet or only one, in full, since its verdict depends on the event and is never stored.
pub async fn load(games: Games, only: Option<&str>) -> Fleets {
    let Games { found, mut is_whole } =
        if usual::list_typed(&games) { library().list().await } else { games };
    let is_wanted =
        |game: &&Listing| game.kind() == Some(FleetList::KIND) && only.is_none_or(|id| id == game.id);
    let wanted: Vec<_> = found.iter().filter(is_wanted).collect();
    let mut fleets = Vec::new();
    for batch in wanted.chunks(READ_AT_ONCE) {
        for (&listed, parts) in batch.iter().zip(parts_of(batch).await) {
            let Ok(parts) = parts else {
                is_whole = false;
                continue;
            };
            let game = parts.and_then(|parts| parts.open::<FleetList>().ok());
            fleets.push(Stored { listed: listed.clone(), list: game.map(|game| game.state().clone()) });
        }
    }
    usual::catch_up(&fleets);
    Fleets { found: fleets.into(), is_whole }
}

/// Stores a fleet and gives its id. The same paste or link twice finds the first, unless that was changed since.
pub fn store(list: FleetList, fleets: &Fleets) -> String {
    let title = list.heading();
    let is_same =
        |kept: &FleetList| (list.is_guest || !kept.is_guest) && kept.heading() == title && kept.covers(&list);
    let twin =
        fleets.found.iter().find(|fleet| !fleet.listed.deleted && fleet.list.as_ref().is_some_and(is_same));
    twin.map_or_else(|| add(&new_id(), list.clone()), |twin| twin.listed.id.clone())
}

pub fn add(id: &str, list: FleetList) -> String {
    if let Ok(game) = Game::new(id, list, shell::now()) {
        library().add(game);
    }
    id.into()
}

pub fn entry(mark: Html, title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="entry" {onclick}>
            { mark }
            <span class="lines"><b>{ title }</b><small>{ detail }</small></span>
            { icon("next") }
        </button>
    }
}

/// A fleet's entry, with its verdict under these rules.
pub fn judged(list: &FleetList, rules: &FleetRules, is_chosen: bool, onclick: Callback<MouseEvent>) -> Html {
    let verdict = list.check(rules).verdict;
    let mut detail = verdict::in_brief(list, verdict);
    if is_chosen {
        detail = format!("{detail} · {}", t!("owner-usual-mark"));
    }
    entry(verdict::badge(list, verdict), &word(&list.heading()), &detail, onclick)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub fleets: Fleets,
    pub rules: FleetRules,
    pub errand: Errand,
    pub refresh: Callback<()>,
}

#[component]
pub fn Shelf(Props { fleets, rules, errand, refresh }: &Props) -> Html {
    use_language();
    let is_mine =
        |fleet: &&Stored| fleet.list.as_ref().is_none_or(|list| usual::is_own(&fleet.listed.id, list));
    let chosen = owner::at(errand.event.as_ref()).fleet.map(|fleet| fleet.id);
    let mine: Vec<_> = fleets.found.iter().filter(is_mine).collect();
    let row = |Stored { listed, list }: &Stored| match list {
        _ if listed.deleted => {
            deleted(&listed.id, &list.as_ref().map_or(listed.title.clone(), FleetList::heading), refresh)
        }
        Some(list) => {
            let (errand, id, picked) = (errand.clone(), listed.id.clone(), list.clone());
            let pick = move || {
                errand.choose(&id, &picked);
                errand.visit(&id);
            };
            judged(list, rules, chosen.as_ref() == Some(&listed.id), tapped(pick))
        }
        None => entry(
            verdict::seal("", "warning"),
            &word(&listed.title),
            &t!("shelf-unopened"),
            errand.link_to(&listed.id),
        ),
    };
    html! {
        if !mine.is_empty() || !fleets.is_whole {
            <section class="card">
                <h2>{ t!("shelf-my-fleets") }</h2>
                { (!fleets.is_whole).then(no_answer) }
                <div class="shelf">{ for mine.into_iter().map(row) }</div>
            </section>
        }
    }
}

fn deleted(id: &str, title: &Message, refresh: &Callback<()>) -> Html {
    let (id, refresh) = (id.to_owned(), refresh.clone());
    let restore = move || {
        set_deleted(&id, false);
        refresh.emit(());
    };
    entry(verdict::seal("", "undo"), &word(title), &t!("shelf-deleted"), tapped(restore))
}
