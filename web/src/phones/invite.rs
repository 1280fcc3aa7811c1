//! What the host sees of the other phones: the invitation, who sits where, and what arrived late.

use std::{cmp::Ordering, rc::Rc};

use chaos_live::LateInput;
use chaos_rules::log::Seat;

use super::{
    Joins,
    hosted::{Facts, Hosted},
};
use crate::{
    kit::{company::Company, files::share_button},
    prelude::*,
};

impl<R: Joins> Company for Hosted<R> {
    fn sheet(self: Rc<Self>) -> Html {
        let facts = self.facts.borrow().clone();
        let Some(invitation) = facts.invitation else {
            return match facts.is_elsewhere {
                true => super::cover::elsewhere(&self.link),
                false => hint(&t!("shell-loading")),
            };
        };
        let address = invitation.link(&shell::invitation_address());
        let is_local = ["//localhost", "//127.0.0.1", "//[::1]"].iter().any(|host| address.contains(host));
        let update = facts.other_format.map(|theirs| match theirs {
            Ordering::Greater => t!("join-update-here"),
            _ => t!("invite-they-must-update"),
        });
        html! {
            <div class="invitation">
                <div class="code-frame">{ qr_code(&address, &t!("invite-code")) }</div>
                <div class="stack">
                    <p class="invite-call" role="status">
                        { if facts.is_on_line { t!("invite-scan") } else { t!("invite-dialling") } }
                    </p>
                    { is_local.then(|| hint(&t!("invite-local"))) }
                    { update.as_deref().map(alert) }
                    <ul class="sitters plain">{ for facts.seats.iter().map(|(seat, name)| self.sitter(&facts, *seat, name)) }</ul>
                    if facts.company.watching > 0 {
                        { hint(&t!("invite-watching", count = facts.company.watching)) }
                    }
                    <div class="row">
                        { share_button("button", &t!("invite-share"), &address) }
                        { button("button danger", &t!("invite-end"), self.tap(|host, _, _| host.end())) }
                    </div>
                    { folded(&t!("invite-for-tv"), &[shareable(&t!("card-link"), &t!("card-copy-link"), &address)]) }
                </div>
            </div>
        }
    }

    fn late(self: Rc<Self>) -> Html {
        let row = |LateInput { by, seat, line }: LateInput| {
            let (class, emblem) = R::badge(seat);
            let count = Button::new(
                "button primary",
                t!("invite-count-it").into(),
                self.tap(move |host, game, now| host.admit(by, game, now)),
            );
            html! {
                <li key={format!("{by:?}")} {class}>
                    { emblem }<b>{ word(&line) }</b>
                    { count.named(&t!("invite-count", line)).view() }
                    { icon_button("close", &t!("invite-leave-out", line), self.tap(move |host, _, _| host.turn_down(by))) }
                </li>
            }
        };
        let late = self.facts.borrow().late.clone();
        html! {
            if !late.is_empty() {
                <section class="arrived-late">
                    <h2 class="eyebrow">{ t!("invite-late") }</h2>
                    <ul class="sitters plain">{ for late.into_iter().map(row) }</ul>
                </section>
            }
        }
    }

    fn is_in_touch(&self, seat: Seat) -> Option<bool> {
        self.facts.borrow().company.at(seat).map(|sitter| sitter.is_in_touch)
    }

    fn link_to(&self, game: &str) -> Option<String> {
        let facts = self.facts.borrow();
        Some(facts.invitation.filter(|_| facts.game == game)?.link(""))
    }
}

impl<R: Joins> Hosted<R> {
    fn sitter(self: &Rc<Self>, facts: &Facts, seat: Seat, name: &Message) -> Html {
        let ((class, emblem), is_in_touch) = (R::badge(seat), self.is_in_touch(seat));
        let state = match is_in_touch {
            Some(true) => t!("kit-in-touch"),
            Some(false) => t!("kit-out-of-touch"),
            None if facts.company.host == Some(seat) => t!("invite-this-phone"),
            None => t!("invite-no-phone"),
        };
        let free =
            Button::new("button", t!("invite-free").into(), self.tap(move |host, _, _| host.free(seat)));
        html! {
            <li {class}>
                { emblem }<b>{ fitted(&word(name)) }</b>
                <small class={classes!((is_in_touch == Some(false)).then_some("lost"))}>{ state }</small>
                { is_in_touch.map(|_| free.named(&t!("invite-free-seat", name)).view()) }
            </li>
        }
    }
}
