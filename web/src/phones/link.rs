//! The socket under the line to the relay, and the beat that keeps both going.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use chaos_live::{Line, Order, Post, Relay, To, Turn};
use chaos_rules::log::{Millis, SECOND, read_json, write_json};
use gloo_events::EventListener;
use gloo_timers::callback::Interval;
use gloo_utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket};

use crate::prelude::*;

const BEAT_MS: u32 = 250;
/// A page in view that has missed its beats for this long has slept.
const ASLEEP: Millis = 2 * SECOND;

struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Down,
    JustUp,
    Up,
}

pub struct Link {
    /// The preference that says which window is on the line.
    turn: String,
    window: String,
    was_in_view: Cell<bool>,
    stepped: Cell<Millis>,
    line: RefCell<Option<Line>>,
    socket: RefCell<Option<Socket>>,
    step: Callback<Vec<Post>>,
    _beat: Interval,
    _online: EventListener,
}

impl Link {
    /// It calls `step` at each beat, and with whatever arrives.
    pub fn new(name: &str, step: Callback<Vec<Post>>) -> Rc<Self> {
        Rc::new_cyclic(|link: &std::rc::Weak<Self>| {
            let (beat, link, (was_in_view, stepped, line, socket)) =
                (step.clone(), link.clone(), Default::default());
            Self {
                turn: format!("{name}-window"),
                window: new_id(),
                _beat: Interval::new(BEAT_MS, move || beat.emit(Vec::new())),
                _online: EventListener::new(&window(), "online", move |_| {
                    link.upgrade().iter().for_each(|link| link.on_line(Line::redial))
                }),
                was_in_view,
                stepped,
                line,
                socket,
                step,
            }
        })
    }

    /// The window that last came into view is on the line, and the others hang up. The big screen leaves it to the desk.
    pub fn has_turn(&self, now: Millis) -> bool {
        let is_in_view = !document().hidden();
        let insists = !self.was_in_view.replace(is_in_view) && is_in_view && Page::here() != Page::BigScreen;
        let before: Turn = read_json(&shell::pref(&self.turn)).unwrap_or_default();
        let turn = before.taken_by(&self.window, insists, now);
        match &turn {
            Some(turn) if *turn == before => {}
            Some(turn) => drop(shell::remember(&self.turn, &write_json(turn))),
            None => _ = self.hang_up(),
        }
        turn.is_some()
    }

    pub fn hang_up(&self) -> State {
        drop((self.line.take(), self.socket.take()));
        State::Down
    }

    pub fn insist(&self) {
        self.was_in_view.set(false);
        self.step.emit(Vec::new());
    }

    /// Dials if need be.
    pub fn tend(
        &self,
        room: impl FnOnce() -> (String, Vec<To>),
        is_kept_waiting: bool,
        now: Millis,
    ) -> State {
        let Some(relay) = relay() else { return State::Down };
        let mut line = self.line.borrow_mut();
        let line = line.get_or_insert_with(|| {
            let (room, ears) = room();
            Line::new(&relay, room, ears, &self.window)
        });
        if now - self.stepped.replace(now) > ASLEEP && !document().hidden() {
            line.redial(now);
        }
        line.tick(is_kept_waiting, now);
        match (line.has_come_up(), line.is_up()) {
            (_, false) => State::Down,
            (true, _) => State::JustUp,
            (false, _) => State::Up,
        }
    }

    pub fn send(self: &Rc<Self>, posts: Vec<Post>) {
        let orders = self.line.borrow_mut().as_mut().map(|line| {
            posts.into_iter().for_each(|post| line.post(post));
            line.orders()
        });
        for order in orders.unwrap_or_default() {
            match order {
                Order::Dial => drop(self.socket.replace(self.dial())),
                Order::HangUp => drop(self.socket.take()),
                // A socket that will not take it is about to say that it has closed.
                Order::Send(bytes) => {
                    drop(self.socket.borrow().as_ref().map(|it| it.socket.send_with_u8_array(&bytes)))
                }
            }
        }
    }

    fn dial(self: &Rc<Self>) -> Option<Socket> {
        let socket = WebSocket::new_with_str(&relay()?.address, "mqtt").ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);
        let on = |name, hear: fn(&Self, &Event)| {
            let link = Rc::downgrade(self);
            EventListener::new(&socket, name, move |event| {
                link.upgrade().iter().for_each(|link| hear(link, event))
            })
        };
        let _listeners = [
            on("open", |link, _| link.on_line(Line::opened)),
            on("close", |link, _| link.on_line(Line::closed)),
            on("message", |link, event| {
                let data = event.unchecked_ref::<MessageEvent>().data().dyn_into::<js_sys::ArrayBuffer>();
                let bytes = data.map(|data| Uint8Array::new(&data).to_vec()).unwrap_or_default();
                let posts = link.line.borrow_mut().as_mut().map(|line| line.received(&bytes, shell::now()));
                link.step.emit(posts.unwrap_or_default());
            }),
        ];
        Some(Socket { socket, _listeners })
    }

    fn on_line(&self, change: fn(&mut Line, Millis)) {
        self.line.borrow_mut().iter_mut().for_each(|line| change(line, shell::now()));
        self.step.emit(Vec::new());
    }
}

fn relay() -> Option<Relay> {
    shell::relay_address().filter(|address| !address.is_empty()).map(|address| Relay::at(&address))
}
