//! Saves of every released format. These files never change, and neither does what they open as.

use chaos_rules::{
    archive, council,
    desk::{self, Desk, PlayerId},
    fleet::{Correction, FleetList},
    log::{Control, Game, MINUTE, Mark, Rules},
    mission,
};
use serde_json::{Value, json};

use crate::support::{
    NOW, fixtures,
    package::replay,
    walk::{Coverage, kind_of, kinds},
};

fn state(id: &str) -> Value {
    replay(&fixtures::games().into_iter().find(|game| game["id"] == id).unwrap(), NOW + 86_400_000).unwrap()
}

fn each(list: &Value, pointer: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item.pointer(pointer).unwrap().clone()).collect()
}

#[test]
fn every_kept_save_opens_and_exports_again() {
    let games: Vec<_> = fixtures::saves().iter().flat_map(|file| archive::read(file).unwrap()).collect();
    assert_eq!(games.len(), fixtures::games().len());
    for game in games.into_iter().map(Result::unwrap) {
        let again = archive::open(&game.text()).unwrap();
        assert_eq!((again.summary(), again.text()), (game.summary(), game.text()));
    }
}

#[test]
fn the_kept_saves_use_every_action_and_every_control() {
    let mut seen = Coverage::default();
    for game in fixtures::games() {
        for entry in game["log"].as_array().unwrap() {
            match entry.get("action") {
                Some(action) => seen.count(format!("{} {}", game["kind"].as_str().unwrap(), kind_of(action))),
                None => seen.count(format!("control {}", kind_of(&entry["control"]))),
            }
        }
    }
    for (owner, kinds) in [
        ("mission", kinds::<mission::Action>()),
        ("council", kinds::<council::Action>()),
        ("fleet", kinds::<Correction>()),
        ("desk", kinds::<desk::Action>()),
        ("control", kinds::<Control>()),
    ] {
        seen.reached(1, &kinds.iter().map(|kind| format!("{owner} {kind}")).collect::<Vec<_>>());
    }
}

#[test]
fn the_v1_mission_is_paused_in_its_third_round() {
    let state = state("v1-mission");
    let (red, blue) = (&state["sides"][0]["ships"], &state["sides"][1]["ships"]);
    assert_eq!(each(&state["sides"], "/name"), json!(["Aurora", "Zéphyr Wing"]));
    assert_eq!([each(red, "/tokens"), each(blue, "/tokens")], [json!([2, 0, 0]), json!([1, 0, 0, 0])]);
    assert_eq!(each(blue, "/destroyed"), json!([false, false, false, true]));
    assert_eq!(
        state["board"],
        json!([{ "id": 1, "name": "Cloaked Mines", "side": 0, "from": "Lantern", "tokens": 1 }])
    );
    assert_eq!(state["clock"], json!({ "leftMs": 2_960_000, "lengthMs": 2_700_000, "paused": true }));
    assert_eq!(
        json!([state["round"], state["initiative"], state["score"]["fleetPoints"]]),
        json!([3, 1, [null, 10]])
    );
    assert!(state["redo"].as_str().unwrap().contains("Nightjar"));
}

#[test]
fn the_v1_council_is_paused_in_its_fourth_crisis() {
    let state = state("v1-council");
    let (council, past) = (&state["council"], &state["past"]);
    assert_eq!(state["houses"], json!(["Ash", "Birch", "Cedar"]));
    assert_eq!(
        json!([council["sector"], council["points"], council["queued"]]),
        json!(["accord", [1, 1, 1], 1])
    );
    assert_eq!(state["clock"], json!({ "leftMs": 106_000, "lengthMs": 120_000, "paused": true }));
    assert_eq!(each(past, "/contained"), json!([true, false, false]));
    assert_eq!(each(past, "/council/points"), json!([[3, 2, 0], [0, 0, 0], [0, 0, 2]]));
    assert_eq!(past[0]["council"]["rewards"], json!(["momentum", "influence", null]));
    assert_eq!(
        [each(&state["effects"], "/council"), each(&state["effects"], "/isBreach")],
        [json!([1, 3]), json!([false, true])]
    );
}

