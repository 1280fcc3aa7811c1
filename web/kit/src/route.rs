//! The app's addresses. `web/routes.json` lists them, for the shell too, and gives each bundle an enum such as `DeskPage`.

use chaos_rules::log::Slot;

use crate::shell;

pub const HOME: &str = "#/";

macro_rules! pages {
    ($name:ident: $($page:ident = $path:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($page),+
        }

        impl $name {
            pub fn at(path: &str) -> Option<Self> {
                match path {
                    $($path => Some(Self::$page),)+
                    _ => None,
                }
            }

            pub fn here() -> Option<Self> {
                Self::at(&shell::path())
            }

            pub fn address(self) -> &'static str {
                match self {
                    $(Self::$page => concat!("#", $path)),+
                }
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/pages.rs"));

/// Where a slot's live game is played.
pub fn address_of(slot: Slot) -> &'static str {
    match slot {
        Slot::Mission => MissionPage::Play.address(),
        Slot::QuickScore => MissionPage::QuickScore.address(),
        Slot::Council => CouncilPage::Play.address(),
        Slot::Desk => DeskPage::Round.address(),
    }
}

/// Where a stored game is looked at, without becoming the live one. A fleet has no slot.
pub fn address_of_stored(slot: Option<Slot>, id: &str) -> String {
    with_id(slot.map_or(FleetPage::Check.address(), address_of), id)
}

pub fn with_id(address: &str, id: &str) -> String {
    format!("{address}?id={}", String::from(js_sys::encode_uri_component(id)))
}

/// The stored game that the address names, if any.
pub fn stored_id() -> Option<String> {
    Some(shell::parameter("id")).filter(|id| !id.is_empty())
}
