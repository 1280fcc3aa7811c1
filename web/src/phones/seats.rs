//! The one tap between the scan and the game: which House or side is theirs.

use std::rc::Rc;

use chaos_rules::log::Seat;

use super::{Guest, Joins, menu::Sheet, out_of_touch};
use crate::prelude::*;

pub fn view<R: Joins>(guest: &Guest<R>) -> Html {
    let (table, facts) = (&guest.table, guest.joined.facts());
    let offer = |(seat, name): (Seat, Message)| {
        let ((class, emblem), joined) = (R::badge(seat), Rc::clone(&guest.joined));
        let is_taken = facts.company.at(seat).is_some() || facts.company.host == Some(seat);
        let onclick = table.on(move |table| {
            if !is_taken {
                table.note_seat(seat);
            }
            joined.sit(Some(seat));
        });
        let state = match facts.asked_seat {
            Some(asked) if asked == seat => Some(t!("join-sending")),
            _ => is_taken.then(|| t!("join-taken")),
        };
        let face = html! { <>{ emblem }<b>{ fitted(&word(&name)) }</b>{ state.map(|it| html! { <small>{ " " }{ it }</small> }) }</> };
        Button::new("button seat-offer", face, onclick).also(class).refused(is_taken).view()
    };
    let joined = Rc::clone(&guest.joined);
    let watch =
        Button::new("button", with_icon("screen", &t!("join-watch")), tapped(move || joined.watch(true)));
    let body = html! { <div class="seat-offers">{ for table.named_seats().into_iter().map(offer) }</div> };
    let top = title_bar(&t!("join-choose", slot = R::SLOT.key()), menu_button(Sheet::Guest));
    html! { <>{ out_of_touch(guest) }{ screen("choosing", top, &[body], &[refusal(table), watch.view()]) }</> }
}
