//! `#/standings`: an event's standings or a season's table, out of a link. It stores nothing.

use chaos_rules::{
    desk::{Ranking, Scope},
    text::counted,
};
use kit::{
    Route,
    ranking::{day_and_place, podium, table},
    route::HOME,
    shell, use_ready,
    widgets::{hint, icon, link, screen},
};
use yew::prelude::*;

#[component]
pub fn Standings(route: &Route) -> Html {
    use_ready(true);
    let read = use_memo(route.fragment.clone(), |fragment| Ranking::read(fragment));
    let body = match &*read {
        Ok(ranking) => report(ranking),
        Err(refusal) => unread(&refusal.message),
    };
    screen("posted-standings", Html::default(), &[body], &[])
}

fn report(ranking: &Ranking) -> Html {
    let mut facts = day_and_place(&ranking.occasion);
    facts.push(counted(ranking.rows.len(), "player"));
    if let Scope::Final(rounds) = ranking.scope {
        facts.push(counted(rounds, "round"));
    }
    html! {
        <>
            <header>
                <p class="eyebrow">{ ranking.scope.heading() }</p>
                <h1 dir="auto">{ &*ranking.title }</h1>
                <p class="hint">
                    for (at, fact) in facts.iter().enumerate() {
                        <>{ if at > 0 { " · " } else { "" } }<bdi>{ fact }</bdi></>
                    }
                </p>
            </header>
            <div class="posted-tables">
                { podium(ranking) }
                <div class="stack">
                    { table(ranking, &ranking.rows) }
                    { hint(ranking.order_in_words()) }
                    if let Scope::Season { events, .. } = &ranking.scope {
                        <section class="card">
                            <h2>{ "What counts" }</h2>
                            { hint("Every result of these events is added up, and a bye is a win.") }
                            <ol>for event in events { <li><bdi>{ &**event }</bdi></li> }</ol>
                        </section>
                    }
                </div>
            </div>
            <footer>
                { hint("This is a report by whoever made the link, as things stood then. It does not update, and nothing is stored on your device.") }
                { way_out() }
            </footer>
        </>
    }
}

fn unread(cause: &str) -> Html {
    html! {
        <div class="blank-page">
            <span class="blank-seal">{ icon("trophy") }</span>
            <h1>{ "These standings cannot be shown" }</h1>
            <p role="alert">{ cause }</p>
            { way_out() }
        </div>
    }
}

/// A frame has no Back, so there the standings stay where they are.
fn way_out() -> Html {
    html! {
        if !shell::is_framed() {
            { link("button", "Open Chaos Companion".into(), HOME) }
        }
    }
}