#[test]
fn the_v1_archives_missions_keep_their_results() {
    for (id, result) in [
        ("v1-mission-won", json!(["fourTokens", 1, 1, "skill", [70, 112]])),
        ("v1-quick-score", json!(["time", 0, 2, null, [null, null]])),
        ("v1-roll-off", json!(["elimination", 1, 4, "rollOff", [130, 130]])),
    ] {
        let state = state(id);
        let score = &state["score"];
        assert_eq!(
            json!([
                state["ending"],
                score["winner"],
                score["objective"],
                score["tieBreak"],
                score["fleetPoints"]
            ]),
            result
        );
    }
}

#[test]
fn the_v1_archives_evening_keeps_its_five_councils() {
    let state = state("v1-council-over");
    assert_eq!(json!([state["finished"], state["chaos"]]), json!([true, 3]));
    assert_eq!(each(&state["past"], "/contained"), json!([true, false, true, false, true]));
    assert_eq!(each(&state["effects"], "/sector"), json!(["accord", "accord", "conflict", "veil"]));
}

#[test]
fn the_v3_mission_is_paused_with_its_event() {
    let clock = json!({ "leftMs": 2_700_000, "lengthMs": 3_600_000, "paused": true });
    assert_eq!(state("v3-mission-at-event")["clock"], clock);
}

#[test]
fn the_v2_mission_keeps_its_corrections() {
    let state = state("v2-mission-corrected");
    assert_eq!(json!([state["round"], state["ending"], state["board"][0]["tokens"]]), json!([1, null, 0]));
    assert_eq!(each(&state["sides"], "/ships/0/cost"), json!([48, null]));
    assert_eq!(state["clock"], json!({ "leftMs": 3_632_000, "lengthMs": 3_600_000, "paused": true }));
}

#[test]
fn the_v2_mission_keeps_its_ships_numbers_and_its_list() {
    let game =
        Game::<chaos_rules::mission::Mission>::from_json(&fixtures::save("v2/mission-listed")).unwrap();
    let (mission, blue) = (game.state(), &game.state().sides[1]);
    let names = mission.ships(mission::Side::Red).map(|(id, _)| mission.ship_name(id).english());
    assert_eq!(Vec::from_iter(names), ["Red 2", "Red 3"]);
    let ship = &blue.ships[0];
    assert_eq!([&*blue.title, &*ship.captain, &*ship.cards[0]], ["Night watch", "Ilse Varga", "Feint"]);
}

#[test]
fn the_v2_council_keeps_its_corrections() {
    let state = state("v2-council-corrected");
    assert_eq!(each(&state["past"], "/council/points"), json!([[1, 1, 0], [0, 2, 0]]));
    assert_eq!(each(&state["past"], "/council/sector"), json!(["conflict", "veil"]));
    assert_eq!(each(&state["effects"], "/title"), json!(["Breach, radius 1"]));
    assert_eq!(json!([state["council"]["points"], state["clock"]["leftMs"]]), json!([[0, 0, 1], 108_000]));
}

#[test]
fn the_v1_fleet_keeps_its_corrections() {
    let fleet = Game::<FleetList>::from_json(&fixtures::save("v1/fleet")).unwrap().state().clone();
    assert_eq!((&*fleet.title, fleet.total(), fleet.unread.len()), ("Lantern Patrol", Some(89), 0));
    assert!(fleet.summary().status.english().starts_with("Meets the limits"));
}

#[test]
fn the_v1_desk_is_in_its_second_round_and_the_archives_is_finished() {
    let desk = Game::<Desk>::from_json(&fixtures::save("v1/desk")).unwrap().state().clone();
    let standings = desk.ranking().rows;
    let leaders: Vec<_> = standings[..2].iter().map(|it| (&*it.name, it.wins, it.fleet_points)).collect();
    assert_eq!(leaders, [("Borealis", 2, 240), ("Eclipse", 1, 190)]);
    assert_eq!((standings.len(), desk.rounds().count(), desk.is_finished()), (6, 2, false));
    assert_eq!(desk.players().next().unwrap().1.fleet.as_ref().unwrap().total(), Some(32));
    let archived = archive::read(&fixtures::save("v1/archive")).unwrap().pop().unwrap().unwrap();
    assert_eq!((archived.kind().word(), archived.summary().finished), ("desk", true));
}

