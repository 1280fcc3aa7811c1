//! An event on phones: its desk, a player's phone, and whatever either can be sent.
#![no_main]

use std::sync::LazyLock;

use chaos_live::{
    Forger, Post, To,
    room::{Member, Membership, Need, Roll, Room},
};
use chaos_rules::{
    desk::{Desk, round_time},
    log::{Kind, write_json},
    prelude::*,
};
use fuzz::{
    NOW, accepted, fixtures,
    games::{Shown, check_writes_back},
    script::{self, FRESH, HOST, PHONE, ROGUES, Step, step, stored},
    seeds::sow,
};
use serde_json::json;

static KEYS: LazyLock<[Forger; 3]> =
    LazyLock::new(|| [PHONE, ROGUES[0], ROGUES[1]].map(|device| Forger::new(&HOST, Kind::Desk, &device)));

const DESK_ENTERS: u8 = b'e';
const DESK_AGREES: u8 = b'y';
const PHONE_CHECKS_IN: u8 = b'c';
const RED_SAYS: u8 = b'r';
const BLUE_SAYS: u8 = b'b';
const FALSE_BOARD: u8 = b'l';
const FALSE_ANSWER: u8 = b'o';
const RELOAD: u8 = b'z';
const WAIT: u8 = b'w';

libfuzzer_sys::fuzz_target!(init: sow(seeds), |input: &[u8]| Hall::after(input).into_iter().for_each(Hall::check));

struct Hall {
    now: Millis,
    game: Game<Desk>,
    room: Room,
    phone: Member,
    /// The phone has heard something in the desk's name that the desk never said.
    was_lied_to: bool,
    posts: Vec<Post>,
}

impl Hall {
    fn after(input: &[u8]) -> Option<Self> {
        let (head, steps) = script::read(input)?;
        let game = Game::from_parts(head, &[]).ok()?;
        let room = Room::new(Roll::new(HOST, &game, NOW), FRESH);
        let phone = Member::new(room.invitation(), Membership::default(), &PHONE, FRESH);
        let mut hall = Self { now: NOW, game, room, phone, was_lied_to: false, posts: Vec::new() };
        hall.wait(0);
        for step in steps {
            hall.now += 1;
            hall.take(step);
        }
        Some(hall)
    }

    fn take(&mut self, step @ (kind, bytes): Step) {
        let ([phone, red, blue], now, text) = (&*KEYS, self.now, String::from_utf8_lossy(bytes));
        match kind {
            DESK_ENTERS => _ = self.game.read_on(&text),
            DESK_AGREES => self.agree(),
            PHONE_CHECKS_IN => self.phone.check_in(text.into(), now),
            RED_SAYS => self.forge(&red.word(&text, now)),
            BLUE_SAYS => self.forge(&blue.word(&text, now)),
            FALSE_BOARD => self.forge(&phone.board(&text, now)),
            FALSE_ANSWER => self.forge(&phone.own(&text, now)),
            RELOAD => {
                self.room = Room::new(stored(self.room.kept()), FRESH);
                self.phone = Member::new(self.room.invitation(), stored(self.phone.kept()), &PHONE, FRESH);
            }
            WAIT => self.wait(Millis::from(bytes.first().copied().unwrap_or(0)) * SECOND),
            _ => script::post_of(step, phone, red).iter().for_each(|post| self.forge(post)),
        }
    }

    /// The organiser does all that the phones ask for.
    fn agree(&mut self) {
        for need in self.room.floor(self.game.state(), self.now).needs {
            match need {
                Need::Seat { phone, .. } => self.room.give_seat(phone, &mut self.game, self.now),
                Need::Judge { players, .. } | Need::Result { players, .. } => self.room.answer_call(players),
            }
        }
    }

    fn forge(&mut self, post: &Post) {
        self.was_lied_to |= post.to != To::Host && KEYS[0].open(post).is_some();
        self.deliver(post);
        if post.to == To::Host {
            self.room.follow(&mut self.game, self.now);
        }
    }

    fn deliver(&mut self, post: &Post) {
        match post.to {
            To::Host => self.room.hear(&post.bytes, self.now),
            To::Phone(phone) if phone != self.phone.phone() => {}
            To::Phone(_) | To::All => self.phone.hear(post, self.now),
        }
    }

