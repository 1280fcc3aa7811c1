//! Extra time, notes, and the organiser's answers.

use chaos_rules::{
    desk::{Action, Desk, PlayerId, Slip, clock_changed_at, retimed_tables, round_code, round_time},
    event::TableNumber,
    link::{CODE_BYTES, Invites, RoundCode},
    log::{Control, Game, MINUTE, SharedClock},
    mission::{Invitation, Minutes},
    text::Note,
    words::Message,
};

use crate::evening::{Evening, NOW, round};

const APP: &str = "https://example.org/";

fn at(minutes: i64) -> i64 {
    NOW + minutes * MINUTE
}

fn give(players: [PlayerId; 2], minutes: i64) -> Action {
    Action::GiveTime { round: round(1), players, minutes: Minutes::try_from(minutes).ok() }
}

fn note(players: [PlayerId; 2], note: &str) -> Action {
    Action::NoteTable { round: round(1), players, note: note.parse().unwrap() }
}

fn running() -> (Evening, Vec<[PlayerId; 2]>) {
    let mut evening = Evening::of(6, 1);
    let tables = evening.pair();
    evening.act(Action::StartClock { round: round(1) });
    (evening, tables)
}

fn clock(evening: &Evening, table: usize, now: i64) -> SharedClock {
    evening.latest().tables[table].clock(round_time(&evening.0, now))
}

/// All that goes out from the desk.
fn published(evening: &Evening) -> Vec<String> {
    let (desk, clock) = (evening.desk(), clock(evening, 0, NOW));
    let table = desk.invitation(round(1), TableNumber::MIN, evening.tables()[0], clock.ends);
    vec![
        Slip::of(table, clock, APP).link,
        round_code(&evening.0, NOW).unwrap().parts(APP, CODE_BYTES).remove(0).link,
        desk.open_invitation().link(APP),
        format!("{:?}", desk.ranking()),
        desk.standings_text().english(),
        desk.standings_csv(),
    ]
}

#[test]
fn each_change_of_a_tables_clock_has_a_higher_revision_even_within_one_second() {
    let (mut evening, tables) = running();
    let mut last = clock(&evening, 0, NOW);
    let mut expect = |evening: &Evening, ends: Option<i64>, paused: Option<i64>| {
        let now = clock(evening, 0, NOW);
        assert_eq!((now.ends, now.paused), (ends.map(at), paused.map(|left| left * MINUTE)));
        assert!(now.revision > last.revision);
        last = now;
    };
    evening.act(give(tables[0], 5));
    expect(&evening, Some(65), None);
    assert_eq!(clock(&evening, 1, NOW).ends, Some(at(60)));
    for (control, ends, paused) in [
        (Control::Undo, Some(60), None),
        (Control::Redo, Some(65), None),
        (Control::AddTime { ms: 2 * MINUTE }, Some(67), None),
        (Control::Pause, None, Some(67)),
        (Control::Resume, Some(67), None),
    ] {
        evening.0.control(control, NOW).unwrap();
        expect(&evening, ends, paused);
    }
    evening.act(give(tables[0], 0));
    expect(&evening, Some(62), None);
    let reopened = Evening(Game::<Desk>::from_json(&evening.0.to_json()).unwrap());
    assert_eq!(clock(&reopened, 0, NOW), last);
}

#[test]
fn extra_time_counts_from_the_rounds_end_whatever_is_entered_after_it() {
    let (mut evening, tables) = running();
    evening.0.act(give(tables[0], 10), at(62)).unwrap();
    evening.0.act(note(tables[1], "Packed up"), at(66)).unwrap();
    assert_eq!(clock(&evening, 0, at(67)).ends, Some(at(70)));
}

#[test]
fn the_rounds_code_gives_each_table_the_clock_of_its_slip() {
    let (mut evening, tables) = running();
    evening.act(give(tables[0], 5));
    let links = published(&evening);
    let code = RoundCode::read(&links[1]).unwrap();
    let clocks: Vec<_> = code.tables.iter().map(|seating| seating.clock(code.clock)).collect();
    assert_eq!(clocks, [0, 1, 2].map(|table| clock(&evening, table, NOW)));
    let games = [code.invitation(&code.tables[0]), Invitation::read(&links[0]).unwrap()];
    assert_eq!(games.map(|game| game.ends), [Some(at(65)); 2]);
    let damaged = RoundCode::read(&links[1].replace("extra-1=5", "extra-1=soon")).unwrap_err();
    assert!(damaged.reason.english().contains("extra-1"));
}

