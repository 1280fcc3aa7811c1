//! The other player's copy of a game, from its result card.

use chaos_rules::{
    log::Game,
    mission::{
        Action, Fleet, Mission, ResultCard, Side,
        record::{Played, Record},
    },
    owner::Owner,
};

use crate::support::name;

fn card(rest: &str) -> ResultCard {
    ResultCard::read(&format!("#/result?red=Ada&blue=Bartholom…&objective=2&{rest}")).unwrap()
}

fn bart() -> Owner {
    Owner { name: name("Bartholomew"), ..Owner::default() }
}

fn copy(card: &ResultCard, now: i64) -> Game<Mission> {
    let owner = bart();
    let (side, name) = owner.side_on(card).unwrap();
    Game::from_json(&card.copy(side, name, None, now).unwrap().to_json()).unwrap()
}

#[test]
fn each_card_counts_in_the_record_with_its_points_even_when_a_rematch_ends_alike() {
    let cards =
        ["winner=blue&points=70,112&of=0a", "winner=red&tie=skill&of=0b", "winner=red&tie=skill&of=0c"];
    let played: Vec<_> =
        (1000..).zip(cards).map(|(now, rest)| Played::of(&copy(&card(rest), now)).unwrap()).collect();
    let tally = Record::of(&played, |mission| bart().side_in(mission)).tally;
    assert_eq!((tally.wins, tally.losses, tally.fleet_points, tally.unscored), (1, 2, 112, 2));
}

#[test]
fn a_card_knows_the_game_that_was_played_and_the_copy_that_it_corrects() {
    let first = copy(&card("winner=red"), 1000);
    let played = ResultCard::of_stored(first.state(), "9f3c").unwrap();
    let read = ResultCard::read(&played.link("")).unwrap();
    let corrected = ResultCard { winner: Side::Blue, ..read.clone() };
    assert!(read.is_about("9f3c") && !read.is_about("9f3d") && !read.is_about(first.id()));
    assert!(
        corrected.is_about(&read.id_of_copy(Side::Blue))
            && corrected.id_of_copy(Side::Blue) != read.id_of_copy(Side::Blue)
    );
    assert!(ResultCard::of_stored(first.state(), &read.id_of_copy(Side::Blue)).unwrap().is_about("9f3c"));
    assert!(card("winner=red").is_about(first.id()));
}

#[test]
fn a_copy_bears_the_fleet_that_its_player_flies_at_the_event_and_still_shows_the_same_card() {
    let title_at = |event: &str| {
        let card = card(&format!("winner=blue&points=70,112&of=0a{event}"));
        let flown = Fleet { title: name("Ash"), ..Fleet::default() };
        let game = card.copy(Side::Blue, &bart().name, Some(flown), 1000).unwrap();
        assert_eq!(ResultCard::of(game.state()), ResultCard::of(copy(&card, 1000).state()));
        game.state().sides.clone().map(|side| side.title.to_string())
    };
    assert_eq!(title_at("&event=k3&round=1&table=2"), ["", "Ash"]);
    assert_eq!(title_at(""), ["", ""]);
}

#[test]
fn a_copy_cannot_be_played_on_or_scored_afresh() {
    let mut game = copy(&card("winner=blue&of=%3Ci%3E"), 1000);
    for action in [Action::PlayOn, Action::ConfirmSkills] {
        assert!(game.act(action, 2000).is_err());
    }
    assert_eq!(game.state().winner(), Some(Side::Blue));
}

#[test]
fn nobody_is_taken_for_a_side_that_has_no_name_or_for_one_of_two_namesakes() {
    let on = |owner: &str, names: &str| {
        let card = ResultCard::read(&format!("#/result?{names}&winner=red&objective=1")).unwrap();
        Owner { name: name(owner), ..Owner::default() }.side_on(&card).map(|(side, _)| side)
    };
    assert_eq!(
        [on("Red", "red=Red&blue=Bo"), on("Sam", "red=Sam&blue=sam"), on("", "red=…&blue=Bo")],
        [None; 3]
    );
    assert_eq!(on("Zoe", "red=Sam&blue=Zoë"), Some(Side::Blue));
}
