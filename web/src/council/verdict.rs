//! Containment or failure, which fills the screen and then stands over the chores.

use chaos_rules::council::{Action, Chaos, Council, Outcome, Outlook, Step};

use crate::{
    council::{LiveEvening, Sheet, chores, pledges::house_chip},
    prelude::*,
};

const RAYS: &str = "M100 2v8M100 190v8M2 100h8M190 100h8M31 31l5 5M164 164l5 5M31 169l5-5M164 36l5-5";
const SHARDS: &str = "M84 20a82 82 0 00-58 44l17 6 9-13 14-4 7-11 14-2zM118 12l-5 21 16 3 8 12 15 5 7 14 22-5a88 88 0 00-63-50z\
    M190 88l-24 5 3 15-8 12-1 15 19 13a90 90 0 0011-60zM158 166l-14-17-12 10-15 1-12 8 3 21a88 88 0 0050-23z\
    M80 186l6-21-15-5-9-12-13-7-19 13a88 88 0 0050 32zM14 128l22-6-3-14 4-12-1-12-20-4a86 86 0 00-2 48z";
const FISSURES: &str = "M100 56l4-16-7-12 5-26M138 76l17 2 14-5 26-1M134 132l16 8 8 12 20 14\
    M96 146l-3 14 4 13-5 25M60 122l-14 9-12 1-26 16M62 78l-13-2-12 2L6 66";

pub fn view(table: &LiveEvening, council: &Council, outcome: Outcome, outlook: &Outlook) -> Html {
    let next = table.next_step().unwrap_or(Action::Resolve);
    let decree = decree(table, council, outcome, outlook);
    let (class, chores) = match council.step {
        Step::Review | Step::Verdict => ("judgement", Html::default()),
        Step::Pay | Step::Board | Step::Again => ("spread chores", chores::view(table, council, outcome)),
    };
    let onward = match next {
        Action::GoTo { step: Step::Pay } if outcome.contained => t!("evening-to-rewards"),
        Action::GoTo { step: Step::Pay } => t!("evening-to-pay"),
        Action::GoTo { .. } => t!("evening-to-board"),
        _ if table.chaos_after_reset() == Chaos::MAX => t!("evening-flip"),
        _ => t!("evening-back-to-game"),
    };
    let top = html! {
        <header class="bar">
            <h1 class="eyebrow">{ t!("sitting-council", number = table.past.len() + 1) }</h1>
            { button("button quiet", &t!("evening-correct-pledge"), table.tap(Action::GoTo { step: Step::Review })) }
            { menu_button(Sheet::Menu) }
        </header>
    };
    let dock = [
        company::late(table),
        refusal(table),
        undo_row(table, button("button primary", &onward, table.tap(next))),
    ];
    html! {
        <div class={if outcome.contained { "mood held-back" } else { "mood broke-loose" }}>
            { screen(class, top, &[decree, chores], &dock) }
        </div>
    }
}

pub fn decree(table: &LiveEvening, council: &Council, outcome: Outcome, outlook: &Outlook) -> Html {
    let Outlook { total, threshold, needed, .. } = *outlook;
    let score = if needed > 0 {
        t!("evening-failed-by", total, threshold, needed)
    } else {
        t!("evening-contained-with", total, threshold, left = council.left.map_or(0, |left| left.get()))
    };
    let givers = table.seats().filter(|house| council.points(*house) > 0);
    html! {
        <section class="decree">
            { sigil(outcome) }
            <div class="decree-words">
                <h2>
                    <small>{ word(&outcome.sector.name()) }</small>{ " " }
                    <b>{ if outcome.contained { t!("evening-verdict-contained") } else { t!("evening-verdict-severe") } }</b>
                </h2>
                <p class="decree-score">{ score }</p>
                { containment_bar(&table.givers(council), threshold) }
                <p class="decree-givers">{ for givers.map(|house| house_chip(table, house)) }</p>
                <p class="decree-stake">{ word(&outcome.sequel()) }</p>
            </div>
        </section>
    }
}

/// The sector's sign, in a ring that holds or one that bursts.
fn sigil(outcome: Outcome) -> Html {
    html! {
        <div class="sigil">
            if outcome.contained {
                <svg class="ward" viewBox="0 0 200 200" aria-hidden="true">
                    <circle cx="100" cy="100" r="84" />
                    <circle class="stones" cx="100" cy="100" r="72" pathLength="120" />
                    <circle cx="100" cy="100" r="60" />
                    <path d={RAYS} />
                </svg>
            } else {
                <svg class="burst" viewBox="0 0 200 200" aria-hidden="true">
                    <path class="shards" d={SHARDS} />
                    <path d={FISSURES} />
                </svg>
            }
            { sector_icon(outcome.sector) }
        </div>
    }
}