#[test]
fn only_that_table_must_scan_again_and_so_it_must_after_undo() {
    let (mut evening, tables) = running();
    let due = |it: &Evening| Vec::from_iter(retimed_tables(&it.0).iter().map(|(at, _)| at.get()));
    let changed = clock_changed_at(&evening.0, NOW);
    evening.0.act(give(tables[1], 5), at(1)).unwrap();
    assert_eq!((due(&evening), clock_changed_at(&evening.0, at(1))), (vec![2], changed));
    evening.0.control(Control::Undo, at(2)).unwrap();
    assert_eq!((due(&evening), clock_changed_at(&evening.0, at(2))), (vec![2], changed));
    evening.win(tables[1], [100, 50]);
    assert!(due(&evening).is_empty());
}

#[test]
fn extra_time_needs_a_running_round_and_a_game_in_play() {
    let mut evening = Evening::of(4, 1);
    let tables = evening.pair();
    assert_eq!(evening.refusal(give(tables[0], 5)).reason.english(), "The round's clock has not started.");
    evening.act(Action::StartClock { round: round(1) });
    assert_eq!(evening.refusal(give(tables[0], 0)).code, "unchanged");
    assert_eq!(evening.refusal(give([tables[0][0], tables[1][0]], 5)).code, "pairing");
    evening.win(tables[0], [100, 50]);
    assert_eq!(evening.refusal(give(tables[0], 5)).reason.english(), "Table 1 already has a result.");
}

#[test]
fn a_note_is_in_the_save_and_changes_nothing_that_goes_out() {
    let (mut evening, tables) = running();
    evening.win(tables[0], [100, 50]);
    let before = published(&evening);
    evening.act(note(tables[0], "<b>Warned</b> once"));
    assert_eq!(published(&evening), before);
    assert!(!evening.last_line().contains("Warned"));
    let reopened = Evening(Game::<Desk>::from_json(&evening.0.to_json()).unwrap());
    assert_eq!(&*reopened.latest().tables[0].note, "<b>Warned</b> once");
    assert_eq!("x".repeat(501).parse::<Note>().unwrap_err().code, "length");
}

#[test]
fn a_note_moves_with_its_game_to_a_fixed_table() {
    let mut evening = Evening::of(6, 1);
    evening.change_plan(|plan| plan.check_pairings = true);
    let game = evening.pair()[2];
    evening.act(note(game, "Needs a chair"));
    evening.act(Action::FixTable { player: game[0], table: Some(TableNumber::MIN) });
    assert_eq!(&*evening.latest().tables[0].note, "Needs a chair");
}

#[test]
fn the_organisers_answers_reach_players_by_every_link_and_none_has_a_default() {
    let (mut evening, _) = running();
    let terms = |evening: &Evening| {
        let links = published(evening);
        let [slip, page] = [&links[0], &links[2]].map(|link| Invitation::read(link).unwrap().setup);
        [slip, page, RoundCode::read(&links[1]).unwrap().table_set_up()]
            .map(|setup| Vec::from_iter(setup.terms().iter().skip(4).map(Message::english)))
    };
    assert!(terms(&evening).iter().all(Vec::is_empty));
    evening.change_plan(|plan| (plan.settings.bump, plan.settings.obstacles) = (Some(false), Some(true)));
    let answers = [
        "Organiser's ruling: ships in different universes do not bump",
        "Existing target locks across universes: ask the organiser",
        "Organiser's ruling: anomalies are obstacles",
    ];
    assert_eq!(terms(&evening), [answers; 3]);
    evening.change_plan(|plan| plan.settings.bump = None);
    assert_eq!(evening.last_line(), "Setting: Bumping across universes: ask the organiser");
    let unclear = Invitation::read("#/event?game=mission&keep-locks=maybe").unwrap_err();
    assert!(unclear.reason.english().contains("keep-locks"));
}
