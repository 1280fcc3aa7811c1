//! The page of a scene that is on show, and the controls under it.

use gloo_timers::callback::Interval;

use super::{
    Page, Scene, standings,
    wall::{is_on_wall, keep_fitted, toggle_full_screen},
};
use crate::prelude::*;

/// Long enough to find a name, or to scan a code.
const PAGE_MS: u32 = 10_000;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub scene: Scene,
    /// During a round: takes whether the standings are wanted in place of the pairings.
    pub choose: Option<Callback<bool>>,
}

#[component]
pub(super) fn Stage(Props { scene, choose }: &Props) -> Html {
    use_language();
    let pages = use_memo((scene.clone(), shell::language()), |(scene, _)| match scene {
        Scene::Welcome(welcome) => welcome.pages(),
        Scene::Seating(seating) => seating.pages(),
        Scene::Standings(ranking) => standings::pages(ranking),
    });
    let (turned_to, is_held, stage) = (use_state(|| 0), use_state(|| false), use_node_ref());
    let count = pages.len().max(1);
    let at = *turned_to % count;
    let turned = turned_to.setter();
    use_effect_with((at, count > 1 && !*is_held), move |&(at, turns)| {
        // A page that someone is scrolling stays put.
        let turn = move || {
            if is_on_wall() {
                turned.set(at + 1);
            }
        };
        let timer = turns.then(|| Interval::new(PAGE_MS, turn));
        || drop(timer)
    });
    let drawn = stage.clone();
    use_effect_with((), move |()| {
        let stop = drawn.cast().and_then(|stage| keep_fitted(&stage));
        || stop.map_or((), |stop| stop())
    });
    let Some(Page { holds, view }) = pages.get(at) else { return Html::default() };
    let turn = |name, label: &str, by: usize| {
        let turned = turned_to.setter();
        Button::new("button square repeats", icon(name), tapped(move || turned.set(at + by)))
            .named(label)
            .view()
    };
    let (held, hold) = (*is_held, is_held.setter());
    let hold = Button::new("button square on-wall", icon("pause"), tapped(move || hold.set(!held)));
    let options = choose.as_ref().map(|choose| {
        let shows_standings = matches!(scene, Scene::Standings(_));
        let option =
            |label: &str, wanted| choice(label, shows_standings == wanted, choose.reform(move |_| wanted));
        group(
            "options",
            &t!("wall-show"),
            &[option(&t!("wall-pairings"), false), option(&t!("desk-standings"), true)],
        )
    });
    html! {
        <>
            <main class="wall-stage" ref={stage}>{ view.clone() }</main>
            <footer class="wall-controls no-print">
                { button("button quiet", &t!("common-back"), tapped(route::back)) }
                { options }
                if count > 1 {
                    <div class="wall-pages" role="group" aria-label={t!("wall-pages")}>
                        <p><b>{ t!("wall-page", page = at + 1, count) }</b>{ " " }<span>{ holds }</span></p>
                        { turn("back", &t!("wall-previous"), count - 1) }
                        { hold.named(&t!("wall-hold")).pressed(held).view() }
                        { turn("next", &t!("wall-following"), 1) }
                    </div>
                }
                { Button::new("button quiet on-wall", t!("wall-full-screen").into(), tapped(toggle_full_screen)).view() }
            </footer>
        </>
    }
}
