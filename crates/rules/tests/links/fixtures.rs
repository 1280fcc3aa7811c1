//! Links of every released format, and the manual's. They may be in print, so they open for good.

use chaos_rules::{
    council,
    desk::{Ranking, Reach, Scope, TieBreak},
    event::Verdict,
    fleet::{Player, event_in},
    link::{CODE_BYTES, Invitation, Invites, Occasion, Query, RoundCode, handover},
    log::{MINUTE, SharedClock},
    mission::{self, ResultCard},
};
use serde_json::{Value, json};

use crate::support::{
    NOW, fixtures,
    package::{check_fleet, replay},
    says,
};

/// The words that a link's page is headed by.
fn opened(link: &str, now: i64) -> String {
    fn started<R: Invites>(link: &str, now: i64) -> String {
        Invitation::<R>::read(link).unwrap().start("a", now).unwrap().state().summary().title.english()
    }
    match link.split_once('?').unwrap().0 {
        "#/event" if link.contains("game=council") => started::<council::Evening>(link, now),
        "#/event" => started::<mission::Mission>(link, now),
        "#/handover" => handover::read(link, now).unwrap().game.summary().title.english(),
        "#/result" => ResultCard::read(link).unwrap().text().english(),
        "#/fleet" => check_fleet(link).unwrap().title,
        "#/player" => Player::read(link).unwrap().name.to_string(),
        "#/round" => RoundCode::read(link).unwrap().event.heading().english(),
        "#/standings" => Ranking::read(link).unwrap().title.to_string(),
        route => panic!("{route} takes no link"),
    }
}

fn v1(kind: &str) -> String {
    kept("v1", kind)
}

/// The last link of this kind in a format.
fn kept(format: &str, kind: &str) -> String {
    let links: Vec<Value> =
        serde_json::from_str(&fixtures::text(format!("tests/links/{format}.json"))).unwrap();
    links.iter().rfind(|link| link["kind"] == kind).unwrap()["fragment"].as_str().unwrap().into()
}

#[test]
fn every_kept_link_opens_and_shows_its_name() {
    // `chaos-live` opens the invitations.
    for link in
        fixtures::links().iter().filter(|link| !link["fragment"].as_str().unwrap().starts_with("#/join"))
    {
        // A link that gives no time to open it at must never expire.
        let now = link["now"].as_i64().unwrap_or(100 * NOW);
        says(&opened(link["fragment"].as_str().unwrap(), now), &[link["shows"].as_str().unwrap()]);
    }
}

#[test]
fn the_v1_event_links_keep_their_settings() {
    let mission = mission::Invitation::read(&v1("mission event")).unwrap();
    let (settings, event) = (mission.setup.settings, mission.setup.event.unwrap());
    assert_eq!(
        json!([settings.minutes, settings.fleet_point_base, mission.ends]),
        json!([50, 120, NOW + 1_800_000])
    );
    assert_eq!(json!([event.round, event.table, event.fleet_rules.barred]), json!([2, 5, ["Tractor Beam"]]));
    let council = council::Invitation::read(&v1("council event")).unwrap().setup;
    assert_eq!(
        json!([council.threshold, council.chaos, council.houses]),
        json!([9, 2, ["Ash", "Birch", "Cedar"]])
    );
    assert!(council.settings.drop_overflow && council.settings.accord_ban_from_now);
}

#[test]
fn a_v1_link_still_finds_the_v1_game_that_it_began() {
    let link = v1("mission event").replace("&ends=2027-03-05T19:30Z", "");
    let digest = mission::Invitation::read(&link).unwrap().setup.event.unwrap().link;
    says(&fixtures::save("v1/mission"), &[&format!("\"link\":\"{digest}\"")]);
}

#[test]
fn the_v1_hand_overs_hold_the_v1_saves_positions() {
    for (kind, brings_log) in [("mission", true), ("council", false)] {
        let handover::Received { game, has_log, .. } =
            handover::read(&v1(&format!("{kind} hand-over")), 0).unwrap();
        let [handed, saved] = [game.text(), fixtures::save(&format!("v1/{kind}"))].map(|text| {
            let mut state = replay(&serde_json::from_str(&text).unwrap(), NOW).unwrap();
            state.as_object_mut().unwrap().retain(|key, _| !["log", "undo"].contains(&key.as_str()));
            state
        });
        assert_eq!((handed, has_log), (saved, brings_log));
    }
}

#[test]
fn the_v1_card_fleet_and_slip_keep_their_figures() {
    let card = ResultCard::read(&v1("result card")).unwrap();
    assert_eq!(
        json!([card.players, card.winner, card.objective, card.fleet_points]),
        json!([["Aurora", "Zéphyr"], 1, 1, [70, 112]])
    );
    let fleet = check_fleet(&v1("fleet")).unwrap();
    assert_eq!((fleet.verdict, fleet.total, fleet.ships.len()), (Verdict::Legal, Some(89), 3));
    let slip = mission::Invitation::read(&v1("table slip")).unwrap().setup;
    assert_eq!(slip.event.unwrap().heading().english(), "Spring League · Battle Round 2 · Table 2");
    assert_eq!(
        json!(slip.sides[0].ships[0]),
        json!({ "name": "USS Lantern", "skill": 5, "cost": 32, "mines": ["Cloaked Mines"] })
    );
}

