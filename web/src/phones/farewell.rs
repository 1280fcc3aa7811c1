//! An invitation that has ended still answers for a while, since a phone that was away has no other way to hear of it.

use std::{
    cell::RefCell,
    rc::{Rc, Weak},
};

use chaos_live::{Invitation, Post, To};
use gloo_timers::callback::Timeout;

use super::link::Link;
use crate::prelude::*;

const STAYS_MS: u32 = 60 * 60 * 1000;

struct Farewell(Rc<Link>);

pub fn see_off(invitation: Invitation, answer: impl FnMut(&[u8]) -> Vec<Post> + 'static) {
    let answer = RefCell::new(answer);
    let farewell = Rc::new_cyclic(|farewell: &Weak<Farewell>| {
        let farewell = farewell.clone();
        let step = move |posts: Vec<Post>| {
            let Some(farewell) = farewell.upgrade() else { return };
            farewell.0.tend(|| (invitation.room(), vec![To::Host]), false, shell::now());
            farewell.0.send(posts.iter().flat_map(|post| answer.borrow_mut()(&post.bytes)).collect());
        };
        Farewell(Link::new("farewell", step.into()))
    });
    Timeout::new(STAYS_MS, move || drop(farewell)).forget();
}
