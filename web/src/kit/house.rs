//! How Houses, sectors and pledges look, wherever they are shown. A section that uses this imports `kit/house.css`.

use chaos_rules::council::{Evening, House, Look, Sector, Source};

use crate::prelude::*;

/// The class that sets `--house` and `--on-house` for an element and all within it.
pub fn colour(look: Look) -> &'static str {
    ["h0", "h1", "h2", "h3", "h4", "h5", "h6", "h7"][usize::from(look.get())]
}

/// A filled outline in a square of 24. No two are alike, even upside down or without their colours.
pub fn emblem_path(look: Look) -> &'static str {
    const PEAK: &str = "M12 2l11 19H1z";
    const TOWER: &str = "M3 2h4v3h3V2h4v3h3V2h4v7l-3 2v7l2 4H4l2-4v-7L3 9z";
    const LOZENGE: &str = "M12 0l9 12-9 12-9-12z";
    const MOON: &str = "M13 1a11 11 0 1010 15A9.5 9.5 0 0113 1z";
    const STAR: &str = "M12 1l3.2 7.4 8 .7-6 5.3 1.7 7.9-6.9-4.1-6.9 4.1 1.7-7.9-6-5.3 8-.7z";
    const SHIELD: &str = "M3 2h18v9c0 6-4 10-9 12-5-2-9-6-9-12z";
    const TREFOIL: &str = "M8 9a5 5 0 118 0 5.2 5.2 0 11-2.5 7L16 23H8l2.5-7A5.2 5.2 0 118 9z";
    const BOLT: &str = "M10 1h9l-5 8h7L7 23l3-10H4z";
    [PEAK, TOWER, LOZENGE, MOON, STAR, SHIELD, TREFOIL, BOLT][usize::from(look.get())]
}

/// The House's emblem, in the colour and at the size of the text around it.
pub fn emblem(look: Look) -> Html {
    drawing("emblem", emblem_path(look))
}

/// The name that the table gave it, or else its number in the table's language.
pub fn name_of(evening: &Evening, house: House) -> String {
    word(&evening.house_name(house))
}

/// The emblem and the name, in the House's colour.
pub fn chip(look: Look, name: &str) -> Html {
    html! { <span class={classes!("house-chip", colour(look))}>{ emblem(look) }{ fitted(name) }</span> }
}

/// Strokes in a square of 24.
pub fn sector_path(sector: Sector) -> &'static str {
    match sector {
        Sector::Forge => "M2 7h20v3l-6 2v4l3 4H7l3-4v-4C6 12 3 10 2 7z",
        Sector::Accord => "M8.5 6a6 6 0 100 12 6 6 0 000-12zM15.5 6a6 6 0 100 12 6 6 0 000-12z",
        Sector::Conflict => "M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5",
        Sector::Veil => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 8c2 2 2 6 0 8-2-2-2-6 0-8z",
    }
}

pub fn sector_icon(sector: Sector) -> Html {
    drawing("icon", sector_path(sector))
}

pub fn source_icon(source: Source) -> Html {
    let path = match source {
        Source::Order => "M6 22V2M6 4h14l-4 4.5 4 4.5H6",
        Source::Material => "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
        Source::Influence => "M5 16L3 6l5 4 4-6 4 6 5-4-2 10zM5 20h14",
        Source::Luxury => "M7 4h10l5 6-10 11L2 10zM2 10h20M10 4l-2 6 4 11 4-11-2-6",
        Source::Favor => "M12 3a6 6 0 100 12 6 6 0 000-12zM8 14l-2 8 6-3 6 3-2-8",
        Source::Provision => "M9 7L7 3h10l-2 4c8 7 7 14-3 14S1 14 9 7zM9 7h6",
        Source::Momentum => "M5 5l7 7-7 7M13 5l7 7-7 7",
        Source::Clue => "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6",
        Source::Position => "M12 22c-4-5-7-8-7-13a7 7 0 0114 0c0 5-3 8-7 13zM12 7a2 2 0 100 4 2 2 0 000-4z",
        Source::Card => "M5 2h14v20H5zM12 8l3 4-3 4-3-4z",
        Source::SpecialCard => "M5 2h14v20H5zM12 8v8M8.5 10l7 4M8.5 14l7-4",
    };
    drawing("icon", path)
}

/// An icon that only one section needs, and so is not in `web/shell/icons.svg`.
pub fn drawing(class: &'static str, path: &'static str) -> Html {
    html! { <svg {class} viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg> }
}

/// A place for each point of the threshold, filled in the givers' colours. Points beyond it stand after a mark.
pub fn containment_bar(givers: &[Look], threshold: u16) -> Html {
    let (total, mut givers) = (givers.len() as u16, givers.iter().copied());
    let places = total.max(threshold);
    let class = match places {
        ..=16 => "containment",
        17..=32 => "containment close",
        _ => "containment solid",
    };
    let place = |at| {
        let giver = givers.next();
        let class = classes!(giver.map(colour), (at == threshold).then_some("spare"));
        // An empty place has its drawing ready, since making one would slow the pledge that fills it.
        html! { <i {class}>{ drawing("emblem", giver.map_or("", emblem_path)) }</i> }
    };
    html! {
        <div {class} role="img"
            aria-label={t!("house-points-given", total, threshold)}>
            { (0..places).map(place).collect::<Html>() }
        </div>
    }
}
