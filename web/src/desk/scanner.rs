//! The desk's one scanner. A code that is scanned, pasted or opened is shown, and counts only once it is confirmed.

mod card;
mod check_in;

use chaos_rules::{desk::Code, link::Query, refusal::Refusal};

use crate::{
    desk::{LiveDesk, frame, inputs::entry, loose_ends, page, steps},
    kit::camera::Viewfinder,
    prelude::*,
};

/// Whether an address carries a code, or the start of one that was cut off. Tracking junk is neither.
pub fn is_in(fragment: &str) -> bool {
    Query::parse(fragment).map_or(true, |query| query.is_sealed() || query.text("winner").is_some())
}

fn read(text: &str) -> Result<Code, Refusal> {
    Code::read(text, &shell::app_address())
}

/// The desk when a card's or a player's link opens it.
pub fn screen(desk: &LiveDesk, link: &str) -> Html {
    let code = read(link);
    let (title, then) = match code {
        Ok(Code::Player(_)) => (t!("checkin-title"), Page::DeskPlayers),
        _ => (t!("result-card"), Page::Desk),
    };
    let leave = Callback::from(move |_: Message| page::show(then));
    let body = match code {
        _ if !desk.is_saved() => html! { <>{ unreadable(desk) }{ alert(&t!("checkin-no-desk")) }</> },
        Ok(code) => review(desk, &code, &leave),
        Err(refusal) => alert(&word(&refusal.reason)),
    };
    let leave = button("button", &t!("checkin-go-to-desk"), tapped(move || page::show(then)));
    crate::kit::widgets::screen("desk narrow", titled(&title), &[body], &[leave])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub camera: bool,
}

#[derive(Default)]
enum Stage {
    #[default]
    Waiting,
    Reviewing(Box<Code>),
    /// What the last code did.
    Done(Message),
    /// Why the last code was of no use. That needs no answer, so the camera goes on looking.
    Missed(Message),
}

/// Takes one code after another.
#[component]
pub fn Scanner(Props { desk, camera }: &Props) -> Html {
    use_language();
    let stage = use_state(Stage::default);
    let (scanned, pasted, finished, skipped) =
        (stage.setter(), stage.setter(), stage.setter(), stage.setter());
    let found = Callback::from(move |text: String| {
        shell::announce(&t!("checkin-code-read"));
        scanned.set(match read(&text) {
            Ok(code) => Stage::Reviewing(code.into()),
            Err(refusal) => Stage::Missed(refusal.reason),
        });
    });
    let paste = move |text: String| read(&text).map(|code| pasted.set(Stage::Reviewing(code.into())));
    let done = Callback::from(move |words| finished.set(Stage::Done(words)));
    let skip = desk.on(move |desk| {
        desk.refuse(None);
        skipped.set(Stage::Waiting);
    });
    let remark = match &*stage {
        Stage::Done(words) => good_news(words),
        Stage::Missed(cause) => alert(&word(cause)),
        _ => html! { <p class="note">{ t!("checkin-how") }</p> },
    };
    html! {
        <div class="stack desk-scanner">
            if *camera {
                <Viewfinder paused={matches!(*stage, Stage::Reviewing(_))} {found}
                    instead={t!("checkin-no-camera")} />
            }
            if let Stage::Reviewing(code) = &*stage {
                { review(desk, code, &done) }
                { button("button", &if matches!(**code, Code::Card(_)) { t!("checkin-skip-card") } else { t!("checkin-skip-code") }, skip) }
            } else {
                <div class="last-code">{ remark }</div>
                { progress(desk) }
                { entry("code-link", &t!("checkin-link"), &t!("checkin-read"), paste) }
            }
        </div>
    }
}

/// `done` is told in words what the code did.
fn review(desk: &LiveDesk, code: &Code, done: &Callback<Message>) -> Html {
    let (desk, done) = (desk.clone(), done.clone());
    match code.clone() {
        Code::Card(card) => {
            // A table that was chosen for one card is not the next one's.
            let key = card.link("");
            html! { <><card::Review {key} {desk} {card} {done} /></> }
        }
        Code::Player(player) => html! { <check_in::Review {desk} {player} {done} /> },
    }
}

/// How far the queue has got, or the evening's next step once it is through.
fn progress(desk: &LiveDesk) -> Html {
    let (count, all, words) = match desk.latest_round() {
        Some((number, round)) if round.is_complete() => {
            return html! { <>{ hint(&t!("checkin-all-results", round = number)) }{ steps::next(desk) }{ loose_ends::absent(desk) }</> };
        }
        Some((number, round)) => {
            let (count, all) = (round.results_in(), round.tables.len());
            (count, all, t!("checkin-results", round = number, count, all))
        }
        None => {
            let count = desk.checked_in();
            let all = count + desk.awaited().len();
            (count, all, t!("checkin-arrivals", count, all))
        }
    };
    html! {
        if all > 0 {
            <div class="queue">{ hint(&words) }{ frame::progress(count, all) }</div>
        }
    }
}

fn good_news(words: &Message) -> Html {
    html! { <p class="note good" role="status">{ icon("check") }<span>{ word(words) }</span></p> }
}
