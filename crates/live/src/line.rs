//! The line to the relay: MQTT 3.1.1 at its plainest, with no session and nothing retained. It is dialled again
//! whenever it drops or falls silent.

use bytes::BytesMut;
use chaos_rules::prelude::*;
use mqttbytes::{
    Error, QoS,
    v4::{
        self, Connect, ConnectReturnCode, Packet, PingReq, Publish, Subscribe, SubscribeFilter,
        SubscribeReasonCode,
    },
};

use crate::{BEAT, MAX_POST_BYTES, Post, To, has_passed};

const DIALLING: Millis = 4 * SECOND;
const REDIAL: Millis = 500;
/// After so many tries in vain, it tries only at each beat.
const QUICK_TRIES: u32 = 240;
/// A line that carries no beat is asked whether it is there, and has this long to say so.
const QUIET: Millis = BEAT + 1500;
const PING: Millis = 2500;
const KEEP_ALIVE_SECONDS: u16 = 90;
const MAX_PACKET_BYTES: usize = MAX_POST_BYTES + 200;

/// What the socket is to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    /// In place of any that is open.
    Dial,
    Send(Vec<u8>),
    HangUp,
}

/// Where the broker is. One that wants a user has them in its address: `wss://user:password@host/path`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Relay {
    pub address: String,
    login: Option<(String, String)>,
}

impl Relay {
    pub fn at(address: &str) -> Self {
        let with_login = || {
            let (scheme, rest) = address.split_once("://")?;
            let (login, place) = rest.split_once('@').filter(|(login, _)| !login.contains('/'))?;
            let (user, password) = login.split_once(':').unwrap_or((login, ""));
            Some(Self { address: format!("{scheme}://{place}"), login: Some((user.into(), password.into())) })
        };
        with_login().unwrap_or_else(|| Self { address: address.into(), login: None })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Down,
    Dialling,
    Up,
    Pinged,
}

pub struct Line {
    room: String,
    /// What this end listens to.
    ears: Vec<To>,
    connect: Connect,
    /// With the time of the last change, or of the last sign of life.
    state: Option<(State, Millis)>,
    tries: u32,
    incoming: BytesMut,
    orders: Vec<Order>,
    has_come_up: bool,
}

impl Line {
    /// `client` differs for each page, since a broker drops the older of two with one name.
    pub fn new(relay: &Relay, room: String, ears: Vec<To>, client: &str) -> Self {
        let mut connect = Connect { keep_alive: KEEP_ALIVE_SECONDS, ..Connect::new(client) };
        // With the room as the user's name, a broker can keep each client to its own room.
        let (user, password) = relay.login.clone().unwrap_or((room.clone(), String::new()));
        connect.set_login(user, password);
        let (state, tries, incoming, orders, has_come_up) = Default::default();
        Self { room, ears, connect, state, tries, incoming, orders, has_come_up }
    }

    pub fn orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, Some((State::Up | State::Pinged, _)))
    }

    /// True once for each time that it has come up.
    pub fn has_come_up(&mut self) -> bool {
        std::mem::take(&mut self.has_come_up)
    }

    /// Called several times a second. A phone that is kept waiting asks after the line sooner.
    pub fn tick(&mut self, is_kept_waiting: bool, now: Millis) {
        let Some((state, since)) = self.state else { return self.redial(now) };
        let wait = match state {
            State::Down if self.tries < QUICK_TRIES => REDIAL,
            State::Down => BEAT,
            State::Dialling => DIALLING,
            State::Up if is_kept_waiting => SECOND,
            State::Up => QUIET,
            State::Pinged => PING,
        };
        match state {
            _ if !has_passed(wait, since, now) => {}
            State::Up => {
                self.send(|bytes| PingReq.write(bytes));
                self.state = Some((State::Pinged, now));
            }
            State::Down | State::Dialling | State::Pinged => self.redial(now),
        }
    }

    /// Also for a phone that has woken or changed its network, whose socket may have died without a word.
    pub fn redial(&mut self, now: Millis) {
        self.incoming.clear();
        (self.state, self.tries) = (Some((State::Dialling, now)), self.tries.saturating_add(1));
        self.orders = vec![Order::Dial];
    }

    pub fn opened(&mut self, now: Millis) {
        let filter = |ear: &To| SubscribeFilter::new(self.topic(*ear), QoS::AtMostOnce);
        let subscribe = Subscribe { pkid: 1, filters: self.ears.iter().map(filter).collect() };
        let connect = self.connect.clone();
        self.send(|bytes| connect.write(bytes).and_then(|_| subscribe.write(bytes)));
        self.state = Some((State::Dialling, now));
    }

    pub fn closed(&mut self, now: Millis) {
        self.incoming.clear();
        self.state = Some((State::Down, now));
    }

    /// A socket's messages need not end where packets do.
    pub fn received(&mut self, bytes: &[u8], now: Millis) -> Vec<Post> {
        self.incoming.extend_from_slice(bytes);
        if self.is_up() {
            self.state = Some((State::Up, now));
        }
        let mut posts = Vec::new();
        loop {
            match v4::read(&mut self.incoming, MAX_PACKET_BYTES) {
                Ok(Packet::Publish(Publish { topic, payload, .. })) => {
                    let to = self.ears.iter().find(|ear| self.topic(**ear) == topic);
                    posts.extend(to.map(|to| Post { to: *to, bytes: payload.into() }));
                }
                Ok(Packet::SubAck(ack)) if !ack.return_codes.contains(&SubscribeReasonCode::Failure) => {
                    (self.state, self.tries, self.has_come_up) = (Some((State::Up, now)), 0, true)
                }
                Ok(Packet::ConnAck(ack)) if ack.code == ConnectReturnCode::Success => {}
                Ok(Packet::PingResp) => {}
                Err(Error::InsufficientBytes(_)) => return posts,
                Ok(_) | Err(_) => {
                    self.orders.push(Order::HangUp);
                    self.closed(now);
                    return posts;
                }
            }
        }
    }

    /// While the line is down a post is dropped, since both ends say again whatever matters.
    pub fn post(&mut self, Post { to, bytes }: Post) {
        if self.is_up() {
            let publish = Publish::new(self.topic(to), QoS::AtMostOnce, bytes);
            self.send(|bytes| publish.write(bytes));
        }
    }

    fn send(&mut self, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
        let mut bytes = BytesMut::new();
        self.orders.extend(write(&mut bytes).map(|_| Order::Send(bytes.into())));
    }

    fn topic(&self, to: To) -> String {
        match to {
            To::Host => format!("chaos/{}/host", self.room),
            To::All => format!("chaos/{}/all", self.room),
            To::Phone(phone) => format!("chaos/{}/{phone:x}", self.room),
        }
    }
}
