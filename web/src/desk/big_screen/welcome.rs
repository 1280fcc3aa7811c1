//! Before round 1: who is coming, and the code of the event's page.

use chaos_rules::text::{Name, folded};

use super::{Page, roll};
use crate::{desk::LiveDesk, prelude::*};

#[derive(Clone, PartialEq)]
pub struct Welcome {
    link: String,
    checks_in: bool,
    /// By the alphabet, with whether they have checked in.
    players: Vec<(Name, bool)>,
}

impl Welcome {
    pub fn of(desk: &LiveDesk, room: Option<String>) -> Self {
        let mut players: Vec<_> = desk.players().map(|(_, it)| (it.name.clone(), it.checked_in)).collect();
        players.sort_by_cached_key(|(name, _)| folded(name));
        let page = || desk.open_invitation().announcement(&shell::app_address(), &desk.plan().occasion);
        Self { checks_in: room.is_some(), link: room.unwrap_or_else(page), players }
    }

    pub(super) fn pages(&self) -> Vec<Page> {
        let (call, more) = match self.checks_in {
            true => (t!("room-scan"), t!("room-scan-more")),
            false => (t!("wall-scan-event"), t!("wall-scan-event-more")),
        };
        let code = qr_code(&self.link, &t!("card-code")).map(|code| {
            html! {
                <figure class="wall-code">
                    { code }
                    <figcaption><b>{ call }</b><span>{ more }</span></figcaption>
                </figure>
            }
        });
        let view = html! { <div class="wall-part">{ guests(&self.players) }{ code }</div> };
        vec![Page { holds: String::new(), view }]
    }
}

fn guests(players: &[(Name, bool)]) -> Html {
    if players.is_empty() {
        return html! { <p class="wall-empty">{ t!("wall-welcome") }</p> };
    }
    let guest = |(player, is_here): &(Name, bool)| {
        html! {
            <li>
                <span class="wall-who"><b>{ fitted(player) }</b></span>
                if *is_here {
                    <span class="wall-score wall-won" role="img" aria-label={t!("wall-checked-in")}>{ icon("check") }</span>
                }
            </li>
        }
    };
    roll("wall-guests", players.iter().map(guest).collect())
}
