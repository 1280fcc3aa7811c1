//! `#/`: the player's next event, a door to each game, and three tools.

use chaos_rules::{
    link::{Date, Planned},
    log::Slot,
};
use serde::{Deserialize, Serialize};

use crate::{
    kit::{menu::device_settings, offline},
    prelude::*,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Sheet {
    Menu,
}

impl Sheets for Sheet {}

#[component]
pub fn Home(route: &Route) -> Html {
    use_ready(true);
    use_signal(&library().signs);
    // Updating reloads, which would lose play that only this page holds.
    let can_update = shell::update_is_waiting() && library().trouble().is_none_or(|trouble| trouble.is_safe);
    let address: String = format!("#{}", route::path()).chars().take(41).collect();
    let (diary, now) = (DIARY.get(), shell::now());
    html! {
        <main id="home" class="home">
            <header>
                <h1>{ "Chaos " }<span>{ "Companion" }</span></h1>
                <p>{ t!("home-purpose") }</p>
                { menu_button(Sheet::Menu) }
            </header>
            if route.page == Page::Unknown {
                { alert(&t!("home-no-page", address)) }
            }
            if can_update {
                { button("button primary", &t!("home-update"), tapped(shell::update)) }
            }
            { diary.next(now, formats::at_the_venue(Date::Instant(now)).at()).map(next_event) }
            for slot in company::SLOTS.into_iter().filter(|slot| !joining(*slot).text().is_empty()) {
                <a class="button primary" data-look={slot.key()} href={company::joined_address(slot)}>
                    { with_icon("people", &t!("home-joined", slot = slot.key())) }
                </a>
            }
            <div class="doors">{ mission_door() }{ council_door() }</div>
            <nav class="tiles" aria-label={t!("home-more")}>
                { link_item("scan", &t!("home-scan"), Page::Scan.address()) }
                { link_item("clock", &t!("common-history"), Page::History.address()) }
                { link_item("trophy", &t!("home-run-event"), Page::Organise.address()) }
            </nav>
            <p id="offline" class={classes!("sign", offline::is_ready().then_some("ready"))} role="status">{ offline::status() }</p>
            { route.sheet().map(|Sheet::Menu| menu()) }
        </main>
    }
}

fn menu() -> Html {
    let items = html! {
        <div class="tiles">
            { link_item("book", &t!("home-about"), Page::About.address()) }
            { link_item("code", &t!("owner-title"), Page::Owner.address()) }
            if shell::can_install() {
                { item("download", &t!("home-install"), tapped(shell::install)) }
            }
        </div>
    };
    panel(&t!("common-menu"), &[items, device_settings(Html::default()), hint(&t!("home-unofficial"))])
}

fn next_event(Planned { link, event, occasion, is_council, .. }: &Planned) -> Html {
    // A round's code has no rulings to judge a fleet by.
    let fleet = owner::fleet_line(event).filter(|_| !is_council && event.round.is_none());
    let when = occasion.date.map(formats::occasion_date).or_else(|| event.pairing().first().map(word));
    let heading = [t!("home-your-event")].into_iter().chain(when);
    let forgotten = link.clone();
    let forget = tapped(move || {
        let mut diary = DIARY.get();
        diary.forget(&forgotten);
        DIARY.set(&diary);
    });
    html! {
        <div class="next-event">
            <a href={link.clone()}>
                <span class="eyebrow">{ heading.collect::<Vec<_>>().join(" · ") }</span>{ " " }
                <strong>{ fitted(&word(&event.title())) }</strong>
                if let Some((is_fine, line)) = fleet {
                    { " " }<span class="fleet-line">{ with_icon(if is_fine { "check" } else { "warning" }, &word(&line)) }</span>
                }
            </a>
            { icon_button("close", &t!("home-forget-event"), forget) }
        </div>
    }
}

fn door(slot: Slot, eyebrow: &str, name: &str, art: Html, tools: Html) -> Html {
    let cue = match library().live_games().into_iter().find(|(own, _)| *own == slot) {
        None => t!("home-play"),
        Some((_, game)) => {
            let lead = if game.finished { t!("home-last-game") } else { t!("home-continue") };
            // Format 1 stored its status in English, and a game gets a new one when it is played or listed.
            if game.facts { format!("{lead} · {}", word(&game.status)) } else { lead }
        }
    };
    html! {
        <div class="doorway" data-look={slot.key()}>
            <a class="door" href={route::address_of(slot)}>
                <svg viewBox="0 0 160 140" aria-hidden="true">{ art }</svg>
                <span class="eyebrow">{ eyebrow }</span>{ " " }<strong>{ name }</strong>{ " " }
                <span id={format!("{}-status", slot.key())} class="cue">{ cue }</span>
            </a>
            { tools }
        </div>
    }
}

fn mission_door() -> Html {
    let art = html! {
        <>
            for (class, radius) in [("u4", "106"), ("u3", "80"), ("u2", "54"), ("u1", "28")] {
                <circle {class} cx="130" cy="70" r={radius} />
            }
            <path class="trail" d="M14 132C50 130 70 112 96 84" />
            <path class="ship" d="M116 62l-10 30-6-12-13-4z" />
        </>
    };
    let tools = html! {
        <div class="door-tools">
            { link("", t!("home-fleets").into(), Page::Fleet.address()) }
            { link("", t!("home-quick-score").into(), Page::QuickScore.address()) }
        </div>
    };
    door(Slot::Mission, "Star Trek: Attack Wing", "Chronological Chaos", art, tools)
}

fn council_door() -> Html {
    let art = html! {
        <>
            <circle class="track" cx="104" cy="70" r="58" pathLength="60" />
            <path class="sand" d="M91 50h26c-4 9-12 12-13 20-1-8-9-11-13-20zM86 102c6-3 13-6 18-13 5 7 12 10 18 13z" />
            <path class="glass" d="M80 36h48M80 104h48M85 36c0 22 17 24 17 34s-17 12-17 34M123 36c0 22-17 24-17 34s17 12 17 34" />
        </>
    };
    door(Slot::Council, &t!("home-council-of"), "Chaos and Breaking Point", art, Html::default())
}
