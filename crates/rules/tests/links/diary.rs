//! A player's next event.

use chaos_rules::link::{Date, Diary};

const HOUR: i64 = 3_600_000;

fn at(time: &str) -> i64 {
    time.parse::<Date>().unwrap().at()
}

fn diary(events: &[&str]) -> Diary {
    let mut diary = Diary::default();
    for event in events {
        diary.note(&format!("#/event?game=mission&{event}"), at("2030-01-01"));
    }
    Diary::read(&diary.kept())
}

fn next(diary: &Diary, now: &str) -> String {
    diary.next(at(now), at(now)).map(|it| it.event.name.to_string()).unwrap_or_default()
}

#[test]
fn the_soonest_event_is_next_until_it_is_over_and_one_with_no_date_waits_behind_them() {
    let diary = diary(&["name=Friday&date=2030-01-04T18:30", "name=Open", "name=Sunday&date=2030-01-06"]);
    let times = [
        "2030-01-02",
        "2030-01-04T23:00",
        "2030-01-05T09:00",
        "2030-01-06T22:00",
        "2030-01-07T09:00",
        "2030-01-09",
    ];
    assert_eq!(times.map(|now| next(&diary, now)), ["Friday", "Friday", "Sunday", "Sunday", "Open", ""]);
}

#[test]
fn a_time_with_no_zone_goes_by_the_clock_on_the_wall() {
    let now = at("2030-01-05T06:00");
    assert!(diary(&["date=2030-01-04T18:30"]).next(now, now - 8 * HOUR).is_some());
    assert!(diary(&["date=2030-01-04T18:30Z"]).next(now, now - 8 * HOUR).is_none());
}

#[test]
fn a_moved_or_corrected_event_replaces_itself_but_a_series_does_not() {
    let count = |events: &[&str]| diary(events).kept().lines().count();
    assert_eq!(count(&["name=A&date=2030-01-04", "name=A&date=2030-01-04&note=Bring+dice"]), 1);
    assert_eq!(count(&["name=A&date=2030-01-04", "name=A&date=2030-01-05&moved-from=2030-01-04"]), 1);
    assert_eq!(count(&["name=A&event=k3", "name=B&event=k3"]), 1);
    assert_eq!(count(&["name=A&date=2030-01-04", "name=A&date=2030-01-11"]), 2);
    assert_eq!(count(&["event=k3&round=1&table=2", "ends=2030-01-01T20:00Z"]), 0);
}

#[test]
fn a_forgotten_event_and_damaged_lines_leave_the_rest() {
    let mut diary =
        Diary::read(&format!("x y\n7\n{} #/event\n{}", i64::MIN, diary(&["name=A", "name=B"]).kept()));
    assert_eq!(next(&diary, "2030-01-02"), "B");
    diary.forget("#/event?game=mission&name=B");
    assert_eq!(next(&diary, "2030-01-02"), "A");
}

#[test]
fn the_latest_rounds_code_stands_in_for_the_events_page_that_evening() {
    let (now, code) = (at("2030-01-01"), |round: u8| format!("#/round?name=A&event=k3&round={round}&ends=x"));
    for (page, shown) in
        [("name=B&date=2030-01-04", code(2)), ("event=k3", "#/event?game=mission&event=k3".into())]
    {
        let mut diary = diary(&[page]);
        [1, 2, 1].into_iter().for_each(|round| diary.note(&code(round), now));
        let diary = Diary::read(&diary.kept());
        assert_eq!(diary.next(now, now).unwrap().link, shown);
        assert_eq!(diary.next(now + 13 * HOUR, now + 13 * HOUR).unwrap().event.round, None);
    }
}
