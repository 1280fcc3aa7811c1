//! The sheets of a ship and of a board token.

use chaos_rules::{
    mission::{Action, BoardToken, Piece, Ship, ShipId, Skill},
    text::Name,
};

use crate::{
    mission::{LiveMission, corrections, fleets, skills},
    prelude::*,
};

pub fn ship(table: &LiveMission, id: ShipId, details: &Ship) -> Html {
    let (ShipId { side, ship }, title) = (id, word(&table.ship_name(id)));
    if !table.speaks_for(side.seat()) {
        let state = if details.destroyed { t!("ship-destroyed") } else { reach(table, Piece::Ship(id)) };
        let figures = [
            fleets::skill_field(table, id).caption(&t!("ship-skill-caption")).view(),
            fleets::cost_field(table, id).caption(&t!("ship-sp-caption")).view(),
        ];
        return panel(
            &title,
            &[cards(details), hint(&state), html! { <div class="pair">{ for figures }</div> }],
        );
    }
    let offer = |class, label: &str, action: Action| {
        table.allows(&action).then(|| button(class, label, table.tap_and_close(action)))
    };
    let drop = move |name: Name| Action::DropToken { side, ship, name };
    let own_mine = |name: &Name| offer("button primary", &t!("ship-drop", name), drop(name.clone()));
    let is_flying = table.allows(&drop(Name::default()));
    let send = {
        let table = table.clone();
        Callback::from(move |typed: String| {
            table.try_act(drop(typed.parse()?)).map(|()| route::close_panel())
        })
    };
    let fields = html! { <div class="ship-row">{ fleets::ship_fields(table, id, details) }</div> };
    let body = html! {
        <>
            { for details.mines.iter().filter_map(own_mine) }
            { cards(details) }
            if is_flying {
                { hint(&reach(table, Piece::Ship(id))) }
            }
            <div class="row">
                { offer("button", &t!("ship-drop-mines"), drop(Name::clipped(BoardToken::MINES))) }
                { offer("button danger", &t!("ship-destroy"), Action::Destroy { side, ship }) }
                { offer("button", &t!("ship-restore"), Action::Restore { side, ship }) }
            </div>
            <div class={side.word()}>{ skills::skill_picker(table, id) }</div>
            if is_flying {
                <div class="row">{ for skill_changes(table, id, details) }</div>
            }
            if table.allows(&Action::TakeBack { side, ship }) {
                { corrections::take_back_button(table, id) }
            }
            if is_flying {
                <Entry kept_as={drafts::dropped_token(&table.id(), id)} label={t!("ship-drop-other")} verb={t!("ship-drop-it")} {send} />
            }
            { folded(&t!("ship-edit"), &[fields]) }
        </>
    };
    panel(&title, &[body, refusal(table)])
}

fn reach(table: &LiveMission, piece: Piece) -> String {
    word(&table.reach_in_words(piece, &table.labels(&word)))
}

fn cards(ship: &Ship) -> Html {
    html! {
        if !ship.captain.is_empty() || !ship.cards.is_empty() {
            <ul class="ship-cards plain">
                if !ship.captain.is_empty() {
                    <li class="captain"><small>{ t!("ship-captain") }{ " " }</small>{ &*ship.captain }</li>
                }
                for card in &ship.cards {
                    <li>{ &**card }</li>
                }
            </ul>
        }
    }
}

/// What most often happens to a captain in play, each in one tap.
fn skill_changes(table: &LiveMission, id: ShipId, ship: &Ship) -> Vec<Html> {
    let change = |label: &str, skill| {
        let action = Action::SetSkill { side: id.side, ship: id.ship, skill: Some(skill), in_play: true };
        button("button", label, table.tap_and_close(action))
    };
    match (table.skill_to_regain(id), ship.skill) {
        (Some(skill), _) => vec![change(&t!("ship-captain-back", skill), skill)],
        (None, Some(skill)) if skill > Skill::without_captain() => vec![
            change(&t!("ship-captain-disabled"), Skill::without_captain()),
            change(&t!("ship-drone-spent"), Skill::clamped(i64::from(skill.get()) - 1)),
        ],
        _ => vec![],
    }
}

pub fn token(table: &LiveMission, token: &BoardToken) -> Html {
    let (id, piece) = (token.id, Piece::Token(token.id));
    let body = html! {
        <>
            <p>{ reach(table, piece) }</p>
            { hint(&t!("board-token-ruling")) }
            if table.speaks_for(token.side.seat()) {
                { button("button danger", &t!("board-token-remove"), table.tap_and_close(Action::RemoveToken { id })) }
                { corrections::universe_choice(table, token) }
            }
        </>
    };
    panel(&word(&token.label()), &[body])
}
