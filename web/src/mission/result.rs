//! Who won, why, and the Fleet Points.

use chaos_rules::mission::{Action, Conclusion, Objective, ResultCard, Score, Ship, ShipId, Side};

use crate::{
    mission::{
        LiveMission, Sheet, corrections, fleets,
        needs::{self, our_ruling},
        panels, referee, rematch,
    },
    prelude::*,
};

pub fn view(table: &LiveMission, outcome: &Conclusion) -> Html {
    let score = &outcome.score;
    let is_settled = table.winner().is_some();
    let remark = if is_settled && score.fleet_points.contains(&None) {
        notice(table, &t!("result-lacks-sp"))
    } else {
        refusal(table)
    };
    // Where a desk takes the result by itself, the card is for a table with no signal.
    let (step, by_card) = match referee::confirm(table).filter(|_| is_settled) {
        Some(confirm) => (confirm, report(table, "button")),
        None => (report(table, "button primary"), Html::default()),
    };
    // An open question has the room under the verdict, and the ways on wait below.
    let body = html! {
        <>
            { panels::event_strip(table) }
            { verdict(table, outcome) }
            <div class="next-steps">
                { is_settled.then(|| ways_on(table, by_card)) }
                { needs::view(table, outcome) }
            </div>
            <div class="columns">{ fleet(table, Side::Red) }{ fleet(table, Side::Blue) }</div>
            { (!is_settled).then(|| ways_on(table, Html::default())) }
            { objectives(score) }
        </>
    };
    let class = if is_settled { "result" } else { "result unsettled" };
    screen(
        class,
        title_bar(&t!("result-title"), menu_button(Sheet::Menu)),
        &[body],
        &[remark, undo_row(table, step)],
    )
}

/// This, not Rematch, takes the place of "End round", so that a double tap cannot leave the result behind.
fn report(table: &LiveMission, class: &'static str) -> Html {
    let why = match ResultCard::of_stored(table, &table.id()) {
        None if table.leader().is_some() => say!("result-needs-skills"),
        None => say!("result-needs-winner"),
        Some(card) => {
            let app = shell::app_address();
            return link(class, t!("result-card").into(), card.link(&app).trim_start_matches(&app));
        }
    };
    button(
        "button primary refused",
        &t!("result-card"),
        table.on(move |table| table.refuse(Some(why.clone()))),
    )
}

fn ways_on(table: &LiveMission, by_card: Html) -> Html {
    let story = with_id(Page::Story.address(), &table.id());
    html! {
        <div class="ways-on">
            { link("button to-story", t!("result-story").into(), &story) }
            { by_card }
            if !table.is_guest() {
                { rematch::offer(table) }
                { corrections::play_on_button(table) }
            }
        </div>
    }
}

fn verdict(table: &LiveMission, outcome: &Conclusion) -> Html {
    let (score, labels) = (&outcome.score, table.labels(&word));
    let (class, emblem, headline) = match table.winner() {
        Some(side) => (
            ["verdict red", "verdict blue"][side],
            side.word(),
            fitted(&t!("result-wins", player = table.player(side))),
        ),
        None => ("verdict", "hourglass", t!("result-unsettled").into()),
    };
    let points = |side: Side| {
        let figure = score.fleet_points[side].map_or("?".into(), |total| total.to_string());
        html! { <p class={classes!("points", side.word())}>{ fitted(labels.player(side)) }<b>{ figure }</b></p> }
    };
    html! {
        <div {class}>
            <div class="laurel">{ icon(emblem) }</div>
            <p class="eyebrow">{ word(&outcome.words()) }</p>
            <h2>{ headline }</h2>
            <p class="reason">{ word(&score.ruling()) }</p>
            <div class="final-score">{ points(Side::Red) }{ hint(&t!("score-fleet-points")) }{ points(Side::Blue) }</div>
        </div>
    }
}

/// A player's own ships, and the sum that gives that player's Fleet Points.
fn fleet(table: &LiveMission, side: Side) -> Html {
    let (fleet, player, enemy) = (table.fleet(side), table.player(side), table.player(side.other()));
    let resource = table.edit(move |sp| Action::SetResource { side, sp });
    let correct = table.edit(move |sp| Action::SetSurvivingSp { side, sp });
    let rarer = [
        Field::number(&t!("result-resource", player), fleet.resource, resource)
            .placeholder(&t!("result-no-resource"))
            .view(),
        Field::number(&t!("result-surviving", player), fleet.surviving_sp, correct).view(),
        hint(&t!("result-surviving-hint")),
    ];
    let may_correct = table.speaks_for(side.seat()) && fleet.ships.iter().any(|ship| !ship.destroyed);
    html! {
        <section class={["card muster red", "card muster blue"][side]}>
            { fleets::banner(table, side) }
            { table.ships(side).map(|(id, ship)| finisher(table, id, ship)).collect::<Html>() }
            { corrections::override_note(table, side) }
            { may_correct.then(|| folded(&t!("result-corrections"), &rarer)) }
            { hint(&t!("result-sum", player, enemy)) }
            <p class="arithmetic">{ word(&table.points(side).arithmetic()) }</p>
        </section>
    }
}

fn finisher(table: &LiveMission, id: ShipId, ship: &Ship) -> Html {
    let tokens = usize::from(ship.tokens.get());
    let class = ["held", "held u1", "held u2", "held u3", "held u4"][tokens];
    let fate = if ship.destroyed {
        hint(&t!("ship-destroyed"))
    } else {
        fleets::cost_field(table, id).caption(&t!("ship-sp-caption")).view()
    };
    html! {
        <div class="finisher">
            <p>{ word(&table.ship_name(id)) }<small {class}>{ t!("result-tokens", tokens) }</small></p>
            { fate }
        </div>
    }
}

fn objectives(score: &Score) -> Html {
    let step = |objective: Objective| {
        let (class, state) = match objective {
            _ if objective < score.objective => ("", t!("result-objective-passed")),
            _ if objective == score.objective => ("deciding", t!("result-objective-decides")),
            _ => ("", t!("result-objective-unreached")),
        };
        html! { <li {class}>{ word(&objective.name()) }{ hint(&state) }</li> }
    };
    let steps: Html = Objective::all().map(step).collect();
    let ruling = our_ruling(&t!("result-objectives-ruling"));
    card(&t!("result-objectives"), &[html! { <ol class="objectives">{ steps }</ol> }, ruling])
}
