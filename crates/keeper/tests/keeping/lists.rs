//! Deleting games, and the listings of earlier releases.

use chaos_rules::{
    council::Evening,
    log::{Game, Kind, MINUTE, Millis, SECOND, Slot},
    mission::Mission,
};
use keeper::{Listing, Standing};
use serde_json::{Value, json};

use crate::{
    games::{Played, in_play},
    phone::{Health, NOON, Phone},
    window::{Screen, Window},
};

const OVER_A_DAY: Millis = 25 * 60 * MINUTE;

fn list(window: &Window) -> Vec<Listing> {
    window.ask(async |library| library.list().await.found)
}

/// Gives the phone a database that release 7a36eec wrote.
pub fn restore_format_2(phone: &Phone) {
    let released: Value = serde_json::from_str(include_str!("../../../../tests/database/v2.json")).unwrap();
    let (mut tables, text) = (phone.tables.borrow_mut(), |value: &Value| value.as_str().unwrap().to_owned());
    let records = |store: &str| released[store].as_array().unwrap().iter();
    tables.games = records("games").map(|record| (text(&record[0]), record[1].clone())).collect();
    tables.slots = records("slots").map(|record| (text(&record[0]), text(&record[1]))).collect();
    for record in records("entries") {
        let entries = tables.entries.entry(text(&record[0][0])).or_default();
        entries.insert(entries.len(), text(&record[1]));
    }
}

#[test]
fn a_date_that_is_briefly_ahead_purges_nothing() {
    let (phone, Screen { window, .. }) = in_play::<Mission>();
    let id = phone.live_id(Slot::Mission);
    window.library.set_deleted(&id, true);
    phone.wait(0);
    for _ in 0..2 {
        phone.jump(OVER_A_DAY);
        assert_eq!((list(&window), list(&window)), (vec![], vec![]));
        phone.jump(-OVER_A_DAY);
        assert!(list(&window)[0].deleted);
    }
    window.library.set_deleted(&id, false);
    assert_eq!(window.show::<Mission>().game().id(), id);
}

#[test]
fn a_deleted_game_goes_in_the_end_and_no_window_brings_it_back() {
    let (phone, screen) = in_play::<Mission>();
    let history = Window::open(&phone);
    history.library.set_deleted(&phone.live_id(Slot::Mission), true);
    phone.wait(0);
    // A date that was once far ahead does not put it off either.
    for jump in [400 * OVER_A_DAY, -399 * OVER_A_DAY, OVER_A_DAY] {
        assert_eq!(phone.tables.borrow().games.len(), 1);
        phone.jump(jump);
        list(&history);
    }
    screen.window.set_in_view(true);
    assert!(phone.tables.borrow().games.is_empty() && !screen.viewer.is_saved());
}

#[test]
fn a_game_that_is_deleted_while_unsaved_stays_deleted() {
    let (phone, screen) = in_play::<Mission>();
    phone.health.set(Health::Down);
    screen.play([Mission::step(0)]);
    screen.window.library.set_deleted(screen.game().id(), true);
    for health in [Health::Down, Health::Well] {
        phone.health.set(health);
        phone.wait(10 * SECOND);
        assert!(list(&screen.window)[0].deleted && screen.window.library.live_games().is_empty());
    }
    assert!(!phone.has_unsaved_copies());
}

#[test]
fn a_draft_is_live_but_unlisted_until_it_is_played() {
    let phone = Phone::new();
    let window = Window::open(&phone);
    window.library.add_draft(&Game::new("draft", Mission::default(), NOON).unwrap());
    let screen = window.show::<Mission>();
    assert_eq!((screen.game().id(), list(&screen.window).len()), ("draft", 0));
    screen.play(Mission::opening());
    screen.assert_stored();
    assert_eq!(list(&screen.window).len(), 1);
}

#[test]
fn listings_of_format_2_are_read() {
    let phone = Phone::new();
    restore_format_2(&phone);
    let window = Window::open(&phone);
    let found = list(&window);
    let kinds: Vec<_> = found.iter().map(|it| (it.kind().unwrap(), it.live, it.finished)).collect();
    use Kind::{Council, Desk, Fleet, Mission};
    assert_eq!(
        kinds,
        [(Council, true, false), (Mission, true, true), (Desk, true, false), (Fleet, false, true)]
    );
    assert_eq!(found[0].title.english(), "Ash, Briar and Cinder");
    assert_eq!(found[0].clock.as_ref().unwrap().ends_at, NOON + 150 * SECOND);
    assert_eq!(window.show::<Evening>().game().id(), found[0].id);
}

#[test]
fn a_listing_of_format_1_is_read_and_gets_its_clock_when_it_is_opened() {
    let (phone, screen) = in_play::<Mission>();
    let game = screen.game();
    drop(screen);
    let record = json!({ "id": game.id(), "kind": "mission", "head": game.head_json(), "title": "“Red” v \"Blue\"",
        "status": "Round 2", "finished": false, "updatedAt": NOON });
    phone.tables.borrow_mut().games.insert(game.id().into(), record);
    let window = Window::open(&phone);
    let [listing] = &list(&window)[..] else { panic!("one game") };
    assert_eq!([listing.title.english(), listing.status.english()], ["“Red” v \"Blue\"", "Round 2"]);
    assert!(listing.live && !listing.facts && !window.clocks.is_running());
    let screen = window.show::<Mission>();
    assert!(screen.viewer.standing() == Standing::Open && screen.window.clocks.is_running());
}

#[test]
fn a_damaged_listing_hides_no_other() {
    let (phone, screen) = in_play::<Mission>();
    phone.tables.borrow_mut().games.insert("odd".into(), json!({ "id": "odd", "updatedAt": "soon" }));
    let ids: Vec<_> = list(&screen.window).into_iter().map(|listing| listing.id).collect();
    assert_eq!(ids, [screen.game().id(), "odd"]);
}

#[test]
fn an_id_is_unlisted_only_if_storage_answers_and_has_not_even_a_draft_of_it() {
    let phone = Phone::new();
    let window = Window::open(&phone);
    window.library.add_draft(&Game::new("draft", Mission::default(), NOON).unwrap());
    phone.wait(0);
    let unlisted = || window.ask(async |library| library.unlisted(vec!["draft".into(), "new".into()]).await);
    assert_eq!(unlisted(), ["new"]);
    phone.health.set(Health::Down);
    assert!(unlisted().is_empty());
}
