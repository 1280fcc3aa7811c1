//! The buttons and cards that lead from an event's page to a table.

use std::rc::Rc;

use chaos_rules::{
    event::Event,
    link::{Begun, Invitation, Invites, KeptClock, Origin, Way},
    log::{Kind, SharedClock, Slot},
};
use wasm_bindgen_futures::spawn_local;

use super::{Sheet, seat::Seat};
use crate::{
    kit::{browser::redraws, shared_clock::in_words},
    mission::referee,
    prelude::*,
};

pub struct WayIn<R: Invites> {
    pub invitation: Invitation<R>,
    pub clock: SharedClock,
    /// In a round's code, which stays the same link while its clock changes, and which players scan to see their table.
    pub seat: Option<Seat>,
}

/// What the way in adds to the page.
#[derive(Default)]
pub struct Offers {
    /// How the shared clock stands.
    pub clock: Option<String>,
    pub cards: Html,
    pub dock: Vec<Html>,
}

/// The games that may be this event's, each with where it came from.
pub fn games_at<'a>(event: &Event, games: &'a [Listing]) -> Vec<(&'a Listing, Origin)> {
    let mark = Origin::mark(event);
    games.iter().filter(|game| game.head.contains(&mark)).map(|game| (game, Origin::of(&game.head))).collect()
}

impl<R: Invites> WayIn<R> {
    pub fn view(mut self, Games { found: games, is_whole }: &Games) -> Offers {
        let (event, kept) = (self.invitation.setup.event().cloned().unwrap_or_default(), SHARED_CLOCK.get());
        // A game begun here would have no table and no opponent.
        if event.round.is_none() && referee::has_checked_in(&event) {
            let label = with_icon("people", &t!("home-joined", slot = Slot::Desk.key()));
            let back = link("button primary", label, &company::joined_address(Slot::Desk));
            return Offers { dock: vec![back], ..Offers::default() };
        }
        let at_event = games_at(&event, games);
        let own = at_event
            .iter()
            .find(|(game, origin)| game.kind() == Some(R::KIND) && self.invitation.is_for(origin));
        let id = own.map(|(game, _)| &*game.id);
        self.clock = kept.newest(self.clock, &event, id);
        self.invitation.ends = self.clock.ends;
        let begun = own.map(|(game, origin)| Begun {
            origin,
            is_live: game.live,
            is_finished: game.finished,
            last_played: game.updated_at,
            clock: kept.of(&game.id),
        });
        let (this, now) = (Rc::new(self), shell::now());
        let ways = this.invitation.ways(begun.as_ref(), this.clock, this.seat.is_some(), now);
        let take = |way: Way| {
            let (this, id) = (Rc::clone(&this), id.unwrap_or_default().to_owned());
            Callback::from(move |()| this.take(way, &id))
        };
        if ways == [Way::Onward] {
            return Offers { cards: html! { <Onward go={take(Way::Onward)} /> }, ..Offers::default() };
        }
        let offer = |class, way: &Way| button(class, &Self::label(*way, &event), take(*way).reform(drop));
        let refusal = this.invitation.start("trial", now).err().map(|refusal| alert(&word(&refusal.reason)));
        let is_in_the_way = |game: &&Listing| {
            let is_live = game.kind() == Some(R::KIND) && game.live && !game.finished;
            // An earlier round's game is over, whichever phone saw it end.
            let is_over = at_event.iter().any(|(it, origin)| it.id == game.id && origin.is_before(&event));
            is_live && !is_over && id != Some(&game.id)
        };
        let other = games.iter().find(is_in_the_way).map(|game| {
            let go_on =
                link("button", t!("event-go-on").into(), this.invitation.setup.slot().map_or("", address_of));
            card(&t!("event-another-game"), &[lines(game), hint(&t!("event-another-game-waits")), go_on])
        });
        // The game that a start would displace may be one that storage has not listed.
        let may_hide_one =
            !is_whole && this.invitation.setup.slot().is_some_and(|slot| library().was_under_way(slot));
        let other = other.or_else(|| may_hide_one.then(no_answer));
        let yours = own.map(|(game, _)| {
            let others = ways.iter().skip(1).map(|way| offer("button", way));
            card(&t!("event-your-game"), &[lines(game), others.collect()])
        });
        // A tap on the link's first words was for a plain start. With anything to choose or to read, the page stays.
        let is_plain = ways == [Way::Start] && !event.is_pairing() && refusal.is_none() && other.is_none();
        if shell::take_early_tap() && is_plain {
            let start = take(Way::Start);
            spawn_local(async move { start.emit(()) });
        }
        // Before a desk has paired its players, they have no opponent to ask.
        let has_opponent = R::KIND == Kind::Mission && (event.is_pairing() || event.id.is_empty());
        let leave_it = (has_opponent && ways.first() == Some(&Way::Start)).then(|| {
            let (this, code) = (Rc::clone(&this), owner::address_for(Page::Owner, &event));
            let onclick = tapped(move || {
                this.seat.iter().for_each(Seat::remember);
                route::open_panel(&Sheet::OpponentScores(code.clone()));
            });
            button(
                if event.is_pairing() { "button" } else { "button quiet" },
                &t!("event-opponent-scores"),
                onclick,
            )
        });
        let main = ways.first().map(|way| offer("button primary", way)).or(refusal.clone());
        Offers {
            clock: in_words(this.clock).filter(|_| refusal.is_none()),
            cards: html! { <>{ yours }{ other }</> },
            dock: leave_it.into_iter().chain(main).collect(),
        }
    }

