//! A table's result, entered or completed by hand, and shown before it is confirmed.

use chaos_rules::{
    desk::{Action, Claim, PlayerId, Report, Table},
    event::{BattleRound, TableNumber},
    mission::FleetPoints,
};
use kit::{
    shell,
    table::refusal,
    widgets::{alert, button, choice, choices, div, tapped, text, when},
};
use yew::prelude::*;

use crate::{
    LiveDesk,
    inputs::{form, line, send_button},
};

/// What is entered so far. The points are in the table's order of seats.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    winner: Option<PlayerId>,
    points: [String; 2],
}

impl Draft {
    fn of(table: &Table) -> Self {
        let points =
            |player| table.score_of(player).map(|(_, points)| points.to_string()).unwrap_or_default();
        Self { winner: table.outcome.map(|outcome| outcome.winner), points: table.players.map(points) }
    }

    pub fn claimed(claim: Claim, table: &Table) -> Self {
        let outcome = claim.points.map(|points| claim.report(points).outcome);
        Self { winner: Some(claim.winner), ..Self::of(&Table { outcome, ..*table }) }
    }

    fn report(&self, round: BattleRound, at: TableNumber, table: &Table) -> Result<Report, String> {
        let winner = self.winner.ok_or("Say who won.")?;
        let loser = table.opponent_of(winner).ok_or("Say who won.")?;
        let points = |player| match self.points[usize::from(table.players[1] == player)].trim() {
            "" => Err("Enter both players' Fleet Points.".into()),
            typed => typed.parse::<FleetPoints>().map_err(|refusal| refusal.message),
        };
        Ok(Claim { round, table: at, winner, loser, points: None }.report([points(winner)?, points(loser)?]))
    }
}

pub fn doubt(desk: &LiveDesk, report: Report) -> Html {
    desk.doubt_about(report.outcome).map(|doubt| alert(&doubt)).unwrap_or_default()
}

pub fn panel(desk: &LiveDesk, round: BattleRound, at: TableNumber) -> Option<Html> {
    let table = desk.round(round).ok()?.table(at)?;
    let clear = Action::ClearResult { round, players: table.players };
    let clear = when(desk.judge(&clear).is_ok(), || {
        button("button danger", "Clear the result", desk.tap_and_close(clear))
    });
    let done = Callback::from(|()| shell::close_panel());
    let form = html! { <ResultForm desk={desk.clone()} {round} {at} start={Draft::of(table)} {done} /> };
    Some(kit::panel::panel(&format!("Round {round}, table {at}"), &[form, clear]))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub round: BattleRound,
    pub at: TableNumber,
    pub start: Draft,
    pub done: Callback<()>,
}

#[component]
pub fn ResultForm(Props { desk, round, at, start, done }: &Props) -> Html {
    let draft = use_state(|| start.clone());
    let Some(table) = desk.round(*round).ok().and_then(|round| round.table(*at)) else {
        return Html::default();
    };
    let winners = table.players.map(|player| {
        let state = draft.clone();
        let choose = tapped(move || state.set(Draft { winner: Some(player), ..(*state).clone() }));
        choice(desk.name(player), draft.winner == Some(player), choose)
    });
    let points = [0, 1].map(|seat| {
        let state = draft.clone();
        let typed = Callback::from(move |typed| {
            let mut draft = (*state).clone();
            draft.points[seat] = typed;
            state.set(draft);
        });
        line(&format!("{}'s Fleet Points", desk.name(table.players[seat])), &draft.points[seat], true, typed)
    });
    let report = draft.report(*round, *at, table);
    let preview =
        report.clone().map_or_else(|missing| missing, |report| desk.outcome_in_words(report.outcome) + ".");
    let (label, action): (_, fn(Report) -> Action) = match table.outcome {
        Some(_) => ("Correct the result", Action::Correct),
        None => ("Confirm result", Action::Record),
    };
    let parts = [
        choices("Winner", winners),
        div("pair", &points),
        text("p", "note", &preview),
        report.as_ref().map(|report| doubt(desk, *report)).unwrap_or_default(),
        send_button(if report.is_ok() { "button primary" } else { "button primary refused" }, label),
        refusal(desk),
    ];
    let (desk, done) = (desk.clone(), done.clone());
    form("stack", &parts, move || match &report {
        Ok(report) if desk.act(action(*report)) => done.emit(()),
        Ok(_) => {}
        Err(missing) => desk.refuse(Some(missing.clone())),
    })
}
