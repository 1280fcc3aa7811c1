//! Bringing a fleet or a player to a side of the live mission.

use chaos_rules::{
    event::{Event, FleetRules, Verdict},
    fleet::{FleetList, Player},
    log::{Rules, Slot},
    mission::{Action, Mission, Side, Stage},
    refusal::Refusal,
    text::{Name, Text, is_same_name},
};

use crate::{
    fleet::{Errand, Kept, Sheet, shelf, verdict},
    prelude::*,
};

#[derive(Clone)]
pub struct NextMission {
    mission: Live<Mission>,
    /// The side that the mission asked a fleet for.
    side: Option<Side>,
    /// The event whose desk or page opened the fleet. It counts before the mission's own.
    desk_event: Option<Event>,
}

fn fresh() -> Mission {
    Mission::at(Stage::SettingUp)
}

#[hook]
pub fn use_mission(errand: &Errand) -> Option<NextMission> {
    use_live(Slot::Mission, fresh).map(|mission| NextMission {
        mission,
        side: errand.side,
        desk_event: errand.event.clone(),
    })
}

/// Takes each correction of the fleet on screen to the side that it is seated on.
#[hook]
pub fn use_reseat(kept: Option<&Kept>, table: Option<&NextMission>) {
    let both = kept.filter(|kept| kept.is_saved()).zip(table);
    let due = both.map(|(kept, table)| kept.reseat(&kept.id(), &table.mission)).unwrap_or_default();
    let mission = table.map(|table| table.mission.clone());
    use_effect_with(due, move |due| {
        if let Some(mission) = mission {
            for action in due {
                mission.act(action.clone());
            }
        }
    });
}

/// Numbered as twin ships are, since a word would stay in the save in one language.
pub fn namesake(name: &str) -> Name {
    Name::clipped(&format!("{} #2", Text::<57>::clipped(name)))
}

impl NextMission {
    /// Whether the live mission is still being played, or asked for a fleet itself.
    fn is_open(&self) -> bool {
        self.side.is_some() || self.mission.outcome.is_none()
    }

    fn is_recent(&self) -> bool {
        self.mission.with_game(|game| game.is_recent(self.mission.now))
    }

    /// A list for one side of a game is the owner's only if that side is.
    pub fn may_be_opponents(&self) -> bool {
        self.side.is_some() && self.side != owner::read().side_in(&self.mission)
    }

    /// The event whose game is being played now.
    pub fn under_way(&self) -> Option<&Event> {
        self.mission.event.as_ref().filter(|_| self.is_open() && self.is_recent())
    }

    /// Ships take over the tokens and fate of those that they replace, and last week's game is nobody's next one.
    fn joins(&self, side: Side) -> bool {
        self.side.is_some() || (self.mission.is_unplayed(side) && self.is_recent())
    }

    /// The event that asked for the fleet, by its page, its desk or its game. No other has a say.
    pub fn event(&self) -> Option<&Event> {
        self.desk_event.as_ref().or(self.mission.event.as_ref().filter(|_| self.side.is_some()))
    }

    pub fn rules(&self) -> FleetRules {
        self.event().map(|event| event.fleet_rules.clone()).unwrap_or_default()
    }

    /// The mission that this side's newcomer plays in: the live one, or a new one.
    fn game_for(&self, joins: bool) -> Mission {
        match joins {
            true => Mission::clone(&self.mission),
            false if self.under_way().is_some() => self.mission.next_game(),
            false => fresh(),
        }
    }

    fn seat(&self, player: &Player, kept: Option<&Kept>, side: Side, joins: bool) -> Result<(), Refusal> {
        let game = self.game_for(joins);
        let mut action = player.take(side, &game, &game.event.clone().unwrap_or_default().fleet_rules);
        if let (Action::SetFleet { fleet, .. }, Some(kept)) = (&mut action, kept) {
            fleet.list = Some(kept.mark(&kept.id()));
        }
        if !joins {
            self.mission.draft(game);
        }
        self.mission.try_act(action).map(|()| route::replace(Page::Mission.address()))
    }

