//! The owner's fleets: choosing one, and keeping what the other screens know of it in step with its list.

use chaos_rules::{
    event::Event,
    fleet::{Correction, FleetList},
    owner::Owner,
    text::Name,
};

use crate::{
    fleet::{
        Kept,
        shelf::{self, Stored},
    },
    prelude::*,
};

/// A list that came for one side of a game is theirs once they have flown it.
pub fn is_own(id: &str, list: &FleetList) -> bool {
    !list.is_guest || owner::fleets().find(id).is_some()
}

/// Writes down the Skills that a table gave the fleet on screen, and follows its corrections. It says when the list has them all.
#[hook]
pub fn use_follow(kept: Option<&Kept>) -> bool {
    let kept = kept.filter(|kept| kept.is_saved() && kept.takes_input()).cloned();
    let learnt = |kept: &Kept| Some(kept.skills_from(&owner::fleets().find(&kept.id())?.side));
    let skills = kept.as_ref().and_then(learnt).unwrap_or_default();
    let is_up_to_date = skills.is_empty();
    use_effect_with(kept.as_deref().cloned(), move |_| match kept {
        Some(kept) if is_up_to_date => owner::change_fleets(|fleets| fleets.follow(&kept.id(), &kept)),
        Some(kept) => skills.into_iter().for_each(|skill| _ = kept.act(skill)),
        None => {}
    });
    is_up_to_date
}

/// An import can change a fleet while none of its screens is open.
pub fn catch_up(stored: &[Stored]) {
    let lists = stored.iter().filter_map(|fleet| Some((&fleet.listed.id, fleet.list.as_ref()?)));
    owner::change_fleets(|fleets| lists.for_each(|(id, list)| fleets.follow(id, list)));
}

/// Gives a list to each of their fleets that was typed at a table, and says whether there was one.
pub fn list_typed(games: &Games) -> bool {
    let mut listed: Vec<String> = games.found.iter().map(|game| game.id.clone()).collect();
    for fleet in owner::fleets().all().filter(|_| games.is_whole) {
        let is_typed = fleet.side.list.as_ref().is_some_and(|mark| mark.digest.is_empty());
        if let Some(list) =
            FleetList::of_side(&fleet.side).filter(|_| is_typed && !listed.contains(&fleet.id))
        {
            owner::change_fleets(|fleets| fleets.follow(&fleet.id, &list));
            listed.push(shelf::add(&fleet.id, list));
        }
    }
    listed.len() > games.found.len()
}

pub fn name_field(owner: &Owner) -> Html {
    Field::text(&t!("owner-name"), &owner.name, |name: Name| owner::change_names(|owner| owner.rename(&name)))
        .view()
}

pub fn code_link(class: &'static str, event: Option<&Event>) -> Html {
    let address = event.map_or(Page::Owner.address().into(), |event| owner::address_for(Page::Owner, event));
    link(class, with_icon("code", &t!("owner-title")), &address)
}

/// On a fleet's page. Only its player can say that another's list is theirs.
pub fn offer(kept: &Kept, event: Option<&Event>) -> Html {
    let (owner, at) = (owner::at(event), event.cloned());
    if owner.fleet.as_ref().is_some_and(|fleet| fleet.id == kept.id()) {
        let title =
            event.map_or_else(|| t!("owner-usual-fleet"), |it| t!("owner-fleet-for", event = it.title()));
        return card(
            &title,
            &[html! { <div class="send-line">{ name_field(&owner) }{ code_link("button", event) }</div> }],
        );
    }
    let adopt = kept.on(move |kept| {
        if !kept.is_guest || kept.act(Correction::Keep) {
            let list = FleetList { is_guest: false, ..FleetList::clone(kept) };
            owner::change_fleets(|fleets| fleets.choose(at.as_ref(), &kept.id(), &list));
        }
    });
    html! {
        <div class="row">
            { button("button", &if event.is_some() { t!("owner-fly-at-event") } else { t!("owner-make-usual") }, adopt) }
            if !is_own(&kept.id(), kept) {
                { button("button", &t!("owner-keep-fleet"), kept.tap(Correction::Keep)) }
            }
        </div>
    }
}
