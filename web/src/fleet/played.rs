//! The fleets of the last few missions, whoever flew them, so that none is typed twice.

use chaos_rules::{
    fleet::FleetList,
    log::Rules,
    mission::{Fleet, Mission},
};

use crate::{
    fleet::{
        shelf::{self, Fleets},
        verdict,
    },
    prelude::*,
};

const MISSIONS: usize = 5;

/// Their sides as they were built.
#[hook]
pub fn use_sides() -> Option<Vec<Fleet>> {
    let sides = use_loaded((), |()| async {
        let (games, mut sides) = (library().list().await.found, Vec::new());
        for game in games.iter().filter(|it| it.kind() == Some(Mission::KIND) && !it.deleted).take(MISSIONS) {
            if let Ok(Ok(game)) = stored_game::<Mission>(&game.id).await {
                sides.extend(game.state().rematch(&[]).sides);
            }
        }
        sides
    });
    (*sides).clone()
}

/// Those that are not among My fleets.
pub fn view(sides: &[Fleet], fleets: &Fleets, open: &Callback<FleetList>) -> Html {
    let mut seen: Vec<_> = fleets.own().map(|list| (list.heading(), list.size())).collect();
    let offer = |side: &Fleet| {
        let stored =
            side.list.as_ref().and_then(|mark| fleets.found.iter().find(|it| it.listed.id == *mark.id));
        let list = match stored {
            Some(stored) if stored.listed.deleted => return None,
            Some(stored) => stored.list.as_ref()?.with_skills_from(side),
            None => FleetList::of_side(side)?,
        };
        let (title, size) = (list.heading(), list.size());
        let detail = [side.name.to_string(), word(&size)].join(" · ");
        let face = (title.clone(), size);
        (!seen.contains(&face)).then(|| seen.push(face))?;
        let take = open.reform(move |_| list.clone());
        Some(shelf::entry(
            verdict::seal("", "clock"),
            &word(&title),
            detail.trim_start_matches([' ', '·']),
            take,
        ))
    };
    let offers: Vec<Html> = sides.iter().filter_map(offer).collect();
    html! {
        if !offers.is_empty() {
            { card(&t!("shelf-played"), &[html! { <div class="shelf">{ for offers }</div> }]) }
        }
    }
}
