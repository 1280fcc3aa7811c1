//! What the check found, each with the way to settle it.

use chaos_rules::fleet::{Basis, Check, Finding, Level, Remedy};

use crate::{
    fleet::{Kept, Sheet, verdict},
    prelude::*,
};

pub fn view(kept: &Kept, check: &Check) -> Html {
    html! {
        if !check.findings.is_empty() {
            { card(&t!("shelf-findings"), &[list(check, |finding| answers(kept, finding))]) }
        }
    }
}

/// Every finding with what `below` puts under it, and the one note on whose word they rest on.
pub fn list(check: &Check, below: impl Fn(&Finding) -> Html) -> Html {
    html! {
        <>
            <ul class="findings plain">
                for finding in &check.findings {
                    { row(finding, below(finding)) }
                }
            </ul>
            { check.caveat().map(|caveat| hint(&word(&caveat))) }
        </>
    }
}

fn row(finding: &Finding, below: Html) -> Html {
    let is_for_organiser = finding.level == Level::Ask && matches!(finding.remedy, Remedy::Ruling(_));
    html! {
        <li>
            { verdict::level_mark(finding.level) }
            <div class="words">
                <p class="subject">
                    <span class="unseen">{ verdict::level_name(finding.level) }</span>
                    <b>{ word(&finding.subject()) }</b>
                    if let Some(ship) = finding.carrier() {
                        { " " }{ t!("shelf-on-ship", ship) }
                    }
                </p>
                <p>
                    if is_for_organiser {
                        { t!("shelf-ask-organiser", reason = finding.reason) }
                    } else {
                        { word(&finding.reason) }
                    }
                </p>
                if !matches!(finding.basis, Basis::List | Basis::ModelLabelled) {
                    <span class="tag">{ word(&finding.basis.name()) }</span>
                }
                { below }
            </div>
        </li>
    }
}

/// The answers that take one tap, and the form for any other.
fn answers(kept: &Kept, finding: &Finding) -> Html {
    let answers = kept.answers(finding);
    let card = finding.at.and_then(|at| Some((at, kept.cards.get(at)?)));
    let form = match (&finding.remedy, card) {
        (Remedy::Line(line), _) => Some((t!("shelf-make-card"), open(Sheet::Line(*line)))),
        (Remedy::Cost, Some((at, card))) if answers.is_empty() => {
            Some((t!("shelf-enter-sp", card = card.name), open(Sheet::Card(at))))
        }
        (Remedy::Cost, Some((at, _))) => Some((t!("shelf-another-cost"), open(Sheet::Card(at)))),
        (Remedy::Confirm, Some((at, _))) => Some((t!("shelf-correct-it"), open(Sheet::Card(at)))),
        _ => None,
    };
    html! {
        if form.is_some() || !answers.is_empty() {
            <div class="answers row" role="group" aria-label={t!("shelf-answer-for", subject = finding.subject())}>
                for (answer, correction) in answers {
                    { button("button", &word(&answer), kept.tap(correction)) }
                }
                { form.map(|(words, open)| button("button", &words, open)) }
            </div>
        }
    }
}
