//! What holds for every game that was read, from wherever it came.

use chaos_rules::{
    archive,
    council::{Evening, chronicle::Chronicle},
    desk::{Desk, Ranking, round_code},
    event::FleetRules,
    fleet::{self, FleetList},
    link::CODE_BYTES,
    log::{Control, MAX_ENTRIES},
    mission::{Mission, ResultCard, story::Story},
    prelude::*,
    with_rules,
};

use crate::{NOW, accepted, check_cause, say};

/// So many of a game's last actions are tried again.
const TRIED_AGAIN: usize = 3;

pub trait Shown: Rules {
    /// Works out what its screens and exports hold.
    fn show(game: &Game<Self>);
}

pub fn check_save(save: &str) {
    let checked = archive::kind_of(save)
        .and_then(|kind| with_rules!(kind, R => Game::<R>::from_json(save).map(|game| check_game(&game))));
    checked.unwrap_or_else(|error| check_cause(&error.reason()));
}

pub fn check_game<R: Shown>(game: &Game<R>) {
    check_writes_back(game);
    let (summary, now) = (game.state().summary(), game.last_played());
    say(game.lines().iter().chain([&summary.title, &summary.status]));
    R::show(game);
    assert!([0, now, Millis::MAX].into_iter().flat_map(|now| game.clock(now)).all(|clock| clock.left >= 0));
    if let Some(position) = accepted(game.position("position", now)) {
        assert_eq!(Game::<R>::from_json(&position.to_json()).unwrap().to_json(), position.to_json());
    }
    if game.log().len() + 2 + TRIED_AGAIN <= MAX_ENTRIES {
        check_plays_on(game.clone(), now);
    }
}

pub fn check_writes_back<R: Rules>(game: &Game<R>) {
    let save = game.to_json();
    let again = Game::<R>::from_json(&save).unwrap_or_else(|error| panic!("{error}\n{save}"));
    assert!(again.state() == game.state() && again.lines() == game.lines(), "{save}");
    assert_eq!(again.clock(NOW), game.clock(NOW));
}

fn check_plays_on<R: Rules>(mut game: Game<R>, now: Millis) {
    let before = game.state().clone();
    if game.undo_label().is_some() {
        [Control::Undo, Control::Redo].into_iter().for_each(|control| game.control(control, now).unwrap());
        assert!(*game.state() == before, "Redo puts back what Undo took");
    }
    let actions = game.log().iter().rev().filter_map(|entry| entry.action.clone()).take(TRIED_AGAIN);
    for action in actions.collect::<Vec<_>>() {
        if accepted(game.check(&action, now)).is_some() {
            game.act(action, now).expect("what the rules accept is carried out");
        }
    }
}

impl Shown for Mission {
    fn show(game: &Game<Self>) {
        let (mission, story) = (game.state(), Story::of(game));
        let (race, labels) = (mission.race(), mission.labels(&Message::english));
        say(race.lead_in_words(&labels).into_iter().chain([race.next_in_words(mission, &labels)]));
        say(story.sentences().into_iter().chain(story.length()));
        say(story.moments.iter().map(|moment| story.in_words(moment)));
        say(story.voyages.iter().map(|voyage| story.fate(voyage)));
        say(mission.board.iter().map(|token| token.dropped_by()));
        mission.combat();
        Game::new("rematch", mission.rematch(&mission.doubts()), NOW).unwrap();
        if let Some(card) = ResultCard::of(mission) {
            assert_eq!(ResultCard::read(&card.link("")).unwrap().winner, card.winner);
        }
    }
}

impl Shown for Evening {
    fn show(game: &Game<Self>) {
        let (evening, chronicle) = (game.state(), Chronicle::of(game));
        say([chronicle.text("")]);
        chronicle.csv();
        say(evening.reminders().into_iter().flat_map(|it| [it.title, it.rule, it.ends, it.note]));
        evening.outlook();
        evening.courses(1);
        for action in evening.next_step().into_iter().chain(evening.next_moment()) {
            evening.question(&action);
            accepted(game.check(&action, game.last_played()));
        }
        Game::new("next", evening.next_game(), NOW).unwrap();
    }
}

impl Shown for FleetList {
    fn show(game: &Game<Self>) {
        let (list, rules) = (game.state(), FleetRules { enforce_format: true, ..FleetRules::default() });
        for finding in list.check(&rules).findings {
            say(list.answers(&finding).into_iter().map(|(words, _)| words).chain([finding.reason]));
        }
        list.unread.iter().for_each(|line| _ = line.as_card());
        if let Some(link) = accepted(list.link()) {
            assert_eq!(fleet::read(&link).unwrap().to_side(&rules), list.to_side(&rules));
        }
    }
}

impl Shown for Desk {
    fn show(game: &Game<Self>) {
        let (desk, ranking) = (game.state(), game.state().ranking());
        say(desk.plan().lines().into_iter().chain([desk.standings_text()]));
        desk.standings_csv();
        desk.ties();
        desk.roll_offs_to_take_back();
        desk.next_to_pick();
        round_code(game, NOW).map(|code| code.parts("", CODE_BYTES));
        if let Some(link) = accepted(ranking.link("")) {
            let places = |it: Ranking| Vec::from_iter(it.rows.into_iter().map(|row| (row.rank, row.name)));
            assert_eq!(places(Ranking::read(&link).unwrap()), places(ranking));
        }
    }
}
