//! The one line over the board: who leads, and the thing that most needs saying.

use chaos_rules::{
    log::MINUTE,
    mission::{Labels, Piece, Race, Side, TOKEN_SUPPLY, Tokens},
};

use crate::{
    mission::{LiveMission, Sheet, play::Pane},
    prelude::*,
};

pub fn view(table: &LiveMission, race: &Race, labels: &Labels, chosen: Option<Piece>, pane: Pane) -> Html {
    let last_round = last_round(table, labels);
    let is_last = last_round.is_some();
    let (leader, remark) = match chosen {
        Some(piece) => (None, Some(reach(table, labels, piece, is_last))),
        None => (race.lead_in_words(labels), last_round.or_else(|| advice(table, pane))),
    };
    let remark = remark.unwrap_or_else(|| word(&race.next_in_words(table, labels)));
    let face = html! {
        <span>
            if let Some(leader) = leader {
                <b class={race.score.winner.map(Side::word)}>{ word(&leader) }</b>{ " " }
            }
            <span class="remark">{ remark }</span>
        </span>
    };
    let standing = Button::new("standing", face, open(Sheet::Race)).also(is_last.then_some("last-round"));
    html! { <div class="lead">{ standing.view() }{ refusal(table) }</div> }
}

/// Why this round is the last, if it is.
pub fn last_round(table: &LiveMission, labels: &Labels) -> Option<String> {
    let four = table.holder_of_four().map(|id| t!("mission-last-by-tokens", ship = labels.of(id)));
    four.or_else(|| table.clock.filter(|clock| clock.is_up()).map(|_| t!("mission-last-by-time")))
}

fn reach(table: &LiveMission, labels: &Labels, piece: Piece, is_last_round: bool) -> String {
    let reach = table.reach_in_words(piece, labels);
    match (piece, table.universe(piece).ok().and_then(Tokens::anomaly)) {
        _ if is_last_round => t!("board-reach-in-last-round", reach),
        (Piece::Ship(_), Some(passed)) => t!("board-reach-and-repeat", reach, anomaly = passed.keyword()),
        _ => word(&reach),
    }
}

fn advice(table: &LiveMission, pane: Pane) -> Option<String> {
    let used = table.tokens_in_use();
    Some(match table.with_game(|game| game.set_up_left(table.now)) {
        Some(wait) => t!("mission-clock-waits", minutes = (wait + MINUTE - 1) / MINUTE),
        _ if used > TOKEN_SUPPLY => {
            t!("board-supply-over", over = used - TOKEN_SUPPLY, supply = TOKEN_SUPPLY)
        }
        // The tips name what only the board has.
        _ if pane != Pane::Tokens => return None,
        _ if !HAS_GIVEN_TOKEN.get() => t!("board-first-tip"),
        _ if !HAS_OPENED_SHIP.get() => t!("board-tip"),
        _ => return None,
    })
}
