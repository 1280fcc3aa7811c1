//! `#/scan`: any of the app's codes, by camera or by paste. For a side of the mission, a player's or a fleet's.

use chaos_rules::{
    event::Verdict,
    fleet::{self, FleetList, Player},
    link,
    mission::Side,
    refusal::Refusal,
};

use crate::{
    fleet::{
        Errand,
        intake::Paste,
        play::{self, NextMission},
        shelf::{self, Fleets},
    },
    kit::camera::Viewfinder,
    prelude::*,
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub errand: Errand,
}

/// Why the last code that the camera read was not taken.
enum Miss {
    Refused(Refusal),
    /// It is ours, but has nobody to seat.
    Elsewhere(String),
}

fn fragment_in(text: &str) -> Result<&str, Refusal> {
    link::fragment_in(text, &shell::app_address(), |path| {
        !matches!(Page::at(path), Page::Home | Page::Unknown)
    })
}

fn take(text: &str, table: &NextMission, side: Option<Side>) -> Result<(), Miss> {
    let fragment = fragment_in(text).map_err(Miss::Refused)?;
    if side.is_none() {
        route::replace(fragment);
        return Ok(());
    }
    let nameless = |list| Player { fleet: Some(list), ..Player::default() };
    let player = Player::shared_in(fragment).or_else(|| Some(fleet::shared_in(fragment)?.map(nameless)));
    let player = player.ok_or_else(|| Miss::Elsewhere(fragment.into()))?;
    player.and_then(|player| table.welcome(&player)).map_err(Miss::Refused)
}

#[component]
pub fn Screen(Props { errand }: &Props) -> Html {
    use_language();
    let table = play::use_mission(errand);
    let (games, _) = use_games();
    let fleets = shelf::use_fleets(games);
    let miss = use_state(|| None::<Miss>);
    use_screen(table.is_some() && fleets.is_some());
    let (Some(table), Some(fleets)) = (table, fleets) else { return Html::default() };
    let (side, missed, seating) = (errand.side, miss.setter(), table.clone());
    let found = Callback::from(move |text: String| missed.set(take(&text, &seating, side).err()));
    let (title, aim, instead) = match side {
        Some(side) => (
            t!("scan-title-for-side", side = side.colour()),
            t!("scan-aim-at-player"),
            t!("scan-paste-fleet-instead"),
        ),
        None => (t!("scan-title"), t!("scan-aim"), t!("scan-paste-instead")),
    };
    let body = html! {
        <div class="code-page scanning">
            <Viewfinder paused=false {found} {instead} />
            <div class="stack">
                { miss.as_ref().map_or_else(|| html! { <p class="aim">{ aim }</p> }, explain) }
                { side.map_or_else(paste_link, |side| paste_fleet(side, &table, errand, fleets)) }
            </div>
        </div>
    };
    screen("", titled(&title), &[body], &[])
}

fn explain(miss: &Miss) -> Html {
    match miss {
        Miss::Refused(refusal) => alert(&word(&refusal.reason)),
        Miss::Elsewhere(fragment) => {
            let fragment = fragment.clone();
            let open = button("button", &t!("scan-open-anyway"), tapped(move || route::replace(&fragment)));
            html! { <>{ alert(&t!("scan-not-a-player")) }{ open }</> }
        }
    }
}

/// An installed app has no address bar, and on an iPhone links open outside it.
fn paste_link() -> Html {
    let send = Callback::from(|text: String| fragment_in(&text).map(route::replace));
    html! {
        <div class="card">
            <Entry kept_as={drafts::line("pasted link")} label={t!("scan-paste-link")} verb={t!("scan-open")} {send} />
        </div>
    }
}

/// An export that meets the limits takes its side at once. Any other list is shown first, since it may have been misread.
fn paste_fleet(side: Side, table: &NextMission, errand: &Errand, fleets: Fleets) -> Html {
    let (seating, errand) = (table.clone(), errand.clone());
    let open = Callback::from(move |list: FleetList| {
        let is_sure =
            list.check(&seating.rules()).verdict == Verdict::Legal && list.typed_reading().is_empty();
        if !is_sure || seating.welcome(&Player { fleet: Some(list.clone()), ..Player::default() }).is_err() {
            errand.visit(&shelf::store(FleetList { is_guest: true, ..list }, &fleets));
        }
    });
    let table = table.clone();
    let meet = Callback::from(move |player| table.welcome(&player));
    html! { <Paste verb={t!("shelf-use-for", side = side.colour())} {open} {meet} /> }
}
