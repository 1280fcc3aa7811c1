use chaos_rules::{
    event::{Event, FleetRules, Verdict},
    fleet::FleetList,
    log::Game,
    mission::{Action, Mission, Side, Skill, Stage},
    owner::{EventFleet, OwnFleets, Owner, UsualFleet},
    text::{Name, Text},
};

use crate::{TYPED, list};

/// The kept names after a change.
fn after(kept: &str, change: impl FnOnce(&mut Owner)) -> String {
    let mut owner = Owner::from_kept_names(kept);
    change(&mut owner);
    owner.kept_names()
}

fn between(names: [&str; 2]) -> Mission {
    let mut mission = Mission::default();
    for (side, name) in Side::BOTH.into_iter().zip(names) {
        mission.sides[side].name = Name::clipped(name);
    }
    mission
}

#[test]
fn a_new_name_keeps_the_old_ones_once_each() {
    let rename = |kept, name| after(kept, |owner| owner.rename(&Name::clipped(name)));
    assert_eq!(rename("", "Ada"), "Ada");
    assert_eq!(rename("Ada\nBo", "Cy"), "Cy\nAda\nBo");
    assert_eq!(rename("Ada\nBo", "bo"), "bo\nAda");
    assert_eq!(rename("Ada", ""), "\nAda");
}

#[test]
fn the_latest_twenty_former_names_are_kept() {
    let kept = after("", |owner| (1..=30).for_each(|n| owner.rename(&Name::clipped(&format!("P{n}")))));
    assert_eq!((kept.lines().count(), kept.lines().last()), (21, Some("P10")));
}

#[test]
fn an_events_name_for_them_does_not_replace_their_own() {
    let answer = |kept| after(kept, |owner| owner.answer_to(&Name::clipped("Ada L")));
    assert_eq!(answer(""), "Ada L");
    assert_eq!(answer("Ada\nBo"), "Ada\nAda L\nBo");
}

#[test]
fn picking_a_player_takes_back_a_wrong_pick() {
    let players = ["Ada", "Bo", "Cy"].map(Name::clipped);
    let pick = |kept| after(kept, |owner| owner.pick(&players[0], &players));
    assert_eq!(pick("Bo"), "Ada");
    assert_eq!(pick("Dee\nBo\nEd"), "Dee\nAda\nEd");
}

#[test]
fn nobody_is_asked_about_their_own_name_or_a_guests() {
    let owner = Owner::from_kept_names("Ada\nBo");
    assert_eq!(
        ["", "ada", "Bo", "Cy", "Dee"].map(|name| owner.might_be(name, "Cy")),
        [false, false, false, false, true]
    );
}

#[test]
fn their_side_is_the_only_one_with_a_name_of_theirs() {
    let owner = Owner::from_kept_names("Ada\nBo");
    assert_eq!(owner.side_in(&between(["Cy", "bo"])), Some(Side::Blue));
    assert_eq!(owner.side_in(&between(["Ada", "Bo"])), None);
    assert_eq!(Owner::default().side_in(&between(["", "Cy"])), None);
}

#[test]
fn a_side_is_offered_when_they_have_something_to_bring_to_it() {
    let offers = |owner: &Owner, names| Side::BOTH.map(|side| owner.is_offered(&between(names), side));
    let mut owner = Owner::from_kept_names("Ada");
    assert_eq!(offers(&owner, ["Cy", ""]), [false, true]);
    assert_eq!(offers(&owner, ["Ada", ""]), [false, false]);
    owner.fleet = Some(UsualFleet::of("fleet-1", &list(TYPED), &FleetRules::default()));
    assert_eq!(offers(&owner, ["Ada", ""]), [true, false]);
}

#[test]
fn a_kept_fleet_opens_whole() {
    let usual = UsualFleet::of("fleet-1", &list(TYPED), &FleetRules::default());
    assert_eq!(UsualFleet::from_kept(&usual.kept()), Some(usual));
    assert_eq!(UsualFleet::from_kept(""), None);
}

#[test]
fn a_fleet_kept_by_format_2_gets_its_mark() {
    let usual =
        UsualFleet::from_kept("fleet-1\nAsh\n20\n#/fleet?list=x\n{\"ships\":[{\"name\":\"Ash\"}]}").unwrap();
    assert_eq!((&*usual.flagship, usual.sp, &*usual.list), ("Ash", Some(20), "#/fleet?list=x"));
    assert_eq!((&*usual.side.ships[0].name, &*usual.side.list.unwrap().id), ("Ash", "fleet-1"));
}

const ASH: &str = "USS Ash 20\nCloaked Mines 3\n\nUSS Birch 30";

fn event(name: &str, id: &str, barred: &[&str]) -> Event {
    let barred = barred.iter().map(|name| Name::clipped(name)).collect();
    let fleet_rules = FleetRules { barred, ..FleetRules::default() };
    Event { name: Name::clipped(name), id: Text::clipped(id), fleet_rules, ..Event::default() }
}

fn flown(fleets: &OwnFleets, event: Option<&Event>) -> Option<(String, Option<Verdict>)> {
    fleets.at(event).map(|fleet| (fleet.id, fleet.side.verdict))
}

