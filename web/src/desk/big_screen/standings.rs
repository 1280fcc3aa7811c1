//! The standings between rounds, and beside the podium at the end.

use chaos_rules::desk::{Ranking, Standing};

use super::Page;
use crate::{
    kit::ranking::{podium, table},
    prelude::*,
};

/// So that nobody waits more than two turns of the page for their name.
const MOST_PAGES: usize = 3;
const ROWS_IN_A_COLUMN: usize = 10;
/// Two columns hold this many in small letters.
const MOST_IN_TWO_COLUMNS: usize = 36;

pub(super) fn pages(ranking: &Ranking) -> Vec<Page> {
    let beside_podium =
        if ranking.podium().is_empty() { 0 } else { ranking.rows.len().min(ROWS_IN_A_COLUMN) };
    let (top, rest) = ranking.rows.split_at(beside_podium);
    let prizes = html! { <div class="wall-prizes wall-fit">{ podium(ranking) }</div> };
    let first = (!top.is_empty()).then(|| page(ranking, top, prizes));
    let count = rest.len().div_ceil(2 * ROWS_IN_A_COLUMN).min(MOST_PAGES - usize::from(first.is_some()));
    first.into_iter().chain(shares(rest, count).map(|rows| page(ranking, rows, Html::default()))).collect()
}

fn page(ranking: &Ranking, rows: &[Standing], prizes: Html) -> Page {
    let abreast =
        1 + usize::from(rows.len() > ROWS_IN_A_COLUMN) + usize::from(rows.len() > MOST_IN_TWO_COLUMNS);
    let columns = shares(rows, abreast).map(|rows| table(ranking, rows));
    let holds = match rows {
        [first, .., last] if first.rank != last.rank => {
            t!("wall-ranks", first = first.rank, last = last.rank)
        }
        _ => String::new(),
    };
    Page { holds, view: html! { <>{ prizes }<div class="wall-ranks wall-fit">{ for columns }</div></> } }
}

/// So many runs, as even as can be.
fn shares<T>(items: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    let start = move |share: usize| (share * items.len()).div_ceil(count);
    (0..count).map(move |share| &items[start(share)..start(share + 1)])
}
