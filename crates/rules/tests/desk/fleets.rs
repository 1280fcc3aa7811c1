use std::rc::Rc;

use chaos_rules::{
    desk::{Action, Desk, Plan},
    event::{TableNumber, Verdict},
    fleet::{self, Correction, FleetList},
    log::Game,
    mission::{Fleet, Invitation},
    text::Name,
};

use crate::evening::{Evening, id, round};

/// Two players whose fleets hold the same doubtful card, and the name under which it is ruled on.
fn doubtful() -> (Evening, Name) {
    let mut doubtful = fleet::restricted_cards().iter().filter(|card| card.status == fleet::Status::Doubtful);
    let card = doubtful.find(|card| card.printing.is_empty()).unwrap();
    let list = format!(
        "Voyager (30)\n- Captain Janeway (5)\n- {} (4)\n\nDefiant (24)\n\nSutherland (26)",
        card.name
    );
    let mut evening = Evening::of(2, 1);
    for player in [id(0), id(1)] {
        evening.act(Action::AttachFleet { player, fleet: Some(Rc::new(fleet::read(&list).unwrap())) });
    }
    (evening, Name::clipped(&card.ruling_name()))
}

/// The sides that a table's phone reads from its link.
fn sides(evening: &Evening) -> [Fleet; 2] {
    let link = evening.desk().invitation(round(1), TableNumber::MIN, [id(0), id(1)], None).link("");
    Invitation::read(&link).unwrap().setup.sides
}

#[test]
fn a_ruling_on_a_doubtful_card_applies_to_everyone() {
    let (mut evening, card) = doubtful();
    let verdicts = |evening: &Evening| sides(evening).map(|side| side.verdict.unwrap());
    assert_eq!(verdicts(&evening), [Verdict::Ask; 2]);
    evening.act(Action::RuleOn { card: card.clone(), allowed: false });
    assert_eq!(verdicts(&evening), [Verdict::Illegal; 2]);
    evening.act(Action::RuleOn { card, allowed: true });
    assert_eq!(verdicts(&evening), [Verdict::Legal; 2]);
}

#[test]
fn a_table_gets_the_ships_of_the_fleets_that_the_desk_has() {
    let (mut evening, _) = doubtful();
    evening.act(Action::CorrectFleet { player: id(0), correction: Correction::RemoveCard { at: 2 } });
    evening.act(Action::AttachFleet { player: id(1), fleet: None });
    let [red, blue] = sides(&Evening(Game::<Desk>::from_json(&evening.0.to_json()).unwrap()));
    let ships: Vec<_> =
        red.ships.iter().map(|ship| format!("{} {}", ship.name, ship.cost.unwrap())).collect();
    assert_eq!(ships, ["Voyager 35", "Defiant 24", "Sutherland 26"]);
    assert_eq!(blue, Fleet { name: Name::clipped("P1"), ..Fleet::default() });
}

#[test]
fn a_fleet_without_ships_is_refused() {
    let empty = Action::AttachFleet { player: id(0), fleet: Some(Rc::new(FleetList::default())) };
    assert_eq!(Evening::of(2, 1).refusal(empty).code, "ships");
}

#[test]
fn an_event_link_gives_a_plan_its_settings_and_not_its_table() {
    let link = "#/event?game=mission&name=Friday+OP&event=old&minutes=75&format=enforce&round=2&table=5";
    let Plan { event, settings, .. } = Plan::default().with_link(link, 0).unwrap();
    assert_eq!(
        (event.heading().english().as_str(), &*event.id, event.fleet_rules.enforce_format),
        ("Friday OP", "", true)
    );
    assert_eq!(settings.minutes.unwrap().get(), 75);
}

#[test]
fn an_event_takes_no_more_rulings_than_its_tables_games_do() {
    let mut evening = Evening::of(2, 1);
    let card = |number: usize| Name::clipped(&format!("Card {number}"));
    evening.change_plan(|plan| plan.event.fleet_rules.barred = (0..500).map(card).collect());
    assert_eq!(evening.refusal(Action::RuleOn { card: card(500), allowed: false }).code, "full");
    let mut plan = Box::new(evening.desk().plan().clone());
    plan.event.fleet_rules.barred.push(card(500));
    assert_eq!(evening.refusal(Action::ChangePlan { plan }).code, "full");
}
