//! The owner's usual fleet: choosing it, and keeping what the other bundles know of it up to date.

use chaos_rules::{
    event::FleetRules,
    fleet::{Correction, FleetList},
    text::Name,
};
use kit::{
    field::Field,
    owner::{Owner, UsualFleet},
    panel::panel,
    route::FleetPage,
    shell,
    widgets::{button, hint, link, tapped, with_icon},
};
use yew::prelude::*;

use crate::{Kept, shelf::Stored};

pub const NAME_PANEL: &str = "your-name";

pub fn is_usual(id: &str) -> bool {
    Owner::read().fleet.is_some_and(|usual| usual.id == id)
}

pub fn choose(id: &str, list: &FleetList) {
    let side = list.to_side(&FleetRules::default());
    UsualFleet {
        id: id.into(),
        title: list.heading(),
        sp: list.total(),
        list: list.link().unwrap_or_default(),
        side,
    }
    .keep();
}

/// Follows each correction of the fleet on screen.
#[hook]
pub fn use_follow(kept: Option<&Kept>) {
    let shown = kept.filter(|kept| kept.is_saved()).map(|kept| (kept.id(), FleetList::clone(kept)));
    use_effect_with(shown, |shown| {
        if let Some((id, list)) = shown.as_ref().filter(|(id, _)| is_usual(id)) {
            choose(id, list);
        }
    });
}

/// An import can change the fleet while none of its screens is open.
pub fn catch_up(fleets: &[Stored]) {
    let id = UsualFleet::chosen_id();
    if let Some(list) = fleets.iter().find(|fleet| fleet.listed.id == id).and_then(Stored::mine) {
        choose(&id, list);
    }
}

pub fn name_field(owner: &Owner) -> Html {
    Field::text("Your name", &owner.name, |name: Name| Owner::read().rename(&name)).view()
}

/// On a fleet's page. Only its player can say that a fleet is theirs.
pub fn offer(kept: &Kept) -> Html {
    let adopt = kept.on(|kept| {
        if !kept.is_guest || kept.act(Correction::Keep) {
            choose(&kept.id(), kept);
            if Owner::read().name.is_empty() {
                shell::open_panel(NAME_PANEL);
            }
        }
    });
    html! {
        <section class="card">
            if is_usual(&kept.id()) && !kept.is_guest {
                <h2>{ "Your usual fleet" }</h2>
                { hint("One tap brings it to a new mission, and your code shows it to an opponent.") }
                { link("button", with_icon("code", "My code"), FleetPage::Owner.address()) }
            } else {
                <h2>{ if kept.is_guest { "Is this fleet yours?" } else { "Do you usually fly this one?" } }</h2>
                { hint("Your usual fleet joins a new mission in one tap.") }
                <div class="row">
                    { button("button", "Make it my usual fleet", adopt) }
                    if kept.is_guest {
                        { button("button", "Keep it in My fleets", kept.tap(Correction::Keep)) }
                    }
                </div>
            }
        </section>
    }
}

pub fn name_panel() -> Html {
    let why = hint("It goes on your side of each mission and in your code, and is kept only on this device.");
    panel(
        "Who flies it?",
        &[name_field(&Owner::read()), why, button("button primary", "Done", tapped(shell::close_panel))],
    )
}