#[test]
fn the_v2_links_keep_their_figures() {
    let event = kept("v2", "mission event with a date and a place");
    let (Occasion { date, place, .. }, faults) = Occasion::read(&Query::parse(&event).unwrap());
    assert_eq!(
        (date.unwrap().to_string(), &*place, faults),
        ("2027-03-05T18:30".into(), "Harbour Games", vec![])
    );
    assert_eq!(
        Player::read(&kept("v2", "player")).unwrap().fleet.unwrap().size().english(),
        "4 ships · 89 SP"
    );

    for (kind, ends, paused) in
        [("round", Some(NOW + 55 * MINUTE), None), ("paused round", None, Some(25 * MINUTE))]
    {
        let code = RoundCode::read(&kept("v2", kind)).unwrap();
        assert_eq!(code.clock, SharedClock { starts: Some(NOW + 5 * MINUTE), ends, paused, revision: 0 });
        assert_eq!(
            json!([code.tables[1].players, code.bye, code.settings.minutes]),
            json!([["Cy", "Zéphyr"], "Ed", 50])
        );
        assert_eq!(code.parts("", CODE_BYTES)[0].link, kept("v2", kind));
    }

    let rows = Ranking::read(&kept("v2", "standings")).unwrap().rows;
    assert_eq!(
        json!([rows.len(), rows[0].name, rows[0].wins, rows[0].fleet_points]),
        json!([14, "Ada Quill", 3, 570])
    );
}

#[test]
fn the_v3_links_keep_their_clock() {
    let clock = RoundCode::read(&kept("v3", "round with a revision")).unwrap().clock;
    assert_eq!((clock.ends, clock.revision), (Some(NOW + 70 * MINUTE), 1_804_273_560));
    let game = handover::read(&kept("v3", "hand-over on an event's clock"), NOW + 30 * MINUTE).unwrap().game;
    assert_eq!(
        (game.shared_clock(), game.clock(NOW + 30 * MINUTE).unwrap().left),
        (Some(clock), 40 * MINUTE)
    );
}

#[test]
fn the_v3_event_links_keep_their_answers_their_extra_time_and_their_marks() {
    let link = |kind| kept("v3-events", kind);
    let page = mission::Invitation::read(&link("mission event with the organiser's answers")).unwrap().setup;
    assert_eq!(
        [page.settings.bump, page.settings.keep_locks, page.settings.obstacles],
        [false, true, true].map(Some)
    );
    let event = event_in(&Query::parse(&link("fleet for an event")).unwrap()).unwrap();
    assert_eq!(json!([event.id, event.fleet_rules.barred]), json!(["k3x9", ["Lure"]]));

    let code = RoundCode::read(&link("round with extra time")).unwrap();
    let ends =
        code.tables.iter().map(|table| table.clock(code.clock).ends.unwrap() - code.clock.starts.unwrap());
    assert_eq!(Vec::from_iter(ends), [70, 60, 60, 60].map(|minutes| minutes * MINUTE));
    let slip = Query::parse(&link("table slip on the round's clock")).unwrap();
    assert_eq!(SharedClock::from_query(&slip).unwrap(), code.clock);

    let card = ResultCard::read(&link("result card with its game's mark")).unwrap();
    assert!(card.is_about("v3-mission-shared") && !card.is_about("v3-mission-at-event"));
    assert!(card.is_source_of("card-69af9357-def1e343cf756728-0"));
}

#[test]
fn the_v3_hand_overs_keep_the_other_phones_entries_and_count_their_steps() {
    let read = |kind| handover::read(&kept("v3-events", kind), NOW).unwrap().game;
    let saved: Value = serde_json::from_str(&fixtures::save("v3/mission-shared")).unwrap();
    let handed: Value = serde_json::from_str(&read("shared mission's hand-over").text()).unwrap();
    assert_eq!(handed["log"].as_array().unwrap()[..11], saved["log"].as_array().unwrap()[..11]);
    says(&read("council's position").id(), &["--18-"]);
}

#[test]
fn the_v3_standings_keep_their_places_their_no_show_and_their_season() {
    let read = |kind| Ranking::read(&kept("v3-events", kind)).unwrap();
    let rows = read("standings after a final").rows;
    let places = Vec::from_iter(rows.iter().map(|row| (row.rank, &*row.name, row.tie_break)));
    assert_eq!(rows[0].reach, Some(Reach::Won));
    assert_eq!(places[2..4], [(3, "Émile", Some(TieBreak::RollOff)), (4, "Cy", Some(TieBreak::RollOff))]);
    let rows = read("standings with a no-show").rows;
    assert_eq!(Vec::from_iter(rows.iter().filter(|row| row.absent).map(|row| &*row.name)), ["Fay"]);
    let Ranking { scope: Scope::Season { events, best, .. }, rows, .. } =
        read("season of each player's best event")
    else {
        panic!("It is a season.")
    };
    assert_eq!(json!([events.len(), best, rows[1].rank, rows[1].fleet_points]), json!([2, 1, 1, 200]));
}

#[test]
fn every_example_in_the_manual_opens() {
    let manual = fixtures::text("docs/links.md");
    let examples: Vec<&str> =
        manual.lines().filter(|line| line.starts_with("    #/")).map(str::trim).collect();
    assert!(examples.len() >= 6);
    for link in examples {
        says(&opened(link, NOW), &[if link.contains("game=council") { "House Night" } else { "Friday OP" }]);
    }
}
