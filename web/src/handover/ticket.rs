//! A game at a glance, in its own look, as it leaves one phone and arrives on another.

use crate::prelude::*;
use chaos_rules::log::Kind;

/// The kind's icon.
pub fn symbol(kind: Kind) -> &'static str {
    match kind {
        Kind::Mission => "red",
        Kind::Council => "hourglass",
        Kind::Fleet => "list",
        Kind::Desk => "people",
    }
}

pub fn view(kind: Kind, title: &Message, status: &Message, below: Html) -> Html {
    html! {
        <section class="game-ticket" data-look={kind.word()}>
            <span class="ticket-emblem">{ icon(symbol(kind)) }</span>
            <div>
                <p class="eyebrow">{ word(&kind.name()) }</p>
                <h2>{ fitted(&word(title)) }</h2>
                <p>{ word(status) }</p>
            </div>
            { below }
        </section>
    }
}
