//! A table's result, entered or completed by hand, and shown before it is confirmed.

use chaos_rules::{
    desk::{Action, Entered, Forfeit, Report, ResultDraft, Table},
    event::{BattleRound, TableNumber},
};

use crate::{
    desk::{LiveDesk, inputs::send_button, judge},
    kit::draft::{form, line},
    prelude::*,
};

pub fn doubt(desk: &LiveDesk, report: Report) -> Html {
    desk.doubt_about(report.outcome).map(|doubt| alert(&word(&doubt))).unwrap_or_default()
}

pub fn panel(desk: &LiveDesk, round: BattleRound, at: TableNumber) -> Option<Html> {
    let table = desk.round(round).ok()?.table(at)?;
    let clear = Action::ClearResult { round, players: table.players };
    let body = html! {
        <>
            <ResultForm desk={desk.clone()} {round} {at} done={|()| route::close_panel()} />
            { judge::tools(desk, round, at, table) }
            { not_played(desk, round, table) }
            if desk.judge(&clear).is_ok() {
                { button("button danger", &t!("desk-clear-result"), desk.tap_and_close(clear)) }
            }
        </>
    };
    Some(crate::kit::panel::panel(&t!("desk-result-title", round, table = at), &[body]))
}

/// One tap for a game that was not played out.
fn not_played(desk: &LiveDesk, round: BattleRound, table: &Table) -> Html {
    let players = table.players;
    let face = |player, did: String| html! { <><b>{ fitted(desk.name(player)) }{ " " }</b><small>{ did }</small></> };
    let option = |face: Html, forfeit| {
        Button::new("button", face, desk.tap_and_close(Action::Forfeit { round, players, forfeit }))
            .pressed(table.forfeit == Some(forfeit))
            .view()
    };
    html! {
        <section class="not-played">
            <h3>{ t!("desk-not-played") }</h3>
            <div class="culprits">
                { for players.map(|player| option(face(player, t!("desk-did-not-show")), Forfeit::NoShow(player))) }
                { for players.map(|player| option(face(player, t!("desk-did-concede")), Forfeit::Concession(player))) }
                { option(t!("desk-both-absent").into(), Forfeit::BothAbsent) }
            </div>
            { hint(&t!("desk-forfeit-ruling", points = desk.plan().scoring.bye_points)) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: LiveDesk,
    pub round: BattleRound,
    pub at: TableNumber,
    /// What a card says, to start from in place of what is on record.
    #[prop_or_default]
    pub claimed: Option<Entered>,
    pub done: Callback<()>,
}

#[component]
pub fn ResultForm(Props { desk, round, at, claimed, done }: &Props) -> Html {
    let table = desk.round(*round).ok().and_then(|round| round.table(*at));
    let players = table.map(|table| table.players).unwrap_or_default();
    let kept = use_draft(drafts::result(&desk.id(), *round, players, claimed.as_ref()));
    let opened_on = use_state(|| table.map(Entered::on_record).unwrap_or_default());
    let Some(table) = table else { return Html::default() };

    let untouched = || ResultDraft {
        entered: claimed.as_ref().unwrap_or(&opened_on).clone(),
        seen: (*opened_on).clone(),
    };
    let draft = (*kept).clone().unwrap_or_else(untouched);
    let report = draft.entered.report(*round, table);
    if let Some(result) = desk.result_in_words(table).filter(|_| draft.is_overtaken(table)) {
        let mine = report.ok().map(|report| report.outcome).filter(|mine| Some(*mine) != table.outcome);
        let start =
            if kept.is_none() && claimed.is_none() { Entered::on_record(table) } else { draft.entered };
        let (replacing, dropped, done) = (Some(ResultDraft::over(table, start)), kept.clone(), done.clone());
        let keep = tapped(move || {
            dropped.set(&None);
            done.emit(());
        });
        return html! {
            <div class="stack">
                { alert(&t!("desk-came-in", result)) }
                if let Some(mine) = mine {
                    <p class="note">{ t!("desk-had-entered", result = desk.outcome_in_words(mine)) }</p>
                }
                { button("button", &t!("desk-change-that"), tapped(move || kept.set(&replacing))) }
                { button("button", &t!("desk-keep-that"), keep) }
            </div>
        };
    }

    let change = {
        let (kept, table) = (kept.clone(), table.clone());
        Callback::from(move |entered| kept.set(&Some(ResultDraft::over(&table, entered))))
    };
    let label = if table.is_open() { t!("desk-confirm-result") } else { t!("desk-correct-result") };
    let preview = match &report {
        Ok(report) => t!("desk-result-preview", result = desk.outcome_in_words(report.outcome)),
        Err(missing) => word(missing),
    };
    let parts = [
        desk.result_in_words(table).map(|result| hint(&t!("desk-on-record", result))).unwrap_or_default(),
        fields(desk, table, &draft.entered, &change),
        html! { <p class="note">{ preview }</p> },
        report.as_ref().map(|report| doubt(desk, *report)).unwrap_or_default(),
        send_button(if report.is_ok() { "button primary" } else { "button primary refused" }, &label),
        refusal(desk),
    ];
    let (desk, done, table) = (desk.clone(), done.clone(), table.clone());
    form("stack", &parts, move || match &report {
        Ok(report) if desk.act(table.entering(*report)) => {
            opened_on.set(Entered::of(report.outcome, &table));
            kept.set(&None);
            done.emit(());
        }
        Ok(_) => {}
        Err(missing) => desk.refuse(Some(missing.clone())),
    })
}

fn fields(desk: &LiveDesk, table: &Table, entered: &Entered, change: &Callback<Entered>) -> Html {
    let winners = table.players.map(|player| {
        let chosen = Entered { winner: Some(player), ..entered.clone() };
        Button::new("button option", fitted(desk.name(player)), change.reform(move |_| chosen.clone()))
            .pressed(entered.winner == Some(player))
            .view()
    });
    let points = [0, 1].map(|seat| {
        let before = entered.clone();
        let typed = change.reform(move |typed: String| {
            let mut entered = before.clone();
            entered.points[seat] = typed;
            entered
        });
        line(&t!("desk-points-of", name = desk.name(table.players[seat])), &entered.points[seat], true, typed)
    });
    html! { <>{ choices(&t!("desk-winner"), winners) }<div class="pair">{ for points }</div></> }
}
