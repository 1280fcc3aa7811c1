//! The phones, their storage and the air between them.

use chaos_live::{Follower, Host, Hosting, Post, Secret, To};
use chaos_rules::{
    council::{Action, Chaos, Evening, House, Sector, Source},
    log::{Command, Seat, Seated, read_json, write_json},
    prelude::*,
};
use fastrand::Rng;

pub const START: Millis = 1_900_000_000_000;
const STEP: Millis = 25;

pub struct Phone<R: Rules> {
    pub follower: Follower<R>,
    /// How far its time is ahead of the host's.
    pub skew: Millis,
    pub is_cut_off: bool,
    pub refusals: Vec<String>,
    device: Secret,
}

#[derive(Clone, Copy)]
pub struct Weather {
    /// In a hundred.
    pub lost: u8,
    pub repeated: u8,
    pub delay: [Millis; 2],
}

pub const CALM: Weather = Weather { lost: 0, repeated: 0, delay: [150, 150] };

pub struct Table<R: Rules> {
    pub now: Millis,
    pub game: Game<R>,
    pub host: Host<R>,
    pub host_is_cut_off: bool,
    pub phones: Vec<Phone<R>>,
    pub weather: Weather,
    pub rng: Rng,
    /// All that was ever sent, and by which phone.
    pub heard: Vec<(Option<usize>, Post)>,
    /// With when it arrives, and at which phone.
    air: Vec<(Millis, Option<usize>, Post)>,
}

fn secret(rng: &mut Rng) -> Secret {
    std::array::from_fn(|_| rng.u8(..))
}

fn stored<T: Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    read_json(&write_json(value)).unwrap()
}

impl<R: Seated> Table<R> {
    pub fn new(setup: R, seed: u64) -> Self {
        let (mut rng, game) = (Rng::with_seed(seed), Game::new("friday", setup, START).unwrap());
        let host = Host::new(Hosting::new(secret(&mut rng), &game, START), secret(&mut rng));
        let (phones, heard, air) = Default::default();
        Self { now: START, game, host, host_is_cut_off: false, phones, weather: CALM, rng, heard, air }
    }

    pub fn join(&mut self, skew: Millis) -> usize {
        let (device, fresh) = (secret(&mut self.rng), secret(&mut self.rng));
        let follower = Follower::new(self.host.invitation(), Default::default(), None, &device, fresh);
        self.phones.push(Phone { follower, skew, is_cut_off: false, refusals: Vec::new(), device });
        self.phones.len() - 1
    }

    /// Their times are minutes apart.
    pub fn with_phones(mut self, seats: &[Seat]) -> Self {
        for _ in seats {
            let skew = self.rng.i64(-10 * MINUTE..10 * MINUTE);
            self.join(skew);
        }
        self.wait(SECOND);
        seats.iter().enumerate().for_each(|(phone, seat)| self.sit(phone, *seat));
        self.wait(3 * SECOND);
        self
    }

    pub fn time_on(&self, phone: usize) -> Millis {
        self.now + self.phones[phone].skew
    }

    pub fn sit(&mut self, phone: usize, seat: Seat) {
        let now = self.time_on(phone);
        self.phones[phone].follower.sit(Some(seat), now).unwrap();
    }

    pub fn run(&mut self, phone: usize, command: Command<R::Action>) -> Result<()> {
        let now = self.time_on(phone);
        self.phones[phone].follower.run(command, now)
    }

    pub fn tap(&mut self, phone: usize, action: R::Action) {
        self.run(phone, Command::Action(action)).unwrap();
    }

    pub fn act(&mut self, action: R::Action) {
        self.game.act(action, self.now).unwrap();
    }

    pub fn shown(&self, phone: usize) -> &R {
        self.phones[phone].follower.game().unwrap().state()
    }

    pub fn is_in_touch(&self, phone: usize) -> bool {
        self.phones[phone].follower.is_in_touch(self.time_on(phone))
    }

    pub fn reload(&mut self, phone: usize) {
        let (invitation, fresh) = (self.host.invitation(), secret(&mut self.rng));
        let Phone { follower, device, .. } = &mut self.phones[phone];
        let game = follower.confirmed().map(|game| Game::from_json(&game.to_json()).unwrap());
        *follower = Follower::new(invitation, stored(follower.kept()), game, device, fresh);
    }

    /// It leaves, and scans the code again.
    pub fn rejoin(&mut self, phone: usize) {
        let (invitation, fresh) = (self.host.invitation(), secret(&mut self.rng));
        let Phone { follower, device, .. } = &mut self.phones[phone];
        *follower = Follower::new(invitation, Default::default(), None, device, fresh);
    }

    /// What it has just said reaches the host, and then its signal is gone.
    pub fn last_words(&mut self, phone: usize) {
        self.phones[phone].follower.posts().iter().for_each(|post| self.deliver(None, post));
        self.phones[phone].is_cut_off = true;
        self.wait(SECOND);
    }

