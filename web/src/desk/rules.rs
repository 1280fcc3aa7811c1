//! The mission's rules at the desk, and the questions that they leave to the organiser.

use chaos_rules::mission::Settings;

use crate::{
    desk::LiveDesk,
    prelude::*,
    sections::{Load, Section},
};

/// A sheet, so that the desk keeps its round, its search and its place on the page.
pub fn sheet(desk: &LiveDesk, route: &Route) -> Html {
    let (page, settings) = (Page::MissionRules, desk.plan().settings);
    Section::of(page).load();
    let rules = match Section::of(page).state() {
        Load::Ready(view) => {
            html! { <div class="rules-at-desk">{ view(Route { page, ..route.clone() }) }</div> }
        }
        _ => link("button", t!("common-rules").into(), page.address()),
    };
    let answers: Vec<String> = settings.answers().iter().map(word).collect();
    let answers = settings.has_answers().then(|| card(&t!("desk-questions"), &[bullets("", &answers)]));
    panel(&t!("common-rules"), &[answers.unwrap_or_default(), rules])
}

pub fn questions(settings: Settings, change: &Callback<Settings>) -> Html {
    let question = |label: String, given: Option<bool>, set: fn(&mut Settings, Option<bool>)| {
        let answers = [(t!("desk-yes"), Some(true)), (t!("desk-no"), Some(false)), (t!("desk-ask-me"), None)];
        let option = |(label, answer): (String, _)| {
            let choose = part(&settings, change, set);
            let onclick = tapped(move || {
                if answer != given {
                    choose(answer);
                }
            });
            choice(&label, answer == given, onclick)
        };
        choices(&label, answers.map(option))
    };
    let fields = [
        hint(&t!("desk-questions-hint")),
        question(t!("desk-ask-bump"), settings.bump, |it, answer| it.bump = answer),
        question(t!("desk-ask-keep-locks"), settings.keep_locks, |it, answer| it.keep_locks = answer),
        question(t!("desk-ask-obstacles"), settings.obstacles, |it, answer| it.obstacles = answer),
    ];
    folded(&t!("desk-questions"), &fields)
}
