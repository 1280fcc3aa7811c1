//! A member's own table in the latest round, and what they tell the desk of it.

use chaos_rules::{
    desk::{Arrival, PlayerId},
    event::{BattleRound, TableNumber},
    link::{Invitation as GameLink, Origin},
    log::{Control, SharedClock},
    mission::{Mission, Side, Stage},
    prelude::*,
};

use super::{Member, Shown};
use crate::{
    Invitation,
    room::{Confirmed, Progress, Word},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub round: BattleRound,
    pub table: TableNumber,
    pub side: Side,
    pub players: [PlayerId; 2],
    /// The desk has no result for it yet.
    pub is_open: bool,
    /// By this phone's time, with any time that the table was given.
    pub clock: SharedClock,
    /// This phone has opened the game.
    pub is_begun: bool,
    /// To the game that this phone hosts, and to one that the opponent's does.
    pub own_invitation: Option<Invitation>,
    pub invitation: Option<Invitation>,
    /// The desk hears the opponent's phone, and this one hears the desk.
    is_host_there: bool,
    pub is_calling: bool,
    pub confirmed: Option<Confirmed>,
}

impl Place {
    /// What puts a game on the table's clock. Time that another table was given must not undo this one's own pause.
    pub fn joining(&self, game: &Game<Mission>, now: Millis) -> Option<Control> {
        let own =
            game.shared_clock().filter(|own| *own == SharedClock { revision: own.revision, ..self.clock });
        game.joining(own.unwrap_or(self.clock), now)
    }

    /// Both players opened a game at once. Red's is kept, unless Blue has begun to play.
    pub fn gives_way(&self, own: &Mission) -> bool {
        self.is_host_there && self.side == Side::Blue && own.stage == Stage::SettingUp
    }

    /// The opponent's game, if the way to the table leads there. Nobody is sent to a phone that does not answer, unless they were playing on it.
    pub fn game_to_join(&self) -> Option<Invitation> {
        self.invitation.filter(|_| self.own_invitation.is_none() && (self.is_host_there || self.is_begun))
    }
}

impl Member {
    /// `None` with no game in the latest round.
    pub fn place(&self) -> Option<Place> {
        let (Shown { game, clock, .. }, player) = (self.desk.as_ref()?, self.player()?);
        let (round, latest) = game.state().latest_round()?;
        let (table, it) = latest.table_of(player)?;
        let (silent, here) =
            (Word::default(), |at: Option<Millis>| at.map(|at| at.saturating_sub(self.kept.ahead)));
        let is_current = self.kept.word.game == Some((round, it.players));
        let (word, clock) = (if is_current { &self.kept.word } else { &silent }, it.clock(*clock));
        let invitation = Invitation::read(&self.own.invitation)
            .ok()
            .filter(|_| self.own.game == Some((round, it.players)));
        Some(Place {
            round,
            table,
            side: Side::BOTH[usize::from(it.players[1] == player)],
            players: it.players,
            is_open: it.is_open(),
            clock: SharedClock { starts: here(clock.starts), ends: here(clock.ends), ..clock },
            is_begun: word.progress.is_some(),
            own_invitation: Invitation::read(&word.invitation).ok(),
            invitation,
            is_host_there: invitation.is_some() && self.own.is_host_there && self.in_step.is_some(),
            is_calling: self.open_call().is_some(),
            confirmed: word.confirmed,
        })
    }

    /// As `Place::game_to_join`. But play in `own`, this phone's live mission, is left only by a player who has `joined` the other game.
    pub fn game_to_join(&self, own: &Mission, joined: Option<Invitation>) -> Option<Invitation> {
        let has_played = own.stage != Stage::SettingUp && self.place_of(own).is_some();
        self.place()?.game_to_join().filter(|theirs| !has_played || joined == Some(*theirs))
    }

    /// Their table's game, with no fleets yet. The round's code leads to the same one.
    pub fn game_link(&self) -> Option<GameLink<Mission>> {
        let Place { round, table, players, .. } = self.place()?;
        // A game is known by the link that it was read from.
        GameLink::read(&self.desk()?.state().invitation(round, table, players, None).link("")).ok()
    }

    /// With those from before the organiser corrected it.
    fn names_of(&self, player: PlayerId) -> impl Iterator<Item = &Name> {
        let player = self.desk().and_then(|game| game.state().player(player).ok());
        player.into_iter().flat_map(|it| it.former_names.iter().chain([&it.name]))
    }

    /// Whether a stored game is their table's.
    pub fn is_own_game(&self, game: &Origin) -> bool {
        let Some((place, mut link)) = self.place().zip(self.game_link()) else { return false };
        self.names_of(place.players[0]).any(|red| {
            self.names_of(place.players[1]).any(|blue| {
                (link.setup.sides[0].name, link.setup.sides[1].name) = (red.clone(), blue.clone());
                link.is_for(game)
            })
        })
    }

    /// Their place, if this is the game that is played there.
    pub fn place_of(&self, mission: &Mission) -> Option<Place> {
        let (place, desk, event) = (self.place()?, self.desk()?.state(), mission.event.as_ref()?);
        let is_here = event.id == desk.plan().event.id
            && (event.round, event.table) == (Some(place.round), Some(place.table));
        let is_theirs = |side: Side| {
            self.names_of(place.players[side]).any(|name| is_same_name(&mission.fleet(side).name, name))
        };
        // After a swap or a second draw, the same table has other players. A name that is nobody's was typed at the table.
        let is_retyped = |side: Side| {
            is_theirs(side.other()) && matches!(desk.arrival(&mission.fleet(side).name), Arrival::New(_))
        };
        (is_here && Side::BOTH.into_iter().all(|side| is_theirs(side) || is_retyped(side))).then_some(place)
    }

    fn open_call(&self) -> Option<Millis> {
        self.kept.word.call.filter(|call| Some(*call) != self.own.answered)
    }

    /// Whatever was said of an earlier game is dropped, but for a call that waits.
    fn say_at_table(&mut self, now: Millis, change: impl FnOnce(&mut Word)) {
        let Some(game) = self.place().map(|place| (place.round, place.players)) else { return };
        let call = self.open_call();
        self.say(now, |word| {
            if word.game != Some(game) {
                *word = Word {
                    check_in: std::mem::take(&mut word.check_in),
                    game: Some(game),
                    call,
                    ..Word::default()
                };
            }
            change(word);
        });
    }

    /// Tells the desk how their game stands. A result that has been corrected since has to be confirmed again.
    pub fn follow(&mut self, mission: &Mission, hosted: Option<Invitation>, now: Millis) {
        if self.place_of(mission).is_some() {
            self.say_at_table(now, |word| {
                word.progress = Some(Progress::of(mission));
                word.confirmed.take_if(|confirmed| Some(*confirmed) != Confirmed::of(mission));
                word.invitation = hosted.map(|invitation| invitation.link("")).unwrap_or_default();
            });
        }
    }

    pub fn confirm(&mut self, mission: &Mission, now: Millis) {
        if self.place_of(mission).is_some() {
            self.say_at_table(now, |word| word.confirmed = Confirmed::of(mission));
        }
    }

    pub fn call_judge(&mut self, is_calling: bool, now: Millis) {
        let at = self.desk_time(now);
        if self.place().is_some_and(|place| place.is_calling != is_calling) {
            self.say_at_table(now, |word| word.call = is_calling.then_some(at));
        }
    }
}
