//! Result cards.

use chaos_rules::mission::{Action, FleetPoints, ResultCard};
use fastrand::Rng;
use serde_json::json;

use crate::{
    junk::JUNK,
    support::{mission::*, name, says},
};

const APP: &str = "https://example.org/chaos-companion/";

fn card() -> ResultCard {
    let event =
        json!({ "name": "Friday OP", "id": "k3x9", "round": 20, "table": 105, "note": "Not for the card" });
    ResultCard::of(mission_with("1 c100", "4 c30", json!({ "event": event })).act(Action::EndRound)).unwrap()
}

#[test]
fn a_card_tells_the_event_the_players_the_winner_the_objective_and_the_points() {
    says(
        &card().text(),
        &["Friday OP · Battle Round 20 · Table 105", "Blue beat Red", "Objective 1", "Red 110, Blue 70"],
    );
    let fields = "name=Friday+OP&event=k3x9&round=20&table=105&red=Red&blue=Blue&winner=blue&objective=1&points=110,70";
    assert_eq!(card().link(""), format!("#/result?v=1&{fields}&check=ok"));
}

#[test]
fn a_card_reads_back_whatever_junk_it_picks_up() {
    for junk in JUNK {
        assert_eq!(ResultCard::read(&(card().link(APP) + junk)), Ok(card()));
    }
}

#[test]
fn there_is_no_card_without_a_winner_but_there_is_one_without_points() {
    assert_eq!(ResultCard::of(&mission("4", "0")), None);
    assert_eq!(ResultCard::of(mission("4", "4").act(Action::Finish)), None);
    let card = ResultCard::of(mission("4", "0").act(Action::Finish)).unwrap();
    says(&card.text(), &["Fleet Points: not entered"]);
    assert_eq!(ResultCard::read(&card.link(APP)), Ok(card));
}

#[test]
fn a_card_that_is_cut_off_or_wrong_names_the_cause() {
    let link = card().link("");
    for end in "#/result?v=".len()..link.len() {
        says(&ResultCard::read(&link[..end]).unwrap_err(), &["cut off"]);
    }
    for (right, wrong, causes) in [
        ("winner=blue", "winner=green", ["“winner”", "“green”"]),
        ("objective=1", "objective=5", ["“objective”", "“5”"]),
        ("110,70", "110,many", ["“points”", "“many”"]),
        ("red=Red", "", ["no result card", "“red”"]),
    ] {
        says(&ResultCard::read(&link.replace(right, wrong)).unwrap_err(), &causes);
    }
}

#[test]
fn the_longest_plain_names_fit_in_400_bytes_whole() {
    let mut card = card();
    (card.event.name, card.players) =
        (name(&"e".repeat(60)), ["r", "b"].map(|letter| name(&letter.repeat(60))));
    assert!(card.link(APP).len() <= 400);
    assert_eq!(ResultCard::read(&card.link(APP)), Ok(card));
}

#[test]
fn names_in_any_script_are_shortened_until_the_card_has_400_bytes() {
    let letters = ["a", "é", "星", "🚀", "…", "& "];
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let mut any = |most: usize| -> String {
            let length = rng.choice([1, 2, most, most]).unwrap();
            rng.choice(letters).unwrap().chars().cycle().take(length).collect()
        };
        let mut card = ResultCard { fleet_points: Some([FleetPoints::MAX; 2]), ..card() };
        (card.event.name, card.players) = (name(&any(60)), [name(&any(60)), name(&any(60))]);
        card.event.id = any(16).parse().unwrap();
        let link = card.link(APP);
        assert!(link.len() <= 400, "{} bytes: {card:?}", link.len());
        let read = ResultCard::read(&link).unwrap();
        assert_eq!(
            (read.event.id, read.winner, read.fleet_points),
            (card.event.id, card.winner, card.fleet_points)
        );
        for (shown, full) in read.players.iter().zip(&card.players) {
            assert!(
                shown == full || full.starts_with(shown.strip_suffix('…').unwrap()),
                "{shown} for {full}"
            );
        }
    }
}
