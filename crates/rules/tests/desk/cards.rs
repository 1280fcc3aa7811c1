use chaos_rules::{
    desk::{Action, Claim, round_time},
    event::TableNumber,
    log::{Control, MINUTE, SharedClock},
    mission::{self, FleetPoints, Invitation, Objective, ResultCard, Side},
    text::Name,
};

use crate::evening::{Evening, NOW, id, report, round};

pub const APP: &str = "https://example.org/chaos/";

/// A table's game in the latest round, as its phone reads it from the link.
pub fn invitation(evening: &Evening, table: usize, now: i64) -> Invitation {
    let (number, players) = (TableNumber::clamped(table as i64), evening.tables()[table - 1]);
    let ends = round_time(&evening.0, now).ends.filter(|ends| *ends > now);
    Invitation::read(&evening.desk().invitation(round(evening.played()), number, players, ends).link(APP))
        .unwrap()
}

/// That game's card, if Blue wins it by 140 to 70.
pub fn card(evening: &Evening, table: usize) -> ResultCard {
    let mission = invitation(evening, table, NOW).setup;
    let card = ResultCard {
        game: Default::default(),
        event: mission.event.unwrap(),
        players: mission.sides.map(|fleet| fleet.name),
        winner: Side::Blue,
        objective: "1".parse::<Objective>().unwrap(),
        tie_break: None,
        fleet_points: Some([70, 140].map(FleetPoints::clamped)),
    };
    ResultCard::read(&card.link(APP)).unwrap()
}

pub fn claim(evening: &Evening, card: &ResultCard) -> Result<Claim, String> {
    let desk = evening.desk();
    let claim = desk.claim(card).and_then(|claim| desk.judge_claim(claim).map(|()| claim));
    claim.map_err(|refusal| format!("{}: {}", refusal.code, refusal.reason.english()))
}

pub fn paired() -> Evening {
    let mut evening = Evening::of(7, 2017);
    evening.pair();
    evening
}

#[test]
fn a_table_opens_with_its_players_and_the_time_left_in_the_round() {
    let mut evening = paired();
    assert_eq!(invitation(&evening, 2, NOW).ends, None);
    evening.act(Action::StartClock { round: round(1) });
    let later = NOW + 7 * MINUTE;
    assert_eq!(invitation(&evening, 2, later), invitation(&evening, 2, NOW));
    let slip = invitation(&evening, 2, NOW);
    let mut game = slip.start("game", later).unwrap();
    game.act(mission::Action::Start, later).unwrap();
    game.control(
        game.joining(SharedClock { ends: slip.ends, ..SharedClock::default() }, later).unwrap(),
        later,
    )
    .unwrap();
    assert_eq!(game.clock(later).unwrap().left, 53 * MINUTE);
    assert_eq!(
        game.state().event.as_ref().unwrap().heading().english(),
        "Friday OP · Battle Round 1 · Table 2"
    );
    assert_eq!(game.state().player(Side::Blue).english(), evening.desk().name(evening.tables()[1][1]));
}

#[test]
fn a_clock_that_is_paused_or_up_gives_no_end_time() {
    let mut evening = paired();
    evening.act(Action::StartClock { round: round(1) });
    assert_eq!(round_time(&evening.0, NOW + 60 * MINUTE).ends.filter(|ends| *ends > NOW + 60 * MINUTE), None);
    evening.0.control(Control::Pause, NOW).unwrap();
    assert_eq!(round_time(&evening.0, NOW).ends.filter(|ends| *ends > NOW), None);
}

#[test]
fn the_same_card_twice_counts_once() {
    let mut evening = paired();
    let (card, [red, blue]) = (card(&evening, 2), evening.tables()[1]);
    let first = claim(&evening, &card).unwrap();
    assert_eq!(first.report(first.points.unwrap()), report(1, [blue, red], [140, 70]));
    evening.win([blue, red], [140, 70]);
    assert!(claim(&evening, &card).unwrap_err().starts_with("counted"));
    assert!(claim(&evening, &ResultCard { fleet_points: None, ..card }).unwrap_err().starts_with("counted"));
}

#[test]
fn a_card_that_contradicts_an_earlier_result_is_explained() {
    for (winner, points) in [(0, [140, 70]), (1, [140, 71])] {
        let mut evening = paired();
        let table = evening.tables()[0];
        evening.win([table[winner], table[1 - winner]], points);
        let explanation = claim(&evening, &card(&evening, 1)).unwrap_err();
        assert!(explanation.starts_with("contradiction: Round 1, table 1 already has another result: P"));
    }
}

#[test]
fn a_card_for_another_event_round_or_pairing_is_explained() {
    let evening = paired();
    let explained = |change: &dyn Fn(&mut ResultCard)| {
        let mut card = card(&evening, 1);
        change(&mut card);
        claim(&evening, &card).unwrap_err()
    };
    let last_week = explained(&|card| card.event.id = "old".parse().unwrap());
    assert_eq!(last_week, "event: This card is for another event, of the same name.");
    assert!(explained(&|card| card.event = Default::default()).contains("not begun from this event's"));
    assert!(
        explained(&|card| card.event.round = Some(round(2))).contains("round 2, which has not been paired")
    );
    assert!(
        explained(&|card| card.players[0] = Name::clipped("Q")).contains("“Q”, who is not in this event")
    );
    let stranger = card(&evening, 2).players[0].clone();
    let changed = explained(&|card| card.players[0] = stranger.clone());
    assert!(changed.contains("its pairing has changed") && changed.contains("are not paired in round 1"));
}

#[test]
fn a_card_from_before_a_swap_is_refused_and_one_from_before_a_renaming_counts() {
    let mut evening = paired();
    let (cards, tables) = ([1, 3].map(|table| card(&evening, table)), evening.tables());
    evening.act(Action::Swap { round: round(1), players: [tables[0][0], tables[1][0]] });
    evening.act(Action::Rename { player: tables[2][1], name: Name::clipped("Zoë") });
    assert!(claim(&evening, &cards[0]).unwrap_err().starts_with("pairing"));
    assert_eq!(claim(&evening, &cards[1]).unwrap().winner, tables[2][1]);
}

#[test]
fn names_that_a_card_shortened_find_their_players_unless_they_became_alike() {
    let renamed = |name: &dyn Fn(usize) -> String| {
        let mut evening = Evening::of(2, 1);
        (0..2).for_each(|index| {
            evening.act(Action::Rename { player: id(index), name: Name::clipped(&name(index)) })
        });
        evening.pair();
        (claim(&evening, &card(&evening, 1)).map(|claim| claim.winner), evening.tables()[0][1])
    };
    let (winner, blue) = renamed(&|index| format!("{index}{}", "李".repeat(59)));
    assert_eq!(winner, Ok(blue));
    assert!(
        renamed(&|index| format!("{}{index}", "李".repeat(59)))
            .0
            .unwrap_err()
            .contains("fit several players")
    );
}
