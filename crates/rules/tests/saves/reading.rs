//! Telling a save from a newer one, a damaged one and something else.

use chaos_rules::{
    archive,
    council::Evening,
    log::{Game, ReadError},
    mission::{Mission, Side},
    text::decode,
};
use serde_json::{Value, json};

use crate::support::{fixtures, mission::*, says};

fn error(text: &str) -> ReadError {
    archive::open(text).err().unwrap()
}

#[test]
fn a_newer_version_says_so_however_the_rest_has_changed() {
    let newer = error(r#"{"format":"chaos-companion","version":4,"kind":"siege","log":7}"#);
    assert_eq!(newer, ReadError::Newer(4));
    says(&newer, &["newer version", "Update"]);
}

#[test]
fn another_programs_file_is_not_called_a_damaged_save() {
    for text in
        ["", "Name,Wins", "[]", "{}", r#"{"name":"x","version":"1.0.0"}"#, r#"{"format":3}"#, r"{\rtf1}"]
    {
        assert_eq!(error(text), ReadError::NotOurs, "{text}");
    }
}

#[test]
fn a_save_of_another_kind_names_it() {
    let mission = fixtures::save("v1/mission");
    assert_eq!(Game::<Evening>::from_json(&mission).err(), Some(ReadError::Kind("mission".into())));
    says(&error(&mission.replace("\"mission\"", "\"siege\"")), &["siege"]);
}

#[test]
fn damage_is_named_with_its_place() {
    let mission = fixtures::save("v1/mission");
    says(&error(&mission[..mission.len() - 40]), &["damaged", "cut off"]);
    says(
        &error(&mission.replace("\"skill\":6", "\"skill\":99")),
        &["log.7.action.setSkill.skill", "0 to 20", "99"],
    );
    says(&error(&mission.replace("\"takeBack\"", "\"warp\"")), &["log.19.action", "warp"]);
    says(&error(&mission.replace("\"version\":1,", "")), &["no format version"]);
    says(&error(&mission.replace("\"version\":1", "\"version\":\"1\"")), &["version", "whole number"]);
    says(&error(&mission.replace("\"ship\":4", "\"ship\":-4")), &["removeShip.ship", "from 0", "“-4”"]);
    says(&error(&mission.replace("v1-mission", "../x")), &["id", "../x"]);
}

#[test]
fn a_byte_order_mark_line_endings_indentation_and_utf_16_change_nothing() {
    let texts = |bytes: &[u8]| -> Vec<String> {
        archive::read(&decode(bytes).unwrap()).unwrap().into_iter().map(|game| game.unwrap().text()).collect()
    };
    for file in fixtures::saves() {
        // This sorts the keys too.
        let indented = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
        let marked = format!("\u{feff}{}\r\n", indented.replace('\n', "\r\n").replace("  ", "\t"));
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        let expected = texts(file.as_bytes());
        for bytes in [
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            file.replace('é', "\\u00e9").into_bytes(),
            marked.into_bytes(),
        ] {
            assert_eq!(texts(&bytes), expected);
        }
    }
}

#[test]
fn a_file_in_any_other_encoding_is_refused_with_what_to_do() {
    let unmarked: Vec<u8> = "Aurora".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows, half_a_letter, utf_32) = (b"Z\xe9phyr", b"\xff\xfeA\0B", b"\xff\xfe\0\0A\0\0\0");
    for bytes in [&unmarked[..], windows, half_a_letter, utf_32, b"\xef\xbb\xbfZ\xe9phyr"] {
        says(&decode(bytes).unwrap_err(), &["damaged", "as UTF-8"]);
    }
}

#[test]
fn utf_8_is_not_copied() {
    for text in ["Zéphyr", "\u{feff}Zéphyr"] {
        assert!(matches!(decode(text.as_bytes()), Ok(std::borrow::Cow::Borrowed("Zéphyr"))));
    }
}

#[test]
fn damage_is_told_in_a_players_words() {
    let save = r#"{"format":"chaos-companion","version":1,"kind":"mission","id":"a","createdAt":0,"setup":{},
"log":[{"at":1,"action":"endRound"}]}"#;
    for (whole, spoilt, cause) in [
        (r#"{"at""#, "{at", "its text is garbled near character 9 of line 2."),
        (r#""at":1,"#, "", "in entry 1, “at” is missing. The place is log.0."),
        ("endRound", "warp", "in entry 1, “warp” means nothing here. The place is log.0.action."),
        (r#""a""#, "7", "it has “7” where text belongs. The place is id."),
        (r#""log""#, r#""lag""#, "“log” is missing."),
        (r#""log""#, r#""log":[],"log""#, "“log” is given twice."),
    ] {
        assert_eq!(
            error(&save.replace(whole, spoilt)).reason().english(),
            format!("The save is damaged: {cause}")
        );
    }
}

#[test]
fn a_head_and_its_entries_open_as_the_whole_save_does() {
    for save in fixtures::games().iter().map(ToString::to_string) {
        chaos_rules::with_rules!(archive::kind_of(&save).unwrap(), R => {
            let game = Game::<R>::from_json(&save).unwrap();
            let again = Game::<R>::from_parts(&game.head_json(), &game.entries_json(0)).unwrap();
            assert_eq!(again.to_json(), game.to_json());
        });
    }
}

#[test]
fn a_stored_result_stands_even_if_todays_rules_would_give_another() {
    let save = mission("1", "0").act(chaos_rules::mission::Action::Finish).game.to_json();
    let game = Game::<Mission>::from_json(&save.replace("\"winner\":0", "\"winner\":1")).unwrap();
    assert_eq!(game.state().outcome.as_ref().unwrap().score.winner, Some(Side::Blue));
}

#[test]
fn a_field_that_this_version_does_not_know_is_ignored() {
    let mut save: Value = serde_json::from_str(&fixtures::save("v1/council")).unwrap();
    let expected = archive::open(&save.to_string()).unwrap().text();
    (save["theme"], save["setup"]["theme"], save["log"][0]["theme"]) = (json!(1), json!([1.5]), json!({}));
    assert_eq!(archive::open(&save.to_string()).unwrap().text(), expected);
}

#[test]
fn the_manuals_example_opens_as_it_says() {
    let manual = fixtures::text("docs/saves.md");
    let example = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    let game = Game::<Mission>::from_json(example).unwrap();
    assert_eq!(
        (game.state().player(RED).english(), game.state().ship(R1).unwrap().tokens.get()),
        ("Aurora".into(), 1)
    );
    assert_eq!(game.state().ship(B1).unwrap().tokens.get(), 0);
    assert_eq!(game.clock(i64::MAX).map(|clock| (clock.left, clock.paused)), Some((59 * 60_000, true)));
}
