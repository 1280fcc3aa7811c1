//! A player's or a fleet's code at the desk: who it is, and the verdict under this event's rulings.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Arrival, PlayerId},
    event::Verdict,
    fleet::{Finding, FleetList, Player},
};

use super::good_news;
use crate::{
    desk::{LiveDesk, fleet},
    prelude::*,
};

/// More would push the button off a phone's screen. The player's sheet has them all.
const FINDINGS_SHOWN: usize = 2;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub player: Player,
    pub done: Callback<Message>,
}

#[component]
pub fn Review(props: &Props) -> Html {
    use_language();
    let Props { desk, player, .. } = props;
    let known = match desk.arrival(&player.name) {
        Arrival::Known(id) => desk.player(id).ok().map(|entered| (id, entered)),
        Arrival::New(_) => None,
    };
    let (standing, choices) = match known {
        _ if player.name.is_empty() => (t!("checkin-nameless"), props.nameless()),
        Some((id, _)) if desk.has_dropped(id) => (t!("checkin-dropped"), props.known(id)),
        Some((id, _)) if desk.is_absent(id) => (t!("checkin-absent"), props.known(id)),
        Some((id, entered)) if entered.checked_in => (t!("checkin-already"), props.known(id)),
        Some((id, _)) => (t!("checkin-listed"), props.known(id)),
        None => (t!("checkin-unlisted"), props.newcomer()),
    };
    let name = known.map_or(&player.name, |(_, entered)| &entered.name);
    html! {
        <div class="stack">
            <div class="card arrival">
                <p class="eyebrow">{ standing }</p>
                <h2>{ fitted(&word(&name.or(|| say!("checkin-whose-fleet")))) }</h2>
                if let Some(list) = &player.fleet {
                    { verdict(desk, list) }
                } else {
                    { hint(&t!("checkin-no-fleet")) }
                }
            </div>
            { choices }
            { refusal(desk) }
        </div>
    }
}

impl Props {
    /// Absent players too, since a code is one way to come back.
    fn entered(&self) -> impl Iterator<Item = PlayerId> {
        self.desk.players().map(|(id, _)| id).filter(|id| !self.desk.has_dropped(*id))
    }

    fn attached(&self, id: PlayerId) -> Option<&FleetList> {
        self.desk.player(id).ok()?.fleet.as_deref()
    }

    /// The code's fleet, unless the desk has that one for them already.
    fn new_fleet(&self, who: &Arrival) -> Option<&FleetList> {
        self.player.fleet.as_ref().filter(|new| match who {
            Arrival::Known(id) => self.attached(*id).is_none_or(|old| !old.covers(new)),
            Arrival::New(_) => true,
        })
    }

    fn action(&self, who: Arrival) -> Action {
        let name = &self.player.name;
        // A name that is another player's would make that player's cards ambiguous.
        let is_free = !name.is_empty() && matches!(self.desk.arrival(name), Arrival::New(_));
        let alias = (is_free && matches!(who, Arrival::Known(_))).then(|| name.clone());
        Action::CheckIn { fleet: self.new_fleet(&who).cloned().map(Rc::new), alias, who }
    }

    fn check_in(&self, class: &'static str, label: &str, who: Arrival) -> Html {
        let name = match &who {
            Arrival::Known(id) => self.desk.name(*id),
            Arrival::New(name) => name,
        };
        let (words, done, action) = (say!("checkin-done", name), self.done.clone(), self.action(who));
        let onclick = self.desk.tap_then(action, move || done.emit(words.clone()));
        Button::new(class, html! { <bdi>{ label }</bdi> }, onclick).view()
    }

