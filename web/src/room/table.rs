//! A player's table: the way to its game, and what that game tells the desk.

use std::rc::Rc;

use chaos_live::{
    Invitation, Joining,
    room::{Member, Place},
};
use chaos_rules::{
    event::Event,
    link::Origin,
    log::{Kind, Slot, read_json},
    mission::Mission,
    text::Name,
};

use super::Seated;
use crate::{event::way_in::games_at, mission::referee::Referee, prelude::*};

/// The invitation that this phone has given to that game.
fn hosted(game: &str) -> Option<Invitation> {
    Invitation::read(&company::link_to(Slot::Mission, game)?).ok()
}

impl Seated {
    /// Keeps the table's game on the desk's clock, whichever screen shows.
    pub(super) fn tend_game(&self, member: &mut Member) {
        self.mission.open_to_phones(|game, now| {
            let place = member.place_of(game.state()).filter(|it| it.is_open && !member.kept().has_ended)?;
            // After a new room code, the desk does not know who hosts.
            if let Some(invitation) = hosted(game.id()).filter(|_| !place.is_begun) {
                member.follow(game.state(), Some(invitation), now);
            }
            // A game in which nothing has happened stays out of History.
            let is_in_play = !game.log().is_empty() && game.state().outcome.is_none();
            game.control(place.joining(game, now).filter(|_| is_in_play)?, now).ok()
        });
    }

    fn place_of(&self, table: &Mission) -> Option<Place> {
        self.read(|member| member.place_of(table).filter(|_| !member.kept().has_ended))
    }

    pub fn name_at(&self, place: &Place, is_own: bool) -> Name {
        let player = place.players[if is_own { place.side } else { place.side.other() }];
        self.read(|member| Some(Name::clipped(member.desk()?.state().name(player)))).unwrap_or_default()
    }

    pub fn game_to_join(&self) -> Option<Invitation> {
        let joined =
            read_json(&joining(Slot::Mission).text()).and_then(|it: Joining| Invitation::read(&it.link).ok());
        self.read(|member| {
            let heeding_own = self.mission.with_game(|own| member.game_to_join(own.state(), joined));
            heeding_own.unwrap_or_else(|| member.place()?.game_to_join())
        })
    }

    /// Whoever comes first keeps the game, and the other joins it. `games` has the newest first.
    pub fn go_to_table(&self, games: &[Listing]) -> Option<()> {
        let (place, mut link) = self.read(|member| member.place().zip(member.game_link()))?;
        let (event, players) = (link.setup.event.clone()?, link.setup.sides.clone().map(|side| side.name));
        owner::change_names(|owner| owner.pick(&players[place.side], &players));
        if let Some(theirs) = self.game_to_join() {
            route::go(&theirs.link(""));
            return Some(());
        }
        let is_own = |(game, origin): &(&Listing, Origin)| {
            !game.deleted
                && game.kind() == Some(Kind::Mission)
                && self.read(|member| Some(member.is_own_game(origin))) == Some(true)
        };
        let joined = read_json::<Joining>(&joining(Slot::Mission).text());
        let id = match games_at(&event, games).into_iter().find(is_own) {
            // That is only its copy of the opponent's.
            Some((game, _)) if joined.is_some_and(|it| it.game == game.id) => {
                route::go(&company::joined_address(Slot::Mission));
                return Some(());
            }
            Some((game, _)) => game.id.clone(),
            None => {
                owner::at(Some(&event)).bring_fleet(&mut link.setup, place.side);
                let game = link.start(&new_id(), shell::now()).ok()?;
                library().add_draft(&game);
                game.id().to_owned()
            }
        };
        library().make_live(Slot::Mission, &id);
        route::go(address_of(Slot::Mission));
        Some(())
    }

    pub fn call_button(self: &Rc<Self>, class: &'static str, place: &Place) -> Html {
        let (seated, is_calling) = (Rc::clone(self), place.is_calling);
        let onclick = tapped(move || {
            seated.step(|member, now| member.call_judge(!is_calling, now));
            route::close_panel();
        });
        let label = if is_calling { t!("room-take-back-call") } else { t!("room-call-judge") };
        Button::new(class, with_icon("ask", &label), onclick).view()
    }

    pub fn call_in_words(&self) -> String {
        if self.facts().is_heard { t!("room-judge-called") } else { t!("room-call-unsent") }
    }
}

impl Referee for Seated {
    fn has_checked_in(&self, event: &Event) -> bool {
        let followed = self.read(|member| {
            member.player().filter(|_| !member.kept().has_ended)?;
            Some(member.desk()?.state().plan().event.id.clone())
        });
        followed.is_some_and(|id| !id.is_empty() && id == event.id)
    }

    fn follow(&self, table: &Live<Mission>) {
        let Some(place) = self.place_of(table) else { return };
        let hosted = hosted(&table.id()).filter(|_| !table.is_guest());
        let theirs = place.invitation.filter(|_| !table.is_guest() && place.gives_way(table));
        self.step(|member, now| member.follow(table, hosted.filter(|_| theirs.is_none()), now));
        if let Some(theirs) = theirs {
            hosting(Slot::Mission).keep(&String::new());
            return route::replace(&theirs.link(""));
        }
        if table.is_guest() || table.outcome.is_some() || !place.is_open {
            return;
        }
        // The last round's invitation ends by itself first.
        let has_none = hosting(Slot::Mission).text().is_empty();
        let is_first = (has_none || hosted.is_some()) && self.invited.replace(table.id()) != table.id();
        if is_first && has_none {
            hosting(Slot::Mission).set(&company::WANTED.into());
        }
    }

    fn call(self: Rc<Self>, table: &Live<Mission>) -> Option<Html> {
        let place = self.place_of(table)?;
        let event = link_item("trophy", &t!("room-title"), &company::joined_address(Slot::Desk));
        Some(html! { <>{ self.call_button("", &place) }{ event }</> })
    }

    fn confirm(self: Rc<Self>, table: &Live<Mission>) -> Option<Html> {
        let (place, seated) = (self.place_of(table)?, Rc::clone(&self));
        let event = company::joined_address(Slot::Desk);
        if !place.is_open || place.confirmed.is_some() {
            return Some(link("button primary", t!("room-to-event").into(), &event));
        }
        let confirm = table.on(move |table| {
            seated.step(|member, now| member.confirm(table, now));
            route::go(&event);
        });
        Some(button("button primary", &t!("desk-confirm-result"), confirm))
    }
}

/// Above any other screen: a call that is under way, or a table that waits.
pub fn banner(seated: Rc<Seated>) -> Option<Html> {
    let place = seated.facts().place?;
    if place.is_calling {
        return Some(super::banner(&seated.call_in_words(), seated.call_button("button", &place)));
    }
    let words =
        t!("room-your-table", round = place.round, table = place.table, name = seated.name_at(&place, false));
    let show = link("button", t!("room-show").into(), &company::joined_address(Slot::Desk));
    let is_on_the_way = place.game_to_join().is_some() && Page::here() == Page::Join;
    (place.is_open && !place.is_begun && !is_on_the_way && Page::here() != Page::BigScreen)
        .then(|| super::banner(&words, show))
}
