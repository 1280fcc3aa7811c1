//! Ships, names and the rematch.

use chaos_rules::{
    log::Rules,
    mission::{Action, Mission, Skill, Stage},
    text::Name,
};
use serde_json::json;

use crate::support::{Device, mission::*, says};

#[test]
fn three_unnamed_ships_a_side_are_ready() {
    let table = Device::<Mission>::at(json!({}));
    assert_eq!([RED, BLUE].map(|side| table.ships(side).count()), [3, 3]);
    assert_eq!([table.player(BLUE).english(), table.ship_name(B2).english()], ["Blue", "Blue 2"]);
}

#[test]
fn a_count_of_ships_is_not_yet_a_fleet() {
    let mut table = Device::<Mission>::at(json!({}));
    table.act(Action::RemoveShip { side: RED, ship: 0, keep_names: true });
    assert!(!table.fleet(RED).is_entered());
    table.act(Action::NameShip { side: RED, ship: 0, name: Name::clipped("Vigil") });
    assert!(table.fleet(RED).is_entered() && table.fleet(RED).is_bare());
    table.act(Action::SetSkill { side: RED, ship: 0, skill: Some(Skill::MAX), in_play: false });
    assert!(!table.fleet(RED).is_bare());
}

#[test]
fn a_long_name_is_shortened_in_a_line_and_what_happened_is_not() {
    let name = r#"The "Most Ancient" and Noble Flagship of the Fleet"#;
    let ships = json!({ "ships": [{ "name": name }, { "name": name }] });
    let table = Device::<Mission>::at(json!({ "sides": [ships, { "ships": [{}] }] }));
    let line = table.describe(&Action::Destroy { side: RED, ship: 1 }, None);
    let short = line.with_short_names(16, &table.names()).english();
    assert!(short.ends_with(" 2 destroyed") && short.chars().count() <= 28, "{short}");
    let line = table.describe(&Action::Destroy { side: BLUE, ship: 0 }, None);
    assert_eq!(line.with_short_names(8, &table.names()), line);
}

#[test]
fn a_shortened_line_tells_ships_apart_that_start_and_end_alike() {
    let ships =
        json!({ "ships": [{ "name": "Galor Class Kraxon Refit" }, { "name": "Galor Class Reklar Refit" }] });
    let table = Device::<Mission>::at(json!({ "sides": [ships, { "ships": [{}] }] }));
    let line = table.describe(&Action::Destroy { side: RED, ship: 1 }, None);
    assert_eq!(line.with_short_names(16, &table.names()).english(), "Galor… Reklar… destroyed");
}

#[test]
fn a_side_has_one_to_twelve_ships() {
    let mut table = mission("0", &["0"; 11].join(","));
    says(&table.refusal(Action::RemoveShip { side: RED, ship: 0, keep_names: false }), &["1 to 12"]);
    says(
        &table.act(Action::AddShip { side: BLUE }).refusal(Action::AddShip { side: BLUE }),
        &["1 to 12", "13"],
    );
}

#[test]
fn removing_a_ship_renames_no_other_and_a_new_one_takes_a_free_number() {
    let mut table = mission("0, 1, 2", "0");
    table.act(Action::RemoveShip { side: RED, ship: 0, keep_names: true }).act(Action::AddShip { side: RED });
    let names: Vec<_> = table.ships(RED).map(|(id, _)| table.ship_name(id).english()).collect();
    assert_eq!(names, ["Red 2", "Red 3", "Red 4"]);
}

#[test]
fn removing_the_last_survivor_is_no_way_to_be_eliminated() {
    let mut table = mission("0, 0 x", "0");
    says(
        &table.refusal(Action::RemoveShip { side: RED, ship: 0, keep_names: true }),
        &["Red 1", "last ship"],
    );
    assert_eq!(table.act(Action::RemoveShip { side: RED, ship: 1, keep_names: true }).ending(), None);
}

#[test]
fn a_position_in_a_code_leaves_out_the_list_but_keeps_the_mines() {
    let ship = json!({ "captain": "Sulu", "cards": ["Feint", "Cloaked Mines"], "mines": ["Cloaked Mines"] });
    let fleet = json!({ "title": "Lantern fleet", "ships": [ship] });
    let table = Device::<Mission>::at(json!({ "sides": [fleet, fleet] }));
    assert_eq!(json!(table.fleet(RED)), fleet);
    let handed = table.game.position("handed", table.now).unwrap();
    assert_eq!(json!(handed.state().fleet(RED)), json!({ "ships": [{ "mines": ["Cloaked Mines"] }] }));
}

#[test]
fn a_fleet_imported_in_play_keeps_each_places_progress() {
    let (mut table, fleet) = (mission("2, 1 x", "0"), mission("4 s7, 4, 4", "0").fleet(RED).clone());
    table.act(Action::SetFleet { side: RED, fleet });
    assert_eq!(table.fleet(RED), mission("2 s7, 1 x, 0", "0").fleet(RED));
}

#[test]
fn a_rematch_keeps_fleets_and_settings_but_nothing_played_and_no_pairing() {
    let event = json!({ "name": "Friday OP", "round": 2, "table": 5 });
    let setup = json!({ "settings": { "minutes": 45 }, "initiative": 0, "event": event });
    let mut table = mission_with("4 s7 c40, 1 c30 x", "2 s3", setup);
    let rematch = table.act(lay_mines(R1)).act(Action::EndRound).rematch(&[]);
    let fresh =
        json!({ "settings": { "minutes": 45 }, "stage": Stage::SettingUp, "event": { "name": "Friday OP" } });
    assert_eq!(json!(rematch), json!(*mission_with("0 s7 c40, 0 c30", "0 s3", fresh)));
}

#[test]
fn a_number_or_name_out_of_range_is_refused_with_its_limit() {
    says(&"99".parse::<Skill>().unwrap_err(), &["Captain Skill", "0 to 20", "99"]);
    says(&"n".repeat(500).parse::<Name>().unwrap_err(), &["500", "60"]);
}

#[test]
fn a_name_is_one_line_and_cannot_reverse_the_text_around_it() {
    assert_eq!(&*" Night\r\n\tjar\u{202e} ".parse::<Name>().unwrap(), "Night jar");
}
