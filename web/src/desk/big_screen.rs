//! `#/desk/screen`: the event for the whole room. It follows the desk, and only looks.

mod seating;
mod stage;
mod standings;
mod wall;
mod welcome;

use chaos_rules::{
    desk::{Ranking, Round, Scope},
    log::Millis,
};

use self::{seating::Seating, stage::Stage, welcome::Welcome};
use crate::{
    desk::{LiveDesk, clock, judge},
    kit::ranking::day_and_place,
    prelude::*,
};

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

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    /// The address at which players check in, while the desk takes phones.
    pub room: Option<String>,
    /// When the clock changed, if some table must scan again.
    pub changed_at: Option<Millis>,
}

#[component]
pub fn BigScreen(Props { desk, room, changed_at }: &Props) -> Html {
    // Asking for the standings lasts until there is a new code, so that nobody has to walk to the TV for it.
    let standings_in = use_state(|| None);
    let ranking = desk.ranking();
    let in_play = desk.latest_round().filter(|_| matches!(ranking.scope, Scope::During(_)));
    let code = in_play.map(|(number, _)| (number, *changed_at));
    let wants_standings = code.is_some() && *standings_in == code;
    let choose = use_callback((standings_in.setter(), code), |wanted: bool, (standings_in, code)| {
        standings_in.set(code.filter(|_| wanted));
    });
    let title = word(&desk.title());
    let (eyebrow, heading) = match ranking.scope {
        Scope::After(0) => (day_and_place(&ranking.occasion).join(" · "), title),
        Scope::During(round) => match in_play.and_then(|(_, round)| round.stage()) {
            Some(stage) => (title, word(&stage.round_name())),
            None => (title, t!("desk-battle-round", round)),
        },
        _ => (title, word(&ranking.scope.heading())),
    };
    let aside = match (in_play, &ranking.scope) {
        (Some((_, round)), _) => html! { <>{ clock::face(desk) }{ results(round) }</> },
        (_, Scope::After(0)) => status(t!("wall-players", count = ranking.rows.len()), &t!("wall-soon")),
        (_, Scope::After(round)) if *round < desk.rounds_to_play() => {
            status(t!("desk-battle-round", round = round + 1), &t!("wall-next"))
        }
        _ => Html::default(),
    };
    let scene = match in_play
        .filter(|_| !wants_standings)
        .and_then(|(_, round)| Seating::of(desk, round, *changed_at, room.is_some()))
    {
        Some(seating) => Scene::Seating(seating),
        None if ranking.scope == Scope::After(0) => Scene::Welcome(Welcome::of(desk, room.clone())),
        None => Scene::Standings(ranking.clone()),
    };
    // Each scene begins on its first page.
    let key = format!("{} {wants_standings}", ranking.scope.heading().json());
    html! {
        <div class="screen wall">
            <header class="marquee">
                <div class="billing"><p class="eyebrow" dir="auto">{ eyebrow }</p><h1 dir="auto">{ heading }</h1></div>
                { aside }
            </header>
            { in_play.map(|(_, round)| judge::extra_times(desk, round)) }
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
            <b>{ t!("wall-done-of", done, all) }</b>{ " " }
            { super::frame::progress(done, all) }
            <span class="eyebrow">{ t!("wall-results-in") }</span>
        </p>
    }
}

/// Up to this many players, each has a tile. A larger field is listed like a phone book.
const MOST_TILES: usize = 24;

/// Everyone at once, so that nobody waits for their name.
fn roll(class: &'static str, entries: Vec<Html>) -> Html {
    let (layout, columns) = match entries.len() {
        ..=6 => ("wall-tiles", "1"),
        7..=16 => ("wall-tiles", "2"),
        17..=MOST_TILES => ("wall-tiles", "3"),
        _ => ("wall-overview", "1"),
    };
    html! { <ul class={classes!("wall-seats", "plain", "wall-fit", layout, class)} data-columns={columns}>{ for entries }</ul> }
}
