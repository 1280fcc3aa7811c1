//! A player's code, and the seat that it takes.

use chaos_rules::{
    event::{Event, FleetRules, Verdict},
    fleet::Player,
    link::fragment_in,
    log::Game,
    mission::{Mission, Side, Stage},
};

use crate::*;

const ADDRESS: &str = "https://example.github.io/chaos-companion/";
const FIXTURE: &str = include_str!("../../../../tests/lists/player-link.txt");

#[cfg(test)]
fn player(name: &str, text: &str) -> Player {
    Player { name: name.parse().unwrap(), fleet: (!text.is_empty()).then(|| list(text)) }
}

#[cfg(test)]
fn table(red: &str, blue: &str) -> Mission {
    let mut mission = Mission::at(Stage::SettingUp);
    (mission.sides[0].name, mission.sides[1].name) = (red.parse().unwrap(), blue.parse().unwrap());
    mission
}

#[test]
fn a_code_brings_the_name_and_the_same_side_in_400_bytes() {
    for text in TEXTS {
        let sent = player("Jörg Müller & Co?", text);
        let link = format!("{ADDRESS}{}", sent.link().unwrap());
        assert!(link.len() <= 400, "{} bytes for\n{text}", link.len());
        let got = Player::shared_in(&format!("See you at 7 ({link}).\r\nJ.")).unwrap().unwrap();
        assert_eq!(got.name, sent.name);
        let side = |player: &Player| player.fleet.as_ref().unwrap().to_side(&FleetRules::default());
        assert_eq!(side(&got), side(&sent));
        assert_eq!(list(&link).total(), list(text).total());
    }
}

#[test]
fn the_first_released_code_still_opens() {
    let got = Player::read(FIXTURE).unwrap();
    assert_eq!((&*got.name, got.fleet.unwrap().total()), ("Bo Marsh", Some(89)));
}

#[test]
fn a_damaged_newer_or_empty_code_says_which_it_is() {
    let link = player("Bo", TYPED).link().unwrap();
    let cause = |link: &str| Player::read(link).unwrap_err().reason.english();
    for end in "#/player?v=1".len()..link.len() {
        assert!(cause(&link[..end]).contains("cut off"), "{}", &link[..end]);
    }
    assert!(cause(&link.replace("list=eN", "list=eO")).contains("changed on its way"));
    assert!(cause(&link.replace("v=1", "v=2")).contains("newer version"));
    assert!(cause("#/player?name=").contains("neither"));
    assert!(cause(&format!("#/player?name={}", "a".repeat(61))).contains("60 is the most"));
    assert!(cause(&format!("#/player?list={}", "a".repeat(8000))).contains("8,000 is the most"));
    assert_eq!(Player::read("#/player?name=Bo"), Ok(player("Bo", "")));
    assert!(chaos_rules::fleet::read("#/player?name=Bo").unwrap_err().reason.english().contains("no fleet"));
}

#[test]
fn a_player_sits_by_name_then_where_asked_and_never_unasked_on_the_owner() {
    let bo = player("Bo", TYPED);
    assert_eq!(bo.side_in(&table("", ""), None, None), Side::Blue);
    assert_eq!(bo.side_in(&table("", ""), Some(Side::Red), None), Side::Red);
    assert_eq!(bo.side_in(&table("", "Cy"), None, None), Side::Red);
    assert_eq!(bo.side_in(&table("bo", "Ada"), Some(Side::Blue), Some(Side::Blue)), Side::Red);
    assert_eq!(bo.side_in(&table("Cy", "Ada"), None, Some(Side::Blue)), Side::Red);
}

#[test]
fn a_seat_follows_the_events_rulings_and_keeps_the_desks_name() {
    let rules = FleetRules { barred: vec!["Gorkon".parse().unwrap()], ..FleetRules::default() };
    let seated = |mission: Mission| {
        let action = player("Bo", TYPED).take(Side::Blue, &mission, &rules);
        let mut game = Game::new("game", mission, 0).unwrap();
        game.act(action, 0).unwrap();
        let fleet = game.state().fleet(Side::Blue);
        (fleet.name.to_string(), fleet.ships.len(), fleet.verdict)
    };
    let mut paired = table("Ada Quill", "Bo Marsh");
    assert_eq!(seated(paired.clone()), ("Bo".into(), 4, Some(Verdict::Illegal)));
    let (id, round, table) = ("op".parse().unwrap(), "1".parse().ok(), "2".parse().ok());
    paired.event = Some(Event { id, round, table, ..Event::default() });
    assert_eq!(seated(paired).0, "Bo Marsh");
}

#[test]
fn only_the_apps_own_links_are_found_in_a_message() {
    let found = |text: &str| {
        fragment_in(text, ADDRESS, |path| ["/event", "/about"].contains(&path)).map(String::from).ok()
    };
    let event = Some("#/Event/?game=mission".to_owned());
    assert_eq!(
        found("Map: https://maps.example/#/at?x=1 Link: <https://a.example/#/Event/?game=mission>\r\n"),
        event
    );
    assert_eq!(found(&format!("{ADDRESS}#/about")).as_deref(), Some("#/about"));
    assert_eq!(found(" #/about").as_deref(), Some("#/about"));
    for foreign in ["", "WIFI:S:Harbour;;", "https://shop.example/#/about", "#/", "é#/é?é=é"] {
        assert_eq!(found(foreign), None, "{foreign}");
    }
}