#[test]
fn each_event_keeps_its_own_fleet_and_its_own_verdict() {
    let (friday, cup) = (event("Friday", "", &["Cloaked Mines"]), event("Cup", "c1", &[]));
    let mut fleets = OwnFleets::default();
    fleets.choose(Some(&friday), "ash", &list(ASH));
    fleets.choose(Some(&cup), "klingons", &list(TYPED));
    fleets.at_events = EventFleet::from_kept(&EventFleet::kept(&fleets.at_events));
    assert_eq!(flown(&fleets, Some(&friday)), Some(("ash".into(), Some(Verdict::Illegal))));
    assert_eq!(flown(&fleets, None), Some(("ash".into(), Some(Verdict::Legal))));
    assert_eq!(flown(&fleets, Some(&event("Renamed", "c1", &[]))).unwrap().0, "klingons");
    assert_eq!(flown(&fleets, Some(&event("Cup", "c2", &["Worf"]))), Some(("ash".into(), None)));
    assert_eq!(flown(&fleets, Some(&event("friday", "f1", &["Worf"]))), Some(("ash".into(), None)));

    fleets.follow("ash", &list("USS Ash 20"));
    assert_eq!(flown(&fleets, Some(&friday)), Some(("ash".into(), Some(Verdict::Legal))));
    fleets.at_events[0].is_deleted = true;
    assert_eq!(flown(&fleets, Some(&cup)).unwrap().0, "ash");
}

#[test]
fn the_owner_takes_their_own_side_or_an_empty_table() {
    let fleet = Some(UsualFleet::of("ash", &list(ASH), &FleetRules::default()));
    let owner = Owner { fleet, ..Owner::from_kept_names("Ada") };
    let seated = |names| {
        let mut mission = between(names);
        owner.take_seat(&mut mission);
        mission.sides.map(|side| format!("{} {}", side.name, side.ships[0].name))
    };
    assert_eq!(seated(["", ""]), ["Ada USS Ash", " "]);
    assert_eq!(seated(["Bo", "ada"]), ["Bo ", "ada USS Ash"]);
    assert_eq!(seated(["Bo", "Cy"]), ["Bo ", "Cy "]);
}

#[test]
fn a_skill_given_at_the_table_comes_to_the_next_game_but_a_change_in_play_does_not() {
    let (mut fleets, ash, owner) = (OwnFleets::default(), list(ASH), Owner::default());
    fleets.choose(None, "ash", &ash);
    let mut setup = Mission::at(Stage::SettingUp);
    Owner { fleet: fleets.at(None), ..owner.clone() }.take_seat(&mut setup);
    let mut game = Game::new("game", setup, 0).unwrap();
    let skill =
        |to, in_play| Action::SetSkill { side: Side::Red, ship: 0, skill: Some(Skill::clamped(to)), in_play };
    for action in [skill(6, false), skill(7, false), Action::Start, skill(1, true)] {
        game.act(action, 0).unwrap();
        fleets.learn(&owner, game.state(), "unlisted");
    }
    fleets.follow("ash", &ash);
    let side = fleets.at(None).unwrap().side;
    assert_eq!(side.ships[0].skill, Some(Skill::clamped(7)));
    assert_eq!(ash.with_skills_from(&side).ships()[0].skill(), Some(Skill::clamped(7)));
    assert_eq!(list("USS Ash 21").skills_from(&side), []);
}

#[test]
fn a_fleet_typed_on_the_owners_side_becomes_theirs_and_an_opponents_does_not() {
    let mut mission = Mission::at(Stage::Playing);
    mission.sides[0] = list("USS Ash 20\n\nUSS Birch 30").to_side(&FleetRules::default());
    mission.sides[0].name = Name::clipped("Ada");
    let mut fleets = OwnFleets::default();
    fleets.learn(&Owner::from_kept_names("Bo"), &mission, "typed");
    assert_eq!(fleets, OwnFleets::default());
    fleets.learn(&Owner::from_kept_names("Ada"), &mission, "typed");
    let usual = fleets.usual.unwrap();
    assert_eq!((&*usual.id, usual.sp), ("typed", Some(50)));
    assert_eq!(FleetList::of_side(&usual.side).unwrap().total(), Some(50));
    assert_eq!(FleetList::of_side(&mission.sides[1]), None);
}

#[test]
fn they_join_the_side_that_bears_their_name_or_the_only_one_without() {
    let side = |kept, names| Owner::from_kept_names(kept).side_to_join(&between(names));
    assert_eq!(
        [["Bo", ""], ["Ada", "bo"], ["Ada", ""]].map(|names| side("Bo", names)),
        [Side::Red, Side::Blue, Side::Blue].map(Some)
    );
    assert_eq!([["", ""], ["Ada", "Cy"], ["Bo", "Bo"]].map(|names| side("Bo", names)), [None; 3]);
    assert_eq!(side("", ["Ada", ""]), None);
}

#[test]
fn they_bring_a_joined_side_only_the_name_and_the_fleet_that_it_lacks() {
    let mut side = Mission::default().sides[0].clone();
    side.ships[0].name = Name::clipped("Defiant");
    let usual =
        UsualFleet { id: "usual".into(), flagship: Name::default(), sp: None, list: String::new(), side };
    let named = Owner::from_kept_names("Bo");
    let flying = Owner { fleet: Some(usual), ..named.clone() };
    for (owner, given, name, ship) in
        [(&named, "", "Bo", ""), (&flying, "", "Bo", "Defiant"), (&flying, "Bob", "Bob", "Defiant")]
    {
        let mut game = Game::new("joined", between(["Ada", given]), 0).unwrap();
        game.act(owner.bring_to(game.state(), Side::Blue).unwrap(), 0).unwrap();
        let blue = game.state().fleet(Side::Blue);
        assert_eq!([&blue.name, &blue.ships[0].name], [name, ship].map(Name::clipped).each_ref());
        assert_eq!(owner.bring_to(game.state(), Side::Blue), None);
    }
    let mut entered = between(["Ada", "Bob"]);
    entered.sides[1].ships[0].name = Name::clipped("Voyager");
    assert_eq!(flying.bring_to(&entered, Side::Blue), None);
}