    fn label(way: Way, event: &Event) -> String {
        match way {
            Way::Start if R::SHARES_A_CLOCK && event.is_pairing() => t!("event-i-score"),
            Way::Start if R::SHARES_A_CLOCK => t!("event-get-ready"),
            Way::Start => t!("event-start"),
            Way::StartInstead => t!("event-new-game-instead"),
            Way::Onward | Way::Return => t!("event-return"),
            Way::WithSharedClock => t!("event-go-on-shared-clock"),
            Way::WithOwnClock => t!("event-go-on-own-clock"),
            Way::SeeResult => t!("event-see-result"),
        }
    }

    fn take(&self, way: Way, begun: &str) {
        let (setup, mut id) = (&self.invitation.setup, begun.to_owned());
        match way {
            Way::SeeResult => return route::go(&address_of_stored(setup.slot(), begun)),
            Way::Start | Way::StartInstead => {
                id = new_id();
                // The page may have lain open until the round was over, and then says so.
                let Ok(game) = self.invitation.start(&id, shell::now()) else { return redraws().emit(&()) };
                library().add_draft(&game);
            }
            _ => {}
        }
        if let Some(seat) = &self.seat {
            seat.remember();
        }
        let is_running = self.clock.is_set() && self.invitation.check_not_over(shell::now()).is_ok();
        if is_running && way.brings(self.clock, SHARED_CLOCK.get().of(&id)) {
            SHARED_CLOCK.keep(&KeptClock::new(&id, setup.event(), self.clock));
        }
        if let Some(slot) = setup.slot() {
            library().make_live(slot, &id);
            route::replace(address_of(slot));
        }
    }
}

/// A table has one game, so the other player only lends their fleet and takes the result.
pub fn opponent_scores(code: &str) -> Html {
    let step = |words: String, way: Html| html! { <li><p>{ words }</p>{ way }</li> };
    let steps = html! {
        <ol class="plain stack other-player">
            { step(t!("event-lend-fleet"), link("button", with_icon("code", &t!("event-show-code")), code)) }
            { step(t!("event-take-result"), link(if company::has_relay() { "button" } else { "button primary" }, with_icon("scan", &t!("event-scan-result")), Page::Scan.address())) }
        </ol>
    };
    let joining = html! {
        if company::has_relay() {
            <p>{ t!("event-join-opponent") }</p>
            { link("button primary", with_icon("scan", &t!("event-scan-invitation")), Page::Scan.address()) }
            <h3>{ t!("event-without-signal") }</h3>
        }
    };
    panel(&t!("event-opponent-scores"), &[joining, steps])
}

fn lines(game: &Listing) -> Html {
    let status = format!("{} · {}", word(&game.status), date_and_time(game.updated_at));
    html! { <p class="lines wrapped"><b>{ word(&game.title) }</b><small>{ status }</small></p> }
}

#[derive(PartialEq, Properties)]
struct Destination {
    go: Callback<()>,
}

/// The link that began the live game leads straight back into it.
#[component]
fn Onward(Destination { go }: &Destination) -> Html {
    let go = go.clone();
    use_effect_with((), move |()| go.emit(()));
    Html::default()
}
