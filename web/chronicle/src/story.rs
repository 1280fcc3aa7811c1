//! A mission's story: `#/story`, with `id` for a stored game. It only looks.

mod chart;
mod plot;
mod poster;

use std::rc::Rc;

use chaos_rules::{
    link::Query,
    log::{Kind, Slot},
    mission::{
        Mission, Side, Stage,
        story::{self, Deed, Voyage},
    },
    text::counted,
};
use kit::{
    Route,
    panel::open,
    route::LobbyPage,
    shell,
    storage::{find_game, find_live, stored_game},
    use_loaded,
    widgets::{alert, button, hint, icon, link, screen, title_bar},
};
use yew::prelude::*;

use crate::picture::{self, Sheet};

const LONG_HEADLINE: usize = 28;

/// The story, and what stands over it on the screen and in the picture.
struct Told {
    story: story::Story,
    /// The event, if any, and the date.
    occasion: String,
    headline: String,
    winner: Option<Side>,
    /// How it ended, or how it stands.
    state: String,
    is_deleted: bool,
}

#[component]
pub fn Story(route: &Route) -> Html {
    let id = Query::parse(&route.fragment).unwrap_or_default().text("id").map(String::from);
    let loaded = use_loaded(id, load);
    let top = title_bar("The story", Html::default());
    let told = match &*loaded {
        None => return Html::default(),
        Some(Err(cause)) => return screen("narrow", top, &[untold(cause)], &[]),
        Some(Ok(told)) => Rc::clone(told),
    };
    let has_begun = told.story.mission.stage != Stage::SettingUp;
    let body = html! {
        <>
            { masthead(&told) }
            if has_begun {
                <section class="card saga-race">
                    <h2>{ "The race through the universes" }</h2>
                    { plot::view(&told.story) }
                </section>
                <section class="card saga-turns">
                    <h2>{ "How it went" }</h2>
                    for sentence in told.story.sentences() {
                        <p>{ sentence }</p>
                    }
                </section>
                <div class="columns">{ for Side::BOTH.map(|side| fleet(&told.story, side)) }</div>
            }
        </>
    };
    let share = has_begun.then(|| button("button primary", "Share picture", open(picture::PANEL)));
    html! {
        <>
            { screen("saga", top, &[body], share.as_slice()) }
            if has_begun && route.panel == picture::PANEL {
                { sheet(told) }
            }
        </>
    }
}

async fn load(id: Option<String>) -> Result<Rc<Told>, String> {
    let listed = match &id {
        Some(id) => find_game(id).await.ok_or("That game is not on this device.")?,
        None => find_live(Slot::Mission).await.ok_or("No mission has been played on this device yet.")?,
    };
    if listed.kind() != Some(Kind::Mission) {
        return Err("That is not a mission, so it has no race to tell.".into());
    }
    let game = stored_game::<Mission>(&listed.id).await.ok_or("Storage did not answer.")?;
    let game = game.map_err(|cause| format!("{cause} It is left untouched, and History can export it."))?;
    let (story, mission) = (story::Story::of(&game), game.state());
    let date = shell::date_and_time(game.last_played() as f64);
    let winner = mission.outcome.as_ref().and_then(|outcome| outcome.score.winner);
    let state = match (&mission.outcome, story.length()) {
        (Some(_), _) if winner.is_none() => "Over, but the winner is not settled".into(),
        (Some(_), _) if mission.awaits_confirmed_skills() => "If the Captain Skills are confirmed".into(),
        (Some(outcome), Some(length)) => format!("{} · {length}", outcome.ending.words()),
        (Some(outcome), None) => outcome.ending.words().into(),
        (None, _) if mission.stage == Stage::SettingUp => "This mission has not begun".into(),
        (None, _) => "Not finished: the story so far".into(),
    };
    let [red, blue] = Side::BOTH.map(|side| mission.player(side));
    Ok(Rc::new(Told {
        occasion: mission
            .event
            .as_ref()
            .map_or(date.clone(), |event| format!("{} · {date}", event.heading())),
        headline: winner.map_or(format!("{red} v {blue}"), |side| format!("{} wins", [&red, &blue][side])),
        winner,
        state,
        is_deleted: listed.deleted,
        story,
    }))
}

fn untold(cause: &str) -> Html {
    html! {
        <div class="blank-page">
            <span class="blank-seal">{ icon("universe-0") }</span>
            <h2>{ "No story to tell" }</h2>
            { alert(cause) }
            { link("button", "History".into(), LobbyPage::History.address()) }
        </div>
    }
}

fn masthead(told: &Told) -> Html {
    let outcome = told.story.mission.outcome.as_ref();
    html! {
        <div class={classes!("saga-head", told.winner.map(Side::word))}>
            <p class="eyebrow">{ &told.state }</p>
            <h2 class={classes!((told.headline.chars().count() > LONG_HEADLINE).then_some("saga-long"))}>{ &told.headline }</h2>
            if let Some(outcome) = outcome {
                <p>{ outcome.score.ruling() }</p>
            }
            { hint(&told.occasion) }
            if told.is_deleted {
                { hint("This game was deleted. History can bring it back for a day.") }
            }
        </div>
    }
}

fn fleet(story: &story::Story, side: Side) -> Html {
    let mission = &story.mission;
    let points = mission.outcome.as_ref().and_then(|outcome| outcome.score.fleet_points[side]);
    html! {
        <section class={classes!("card", "saga-fleet", side.word())}>
            <header>
                <h2>{ icon(side.word()) }<span>{ mission.player(side) }</span></h2>
                if let Some(points) = points {
                    <p><b>{ points.to_string() }</b>{ " Fleet Points" }</p>
                }
            </header>
            <ul>
                for voyage in story.voyages.iter().filter(|voyage| voyage.ship.side == side) {
                    { ship(story, voyage) }
                }
            </ul>
        </section>
    }
}

/// The chart's line, in words.
fn ship(story: &story::Story, voyage: &Voyage) -> Html {
    let held = counted(voyage.to.get().into(), "token");
    let when = |deed| story.moments_of(voyage.ship).find(|moment| moment.deed == deed)?.when;
    let last_pass = voyage.to.anomaly().and_then(|anomaly| Some((anomaly, when(Deed::Passed(anomaly))?)));
    let fate = match (voyage.is_lost, when(Deed::Lost), last_pass) {
        (true, Some(when), _) => format!("Destroyed {when}, with {held}"),
        (true, None, _) => format!("Destroyed, with {held}"),
        (false, _, Some((anomaly, when))) => format!("{held}: passed the {} {when}", anomaly.name()),
        (false, _, None) => held,
    };
    let emblem = if voyage.is_lost { "close".into() } else { format!("universe-{}", voyage.to) };
    html! {
        <li class={if voyage.is_lost { "saga-lost".into() } else { format!("u{}", voyage.to) }}>
            { icon(&emblem) }
            <p><b>{ story.mission.ship_name(voyage.ship) }</b><small>{ fate }</small></p>
        </li>
    }
}

fn sheet(told: Rc<Told>) -> Html {
    let description = format!("{}. {}", told.headline, told.story.sentences().join(" "));
    let poster = poster::Poster::of(told);
    let height = poster.height();
    let paint = Callback::from(move |picture| poster.paint(&picture));
    html! { <Sheet look="mission" file_name="chronological-chaos.png" {description} {height} {paint} /> }
}
