//! The app's sections, each with a style sheet, and the parts of the wasm that they load on demand.

use std::{cell::RefCell, collections::HashMap, rc::Rc};

use chaos_rules::{council::Evening, log::Slot, mission::Mission};
use gloo_timers::callback::Timeout;
use keeper::Signal;
use wasm_bindgen_futures::spawn_local;
use wasm_split_helpers::SplitLoaderError;

use crate::{
    council, desk, event, fleet, handover, history, home, kit::browser, mission, phones::Phones, prelude::*,
    reports, room,
};

const RETRY_MS: u32 = 2000;

pub type View = fn(Route) -> Html;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Section {
    Home,
    /// By the name of its file in `web/pages`.
    Text(&'static str),
    Event,
    Mission,
    Council,
    /// The TV view, and corrections of past councils.
    CouncilAside,
    Reports,
    History,
    Fleet,
    /// The verdict on the owner's fleet, within an event's page.
    FleetAtEvent,
    Desk,
    /// The lines to the other phones at a game, which outlast its screens, and `#/join`.
    Phones(Slot),
}

#[derive(Clone, Copy)]
pub enum Load {
    Coming,
    /// A download has failed, and is being tried again.
    Waiting,
    /// The same, but the host says that it no longer has this build.
    Replaced,
    Ready(View),
}

#[derive(Clone, Copy)]
struct Progress {
    load: Load,
    is_under_way: bool,
    has_shown: bool,
}

thread_local! {
    static PROGRESS: RefCell<HashMap<Section, Progress>> = RefCell::default();
    static FIRST_SHOWN: Rc<Signal> = Rc::default();
}

/// A section has drawn its first screen, which need not be drawn again for that.
pub fn first_shown() -> Rc<Signal> {
    FIRST_SHOWN.with(Rc::clone)
}

/// Declares functions whose code, and all that only they lead to, is a file of its own in a release.
///
/// Each set of parts that shares code gets a file too. A part therefore takes the whole of a game that it borrows
/// from, or the borrowed pieces would cut that game into dozens of files, and each file delays its start.
macro_rules! parts {
    ($($part:ident: fn $name:ident() = $view:expr $(, with $($game:ident),+)?;)+) => {$(
        #[cfg(not(debug_assertions))]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> Result<View, SplitLoaderError> {
            $($(std::hint::black_box::<View>($game::view);)+)?
            Ok($view)
        }

        #[cfg(debug_assertions)]
        async fn $name() -> Result<View, SplitLoaderError> {
            Ok($view)
        }
    )+};
}

parts! {
    mission: fn mission_view() = mission::view;
    council: fn council_view() = council::view;
    opponent: fn opponent_view() = |route| html! { <Phones<Mission> ..route /> }, with mission;
    houses: fn houses_view() = |route| html! { <Phones<Evening> ..route /> }, with council;
    fleet: fn fleet_view() = fleet::view, with mission;
    fleet: fn fleet_at_event_view() = fleet::at_event::view;
    desk: fn desk_view() = desk::view, with mission, council;
    room: fn room_view() = room::view, with mission, council;
    records: fn council_aside_view() = council::aside, with mission, council;
    records: fn reports_view() = reports::view;
    records: fn history_view() = |route| match route.page {
        Page::Send | Page::Receive => handover::view(route),
        _ => html! { <history::History /> },
    };
}

impl Section {
    pub fn of(page: Page) -> Self {
        use Page::*;
        match page {
            Home | Unknown => Self::Home,
            MissionRules => Self::Text("page-mission-rules"),
            MissionSetup => Self::Text("page-mission-setup"),
            CouncilRules => Self::Text("page-council-rules"),
            About => Self::Text("page-about"),
            Join => Self::Phones(company::joined_slot(&route::fragment())),
            Event | Round => Self::Event,
            Mission | QuickScore | ResultCard => Self::Mission,
            Council => Self::Council,
            Tv | Corrections => Self::CouncilAside,
            Chronicle | Thresholds | Story | Standings => Self::Reports,
            History | Send | Receive => Self::History,
            Fleet | Owner | Player | Scan => Self::Fleet,
            Organise | Desk | DeskPlayers | DeskStandings | DeskEvent | Slips | Season | BigScreen => {
                Self::Desk
            }
        }
    }

    /// Its file in `web/styles`, and the name of its part of the wasm or of its text. Either may be empty.
    fn files(self) -> (&'static str, &'static str) {
        match self {
            Self::Home => ("", ""),
            Self::Text(name) => ("pages", name),
            Self::Event => ("event", ""),
            Self::Mission => ("mission", "mission"),
            Self::Council => ("council", "council"),
            Self::CouncilAside => ("council-aside", "records"),
            Self::Reports => ("reports", "records"),
            Self::History => ("history", "records"),
            Self::Fleet => ("fleet", "fleet"),
            Self::FleetAtEvent => ("", "fleet"),
            Self::Desk => ("desk", "desk"),
            Self::Phones(Slot::Council) => ("council-aside", "houses"),
            Self::Phones(Slot::Desk) => ("desk", "room"),
            Self::Phones(_) => ("mission", "opponent"),
        }
    }

