//! The standings, and the ways to pass them on.

use chaos_rules::{
    desk::Standing,
    text::{counted, listed},
};
use kit::{
    files::shareable,
    shell,
    widgets::{Button, div, hint, icon, tag, tapped, text, when, with_icon},
};
use yew::prelude::*;

use crate::{
    LiveDesk,
    frame::{self, Page},
};

pub fn view(desk: &LiveDesk) -> Html {
    let rows = desk.standings();
    let order = match desk.plan().scoring.battle_points {
        Some(_) => "By Battle Points, then wins, then Fleet Points.",
        None => "By wins, then Fleet Points.",
    };
    let heading = [
        text("p", "eyebrow print-only", &desk.title()),
        text("h2", "", &desk.standings_title()),
        hint(&format!("{order} “=” marks a tie.")),
    ];
    let export = desk.on(|desk| shell::download("standings.csv", &desk.standings_csv(), "text/csv"));
    let buttons = [
        Button::new("button", with_icon("print", "Print"), tapped(shell::print)).view(),
        Button::new("button", with_icon("download", "Export CSV"), export).view(),
    ];
    let parts = [
        div("side", &[div("heading", &heading), champion(desk, &rows)]),
        div("stack", &[table(desk, &rows)]),
        div("side no-print", &[div("row", &buttons), shareable("Standings", &desk.standings_text())]),
    ];
    frame::view(desk, Page::Standings, &[div("split", &parts)])
}

/// Who won a finished event.
pub fn champion(desk: &LiveDesk, rows: &[Standing]) -> Html {
    let Some(first) = rows.first().filter(|_| desk.is_finished()) else { return Html::default() };
    let names: Vec<String> =
        rows.iter().filter(|row| row.rank == 1).map(|row| row.name.to_string()).collect();
    let record = format!(
        "{}, {}",
        counted(first.wins as usize, "win"),
        counted(first.fleet_points as usize, "Fleet Point")
    );
    let title = if first.tied { "Tied for first" } else { "Winner" };
    div(
        "champion",
        &[icon("trophy"), text("p", "eyebrow", title), text("b", "", &listed(&names)), hint(&record)],
    )
}

pub fn table(desk: &LiveDesk, rows: &[Standing]) -> Html {
    let column = |title: &'static str| html! { <th scope="col">{ title }</th> };
    let titles = [
        column("Rank"),
        column("Player"),
        when(desk.plan().scoring.battle_points.is_some(), || column("Battle Points")),
        column("Won–lost"),
        column("Fleet Points"),
    ];
    let body = tag("tbody", "", &rows.iter().map(row).collect::<Vec<_>>());
    tag("table", "standings", &[tag("thead", "", &[tag("tr", "", &titles)]), body])
}

fn row(row: &Standing) -> Html {
    let cells = [
        text("td", "rank", &format!("{}{}", row.rank, if row.tied { "=" } else { "" })),
        html! { <th scope="row">{ &*row.name }{ " " }{ when(row.dropped, || text("span", "tag", "Dropped")) }</th> },
        row.battle_points.map(|points| text("td", "", &points.to_string())).unwrap_or_default(),
        text("td", "", &format!("{}–{}", row.wins, row.losses)),
        text("td", "", &row.fleet_points.to_string()),
    ];
    tag("tr", if row.rank == 1 && row.wins > 0 { "leader" } else { "" }, &cells)
}
