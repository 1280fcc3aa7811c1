//! A shared mission or council: a host, a phone that has joined, and whatever either can be sent.
#![no_main]

use std::sync::LazyLock;

use chaos_live::{Follower, Forger, Host, Hosting, Joining, Post, To};
use chaos_rules::{
    council::Evening,
    log::{Command, Control, Entry, Kind, Seated, read_json, write_json},
    mission::Mission,
    prelude::*,
};
use fuzz::{
    NOW, accepted, fixtures,
    games::{Shown, check_game},
    script::{self, FRESH, HOST, PHONE, ROGUES, Step, step, stored},
    seeds::sow,
};

/// The keys are the same for both games.
static KEYS: LazyLock<[Forger; 2]> =
    LazyLock::new(|| [PHONE, ROGUES[0]].map(|device| Forger::new(&HOST, Kind::Mission, &device)));

const HOST_ENTERS: u8 = b'e';
const PHONE_TAPS: u8 = b't';
const PHONE_UNDOES: u8 = b'u';
const ROGUE_PROPOSES: u8 = b'r';
const HOST_LIES: u8 = b'l';
const RELOAD: u8 = b'z';
const WAIT: u8 = b'w';

libfuzzer_sys::fuzz_target!(init: sow(|| [seeds::<Mission>(), seeds::<Evening>()].concat()), |input: &[u8]| {
    Table::<Mission>::after(input).into_iter().for_each(Table::check);
    Table::<Evening>::after(input).into_iter().for_each(Table::check);
});

struct Table<R: Rules> {
    now: Millis,
    game: Game<R>,
    host: Host<R>,
    phone: Follower<R>,
    /// The phone has heard something in the host's name that the host never said.
    was_lied_to: bool,
    posts: Vec<Post>,
}

impl<R: Seated + Shown> Table<R> {
    fn after(input: &[u8]) -> Option<Self> {
        let (head, steps) = script::read(input)?;
        let game = Game::from_parts(head, &[]).ok()?;
        let host = Host::new(Hosting::new(HOST, &game, NOW), FRESH);
        let phone = Follower::new(host.invitation(), Joining::default(), None, &PHONE, FRESH);
        let mut table = Self { now: NOW, game, host, phone, was_lied_to: false, posts: Vec::new() };
        table.wait(0);
        for step in steps {
            table.now += 1;
            table.take(step);
        }
        Some(table)
    }

    fn take(&mut self, step @ (kind, bytes): Step) -> Option<()> {
        let ([phone, rogue], now, text) = (&*KEYS, self.now, String::from_utf8_lossy(bytes));
        let forged = match kind {
            HOST_ENTERS => return self.game.read_on(&text).ok(),
            PHONE_TAPS => {
                let action = read_json(&text)?;
                let seat = self.phone.game()?.state().seat_for(&action);
                if seat != self.phone.seat() {
                    accepted(self.phone.sit(seat, now))?;
                    self.wait(0);
                }
                return accepted(self.phone.run(Command::Action(action), now));
            }
            PHONE_UNDOES => return accepted(self.phone.run(Command::Control(Control::Undo), now)),
            RELOAD => {
                self.host = Host::new(stored(self.host.kept()), FRESH);
                let (kept, copy) = (stored(self.phone.kept()), self.phone.confirmed().cloned());
                self.phone = Follower::new(self.host.invitation(), kept, copy, &PHONE, FRESH);
                return Some(());
            }
            WAIT => {
                self.wait(Millis::from(*bytes.first()?) * SECOND);
                return Some(());
            }
            ROGUE_PROPOSES => {
                let ([seat, behind], action) =
                    bytes.split_first_chunk().map(|(start, rest)| (*start, rest))?;
                let seen = self.game.log().len().saturating_sub(behind.into());
                rogue.proposal(seat, &String::from_utf8_lossy(action), &self.game, seen, now)
            }
            HOST_LIES => phone.entry(&text, self.phone.confirmed()?, now),
            _ => script::post_of(step, phone, rogue)?,
        };
        self.was_lied_to |= forged.to != To::Host && phone.open(&forged).is_some();
        self.deliver(&forged);
        Some(())
    }

    fn deliver(&mut self, post: &Post) {
        match post.to {
            To::Host => self.host.hear(&post.bytes, &mut self.game, self.now),
            To::Phone(phone) if phone != self.phone.phone() => {}
            To::Phone(_) | To::All => self.phone.hear(post, self.now),
        }
    }

    /// Then each says what it has to, and is answered.
    fn wait(&mut self, span: Millis) {
        self.now += span;
        self.host.follow(&mut self.game, self.now);
        self.phone.tick(self.now);
        for _ in 0..4 {
            for post in [self.phone.posts(), self.host.posts()].concat() {
                script::check_size(&post);
                self.deliver(&post);
                self.posts.push(post);
            }
        }
    }

    /// Whatever another phone has said, the game is whole and the phone that joined catches up with it.
    fn check(mut self) {
        for late in self.host.late(&self.game, self.now) {
            self.host.admit(late.by, &mut self.game, self.now);
        }
        (0..2).for_each(|_| self.wait(5 * SECOND));
        self.phone.refusals().iter().for_each(|refusal| _ = refusal.english());
        stored(self.host.kept());
        stored(self.phone.kept());
        self.phone.game().into_iter().for_each(check_game);
        if !self.was_lied_to && !self.host.has_ended() {
            assert_eq!(self.phone.game().map(Game::to_json), Some(self.game.to_json()));
        }
    }
}

/// Each fixture's log is entered in each way, and all that the phone then said and heard is said again.
fn seeds<R: Seated + Shown>() -> Vec<Vec<u8>> {
    let games = fixtures::games().into_iter().filter_map(|save| Game::<R>::from_json(&save.to_string()).ok());
    let mut seeds = Vec::new();
    for game in games {
        let [tapped, proposed, lied] = [PHONE_TAPS, ROGUE_PROPOSES, HOST_LIES].map(|kind| {
            let steps = game.log().iter().flat_map(|entry| {
                let seated =
                    entry.action.as_ref().and_then(|it| Some((game.state().seat_for(it)?, write_json(it))));
                match (kind, seated) {
                    (PHONE_TAPS, Some((_, action))) => [step(kind, action), step(WAIT, [1])].concat(),
                    (ROGUE_PROPOSES, Some((seat, action))) => {
                        step(kind, [&[seat, 0], action.as_bytes()].concat())
                    }
                    (HOST_LIES, _) => step(kind, write_json(entry) + "\n"),
                    _ => step(HOST_ENTERS, write_json(entry)),
                }
            });
            Vec::from_iter(game.head_json().bytes().chain(steps))
        });
        let posts = Table::<R>::after(&tapped).unwrap().posts;
        let said = posts.iter().take(12).filter_map(|post| script::step_of(post, &KEYS[0])).flatten();
        let undone = [tapped, step(PHONE_UNDOES, ""), step(RELOAD, "")].concat();
        seeds.extend([game.head_json().bytes().chain(said).collect(), undone, proposed, lied]);
    }
    let tables = Vec::from_iter(seeds.iter().map(|seed| Table::<R>::after(seed).unwrap()));
    let is_rogues = |entry: &Entry<R>| entry.by().is_some_and(|by| by.0 == KEYS[1].phone());
    assert!(tables.iter().any(|it| it.game.log().iter().any(is_rogues)), "no forged proposal is heard");
    let is_misled = |it: &Table<R>| it.phone.game().unwrap().log().len() > it.game.log().len() + 1;
    assert!(tables.iter().any(is_misled), "no forged entry is heard");
    seeds
}
