//! What an event's page says: its name, date and place, and what is played.

use chaos_rules::{
    council::Evening,
    event::Event,
    fleet::{MAX_FLEET_SP, tournament_format},
    link::{CalendarWords, Invitation, Invites, Occasion, Query},
    mission::Mission,
};

use super::way_in::Offers;
use crate::{
    kit::formats::occasion_date,
    mission::referee,
    prelude::*,
    sections::{Load, Section},
};

/// What only one game has to say.
pub trait Billed {
    const RULES: Page;

    /// Its picture, and the words above the event's name.
    fn art() -> (Html, String);
    fn main_settings(&self) -> Vec<String>;
    /// What players see to before they come.
    fn beforehand(&self, _: &Route) -> Html {
        Html::default()
    }
    /// What stands above its rules in brief.
    fn diagram() -> Html {
        Html::default()
    }
    /// Fills in the players whom this device had last, where the link names none.
    fn seat_regulars(&mut self) {}
}

/// A round's page has the player's `seat`.
pub fn view<R: Billed + Invites>(
    route: &Route,
    invitation: &Invitation<R>,
    query: &Query,
    seat: Option<Html>,
    offers: Offers,
) -> Html {
    let (setup, (art, eyebrow)) = (&invitation.setup, R::art());
    let event = setup.event().cloned().unwrap_or_default();
    // A desk made it, and has yet to seat the player.
    let check_in = (!event.id.is_empty() && event.round.is_none() && !referee::has_checked_in(&event))
        .then(|| link("button", t!("event-check-in").into(), &owner::address_for(Page::Owner, &event)));
    let dock: Vec<Html> = check_in.into_iter().chain(offers.dock).collect();
    let is_in_a_round = seat.is_some();
    html! {
        <div class={classes!("screen", "poster", is_in_a_round.then_some("in-a-round"))}>
            <header class="playbill">
                <svg class="art" viewBox="0 0 500 280" aria-hidden="true">{ art }</svg>
                { icon_button("back", &t!("common-back"), tapped(route::back)) }
                <p class="eyebrow">{ eyebrow }</p>
                <h1>
                    { fitted(&word(&event.title())) }
                    if !event.pairing().is_empty() {
                        { " " }<small>{ worded(&event.pairing()).join(" · ") }</small>
                    }
                </h1>
            </header>
            <main class="body">
                { seat }
                { facts(invitation, query, offers.clock) }
                { offers.cards }
                if !event.note.is_empty() {
                    { card(&t!("event-from-organiser"), &[html! { <p dir="auto">{ &*event.note }</p> }]) }
                }
                if !is_in_a_round {
                    { setup.beforehand(route) }
                }
                <section class="card">
                    <div class="one-line">
                        <h2>{ t!("event-how-to-play") }</h2>
                        { link("aside", t!("event-all-rules").into(), R::RULES.address()) }
                    </div>
                    { R::diagram() }
                    { bullets("", &worded(&R::in_brief())) }
                </section>
                { card(&t!("event-settings"), &[bullets("", &worded(&setup.setting_lines()))]) }
                <p class="hint colophon"><a href={Page::Home.address()}>{ "Chaos Companion" }</a>{ " " }{ t!("event-colophon") }</p>
                <LanguageMenu />
            </main>
            if !dock.is_empty() {
                <footer class="dock">{ for dock }</footer>
            }
        </div>
    }
}

fn facts<R: Billed + Invites>(invitation: &Invitation<R>, query: &Query, clock: Option<String>) -> Html {
    // What is wrong with these keeps nobody from playing.
    let (occasion, faults) = Occasion::read(query);
    let faults: Vec<String> = faults.iter().map(|fault| word(&fault.reason)).collect();
    let fact =
        |icon: Html, words: String, more: Html| html! { <p>{ icon }<span>{ words }</span>{ more }</p> };
    let add =
        button("aside", &t!("event-add-to-calendar"), add_to_calendar(invitation.clone(), occasion.clone()));
    // The date and the place come first, since `web/shell/first-words.ts` has shown them there.
    let facts = [
        occasion.date.map(|date| fact(icon("calendar"), occasion_date(date), add)),
        (!occasion.place.is_empty()).then(|| fact(icon("pin"), occasion.place.to_string(), Html::default())),
        Some(fact(icon("flag"), summary(&invitation.setup), Html::default())),
        invitation
            .setup
            .line_up()
            .map(|players| html! { <p>{ icon("people") }<b>{ word(&players) }</b></p> }),
        clock.map(|clock| fact(icon("clock"), clock, Html::default())),
        (!faults.is_empty()).then(|| html! { <p class="note">{ faults.join(" ") }</p> }),
    ];
    html! { <div class="facts">{ for facts.into_iter().flatten() }</div> }
}

