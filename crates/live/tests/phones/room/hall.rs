//! A desk, its players' phones and the air between them.

use chaos_live::{
    Post, Secret, To,
    room::{Floor, Member, Roll, Room},
};
use chaos_rules::{
    desk::{Action, Desk, Plan, PlayerId},
    event::{BattleRound, TableNumber},
    fleet,
    log::{read_json, write_json},
    mission::{self, Anomaly, Mission, Side, Sp},
    prelude::*,
};
use fastrand::Rng;

use crate::table::START;

const STEP: Millis = 50;

pub struct Phone {
    pub member: Member,
    pub is_cut_off: bool,
    skew: Millis,
    device: Secret,
}

pub struct Hall {
    pub now: Millis,
    pub game: Game<Desk>,
    pub room: Room,
    pub phones: Vec<Phone>,
    /// In a hundred. As many again come twice.
    pub lost: u8,
    pub rng: Rng,
    pub heard: Vec<Post>,
}

fn secret(rng: &mut Rng) -> Secret {
    std::array::from_fn(|_| rng.u8(..))
}

impl Hall {
    pub fn new(seed: u64) -> Self {
        let plan: Plan = read_json(r#"{ "event": { "id": "k3", "name": "Friday OP" } }"#).unwrap();
        let (mut rng, game) = (Rng::with_seed(seed), Game::new("friday", Desk::new(plan, 7), START).unwrap());
        let room = Room::new(Roll::new(secret(&mut rng), &game, START), secret(&mut rng));
        Self { now: START, game, room, phones: Vec::new(), lost: 0, rng, heard: Vec::new() }
    }

    pub fn paired(players: usize, seed: u64) -> Self {
        let mut hall = Self::new(seed);
        (0..players).for_each(|number| _ = hall.check_in(&format!("Player {number}")));
        hall.pair();
        hall
    }

    /// A new phone scans the room's code, and checks in with a ship that is named after its player.
    pub fn check_in(&mut self, name: &str) -> usize {
        let (device, fresh, skew) =
            (secret(&mut self.rng), secret(&mut self.rng), self.rng.i64(-5 * MINUTE..5 * MINUTE));
        let mut member = Member::new(self.room.invitation(), Default::default(), &device, fresh);
        let list =
            fleet::read(&format!("Flagship {} 30", ["Alder", "Birch"][self.phones.len() % 2])).unwrap();
        member.check_in(
            fleet::Player { name: Name::clipped(name), fleet: Some(list) }.link().unwrap(),
            self.now + skew,
        );
        self.phones.push(Phone { member, is_cut_off: false, skew, device });
        self.wait(2 * SECOND);
        self.phones.len() - 1
    }

    pub fn round(&self) -> BattleRound {
        BattleRound::clamped(self.game.state().rounds().count() as i64)
    }

    pub fn pair(&mut self) {
        let round = BattleRound::clamped(self.game.state().rounds().count() as i64 + 1);
        self.game.act(Action::Pair { round }, self.now).unwrap();
        self.wait(SECOND);
    }

    pub fn floor(&self) -> Floor {
        self.room.floor(self.game.state(), self.now)
    }

    pub fn time_on(&self, phone: usize) -> Millis {
        self.now + self.phones[phone].skew
    }

    fn table(&self, table: i64) -> &chaos_rules::desk::Table {
        self.game.state().round(self.round()).unwrap().table(TableNumber::clamped(table)).unwrap()
    }

    /// Red's phone and Blue's.
    pub fn at(&self, table: i64) -> [usize; 2] {
        self.table(table)
            .players
            .map(|player| self.phones.iter().position(|it| it.member.player() == Some(player)).unwrap())
    }

    pub fn winner_at(&self, table: i64) -> Option<PlayerId> {
        self.table(table).outcome.map(|outcome| outcome.winner)
    }

    /// That phone's game, played to its end.
    pub fn won(&self, phone: usize, side: Side) -> Mission {
        let mut game = self.phones[phone].member.game_link().unwrap().start("table", START).unwrap();
        let costs =
            Side::BOTH.map(|side| mission::Action::SetSurvivingSp { side, sp: Some(Sp::clamped(100)) });
        let play = [
            mission::Action::Start,
            mission::Action::Pass { side, ship: 0, anomaly: Anomaly::MIN },
            mission::Action::Finish,
        ];
        play.into_iter().chain(costs).for_each(|action| game.act(action, START).unwrap());
        game.state().clone()
    }

    pub fn confirm(&mut self, phone: usize, winner: Side) {
        let (mission, now) = (self.won(phone, winner), self.time_on(phone));
        self.phones[phone].member.confirm(&mission, now);
    }

    pub fn reload(&mut self, phone: usize) {
        let (invitation, fresh) = (self.room.invitation(), secret(&mut self.rng));
        let Phone { member, device, .. } = &mut self.phones[phone];
        *member = Member::new(invitation, read_json(&write_json(member.kept())).unwrap(), device, fresh);
    }

    /// Its word is changed behind the app's back.
    pub fn tamper(&mut self, phone: usize, word: serde_json::Value) {
        let Phone { member, device, .. } = &mut self.phones[phone];
        let mut kept = serde_json::to_value(member.kept()).unwrap();
        (kept["word"], kept["version"]) = (word, (kept["version"].as_u64().unwrap() + 1).into());
        *member = Member::new(
            self.room.invitation(),
            read_json(&kept.to_string()).unwrap(),
            device,
            secret(&mut self.rng),
        );
        self.wait(3 * SECOND);
    }

    pub fn restart_desk(&mut self) {
        self.room = Room::new(read_json(&write_json(self.room.kept())).unwrap(), secret(&mut self.rng));
    }

    pub fn wait(&mut self, span: Millis) {
        for _ in 0..span / STEP {
            self.room.follow(&mut self.game, self.now);
            let mut posts = self.room.posts();
            for Phone { member, skew, is_cut_off, .. } in &mut self.phones {
                member.tick(self.now + *skew);
                posts.extend(member.posts().into_iter().filter(|_| !*is_cut_off));
            }
            self.now += STEP;
            for post in posts {
                for _ in 0..usize::from(self.rng.u8(..100) >= self.lost)
                    + usize::from(self.rng.u8(..100) < self.lost)
                {
                    self.deliver(&post);
                }
                self.heard.push(post);
            }
        }
    }

    pub fn deliver(&mut self, post: &Post) {
        if post.to == To::Host {
            self.room.hear(&post.bytes, self.now);
        }
        let hears = |phone: &&mut Phone| {
            !phone.is_cut_off && [To::All, To::Phone(phone.member.phone())].contains(&post.to)
        };
        self.phones.iter_mut().filter(hears).for_each(|phone| phone.member.hear(post, self.now + phone.skew));
    }
}
