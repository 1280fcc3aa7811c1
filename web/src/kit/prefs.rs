//! What the screens remember on this device. The shell keeps the language, and the keeper crate has keys of its own.

use chaos_rules::{
    archive::SeasonChoice,
    council::Evening,
    desk::Desk,
    link::{Date, Dates, Diary, Invitation, Invites, KeptClock, MissionDraft, Occasion},
    log::{Kind, Slot, read_json, write_json},
    mission::Mission,
    owner::{EventFleet, Owner, UsualFleet},
};
use serde::{Deserialize, Serialize};

use crate::kit::{
    shell,
    stored_form::{Form, SWITCH, TEXT, json, pair, set_up, word},
};

// `web/shell` reads these too, so their stored form cannot change without it.
/// The system's, until one is chosen.
pub const THEME: Pref<Option<Theme>> = Pref("theme", word());
pub const MUTE: Pref<bool> = Pref("mute", SWITCH);
/// The owner, without the fleet.
pub const OWNER_NAMES: Pref<Owner> =
    Pref("owner-names", Form { read: Owner::from_kept_names, write: Owner::kept_names });
pub const OWNER_FLEET: Pref<Option<UsualFleet>> = Pref(
    "owner-fleet",
    Form {
        read: UsualFleet::from_kept,
        write: |fleet| fleet.as_ref().map(UsualFleet::kept).unwrap_or_default(),
    },
);
/// A deleted fleet stays chosen, since it can be brought back.
pub const OWNER_FLEET_IS_DELETED: Pref<bool> = Pref("owner-fleet-deleted", SWITCH);
pub const EVENT_FLEETS: Pref<Vec<EventFleet>> =
    Pref("event-fleets", Form { read: EventFleet::from_kept, write: |all| EventFleet::kept(all) });
pub const SEASON: Pref<SeasonChoice> = Pref(
    "season",
    Form {
        // A list of its fields. Earlier releases kept only the first three.
        read: |text| read_json(text).unwrap_or_default(),
        write: |SeasonChoice { title, events, same, best }| write_json(&(title, events, same, best)),
    },
);

pub const FACE_TO_FACE: Pref<bool> = Pref("face-to-face", SWITCH);
/// What the board's two tips tell of. Each tip shows until that has been done once.
pub const HAS_GIVEN_TOKEN: Pref<bool> = Pref("has-given-token", SWITCH);
pub const HAS_OPENED_SHIP: Pref<bool> = Pref("has-opened-ship", SWITCH);
pub const SPOKEN_CALLS: Pref<bool> = Pref("spoken-calls", SWITCH);
pub const COUNCIL_LAYOUT: Pref<Option<Layout>> = Pref("council-layout", word());
/// The id of the camera that was last chosen.
pub const CAMERA: Pref<String> = Pref("camera", TEXT);
/// A language's code.
pub const PRINT_LANGUAGE: Pref<String> = Pref("print-language", TEXT);
/// The name that last came in another player's code, so that nobody is asked whether it is theirs.
pub const LAST_GUEST: Pref<String> = Pref("last-guest", TEXT);
/// An event's id, and who this phone's player is there. One of two namesakes is then asked only once.
pub const LAST_SEAT: Pref<(String, String)> = Pref("last-seat", pair::<'\n'>());
/// The events whose pages were opened.
pub const DIARY: Pref<Diary> = Pref("events", Form { read: Diary::read, write: Diary::kept });
/// A mission, and the digit of each step of its set-up that is ticked. Ticks are no part of the game.
pub const SET_UP_TICKS: Pref<(String, String)> = Pref("set-up-ticks", pair::<' '>());
/// The Houses, threshold and settings that the next council game starts from.
pub const LAST_COUNCIL: Pref<Option<Evening>> = Pref("council-set-up", set_up());
/// An event's clock, on its way from a link into a game.
pub const SHARED_CLOCK: Pref<KeptClock> =
    Pref("shared-clock", Form { read: KeptClock::read, write: |it| write_json(it) });

/// What this device's keys for other phones' invitations are made from.
pub const PHONE_SECRET: Pref<Option<[u8; 32]>> = Pref("phone-secret", json());

/// Whether the desk is in touch with every table, for the big screen in another window.
pub const REACHES_ALL: Pref<bool> = Pref("desk-reaches-all", SWITCH);

/// What a device keeps of the invitation that it has given for a game. Only the part for other phones can read it.
pub fn hosting(slot: Slot) -> Pref<String> {
    by_slot(slot, ["hosting-council", "hosting-desk", "hosting-mission"])
}

/// The same for the one that it has taken.
pub fn joining(slot: Slot) -> Pref<String> {
    by_slot(slot, ["joining-council", "joining-desk", "joining-mission"])
}

fn by_slot(slot: Slot, [council, desk, mission]: [&'static str; 3]) -> Pref<String> {
    match slot {
        Slot::Council => Pref(council, TEXT),
        Slot::Desk => Pref(desk, TEXT),
        Slot::Mission | Slot::QuickScore => Pref(mission, TEXT),
    }
}

// Forms that are filled in over more than one visit.
pub const PASTED_FLEET: Pref<String> = Pref("fleet-draft", TEXT);
pub const LINK_GAME: Pref<Kind> = Pref(
    "link-game",
    Form { read: |text| Kind::named(text).unwrap_or(Kind::Mission), write: Kind::to_string },
);
pub const MISSION_DRAFT: Pref<Option<MissionDraft>> = Pref("mission-draft", json());
pub const LINK_COUNCIL: Pref<Option<Invitation<Evening>>> = Pref("link-council", invitation());
pub const COUNCIL_DATES: Pref<Option<Dates>> = Pref("council-dates", json());

// Drafts of earlier releases, which had two forms, and one date for both games.
pub const OLD_DESK_DRAFT: Pref<Option<Desk>> = Pref("desk-draft", set_up());
pub const OLD_LINK_MISSION: Pref<Option<Invitation<Mission>>> = Pref("link-mission", invitation());
pub const OLD_OCCASION: Pref<Occasion> = Pref("link-occasion", json());
pub const OLD_ANNOUNCED: Pref<Option<Date>> = Pref("link-announced", json());

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    Light,
    Dark,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Seats,
    List,
}

/// Kept as it stands, since halfway it may be no link that opens. The first release kept the link itself.
const fn invitation<R: Invites>() -> Form<Option<Invitation<R>>> {
    Form {
        read: |text| {
            let kept = read_json(text).map(|(setup, ends)| Invitation { setup, ends });
            kept.or_else(|| Invitation::read(text).ok())
        },
        write: |kept| kept.as_ref().map(|it| write_json(&(&it.setup, it.ends))).unwrap_or_default(),
    }
}

pub struct Pref<T>(&'static str, Form<T>);

// Inlined, so that a section downloads only the readers and writers that it calls.
impl<T> Pref<T> {
    pub fn key(&self) -> &'static str {
        self.0
    }

    #[inline(always)]
    pub fn get(&self) -> T {
        (self.1.read)(&self.text())
    }

    /// As it is stored, for a reader that needs only a part of it.
    #[inline(always)]
    pub fn text(&self) -> String {
        shell::pref(self.0)
    }

    /// Stores it, and draws the app again.
    #[inline(always)]
    pub fn set(&self, value: &T) {
        shell::set_pref(self.0, &(self.1.write)(value));
    }

    /// Stores it, where no screen has to follow.
    #[inline(always)]
    pub fn keep(&self, value: &T) {
        shell::remember(self.0, &(self.1.write)(value));
    }
}