    async fn view(self) -> Result<View, SplitLoaderError> {
        match self {
            Self::Home => Ok(|route| html! { <home::Home ..route /> }),
            Self::Text(_) => Ok(|route| html! { <Text ..route /> }),
            Self::Event => Ok(event::view),
            Self::Mission => mission_view().await,
            Self::Council => council_view().await,
            Self::CouncilAside => council_aside_view().await,
            Self::Reports => reports_view().await,
            Self::History => history_view().await,
            Self::Fleet => fleet_view().await,
            Self::FleetAtEvent => fleet_at_event_view().await,
            Self::Desk => desk_view().await,
            Self::Phones(Slot::Council) => houses_view().await,
            Self::Phones(Slot::Desk) => room_view().await,
            Self::Phones(_) => opponent_view().await,
        }
    }

    pub fn style(self) -> &'static str {
        self.files().0
    }

    /// Whose colours and type a page has.
    pub fn look(route: &Route) -> &'static str {
        match (route.page, Self::after(route).unwrap_or(Self::of(route.page))) {
            (Page::MissionRules | Page::MissionSetup, _)
            | (_, Self::Mission | Self::Phones(Slot::Mission)) => "mission",
            (Page::CouncilRules | Page::Chronicle | Page::Thresholds, _)
            | (_, Self::Council | Self::CouncilAside | Self::Phones(Slot::Council)) => "council",
            (_, Self::Fleet) => "fleet",
            (_, Self::Desk | Self::Phones(_)) => "desk",
            _ => "home",
        }
    }

    /// Whether this device hosts that game or has joined one, or is about to.
    pub fn has_phones(slot: Slot, route: &Route) -> bool {
        Self::of(route.page) == Self::Phones(slot)
            || !hosting(slot).text().is_empty()
            || !joining(slot).text().is_empty()
    }

    /// The game that an event's page leads to.
    pub fn after(route: &Route) -> Option<Self> {
        let game = if event::is_for_council(route) { Self::Council } else { Self::Mission };
        (Self::of(route.page) == Self::Event).then_some(game)
    }

    /// What a game leads to in other sections, by the names that its screens use.
    pub fn side_trips(self) -> Vec<(Message, Self)> {
        let (rules, own) = match self {
            Self::Mission => (Page::MissionRules, vec![(say!("shell-trip-story"), Self::Reports)]),
            Self::Council => (
                Page::CouncilRules,
                vec![
                    (say!("shell-trip-corrections"), Self::CouncilAside),
                    (say!("shell-trip-chronicle"), Self::Reports),
                ],
            ),
            _ => return Vec::new(),
        };
        let common = vec![
            (say!("common-rules"), Self::of(rules)),
            (say!("shell-trip-hand-over"), Self::History),
            (say!("common-history"), Self::History),
        ];
        [common, own].concat()
    }

    fn progress<T>(self, change: impl FnOnce(&mut Progress) -> T) -> T {
        let unbegun = Progress { load: Load::Coming, is_under_way: false, has_shown: false };
        PROGRESS.with_borrow_mut(|all| change(all.entry(self).or_insert(unbegun)))
    }

    pub fn state(self) -> Load {
        self.progress(|it| it.load)
    }

    pub fn is_any_waiting() -> bool {
        PROGRESS.with_borrow(|all| all.values().any(|it| it.is_under_way && matches!(it.load, Load::Waiting)))
    }

    /// Until a section has something to show, the splash stays.
    pub fn has_shown(self) -> bool {
        self.progress(|it| it.has_shown)
    }

    pub fn note_shown(self) {
        if !self.progress(|it| std::mem::replace(&mut it.has_shown, true)) {
            first_shown().emit(&());
        }
    }

    /// Its arrival draws the app again. So does a failure, after which it is asked for again if it is still wanted.
    pub fn load(self) {
        if self.progress(|it| std::mem::replace(&mut it.is_under_way, true)) {
            return;
        }
        spawn_local(async move {
            let (style, part) = self.files();
            let load = match shell::download_files(style, part).await.as_string().as_deref() {
                Some("replaced") => Load::Replaced,
                Some("whole") => self.view().await.map_or(Load::Waiting, Load::Ready),
                _ => Load::Waiting,
            };
            self.progress(|it| it.load = load);
            browser::redraws().emit(&());
            if !matches!(load, Load::Ready(_)) {
                let again = move || {
                    self.progress(|it| it.is_under_way = false);
                    browser::redraws().emit(&());
                };
                Timeout::new(RETRY_MS, again).forget();
            }
        });
    }
}

#[component]
fn Text(route: &Route) -> Html {
    use_ready(true);
    // The build's own text, never a user's.
    Html::from_html_unchecked(shell::text_page(Section::of(route.page).files().1).into())
}
