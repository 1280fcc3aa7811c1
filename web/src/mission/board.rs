//! A row for each ship and a column for each universe. What shares a column can interact.

use chaos_rules::mission::{
    Action, Anomaly, BoardToken, Labels, Mission, Piece, Ship, ShipId, Side, Stage, Tokens,
};

use crate::{
    mission::{LiveMission, Sheet, fleets, play::Chosen},
    prelude::*,
};

pub fn universe_class(tokens: Tokens) -> &'static str {
    ["u0", "u1", "u2", "u3", "u4"][usize::from(tokens.get())]
}

/// How a piece shows while one of them is chosen.
#[derive(Clone, Copy, PartialEq)]
enum Light {
    Even,
    Chosen,
    InReach,
    OutOfReach,
}

/// All that one row shows.
#[derive(PartialEq)]
struct Row {
    piece: Piece,
    side: Side,
    name: Message,
    label: String,
    /// For a board token, the ship that dropped it.
    dropper: Option<Message>,
    tokens: Tokens,
    destroyed: bool,
    light: Light,
}

#[derive(Properties)]
struct Props {
    row: Row,
    game: String,
    table: LiveMission,
    choose: UseStateSetter<Option<Piece>>,
}

/// A tap changes one row, and the clock none, so the others are not drawn again. They use `table` only to act.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.row == other.row && self.game == other.game
    }
}

pub fn view(table: &LiveMission, labels: &Labels, lit: Option<Piece>, chosen: &Chosen) -> Html {
    let (is_quick, game) = (table.stage == Stage::QuickScore, table.id());
    let light = |piece: Piece| match (lit, piece) {
        (None, _) => Light::Even,
        _ if lit == Some(piece) => Light::Chosen,
        (Some(from), Piece::Ship(id)) | (Some(Piece::Ship(id)), from)
            if table.can_affect(from, id).is_ok() =>
        {
            Light::InReach
        }
        _ => Light::OutOfReach,
    };
    let lane =
        |row| html! { <Lane {row} game={game.clone()} table={table.clone()} choose={chosen.setter()} /> };
    let ship_lane = |(id, ship): (ShipId, &Ship)| {
        let (piece, name, label) = (Piece::Ship(id), table.ship_name(id), labels.of(id).into());
        let Ship { tokens, destroyed, .. } = *ship;
        lane(Row { piece, side: id.side, name, label, dropper: None, tokens, destroyed, light: light(piece) })
    };
    let token_lane = |token: &BoardToken| {
        let BoardToken { id, side, tokens, .. } = *token;
        let (piece, name, label) = (Piece::Token(id), token.label(), word(&token.label()));
        let dropper =
            token.dropper().map_or_else(|| token.dropped_by(), |ship| Message::verbatim(&labels.of(ship)));
        lane(Row {
            piece,
            side,
            name,
            label,
            dropper: Some(dropper),
            tokens,
            destroyed: false,
            light: light(piece),
        })
    };
    html! {
        <div class="board">
            <div class="universes">
                <div class="round">{ (!is_quick).then(|| round(table)) }</div>
                { for Tokens::all().map(heading) }
            </div>
            for side in Side::BOTH {
                if is_quick || fleets::mark(table.fleet(side)).is_some() {
                    <div class={side.word()}>{ fleets::banner(table, side) }</div>
                }
                { for table.ships(side).map(ship_lane) }
            }
            { for table.board.iter().map(token_lane) }
        </div>
    }
}

pub fn round(table: &LiveMission) -> Html {
    html! { <h1>{ t!("board-round", round = table.round) }</h1> }
}

fn heading(tokens: Tokens) -> Html {
    html! {
        <div class={universe_class(tokens)}>
            { icon(&format!("universe-{tokens}")) }
            { t!("board-column", anomaly = tokens.anomaly().map_or("home", Anomaly::keyword)) }
        </div>
    }
}

