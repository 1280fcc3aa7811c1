//! A mission's story: `#/story`, with `id` for a stored game. It only looks.

mod chart;
mod plot;
mod poster;

use std::rc::Rc;

use chaos_rules::{
    log::{Kind, Slot},
    mission::{
        Mission, Side, Stage,
        story::{self, Voyage},
    },
};

use crate::{
    prelude::*,
    reports::{
        Sheet,
        picture::{self, Preview},
    },
};

/// The story, and what stands over it on the screen and in the picture.
struct Told {
    story: story::Story,
    is_deleted: bool,
}

impl Told {
    fn winner(&self) -> Option<Side> {
        self.story.mission.winner()
    }

    fn headline(&self) -> String {
        let mission = &self.story.mission;
        match self.winner() {
            Some(side) => t!("result-wins", player = mission.player(side)),
            None => word(&mission.versus()),
        }
    }

    /// How it ended, or how it stands.
    fn state(&self) -> String {
        let mission = &self.story.mission;
        match &mission.outcome {
            Some(_) if mission.awaits_confirmed_skills() => t!("story-awaits-skills"),
            Some(_) if self.winner().is_none() => t!("story-unsettled"),
            Some(outcome) => {
                word(&Message::joined(" · ", [outcome.words()].into_iter().chain(self.story.length())))
            }
            None if mission.stage == Stage::SettingUp => t!("story-setting-up"),
            None => t!("story-so-far"),
        }
    }

    /// The event, if any, and the date.
    fn occasion(&self) -> String {
        let date = formats::date_and_time(self.story.date);
        match &self.story.mission.event {
            Some(event) => format!("{} · {date}", word(&event.heading())),
            None => date,
        }
    }
}

#[component]
pub fn Story(route: &Route) -> Html {
    let loaded = use_loaded(stored_id(), load);
    let top = titled(&t!("story-title"));
    let told = match &*loaded {
        None => return Html::default(),
        Some(Err(cause)) => return screen("narrow", top, &[untold(&word(cause))], &[]),
        Some(Ok(told)) => Rc::clone(told),
    };
    let has_begun = told.story.mission.stage != Stage::SettingUp;
    let body = html! {
        <>
            { masthead(&told) }
            if has_begun {
                <section class="card saga-race">
                    <h2>{ t!("story-race") }</h2>
                    { plot::view(&told.story) }
                </section>
                <section class="card saga-turns">
                    <h2>{ t!("story-how-it-went") }</h2>
                    for sentence in told.story.sentences() {
                        <p>{ word(&sentence) }</p>
                    }
                </section>
                <div class="columns">{ for Side::BOTH.map(|side| fleet(&told.story, side)) }</div>
            }
        </>
    };
    let share = has_begun.then(picture::button);
    html! {
        <>
            { screen("saga", top, &[body], share.as_slice()) }
            if has_begun && route.sheet() == Some(Sheet::Picture) {
                { sheet(told) }
            }
        </>
    }
}

async fn load(id: Option<String>) -> Result<Rc<Told>, Message> {
    let listed = match &id {
        Some(id) => library().find(id).await.map_err(unanswered)?.ok_or_else(|| say!("kit-not-on-device"))?,
        None => library()
            .find_live(Slot::Mission)
            .await
            .map_err(unanswered)?
            .ok_or_else(|| say!("story-no-mission"))?,
    };
    if listed.kind() != Some(Kind::Mission) {
        return Err(say!("story-not-a-mission"));
    }
    let game = stored_game::<Mission>(&listed.id)
        .await
        .map_err(unanswered)?
        .map_err(|cause| say!("story-unreadable", cause))?;
    Ok(Rc::new(Told { story: story::Story::of(&game), is_deleted: listed.deleted }))
}

fn untold(cause: &str) -> Html {
    let history = link("button", t!("common-history").into(), Page::History.address());
    super::blank_page("universe-0", &t!("story-none"), &[alert(cause), history])
}

fn masthead(told: &Told) -> Html {
    let outcome = told.story.mission.outcome.as_ref();
    html! {
        <div class={classes!("saga-head", told.winner().map(Side::word))}>
            <p class="eyebrow">{ told.state() }</p>
            <h2>{ fitted(&told.headline()) }</h2>
            if let Some(outcome) = outcome {
                <p>{ word(&outcome.score.ruling()) }</p>
            }
            { hint(&told.occasion()) }
            if told.is_deleted {
                { hint(&t!("story-deleted")) }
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
                <h2>{ icon(side.word()) }{ fitted(&word(&mission.player(side))) }</h2>
                if let Some(points) = points {
                    <p><b>{ points.to_string() }</b>{ " " }{ t!("story-fleet-points") }</p>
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
    let emblem = if voyage.is_lost { "close".into() } else { format!("universe-{}", voyage.to) };
    html! {
        <li class={if voyage.is_lost { "saga-lost".into() } else { format!("u{}", voyage.to) }}>
            { icon(&emblem) }
            <p><b>{ fitted(&word(&story.mission.ship_name(voyage.ship))) }</b><small>{ word(&story.fate(voyage)) }</small></p>
        </li>
    }
}

fn sheet(told: Rc<Told>) -> Html {
    let description = format!("{}. {}", told.headline(), word(&Message::joined(" ", told.story.sentences())));
    let poster = poster::Poster::of(told);
    let height = poster.height();
    let paint = Callback::from(move |picture| poster.paint(&picture));
    html! { <Preview look="mission" file_name="chronological-chaos.png" {description} {height} {paint} /> }
}
