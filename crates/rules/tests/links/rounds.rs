//! A round's code.

use chaos_rules::{
    event::Event,
    link::{CODE_BYTES, MAX_LINK_BYTES, Origin, RoundCode, Seating},
    log::{MINUTE, SharedClock},
    mission::{Action, Settings},
    text::folded,
};
use fastrand::Rng;

use crate::support::{NOW, name, says};

const APP: &str = "https://example.org/chaos/";

fn code(names: &[String]) -> RoundCode {
    let (pairs, odd) = names.as_chunks::<2>();
    let seating = |(number, pair): (u32, &[String; 2])| Seating {
        extra: None,
        table: number.to_string().parse().unwrap(),
        players: [name(&pair[0]), name(&pair[1])],
    };
    RoundCode {
        event: Event {
            name: name("Friday OP"),
            id: "k3x9".parse().unwrap(),
            round: "2".parse().ok(),
            ..Event::default()
        },
        settings: Settings::default(),
        clock: SharedClock {
            starts: Some(NOW + 5 * MINUTE),
            ends: Some(NOW + 65 * MINUTE),
            paused: None,
            revision: 1_804_273_200,
        },
        tables: (1..).zip(pairs).map(seating).collect(),
        bye: odd.first().map(|bye| name(bye)),
        shared: Vec::new(),
    }
}

fn plain(count: usize) -> Vec<String> {
    (0..count).map(|at| format!("Player {}", (at * 37) % 1000)).collect()
}

#[test]
fn fourteen_players_need_one_code_and_it_reads_back() {
    let code = code(&plain(14));
    let parts = code.parts(APP, CODE_BYTES);
    assert_eq!(parts.len(), 1);
    assert_eq!(RoundCode::read(&parts[0].link), Ok(code));
}

#[test]
fn in_any_field_each_player_has_one_part_that_gives_their_own_table() {
    let mut rng = Rng::with_seed(7);
    for count in [2, 3, 29, 127, 128] {
        let letters: Vec<char> = "aB ,&#?%+=é李".chars().collect();
        let odd = |at: usize| {
            format!("{}{at},", (0..rng.usize(0..12)).filter_map(|_| rng.choice(&letters)).collect::<String>())
        };
        let whole = code(&(0..count).map(odd).collect::<Vec<_>>());
        let mut players = whole.players();
        players.sort_by_key(|name| folded(name));
        for most in [CODE_BYTES, MAX_LINK_BYTES] {
            let parts = whole.parts(APP, most);
            assert_eq!(parts.iter().flat_map(|part| &part.players).collect::<Vec<_>>(), players);
            for part in &parts {
                assert!(part.link.len() <= most, "{}", part.link);
                let read = RoundCode::read(&part.link).unwrap();
                for player in &part.players {
                    assert_eq!(read.seating_of(player), whole.seating_of(player));
                    assert_eq!(read.bye.as_ref() == Some(player), whole.bye.as_ref() == Some(player));
                }
            }
        }
    }
}

#[test]
fn a_code_that_is_scanned_again_finds_its_game_and_brings_the_pause_and_the_added_time() {
    let first = code(&plain(4));
    let mut game = first.invitation(&first.tables[1]).start("a", NOW).unwrap();
    game.act(Action::Start, NOW).unwrap();
    let later = NOW + 20 * MINUTE;
    for (ends, left, paused) in [(None, 45, true), (None, 50, true), (Some(later + 55 * MINUTE), 55, false)] {
        let clock = SharedClock { ends, paused: paused.then_some(left * MINUTE), ..SharedClock::default() };
        let link = &RoundCode { clock, ..first.clone() }.parts(APP, CODE_BYTES)[0].link;
        let again = RoundCode::read(link).unwrap();
        let is_its_game =
            |table: usize| again.invitation(&again.tables[table]).is_for(&Origin::of(&game.head_json()));
        assert_eq!([is_its_game(0), is_its_game(1)], [false, true]);
        game.control(game.joining(again.clock, later).unwrap(), later).unwrap();
        let own = game.clock(later).unwrap();
        assert_eq!((own.left, own.paused), (left * MINUTE, paused));
    }
}