    /// Then each says what it has to, and is answered.
    fn wait(&mut self, span: Millis) {
        self.now += span;
        self.phone.tick(self.now);
        for _ in 0..3 {
            self.room.follow(&mut self.game, self.now);
            for post in [self.phone.posts(), self.room.posts()].concat() {
                script::check_size(&post);
                self.deliver(&post);
                self.posts.push(post);
            }
        }
    }

    /// Whatever other phones have said, the event is whole and the player's phone shows how it stands.
    fn check(mut self) {
        self.phone.desk().into_iter().for_each(Desk::show);
        self.phone.game_link().map(|link| accepted(link.start("table", NOW)));
        self.phone.refusal().map(Message::english);
        self.phone.call_judge(true, self.now);
        (0..2).for_each(|_| self.wait(5 * SECOND));
        self.agree();
        self.wait(5 * SECOND);
        stored(self.room.kept());
        stored(self.phone.kept());
        check_writes_back(&self.game);
        if !self.was_lied_to && !self.room.has_ended() {
            let shown = self.phone.desk().map(|game| write_json(game.state()));
            assert_eq!(shown, Some(write_json(&self.game.state().public())), "{:?}", self.phone.trouble());
        }
    }
}

/// Each fixture's event, up to where a table has a game to report, and as it ends.
fn seeds() -> Vec<Vec<u8>> {
    let games =
        fixtures::games().into_iter().filter_map(|save| Game::<Desk>::from_json(&save.to_string()).ok());
    let mut seeds = Vec::new();
    for game in games {
        let board = json!({ "desk": game.state().public(), "clock": round_time(&game, NOW) });
        let mut so_far = Game::<Desk>::from_parts(&game.head_json(), &[]).unwrap();
        let mut entries = game.entries_json(0).into_iter();
        entries.find(|entry| so_far.read_on(entry).is_ok() && so_far.state().latest_round().is_some());
        let Some((round, table)) = so_far.state().latest_round().map(|(it, round)| (it, &round.tables[0]))
        else {
            continue;
        };
        let head = so_far.position("room", NOW).unwrap().head_json().into_bytes();
        let [red, blue] =
            table.players.map(|player| format!("#/player?name={}", so_far.state().name(player)));
        let invitation = format!("{}&game=mission", Roll::new(FRESH, &game, NOW).invitation().link(""));
        let word = |check_in: &str| {
            let (progress, confirmed) = (
                json!({ "round": 2, "leader": 0, "is_over": true }),
                json!({ "winner": 0, "points": [90, 40] }),
            );
            let word = json!({
                "check_in": check_in, "game": [round, table.players], "progress": progress, "invitation": invitation,
                "call": NOW, "confirmed": confirmed,
            });
            word.to_string()
        };
        let own = json!({ "player": 0, "invitation": invitation, "game": [round, table.players] });
        let (agreed, waited) = (step(DESK_AGREES, ""), step(WAIT, [1]));
        let later = entries.flat_map(|entry| step(DESK_ENTERS, entry)).collect();
        let reported =
            [step(RED_SAYS, word(&red)), step(BLUE_SAYS, word(&blue)), agreed.clone(), waited.clone()];
        let joined =
            [step(PHONE_CHECKS_IN, red), waited.clone(), step(BLUE_SAYS, word(&blue)), agreed, waited];
        let [reported, joined] =
            [reported.concat(), joined.concat()].map(|steps| [head.clone(), steps].concat());
        let said = Hall::after(&joined)
            .unwrap()
            .posts
            .iter()
            .filter_map(|it| script::step_of(it, &KEYS[0]))
            .collect();
        seeds.extend([
            reported,
            [joined, step(RELOAD, ""), later].concat(),
            [vec![head.clone()], said].concat().concat(),
            [head.clone(), step(RED_SAYS, word(&fixtures::text("tests/lists/player-link.txt")))].concat(),
            [head, step(FALSE_BOARD, board.to_string()), step(FALSE_ANSWER, own.to_string())].concat(),
        ]);
    }
    let halls = Vec::from_iter(seeds.iter().map(|seed| Hall::after(seed).unwrap()));
    let is_recorded = |it: &Hall| it.game.state().rounds().any(|(_, round)| round.results_in() == 1);
    assert!(halls.iter().step_by(5).any(is_recorded), "no forged result is heard");
    assert!(halls.iter().any(|it| it.was_lied_to && it.phone.place().is_some()), "no forged board is heard");
    seeds
}
