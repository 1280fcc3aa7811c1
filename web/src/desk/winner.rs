//! What settles a winner: its settings, roll-offs, and the order in which prizes are picked.

use chaos_rules::desk::{Action, Plan, Player, PlayerId, Ranking, RollOff, Tie, TieBreak, Top};

use crate::{desk::LiveDesk, kit::ranking::rank_of, prelude::*};

/// At the finish, ties below this rank are folded away.
const PODIUM: usize = 3;

pub fn settings(plan: &Plan, change: &Callback<Plan>) -> Html {
    let tie_breaks = part(plan, change, |it, on| it.tie_breaks = Some(on));
    let option = |top: Option<Top>| {
        let label = top.map_or_else(|| t!("desk-no-final"), |top| t!("desk-top", top = top.count()));
        let choose = part(plan, change, |it, top| it.finalists = top);
        choice(&label, plan.finalists == top, tapped(move || choose(top)))
    };
    let fields = html! {
        <>
            { hint(&t!("desk-winner-ours")) }
            { choices(&t!("desk-final"), [None].into_iter().chain(Top::ALL.map(Some)).map(option)) }
            if plan.finalists.is_some() {
                { hint(&t!("desk-final-hint")) }
            } else {
                { switch(&t!("desk-tie-breaks"), plan.tie_breaks == Some(true), tie_breaks) }
            }
            { hint(&word(&TieBreak::order_in_words())) }
        </>
    };
    folded(&t!("desk-winner-settings"), &[fields])
}

/// On a player's sheet, for as long as round 1 can be drawn.
pub fn group_field(desk: &LiveDesk, id: PlayerId, player: &Player) -> Option<Html> {
    let is_open = desk.rounds().all(|(_, round)| round.results_in() == 0);
    let set = desk.edit(move |group| Action::SetGroup { player: id, group });
    let others = desk.came_with(id);
    let words = match others.len() {
        0 => t!("players-group-hint"),
        _ => t!("players-kept-from", names = names(desk, &others)),
    };
    let fields = [Field::text(&t!("players-group"), &player.group, set).view(), hint(&words)];
    is_open.then(|| folded(&t!("players-keep-apart"), &fields))
}

fn names(desk: &LiveDesk, players: &[PlayerId]) -> Message {
    Message::and(players.iter().map(|player| desk.name(*player)))
}

/// Nothing until a tie matters.
pub fn roll_offs(desk: &LiveDesk) -> Html {
    let (pressing, lower): (Vec<Tie>, _) =
        desk.ties().into_iter().partition(|tie| tie.rank <= PODIUM || !desk.is_finished());
    let tie = |tie: &Tie| {
        let label = t!("desk-roll-off-for", rank = tie.rank);
        let option = |player: &PlayerId| {
            let won = desk.tap(Action::RollOff(tie.won_by(*player)));
            Button::new("button", fitted(desk.name(*player)), won).view()
        };
        let options = html! { <div class="pair">{ for tie.players.iter().map(option) }</div> };
        group("stack", &label, &[html! { <p>{ &label }</p> }, options])
    };
    let entered = |roll_off: &RollOff| {
        let label = t!("desk-roll-off-take-back", names = names(desk, &roll_off.ahead));
        button("button quiet", &label, desk.tap(Action::RollOff(roll_off.taken_back())))
    };
    let more: Vec<Html> =
        lower.iter().map(tie).chain(desk.roll_offs_to_take_back().iter().map(entered)).collect();
    html! {
        if !pressing.is_empty() || !more.is_empty() {
            <section class="card no-print">
                { for pressing.iter().map(tie) }
                if !more.is_empty() {
                    { folded(&t!("desk-roll-offs"), &more) }
                }
            </section>
        }
    }
}

pub fn prizes(desk: &LiveDesk, ranking: &Ranking) -> Html {
    if !desk.is_finished() {
        return Html::default();
    }
    let next = desk.next_to_pick();
    let turn = match next.len() {
        0 => t!("desk-all-picked"),
        _ => t!("desk-picks-next", names = names(desk, &next)),
    };
    let ticks = ranking.rows.iter().map(|row| {
        let player = row.player;
        let tick = desk.edit(move |picked| Action::TickPrize { player, picked });
        let label =
            html! { <span class="picker"><span>{ rank_of(row) }</span>{ " " }{ fitted(&row.name) }</span> };
        switch_beside(label, desk.has_picked(player), tick)
    });
    // The turn stands below the list, so that a tick moves no row.
    let list = [html! { <div>{ for ticks }</div> }, html! { <p class="hint" role="status">{ turn }</p> }];
    html! { <section class="card no-print">{ folded(&t!("desk-prize-order"), &list) }</section> }
}