#[test]
fn the_v3_desk_keeps_its_answers_its_extra_time_and_its_note() {
    let desk = Game::<Desk>::from_json(&fixtures::save("v3/desk-judged")).unwrap().state().clone();
    let (table, settings) = (&desk.latest_round().unwrap().1.tables[1], desk.plan().settings);
    assert_eq!((table.extra, &*table.note), ("5".parse().ok(), "Slow play, warned once"));
    assert_eq!([settings.bump, settings.keep_locks, settings.obstacles], [false, true, true].map(Some));
}

#[test]
fn the_v2_desk_keeps_its_check_ins_and_absences() {
    let desk = Game::<Desk>::from_json(&fixtures::save("v2/desk-absences")).unwrap().state().clone();
    let standings = desk.ranking().rows;
    let rows: Vec<_> = standings.iter().map(|it| (&*it.name, it.wins, it.losses, it.fleet_points)).collect();
    assert_eq!(rows[..3], [("Ada Quill", 1, 0, 60), ("Cy", 1, 0, 60), ("Bo", 0, 1, 0)]);
    assert_eq!(rows[6..], [("Hal", 0, 0, 0)]);
    assert_eq!((desk.checked_in(), desk.rounds_to_play(), desk.absent().len()), (2, 3, 3));
    assert_eq!(&*desk.plan().occasion.place, "Harbour Games");
}

#[test]
fn the_v3_council_keeps_its_order_its_looks_and_the_later_picks() {
    let state = state("v3-council-reordered");
    assert_eq!(json!([state["turnOrder"], each(&state["effects"], "/council")]), json!([[0, 2, 1], [2]]));
    let game = Game::<council::Evening>::from_json(&fixtures::save("v3/council-reordered")).unwrap();
    assert_eq!(Vec::from_iter(game.state().seats().map(|house| game.state().look(house).get())), [0, 3, 2]);
}

#[test]
fn the_v3_archive_keeps_its_owner_its_season_and_a_change_in_play() {
    let file = fixtures::save("v3/archive");
    let archive::Belongings { owner, season } = archive::Belongings::in_file(&file).unwrap();
    assert_eq!([&*owner.name, &*owner.former_names[0], &*season.title], ["Aurora", "Rory", "Spring league"]);
    let game = Game::<mission::Mission>::from_json(&archive::saves_in(&file).unwrap()[0]).unwrap();
    assert_eq!(game.state().rematch(&[]).sides[0].ships[0].skill.map(|skill| skill.get()), Some(7));
}

fn marks<R: Rules>(game: &Game<R>) -> Vec<u64> {
    game.log().iter().filter_map(|entry| entry.by()).map(|Mark(phone, _)| phone).collect()
}

#[test]
fn the_v3_shared_mission_keeps_its_result_and_what_the_other_phone_entered() {
    let state = state("v3-mission-shared");
    let score = &state["score"];
    assert_eq!(json!([score["winner"], score["objective"], score["fleetPoints"]]), json!([1, 2, [70, 89]]));
    assert_eq!(each(&state["sides"][1]["ships"], "/tokens"), json!([2, 0]));
    let game = Game::<mission::Mission>::from_json(&fixtures::save("v3/mission-shared")).unwrap();
    assert_eq!(marks(&game), [188_204_551_093_117; 5]);
    assert_eq!(game.state().sides[0].list.as_ref().map(|list| &*list.id), Some("v3-fleet"));
}

