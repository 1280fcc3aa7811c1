//! `#/desk/screen`: the event for the whole room. It follows the desk, and only looks.

mod seating;
mod stage;
mod standings;
mod welcome;

use chaos_rules::{
    desk::{Ranking, Round, Scope},
    text::{Name, counted},
};
use kit::ranking::day_and_place;
use yew::prelude::*;

use self::{seating::Seating, stage::Stage, welcome::Welcome};
use crate::{AtDesk, clock};

/// All that the stage shows. It holds no running time, so a tick of the clock leaves the stage alone.
#[derive(Clone, PartialEq)]
enum Scene {
    Welcome(Welcome),
    Seating(Seating),
    Standings(Ranking),
}

/// As much of a scene as one screen holds.
struct Page {
    /// Who is on it.
    holds: String,
    view: Html,
}

#[component]
pub fn BigScreen(AtDesk { desk }: &AtDesk) -> Html {
    // Asking for the standings lasts for one round, so that nobody has to walk to the TV for the next.
    let standings_in = use_state(|| None);
    let ranking = desk.ranking();
    let in_play = desk.latest_round().filter(|_| matches!(ranking.scope, Scope::During(_)));
    let number = in_play.map(|(number, _)| number);
    let wants_standings = number.is_some() && *standings_in == number;
    let choose = use_callback((standings_in.setter(), number), |wanted: bool, (standings_in, number)| {
        standings_in.set(number.filter(|_| wanted));
    });
    let (eyebrow, heading) = match ranking.scope {
        Scope::After(0) => (day_and_place(&ranking.occasion).join(" · "), desk.title()),
        Scope::During(round) => (desk.title(), format!("Battle Round {round}")),
        _ => (desk.title(), ranking.scope.heading()),
    };
    let aside = match (in_play, &ranking.scope) {
        (Some((_, round)), _) => html! { <>{ clock::face(desk) }{ results(round) }</> },
        (_, Scope::After(0)) => status(counted(ranking.rows.len(), "player"), "Starting soon"),
        (_, Scope::After(round)) if *round < desk.rounds_to_play() => {
            status(format!("Battle Round {}", round + 1), "Coming next")
        }
        _ => Html::default(),
    };
    let scene = match in_play.filter(|_| !wants_standings).and_then(|(_, round)| Seating::of(desk, round)) {
        Some(seating) => Scene::Seating(seating),
        None if ranking.scope == Scope::After(0) => Scene::Welcome(Welcome::of(desk)),
        None => Scene::Standings(ranking.clone()),
    };
    // Each scene begins on its first page.
    let key = format!("{} {wants_standings}", ranking.scope.heading());
    html! {
        <div class="screen wall">
            <header class="marquee">
                <div class="billing"><p class="eyebrow" dir="auto">{ eyebrow }</p><h1 dir="auto">{ heading }</h1></div>
                { aside }
            </header>
            <><Stage {key} {scene} choose={in_play.map(|_| choose)} /></>
        </div>
    }
}

fn status(figure: String, words: &str) -> Html {
    html! { <p class="wall-status"><b>{ figure }</b>{ " " }<span class="eyebrow">{ words }</span></p> }
}

fn results(round: &Round) -> Html {
    let (done, all) = (round.results_in(), round.tables.len());
    html! {
        <p class="wall-status">
            <b>{ format!("{done} of {all}") }</b>{ " " }
            <progress aria-hidden="true" value={done.to_string()} max={all.to_string()} />
            <span class="eyebrow">{ "Results in" }</span>
        </p>
    }
}

/// So many runs, as even as can be.
fn shares<T>(items: &[T], count: usize) -> Vec<&[T]> {
    let start = |share: usize| (share * items.len()).div_ceil(count);
    (0..count).map(|share| &items[start(share)..start(share + 1)]).collect()
}

/// About how many lines a list of names takes, when a line holds an ordinary one.
fn lines<'a>(names: impl Iterator<Item = &'a str>) -> usize {
    names.map(|name| 1 + name.chars().count() / 28).sum()
}

/// "Ada Quill to Gus Li".
fn span<'a>(names: impl Iterator<Item = &'a Name>) -> String {
    // Fenced off, two right-to-left names do not change places.
    match &names.map(|name| format!("\u{2068}{name}\u{2069}")).collect::<Vec<_>>()[..] {
        [first, .., last] => format!("{first} to {last}"),
        few => few.concat(),
    }
}