fn add_to_calendar<R: Billed + Invites>(
    invitation: Invitation<R>,
    occasion: Occasion,
) -> Callback<MouseEvent> {
    tapped(move || {
        let event = invitation.setup.event().cloned().unwrap_or_default();
        let [name, title, summary] =
            [word(&event.title()), word(&event.heading()), summary(&invitation.setup)]
                .map(|it| unfenced(&it));
        let words = CalendarWords { title: &title, summary: &summary };
        if let Some(entry) = invitation.calendar(&occasion, &words, &shell::app_address(), shell::now()) {
            shell::download(&format!("{name}.ics"), &entry, "text/calendar");
        }
    })
}

/// What is played, and its main settings.
fn summary<R: Billed + Invites>(setup: &R) -> String {
    [vec![R::NAME.into()], setup.main_settings()].concat().join(" · ")
}

fn worded(messages: &[Message]) -> Vec<String> {
    messages.iter().map(word).collect()
}

impl Billed for Mission {
    const RULES: Page = Page::MissionRules;

    fn art() -> (Html, String) {
        let art = html! {
            <>
                for (class, radius) in [("u1", "196"), ("u2", "144"), ("u3", "92"), ("u4", "42")] {
                    <circle {class} cx="290" cy="70" r={radius} />
                }
                <path class="wake" d="M104 40c42 58 116 76 166 44" />
                <path class="vessel" d="M304 56l-20 38-5-16-16-6z" />
            </>
        };
        (art, "Star Trek: Attack Wing".into())
    }

    fn main_settings(&self) -> Vec<String> {
        let minutes = self.settings.minutes.map(|minutes| t!("event-minutes", minutes));
        vec![format!("{MAX_FLEET_SP} SP"), minutes.unwrap_or_else(|| t!("event-no-time-limit"))]
    }

    fn beforehand(&self, route: &Route) -> Html {
        let event = self.event.clone().unwrap_or_default();
        let mut lines = vec![t!("event-fleet-limit", limit = MAX_FLEET_SP), t!("event-barred-upgrades")];
        lines.extend(event.fleet_rules.lines().iter().map(|ruling| t!("event-ruling", ruling)));
        lines.extend(event.fleet_rules.enforce_format.then(|| worded(&tournament_format()).join(" ")));
        html! { <>{ own_fleet(route, &event) }{ card(&t!("event-restrictions"), &[bullets("", &lines)]) }</> }
    }

    fn seat_regulars(&mut self) {
        owner::at(self.event.as_ref()).take_seat(self);
    }

    fn diagram() -> Html {
        let names = [t!("event-station"), t!("event-derelict"), t!("event-asteroids"), t!("event-debris")];
        html! {
            <ol class="anomaly-order" aria-label={t!("event-anomalies")}>
                for (number, name) in (1..).zip(names) {
                    <li class={format!("u{number}")}>{ icon(&format!("universe-{number}")) }<span>{ name }</span></li>
                }
            </ol>
        }
    }
}

/// The checker loads only for a visitor who has a fleet.
fn own_fleet(route: &Route, event: &Event) -> Html {
    let check = owner::address_for(Page::Fleet, event);
    if owner::at(Some(event)).fleet.is_some() {
        Section::FleetAtEvent.load();
    }
    match Section::FleetAtEvent.state() {
        Load::Ready(view) => view(Route { fragment: check, ..route.clone() }),
        _ => crate::fleet::at_event::unchecked(&check),
    }
}

impl Billed for Evening {
    const RULES: Page = Page::CouncilRules;

    fn art() -> (Html, String) {
        let art = html! {
            <>
                <circle class="halo" cx="280" cy="76" r="104" />
                <circle class="ring" cx="280" cy="76" r="64" pathLength="60" />
                <path class="grains" d="M265 54h30c-4 10-14 14-15 23-1-9-11-13-15-23zM260 112c7-3 14-7 20-15 6 8 13 12 20 15z" />
                <path d="M253 38h54M253 114h54M259 38c0 25 19 27 19 38s-19 13-19 38M301 38c0 25-19 27-19 38s19 13 19 38" />
            </>
        };
        (art, t!("event-council-eyebrow"))
    }

    fn main_settings(&self) -> Vec<String> {
        self.threshold.iter().map(|threshold| t!("event-threshold", threshold)).collect()
    }

    fn seat_regulars(&mut self) {
        if self.houses == Self::default().houses
            && let Some(regulars) = Evening::houses_in(&LAST_COUNCIL.text())
        {
            self.houses = regulars;
        }
    }
}
