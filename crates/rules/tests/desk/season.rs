use chaos_rules::{
    archive::SeasonChoice,
    desk::{Desk, EventLabel, Ranking, Season},
    link::Date,
    log::read_json,
    text::Name,
};
use serde_json::{Value, json};

/// One round, in which each odd name beats the next by 100 to 40. A name left over is never paired.
fn event(names: &[&str], battle_points: Value) -> Desk {
    let table = |winner: usize| {
        let outcome =
            json!({ "winner": winner, "winnerPoints": 100, "loser": winner + 1, "loserPoints": 40 });
        json!({ "players": [winner, winner + 1], "outcome": outcome })
    };
    let position = json!({
        "plan": { "scoring": { "battlePoints": battle_points } },
        "players": names.iter().map(|name| json!({ "name": name })).collect::<Vec<_>>(),
        "rounds": [{ "tables": (0..names.len() - 1).step_by(2).map(table).collect::<Vec<_>>() }],
    });
    serde_json::from_value(position).unwrap()
}

fn labelled(desks: &[Desk]) -> Vec<(EventLabel, &Desk)> {
    let label = |week: i64| EventLabel {
        title: Name::clipped(&format!("Week {week}")),
        date: Date::Day(week * 604_800_000),
    };
    desks.iter().zip(1..).map(|(desk, week)| (label(week), desk)).collect()
}

fn season(events: &[&[&str]], same: &[[&str; 2]]) -> Season {
    let desks: Vec<Desk> = events.iter().map(|names| event(names, Value::Null)).collect();
    let same: Vec<_> = same.iter().map(|pair| pair.map(Name::clipped)).collect();
    Season::of(Name::clipped("Spring"), &labelled(&desks), &same, None).unwrap()
}

fn table(ranking: &Ranking) -> Vec<String> {
    let rows = ranking.rows.iter().map(|row| (row, ranking.events_of(row).unwrap()));
    rows.map(|(row, events)| {
        format!("{} {} {}–{} {} in {events}", row.rank, row.name, row.wins, row.losses, row.fleet_points)
    })
    .collect()
}

#[test]
fn events_add_up_by_name_into_a_table_a_link_and_a_spreadsheet() {
    let season = season(&[&["Zoe", "Bo", "=Cy", "Di", "Never"], &["ZOË", "=Cy", "Bo", "Ed"]], &[]);
    let expected = [
        "1 ZOË 2–0 200 in 2",
        "2 =Cy 1–1 140 in 2",
        "2 Bo 1–1 140 in 2",
        "4 Di 0–1 40 in 1",
        "4 Ed 0–1 40 in 1",
    ];
    assert_eq!(table(&season.ranking), expected);
    assert_eq!(table(&Ranking::read(&season.ranking.link("").unwrap()).unwrap()), expected);
    let csv = season.csv();
    let lines: Vec<&str> = csv.lines().collect();
    assert!(
        lines[0].ends_with(
            r#""Fleet Points","Events","Rank in Week 1, 1970-01-08","Rank in Week 2, 1970-01-15""#
        )
    );
    assert_eq!(lines[2], r#"2,"yes","'=Cy",1,1,0,140,2,1,3"#);
    assert_eq!(lines[5], r#"4,"yes","Ed",0,1,0,40,1,"",3"#);
}

#[test]
fn names_that_only_look_alike_are_offered_and_count_apart() {
    for (one, other, is_offered) in [
        ("Ada Quill", "Ada", true),
        ("Ada Quill", "Ada Q.", true),
        ("Ada Quill", "Quill, Ada", true),
        ("Ada Quill", "Ada Quil", true),
        ("Ada Quill", "Ada Qiull", true),
        ("Sam", "Sam (2)", true),
        ("Ada Quill", "Ada Marsh", false),
        ("Bo", "Jo", false),
    ] {
        let season = season(&[&[one, "X"], &[other, "X"]], &[]);
        assert_eq!((season.ranking.rows.len(), season.lookalikes.len()), (3, is_offered.into()), "{other}");
    }
}

#[test]
fn two_names_are_joined_when_asked_unless_both_were_in_one_event() {
    let same = [["Ada", "Ada Quill"], ["Nobody", "Bo"]];
    let joined = season(&[&["Ada", "Bo"], &["Ada Quill", "Bo"]], &same);
    assert_eq!(table(&joined.ranking), ["1 Ada Quill 2–0 200 in 2", "2 Bo 0–2 80 in 2"]);
    let rivals = season(&[&["Ada", "Ada Quill"]], &same);
    assert_eq!((rivals.ranking.rows.len(), joined.lookalikes.len(), rivals.lookalikes.len()), (2, 0, 0));
}

#[test]
fn battle_points_count_only_if_every_event_has_them() {
    let scored = || event(&["Ada", "Bo"], json!({ "win": 3, "loss": 1 }));
    let points = |desks: &[Desk]| {
        let season = Season::of(Name::default(), &labelled(desks), &[], None).unwrap();
        season.ranking.rows.iter().map(|row| row.battle_points).collect::<Vec<_>>()
    };
    assert_eq!(points(&[scored(), scored()]), [Some(6), Some(2)]);
    assert_eq!(points(&[scored(), event(&["Ada", "Bo"], Value::Null)]), [None, None]);
}

#[test]
fn a_season_may_count_only_each_players_best_events() {
    let desks = [["Ada", "Di"], ["Ada", "Di"], ["Di", "Ada"], ["Bo", "Di"], ["Bo", "Di"]];
    let desks = desks.map(|names| event(&names, Value::Null));
    let season = Season::of(Name::default(), &labelled(&desks), &[], "2".parse().ok()).unwrap();
    let read = Ranking::read(&season.ranking.link("").unwrap()).unwrap();
    assert_eq!(table(&read), ["1 Ada 2–0 200 in 3", "1 Bo 2–0 200 in 2", "3 Di 1–1 140 in 5"]);
    assert!(read.order_in_words().english().ends_with("Only each player's best 2 events count."));
    assert!(season.csv().contains(r#""Di",1,1,0,140,5,2,"#));
}

#[test]
fn a_season_that_an_earlier_release_kept_counts_every_event() {
    let kept: SeasonChoice = read_json(r#"["Spring",["w1"],[]]"#).unwrap();
    assert_eq!((&*kept.title, kept.events.len(), kept.best), ("Spring", 1, None));
}

#[test]
fn a_season_past_its_limits_is_refused() {
    let refusal = |desks: &[Desk]| {
        Season::of(Name::default(), &labelled(desks), &[], None).unwrap_err().reason.english()
    };
    assert_eq!(refusal(&vec![event(&["Ada", "Bo"], Value::Null); 61]), "A season has at most 60 events.");
    let strangers = |week| {
        let names: Vec<String> = (0..128).map(|at| format!("{week}-{at}")).collect();
        event(&names.iter().map(String::as_str).collect::<Vec<_>>(), Value::Null)
    };
    assert_eq!(refusal(&[1, 2, 3, 4].map(strangers)), "A season ranks at most 500 players.");
}
