//! A player's fleet: attaching it, its verdict, its open questions, and rulings on its doubtful cards.

use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Player, PlayerId},
    event::{FleetRules, Verdict},
    fleet::{self, Basis, Card, Correction, Finding, FleetList, Group, Remedy},
    text::Name,
};

use crate::{
    desk::{
        LiveDesk,
        inputs::{area, send_button},
    },
    kit::{draft::form, files::fleet_file_button},
    prelude::*,
};

#[derive(PartialEq, Properties)]
struct Checked {
    list: Rc<FleetList>,
    rules: FleetRules,
}

pub fn verdict(desk: &LiveDesk, list: &Rc<FleetList>) -> Html {
    html! { <VerdictTag list={Rc::clone(list)} rules={desk.plan().event.fleet_rules.clone()} /> }
}

/// A component, so that a tick of the clock does not check every fleet again.
#[component]
fn VerdictTag(Checked { list, rules }: &Checked) -> Html {
    use_language();
    let (tone, label) = verdict_words(list.check(rules).verdict);
    html! { <span class={classes!("tag", tone)}>{ label }</span> }
}

/// A verdict's class and its label.
pub fn verdict_words(verdict: Verdict) -> (&'static str, String) {
    match verdict {
        Verdict::Legal => ("good", word(&verdict.name())),
        Verdict::Illegal => ("warning", word(&verdict.name())),
        // The reader is the organiser.
        Verdict::Ask => ("doubt", t!("players-in-doubt")),
    }
}

/// How a typed list was read, since its verdict rests on that.
pub fn reading(list: &FleetList) -> Html {
    list.typed_reading().iter().map(|ship| hint(ship)).collect()
}

/// What a finding is about, after the ship that carries it.
pub fn subject(finding: &Finding) -> String {
    match finding.carrier() {
        Some(ship) => t!("players-labelled", label = ship, value = finding.subject()),
        None => word(&finding.subject()),
    }
}

pub fn view(desk: &LiveDesk, id: PlayerId, player: &Player) -> Html {
    html! {
        <section class="card">
            <h2>{ t!("players-fleet") }</h2>
            if let Some(list) = &player.fleet {
                { Attached { desk, player: id, list }.view() }
            } else {
                <Attach desk={desk.clone()} player={id} />
            }
        </section>
    }
}

struct Attached<'a> {
    desk: &'a LiveDesk,
    player: PlayerId,
    list: &'a Rc<FleetList>,
}

