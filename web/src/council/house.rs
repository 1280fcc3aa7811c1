//! A House's own phone, and a screen that only watches.

mod pledging;

use chaos_rules::{
    council::{Council, Evening, House, Look, Step},
    log::{Seat, Slot},
};

use crate::{
    council::{
        LiveEvening, chores,
        dial::dial,
        effects,
        hourglass::{glass, reading, stakes, urgency},
        past,
        pledges::who,
        sitting::breaking_point,
        tv, verdict,
    },
    phones::{Guest, Joins, menu::Sheet, out_of_touch, touch_line},
    prelude::*,
};

impl Joins for Evening {
    const SLOT: Slot = Slot::Council;

    fn stand_in() -> Self {
        Self::default().next_evening()
    }

    fn badge(seat: Seat) -> (&'static str, Html) {
        let look = Look::clamped(seat.into());
        (colour(look), emblem(look))
    }

    fn screen(guest: Guest<Self>) -> Html {
        match guest.seat.and_then(|seat| guest.table.house_at(seat)) {
            Some(house) => own_phone(&guest, house),
            None => html! {
                <>{ out_of_touch(&guest) }{ tv::view(&guest.table) }<nav class="watching">{ menu_button(Sheet::Guest) }</nav></>
            },
        }
    }
}

fn own_phone(guest: &Guest<Evening>, house: House) -> Html {
    let (table, facts) = (&guest.table, guest.joined.facts());
    let council = table.council.as_ref();
    let (class, body, action) = match council.zip(table.clock) {
        _ if table.setting_up => (None, waiting(table, &t!("house-waits")), Html::default()),
        _ if table.over => {
            let chronicle =
                link("button primary", t!("evening-read-chronicle").into(), &past::chronicle(table));
            (None, past::nightfall(table), chronicle)
        }
        None => (None, between(table, house), Html::default()),
        Some((council, _)) if council.closed => closed(table, council, house),
        Some((council, clock)) => {
            let floor = match council.sector {
                Some(sector) => html! { <pledging::Pledges table={table.clone()} {house} {sector} /> },
                None => breaking_point(table),
            };
            let sand = html! { <div class="sand-bar">{ glass(clock) }{ reading(table, council, clock, false) }{ stakes(council.sector) }</div> };
            (urgency(clock), html! { <>{ sand }{ floor }</> }, pledging::take_back(table, council, house))
        }
    };
    let late = facts.pending.iter().filter(|(_, is_late)| *is_late).map(|(line, _)| line);
    let remark = match (late.clone().next(), council.filter(|it| !it.closed).and(table.clock)) {
        (Some(_), _) => t!("house-late", lines = Message::and(late)),
        (_, Some(clock)) if clock.is_up() => t!("house-time-up"),
        _ => String::new(),
    };
    let has_heading = council.is_some_and(|council| !council.closed);
    html! {
        <div class={classes!("screen", "own-phone", "many-hands", class, (!facts.is_in_touch).then_some("stale"))}>
            // Being out of touch takes the band's place, so that no pledge moves.
            <header class={classes!("house-band", colour(table.look(house)))}>
                if facts.is_in_touch {
                    { who(table.look(house), &name_of(table, house), council.map_or(0, |it| it.points(house)), None) }
                }
                { out_of_touch(guest) }
                { menu_button(Sheet::Guest) }
            </header>
            <main class="body">
                if !has_heading {
                    <h1 class="unseen">{ name_of(table, house) }</h1>
                }
                { body }
            </main>
            <footer class="dock">{ notice(table, &remark) }<div class="undo-row">{ action }{ touch_line(guest) }</div></footer>
        </div>
    }
}

fn waiting(table: &LiveEvening, words: &str) -> Html {
    html! { <div class="house-waits"><div class="track-dial">{ dial(table.chaos) }</div><p>{ words }</p></div> }
}

fn between(table: &LiveEvening, house: House) -> Html {
    let last = table.past.last().filter(|record| record.council.pledges_of(house).next().is_some());
    let gave = last.map(|record| {
        let (number, gifts) = (table.past.len(), record.council.gifts(house));
        match record.council.reward(house) {
            Some(reward) => t!("house-paid-and-took", number, gifts, reward = reward.name()),
            None if record.outcome.rewards(&record.council, house) => {
                t!("house-paid-and-earned", number, gifts)
            }
            None => t!("house-paid", number, gifts),
        }
    });
    html! { <>{ waiting(table, &gave.unwrap_or_else(|| t!("house-play-on"))) }{ effects::view(table) }</> }
}

fn closed(table: &LiveEvening, council: &Council, house: House) -> (Option<&'static str>, Html, Html) {
    let Some((outcome, outlook)) = table.outcome().zip(table.outlook()) else { return Default::default() };
    let has_given = council.pledges_of(house).next().is_some();
    let gifts = if has_given { word(&council.gifts(house)) } else { t!("sitting-nothing-given") };
    if council.step == Step::Review {
        let body = html! {
            <div class="house-waits">
                <h2>{ t!("tv-count") }</h2>
                <p>{ t!("sitting-points-of", total = outlook.total, most = outlook.threshold) }</p>
                { containment_bar(&table.givers(council), outlook.threshold) }
                { card(&t!("house-you-pledged"), &[html! { <p>{ gifts }</p> }]) }
            </div>
        };
        return (None, body, Html::default());
    }
    let steps: Vec<_> = outcome.checklist(table.settings).iter().map(word).collect();
    let body = html! {
        <>
            { verdict::decree(table, council, outcome, &outlook) }
            if has_given {
                <section class="chore">
                    <h2>{ if outcome.rewards(council, house) { t!("evening-pay-and-choose") } else { t!("evening-pay") } }</h2>
                    { chores::due(table, council, outcome, house) }
                </section>
            }
            <section class="chore"><h2>{ t!("evening-on-board") }</h2>{ bullets("chore-list", &steps) }</section>
        </>
    };
    (Some(if outcome.contained { "chores held-back" } else { "chores broke-loose" }), body, Html::default())
}
