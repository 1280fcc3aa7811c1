use chaos_rules::{
    desk::{Action, Ranking, Scope},
    link::{MAX_LINK_BYTES, packed::pack},
    text::Name,
};
use serde_json::{Value, json};

use crate::evening::{Evening, names};

const APP: &str = "https://shop.example/chaos/";

fn finished() -> Evening {
    let mut evening = Evening::of(3, 1);
    evening.act(Action::Enter { names: names(&["<b>Bo</b> & \"Co\"", "שרה", "a,b&check=ok#/"]) });
    evening.play_round();
    evening.play_round();
    evening.act(Action::Finish);
    evening
}

fn figures(ranking: &Ranking) -> Vec<String> {
    let rows = ranking.rows.iter();
    rows.map(|row| format!("{:?}", (row.rank, row.tied, &row.name, row.wins, row.losses, row.fleet_points)))
        .collect()
}

fn link_of(rows: Value) -> String {
    let carried = json!({ "title": "Friday OP", "occasion": {}, "scope": { "final": 1 }, "rows": rows });
    format!("#/standings?v=1&table={}&check=ok", pack(&carried.to_string()))
}

/// A full field whose 60-letter names have nothing in common, and so pack as badly as names can.
fn field_of(first_letter: u32, letters: u64) -> Ranking {
    let mut lot = 1_u64;
    let mut letter = || {
        lot = lot.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        char::from_u32(first_letter + ((lot >> 33) % letters) as u32).unwrap()
    };
    let mut evening = Evening::of(1, 1);
    let names = (1..128).map(|_| Name::clipped(&(0..60).map(|_| letter()).collect::<String>())).collect();
    evening.act(Action::Enter { names });
    evening.play_round();
    evening.desk().ranking()
}

#[test]
fn a_link_gives_back_every_name_and_figure() {
    let ranking = finished().desk().ranking();
    let read = Ranking::read(&ranking.link(APP).unwrap()).unwrap();
    assert_eq!((&*read.title, &read.scope), ("Friday OP", &Scope::Final(2)));
    assert_eq!(figures(&read), figures(&ranking));
}

#[test]
fn a_full_field_of_the_longest_names_fits_or_is_refused_whole() {
    let link = field_of('a'.into(), 26).link(APP).unwrap();
    assert!(link.len() <= MAX_LINK_BYTES);
    assert_eq!(Ranking::read(&link).unwrap().rows.len(), 128);
    let refusal = field_of(0x4e00, 5000).link(APP).unwrap_err().reason.english();
    assert!(
        refusal.starts_with("These 128 names need a link of") && refusal.ends_with("Export the CSV instead.")
    );
}

#[test]
fn a_link_that_cannot_be_read_says_why() {
    let link = finished().desk().ranking().link(APP).unwrap();
    let row = |wins| json!(["Ada", null, [wins, 0, 0, 0], false]);
    for (link, cause) in [
        (link[..link.len() - 30].to_owned(), "was cut off: it ends at"),
        (link.replace("table=eN", "table=eNA"), "changed on its way"),
        (link.replace("v=1", "v=2"), "newer version"),
        ("#/standings".into(), "carries no standings"),
        (link_of(json!([["A".repeat(61), null, [0, 0, 0, 0], false]])), "not standings"),
        (link_of(json!([row(0), row(1)])), "out of order"),
        (link_of(json!(vec![row(0); 501])), "at most 500 players"),
    ] {
        let message = Ranking::read(&link).unwrap_err().reason.english();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_tie_shares_a_step_of_the_podium_and_takes_the_next_away() {
    let steps = |wins: &[u32]| {
        let rows: Vec<Value> = wins.iter().map(|wins| json!(["Ada", null, [wins, 0, 0, 0], false])).collect();
        let ranking = Ranking::read(&link_of(rows.into())).unwrap();
        ranking.podium().iter().map(|step| (step[0].rank, step.len())).collect::<Vec<_>>()
    };
    assert_eq!(steps(&[3, 2, 1, 0]), [(1, 1), (2, 1), (3, 1)]);
    assert_eq!(steps(&[3, 3, 1, 1, 0]), [(1, 2), (3, 2)]);
    assert_eq!(steps(&[3, 2, 2, 1]), [(1, 1), (2, 2)]);
    assert_eq!(steps(&[0, 0]), []);
    let mut under_way = Evening::of(4, 1);
    under_way.play_round();
    assert!(under_way.desk().ranking().podium().is_empty());
}