    /// Edits what it keeps, and reloads it.
    pub fn tamper(&mut self, phone: usize, edit: impl FnOnce(&mut serde_json::Value)) {
        let (invitation, fresh) = (self.host.invitation(), secret(&mut self.rng));
        let Phone { follower, device, .. } = &mut self.phones[phone];
        let mut kept = serde_json::to_value(follower.kept()).unwrap();
        edit(&mut kept);
        let (kept, game) = (serde_json::from_value(kept).unwrap(), follower.confirmed().cloned());
        *follower = Follower::new(invitation, kept, game, device, fresh);
    }

    /// Its last few entries never reached the disk.
    pub fn restart_host(&mut self, unsaved: usize) {
        let entries = self.game.entries_json(0);
        self.game = Game::from_parts(&self.game.head_json(), &entries[..entries.len() - unsaved]).unwrap();
        self.host = Host::new(stored(self.host.kept()), secret(&mut self.rng));
    }

    pub fn wait(&mut self, span: Millis) {
        for _ in 0..span / STEP {
            self.host.follow(&mut self.game, self.now);
            self.host.posts().into_iter().for_each(|post| self.send(None, post));
            for phone in 0..self.phones.len() {
                let now = self.time_on(phone);
                let Phone { follower, refusals, .. } = &mut self.phones[phone];
                follower.tick(now);
                refusals.extend(follower.refusals().iter().map(Message::english));
                follower.posts().into_iter().for_each(|post| self.send(Some(phone), post));
            }
            self.now += STEP;
            let now = self.now;
            for (_, to, post) in self.air.extract_if(.., |(due, ..)| *due <= now).collect::<Vec<_>>() {
                self.deliver(to, &post);
            }
        }
    }

    fn is_cut_off(&self, phone: Option<usize>) -> bool {
        phone.map_or(self.host_is_cut_off, |phone| self.phones[phone].is_cut_off)
    }

    pub fn deliver(&mut self, to: Option<usize>, post: &Post) {
        match to {
            _ if self.is_cut_off(to) => {}
            None => self.host.hear(&post.bytes, &mut self.game, self.now),
            Some(phone) => {
                let now = self.time_on(phone);
                self.phones[phone].follower.hear(post, now);
            }
        }
    }

    fn send(&mut self, from: Option<usize>, post: Post) {
        self.heard.push((from, post.clone()));
        let hears =
            |phone: &usize| [To::All, To::Phone(self.phones[*phone].follower.phone())].contains(&post.to);
        let mut ears: Vec<_> = (0..self.phones.len()).filter(hears).map(Some).collect();
        ears.extend((post.to == To::Host).then_some(None));
        let Weather { lost, repeated, delay: [least, most] } = self.weather;
        for ear in ears {
            let is_lost = self.is_cut_off(from) || self.rng.u8(..100) < lost;
            for _ in 0..usize::from(!is_lost) + usize::from(!is_lost && self.rng.u8(..100) < repeated) {
                self.air.push((self.now + self.rng.i64(least..=most), ear, post.clone()));
            }
        }
    }

    pub fn assert_in_step(&self) {
        for (at, Phone { follower, .. }) in self.phones.iter().enumerate() {
            assert_eq!(follower.game().unwrap().to_json(), self.game.to_json(), "phone {at}");
            assert!(follower.pending().is_empty() && self.is_in_touch(at), "phone {at}");
        }
    }
}

pub fn evening() -> Evening {
    read_json(r#"{ "houses": ["Ash", "Briar", "Cinder", "Dune"], "threshold": 9 }"#).unwrap()
}

pub fn break_out(table: &mut Table<Evening>) {
    table.act(Action::AddChaos { amount: Chaos::clamped(6 - i64::from(table.game.state().chaos.get())) });
    table.act(Action::ReadCompass { sector: Sector::Veil });
}

/// Ash and Briar have phones, and the sand has just begun to run on a Veil crisis.
pub fn council() -> Table<Evening> {
    let mut table = Table::new(evening(), 1).with_phones(&[0, 1]);
    break_out(&mut table);
    table.wait(SECOND);
    table
}

pub fn pledge(house: i64, source: Source) -> Action {
    Action::Pledge { house: House::clamped(house), source, points: None, late: false }
}

pub fn pledges(evening: &Evening) -> Vec<(u16, Source, bool)> {
    let pledges = evening.council.iter().flat_map(|council| &council.pledges);
    pledges.map(|pledge| (pledge.house.get(), pledge.source, pledge.late)).collect()
}

#[track_caller]
pub fn told<R: Rules>(table: &Table<R>, phone: usize, words: &[&str]) {
    let refusals = &table.phones[phone].refusals;
    let is_told =
        refusals.len() == words.len() && refusals.iter().zip(words).all(|(said, words)| said.contains(words));
    assert!(is_told, "{refusals:?}");
}