    /// The owner's fleet brings their name along, to a side that has none.
    pub fn field_now(&self, kept: &Kept, side: Side) {
        let (owner, joins) = (owner::read(), self.joins(side));
        let game = self.game_for(joins);
        if let Some(event) = game.event.as_ref().filter(|_| owner.side_in(&game) == Some(side)) {
            owner::change_fleets(|fleets| fleets.swap(event, &kept.id(), kept));
        }
        let is_owners = owner::fleets().find(&kept.id()).is_some() && owner.side_in(&game).is_none();
        let name = if is_owners && game.fleet(side).name.is_empty() { owner.name } else { Name::default() };
        if let Err(refusal) =
            self.seat(&Player { name, fleet: Some(FleetList::clone(kept)) }, Some(kept), side, joins)
        {
            kept.refuse(Some(refusal.reason));
        }
    }

    fn field(&self, kept: &Kept, side: Side) -> Callback<MouseEvent> {
        let (table, kept) = (self.clone(), kept.clone());
        Callback::from(move |_| table.field_now(&kept, side))
    }

    /// Where another player would sit, and whether that is in the live mission. Unasked, they join none in play.
    fn place_of(&self, player: &Player) -> (Side, bool) {
        let side = player.side_in(&self.mission, self.side, owner::read().side_in(&self.mission));
        let joins = self.side.is_some() || (self.mission.stage == Stage::SettingUp && self.joins(side));
        (if joins { side } else { Side::Blue }, joins)
    }

    /// Seats another player. The owner's record goes by name, so a namesake is told apart.
    pub fn welcome(&self, player: &Player) -> Result<(), Refusal> {
        let mut player = player.clone();
        if owner::read().goes_by(&player.name) {
            player.name = namesake(&player.name);
        }
        let (side, joins) = self.place_of(&player);
        LAST_GUEST.keep(&player.name.to_string());
        self.seat(&player, None, side, joins)
    }

    /// What `welcome` would do.
    pub fn prospect(&self, player: &Player) -> String {
        let (side, joins) = self.place_of(player);
        let (side, seated) = (side.colour(), self.mission.fleet(side));
        let is_other = !seated.name.is_empty() && !is_same_name(&seated.name, &player.name);
        if joins && self.mission.is_saved() && (is_other || seated.is_entered()) {
            t!("owner-guest-takes-over", side)
        } else if joins && self.mission.is_saved() {
            t!("owner-guest-joins", side)
        } else if self.mission.is_saved() && self.is_open() {
            t!("owner-guest-displaces", side)
        } else {
            t!("owner-guest-begins", side)
        }
    }

    pub fn button(&self, kept: &Kept) -> Html {
        match self.side {
            Some(side) => {
                button("button primary", &t!("shelf-use-for", side = side.colour()), self.field(kept, side))
            }
            // A game begun here would not be the event's.
            None if self.desk_event.is_some() => {
                button("button primary", &t!("room-to-event"), tapped(route::back))
            }
            None => button("button primary", &t!("shelf-play"), open(Sheet::Play)),
        }
    }

    pub fn panel(&self, kept: &Kept, verdict: Verdict) -> Html {
        let body = html! {
            <>
                if verdict == Verdict::Illegal {
                    { alert(&t!("shelf-play-casually")) }
                }
                <div class="shelf">{ for Side::BOTH.map(|side| self.offer(kept, side)) }</div>
                { self.what_follows() }
                { refusal(kept) }
            </>
        };
        panel(&t!("shelf-which-side"), &[body])
    }

    fn offer(&self, kept: &Kept, side: Side) -> Html {
        let (name, ships) = (&self.mission.fleet(side).name, &self.mission.fleet(side).ships);
        let joins = self.joins(side) && self.mission.is_saved();
        let detail = match ships.first().filter(|ship| joins && !ship.name.is_empty()) {
            Some(first) => t!("shelf-replaces", count = ships.len(), ship = first.name),
            None if joins => t!("shelf-side-empty"),
            None => t!("shelf-begins-mission"),
        };
        let title = if joins && !name.is_empty() {
            t!("shelf-use-for-player", side = side.colour(), name)
        } else {
            t!("shelf-use-for", side = side.colour())
        };
        let mark = verdict::seal(side.word(), side.word());
        shelf::entry(mark, &title, &detail, self.field(kept, side))
    }

    fn what_follows(&self) -> Html {
        let status = self.mission.summary().status;
        match Side::BOTH.map(|side| self.joins(side)) {
            _ if !self.mission.is_saved() || !self.is_open() => Html::default(),
            [true, true] => hint(&t!("shelf-joins-live", status)),
            _ => hint(&t!("shelf-live-waits", status)),
        }
    }
}