#[component]
fn Lane(props: &Props) -> Html {
    use_language();
    let Row { piece, side, ref name, ref label, ref dropper, tokens: held, destroyed, .. } = props.row;
    let (name, dropper) = (word(name), dropper.as_ref().map(word));
    let (kind, sheet) = match piece {
        Piece::Token(id) => ("lane dropped", Sheet::Token(id)),
        Piece::Ship(id) if destroyed => ("lane destroyed", Sheet::Ship(id)),
        Piece::Ship(id) if held == Tokens::MAX => ("lane four", Sheet::Ship(id)),
        Piece::Ship(id) => ("lane", Sheet::Ship(id)),
    };
    let face = html! {
        <>
            <b>{ fitted(label) }</b>
            if let Some(dropper) = &dropper {
                <small>{ fitted(dropper) }</small>
            }
        </>
    };
    let detail = dropper.or_else(|| destroyed.then(|| t!("ship-destroyed")));
    let spoken = detail.map_or_else(|| name.clone(), |detail| format!("{name}, {detail}"));
    let open_sheet = tapped(move || {
        HAS_OPENED_SHIP.keep(&true);
        route::open_panel(&sheet);
    });
    let mut cells = vec![Button::new("name", face, open_sheet).named(&spoken).view()];
    cells.extend(Tokens::all().map(|tokens| {
        let cell = match piece {
            _ if tokens == held => Some(props.marker()),
            Piece::Ship(id) => props.way_to(id, tokens),
            Piece::Token(_) => None,
        };
        match cell {
            Some(cell) => cell.also(universe_class(tokens)).view(),
            None => html! { <div class={classes!("cell", universe_class(tokens))} /> },
        }
    }));
    html! { <div class={classes!(kind, side.word())} role="group" aria-label={name}>{ for cells }</div> }
}

impl Props {
    /// A cell that takes a ship to another count. It takes a tap even when the rules will refuse, to say why.
    fn way_to(&self, ShipId { side, ship }: ShipId, tokens: Tokens) -> Option<Button> {
        let Row { ref name, tokens: held, destroyed, .. } = self.row;
        if !self.table.speaks_for(side.seat()) {
            return None;
        }
        if self.table.stage == Stage::QuickScore {
            let place = self.table.tap(Action::Place { side, ship, tokens });
            let label = t!("board-ends-with", name, tokens);
            return Some(Button::new("cell open", tokens.to_string().into(), place).named(&label));
        }
        let (anomaly, choose) = (tokens.anomaly()?, self.choose.clone());
        let onclick = self.table.on(move |table| {
            choose.set(None);
            HAS_GIVEN_TOKEN.keep(&true);
            table.act_for(side.index(), Action::Pass { side, ship, anomaly });
        });
        let cell = if !destroyed && held.next_anomaly() == Some(anomaly) {
            Button::new("cell next", html! { <span>{ icon("plus") }</span> }, onclick)
        } else {
            let class = if tokens < held { "cell passed" } else { "cell" };
            Button { skipped: true, ..Button::new(class, Html::default(), onclick) }
        };
        Some(cell.named(&t!("board-passes", name, anomaly = anomaly.keyword())))
    }

    /// The cell that a piece is in. A tap on it lights up what it can affect, and the mines that can affect it.
    fn marker(&self) -> Button {
        let Row { piece, side, ref name, tokens, destroyed, light, .. } = self.row;
        let (is_chosen, choose) = (light == Light::Chosen, self.choose.clone());
        let class = match light {
            Light::Even => "cell here",
            Light::Chosen | Light::InReach => "cell here lit",
            Light::OutOfReach => "cell here unlit",
        };
        let emblem = match piece {
            Piece::Token(_) => "mine",
            Piece::Ship(_) if destroyed => "close",
            Piece::Ship(_) => side.word(),
        };
        let onclick = self.table.on(move |table| {
            table.refuse(None);
            choose.set((!is_chosen).then_some(piece));
            if !is_chosen {
                let reach = |now: &Mission| now.reach_in_words(piece, &now.labels(&word));
                shell::announce(&word(&table.with_game(|game| reach(game.state()))));
            }
        });
        let label = t!("board-holds", name, tokens);
        let face = html! { <span>{ icon(emblem) }{ tokens.to_string() }</span> };
        Button::new(class, face, onclick).pressed(is_chosen).named(&label)
    }
}