#[test]
fn a_damaged_code_says_what_is_wrong() {
    let too_many: String = (1..=65).map(|table| format!("&t={table},a{table},b{table}")).collect();
    for (rest, words) in [
        ("", "nobody"),
        ("&t=1,Ada", "two names"),
        ("&t=1,Ada,", "two names"),
        ("&t=0,Ada,Bo", "table number"),
        ("&t=1,Ada,Bo&t=2,Cy,Ada", "“Ada” twice"),
        ("&t=1,Ada,Bo&paused=-1", "“paused”"),
        ("&t=1,Ada,Bo&starts=soon", "“starts”"),
        (&too_many, "64"),
    ] {
        says(&RoundCode::read(&format!("#/round?event=k3&round=1{rest}")).unwrap_err(), &[words]);
    }
    let link = &code(&plain(4)).parts(APP, CODE_BYTES)[0].link;
    says(&RoundCode::read(&link[..link.len() - 12]).unwrap_err(), &["cut off"]);
    says(&RoundCode::read("#/round?t=1,Ada,Bo").unwrap_err(), &["no event's round"]);
}

/// Whom a code takes the owner of these names for.
fn found(code: &RoundCode, own: &[&str], before: Option<&str>) -> Option<String> {
    let own: Vec<_> = own.iter().map(|own| name(own)).collect();
    code.player_called(&own, before).map(|player| player.to_string())
}

#[test]
fn a_phone_finds_its_owner_however_they_are_spelt_and_asks_between_namesakes() {
    let code = code(&["Sam", "Zoë", "Sam (2)", "ÉMILE", "Ada Quill", "Samira"].map(String::from));
    for (own, before, player) in [
        (&["Zoe"][..], None, Some("Zoë")),
        (&["émile"], None, Some("ÉMILE")),
        (&["Samira", "Zoe"], None, Some("Samira")),
        (&["Ada", "Ada Quill"], None, Some("Ada Quill")),
        (&["Sam (2)"], None, Some("Sam (2)")),
        (&["Sam"], Some("Sam"), Some("Sam")),
        (&["Zoe"], Some("Sam"), Some("Zoë")),
        (&["Sam"], None, None),
        (&["Sam", "Sam (2)"], None, None),
        (&["Sam", "Sam (3)"], Some("Sam (3)"), None),
        (&["Ada"], None, None),
        (&["Bo", "Zoe", "Samira"], None, None),
        (&[""], None, None),
    ] {
        assert_eq!(found(&code, own, before).as_deref(), player, "{own:?}");
    }
}

#[test]
fn a_phone_asks_although_the_namesake_is_in_another_part() {
    let whole =
        RoundCode { shared: vec![name("Sam")], ..code(&["Ada", "Sam", "Sam (2)", "Zed"].map(String::from)) };
    for part in whole.parts(APP, 0) {
        assert_eq!(found(&RoundCode::read(&part.link).unwrap(), &["Sam"], None), None, "{}", part.link);
    }
}

#[test]
fn codes_by_table_seat_everyone_once_in_fewer_links() {
    let code = code(&(0..61).map(|at| format!("Player {:02}", at * 7 % 61)).collect::<Vec<_>>());
    let parts = code.parts_by_table(APP, CODE_BYTES);
    let read: Vec<_> = parts.iter().map(|part| RoundCode::read(&part.link).unwrap()).collect();
    assert_eq!(read.iter().flat_map(|it| it.tables.clone()).collect::<Vec<_>>(), code.tables);
    assert_eq!(read.last().unwrap().bye, code.bye);
    assert!(parts.iter().all(|part| part.link.len() <= CODE_BYTES));
    assert!(parts.len() < code.parts(APP, CODE_BYTES).len());
}
