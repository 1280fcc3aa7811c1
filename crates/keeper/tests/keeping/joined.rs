//! A game that other phones share: a follower's copy and alarms, and the host's log.

use std::rc::Rc;

use chaos_rules::{
    council::Evening,
    log::{Command, Control, Game, MINUTE, Mark, SECOND, Slot},
    mission::Mission,
};
use keeper::{Countdown, Dial, Mirror};

use crate::{
    games::{Played, in_play},
    phone::{Health, NOON, Phone},
    window::{Screen, Window},
};

const ID: &str = "hosted";

/// The host's game after these steps.
fn hosted<R: Played>(steps: &[usize]) -> Game<R> {
    let mut game = Game::new(ID, R::fresh(), NOON).unwrap();
    let actions = R::opening().into_iter().chain(steps.iter().copied().map(R::step));
    actions.for_each(|action| game.act(action, NOON).unwrap());
    game
}

struct Follower {
    window: Window,
    mirror: Rc<Mirror>,
}

impl Follower {
    fn on(phone: &Rc<Phone>) -> Self {
        let window = Window::open(phone);
        Self { mirror: Mirror::new(Rc::clone(&window.library)), window }
    }

    fn follow<R: Played>(&self, game: &Game<R>, seconds: usize) -> &Self {
        for _ in 0..4 * seconds {
            self.mirror.keep(game);
            self.window.page.phone.wait(SECOND / 4);
        }
        self
    }
}

/// Every stored log, with the host's id first.
fn logs(phone: &Phone) -> Vec<Vec<String>> {
    let tables = phone.tables.borrow();
    let mut ids: Vec<_> = tables.games.keys().collect();
    ids.sort_by_key(|id| *id != ID);
    ids.into_iter().map(|id| tables.parts(id).unwrap().entries).collect()
}

#[test]
fn the_copy_grows_with_the_hosts_game_and_leaves_the_live_one_alone() {
    let (phone, own) = in_play::<Evening>();
    let game = hosted::<Evening>(&[0, 1]);
    Follower::on(&phone).follow(&hosted::<Evening>(&[0]), 1).follow(&game, 1);
    assert_eq!(logs(&phone), [game.entries_json(0), own.entries()]);
    own.assert_stored();
}

#[test]
fn a_game_that_this_phone_plays_itself_is_never_written() {
    for health in [Health::Well, Health::Down] {
        let (phone, own) = in_play::<Evening>();
        let (follower, mut game, before) = (Follower::on(&phone), own.game(), own.entries());
        game.act(Evening::step(0), NOON).unwrap();
        phone.wait(0);
        phone.health.set(health);
        follower.follow(&game, 2);
        phone.health.set(Health::Well);
        follower.follow(&game, 8);
        assert_eq!(logs(&phone), [before]);
    }
}

#[test]
fn entries_that_the_host_no_longer_has_are_kept_as_a_game_of_their_own() {
    let (phone, [before, after]) = (Phone::new(), [&[0, 1], &[0, 2]].map(|steps| hosted::<Evening>(steps)));
    Follower::on(&phone).follow(&before, 1).follow(&after, 1);
    assert_eq!(logs(&phone), [after.entries_json(0), before.entries_json(0)]);
}

#[test]
fn a_stored_game_of_another_kind_under_the_same_id_is_not_written_over() {
    for health in [Health::Well, Health::Down] {
        let (phone, own, game) = (Phone::new(), hosted::<Mission>(&[0]), hosted::<Evening>(&[0]));
        Follower::on(&phone).follow(&own, 1);
        let follower = Follower::on(&phone);
        phone.health.set(health);
        follower.follow(&game, 2);
        phone.health.set(Health::Well);
        follower.follow(&game, 8);
        assert_eq!((logs(&phone), phone.has_unsaved_copies()), (vec![own.entries_json(0)], false));
    }
}

#[test]
fn a_damaged_copy_is_made_whole() {
    let (phone, game) = (Phone::new(), hosted::<Evening>(&[0, 1]));
    Follower::on(&phone).follow(&game, 1);
    phone.tables.borrow_mut().entries.get_mut(ID).unwrap().remove(&1);
    Follower::on(&phone).follow(&game, 1);
    assert_eq!(logs(&phone), [game.entries_json(0)]);
}

#[test]
fn a_copy_that_storage_refused_is_stored_later_even_if_the_phone_has_left_by_then() {
    let healths = [Health::Full, Health::Down, Health::Hung, Health::Lying];
    for (health, stays) in healths.into_iter().flat_map(|health| [(health, true), (health, false)]) {
        let (phone, game) = (Phone::new(), hosted::<Evening>(&[0, 1]));
        let follower = Follower::on(&phone);
        follower.follow(&hosted::<Evening>(&[]), 1);
        phone.health.set(health);
        follower.follow(&hosted::<Evening>(&[0]), 4).follow(&game, 4);
        let follower = stays.then_some(follower);
        phone.health.set(Health::Well);
        let _next_day = follower.is_none().then(|| Window::open(&phone));
        follower.iter().for_each(|follower| _ = follower.follow(&game, 8));
        phone.wait(0);
        assert_eq!(logs(&phone), [game.entries_json(0)], "{health:?} {stays}");
        assert!(!phone.has_unsaved_copies(), "{health:?} {stays}");
    }
}

#[test]
fn a_joined_games_sand_sounds_by_the_hosts_time_until_the_phone_leaves() {
    for (leaves, tones) in [(false, vec![2, 3, 6]), (true, vec![])] {
        let (phone, game) = (Phone::new(), hosted::<Evening>(&[]));
        phone.jump(-7 * MINUTE);
        let window = Window::open(&phone);
        window.clocks.follow_joined(Slot::Council, Countdown::of(&game, 7 * MINUTE));
        let face = window.clocks.faces()[0];
        assert_eq!((face.dial, face.left), (Dial::Joined(Slot::Council), 2 * MINUTE));
        if leaves {
            window.clocks.follow_joined(Slot::Council, None);
        }
        phone.wait(2 * MINUTE + SECOND);
        assert_eq!(window.sounded(), tones);
    }
}

#[test]
fn what_two_windows_took_from_phones_is_stored_once_each_with_its_sender() {
    let (phone, one) = in_play::<Evening>();
    let other = Screen::<Evening>::open(&phone);
    for (screen, step) in [(&one, 0), (&other, 1), (&other, 0)] {
        phone.pass(1);
        let (by, command) = (Some(Mark(step as u64, 1)), Command::Action(Evening::step(step)));
        screen.viewer.open_to_phones(|game, now| game.run_for(by, command, now)).unwrap().unwrap();
    }
    phone.wait(0);
    let reopened = other.reopen();
    let marks: Vec<_> = reopened.game().log().iter().filter_map(|entry| entry.by()).collect();
    assert_eq!((marks, one.entries()), (vec![Mark(0, 1), Mark(1, 1)], reopened.entries()));
}

#[test]
fn the_hosts_undo_spares_what_another_phone_entered_while_the_finger_came_down() {
    let (phone, host) = in_play::<Evening>();
    let (by, command) = (Some(Mark(1, 1)), Command::Action(Evening::step(0)));
    host.viewer.open_to_phones(|game, now| game.run_for(by, command, now)).unwrap().unwrap();
    assert!(host.viewer.run(Command::Action(chaos_rules::council::Action::Resolve)).is_err());
    let undone = [600, 600].map(|span| {
        phone.wait(span);
        host.viewer.run(Command::Control(Control::Undo)).is_ok()
    });
    assert_eq!(undone, [false, true]);
}