impl Attached<'_> {
    fn view(&self) -> Html {
        let Self { desk, player, list } = *self;
        let event = &desk.plan().event;
        let check = list.check(&event.fleet_rules);
        html! {
            <>
                <div class="fleet-size"><b>{ word(&list.size()) }</b>{ verdict(desk, list) }</div>
                if !check.findings.is_empty() {
                    <ul class="desk-findings plain">{ for check.findings.iter().map(|finding| self.finding(finding)) }</ul>
                }
                { reading(list) }
                { check.caveat().map(|caveat| hint(&word(&caveat))) }
                <div>
                    { for list.groups().iter().map(|group| self.group(group)) }
                    if !list.unread.is_empty() {
                        { self.unread() }
                    }
                </div>
                <div class="row">
                    if let Ok(href) = list.link_for(event) {
                        <a class="button" {href}>{ t!("players-open-in-fleets") }</a>
                    }
                    { button("button", &t!("players-take-off"), desk.tap(Action::AttachFleet { player, fleet: None })) }
                </div>
                { hint(&t!("players-not-checked")) }
            </>
        }
    }

    fn tap(&self, correction: Correction) -> Callback<MouseEvent> {
        self.desk.tap(Action::CorrectFleet { player: self.player, correction })
    }

    fn finding(&self, finding: &Finding) -> Html {
        let answers = self.list.answers(finding);
        html! {
            <li>
                <b>{ subject(finding) }</b>
                <p>{ word(&finding.reason) }</p>
                if !matches!(finding.basis, Basis::List | Basis::ModelLabelled) {
                    { hint(&word(&finding.basis.name())) }
                }
                if !answers.is_empty() {
                    <div class="row">
                        for (words, correction) in answers {
                            { button("button", &word(&words), self.tap(correction)) }
                        }
                    </div>
                }
                { self.other_answer(finding) }
            </li>
        }
    }

    fn other_answer(&self, finding: &Finding) -> Option<Html> {
        match &finding.remedy {
            Remedy::Ruling(name) => Some(self.ruling(&Name::clipped(name))),
            Remedy::Cost | Remedy::Confirm => Some(self.cost(finding.at?, self.list.cards.get(finding.at?)?)),
            Remedy::Line(line) => {
                let card = self.list.unread.get(*line).map(|unread| unread.as_card())?;
                // A resource would hold it for free.
                let last = self.list.ships().pop()?;
                let at =
                    if card.role.leads() { self.list.cards.len() } else { last.at + 1 + last.cards.len() };
                let words = if card.role.leads() {
                    t!("players-count-line")
                } else {
                    t!("players-count-line-on", ship = last.label)
                };
                Some(button("button", &words, self.tap(Correction::AddCard { at, card, line: Some(*line) })))
            }
            _ => None,
        }
    }

    fn ruling(&self, card: &Name) -> Html {
        let rules = &self.desk.plan().event.fleet_rules;
        let option = |label: String, allowed, ruled: &[Name]| {
            choice(
                &label,
                ruled.contains(card),
                self.desk.tap(Action::RuleOn { card: card.clone(), allowed }),
            )
        };
        let options = [
            option(t!("players-allow"), true, &rules.allowed),
            option(t!("players-bar"), false, &rules.barred),
        ];
        choices(&t!("players-ruling", card), options)
    }

    /// A ship or a resource, which unfolds to its cards' costs and printings.
    fn group(&self, group: &Group) -> Html {
        let cost = group.cost().map_or_else(|| t!("players-sp-unknown"), |sp| t!("players-sp", sp));
        let card = |(at, card)| html! { <>{ self.cost(at, card) }{ self.printings(at, card) }</> };
        folded(&t!("players-labelled", label = group.label, value = cost), &[group.all().map(card).collect()])
    }

    fn cost(&self, at: usize, card: &Card) -> Html {
        let (player, old) = (self.player, card.clone());
        let set = self.desk.edit(move |cost| {
            let correction = Correction::SetCard { at, card: Card { cost, ..old.clone() } };
            Action::CorrectFleet { player, correction }
        });
        Field::number(&t!("players-sp-for", card = card.name), card.cost, set).view()
    }

    fn printings(&self, at: usize, card: &Card) -> Option<Html> {
        let printings = Some(card.printings()).filter(|printings| !printings.is_empty())?;
        let option = |printing: &str| {
            let chosen = Card { printing: Name::clipped(printing), ..card.clone() };
            choice(
                &word(&fleet::printing_name(printing)),
                *card.printing == *printing,
                self.tap(Correction::SetCard { at, card: chosen }),
            )
        };
        Some(choices(
            &t!("players-printing-of", card = card.name),
            printings.iter().map(|row| option(row.printing)),
        ))
    }

    fn unread(&self) -> Html {
        let lines: Vec<String> = self.list.unread.iter().map(|line| word(&line.shown())).collect();
        html! {
            <details class="folded">
                <summary>{ t!("players-unread", count = self.list.unread.len()) }</summary>
                { bullets("hint", &lines) }
            </details>
        }
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    desk: LiveDesk,
    player: PlayerId,
}

#[component]
fn Attach(Props { desk, player }: &Props) -> Html {
    use_language();
    let pasted = use_draft(drafts::players_fleet(*player));
    let cause = use_state(|| None);
    let (desk, player, draft, refuse) = (desk.clone(), *player, pasted.clone(), cause.setter());
    let attach = move |text: String| {
        // The desk does not show how each line was read, so its event need not hold the text.
        let fleet = |list| Some(Rc::new(FleetList { lines: Vec::new(), ..list }));
        let attach = |list| desk.try_act(Action::AttachFleet { player, fleet: fleet(list) });
        fleet::read(&text)
            .and_then(attach)
            .map(|()| draft.set(&String::new()))
            .map_err(|refusal| refusal.reason)
    };
    let read = Callback::from(move |text: Result<String, Message>| refuse.set(text.and_then(&attach).err()));
    let fields = html! {
        <>
            { area(&t!("shelf-list-or-link"), &t!("players-fleet-placeholder"), &pasted) }
            <div class="pair">{ fleet_file_button(&read) }{ send_button("button primary", &t!("players-attach")) }</div>
            { cause.as_ref().map(|cause| alert(&word(cause))) }
        </>
    };
    form("stack", &[fields], move || read.emit(Ok((*pasted).clone())))
}
