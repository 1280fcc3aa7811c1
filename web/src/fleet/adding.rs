//! Building a fleet card by card. The form stays open, and moves on from a ship to its captain and its upgrades.

use chaos_rules::{
    event::FleetRules,
    fleet::{Card, CardDraft, Correction, FleetList, Group, MAX_FLEET_SP, Role, Suggestion},
    refusal::Refusal,
};

use crate::{
    fleet::{
        Kept, Sheet, Visit, play, roster,
        shelf::{self, Fleets},
        verdict,
    },
    kit::{draft, drafts::Key},
    prelude::*,
};

/// A card's own sheet has the rarer ones.
const ROLES: [Role; 5] = [Role::Ship, Role::Captain, Role::Upgrade, Role::Admiral, Role::Resource];

/// A fleet is stored once it has a ship.
#[component]
pub fn FirstShip(Visit { errand, .. }: &Visit) -> Html {
    let (games, _) = use_games();
    let (table, fleets) = (play::use_mission(errand), shelf::use_fleets(games));
    use_screen(table.is_some() && fleets.is_some());
    let (Some(table), Some(fleets)) = (table, fleets) else { return Html::default() };
    let (rules, errand) = (table.rules(), errand.clone());
    let add = Callback::from(move |ship: Card| {
        let list =
            FleetList { cards: vec![ship], is_guest: table.may_be_opponents(), ..FleetList::default() };
        let id = shelf::add(&new_id(), list.clone());
        errand.choose(&id, &list);
        route::replace(&errand.address(&id));
        route::open_panel(&Sheet::AddCard(0));
        Ok(())
    });
    let first = CardDraft::blank(Role::Ship);
    let form =
        html! { <Form kept_as={drafts::card("", "")} {first} is_in_sheet=false {fleets} {rules} {add} /> };
    let body = [tally(&FleetList::default(), html! { <p>{ t!("shelf-first-ship") }</p> }), form];
    screen("narrow first-ship", titled(&t!("shelf-build")), &body, &[])
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kept: Kept,
    pub rules: FleetRules,
    /// The group that cards go to. With none, a ship comes first.
    pub group: Option<usize>,
    /// The unread line that the card replaces.
    pub line: Option<usize>,
}

#[component]
pub fn Adding(Props { kept, rules, group, line }: &Props) -> Html {
    use_language();
    // The other fleets only give suggestions, so the form does not wait for them.
    let fleets = use_loaded((), |()| async { shelf::load(library().list().await, None).await });
    let fleets = Option::clone(&fleets).unwrap_or_default();
    let (groups, line) = (kept.groups(), *line);
    let chosen = use_state(|| group.unwrap_or(groups.len() - 1));
    let holder = groups.get(*chosen).unwrap_or(&groups[groups.len() - 1]);
    let unread = line.and_then(|line| kept.unread.get(line));
    let first = match unread {
        Some(unread) => CardDraft::of(&unread.as_card()),
        None if group.is_none() => CardDraft::blank(Role::Ship),
        None if holder.is_ship() && holder.cards.is_empty() => CardDraft::blank(Role::Captain),
        None => CardDraft::blank(Role::Upgrade),
    };
    let (fleet, choose, count, within) =
        (kept.clone(), chosen.setter(), groups.len(), holder.at + 1 + holder.cards.len());
    let add = Callback::from(move |card: Card| {
        let leads = card.role.leads();
        fleet.try_act(Correction::AddCard {
            at: if leads { fleet.cards.len() } else { within },
            card,
            line,
        })?;
        if line.is_some() {
            route::close_panel();
        } else if leads {
            choose.set(count);
        }
        Ok(())
    });
    let option = |(place, group): (usize, &Group)| {
        let choose = chosen.setter();
        choice(&group.label, *chosen == place, tapped(move || choose.set(place)))
    };
    let cards: Vec<&str> = holder.cards.iter().rev().map(|card| &*card.name).collect();
    let latest = html! {
        <p class={classes!("latest", verdict::colour(*chosen, holder))}>
            <b>{ fitted(&holder.label) }</b>
            <b>{ roster::figure(holder.cost()) }{ " SP" }</b>
            <small class="clipped">{ cards.join(" · ") }</small>
        </p>
    };
    let kept_as = drafts::card(&kept.id(), unread.map_or("", |unread| &unread.text));
    let body = html! {
        <>
            if let Some(unread) = unread {
                <q class="written">{ word(&unread.shown()) }</q>
                { choices(&t!("shelf-add-where"), groups.iter().enumerate().map(option)) }
            } else {
                { tally(kept, latest) }
            }
            <Form {kept_as} {first} is_in_sheet=true {fleets} rules={rules.clone()} {add} />
        </>
    };
    panel(&t!("shelf-add-title"), &[body])
}