    fn known(&self, id: PlayerId) -> Html {
        let Self { desk, player, done } = self;
        let name = desk.name(id);
        let replaced = self.new_fleet(&Arrival::Known(id)).and(self.attached(id));
        let label = match replaced {
            Some(_) => t!("checkin-with-fleet"),
            None => t!("checkin-named", name),
        };
        let namesake = desk.admit(std::slice::from_ref(&player.name), true).names.pop();
        let mut alike = desk.namesakes(&player.name);
        alike.retain(|other| *other != id && !desk.is_here(*other));
        let class = if alike.is_empty() { "button primary" } else { "button" };
        let others = [desk.awaited(), desk.absent()].concat();
        let as_before = say!("checkin-done", name);
        html! {
            <>
                if !alike.is_empty() {
                    <p class="note">{ t!("checkin-lookalike") }</p>
                }
                { match desk.judge(&self.action(Arrival::Known(id))) {
                    Err(cause) if cause.code == "counted" => html! {
                        <>
                            { good_news(&cause.reason) }
                            { button("button primary", &t!("checkin-next"), done.reform(move |_| as_before.clone())) }
                        </>
                    },
                    Err(cause) => alert(&word(&cause.reason)),
                    Ok(()) => html! {
                        <>
                            if let Some(old) = replaced {
                                <p class="note">{ t!("checkin-replaces", fleet = old.size()) }</p>
                            }
                            { self.check_in(class, &label, Arrival::Known(id)) }
                        </>
                    },
                } }
                if !alike.is_empty() {
                    { self.listed(alike.iter().copied()) }
                }
                if let Some(namesake) = namesake {
                    { folded(&t!("checkin-somebody-else"), &[
                        self.check_in("button", &t!("checkin-add-as", name = namesake), Arrival::New(namesake.clone())),
                        self.listed(others.into_iter().filter(|other| *other != id && !alike.contains(other))),
                    ]) }
                }
            </>
        }
    }

    /// A name that is only like one on the list may be another person's, so neither answer is the main button.
    fn newcomer(&self) -> Html {
        let name = &self.player.name;
        let alike = self.desk.lookalikes(name);
        let others: Vec<_> = self.entered().filter(|id| !alike.contains(id)).collect();
        let class = if alike.is_empty() { "button primary" } else { "button" };
        html! {
            <>
                if !alike.is_empty() {
                    <p class="note">{ t!("checkin-lookalike") }</p>
                    { self.listed(alike.iter().copied()) }
                }
                { self.check_in(class, &t!("checkin-add", name), Arrival::New(name.clone())) }
                if !others.is_empty() {
                    { folded(&t!("checkin-other-name"), &[self.listed(others.into_iter())]) }
                }
            </>
        }
    }

    /// Those who have no fleet come first, and the others lose theirs only by a further tap.
    fn nameless(&self) -> Html {
        let (with, without): (Vec<_>, Vec<_>) = self.entered().partition(|id| self.attached(*id).is_some());
        html! {
            <>
                if without.is_empty() {
                    { hint(&t!("checkin-all-have-fleets")) }
                }
                { self.listed(without.into_iter()) }
                if !with.is_empty() {
                    { folded(&t!("checkin-replace-fleet"), &[self.listed(with.into_iter())]) }
                }
            </>
        }
    }

    fn listed(&self, players: impl Iterator<Item = PlayerId>) -> Html {
        let option = |id| {
            self.check_in("button", &t!("checkin-this-is", name = self.desk.name(id)), Arrival::Known(id))
        };
        html! { <div class="row">{ for players.map(option) }</div> }
    }
}

fn verdict(desk: &LiveDesk, list: &FleetList) -> Html {
    let check = list.check(&desk.plan().event.fleet_rules);
    let (tone, label) = fleet::verdict_words(check.verdict);
    let finding = |it: &Finding| html! { <li><b>{ fleet::subject(it) }</b><p>{ word(&it.reason) }</p></li> };
    let more = check.findings.len().saturating_sub(FINDINGS_SHOWN);
    let mark = match check.verdict {
        Verdict::Legal => "check",
        Verdict::Illegal => "warning",
        Verdict::Ask => "ask",
    };
    html! {
        <>
            <div class="arrival-verdict" data-tone={tone}>
                { icon(mark) }
                <b>{ label }</b>
                <span>{ word(&list.size()) }</span>
            </div>
            if check.verdict != Verdict::Legal {
                <ul class="desk-findings plain">{ for check.findings.iter().take(FINDINGS_SHOWN).map(finding) }</ul>
                if more > 0 {
                    { folded(&t!("checkin-more-findings", count = more), &[html! {
                        <ul class="desk-findings plain">{ for check.findings.iter().skip(FINDINGS_SHOWN).map(finding) }</ul>
                    }]) }
                }
                { hint(&t!("checkin-all-the-same")) }
            }
            { fleet::reading(list) }
        </>
    }
}
