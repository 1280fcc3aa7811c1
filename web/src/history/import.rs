//! Reading an exported file. Nothing is stored before the player has seen what it holds.

mod plan;

use std::rc::Rc;

use chaos_rules::log::{MAX_FILE_BYTES, ReadError};
use yew::{platform::spawn_local, prelude::*};

use self::plan::{Line, Pass, Tally, Unfinished, go_through};
use crate::{
    handover::ticket,
    kit::files::{Unread, file_button},
    prelude::*,
};

enum Step {
    Idle,
    Busy { pass: Pass, done: usize, saves: usize },
    Refused(Message),
    Previewing(Rc<Vec<u8>>, Tally),
    Done(Tally),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub imported: Callback<()>,
    /// Stands beside the button that imports.
    pub export: Html,
}

#[component]
pub fn Import(Props { imported, export }: &Props) -> Html {
    use_language();
    let step = use_state(|| Step::Idle);
    let (setter, refresh) = (step.setter(), imported.clone());
    let run = Callback::from(move |(file, pass): (Rc<Vec<u8>>, Pass)| {
        let (step, refresh) = (setter.clone(), refresh.clone());
        step.set(Step::Busy { pass, done: 0, saves: 1 });
        spawn_local(async move {
            let progress = |done, saves| step.set(Step::Busy { pass, done, saves });
            match (go_through(&file, pass, progress).await, pass) {
                (Err(cause), _) => step.set(Step::Refused(cause)),
                (Ok(tally), Pass::Preview) => step.set(Step::Previewing(file, tally)),
                (Ok(tally), Pass::Store) => {
                    step.set(Step::Done(tally));
                    refresh.emit(());
                }
            }
        });
    });
    let (refused, preview) = (step.setter(), run.clone());
    let chosen = Callback::from(move |file| match file {
        Ok(bytes) => preview.emit((Rc::new(bytes), Pass::Preview)),
        Err(Unread::TooLarge) => refused.set(Step::Refused(ReadError::TooLarge.reason())),
        Err(Unread::Unreadable) => refused.set(Step::Refused(say!("kit-file-unreadable"))),
    });
    let outcome = match &*step {
        Step::Idle => Html::default(),
        Step::Busy { pass, done, saves } => return progress(*pass, *done, *saves),
        Step::Refused(cause) => alert(&t!("import-refused", cause)),
        Step::Done(tally) => report(tally),
        Step::Previewing(file, tally) => {
            let (file, cancelled) = (Rc::clone(file), step.setter());
            let confirm = run.reform(move |_| (Rc::clone(&file), Pass::Store));
            confirmation(tally, confirm, tapped(move || cancelled.set(Step::Idle)))
        }
    };
    html! {
        <div class="stack">
            <div class="row">{ file_button(&t!("import-file"), MAX_FILE_BYTES, chosen) }{ export.clone() }</div>
            { outcome }
        </div>
    }
}

fn progress(pass: Pass, done: usize, saves: usize) -> Html {
    let words = match pass {
        Pass::Preview => t!("import-reading", number = done + 1, saves),
        Pass::Store => t!("import-storing", number = done + 1, saves),
    };
    html! {
        <label class="card progress">
            { words }
            <progress value={done.to_string()} max={saves.to_string()} />
        </label>
    }
}

fn confirmation(tally: &Tally, confirm: Callback<MouseEvent>, cancel: Callback<MouseEvent>) -> Html {
    let more = tally.saves - tally.lines.len();
    let content = html! {
        <>
            <div class="row">
                { button("button", &t!("common-cancel"), cancel) }
                if tally.additions > 0 {
                    { button("button primary", &t!("import-confirm", count = tally.additions), confirm) }
                } else if tally.gain.is_some() {
                    { button("button primary", &t!("import-bring-back"), confirm) }
                }
            </div>
            if let Some(gain) = &tally.gain {
                <p class="note">{ word(gain) }</p>
            }
            { tally.has_damaged_belongings.then(|| alert(&t!("import-damaged-belongings"))) }
            <ul class="in-file plain">{ for tally.lines.iter().map(line) }</ul>
            if more > 0 {
                <p>{ t!("import-more", count = more) }</p>
            } else if tally.saves == 0 {
                <p>{ t!("import-empty") }</p>
            }
        </>
    };
    card(&t!("import-preview"), &[content])
}

fn line(line: &Line) -> Html {
    match line {
        Line::Read { kind, summary, fate } => html! {
            <li>
                <span class="row-seal" data-look={kind.word()}>{ icon(ticket::symbol(*kind)) }</span>
                <p>
                    <small>{ word(&kind.name()) }{ " · " }{ word(&summary.status) }</small>
                    <b>{ fitted(&word(&summary.title)) }</b>
                    <small class={classes!(fate.adds().then_some("fate-adds"))}>{ word(&fate.words()) }</small>
                </p>
            </li>
        },
        Line::Unreadable { number, cause } => html! {
            <li>
                <span class="row-seal alert">{ icon("warning") }</span>
                <p><b>{ t!("import-bad-save", number) }</b>{ " " }<small>{ word(cause) }</small></p>
            </li>
        },
    }
}

fn report(tally: &Tally) -> Html {
    let imported = t!("import-done", count = tally.additions);
    html! {
        <>
            if let Some(cause) = &tally.failure {
                { alert(&[word(cause), imported, t!("import-choose-again")].join(" ")) }
            } else {
                <p class="note imported" role="status">
                    { icon("check") }{ imported }
                    if tally.unreadable > 0 {
                        { " " }{ t!("import-others-unread", count = tally.unreadable) }
                    }
                </p>
            }
            { for tally.unfinished.iter().map(offer) }
        </>
    }
}

fn offer(game: &Unfinished) -> Html {
    let (slot, id) = (game.slot, game.id.clone());
    let play_on = tapped(move || {
        library().make_live(slot, &id);
        route::go(address_of(slot));
    });
    html! {
        <div class="note offer">
            <p class="lines wrapped">
                <b>{ fitted(&word(&game.summary.title)) }</b>
                <small>{ word(&game.summary.status) }</small>
                <small>
                    if game.is_live {
                        { t!("import-is-live", slot = slot.key()) }
                    } else {
                        { t!("import-other-is-live", slot = slot.key()) }
                    }
                </small>
            </p>
            { button("button", &t!("import-play-on"), play_on) }
        </div>
    }
}
