//! Many saves in one file.

use chaos_rules::{
    archive::{self, BackupOwner, Belongings},
    council::Evening,
    log::ReadError,
    mission::Mission,
};
use fastrand::Rng;
use serde_json::json;

use crate::support::{fixtures, says, walk::Walk};

pub fn archive_of(games: &str) -> String {
    format!(r#"{{"format":"chaos-companion","version":1,"kind":"archive","games":[{games}]}}"#)
}

#[test]
fn whatever_is_exported_imports() {
    let played = |seed| {
        let rng = &mut Rng::with_seed(seed);
        [Mission::played(rng, 100).game.to_json(), Evening::played(rng, 200).game.to_json()]
    };
    let saves: Vec<String> = (0..20).flat_map(played).collect();
    let read = archive::read(&archive_of(&saves.join(",\n"))).unwrap();
    assert_eq!(read.into_iter().map(|game| game.unwrap().text()).collect::<Vec<_>>(), saves);
}

#[test]
fn a_damaged_or_newer_game_does_not_keep_the_others_shut() {
    let good = fixtures::save("v1/council");
    let games =
        [json!(good[..200]).to_string(), good.replace("\"version\":1", "\"version\":9"), "7".into(), good];
    let errors: Vec<_> =
        archive::read(&archive_of(&games.join(","))).unwrap().into_iter().map(Result::err).collect();
    says(errors[0].as_ref().unwrap(), &["cut off"]);
    assert_eq!(errors[1..], [Some(ReadError::Newer(9)), Some(ReadError::NotOurs), None]);
}

#[test]
fn an_empty_archive_holds_nothing_and_one_inside_another_is_not_opened() {
    assert!(archive::read(&archive_of("")).unwrap().is_empty());
    let inner = archive::read(&archive_of(&archive_of(""))).unwrap().remove(0);
    assert_eq!(inner.err(), Some(ReadError::Kind("archive".into())));
}

#[test]
fn a_copy_is_the_same_game_under_another_id() {
    let game = archive::open(&fixtures::save("v1/mission")).unwrap();
    assert_eq!(game.copy("twin").unwrap().text(), game.text().replace("v1-mission", "twin"));
}

#[test]
fn a_backup_brings_its_owner_to_a_new_phone_and_to_their_own_but_to_nobody_elses() {
    let of = |fields: &str| {
        Belongings::in_file(&format!(
            r#"{{"format":"chaos-companion","version":3,"kind":"archive",{fields}}}"#
        ))
        .unwrap()
    };
    let backup = of(r#""owner":{"name":"Zoë","formerNames":["Z."],"fleet":"f1"},"season":{"events":["e1"]}"#);
    assert_eq!(Belongings::default().with(&backup), backup);
    let own = of(r#""owner":{"name":"zoe","fleet":"f2"}"#);
    let both = of(r#""owner":{"name":"zoe","formerNames":["Z."],"fleet":"f2"},"season":{"events":["e1"]}"#);
    assert_eq!((own.with(&backup), both.with(&backup)), (both.clone(), both));
    let other = of(r#""owner":{"name":"Bo"}"#);
    assert_eq!(other.with(&backup), other);
    assert_eq!(Belongings::in_file(&archive_of("")), Ok(Belongings::default()));
}

#[test]
fn a_backup_adds_the_events_and_their_fleets_that_the_phone_lacks() {
    let of = |name: &str, events: &[(&str, &str)]| {
        let fleets = events.iter().map(|(id, fleet)| json!({ "event": { "id": id }, "fleet": fleet }));
        let page = |(id, _): &(&str, &str)| json!({ "opened": 1, "link": format!("#/event?game=mission&event={id}") });
        let (fleets, pages): (Vec<_>, Vec<_>) = (fleets.collect(), events.iter().map(page).collect());
        let owner = json!({ "name": name, "eventFleets": fleets, "events": pages });
        serde_json::from_value::<Belongings>(json!({ "owner": owner })).unwrap()
    };
    let backup = of("Zoë", &[("k3", "old"), ("k4", "f4")]);
    let both = of("Zoë", &[("k3", "new")]).with(&backup);
    assert_eq!(both, of("Zoë", &[("k3", "new"), ("k4", "f4")]));
    assert_eq!(both.owner.events.kept().lines().count(), 2);
    assert_eq!(of("Bo", &[]).with(&backup), of("Bo", &[]));
}

#[test]
fn a_backup_puts_no_link_on_home_that_leaves_the_app() {
    let owner = json!({ "events": [{ "opened": 1, "link": "https://example.org/#/event?game=mission" }] });
    assert_eq!(serde_json::from_value::<BackupOwner>(owner).unwrap(), BackupOwner::default());
}

#[test]
fn a_stranger_who_has_only_former_names_is_not_the_owner() {
    let of = |name: &str, former: &str| {
        let (name, former_names) = (name.parse().unwrap(), vec![former.parse().unwrap()]);
        Belongings { owner: BackupOwner { name, former_names, ..Default::default() }, ..Default::default() }
    };
    let own = of("Zoë", "Z.");
    assert_eq!(own.with(&of("", "Bo")), own);
}