#[test]
fn the_v3_shared_council_goes_on_from_the_position_that_a_new_end_led_to() {
    let [played, handed] = ["v3-council-new-end", "v3-council-shared"].map(state);
    for part in ["turnOrder", "past", "effects"] {
        assert_eq!(played[part], handed[part]);
    }
    assert_eq!(
        json!([handed["turnOrder"], each(&handed["effects"], "/council")]),
        json!([[0, 2, 1], [2, 2, 3]])
    );
    assert_eq!(json!([handed["council"]["points"], handed["clock"]["leftMs"]]), json!([[2, 0, 0], 95_000]));
    let game = Game::<council::Evening>::from_json(&fixtures::save("v3/council-shared")).unwrap();
    assert_eq!(marks(&game), [188_204_551_093_117, 73_590_118_264_420, 73_590_118_264_420]);
    assert_eq!(Vec::from_iter(game.state().seats().map(|house| game.state().look(house).get())), [0, 3, 2]);
}

#[test]
fn the_v3_desks_position_keeps_its_final_its_tie_breaks_and_its_prizes() {
    let desk = Game::<Desk>::from_json(&fixtures::save("v3/desk-position")).unwrap().state().clone();
    let places = desk
        .ranking()
        .rows
        .into_iter()
        .map(|row| format!("{} {}", row.name, row.reason().unwrap().english()));
    assert_eq!(
        Vec::from_iter(places),
        [
            "Ada Won the final",
            "Bo Finalist",
            "Émile Semi-finalist · By roll-off",
            "Cy Semi-finalist · By roll-off",
            "Di Won head to head",
            "Fay Lost head to head",
            "Hal Opponents' wins: 3",
            "Gus Opponents' wins: 2"
        ]
    );
    let table = &desk.rounds().next().unwrap().1.tables[0];
    assert_eq!(json!([table.extra, table.note]), json!([10, "A ship fell off the table"]));
    assert_eq!(
        json!([desk.next_to_pick(), desk.came_with(PlayerId::MIN), desk.absent()]),
        json!([[4], [1], []])
    );
    assert_eq!(desk.plan().occasion.first.unwrap().to_string(), "2027-03-05T18:30");
}

#[test]
fn the_second_v3_archive_keeps_a_reported_result_a_fleet_for_an_event_and_a_season_of_best_events() {
    let file = fixtures::save("v3/archive-reported");
    let archive::Belongings { owner, season } = archive::Belongings::in_file(&file).unwrap();
    let (choice, planned) = (&owner.event_fleets[0], owner.events.next(NOW, NOW).unwrap());
    assert_eq!(json!([choice.event.id, choice.fleet, planned.event.id]), json!(["k3x9", "v3-fleet", "k3x9"]));
    assert_eq!(json!([season.events, season.best]), json!([["v3-desk-final", "v3-desk-position"], 1]));
    let saves = archive::saves_in(&file).unwrap();
    let reported = Game::<mission::Mission>::from_json(&saves[0]).unwrap().state().clone();
    assert_eq!((reported.is_reported(), reported.winner()), (true, Some(mission::Side::Blue)));
    let fleet = Game::<FleetList>::from_json(&saves[1]).unwrap().state().clone();
    assert_eq!((&*fleet.title, fleet.total()), ("Night watch", Some(61)));
}

#[test]
fn each_game_in_a_kept_database_opens_as_its_listing_says() {
    for format in ["v2", "v3"] {
        let stores: Value =
            serde_json::from_str(&fixtures::text(format!("tests/database/{format}.json"))).unwrap();
        let records = |store: &str| stores[store].as_array().unwrap().iter();
        for listing in records("games").map(|record| &record[1]) {
            let own = records("entries").filter(|record| record[0][0] == listing["id"]);
            let parsed = |text: &Value| serde_json::from_str::<Value>(text.as_str().unwrap()).unwrap();
            let mut save = parsed(&listing["head"]);
            save["log"] = own.map(|record| parsed(&record[1])).collect();
            let game = archive::open(&save.to_string()).unwrap();
            assert_eq!(json!(game.summary().status), listing["status"], "{}", game.id());
            if let Some(ends) = listing["clock"]["endsAt"].as_i64() {
                assert_eq!(game.clock(ends - MINUTE).unwrap().left, MINUTE);
            }
        }
    }
}
