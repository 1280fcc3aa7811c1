//! A total at the end of a typed line of cards: "Defiant (24) + Sisko (4) = 28".

use super::{entry, figures, guess::is_dear};
use crate::{
    fleet::{Card, Source, card::points, name::before},
    mission::Sp,
};

/// If the line's last figure is a total and not the last card's cost: the cards, and their ship's total.
/// `above` are the ship and cards that the line may be adding to.
pub(super) fn split(text: &str, above: &[Card]) -> Option<(Vec<Card>, Option<Sp>)> {
    let (rest, figure) = text.rsplit_once(['=', '(', '[', '-', ':', ','])?;
    let is_equation = text[rest.len()..].starts_with('=');
    let figure = figure.trim().trim_end_matches([')', ']']);
    let total = figures::total(figure).or(figures::cost(figure))?;
    let rest = rest.trim_end();
    let rest = before(rest, "total").unwrap_or(rest).trim_end_matches([' ', ',', '(', '[', '-', '=']);

    let cards = entry::cards(rest, Source::Typed);
    let first = cards.first()?;
    cards.last()?.cost?;
    let sum = |cards: &[Card]| cards.iter().filter_map(|card| points(card.cost)).sum::<u32>();
    let adds_up = |sum| points(Some(total)) == Some(sum);
    // In "Sphere 12 = 38" the first number is part of the name.
    let is_list = cards.len() > 1 || rest.ends_with([')', ']']);
    let is_total = if is_dear(first) {
        is_list && (adds_up(sum(&cards)) || (is_equation && first.cost <= Some(total)))
    } else {
        let ends_ship = !above.is_empty() && adds_up(sum(above) + sum(&cards));
        // "Sisko 4 + Worf 3 = 7" adds up its own line, which says nothing of the ship.
        if cards.len() > 1 && !ends_ship && adds_up(sum(&cards)) {
            return Some((cards, None));
        }
        ends_ship && (is_equation || cards.len() > 1)
    };
    is_total.then_some((cards, Some(total)))
}
