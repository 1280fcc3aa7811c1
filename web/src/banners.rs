//! What stands above every screen: running clocks, and warnings about storage, the signal and the sound.

use chaos_rules::log::{Slot, minutes_and_seconds};
use keeper::{Dial, Face, Trouble};

use crate::{
    kit::{
        clock::{self, at_table},
        offline,
    },
    prelude::*,
    sections::{self, Load, Section},
};

#[component]
pub fn Banners(route: &Route) -> Html {
    use_signal(&library().signs);
    use_signal(&clocks().ticks);
    use_signal(&clocks().changes);
    use_signal(&clock::table_changed());
    use_signal(&sections::first_shown());
    let is_running = clocks().is_running();
    use_effect_with((is_running, at_table().is_in_play), |(is_running, is_in_play)| {
        shell::keep_awake(*is_running || *is_in_play);
        shell::expect_alarms(*is_running);
    });
    let is_dismissed = use_state_eq(|| false);
    let own_dial = if route.page == Page::Join { Dial::Joined } else { Dial::Game };
    let faces: Vec<Face> = clocks()
        .faces()
        .into_iter()
        .filter(|face| Some(face.dial) != at_table().clock.map(own_dial))
        .collect();
    html! {
        <>
            if lacks_signal(route) && !*is_dismissed {
                <aside id="not-offline" class="banner remark" aria-label={t!("shell-offline-use")}>
                    <p role="status"><strong>{ t!("shell-keep-open") }</strong>{ " " }{ needs_signal(route) }</p>
                    { icon_button("close", &t!("shell-hide-warning"), tapped(move || is_dismissed.set(true))) }
                </aside>
            }
            if !faces.is_empty() {
                <nav id="clocks" class="clocks" aria-label={t!("shell-clocks")}>{ for in_order(&faces).map(face) }</nav>
            }
            // After a reload nobody has tapped yet, and the table should know that it would hear nothing.
            if is_running && !MUTE.get() && !shell::can_sound() {
                <aside id="silent" class="silent" aria-label={t!("shell-sound")}>{ t!("shell-silent") }</aside>
            }
            { library().trouble().map(unsaved) }
        </>
    }
}

fn in_order(faces: &[Face]) -> impl Iterator<Item = Face> {
    let games = Slot::ALL.into_iter().flat_map(|slot| [Dial::Game(slot), Dial::Joined(slot)]);
    games.chain([Dial::RoundStart]).filter_map(|dial| faces.iter().find(|face| face.dial == dial).copied())
}

fn face(Face { dial, left, is_low }: Face) -> Html {
    let (slot, href) = match dial {
        Dial::Game(slot) => (Some(slot), Some(address_of(slot).to_owned())),
        Dial::Joined(slot) => (Some(slot), Some(company::joined_address(slot))),
        Dial::RoundStart => (None, None),
    };
    let (name, look) = match slot {
        Some(Slot::Mission | Slot::QuickScore) => (t!("shell-clock-mission"), Some("mission")),
        Some(Slot::Council) => (t!("shell-clock-council"), Some("council")),
        Some(Slot::Desk) => (t!("shell-clock-desk"), None),
        None => (t!("shell-clock-starts"), Some("mission")),
    };
    html! {
        <a class={classes!(is_low.then_some("low"))} data-slot={slot.map_or("round-starts", Slot::key)} data-look={look} {href}>
            <span>{ name }</span>{ " " }<b>{ minutes_and_seconds(left) }</b>
        </a>
    }
}

fn unsaved(Trouble { cause, is_safe }: Trouble) -> Html {
    let advice = if is_safe { t!("shell-unsaved-safe") } else { t!("shell-unsaved") };
    html! {
        <div id="unsaved" class="banner alert" role="alert">
            <p><strong>{ word(&crate::kit::storage::cause_of(cause)) }</strong>{ " " }{ advice }</p>
            { button("button", &t!("common-export"), tapped(shell::export_all)) }
        </div>
    }
}

/// The signal went before the whole app was on the device. Home has a sign of its own, and so has a screen that waits.
fn lacks_signal(route: &Route) -> bool {
    let (section, state, is_waiting) =
        (Section::of(route.page), shell::offline_state(), Section::is_any_waiting());
    let may_lack_files = !offline::is_ready() && (state != "checking" || is_waiting);
    let is_cut_off = state == "stalled" || is_waiting || !gloo_utils::window().navigator().on_line();
    section.has_shown()
        && !matches!(section, Section::Home | Section::Text(_))
        && may_lack_files
        && is_cut_off
}

fn needs_signal(route: &Route) -> String {
    let is_here = |section: Section| matches!(section.state(), Load::Ready(_));
    let (game, can) = match (Section::after(route), route.page) {
        (Some(game), _) if !is_here(game) => return t!("shell-game-needs-signal"),
        (Some(game), _) => (game, t!("shell-can-play")),
        (None, Page::Mission | Page::QuickScore | Page::Council) => {
            (Section::of(route.page), t!("shell-can-finish"))
        }
        (None, _) => return t!("shell-others-need-signal"),
    };
    let missing: Vec<Message> =
        game.side_trips().into_iter().filter(|(_, it)| !is_here(*it)).map(|(name, _)| name).collect();
    if missing.is_empty() {
        can
    } else {
        format!("{can} {}", t!("shell-parts-need-signal", parts = Message::and(missing)))
    }
}
