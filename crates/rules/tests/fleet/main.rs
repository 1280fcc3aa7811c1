mod awkward;
mod building;
mod check;
mod corrections;
mod formats;
mod keeping;
mod languages;
mod names;
mod owner;
#[path = "../support/package.rs"]
mod package;
mod player;
mod properties;
mod refusals;
mod side;
mod styles;
mod twins;
mod typed;
mod variants;

use chaos_rules::{
    fleet::{Card, Correction, FleetList, Level, Sense},
    log::Game,
};

use crate::package::{FleetReport, check_fleet};

const UTOPIA: &str = include_str!("../../../../tests/lists/utopia.txt");
const UTOPIA_SETS: &str = include_str!("../../../../tests/lists/utopia-sets.txt");
const MAC: &str = include_str!("../../../../tests/lists/space-dock-mac.txt");
const ANDROID: &str = include_str!("../../../../tests/lists/space-dock-android.txt");
const FILE: &str = include_str!("../../../../tests/lists/xindi.spacedock");
const TYPED: &str = include_str!("../../../../tests/lists/typed.txt");
const TEXTS: [&str; 5] = [UTOPIA, UTOPIA_SETS, MAC, ANDROID, TYPED];

#[cfg(test)]
fn report(text: &str) -> FleetReport {
    check_fleet(text).unwrap_or_else(|refusal| panic!("{refusal}\n{text}"))
}

#[cfg(test)]
fn list(text: &str) -> FleetList {
    chaos_rules::fleet::read(text).unwrap()
}

/// "Name cost/skill" for each ship, with ? for what the list does not give.
fn ships(text: &str) -> Vec<String> {
    let shown = |number: Option<u32>| number.map_or("?".into(), |number| number.to_string());
    let ships = report(text).ships.into_iter();
    ships
        .map(|ship| format!("{} {}/{}", ship.name, shown(ship.cost), shown(ship.skill.map(u32::from))))
        .collect()
}

/// The cards of the findings at one level, or the code of a finding that names none.
fn found(report: &FleetReport, level: Level) -> Vec<&str> {
    let findings = report.findings.iter().filter(|finding| finding.level == level);
    findings.map(|finding| if finding.card.is_empty() { finding.code } else { &finding.card }).collect()
}

/// A legal fleet of 60 SP, with these lines below its last ship.
fn with(lines: &str) -> String {
    format!("USS Ash 20\n\nUSS Birch 20\n\nUSS Cedar 20\n{lines}")
}

#[cfg(test)]
fn kept(text: &str) -> Game<FleetList> {
    Game::new("fleet-1", list(text), 0).unwrap()
}

#[cfg(test)]
fn edit(game: &mut Game<FleetList>, at: usize, change: impl FnOnce(&mut Card)) {
    let mut card = game.state().cards[at].clone();
    change(&mut card);
    game.act(Correction::SetCard { at, card }, 0).unwrap();
}

/// How a text was read, for a failing test to show.
fn reading(text: &str) -> String {
    let Ok(list) = chaos_rules::fleet::read(text) else { return format!("refused:\n{text}") };
    let sense = |sense: &Sense| match sense {
        Sense::Card(card) => {
            format!("{:?} “{}” {:?}", card.role, card.name, card.cost.map(|cost| cost.get()))
        }
        other => format!("{other:?}"),
    };
    let lines = list.lines.iter().map(|line| {
        format!("  {}  ⇒  {}\n", line.text, line.senses.iter().map(sense).collect::<Vec<_>>().join("; "))
    });
    let findings = list.check(&Default::default()).findings;
    let findings: Vec<_> =
        findings.iter().map(|it| format!("{:?} {} {}", it.level, it.code, it.card)).collect();
    format!("{}  {:?} {findings:?}", lines.collect::<String>(), list.total())
}