/// The running total, beside what is being built.
fn tally(list: &FleetList, beside: Html) -> Html {
    let is_over = list.total().is_some_and(|total| total > MAX_FLEET_SP);
    html! {
        <div class={classes!("sp-tally", is_over.then_some("illegal"))} role="status">{ verdict::ring(list) }{ beside }</div>
    }
}

#[derive(PartialEq, Properties)]
struct FormProps {
    kept_as: Key<Option<CardDraft>>,
    first: CardDraft,
    /// Otherwise it asks for a fleet's first ship.
    is_in_sheet: bool,
    fleets: Fleets,
    rules: FleetRules,
    add: Callback<Card, Result<(), Refusal>>,
}

#[component]
fn Form(FormProps { kept_as, first, is_in_sheet, fleets, rules, add }: &FormProps) -> Html {
    use_language();
    let (kept, problem, blank) =
        (use_draft(kept_as.clone()), use_state(|| None), use_state(|| first.clone()));
    let typed = Option::clone(&kept).unwrap_or_else(|| CardDraft::clone(&blank));
    let set = {
        let (kept, problem, blank, first) =
            (kept.clone(), problem.setter(), blank.setter(), first.name.is_empty());
        // Only words are worth keeping for the next time that the sheet opens.
        Callback::from(move |typed: CardDraft| {
            let is_blank = first && typed == CardDraft::blank(typed.role);
            kept.set(&Some(typed.clone()).filter(|_| !is_blank));
            blank.set(typed);
            problem.set(None);
        })
    };
    let role = |role: Role| {
        let change = part(&typed, &set, |typed, role| typed.role = role);
        choice(&word(&role.label()), typed.role == role, tapped(move || change(role)))
    };
    let field = |label: &str, value: &str, is_number, change: fn(&mut CardDraft, String)| {
        draft::line(label, value, is_number, part(&typed, &set, change).into())
    };
    let suggest = |Suggestion { card, level }: Suggestion| {
        let face = html! {
            <>
                { level.map(|level| html! { <><span class="unseen">{ verdict::level_name(level) }</span>{ verdict::level_mark(level) }</> }) }
                <span class="card-name">{ fitted(&card.name) }</span>
                { card.cost.map(|cost| html! { <b>{ " " }{ cost.get() }<span class="unseen">{ " SP" }</span></b> }) }
            </>
        };
        Button::new("button", face, set.reform(move |_| CardDraft::of(&card))).view()
    };
    let suggested: Vec<Html> = typed.suggestions(fleets.own(), rules).into_iter().map(suggest).collect();
    let skill = if typed.role == Role::Admiral { t!("shelf-bonus-field") } else { t!("shelf-skill-field") };
    let parts = html! {
        <>
            if *is_in_sheet {
                { group("options", &t!("shelf-card-role"), &ROLES.map(role)) }
            }
            <div class="card-fields">
                { field(&t!("common-name"), &typed.name, false, |typed, name| typed.name = name) }
                { field("SP", &typed.cost, true, |typed, cost| typed.cost = cost) }
                if typed.has_skill() {
                    { field(&skill, &typed.skill, true, |typed, skill| typed.skill = skill) }
                }
            </div>
            <div class="suggested" role="group" aria-label={t!("shelf-suggestions")}>
                if let Some(cause) = &*problem {
                    { alert(&word(cause)) }
                } else if suggested.is_empty() && typed.name.is_empty() {
                    { hint(&t!("shelf-suggestions-come")) }
                } else {
                    { for suggested }
                }
            </div>
            <div class="row">
                if *is_in_sheet {
                    { button("button", &t!("common-done"), tapped(route::close_panel)) }
                }
                <button class="button primary">{ t!("shelf-add-it") }</button>
            </div>
        </>
    };
    let (add, problem, blank) = (add.clone(), problem.setter(), blank.setter());
    draft::form("card-form", &[parts], move || match typed.card().and_then(|card| add.emit(card)) {
        Ok(()) => {
            kept.set(&None);
            blank.set(typed.next());
        }
        Err(refusal) => problem.set(Some(refusal.reason)),
    })
}
