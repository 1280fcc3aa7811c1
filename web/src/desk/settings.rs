//! The event's settings, before it is created and after.

use chaos_rules::{
    desk::{Action, BattlePoints, BattleScore, Plan, Scoring},
    event,
    fleet::check_rulings,
    link::{Date, Occasion},
    refusal::Refusal,
};

use crate::{
    desk::{LiveDesk, inputs::entry, rules, winner},
    kit::event_form::{fleet_rules_fields, mission_settings},
    prelude::*,
};

pub fn panel(desk: &LiveDesk) -> Html {
    let reach = hint(&t!("desk-settings-reach"));
    crate::kit::panel::panel(&t!("desk-settings"), &[reach, live_form(desk), refusal(desk)])
}

pub fn live_form(desk: &LiveDesk) -> Html {
    let change = Callback::from(desk.edit(|plan| Action::ChangePlan { plan: Box::new(plan) }));
    let (current, linked) = (desk.plan().clone(), change.clone());
    let take = move |link: String| {
        let plan = current.with_link(&link, shell::now())?;
        check_rulings(&plan.event.fleet_rules).map(|()| linked.emit(plan))
    };
    form(desk.plan(), &change, &[from_link(take)])
}

/// What every event needs, and the rest folded away. `more` is further folds.
pub fn form(plan: &Plan, change: &Callback<Plan>, more: &[Html]) -> Html {
    let event = part(plan, change, |it, event| it.event = event).into();
    let settings = part(plan, change, |it, settings| it.settings = settings).into();
    let scoring = part(plan, change, |it, scoring| it.scoring = scoring).into();
    let fleet_rules = part(plan, change, |it, rules| it.event.fleet_rules = rules).into();
    let occasion = part(plan, change, |it, occasion| it.occasion = occasion).into();
    html! {
        <div class="stack">
            { event_card(&plan.event, &event, &plan.occasion, &occasion) }
            <div class="boxed folds">
                { folded(&t!("desk-game-settings"), &[mission_settings(plan.settings, &settings)]) }
                { rules::questions(plan.settings, &settings) }
                { folded(&t!("desk-rulings"), &[fleet_rules_fields(&plan.event.fleet_rules, &fleet_rules)]) }
                { folded(&t!("desk-battle-rounds"), &[rounds_fields(plan, change), scoring_fields(plan.scoring, &scoring)]) }
                { winner::settings(plan, change) }
                { all(more) }
            </div>
        </div>
    }
}

pub fn from_link(take: impl Fn(String) -> Result<(), Refusal> + 'static) -> Html {
    folded(&t!("desk-from-link"), &[entry("event-link", &t!("desk-event-link"), &t!("desk-use-link"), take)])
}

/// What, when and where, for either game.
pub fn event_card(
    event: &event::Event,
    change: &Callback<event::Event>,
    occasion: &Occasion,
    change_occasion: &Callback<Occasion>,
) -> Html {
    let date = part(occasion, change_occasion, |it, typed: String| it.date = typed.parse().ok());
    let place = part(occasion, change_occasion, |it, place| it.place = place);
    html! {
        <div class="card">
            { Field::text(&t!("form-event-name"), &event.name, part(event, change, |it, name| it.name = name)).view() }
            { date_field(&t!("form-date"), occasion.date, date.into()) }
            { Field::text(&t!("form-place"), &occasion.place, place).view() }
            { Field::text(&t!("form-note"), &event.note, part(event, change, |it, note| it.note = note)).view() }
        </div>
    }
}

pub fn date_field(label: &str, date: Option<Date>, change: Callback<String>) -> Html {
    // A date that came from a link may be a whole day or have a zone, and the field takes neither.
    let value =
        date.map(|date| Date::Local(formats::at_the_venue(date).at()).to_string()).unwrap_or_default();
    let typed = |event: Event| event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
    html! {
        <label class="field">
            <span>{ label }</span>
            <input type="datetime-local" {value} onchange={change.reform(typed)} />
        </label>
    }
}

fn rounds_fields(plan: &Plan, change: &Callback<Plan>) -> Html {
    let rounds = part(plan, change, |it, rounds| it.rounds = rounds);
    let set_up = part(plan, change, |it, minutes| it.set_up_minutes = Some(minutes));
    let check = part(plan, change, |it, on| it.check_pairings = on);
    html! {
        <>
            <div class="pair">
                { Field::number(&t!("desk-round-count"), plan.rounds, rounds).placeholder(&t!("desk-as-suggested")).view() }
                { Field::required(&t!("desk-set-up-minutes"), Some(plan.set_up_time()), set_up).view() }
            </div>
            { switch(&t!("desk-check-pairings"), plan.check_pairings, check) }
        </>
    }
}

fn scoring_fields(scoring: Scoring, change: &Callback<Scoring>) -> Html {
    let bye = part(&scoring, change, |it, points| it.bye_points = points);
    let use_battle_points = part(&scoring, change, |it, on: bool| {
        it.battle_points =
            on.then(|| BattlePoints { win: BattleScore::clamped(2), loss: BattleScore::clamped(1) });
    });
    html! {
        <div class="stack">
            { Field::required(&t!("desk-bye-points"), Some(scoring.bye_points), bye).view() }
            { hint(&t!("desk-bye-hint")) }
            { switch(&t!("desk-battle-points-first"), scoring.battle_points.is_some(), use_battle_points) }
            if let Some(points) = scoring.battle_points {
                { battle_points(points, &part(&scoring, change, |it, points| it.battle_points = Some(points)).into()) }
            }
        </div>
    }
}

fn battle_points(points: BattlePoints, change: &Callback<BattlePoints>) -> Html {
    let (win, loss) = (part(&points, change, |it, n| it.win = n), part(&points, change, |it, n| it.loss = n));
    html! {
        <>
            <div class="pair">
                { Field::required(&t!("desk-for-win"), Some(points.win), win).view() }
                { Field::required(&t!("desk-for-loss"), Some(points.loss), loss).view() }
            </div>
            { hint(&t!("desk-battle-points-hint")) }
        </>
    }
}
